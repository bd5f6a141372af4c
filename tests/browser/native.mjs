// The native programs that `./x` builds before it runs the browser tests and benchmarks.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { root } from "./harness.mjs";

const programs = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");

/** A folder that lasts as long as this process. */
export const scratch = mkdtempSync(path.join(tmpdir(), "plotwright-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const program = (name) => path.join(programs, name);

export const run = (name, ...words) =>
  execFileSync(program(name), words.map(String), { stdio: "pipe" });

/** Writes a random story world, and returns its folder. */
export function generatedWorld(seed, characters, places, things) {
  const folder = path.join(scratch, `world-${characters}-${places}-${things}-seed-${seed}`);
  run("examples/world", folder, seed, characters, places, things);
  return folder;
}

export const storyFiles = (folder) =>
  readdirSync(folder)
    .filter((name) => /\.(pddl|xml)$/.test(name))
    .map((name) => path.join(folder, name));
