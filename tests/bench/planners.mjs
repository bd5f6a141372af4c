// Plotwright's planner and graph builder beside their peers, with every plan validated.
// Usage: planners.mjs [SECTION...] [FOLDER]. FOLDER holds one folder of problems for each domain,
// and takes the place of the corpus's.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { corpus } from "../browser/actions.mjs";
import { figure, geometricMean, isInstalled, openBenchModule, plotwright, run, table } from "./measure.mjs";
import { canValidate, downward, planners, solve, validate } from "./peers.mjs";
import { blocks, pilgrimage } from "./worlds.mjs";

/** Seconds of processor time for one planner on one problem. */
const LIMIT = 10;
/** Quicker problems measure a peer's start-up rather than its search. */
const HARD = 0.5;

function tasks(collection) {
  const domains = readdirSync(collection).map((name) => path.join(collection, name));
  return domains.filter((folder) => existsSync(path.join(folder, "domain.pddl"))).flatMap((folder) =>
    readdirSync(folder).filter((name) => name !== "domain.pddl").map((name) => ({
      name: `${path.basename(folder)} ${path.parse(name).name}`,
      domain: path.join(folder, "domain.pddl"),
      problem: path.join(folder, name),
    })),
  );
}

const bySize = (list) => list.toSorted((a, b) => statSync(a.problem).size - statSync(b.problem).size);

function anyPlan(all) {
  const row = table("Any plan, where lama-first takes long: seconds (steps)", ["Problem", "Plotwright", "lama-first", "ferroplan", "BFWS"]);
  const [againstLama, againstBest, lengths] = [[], [], []];
  const solved = { ours: 0, lama: 0 };
  for (const task of all) {
    const [ours, lama] = ["plotwright", "lama"].map((name) => solve(name, task, LIMIT));
    solved.ours += Number(Boolean(ours));
    solved.lama += Number(Boolean(lama));
    if (ours && lama?.seconds < HARD) continue;
    // A peer matters only if it beats lama-first.
    const others = ["ferroplan", "bfws"].map((name) => solve(name, task, Math.ceil(lama?.seconds ?? LIMIT)));
    row(task.name, ...[ours, lama, ...others].map((result) => (result ? `${figure(result.seconds)} (${result.length})` : "-")));
    if (!ours || !lama) continue;
    againstLama.push(lama.seconds / ours.seconds);
    againstBest.push(Math.min(...[lama, ...others].map((result) => result?.seconds ?? Infinity)) / ours.seconds);
    lengths.push(ours.length / lama.length);
  }
  console.log(`\nSolved ${solved.ours} of ${all.length}; lama-first solved ${solved.lama}. On the ${lengths.length} above that both solved:`);
  console.log(`${figure(geometricMean(againstLama))}x as fast as lama-first, ${figure(geometricMean(againstBest))}x as fast as the quickest peer,`);
  console.log(`with plans ${figure(lengths.reduce((sum, ratio) => sum + ratio, 0) / lengths.length)}x as long as lama-first's.`);
}

function leastCost(all) {
  const row = table("Least cost: seconds", ["Problem", "Cost", "Plotwright", "A* with LM-cut"]);
  const ratios = [];
  const hopeless = new Set();
  for (const task of bySize(all)) {
    if (hopeless.has(task.domain)) continue;
    const [ours, theirs] = ["optimal", "lmcut"].map((name) => solve(name, task, LIMIT / 2));
    if (!ours && !theirs) hopeless.add(task.domain);
    else row(task.name, (ours ?? theirs).cost, figure(ours?.seconds), figure(theirs?.seconds));
    if (!ours || !theirs) continue;
    assert.equal(ours.cost, theirs.cost, task.name);
    ratios.push(theirs.seconds / ours.seconds);
  }
  console.log(`\nOn the ${ratios.length} that both solved: ${figure(geometricMean(ratios))}x as fast, and at worst ${figure(Math.min(...ratios))}x.`);
}

function storyWorlds() {
  const row = table("GME worlds, whole process", ["World", "Milliseconds"]);
  const folder = path.join(corpus, "gme");
  for (const problem of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith("prob01.pddl"))) {
    const files = [path.join(folder, path.dirname(problem), "domain.pddl"), path.join(folder, problem)];
    const { status, seconds } = run([plotwright, "plan", ...files], { times: 20 });
    assert.equal(status, 0);
    row(path.dirname(problem), figure(1000 * seconds));
  }
}

