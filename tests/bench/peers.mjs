// How to call each planner, and how to check its plan.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isInstalled, plotwright, run, runSteadily, scratch } from "./measure.mjs";

const LOCATE = "import importlib.util as u; print(u.find_spec('up_fast_downward').submodule_search_locations[0])";
const folder = spawnSync("python3", ["-c", LOCATE], { encoding: "utf8" }).stdout?.trim();
// The interpreter's own path leaves out the time of any version manager's wrapper.
const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout?.trim();

/** The start of a Fast Downward command, if it is installed. */
export const downward = folder ? [python, path.join(folder, "downward/fast-downward.py")] : undefined;

const printed = ({ output }) => output;
const written = (name) => () => (existsSync(path.join(scratch, name)) ? readFileSync(path.join(scratch, name), "utf8") : "");

function ferroplanSteps({ output }) {
  const steps = JSON.parse(output).plan?.steps ?? [];
  return steps.map((step) => `(${[step.action, ...step.args].join(" ")})\n`).join("");
}

export const planners = {
  plotwright: { isThere: true, command: (d, p) => [plotwright, "plan", d, p], read: printed },
  optimal: { isThere: true, command: (d, p) => [plotwright, "plan", d, p, "--optimal"], read: printed },
  lama: { isThere: downward, command: (d, p) => [...downward, "--alias", "lama-first", d, p], read: written("sas_plan") },
  lmcut: { isThere: downward, command: (d, p) => [...downward, d, p, "--search", "astar(lmcut())"], read: written("sas_plan") },
  ferroplan: {
    isThere: isInstalled("ff"),
    command: (d, p) => ["ff", "-o", d, "-f", p, "--threads", "1", "--mode", "ff", "--json"],
    read: ferroplanSteps,
  },
  bfws: { isThere: isInstalled("lapkt_cmd.py"), command: (d, p) => ["lapkt_cmd.py", "BFWS", "-d", d, "-p", p], read: written("plan.ipc") },
};

/** A plan's length and cost, if VAL accepts it. */
export function validate({ domain, problem }, plan) {
  writeFileSync(path.join(scratch, "plan"), plan);
  const { status, output } = run(["validate.py", domain, problem, "plan"]);
  if (status !== 0) return undefined;
  return { length: plan.match(/^\s*\(/gm)?.length ?? 0, cost: Number(/Final value: ([\d.]+)/.exec(output)?.[1]) };
}

/** VAL cannot read every legal domain, and then rejects any plan. */
export function canValidate({ domain, problem }) {
  writeFileSync(path.join(scratch, "plan"), "");
  const { output, errors } = run(["validate.py", domain, problem, "plan"]);
  return !/Problem in (domain|problem) definition/.test(output + errors);
}

/** The time, length and cost of a planner's valid plan; or `undefined` if it gave none in time. */
export function solve(name, task, limit) {
  const { isThere, command, read } = planners[name];
  if (!isThere) return undefined;
  for (const file of ["sas_plan", "plan.ipc"]) rmSync(path.join(scratch, file), { force: true });
  const result = runSteadily(command(task.domain, task.problem), { limit });
  if (result.status !== 0 || result.seconds > limit) return undefined;
  const plan = read(result);
  const checked = validate(task, plan);
  if (!checked && ["plotwright", "optimal"].includes(name)) throw new Error(`VAL rejects the plan for ${task.problem}`);
  return checked && { seconds: result.seconds, plan, ...checked };
}
