// Runs commands, and reports what they cost.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { findChromium, root } from "../browser/harness.mjs";

export const plotwright = path.join(root, "target/release/plotwright");

/** Planners write their files wherever they are run. */
export const scratch = mkdtempSync(path.join(tmpdir(), "plotwright-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const isInstalled = (program) => spawnSync("sh", ["-c", 'command -v "$0"', program]).status === 0;

/**
 * Runs a command `times` times, each process with at most `limit` seconds of processor time.
 * `seconds` is the mean processor time of it and its children, which other work on the machine
 * disturbs far less than it does the wall clock.
 */
export function run(command, { limit = 3600, times = 1 } = {}) {
  const script = `ulimit -t ${limit}; TIMEFORMAT='%3U %3S %3R'
    time for ((i = 0; i < ${times}; i++)); do "$@" >output 2>errors; done`;
  const { status, stderr } = spawnSync("bash", ["-c", script, "-", ...command], { cwd: scratch, encoding: "utf8" });
  const [user, system, wall] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const [output, errors] = ["output", "errors"].map((name) => readFileSync(path.join(scratch, name), "utf8"));
  return { status, output, errors, seconds: (user + system) / times, wall: wall / times };
}

/** The same, but repeats a quick command, since the timer counts whole milliseconds. */
export function runSteadily(command, options) {
  const first = run(command, options);
  return first.status === 0 && first.seconds < 0.03 ? run(command, { ...options, times: 10 }) : first;
}

/** Opens a page in Chromium in which `bench` is the module built from tests/bench/wasm. */
export async function openBenchModule() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  const built = (name) => readFileSync(path.join(root, "target/bench", name));
  await page.evaluate(`${built("plotwright_bench.js")}; window.bench = wasm_bindgen; undefined`);
  const bytes = built("plotwright_bench_bg.wasm").toString("base64");
  await page.evaluate(`bench({ module_or_path: Uint8Array.from(atob("${bytes}"), (it) => it.charCodeAt(0)) }).then(() => {})`);
  return { browser, page };
}

export const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const figure = (value) => (Number.isFinite(value) ? Number(value.toPrecision(3)) : "-");

/** Prints a Markdown table's head, and returns a function that prints a row. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}
