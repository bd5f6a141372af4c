// Publishes stories and studies, serves them on loopback, and takes a participant through them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { findChromium, TYPES } from "./harness.mjs";
import { program, run, scratch } from "./native.mjs";

export const MARKUP = `<img src=x onerror="throw 1"> =1+1 &amp;`;

/** Writes the files in a new folder, and returns it. */
export function folderOf(files) {
  const folder = mkdtempSync(path.join(scratch, "folder-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** A short study with every kind of scripted screen. */
export function shortStudy(id, ending = "You walk on.") {
  const markup = MARKUP.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
  const exits = ["finished", "failed-check", "no-consent", "withdrew"];
  const study = `<study id="${id}" title="${markup}" contact="lab@example.org">
    <factor id="outcome" levels="consistent inconsistent" assign="lists"/>
    ${exits.map((exit) => `<completion exit="${exit}" code="CODE-${exit}"/>`).join("")}
    <consent><p>${markup}</p></consent>
    <block><trial id="lamp">
      <p>Your lamp has no oil. Night falls. Frogs call.</p>
      <p split="no">${markup}</p>
      <choice prompt="What now?"><option text="Light it"/><option text="${markup}"/></choice>
      <target if="consistent">The lamp stays dark.</target>
      <target if="inconsistent">The lamp burns bright.</target>
      <p>${ending}</p>
      <comprehension answer="yes">Was it night?</comprehension>
    </trial></block>
    <questions><likert id="liked">I liked it.</likert><free-text id="remarks">Remarks?</free-text></questions>
    <debrief><p>That is all.</p></debrief>
  </study>`;
  return folderOf({ "study.xml": study });
}

export async function startCollector(studies, database = path.join(folderOf({}), "data.db"), port = 0) {
  const words = ["serve", ...studies, "--json", "--new-token", "--port", port, "--database", database];
  const child = spawn(program("plotwright"), words.map(String), { stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const { url, token } = JSON.parse((await lines.next()).value);
  const api = async (rest, options) => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}api/studies${rest}`, { headers, ...options });
    assert.equal(response.status, 200);
    return response.text();
  };
  const stop = () => child.kill("SIGKILL") && once(child, "exit");
  return {
    url,
    token,
    api,
    stop,
    records: async (study, query = "") =>
      (await api(`/${study}/records${query}`)).split("\n").filter(Boolean).map((line) => JSON.parse(line)),
    /** Gives a collector on the same port and database, with these studies registered too. */
    restart: async (more) => (await stop(), startCollector(more, database, new URL(url).port)),
  };
}

const isLocal = (url) => ["127.0.0.1", "localhost"].includes(url.hostname);
const PLATFORMS = ["www.mturk.com", "workersandbox.mturk.com", "app.prolific.com"];

/** Starts a browser, and a plain file server for the scratch folder. Call `close` when done. */
export async function openLab(headers = {}) {
  // No name can be resolved, so nothing could leave this computer even if it were not intercepted.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = path.join(scratch, pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)], ...headers });
    response.end(readFileSync(file));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const urlOf = (folder, host = "127.0.0.1") =>
    `http://${host}:${server.address().port}/${path.relative(scratch, folder)}/`;

  return {
    urlOf,
    fileOf: (url) => path.join(scratch, new URL(url).pathname.replace(/\/$/, "/index.html")),

    /** Returns the site's address. */
    publish(story, collector, out = path.join(folderOf({}), "site")) {
      run("plotwright", "publish", story, "--out", out, ...(collector ? ["--collector", collector.url] : []));
      return urlOf(out);
    },

    /** A page on another site that shows `url` in a sandboxed frame, as MTurk does. */
    framing(url) {
      const html = `<!doctype html><title>HIT</title><link rel="icon" href="data:,">
        <iframe sandbox="allow-scripts allow-same-origin allow-forms" width="900" height="650"
          src="${url.replaceAll("&", "&amp;")}"></iframe>`;
      return urlOf(folderOf({ "index.html": html }), "localhost");
    },

    /**
     * Runs `use(page, handovers)` in a fresh profile. `handovers` are the requests to the mocked
     * platforms. It fails on an uncaught error, a breach of the page's policy or any other request.
     */
    async visit(url, use, { blocksStorage, init, expectedFaults = [], ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1000, height: 760 }, ...options });
      const [faults, handovers] = [[], []];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (it) => /Content Security Policy/.test(it.text()) && faults.push(it.text()));
      await context.route((target) => !isLocal(target), (route) => {
        const request = route.request();
        if (PLATFORMS.includes(new URL(request.url()).hostname)) handovers.push(request);
        else faults.push(`requested ${request.url()}`);
        return route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,"><p id="platform">Received` });
      });
      try {
        if (blocksStorage) await context.addInitScript(blockStorage);
        if (init) await context.addInitScript(init);
        context.setDefaultTimeout(60_000);
        const page = await context.newPage();
        page.on("dialog", (dialog) => dialog.accept());
        await page.goto(url);
        return await use(page, handovers);
      } finally {
        await context.close();
        assert.deepEqual([...new Set(faults)], expectedFaults);
      }
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

export function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

export const screen = (frame, kind) => frame.locator(`[data-screen="${kind}"]`);
export const button = (frame, name) => frame.getByRole("button", { name });
export const codeShown = (frame) => frame.locator(".code strong").textContent();

/** What is on the screen, once that is one which has not been answered. */
export const look = (frame) =>
  frame.locator(".screen:not([data-answered])").evaluate((section) => ({
    kind: section.dataset.screen,
    line: section.querySelector(".line")?.textContent,
    options: section.querySelectorAll(".key:not(.onward), .choice").length,
  }));

export const markAnswered = (frame) =>
  frame.locator(".screen").evaluate((section) => (section.dataset.answered = ""));

async function fillIn(frame) {
  await frame.locator("form").evaluate((form) => {
    for (const options of form.querySelectorAll(".options")) options.querySelectorAll("input")[1].click();
  });
  for (const box of await frame.locator("textarea").all()) await box.fill(MARKUP);
}

const ANSWERABLE = ["consent", "text", "sentence", "choice", "page", "questions"];

/**
 * Answers screens, by keyboard or by touch, until `until` holds of one or the study is over.
 * Returns those answered.
 */
export async function takePart(frame, { until = () => false, taps = false, each } = {}) {
  const { keyboard } = frame.page?.() ?? frame;
  const answered = [];
  for (;;) {
    const shown = await look(frame);
    if (!ANSWERABLE.includes(shown.kind) || until(shown)) return answered;
    await each?.(shown);
    await markAnswered(frame);
    if (shown.kind === "questions") await fillIn(frame);
    const target = frame.locator("main :is(.primary, .key, .choice)").first();
    if (taps) await target.tap();
    else if (["consent", "questions"].includes(shown.kind)) await target.press("Enter");
    else await keyboard.press(shown.options === 0 ? "Space" : shown.options === 2 ? "f" : "1");
    answered.push(shown);
  }
}

/** The contents of the record's events of one kind. */
export const events = (record, kind) =>
  record.events.filter(({ what }) => kind in what).map(({ what }) => what[kind]);

/** Checks that a record holds every screen that was answered, once each and in order. */
export function assertComplete(record, answered) {
  const kinds = {
    consented: ["consent"],
    continued: ["text", "sentence", "choice"],
    read: ["sentence", "page"],
    chose: ["choice"],
    answered: ["choice", "questions"],
  };
  const left = record.events.map(({ what }) => Object.entries(what)[0]).filter(([kind]) => kind in kinds);
  for (const shown of answered) {
    const [kind, event] = left.shift() ?? [];
    assert.ok(kinds[kind]?.includes(shown.kind), `${kind} was recorded for ${JSON.stringify(shown)}`);
    if (kind === "read" && shown.line) assert.equal(event.text, shown.line);
    if (shown.kind === "page" && shown.options > 0) assert.equal(left.shift()[0], "chose");
  }
  assert.deepEqual(left, []);
  assert.equal(events(record, "exited").length, 1);
}

export async function assertAccessible(page, within = "html") {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((part) => axe.run(part, { preload: false }), within);
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

export async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}
