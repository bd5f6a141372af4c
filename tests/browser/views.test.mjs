// One playthrough as a page, a console and a map: published, and in the studio.

import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { button, corpus, file, onPage, open } from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { run } from "./native.mjs";
import { assertAccessible, openLab } from "./player-lab.mjs";

const story = path.join(root, "stories/rain-later");
const ARROWS = { north: "ArrowUp", south: "ArrowDown", east: "ArrowRight", west: "ArrowLeft" };

let lab, studio, plan;
before(async () => {
  [lab, studio] = await Promise.all([openLab(), launch()]);
  plan = run("plotwright", "plan", "--optimal", story).toString().match(/^\(\S+ you .*\)$/gm);
});
after(() => Promise.all([lab.close(), studio.close()]));

const terms = (action) => action.slice(1, -1).split(" ");
const choiceOf = (page, action) => page.locator(`.choices [data-action="${action}"]`);
const drawn = (page, kind) =>
  page.locator(`.map ${kind}`).evaluateAll((all) => all.map((it) => it.dataset.id).toSorted());

/** How to make a choice in each view. */
const views = {
  Page: (page, action) => choiceOf(page, action).click(),
  async Console(page, action) {
    const [verb, , first, , heading] = terms(action);
    const line = { go: heading?.[0], take: `get ${first}` }[verb] ?? verb;
    await page.getByRole("textbox", { name: "Command" }).fill(line);
    await page.keyboard.press("Enter");
  },
  async Map(page, action) {
    const [verb, you, first, , heading] = terms(action);
    if (verb === "go") return page.keyboard.press(ARROWS[heading]);
    if (verb === "climb") return page.keyboard.press("PageUp");
    const text = await choiceOf(page, action).locator("span").textContent();
    await page.locator(`.map [data-id="${verb === "wait" ? you : first}"]`).click();
    await button(page.locator(".map-menu"), text).click();
  },
};

async function finish(page, names, reached) {
  for (const [index, action] of plan.entries()) {
    const name = names[index % names.length];
    if (index === 0 || names.length > 1) await button(page, name).click();
    await views[name](page, action);
    await reached(index + 2);
  }
  await page.locator(".ending:not(.dead-end)").waitFor();
}

const published = (page) => (number) =>
  page.getByRole("heading", { name: `Page ${number}`, exact: true }).waitFor();

for (const name of Object.keys(views)) {
  test(`a published story is finished as ${name}`, () =>
    lab.visit(lab.publish(story), async (page) => {
      await finish(page, [name], published(page));
      await assertAccessible(page);
    }));
}

test("a story is finished in the studio, with a switch of view at every choice", () =>
  studio.withStudio(async (page) => {
    await open(page, ["domain.pddl", "problem.pddl", "story.xml"].map((name) => path.join(story, name)));
    await page.locator(".running-head", { hasText: "Rain Later" }).waitFor();
    await finish(page, Object.keys(views), (number) => onPage(page, number));
  }));

test("the console completes, asks back, remembers and undoes", () =>
  lab.visit(lab.publish(story), async (page) => {
    await button(page, "Console").click();
    const command = page.getByRole("textbox", { name: "Command" });
    const enter = async (line) => (await command.fill(line), command.press("Enter"));
    await command.fill("go boi");
    await command.press("Tab");
    await command.press("Enter");
    await published(page)(2);
    await enter("go");
    await page.getByText("Which do you mean?").waitFor();
    await enter("undo");
    await published(page)(1);
    for (const line of ["undo", "go", "go boiler "]) {
      await command.press("ArrowUp");
      await page.waitForFunction((text) => document.activeElement.value === text, line);
    }
  }));

test("the map shows a guard only while the prose tells of him, and no room before its way", () =>
  lab.visit(lab.publish(story), async (page) => {
    await button(page, "Map").click();
    await page.locator(".map .room.here").waitFor();
    assert.deepEqual(await drawn(page, ".room"), ["boiler-room", "coal-hole"]);
    const sightings = new Set();
    for (const [index, action] of plan.slice(0, 8).entries()) {
      await views.Map(page, action);
      await published(page)(index + 2);
      const [prose, tokens] = [await page.locator(".page").innerText(), await drawn(page, ".token")];
      assert.equal(tokens.includes("porter"), /The porter is/.test(prose));
      assert.equal(tokens.includes("iron-key"), /soap dish/.test(prose));
      sightings.add(tokens.includes("porter"));
    }
    assert.equal(sightings.size, 2);
  }));

test("a story without places says why it has no map", () =>
  studio.withStudio(async (page) => {
    await open(page, [
      file("domain.pddl", "(define (domain d) (:predicates (lit)) (:action light :effect (lit)))"),
      file("problem.pddl", "(define (problem p) (:domain d) (:init) (:goal (lit)))"),
    ]);
    await button(page, "Map").click();
    await page.getByText("There is no map, because").waitFor();
  }));

test("the base case is walked by touch, as it is", { skip: !corpus && "PLOTWRIGHT_CORPUS is not set" }, () =>
  studio.withStudio(async (page) => {
    await open(page, ["domain.pddl", "prob01.pddl"].map((name) => path.join(corpus, "gme/basecase/vbase", name)));
    await button(page, "Map").click();
    let number = 1;
    const tap = (id) => page.locator(`.map [data-id="${id}"]`).tap();
    const use = async (id, text) => {
      await tap(id);
      if (text) await page.locator(".map-menu button", { hasText: text }).first().tap();
      await onPage(page, ++number);
    };
    await use("card", /take/i);
    await use("card", /open/i);
    await use("cell_door");
    await use("fox", /untie/i);
    assert.deepEqual(await drawn(page, ".room.here"), ["cell"]);
  }, { hasTouch: true }));
