import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { lamps } from "./graph-actions.mjs";
import { launch } from "./harness.mjs";
import { run } from "./native.mjs";
import { folderOf } from "./player-lab.mjs";
import { pruned, sizes, watch } from "./pruning-actions.mjs";

const site = await launch();
after(() => site.close());

const still = { reducedMotion: "reduce" };
const canvas = (page) => page.locator(".pruning canvas");
const atStage = (page, title) => user.shows(page, ".pruning-map h3", title);
const edge = (page, action) => page.locator(".edges > li", { has: page.locator(`code:text-is("${action}")`) });
const picked = (page) => page.locator(".edges > li:has([aria-expanded=true])");
const tagged = (page, action, tag) => edge(page, action).locator(".tag", { hasText: tag }).waitFor();
const listed = (page, count) => page.locator(".stages label:has(:enabled)").nth(count - 1).waitFor();

async function prune(page, files = watch) {
  await user.open(page, files);
  await user.onPage(page, 1);
  // The top bar has no link to it for a story without goals.
  await page.evaluate(() => (location.hash = "#pruning"));
}

function natively(...options) {
  const folder = folderOf(Object.fromEntries(watch.map(({ name, buffer }) => [name, buffer])));
  const graph = JSON.parse(run("plotwright", "graph", folder, "--prune", "--json", ...options));
  return graph.stages.map(({ states, edges }) => [states, edges]);
}
const counts = async (page) => (await sizes(page)).slice(1).map((row) => row.slice(1));

test("the stages count as on the command line, and the keyboard steps through them", () =>
  site.withStudio(async (page) => {
    await prune(page);
    await pruned(page);
    assert.deepEqual(await counts(page), natively());
    assert.equal(await page.locator(".pruning .chart .bar").count(), 30);
    await tagged(page, "(walk dog gate lane)", "stays");

    await canvas(page).press("]");
    await atStage(page, "Intentionality");
    // The guard is in the lane or the camp, with the bandit warned or not; or he has caught him.
    assert.deepEqual((await sizes(page))[1], ["Intentionality", 5, 4]);
    await user.shows(page, ".dead-ends", "2 dead ends can be reached.");
    await tagged(page, "(walk dog gate lane)", "Intentionality");
    await tagged(page, "(walk guard lane camp)", "stays");
    await tagged(page, "(whistle player)", "player");

    await page.getByRole("radio", { name: /^Intentionality/ }).press("ArrowDown");
    await atStage(page, "Shorter plan");
    await page.getByText("It removes nothing here.").waitFor();
    await user.button(page, "Show the nearest").click();
    await page.getByText("A dead end: no ending can be reached from here.").waitFor();
  }, still));

test("an edge says why it stays or goes, and the graph opens from state to state", () =>
  site.withStudio(async (page) => {
    await prune(page);
    await pruned(page);
    await user.button(page, "Next stage").click();
    await user.button(page, "Show an edge it removes").click();
    assert.match(await picked(page).innerText(), /Removed by Intentionality/);

    await edge(page, "(walk guard lane camp)").getByRole("button").first().click();
    await picked(page).locator(".reason", { hasText: /because .* wants? the bandit caught/ }).waitFor();
    assert.equal(await picked(page).locator("ol li").count(), 2);
    await user.button(page, "Follow").click();
    await tagged(page, "(arrest guard bandit camp)", "stays");
    await user.button(page, "Close all").click();
    await page.locator(".pruning .graph-size", { hasText: /^5 states/ }).waitFor();

    // Every edge runs between the start and the next column, so a line down the middle meets some.
    await user.button(page, "Fit the whole graph").click();
    const { width, height } = await canvas(page).boundingBox();
    const found = new Set();
    for (let y = 20; y < height; y += 14) {
      await canvas(page).click({ position: { x: width / 2, y } });
      (await picked(page).locator("code").allTextContents()).forEach((it) => found.add(it));
    }
    assert.equal(found.size, 4);
  }, still));

test("stages are switched off, moved, swapped for the control, and written to story.xml", () =>
  site.withStudio(async (page) => {
    await prune(page);
    await pruned(page);
    await user.button(page, "Random control").click();
    await page.getByRole("radio", { name: /^Random \d/ }).waitFor();
    assert.deepEqual(await counts(page), natively("--stages", "random"));

    await page.getByLabel("Run Intentionality").check();
    await listed(page, 3);
    await page.getByLabel("Run Arbitrary").check();
    await listed(page, 4);
    await page.getByLabel("Run Random").uncheck();
    await user.button(page, "Move Arbitrary earlier").focus();
    for (let place = 7; place > 0; place--) {
      await page.keyboard.press("Enter");
      await page.locator(`.stages li:nth-child(${place + 1}) [aria-label="Move Arbitrary earlier"]:focus`).waitFor();
    }
    await pruned(page);
    assert.deepEqual(await counts(page), natively("--stages", "arbitrary,intentionality"));

    await user.button(page, "Write to story.xml").click();
    await user.button(page, "Write to story.xml").and(page.locator(":disabled")).waitFor();
    await user.goTo(page, "Write");
    await page.getByRole("tab", { name: "story.xml" }).click();
    await page.locator(".cm-line", { hasText: '<pruning stages="arbitrary intentionality"/>' }).waitFor();
  }, still));

test("a story without goals is told how to add one", () =>
  site.withStudio(async (page) => {
    await prune(page, lamps(3));
    await page.getByRole("heading", { name: "No character has a goal yet" }).waitFor();
  }));

test("a huge graph shows progress, can be cancelled, and is refused", () =>
  site.withStudio(async (page) => {
    const script = '<story manager="accommodate"><object id="player"><goal is="(lit lamp0)"/></object></story>';
    await prune(page, [...lamps(30), user.file("story.xml", script)]);
    await page.locator(".pruning .work", { hasText: /Building: [\d,]+ states/ }).waitFor();
    await page.locator(".pruning").getByRole("button", { name: "Cancel" }).click();
    await user.button(page, "Start again").click();
    await page.locator(".obstacle", { hasText: /more than 2,000,000 states.*graph STORY --prune/ }).waitFor();
  }));

test("backstage shows each character's deed, goals and beliefs", () =>
  site.withStudio(async (page) => {
    await user.open(page, watch);
    await user.onPage(page, 1);
    await user.button(page, "Backstage").click();
    const rows = (name) => page.getByRole("region", { name: /guard/i }).getByRole("list", { name });
    assert.match(await rows("Last round").innerText(), /because .* wants? the bandit caught/);
    assert.match(await rows("Goals").innerText(), /bandit caught\.?\s+held\s+2/);
    // He has been to the camp and seen no dog, but does not know that it is at the gate.
    assert.match(await rows("Beliefs").innerText(), /not .*gate\.\s+wrong/i);
    await user.choose(page, "(wait)");
    await rows("Goals").getByText("achieved").waitFor();
  }));
