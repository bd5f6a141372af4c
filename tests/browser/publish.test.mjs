// `plotwright publish`, and the story that it publishes.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "./harness.mjs";
import { run } from "./native.mjs";
import { assertAccessible, button, folderOf, openLab, shortStudy } from "./player-lab.mjs";

const stories = path.join(root, "stories");
const tutorial = path.join(stories, "tutorial");
const publish = (story, out, ...rest) => run("plotwright", "publish", story, "--out", out, ...rest).toString();
const refusal = (pattern) => (error) => error.status === 2 && pattern.test(error.stderr);

let lab;
before(async () => (lab = await openLab()));
after(() => lab.close());

test("a story plays as in the terminal, with undo, restart and its place kept", async () => {
  const opening = JSON.parse(run("plotwright", "play", tutorial, "--json").toString().split("\n")[0]);
  await lab.visit(lab.publish(tutorial), async (page) => {
    const textOf = async (number) => {
      await page.getByRole("heading", { name: `Page ${number}` }).waitFor();
      return page.locator(".page").textContent();
    };
    const first = await textOf(1);
    assert.deepEqual(await page.locator(".choice span").allTextContents(), opening.choices.map((it) => it.text));
    await assertAccessible(page);
    await page.keyboard.press("1");
    const second = await textOf(2);
    await page.locator(".choice").first().click();
    const third = await textOf(3);
    await page.reload();
    assert.equal(await textOf(3), third);
    await button(page, "Restart").click();
    assert.equal(await textOf(1), first);
    await button(page, "Undo").click();
    assert.equal(await textOf(3), third);
    await button(page, "Undo").click();
    assert.equal(await textOf(2), second);
  });
});

test("a planner that fails to load can be tried again", async () => {
  await lab.visit("about:blank", async (page) => {
    await page.context().route("**/*worker_bg.wasm", (route) => route.abort());
    await page.goto(lab.publish(tutorial));
    await page.locator(".choice").first().click();
    await button(page, "Try again").waitFor();
    await page.context().unroute("**/*worker_bg.wasm");
    await button(page, "Try again").click();
    await page.getByRole("heading", { name: "Page 2" }).waitFor();
  }, { expectedFaults: ["Failed to fetch"] });
});

test("the first page of a story or a study takes at most 500 kB gzipped", async (t) => {
  const studies = readdirSync(stories).filter((name) => existsSync(path.join(stories, name, "study.xml")));
  for (const name of ["tutorial", ...studies]) {
    await lab.visit("about:blank", async (page) => {
      // The worker never arrives, so the page cannot have needed it.
      await page.context().route("**/worker.js", () => {});
      const urls = new Set();
      page.on("response", (response) => urls.add(response.url()));
      await page.goto(lab.publish(path.join(stories, name)));
      await page.locator(".page, .screen").waitFor();
      const bytes = [...urls].reduce((sum, url) => sum + gzipSync(readFileSync(lab.fileOf(url))).length, 0);
      t.diagnostic(`${name}: ${Math.round(bytes / 1000)} kB in ${urls.size} files`);
      assert.ok(urls.size >= 8 && bytes <= 500_000, `${name} takes ${bytes} bytes`);
    });
  }
});

test("publishing replaces its own files, and no others", () => {
  const out = folderOf({ CNAME: "mine", "player/notes.txt": "mine" });
  publish(tutorial, out);
  publish(shortStudy("again"), out);
  assert.match(readFileSync(path.join(out, "plotwright.json"), "utf8"), /"id":"again"/);
  for (const name of ["CNAME", "player/notes.txt"]) assert.equal(readFileSync(path.join(out, name), "utf8"), "mine");

  for (const name of ["index.html", "player/start.js"]) {
    const taken = folderOf({ [name]: "mine" });
    assert.throws(() => publish(tutorial, taken), refusal(/not published by plotwright/));
    assert.equal(readFileSync(path.join(taken, name), "utf8"), "mine");
    assert.equal(readdirSync(taken).length, 1);
  }
});

test("every file of the built player is published", () => {
  const { files } = JSON.parse(publish(tutorial, folderOf({}), "--json"));
  const built = readdirSync(path.join(root, "dist/player")).map((name) => `player/${name}`);
  assert.deepEqual(files.slice(2).toSorted(), built.toSorted());
});

test("publishing a study says what to give each platform, and what needs a collector", () => {
  const [study, out] = [shortStudy("links"), folderOf({})];
  const text = publish(study, out, "--url", "https://lab.example/a&b/");
  assert.ok(text.includes("https://lab.example/a&b/?PROLIFIC_PID={{%PROLIFIC_PID%}}&"));
  assert.ok(text.includes("<ExternalURL>https://lab.example/a&amp;b/</ExternalURL>"));
  assert.match(text, /no-consent +CODE-no-consent[^]*Balance[^]*repeats[^]*storage blocked/);
  assert.doesNotMatch(publish(study, out, "--collector", "https://data.example"), /Balance|<ExternalURL>/);
  assert.throws(() => publish(study, out, "--collector", "http://data.example"), refusal(/https:/));

  const empty = folderOf({});
  assert.throws(() => publish(folderOf({ "study.xml": "<study" }), empty), refusal(/study\.xml/));
  assert.deepEqual(readdirSync(empty), []);
});
