// The studio as the environment of `plotwright glue`, and as the reader of its logs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";
import { program, scratch } from "./native.mjs";
import { assertAccessible } from "./player-lab.mjs";

const site = await launch();
after(() => site.close());

const GATE = [
  user.file(
    "domain.pddl",
    `(define (domain gate) (:predicates (rung) (open) (inside) (guest ?who) (porter ?who))
      (:action ring :parameters (?who) :precondition (and (guest ?who) (not (rung))) :effect (rung))
      (:action unlock :parameters (?who) :precondition (and (porter ?who) (rung)) :effect (open))
      (:action enter :parameters (?who) :precondition (and (guest ?who) (open)) :effect (inside)))`,
  ),
  user.file(
    "problem.pddl",
    "(define (problem night) (:domain gate) (:objects player tom) (:init (guest player) (porter tom)) (:goal (inside)))",
  ),
];

async function startPlatform(t, ...words) {
  const logs = mkdtempSync(path.join(scratch, "logs-"));
  const child = spawn(program("plotwright"), ["glue", "--json", "--port", "0", "--logs", logs, ...words]);
  t.after(() => child.kill());
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: JSON.parse(line).url, logs };
}

async function connect(page, url) {
  await user.goTo(page, "Glue");
  await page.getByLabel("The platform’s address").fill(url);
  await user.button(page, "Connect").click();
}

test("the studio plays a story under the platform's manager, and replays the log", async (t) => {
  const origin = new URL(site.url).origin;
  const { url, logs } = await startPlatform(t, "--manager", "accommodate", "--allow-origin", origin);
  await site.withStudio(async (page) => {
    await user.open(page, GATE);
    await connect(page, url);
    const choices = page.locator(".outside .choices button");
    await choices.filter({ hasText: /ring/i }).click();
    await page.locator(".outside .page", { hasText: /unlock/i }).waitFor();
    await choices.filter({ hasText: /enter/i }).click();
    await user.button(page, "Connect").waitFor();
    assert.equal(await page.locator(".outside .failure").count(), 0);

    const picker = page.locator(".logged input[type=file]");
    await picker.setInputFiles(user.file("notes.jsonl", "{}"));
    await page.locator(".logged .failure", { hasText: "not a log" }).waitFor();
    await picker.setInputFiles(path.join(logs, readdirSync(logs)[0]));
    for (const told of ["The player: ring(player)", "unlock(tom)", "(open)"]) {
      await page.locator(".logged").getByRole("button", { name: "Next" }).click();
      await page.locator(".told", { hasText: told }).waitFor();
    }
    assert.deepEqual(await page.locator(".holding li").allTextContents(), [
      "(guest player)",
      "(open)",
      "(porter tom)",
      "(rung)",
    ]);
    await assertAccessible(page);
  });
});

test("a page of an origin that is not allowed can drive nothing", async (t) => {
  const { url } = await startPlatform(t);
  const use = async (page) => {
    await connect(page, url);
    await page.locator(".outside .failure", { hasText: "Could not connect" }).waitFor();
    const hello = `${url}inizialization_em?text=start of communication. name:`;
    await page.evaluate((hello) => fetch(hello, { mode: "no-cors", referrerPolicy: "no-referrer" }), hello);
    assert.equal(await (await fetch(`${url}protocol_phase`)).json(), "PHASE_1");
  };
  await site.withStudio(use, { mayReach: [url] });
});
