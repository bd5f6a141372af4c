// Getting stories in and out, and keeping them.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { assertAccessible, blockStorage } from "./player-lab.mjs";

const { ownStories, titled } = user;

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
const row = (page, name) => page.getByRole("listitem", { name, exact: true });
const notSaved = (page) => page.getByRole("alert").filter({ hasText: "not being saved" });
const snapshot = (page, text) => page.getByRole("dialog").getByRole("listitem").filter({ hasText: text });

async function retitle(page, title, from = "Bar 177") {
  await user.edit(page, "story.xml", `title="${from}"`, `title="${title}"`);
  await titled(page, title);
}

/** Presses one of a story's buttons in the library. */
async function act(page, story, name) {
  await user.goTo(page, "Library");
  await user.button(row(page, story), name).click();
}

async function secondTab(page) {
  const second = await page.context().newPage();
  await second.goto(site.url);
  await user.onPage(second, 1);
  return second;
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

    await act(page, "Untitled story (2)", "Delete");
    await user.goTo(page, "Write");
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
      await notSaved(page).waitFor();
      await retitle(page, "Mine");
      await user.open(page, PAIR);
      await picker(page).selectOption({ label: "Mine" });
      await titled(page, "Mine");
    },
    { init: blockStorage },
  ));

test("every template starts a story of one's own, which is clean and can be finished", () =>
  site.withStudio(async (page) => {
    const count = readdirSync(path.join(root, "stories/templates")).length;
    for (let index = 0; index < count; index++) {
      await user.goTo(page, "Library");
      const tile = page.getByRole("region", { name: "Templates" }).getByRole("button").nth(index);
      const title = await tile.innerText();
      await tile.click();
      await titled(page, title);
      await user.shows(page, ".problems span", "No problems");
      for (let number = 2; await user.choices(page).count(); number++) {
        await user.choices(page).first().click();
        await user.onPage(page, number);
      }
      await user.shows(page, ".ending span", "The end");
    }
    assert.equal((await ownStories(page)).length, count);

    await user.goTo(page, "Library");
    const example = page.locator(".volume", { hasText: "Red Ink" });
    assert.match(await example.innerText(), /Accra, 1994[^]*domain-revision/);
    await assertAccessible(page);
    await example.click();
    await titled(page, "Red Ink");
  }));

test("a reload straight after a key press loses nothing, and the browser is asked to keep it", () =>
  site.withStudio(
    async (page) => {
      await user.onPage(page, 1);
      await user.choose(page, "(go player pub alley)");
      assert.equal(await page.evaluate(() => window.wasAsked), undefined);
      await retitle(page, "Mine");
      assert.equal(await page.evaluate(() => window.wasAsked), true);
      await user.edit(page, "story.xml", 'title="Mine"', 'title="Último 🥁"');
      await page.reload();
      await titled(page, "Último 🥁");
      await user.onPage(page, 2);
    },
    { init: () => void (navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true))) },
  ));

test("a duplicate and an import of the same name are stories of their own", () =>
  site.withStudio(async (page) => {
    await retitle(page, "Mine");
    await user.goTo(page, "Library");
    await row(page, "Mine").getByText("Never exported").waitFor();
    const zip = await user.download(row(page, "Mine"), "Download");
    await row(page, "Mine").getByText(/^Last exported (?!.*since)/).waitFor();

    await act(page, "Mine", "Duplicate");
    await act(page, "Mine", "Mine");
    await user.edit(page, "story.xml", "Bruckner's", "Nobody's");
    await user.open(page, [zip]);
    await titled(page, "Mine");
    await act(page, "Mine (copy)", "Rename");
    await page.getByRole("textbox", { name: "Name" }).fill("<i>Draft</i>");
    await page.keyboard.press("Enter");
    await row(page, "Mine").getByText(/edited since$/).waitFor();

    await page.reload();
    const openings = { Mine: "Nobody", "<i>Draft</i>": "Bruckner", "Mine (2)": "Bruckner" };
    for (const [name, opening] of Object.entries(openings)) {
      await act(page, name, name);
      await page.locator(".page", { hasText: opening }).waitFor();
    }
    assert.deepEqual(await ownStories(page), Object.keys(openings));
  }));

test("deleting can be undone, even after a reload, until the story is erased", () =>
  site.withStudio(async (page) => {
    await retitle(page, "Zugzwang");
    await act(page, "Zugzwang", "Delete");
    await user.button(page, "Undo").click();
    await act(page, "Zugzwang", "Delete");
    await page.reload();
    await page.getByText("Deleted stories (1)").click();
    await user.button(page, "Put back").click();
    await act(page, "Zugzwang", "Zugzwang");
    await titled(page, "Zugzwang");

    await act(page, "Zugzwang", "Delete");
    page.once("dialog", (dialog) => dialog.accept());
    await user.button(page, "Erase").click();
    assert.doesNotMatch(JSON.stringify(await user.records(page)), /Zugzwang/);
  }));

