// The same seed and choices give the same pages in the browser as on the command line.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { launch, root } from "./harness.mjs";
import { generatedWorld, run, scratch } from "./native.mjs";

const site = await launch();
after(() => site.close());

/** Runs in the page. Gives it a worker of its own, and `ask` to reach it by. */
async function startWorker() {
  const worker = new Worker("./plotwright-worker_loader.js");
  const reply = () =>
    new Promise((done, fail) => {
      worker.addEventListener("message", (it) => done(it.data), { once: true });
      worker.addEventListener("error", (it) => fail(new Error(it.message)), { once: true });
    });
  await reply();
  window.ask = (request) => (worker.postMessage(request), reply());
}

/** Runs in the page. Backstage and the graph come between pages, and must not change them. */
async function replay([setup, chosen]) {
  const pages = [];
  for (let count = 0; count <= chosen.length; count++) {
    const choices = chosen.slice(0, count);
    const { page } = (await ask({ Play: { setup, choices } })).Played;
    const offered = page.choices.map((choice) => choice.action);
    pages.push({ events: page.events, facts: page.facts, choices: offered });
    await ask({ Backstage: { setup, choices } });
    const lens = { view: "choices", merges: true, nodes: 50, expanded: [], collapsed: [] };
    await ask({ Grow: { setup, choices, lens } });
  }
  return pages;
}

function nativeRuns(folder, manager, runs, turns) {
  const log = path.join(scratch, "log.jsonl");
  const options = { manager, runs, turns, log, seed: 7 };
  run("plotwright", "simulate", folder, ...Object.entries(options).map(([k, v]) => `--${k}=${v}`));
  return readFileSync(log, "utf8").trimEnd().split("\n").map(JSON.parse);
}

const example = (name) => path.join(root, "stories", name);
const stories = [
  ["an example story", example("both-gates"), 4, 15],
  ["a small generated world", generatedWorld(2, 3, 4, 2), 4, 15],
  ["a world too large to enumerate", generatedWorld(1, 6, 20, 30), 1, 12],
  ["the errand", example("salt-for-the-pig"), 2, 8, ["pruned", "random"]],
  ["the mystery", example("pier-masters-hat"), 1, 20, ["drama", "passage", "random"]],
  ["Troy", example("troy"), 2, 40, ["ensemble"]],
];

for (const [name, folder, runs, turns, only] of stories) {
  test(`${name} plays alike on wasm and native, under ${only?.join(", ") ?? "every manager"}`, () =>
    site.withStudio(async (page) => {
      const names = readdirSync(folder, { recursive: true }).filter((it) => /\.(pddl|xml)$/.test(it));
      const read = (file) => [file, readFileSync(path.join(folder, file), "utf8")];
      const story = { files: Object.fromEntries(names.map(read)) };
      await page.evaluate(startWorker);
      const { roster } = (await page.evaluate((it) => ask({ Check: it }), story)).Checked;
      assert.ok(roster.managers.length > 0);

      for (const manager of only ?? roster.managers.map(([it]) => it)) {
        const logs = nativeRuns(folder, manager, runs, turns);
        // Under `pruned`, characters with no goals do nothing, and a story may need them to.
        const mayStall = manager === "pruned" && !only;
        assert.ok(mayStall || logs.some((log) => log.pages.length > 3), `${manager} gets past the opening`);
        for (const { seed, pages } of logs) {
          const chosen = pages.slice(0, -1).map((it) => it.chose);
          const shown = await page.evaluate(replay, [{ package: story, manager, seed }, chosen]);
          const logged = pages.map(({ events, facts, choices }) => ({ events, facts, choices }));
          assert.deepEqual({ manager, pages: shown }, { manager, pages: logged });
        }
      }
    }));
}
