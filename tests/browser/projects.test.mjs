// Getting stories in and out, and keeping them.

import assert from "node:assert/strict";
import { readdirSync, existsSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";

const site = await launch();
after(() => site.close());

const DOMAIN = `; Not a (define (problem
(define (domain lamp)
  (:predicates (lit))
  (:action light :parameters (?who) :precondition (not (lit)) :effect (lit)))`;
const PROBLEM = "(DEFINE (PROBLEM dusk) (:domain lamp) (:objects player) (:init) (:goal (lit)))";
const PAIR = [
  user.file("a.txt", PROBLEM),
  user.file("b.PDDL", `\uFEFF${DOMAIN.replaceAll("\n", "\r\n")}`),
];

const picker = (page) => page.getByRole("combobox", { name: "Story" });
const titled = (page, title) => page.locator(".running-head", { hasText: title }).waitFor();
const ownStories = (page) => page.locator("[label='Your stories'] option").allTextContents();

async function retitle(page, title) {
  await user.edit(page, "story.xml", 'title="Bar 177"', `title="${title}"`);
  await titled(page, title);
}

test("every story in stories/ is offered, and plays without problems", () =>
  site.withStudio(async (page) => {
    const stories = path.join(root, "stories");
    const names = readdirSync(stories).filter((name) =>
      existsSync(path.join(stories, name, "domain.pddl")),
    );
    for (const name of names) {
      await picker(page).selectOption(name);
      await titled(page, await page.locator(`option[value="${name}"]`).textContent());
      await user.shows(page, ".problems span", "No problems");
      await user.choices(page).first().click();
      await user.onPage(page, 2);
    }
  }));

test("a bare pair opens, gains a story.xml and survives a download, and no work is lost", () =>
  site.withStudio(async (page) => {
    await retitle(page, "Mine");
    await user.open(page, PAIR);
    await user.button(page, "Add story.xml").click();
    await user.edit(page, "story.xml", "Write the first words", "&lt;b&gt;Dusk&lt;/b&gt;");
    await page.locator(".page", { hasText: "<b>Dusk</b>" }).waitFor();

    await user.open(page, [await user.download(page, "Download")]);
    await page.locator(".page", { hasText: "<b>Dusk</b>" }).waitFor();
    await user.choose(page, "(light player)");
    await user.shows(page, ".ending span", "The end");
    assert.deepEqual(await ownStories(page), ["Mine", "Untitled story", "Untitled story (2)"]);

    page.once("dialog", (dialog) => dialog.accept());
    await user.button(page, "Delete").click();
    await titled(page, "Bar 177");
    assert.deepEqual(await ownStories(page), ["Mine", "Untitled story"]);
    await picker(page).selectOption({ label: "Mine" });
    await titled(page, "Mine");
  }));

test("files can be dropped", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    const dataTransfer = await page.evaluateHandle((texts) => {
      const data = new DataTransfer();
      texts.forEach((text, at) => data.items.add(new File([text], `${at}.pddl`)));
      return data;
    }, [DOMAIN, PROBLEM]);
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await titled(page, "lamp");
    await user.choose(page, "(light player)");
    assert.equal((await ownStories(page)).length, 1);
  }));

test("files that make no story are refused with the reason", () =>
  site.withStudio(async (page) => {
    const cases = [
      [[PAIR[1]], "(define (problem"],
      [[...PAIR, user.file("c.pddl", DOMAIN)], "b.PDDL and c.pddl"],
      [[user.file("story.zip", "not a zip")], "Could not open story.zip"],
    ];
    for (const [files, reason] of cases) {
      await user.pick(page, files);
      await page.getByRole("alert").filter({ hasText: reason }).waitFor();
    }
    assert.deepEqual(await ownStories(page), []);
  }));

test("with storage blocked there is a warning, and the work stays in memory", () =>
  site.withStudio(
    async (page) => {
      await page.getByRole("alert").filter({ hasText: "not being saved" }).waitFor();
      await retitle(page, "Mine");
      await user.open(page, PAIR);
      await picker(page).selectOption({ label: "Mine" });
      await titled(page, "Mine");
    },
    {
      init: () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        }),
    },
  ));

test("a second tab follows the edits made in the first", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    const second = await page.context().newPage();
    await second.goto(site.url);
    await user.onPage(second, 1);
    await retitle(page, "Mine");
    await titled(second, "Mine");
  }));

test("long work can be cancelled, and a lost worker replaced", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    await user.settled(page);
    const [worker] = page.workers();
    // Stands in for a search that would take minutes.
    await worker.evaluate(() => void (self.postMessage = () => {}));
    await user.choices(page).first().click();
    await Promise.all([worker.waitForEvent("close"), user.button(page, "Cancel").click()]);
    await user.choose(page, "(go player pub alley)");
    await user.button(page, "Try again").click();
    await user.settled(page);

    await page.workers()[0].evaluate(() => reportError(new Error("out of memory")));
    await page.locator(".notice", { hasText: "stopped unexpectedly" }).waitFor();
    await user.choose(page, "(pick-up player lids alley)");
  }));
