// What a user does in the studio.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";

/** The corpus folder, if PLOTWRIGHT_CORPUS names it or its parent. */
export const corpus = ((named) =>
  named && (existsSync(path.join(named, "corpus")) ? path.join(named, "corpus") : named))(
  process.env.PLOTWRIGHT_CORPUS,
);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const choices = (page) => page.locator(".choices button");
export const prose = (page) => page.locator(".page").innerText();

/** Waits for an element whose whole text is `text`. */
export const shows = (page, selector, text) =>
  page.locator(selector).and(page.getByText(text, { exact: true })).waitFor();

export const onPage = (page, number) => shows(page, ".folio", String(number));

export async function choose(page, action) {
  const number = Number(await page.locator(".folio").innerText());
  await page.locator(`.choices [data-action="${action}"]`).click();
  await onPage(page, number + 1);
}

/** Waits until the worker has nothing left to do. */
export const settled = (page) => page.locator(".progress").waitFor({ state: "detached" });

/** Selects the first `from` in a file by the editor's own search. */
export async function find(page, file, from) {
  await page.getByRole("tab", { name: file }).click();
  const text = page.getByRole("textbox", { name: file });
  await text.press("ControlOrMeta+Home");
  await text.press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "Find" }).fill(from);
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
}

/** Types `to` over the first `from` in a file. */
export async function edit(page, file, from, to) {
  await find(page, file, from);
  await page.keyboard.insertText(to);
}

/** Picks files, given as paths or as Playwright's payloads. */
export async function pick(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open…").click();
  await (await chooser).setFiles(files);
}

/** Picks files, and waits for the story that they make to be checked. */
export async function open(page, files) {
  const editor = await page.locator(".cm-editor").elementHandle();
  await pick(page, files);
  await editor.waitForElementState("hidden");
  await page.locator(".problems summary", { hasText: /problems|error|warning/ }).waitFor();
}

/** Picks a story's folder, with those inside it. */
export async function openFolder(page, folder) {
  await goTo(page, "Library");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /folder/ }).click();
  await (await chooser).setFiles(folder);
}

export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** `scope` is a page, or a part of one. */
export async function download(scope, name) {
  const link = button(scope, name);
  const [saved] = await Promise.all([link.page().waitForEvent("download"), link.click()]);
  const buffer = await readFile(await saved.path());
  return { name: saved.suggestedFilename(), mimeType: "application/octet-stream", buffer };
}

/** The rows of the reading times' CSV, by column name. */
export async function readingTimes(page) {
  const text = new TextDecoder().decode((await download(page, "Download CSV")).buffer);
  const cells = (line) =>
    [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map(
      ([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain,
    );
  const [columns, ...rows] = text.trimEnd().split("\n").map(cells);
  return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
}

export const managerButton = (page) => page.getByRole("button", { name: /^Manager:/ });

/** Picks the manager whose entry starts with `name`. */
export async function pickManager(page, name) {
  await managerButton(page).click();
  await page.locator("#managers").getByText(name, { exact: true }).click();
}

export const goTo = (page, view) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name: view }).click();

export const titled = (page, title) => page.locator(".running-head", { hasText: title }).waitFor();
export const ownStories = (page) => page.locator("[label='Your stories'] option").allTextContents();

/** Every text in the studio's database, by key, once `changes` have been put there. */
export const records = (page, changes = {}) =>
  page.evaluate(async (puts) => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("plotwright"));
    const store = database.transaction("records", "readwrite").objectStore("records");
    Object.entries(puts).forEach(([key, text]) => store.put(text, key));
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
  }, changes);