test("a snapshot brings back a file that was wiped, and restoring can be undone", () =>
  site.withStudio(async (page) => {
    await retitle(page, "First");
    await user.button(page, "Snapshots").click();
    await user.button(page, "Take a snapshot").click();
    await snapshot(page, "Taken by you").waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await retitle(page, "Second", "First");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText('<story title="Wiped"/>');
    await titled(page, "Wiped");

    await page.reload();
    const cases = [["Automatic", "Second"], ["Before restoring", "Wiped"], ["Taken by you", "First"]];
    for (const [occasion, title] of cases) {
      await user.button(page, "Snapshots").click();
      await user.button(snapshot(page, occasion).first(), "Restore").click();
      await titled(page, title);
    }
  }));

test("a folder can be dropped or picked, and so can several zips", (t) =>
  site.withStudio(async (page) => {
    const folder = mkdtempSync(path.join(tmpdir(), "plotwright-"));
    t.after(() => rmSync(folder, { recursive: true }));
    cpSync(path.join(root, "stories/red-ink"), path.join(folder, "ink"), { recursive: true });
    // More than a browser lists at one go.
    for (let index = 0; index < 150; index++) writeFileSync(path.join(folder, `ink/${index}.txt`), "");
    await user.onPage(page, 1);
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
    }
    await titled(page, "Red Ink");
    const zip = await user.download(page, "Download");
    assert.deepEqual(Object.keys(unzipSync(zip.buffer)), readdirSync(path.join(root, "stories/red-ink")));

    await user.goTo(page, "Library");
    const chooser = page.waitForEvent("filechooser");
    await user.button(page, "Import a folder…").click();
    await (await chooser).setFiles(folder);
    await titled(page, "Red Ink");
    await user.open(page, [zip, zip]);
    await titled(page, "Red Ink");
    assert.equal((await ownStories(page)).length, 4);
  }));

test("two tabs follow each other's edits and deletions, and each reloads its own story", () =>
  site.withStudio(async (page) => {
    await user.onPage(page, 1);
    const second = await secondTab(page);
    await retitle(page, "Mine");
    await titled(second, "Mine");
    await retitle(second, "Ours", "Mine");
    await titled(page, "Ours");
    assert.equal(await page.getByText("two tabs at once").count(), 0);

    await picker(second).selectOption("red-ink");
    await titled(second, "Red Ink");
    await page.reload();
    await titled(page, "Ours");
    await act(second, "Ours", "Delete");
    await titled(page, "Bar 177");
  }));

test("a tab that missed another's edit keeps that edit as a snapshot", () =>
  site.withStudio(
    async (page) => {
      await retitle(page, "Mine");
      const second = await secondTab(page);
      await retitle(page, "Left", "Mine");
      await retitle(second, "Right", "Mine");
      await user.button(second, "See the snapshots").click();
      await user.button(snapshot(second, "From another tab"), "Open a copy").click();
      await titled(second, "Left");
      await page.reload();
      await titled(page, "Right");
    },
    // As if each tab had been asleep while the other was at work.
    { init: () => void (BroadcastChannel.prototype.postMessage = () => {}) },
  ));

test("with the quota full there is a warning, nothing is lost, and saving resumes", () => {
  // Chromium remembers how much room an origin has, so the quota is set before its first use.
  const url = site.url.replace("127.0.0.1", "localhost");
  const use = async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(url);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 400_000 });
    await page.goto(url);
    await retitle(page, "Mine");
    assert.equal(await notSaved(page).count(), 0);

    const long = `${DOMAIN}\n${randomBytes(500_000).toString("base64").replace(/.{1,500}/g, "; $&\n")}`;
    await user.open(page, [PAIR[0], user.file("domain.pddl", long)]);
    await notSaved(page).filter({ hasText: "is full" }).waitFor();
    await titled(page, "lamp");
    const rescued = await user.download(page, "Download this story");
    assert.equal(strFromU8(unzipSync(rescued.buffer)["domain.pddl"]), long);
    await picker(page).selectOption({ label: "Mine" });
    await retitle(page, "Still mine", "Mine");

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();

    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await user.button(page, "Try again").click();
    await notSaved(page).waitFor({ state: "detached" });
    await page.reload();
    await titled(page, "Still mine");
    await picker(page).selectOption({ label: "Lamp" });
    assert.deepEqual((await user.download(page, "Download")).buffer, rescued.buffer);
  };
  return site.withStudio(use, { mayReach: [url] });
});

test("records that cannot be read are reported, and outlast what is saved in their place", () =>
  site.withStudio(async (page) => {
    await retitle(page, "Mine");
    await user.settled(page);
    const about = Object.keys(await user.records(page)).find((key) => key.startsWith("about."));
    const unreadable = { [about]: '{"version":1,"val', "files.later": '{"version":2,"value":{"files":{}}}' };
    await user.records(page, unreadable);
    for (let visit = 0; visit < 2; visit++) {
      await page.reload();
      await titled(page, "Mine");
      await page.getByText("2 saved records cannot be read").waitFor();
      const kept = JSON.parse((await user.download(page, "Download the records")).buffer);
      assert.deepEqual(Object.values(kept).toSorted(), Object.values(unreadable));
      assert.deepEqual(await ownStories(page), ["Mine"]);
    }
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
