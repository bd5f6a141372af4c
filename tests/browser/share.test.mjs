// Stories that travel in a link.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";
import { assertAccessible, blockStorage } from "./player-lab.mjs";

const site = await launch();
after(() => site.close());

const LAMP = {
  "domain.pddl": "(define (domain lamp) (:predicates (lit)) (:action light :parameters (?who) :effect (lit)))",
  "problem.pddl": "(define (problem dusk) (:domain lamp) (:objects player) (:init) (:goal (lit)))",
};

/** Makes a link as docs/projects.md describes, without the product's code. */
const linkTo = (opening, shared) =>
  `${site.url}#${opening}/1.${deflateSync(JSON.stringify({ choices: [], ...shared })).toString("base64url")}`;

const shown = (page, name) => page.getByRole("group", { name, exact: true }).locator("pre").textContent();

/** Shares the first example, one choice in and under another manager. */
async function share(page, opening) {
  await user.onPage(page, 1);
  await user.pickManager(page, "intervene");
  await user.choose(page, "(go player pub alley)");
  await user.button(page, "Share").click();
  await page.getByRole("radio", { name: opening }).check();
  await page.getByLabel("Start after my choices so far").check();
  return shown(page, "Link");
}

async function visit(page, link) {
  const reader = await page.context().newPage();
  await reader.goto(link);
  return reader;
}

test("a link to the player carries the manager and the choices, and stores nothing", () =>
  site.withStudio(async (page) => {
    const link = await share(page, "Player");
    await assertAccessible(page);
    const carried = JSON.parse(inflateSync(Buffer.from(link.split("#play/1.")[1], "base64url")));
    assert.equal(carried.manager, "intervene");
    assert.deepEqual(carried.choices, ["(go player pub alley)"]);

    await site.withStudio(async (stranger) => {
      await user.onPage(stranger, 1);
      const before = await user.records(stranger);
      const reader = await visit(stranger, link);
      await user.onPage(reader, 2);
      assert.equal(await user.prose(reader), await user.prose(page));
      await assertAccessible(reader);
      await user.choose(reader, "(pick-up player lids alley)");
      await user.button(reader, "Restart").click();
      await user.onPage(reader, 1);
      assert.deepEqual(await user.records(stranger), before);

      await reader.getByRole("link", { name: "Edit a copy" }).click();
      await user.managerButton(reader).filter({ hasText: "intervene" }).waitFor();
      await user.onPage(reader, 2);
    });

    await page.getByLabel("Start after my choices so far").uncheck();
    await user.onPage(await visit(page, await shown(page, "Link")), 1);
  }));

test("a link to the editor adds a story once, beside work of the same name", () =>
  site.withStudio(async (page) => {
    const link = await share(page, "Editor");
    await page.keyboard.press("Escape");
    await user.edit(page, "story.xml", "Bruckner's", "Nobody's");
    await page.goto(link);
    await page.waitForURL(/#write$/);
    await user.onPage(page, 2);
    await page.reload();
    await user.button(page, "Undo").click();
    await page.locator(".page", { hasText: "Bruckner" }).waitFor();
    assert.deepEqual(await user.ownStories(page), ["Bar 177", "Bar 177 (2)"]);
    await page.getByRole("combobox", { name: "Story" }).selectOption({ index: 0 });
    await page.locator(".folio").waitFor();
    await user.button(page, "Restart").click();
    await page.locator(".page", { hasText: "Nobody" }).waitFor();
  }));

test("the graph can be embedded in another site's page, with storage blocked", async (t) => {
  let frame;
  const course = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<h1>Week 3</h1>${frame}`),
  ).listen(0, "127.0.0.1");
  t.after(() => course.close());
  await once(course, "listening");
  const url = `http://127.0.0.1:${course.address().port}/`;
  const use = async (page) => {
    await share(page, "Graph");
    frame = await shown(page, "Embed in a course page");
    const embedded = (await visit(page, url)).frameLocator('iframe[title="Bar 177"]');
    await user.onPage(embedded, 2);
    await embedded.locator(".graph-size", { hasText: "pages" }).waitFor();
    await user.choose(embedded, "(pick-up player lids alley)");
    assert.equal(await embedded.locator(".masthead, .notice").count(), 0);
  };
  await site.withStudio(use, { init: blockStorage, mayReach: [url] });
});

test("markup in a linked story stays text", () =>
  site.withStudio(async (page) => {
    const markup = '"><img src=x onerror=window.ran=1>';
    const xml = markup.replaceAll('"', "&quot;").replaceAll("<", "&lt;");
    const script = `<story title="${xml}"><opening>${xml}</opening></story>`;
    const shared = { files: { ...LAMP, "story.xml": script }, manager: markup, choices: [markup] };
    for (const opening of ["play", "graph", "edit"]) {
      const reader = await visit(page, linkTo(opening, shared));
      await reader.locator(".page", { hasText: "onerror=window.ran=1>" }).waitFor();
      if (opening === "edit") {
        await user.goTo(reader, "Library");
        await user.button(reader.locator(".shelf"), "Share").click();
        assert.doesNotMatch(await shown(reader, "Embed in a course page"), /<img/);
      }
      assert.equal(await reader.locator("img[src=x]").count(), 0);
      assert.equal(await reader.evaluate(() => window.ran), undefined);
    }
  }));

test("a link that cannot be opened or made says why", () =>
  site.withStudio(async (page) => {
    const cases = [
      [linkTo("play", { files: LAMP }).slice(0, -20), "cut short"],
      [linkTo("edit", { files: LAMP }).replace("/1.", "/2."), "format 2"],
      [linkTo("edit", { files: { "../a.xml": "" } }), "../a.xml"],
      [linkTo("embed/play", { files: { "a.xml": " ".repeat(5 << 20) } }), "at most 4 MB"],
      [linkTo("play", { files: { ...LAMP, "problem.pddl": "(" } }), "has errors"],
    ];
    for (const [link, reason] of cases) {
      const reader = await visit(page, link);
      await reader.getByText(reason).waitFor();
      await reader.close();
    }
    assert.deepEqual(await user.ownStories(page), []);

    const noise = randomBytes(200_000).toString("base64").replace(/.{1,500}/g, "; $&\n");
    await user.open(page, Object.entries(LAMP).map(([name, text]) => user.file(name, noise + text)));
    await user.button(page, "Share").click();
    await page.getByRole("alert").filter({ hasText: "send the zip" }).waitFor();
  }));
