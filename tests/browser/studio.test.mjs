// Editing and playing the tutorial.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

const TO_AN_ENDING = [
  "(go player pub alley)",
  "(pick-up player lids alley)",
  "(go player alley band-room)",
  "(go player band-room platform)",
  "(strike player lids)",
];

async function play(page, actions) {
  for (const action of actions) await user.choose(page, action);
}

test("edit a domain, see an error come and go and the graph change, play, get the times", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    await user.settled(page);
    const size = await page.locator(".graph-size").innerText();
    assert.ok(await page.locator(".token-keyword").count());

    await user.edit(page, "domain.pddl", "(and (at ?who pub)", "(and (at ?whom pub)");
    await page.locator(".problem", { hasText: /error.*\?whom/s }).waitFor();
    assert.equal(await page.locator(".cm-lintRange-error").innerText(), "?whom");

    await user.edit(page, "domain.pddl", "(at ?whom pub)", "(at ?who band-room)");
    await user.shows(page, ".problems span", "No problems");
    await page.locator(".graph-size", { hasNotText: size }).waitFor();
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0);

    await play(page, TO_AN_ENDING);
    await user.shows(page, ".ending span", "The end");
    assert.equal(await page.locator(".readings tbody tr").count(), TO_AN_ENDING.length);
    assert.equal(await page.locator(".chart .bar").count(), TO_AN_ENDING.length);

    const rows = await user.readingTimes(page);
    assert.deepEqual(
      rows.map((row) => [row.format, row.page, row.action, row.was_hidden]),
      TO_AN_ENDING.map((action, at) => ["1", String(at + 1), action, "false"]),
    );
    assert.ok(rows[0].reading_ms > 0 && rows.every((row) => row.words > 0));
  }));

test("a reload keeps the files, choices, reading times and pane sizes", () =>
  site.withStudio(async (page) => {
    await play(page, TO_AN_ENDING.slice(0, 2));
    await user.edit(page, "story.xml", 'title="Bar 177"', 'title="Такт 178 🥁"');
    await page.locator(".running-head", { hasText: "Такт 178 🥁" }).waitFor();
    const width = async () => (await page.locator("#pane-write").boundingBox()).width;
    const before = await width();
    await page.getByRole("separator").first().press("ArrowRight");
    const widened = await width();
    assert.ok(widened > before);
    const [prose, times] = [await user.prose(page), await user.readingTimes(page)];

    await page.reload();
    await user.onPage(page, 3);
    await page.locator(".running-head", { hasText: "Такт 178 🥁" }).waitFor();
    assert.equal(await user.prose(page), prose);
    assert.deepEqual(await user.readingTimes(page), times);
    assert.equal(await width(), widened);
  }));

test("undo, restart and number keys", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    const first = await user.prose(page);
    assert.ok(await user.button(page, "Undo").isDisabled());
    await user.choose(page, TO_AN_ENDING[0]);
    const second = await user.prose(page);
    const secondChoice = await user.choices(page).nth(1).getAttribute("data-action");

    // A held key repeats, and must choose only once.
    await page.keyboard.down("2");
    await user.onPage(page, 3);
    await page.keyboard.down("2");
    await page.keyboard.up("2");
    await user.button(page, "Undo").click();
    await user.onPage(page, 2);
    assert.equal(await user.prose(page), second);

    await user.button(page, "Restart").click();
    await user.onPage(page, 1);
    assert.equal(await user.prose(page), first);
    await page.getByRole("textbox", { name: "domain.pddl" }).press("ControlOrMeta+End");
    await page.keyboard.type("; 1");
    await user.choose(page, TO_AN_ENDING[0]);
    assert.deepEqual(
      (await user.readingTimes(page)).map((row) => [row.playthrough, row.action]),
      [
        ["1", TO_AN_ENDING[0]],
        ["1", secondChoice],
        ["2", TO_AN_ENDING[0]],
      ],
    );
  }));

test("while there are errors the last good story plays, even after a reload", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    await user.edit(page, "problem.pddl", "(at lids alley)", "; 🥁é\n(at lids ?where)");
    await page.locator("#pane-play .notice", { hasText: "Out of date" }).waitFor();
    await user.choose(page, TO_AN_ENDING[0]);

    await page.reload();
    await page.locator("#pane-play .notice", { hasText: "Out of date" }).waitFor();
    await user.choose(page, TO_AN_ENDING[1]);

    await page.locator(".problem", { hasText: "problem.pddl" }).first().click();
    await page.keyboard.press("Shift+End");
    await page.keyboard.insertText("alley)");
    await user.shows(page, ".problems span", "No problems");
    await page.locator("#pane-play .notice").waitFor({ state: "detached" });
  }));

test("an edit that cuts the replay short says so, and loses no choices", () =>
  site.withStudio(async (page) => {
    await play(page, TO_AN_ENDING.slice(0, 3));
    await user.edit(page, "problem.pddl", "(at lids alley)", "(at lids foyer)");
    await page.locator(".notice", { hasText: "Replayed 1 of 3 choices" }).waitFor();
    await user.onPage(page, 2);
    await page.keyboard.press("ControlOrMeta+z");
    await user.onPage(page, 4);
    assert.equal(await page.locator(".notice").count(), 0);
    assert.equal((await user.readingTimes(page)).length, 3);
  }));

test("on a phone the panes are tabs, and time on another tab is flagged", () =>
  site.withStudio(
    async (page) => {
      await user.onPage(page, 1);
      await page.waitForTimeout(100);
      await page.getByRole("tab", { name: "Write" }).click();
      assert.ok(await page.locator(".cm-editor").isVisible());
      assert.ok(await page.locator(".page").isHidden());
      await page.waitForTimeout(200);
      await page.getByRole("tab", { name: "Play" }).click();
      await play(page, TO_AN_ENDING.slice(0, 2));

      await page.getByText("Reading times").click();
      const [first, second] = await user.readingTimes(page);
      assert.deepEqual([first.was_hidden, second.was_hidden], ["true", "false"]);
      assert.ok(Number(first.hidden_ms) <= Number(first.reading_ms));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    },
    { viewport: { width: 390, height: 800 }, hasTouch: true },
  ));

test("time in a background tab is flagged", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    // Headless Chromium never hides a tab.
    for (const value of [true, false]) {
      await page.waitForTimeout(150);
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    }
    await user.choose(page, TO_AN_ENDING[0]);
    await page.locator(".readings mark", { hasText: "hidden" }).waitFor();
  }));
