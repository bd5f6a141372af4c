// The JavaScript package, as installed from its archive in another folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { chromium } from "playwright-core";
import { findChromium, root, TYPES } from "./harness.mjs";

const folder = mkdtempSync(path.join(tmpdir(), "plotwright-package-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, args, input) => execFileSync(program, args, { cwd: folder, input }).toString();
const archive = readdirSync(path.join(root, "target")).find((name) => name.endsWith(".tgz"));
writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }');
run("npm", ["install", "--offline", "--no-audit", path.join(root, "target", archive)]);
const installed = path.join(folder, "node_modules/plotwright");
const { loadStory } = await import(pathToFileURL(path.join(installed, "index.js")));

const FERRY = {
  "domain.pddl": `(define (domain ferry) (:requirements :adl)
    (:predicates (at ?who ?where) (way ?from ?to) (player ?who) (ferryman ?who) (crossed ?who))
    (:action go :parameters (?who ?from ?to)
      :precondition (and (at ?who ?from) (way ?from ?to))
      :effect (and (not (at ?who ?from)) (at ?who ?to)))
    (:action cross :parameters (?who ?with)
      :precondition (and (player ?who) (ferryman ?with) (at ?who quay) (at ?with quay))
      :effect (crossed ?who)))`,
  "problem.pddl": `(define (problem night) (:domain ferry) (:objects wren odo inn lane quay)
    (:init (player wren) (ferryman odo) (at wren lane) (at odo inn)
      (way inn lane) (way lane inn) (way lane quay) (way quay lane))
    (:goal (crossed wren)))`,
};

test("the manual's example finishes a story", () => {
  const manual = readFileSync(path.join(root, "docs/embedding.md"), "utf8");
  const [, example] = manual.match(/```js\n(.*?)```/s);
  assert.ok(example.trim().split("\n").length <= 20);
  writeFileSync(path.join(folder, "example.js"), example);
  const story = mkdtempSync(path.join(folder, "story-"));
  for (const [name, text] of Object.entries(FERRY)) writeFileSync(path.join(story, name), text);
  assert.match(run("node", ["example.js", story], "2\nnonsense\n2\n"), /\*\*\* The end \*\*\*/);
});

test("a game saves, restores and undoes, and a save of the first version opens", async () => {
  const zip = zipSync(Object.fromEntries(Object.entries(FERRY).map(([name, text]) => [name, Buffer.from(text)])));
  const story = await loadStory(zip);
  const play = story.play({ manager: "accommodate" });
  const first = play.page;
  play.choose("(go wren lane quay)");
  const saved = '{"version":1,"timing":"turns","manager":"accommodate","seed":0,"actions":["(go wren lane quay)"]}';
  assert.deepEqual(story.restore(play.save()).page, play.page);
  assert.deepEqual(story.restore(saved).page, play.page);
  assert.ok(play.undo());
  assert.deepEqual(play.page, first);
  assert.throws(() => story.restore(saved.replace("lane", "inn")), /no longer fits.*action 1/);
  assert.throws(() => story.restoreLive(saved), /goes by turns/);
});

test("mistakes are thrown with their cause, and the package goes on working", async () => {
  const broken = { ...FERRY, "domain.pddl": FERRY["domain.pddl"].replace("(crossed ?who)))", "(crossed ?wh)))") };
  await assert.rejects(loadStory(broken), /domain\.pddl:8:\d+: .*\?wh/);
  await assert.rejects(loadStory(new Uint8Array(9)), /zip cannot be read/);
  await assert.rejects(loadStory(7), /each file's text/);
  const story = await loadStory(FERRY);
  assert.throws(() => story.play({ manager: "dramma" }), /drama/);
  assert.throws(() => story.play({ seed: -1 }), /whole number/);
  assert.throws(() => story.play().choose(0), /is a string/);
  assert.throws(() => story.play().choose("(fly wren)"), /not on offer/);
  assert.throws(() => story.live({ manager: "perceptual" }), /needs turns/);
});

test("in continuous time, instructions stand, are withdrawn and are confirmed", async () => {
  const story = await loadStory(FERRY);
  const live = story.live();
  const [first] = live.instructions;
  assert.deepEqual(first, { id: 1, actor: "odo", action: "(go odo inn lane)" });
  live.report("(go wren lane quay)");
  assert.deepEqual(live.instructions, [first]);
  assert.throws(() => live.report("(cross wren odo)"), /cannot happen now\. Odo is not/);
  live.confirm(first.id);
  const [second] = live.instructions;
  live.report("( GO odo lane inn )");
  assert.throws(() => live.confirm(second.id), /withdrawn/);

  const restored = story.restoreLive(live.save());
  assert.deepEqual(restored.instructions, live.instructions);
  while (restored.instructions.length) restored.confirm(restored.instructions[0].id);
  assert.ok(restored.page.events.includes("(go odo lane quay)"));
  restored.report("(cross wren odo)");
  assert.equal(restored.page.ending.outcome, "finished");
});

test("its types fit its pages and its calls", async () => {
  const play = (await loadStory(FERRY)).play();
  const pages = [play.page];
  for (const action of ["(go wren lane quay)", "(cross wren odo)"]) play.choose(action);
  const source = `import { loadStory, type Page } from "plotwright";
    export const pages: Page[] = ${JSON.stringify([...pages, play.page])};
    const story = await loadStory({});
    story.play().choose(story.play({ seed: 2 }).page.choices[0].action);
    story.live().confirm(story.live().instructions[0].id);
    // @ts-expect-error
    story.play().choose(1);`;
  writeFileSync(path.join(folder, "typed.ts"), source);
  const options = "--noEmit --strict --module nodenext --target es2022 --lib esnext,dom typed.ts";
  assert.equal(run(path.join(root, "node_modules/.bin/tsc"), options.split(" ")), "");
});

test("it plays in a page with no bundler", async (context) => {
  const server = createServer(({ url }, response) => {
    const type = TYPES[path.extname(url)];
    if (!type) return response.writeHead(200, { "content-type": "text/html" }).end();
    response.writeHead(200, { "content-type": type }).end(readFileSync(path.join(installed, path.basename(url))));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath: findChromium() });
  context.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const shown = await page.evaluate(async (files) => {
    const plotwright = await import("/index.js");
    return (await plotwright.loadStory(files)).play().page;
  }, FERRY);
  assert.deepEqual(shown, (await loadStory(FERRY)).play().page);
});
