// Times the drama manager in Chromium: its decisions at two depths, and retrieval among many cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../browser/harness.mjs";
import { figure, openBenchModule, table } from "./measure.mjs";

const PLAYS = 5;
const CASES = 10_000;

const folder = process.argv[2] ?? path.join(root, "stories/pier-masters-hat");
const [domain, problem, script] = ["domain.pddl", "problem.pddl", "story.xml"].map((name) => readFileSync(path.join(folder, name), "utf8"));
assert.match(script, /plies="\d+"/, "the story must give its plies, so that they can be varied");

const { browser, page } = await openBenchModule();

/** The milliseconds that each step takes. Setting up also gives the browser time to optimise. */
const steps = (kind, ...setUp) =>
  page.evaluate(
    ([kind, setUp]) => {
      const [work, times] = [new globalThis.bench[kind](...setUp), []];
      for (let before = performance.now(); work.step(); before = performance.now()) times.push(performance.now() - before);
      work.free();
      return times;
    },
    [kind, setUp],
  );

const row = table("The drama manager in Chromium: milliseconds", ["Work", "Count", "Mean", "95th percentile", "Longest"]);
function report(name, times) {
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  row(name, times.length, ...[mean, times[Math.floor(times.length * 0.95)], times.at(-1)].map(figure));
}

for (const plies of [5, 9]) {
  const [deepened, times] = [script.replace(/plies="\d+"/, `plies="${plies}"`), []];
  for (let seed = 1; seed <= PLAYS; seed++) times.push(...(await steps("Decisions", domain, problem, deepened, seed)));
  report(`A decision, ${plies} plies`, times);
}
report(`Retrieval among ${CASES} cases`, await steps("Retrievals", domain, problem, script, CASES));
await browser.close();
