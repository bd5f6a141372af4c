// Ensemble stories: vantage points, the Levels view, and the other views on such a story.

import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { run } from "./native.mjs";
import { assertAccessible, openLab } from "./player-lab.mjs";

const STORY = path.join(root, "tests/stories/harbour-light");

let site, lab;
before(async () => ([site, lab] = await Promise.all([launch(), openLab()])));
after(() => Promise.all([site.close(), lab.close()]));

const views = (page) => page.getByRole("navigation", { name: "Views" }).getByRole("link").allTextContents();

async function follow(page, action) {
  const folio = await page.locator(".folio").textContent();
  await page.getByText("Follow a character").click();
  await page.locator(`.follow [data-action="${action}"]`).click();
  await user.shows(page, ".folio", folio.replace(/\d+/, (number) => Number(number) + 1));
}

const withStory = (use, options) =>
  site.withStudio(async (page) => {
    await user.openFolder(page, STORY);
    await page.locator(".running-head", { hasText: "The Harbour Light" }).waitFor({ state: "attached" });
    await use(page);
  }, options);

test("a vantage survives Backstage, the graph, undo, an edit in a sub-folder and a reload", () =>
  withStory(async (page) => {
    await user.button(page, "Backstage").click();
    await user.choose(page, "(answer-yes)");
    await user.choose(page, "(read-on)");
    await follow(page, "(read-as ada)");
    assert.ok((await page.locator(".page :is(h3, h4)").allTextContents()).includes("Dusk"));
    await page.locator('.cards[data-page="4"]').waitFor();
    await user.settled(page);
    assert.equal(await page.locator(".graph-notice").count(), 0);
    assert.ok(Object.values((await user.readingTimes(page)).at(-1)).includes("(read-as ada)"));

    await user.button(page, "Backstage").click();
    await user.edit(page, "quay/problem.pddl", "loft - place", "loft cellar - place");
    await user.settled(page);
    await page.waitForTimeout(500);
    await page.reload();
    await user.onPage(page, 4);
    await page.getByRole("tab", { name: "quay/problem.pddl" }).click();
    await page.getByRole("textbox", { name: "quay/problem.pddl" }).getByText("cellar").waitFor();
    await user.button(page, "Undo").click();
    await user.onPage(page, 3);
    assert.equal(await page.locator('.follow [data-action="(read-as ada)"]').count(), 1);
  }));

test("the Levels view shows the path, the timeline, a repair's graph and the command line's shares", () =>
  withStory(async (page) => {
    await user.choose(page, "(answer-no)");
    await user.choose(page, "(read-on)");
    await user.goTo(page, "Levels");
    await page.getByText("Over 200 simulated runs").waitFor();
    const { levels } = JSON.parse(run("plotwright", "simulate", STORY, "--monitor", "--runs", 200, "--json")).monitor;
    const shares = levels.map(({ plays }) => `${Math.round(plays / 2)}%`);
    await user.shows(page, ".level-details h2", "The Wreck");
    assert.deepEqual(await page.locator(".level small").allTextContents(), shares);
    assert.deepEqual(await page.locator(".level.taken > span").allTextContents(), ["Dusk", "The Wreck"]);

    await page.getByRole("button", { name: /^Dusk/ }).press("Enter");
    const ada = page.locator(".timeline tr", { has: page.getByRole("rowheader", { name: "Ada" }) });
    await ada.getByText("Interrupted by (hail bo ada)").waitFor();
    await ada.getByRole("button", { name: /Repairs/ }).click();
    await page.locator(".plan-graph").getByText("(fetch ada loft)").waitFor();
    const steps = ["(walk ada shed loft)", "(fetch ada loft)", "(walk ada loft quay)", "(light ada quay)"];
    assert.deepEqual(await page.locator(".plan-graph .step").allTextContents(), steps);
    assert.deepEqual(await page.locator(".plan-graph .goal").allTextContents(), ["Goal: (lit)"]);

    await page.getByLabel("Report on").selectOption("This level");
    await page.locator(".monitor").getByLabel("Character", { exact: true }).selectOption("bo");
    await page.getByRole("row", { name: "Actions done 400 2.00 2 2" }).waitFor();
    await assertAccessible(page, ".levels");
  }));

test("the other views work on a story with levels, or say why not", () =>
  withStory(async (page) => {
    assert.equal(await page.getByRole("option", { name: "All states: not with levels" }).isDisabled(), true);
    await user.goTo(page, "Report");
    await page.getByText("An ensemble story has no one goal").first().waitFor();
    await user.goTo(page, "Compare");
    await page.getByText("Only one manager can run this story").waitFor();
    await page.getByRole("rowheader", { name: "ensemble" }).waitFor();
    await page.evaluate(() => (location.hash = "#pruning"));
    await page.getByText("no one graph to prune").waitFor();
  }));

test("the top bar offers only the views that fit, and they fit a phone", () =>
  withStory(async (page) => {
    await page.getByRole("link", { name: "Levels" }).waitFor();
    assert.ok(!(await views(page)).includes("Pruning"));
    assert.ok(await page.locator(".views").evaluate((bar) => bar.scrollWidth <= bar.clientWidth));
    await user.goTo(page, "Levels");
    await page.locator(".timeline").waitFor();
    await assertAccessible(page, ".levels");
    await user.goTo(page, "Write");
    await page.getByRole("combobox", { name: "Story" }).selectOption({ index: 1 });
    await page.getByRole("link", { name: "Levels" }).waitFor({ state: "hidden" });
  }, { viewport: { width: 360, height: 740 }, colorScheme: "dark" }));

test("a reader of the published story follows a character, and keeps their place", () =>
  lab.visit(lab.publish(STORY), async (page) => {
    await follow(page, "(read-as bo)");
    const told = await user.prose(page);
    assert.doesNotMatch(told, /loft/);
    await page.reload();
    await user.shows(page, ".folio", "Page 2");
    assert.equal(await user.prose(page), told);
    await page.getByText("Follow a character").press("Enter");
    await assertAccessible(page);
    await user.button(page, "Undo").click();
    await user.shows(page, ".folio", "Page 1");
  }));
