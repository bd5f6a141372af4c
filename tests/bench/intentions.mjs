// Intentional planning and pruning, natively.
// Usage: intentions.mjs [SECTION...] [PLACES]. PLACES sets the size of the generated errand.

import assert from "node:assert/strict";
import path from "node:path";
import { corpus } from "../browser/actions.mjs";
import { root } from "../browser/harness.mjs";
import { figure, plotwright, run, table } from "./measure.mjs";
import { errand } from "./worlds.mjs";

/** Enough for 20 million states. */
const PLACES = 14;

const GLAIVE = [
  ["space", "problem"],
  ["ark", "problem"],
  ["aladdin", "problem"],
  ["western", "problem"],
  ["blp", "problem-win"],
  ["blp", "problem-die"],
];

function glaive() {
  if (!corpus) return console.log("Glaive's problems are left out: PLOTWRIGHT_CORPUS is not set.");
  const row = table("Intentional plans", ["Problem", "Steps", "Seconds", "Processor seconds"]);
  for (const [world, problem] of GLAIVE) {
    const files = ["domain", problem].map((part) => path.join(corpus, "glaive", world, `${world}-${part}.pddl`));
    const { status, output, wall, seconds } = run([plotwright, "plan", ...files, "--intentional", "--max-time=60", "--json"]);
    const steps = status === 0 ? JSON.parse(output).plan.length : "not solved";
    row(world + problem.replace("problem", ""), steps, figure(wall), figure(seconds));
  }
}

function prune(folder, ...options) {
  const { status, output, errors, wall, seconds } = run(["/usr/bin/time", "-f", "%M", plotwright, "graph", folder, "--prune", "--json", ...options]);
  assert.equal(status, 0, errors);
  const full = JSON.parse(output);
  const row = table(`Pruning ${path.basename(folder)}`, ["Stage", "States", "Edges"]);
  for (const { name, states, edges } of [{ ...full, name: "full graph" }, ...full.stages]) row(name, states, edges);
  const gigabytes = errors.trim().split("\n").at(-1) / 2 ** 20;
  console.log(`\n${figure(wall)} s by the clock, ${figure(seconds)} s of processor time, and ${figure(gigabytes)} GB at the peak.`);
}

const given = process.argv.slice(2);
const places = Number(given.find((word) => /^\d+$/.test(word)) ?? PLACES);
const sections = {
  glaive,
  training: () => prune(path.join(root, "stories/closing-time")),
  errand: () => prune(errand(places)),
  // With `lazy-npc`, too little is left to test the later stages.
  eager: () => prune(errand(places), "--stages=intentionality,shorter-plan,unique-endings,player-knowledge,goal-priority,cycles,arbitrary,dead-ends"),
};
const chosen = given.filter((word) => !/^\d+$/.test(word));
for (const name of chosen) assert.ok(name in sections, `there is no section called ${name}`);
for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) sections[name]();