/** On each domain's second largest problem. Only Plotwright's time includes loading. */
function exploration(all) {
  const row = table("States expanded a second", ["Problem", "Plotwright", "Blind A*", "Ratio"]);
  const ratios = [];
  for (const domain of new Set(all.map((task) => task.domain))) {
    const ofDomain = bySize(all.filter((task) => task.domain === domain));
    const task = ofDomain.at(-2) ?? ofDomain[0];
    const ours = run([plotwright, "graph", task.domain, task.problem, "--threads=1", "--max-memory=200", "--max-time=4", "--json"]);
    const { output } = run([...downward, task.domain, task.problem, "--search", "astar(blind(), max_time=1)"]);
    const theirs = Number(/Expanded (\d+) state/.exec(output)[1]) / Number(/Search time: ([\d.]+)/.exec(output)[1]);
    const rate = JSON.parse(ours.output).expanded / ours.seconds;
    row(task.name, figure(rate), figure(theirs), figure(rate / theirs));
    ratios.push(rate / theirs);
  }
  console.log(`\n${figure(geometricMean(ratios))}x as many, and at worst ${figure(Math.min(...ratios))}x.`);
}

function wholeGraphs(worlds) {
  const row = table("Whole graphs, on all cores", ["World", "States", "Edges", "Finishable", "Seconds", "Processor seconds", "Peak GB"]);
  for (const [folder, states, finishable] of worlds) {
    const { output, errors, wall, seconds } = run(["/usr/bin/time", "-f", "%M", plotwright, "graph", folder, "--json"]);
    const counts = JSON.parse(output);
    assert.deepEqual([counts.states, counts.finishable], [states, finishable]);
    row(path.basename(folder), states, counts.edges, finishable, figure(wall), figure(seconds), figure(errors.trim().split("\n").at(-1) / 2 ** 20));
  }
}

async function inChromium(all) {
  const row = table("Natively and in Chromium: seconds", ["Problem", "Native", "WebAssembly", "Ratio"]);
  const { browser, page } = await openBenchModule();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const threadTime = async () => (await devtools.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "ThreadTime").value;
  const ratios = [];
  for (const task of all) {
    const native = solve("plotwright", task, LIMIT);
    if (!native || native.seconds < 0.02) continue;
    const texts = JSON.stringify([task.domain, task.problem].map((file) => readFileSync(file, "utf8")));
    // The first run gives the browser time to optimise the code.
    await page.evaluate(`bench.plan(...${texts})`);
    const before = await threadTime();
    const plan = await page.evaluate(`bench.plan(...${texts})`);
    const seconds = (await threadTime()) - before;
    assert.ok(plan === native.plan && validate(task, plan), task.name);
    row(task.name, figure(native.seconds), figure(seconds), figure(seconds / native.seconds));
    ratios.push(seconds / native.seconds);
  }
  await browser.close();
  console.log(`\n${figure(geometricMean(ratios))}x the native time, and at worst ${figure(Math.max(...ratios))}x.`);
}

const sections = {
  any: anyPlan,
  optimal: leastCost,
  gme: storyWorlds,
  rate: exploration,
  wasm: inChromium,
  blocks: () => wholeGraphs([[blocks(8), 695_417, 0], [blocks(9), 8_145_730, 0], [blocks(10), 104_906_621, 0]]),
  largest: () => wholeGraphs([[pilgrimage(730, 600), 730 ** 3, 601 ** 3]]),
};

const given = process.argv.slice(2);
const chosen = given.filter((name) => name in sections);
const folder = given.find((name) => !(name in sections));
assert.ok(corpus, "PLOTWRIGHT_CORPUS must name the corpus");
assert.ok(downward && isInstalled("validate.py"), "Fast Downward and VAL are needed: see docs/performance.md");
for (const [name, { isThere }] of Object.entries(planners)) if (!isThere) console.log(`${name} is not installed, and is left out.`);
const found = tasks(path.resolve(folder ?? path.join(corpus, "ipc")));
const all = found.filter(canValidate);
for (const task of found) if (!all.includes(task)) console.log(`VAL cannot read ${task.name}, which is left out.`);
for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) await sections[name](all);
