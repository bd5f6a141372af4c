import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { lodge, unrated } from "./drama-actions.mjs";
import { lamps } from "./graph-actions.mjs";
import { launch } from "./harness.mjs";
import { run } from "./native.mjs";
import { folderOf } from "./player-lab.mjs";

const site = await launch();
after(() => site.close());

const link = (page) => page.getByRole("link", { name: "Drama" });
const opened = (page) => page.locator(".points > li:has([aria-expanded=true])");

test("the plot shows what each point needs, its levers, and those met", () =>
  site.withStudio(async (page) => {
    await user.open(page, unrated);
    await user.onPage(page, 1);
    await user.choose(page, "(take player key hall)");
    await user.goTo(page, "Drama");
    const met = page.locator(".points > li:has(.met)", { hasText: "The key" });
    await met.waitFor();
    await page.getByText("takes at least three cases").waitFor();

    await user.button(page, "The letter").click();
    assert.deepEqual(await opened(page).locator("code").allInnerTexts(), ["(creak letter)", "(burn)", "(bar study)", "(unbar study)"]);
    await user.button(page, "The map").click();
    assert.match(await opened(page).innerText(), /It needs “The key”\./);
    const canvas = page.locator(".drama canvas");
    await canvas.press("ArrowRight");
    await page.locator(".drama .graph-spoken", { hasText: "The gold. It needs either “The map”" }).waitFor();
    assert.match(await opened(page).innerText(), /^The gold/);

    await user.goTo(page, "Write");
    await user.button(page, "Undo").click();
    await user.onPage(page, 1);
    await user.goTo(page, "Drama");
    await met.waitFor({ state: "detached" });
  }));

test("only a story with plot points or levers has the view", () =>
  site.withStudio(async (page) => {
    await user.open(page, unrated);
    await link(page).waitFor();
    await user.open(page, lamps(2));
    await user.onPage(page, 1);
    assert.equal(await link(page).count(), 0);
    await page.goto(`${site.url}#drama`);
    await page.getByRole("heading", { name: "This story has no plot points yet" }).waitFor();
  }));

test("the analysis of cases is that of the command line, and says that it is simulated", () =>
  site.withStudio(async (page) => {
    await user.open(page, lodge);
    await user.goTo(page, "Drama");
    await page.locator(".drama .warning", { hasText: "Simulated data" }).waitFor();
    assert.match(await page.locator(".drama .prose").innerText(), /alike in .*actions \(r.=.0\.9/);

    const folder = folderOf(Object.fromEntries(lodge.map(({ name, buffer }) => [name, buffer])));
    const printed = run("plotwright", "cases", folder, "--analyze").toString().replaceAll(/\s+/g, " ");
    const rows = await page.locator(".drama .report tr:visible").allInnerTexts();
    assert.ok(rows.length > 14);
    for (const row of rows) assert.ok(printed.includes(row.replaceAll(/\s+/g, " ")), row);
    const { analysis } = JSON.parse(run("plotwright", "cases", folder, "--analyze", "--json"));
    assert.deepEqual(analysis.groups.map((group) => group.cases), [12, 12, 12, 12, 12, 0, 12]);
  }));
