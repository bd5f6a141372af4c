// The editor's help, by keyboard, in the tutorial.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

const withTutorial = (use) =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    await use(page, page.keyboard);
  });

/** Puts the cursor after the first `text` in a file. */
async function goTo(page, file, text) {
  await user.find(page, file, text);
  await page.keyboard.press("ArrowRight");
}

const line = (page, text) => page.locator(".cm-activeLine", { hasText: text }).waitFor();
const remark = (page, text) => page.locator(".editor-remark", { hasText: text }).waitFor();
const sound = (page) => user.shows(page, ".problems span", "No problems");
const offers = (page) => page.locator(".cm-completionLabel");

/** CodeMirror ignores keys for a moment after its list opens. */
async function accept(page, label) {
  await page.locator("[aria-selected] .cm-completionLabel", { hasText: label }).waitFor();
  await page.waitForTimeout(150);
  await page.keyboard.press("Enter");
}

async function pick(page, key, query) {
  await page.keyboard.press(key);
  await page.locator(".editor-prompt input:focus").fill(query);
  await page.locator(".editor-prompt [aria-selected=true]", { hasText: query }).waitFor();
  await page.keyboard.press("Enter");
}

test("completion fills in a fact by type, and reaches into XML", () =>
  withTutorial(async (page, keys) => {
    await goTo(page, "problem.pddl", "(at lids alley)");
    await keys.type(" (forc");
    await accept(page, "forced");
    await line(page, "(forced ?box)");
    await keys.press("Backspace");
    await keys.press("Control+Space");
    await offers(page).first().waitFor();
    assert.deepEqual(await offers(page).allInnerTexts(), ["flight-case"]);
    await accept(page, "flight-case");
    await line(page, "(forced flight-case)");

    await goTo(page, "story.xml", "<!-- Places -->");
    await keys.type("<ope");
    await accept(page, "opening");
    await keys.type("🥁 {@dil");
    await accept(page, "dilys");
    await line(page, "<opening>🥁 {@dilys}</opening>");
    await user.shows(page, ".problems span", "1 warning");
    await page.locator(".problem", { hasText: "<opening> is never used" }).waitFor();
  }));

test("explanations, declarations, uses and the outline", () =>
  withTutorial(async (page, keys) => {
    await page.locator(".token-keyword", { hasText: ":requirements" }).hover();
    await page.locator(".explanation", { hasText: "parts of PDDL" }).waitFor();

    await goTo(page, "story.xml", 'id="alley');
    await keys.press("ControlOrMeta+k");
    await remark(page, "alley - place");
    await keys.press("F12");
    await line(page, "alley foyer - place");
    await pick(page, "Shift+F12", "way pub");
    await line(page, "(way pub alley)");

    const way = page.locator(".token-predicate", { hasText: "way" }).first();
    await way.click({ modifiers: ["ControlOrMeta"] });
    await line(page, "(way ?from ?to - place)");
    await pick(page, "F1", "Outline");
    await page.getByRole("combobox", { name: "Outline of this file" }).fill("force-lock");
    await page.getByRole("option", { name: "force-lock" }).click();
    await line(page, "(:action force-lock");
  }));

test("a rename crosses files, refuses a clash, and is undone as a whole", () =>
  withTutorial(async (page, keys) => {
    const uses = async (name) => {
      await goTo(page, "domain.pddl", `    ${name}`);
      await keys.press("Shift+F12");
      await page.locator(".editor-prompt input:focus").waitFor();
      const places = await page.locator(".editor-prompt small").allInnerTexts();
      await keys.press("Escape");
      return places;
    };
    const before = await uses("pub");
    assert.equal(new Set(before.map((place) => place.split(":")[0])).size, 3);

    await keys.press("F2");
    const name = page.getByRole("textbox", { name: "New name" });
    await name.fill("Alley");
    await name.press("Enter");
    await page.locator(".refused", { hasText: "already" }).waitFor();
    await name.fill("трактир");
    await name.press("Enter");
    await remark(page, "domain.pddl, problem.pddl, story.xml");
    await page.locator('[data-action="(go player трактир alley)"]').waitFor();
    await user.button(page, "Undo the change").click();
    await page.locator('[data-action="(go player pub alley)"]').waitFor();
    await keys.press("ControlOrMeta+y");
    assert.deepEqual(await uses("трактир"), before);

    // Later work in another file survives the undo.
    await user.edit(page, "story.xml", "Bar 177", "A much longer title");
    await page.getByRole("tab", { name: "domain.pddl" }).click();
    await page.getByRole("textbox", { name: "domain.pddl" }).press("ControlOrMeta+z");
    assert.deepEqual(await uses("pub"), before);
    await page.locator(".running-head", { hasText: "A much longer title" }).waitFor();
    await sound(page);
  }));

test("problems come with fixes, by button and by key", () =>
  withTutorial(async (page, keys) => {
    await user.edit(page, "problem.pddl", "(at lids alley)", "(at lids allye)");
    await user.button(page, "Change to alley").click();
    await sound(page);

    await user.edit(page, "problem.pddl", "(at lids alley)", "(dented lids)");
    await page.locator(".problem", { hasText: "dented" }).waitFor();
    await keys.press("ControlOrMeta+Home");
    await pick(page, "ControlOrMeta+Shift+M", "dented");
    await pick(page, "ControlOrMeta+.", "Declare");
    await sound(page);
    await keys.press("F12");
    await line(page, "(dented ?instrument - instrument)");
  }));

test("a snippet goes in its place, and formatting keeps comments", () =>
  withTutorial(async (page, keys) => {
    await goTo(page, "problem.pddl", "(:init");
    await pick(page, "ControlOrMeta+i", "An action");
    await keys.type("hum");
    await line(page, /^ {2}\(:action hum$/);
    await keys.press("Tab");
    await keys.press("Tab");
    await keys.type("(settl");
    await accept(page, "settled-in");
    await line(page, ":precondition (and (settled-in ?who))");
    await keys.press("Tab");
    await keys.insertText("(bar-gone)");
    await line(page, ":effect (and (bar-gone))");
    await sound(page);

    await user.edit(page, "problem.pddl", "    (at player pub)", "(  at   player pub ) ; kept");
    await keys.press("ControlOrMeta+Shift+F");
    await line(page, /^ {4}\(at player pub\) ; kept$/);
    await user.button(page, "Format").click();
    await remark(page, "tidy already");
  }));

test("study.xml has completion too", () =>
  withTutorial(async (page, keys) => {
    await user.button(page, "Add study.xml").click();
    await goTo(page, "study.xml", "</consent>");
    await keys.type("<instr");
    await accept(page, "instructions");
    await page.locator(".cm-line", { hasText: "</instructions>" }).first().waitFor();
  }));
