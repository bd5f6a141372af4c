// Mechanical Turk and Prolific, as mocks of their documented behaviour, and the studio's pilot.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { inflateSync } from "node:zlib";
import { root } from "./harness.mjs";
import {
  assertAccessible, assertComplete, button, codeShown, events, folderOf, look, openLab, screen,
  shortStudy, startCollector, takePart,
} from "./player-lab.mjs";

const [mturk, prolific] = [shortStudy("mturk"), shortStudy("prolific")];
const SANDBOX = "https://workersandbox.mturk.com";
const hit = (assignmentId, turkSubmitTo) =>
  `?${new URLSearchParams({ assignmentId, hitId: "HIT1", workerId: "WORKER1", turkSubmitTo })}`;

let lab, collector;
before(async () => {
  lab = await openLab();
  collector = await startCollector([mturk, prolific]);
});
after(() => Promise.all([lab.close(), collector.stop()]));

const inFrame = (url, use) =>
  lab.visit(lab.framing(url), (page, handovers) => use(page.frames()[1], handovers), { blocksStorage: true });

async function submit(frame, handovers) {
  await button(frame, "Submit the HIT").click();
  await frame.locator("#platform").waitFor();
  assert.deepEqual(handovers.map((it) => [it.method(), it.frame() === frame]), [["POST", true]]);
  return { action: handovers[0].url(), ...Object.fromEntries(new URLSearchParams(handovers[0].postData())) };
}

test("a preview, a foreign submit address and an unfilled placeholder record nothing", async () => {
  const site = lab.publish(mturk, collector);
  const listing = await collector.api("");
  const links = [
    ["?assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE&hitId=HIT1", "preview"],
    [hit("TASK1", "https://www.mturk.com.example"), "bad-link"],
    ["?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}", "bad-link"],
  ];
  await lab.visit("about:blank", async (page) => {
    for (const [query, kind] of links) {
      await page.goto(site + query);
      assert.equal((await look(page)).kind, kind);
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    }
    await assertAccessible(page);
  });
  assert.equal(await collector.api(""), listing);
});

test("a HIT resumes in its frame with storage blocked, submits, and cannot be done twice", async () => {
  const site = lab.publish(mturk, collector);
  await inFrame(site + hit("TASK1", "https://www.mturk.com/"), async (frame, handovers) => {
    const answered = await takePart(frame, { until: ({ line }) => line === "Frogs call." });
    while (events((await collector.records("mturk"))[0], "read").length < 2);
    const page = frame.page();
    await page.reload();
    const reloaded = page.frames()[1];
    await reloaded.getByText("Frogs call.").click();
    answered.push(...(await takePart(reloaded)));
    const action = "https://www.mturk.com/mturk/externalSubmit";
    await screen(reloaded, "done").waitFor();
    assert.deepEqual(await submit(reloaded, handovers), { action, assignmentId: "TASK1", code: "CODE-finished" });
    assertComplete((await collector.records("mturk"))[0], answered);
  });
  assert.doesNotMatch(await collector.api("/mturk/records"), /WORKER1/);
  assert.match(await collector.api("/mturk/payments"), /WORKER1/);
  await inFrame(site + hit("TASK2", "https://www.mturk.com"), (frame) => screen(frame, "repeat").waitFor());
});

test("with no collector, the data travels in the sandbox's form", async () => {
  await inFrame(lab.publish(mturk) + hit("TASK3", SANDBOX), async (frame, handovers) => {
    const answered = await takePart(frame);
    const { action, assignmentId, data } = await submit(frame, handovers);
    assert.deepEqual([action, assignmentId], [`${SANDBOX}/mturk/externalSubmit`, "TASK3"]);
    const record = JSON.parse(inflateSync(Buffer.from(data.replace("pw1.", ""), "base64url")));
    assertComplete(record, answered);
    assert.equal(record.header.origin, "pilot");
  });
});

test("Prolific gets its participant back only after the save", async () => {
  const link = `${collector.url}studies/prolific/?PROLIFIC_PID=P1&STUDY_ID=S1&SESSION_ID=X1`;
  await lab.visit(link, async (page, handovers) => {
    const answered = await takePart(page, { until: ({ kind }) => kind === "questions" });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/api/sessions/events", (route) => released.then(() => route.continue()));
    answered.push(...(await takePart(page)));
    // Longer than the pause before a redirect.
    await page.waitForTimeout(3500);
    assert.deepEqual([handovers.length, await page.locator(".code").count()], [0, 0]);
    release();
    assert.equal(await codeShown(page), "CODE-finished");
    await page.waitForURL("https://app.prolific.com/submissions/complete?cc=CODE-finished");
    assertComplete((await collector.records("prolific"))[0], answered);
  });
});

test("a parent on the same origin pilots a chosen cell, and gets the record", async () => {
  const content = JSON.parse(readFileSync(lab.fileOf(`${lab.publish(mturk, collector)}plotwright.json`)));
  const folder = folderOf({ "parent.html": `<link rel="icon" href="data:,">` });
  for (const name of ["player", "player.html"]) {
    cpSync(path.join(root, "dist", name), path.join(folder, name), { recursive: true });
  }
  const listing = await collector.api("");
  await lab.visit(`${lab.urlOf(folder)}parent.html`, async (page) => {
    await page.evaluate(async (pilot) => {
      addEventListener("message", ({ data, source }) => {
        if (JSON.parse(data) === "ready") source.postMessage(JSON.stringify(pilot), "/");
        else window.record = JSON.parse(data).record;
      });
      const frame = Object.assign(document.createElement("iframe"), { src: "player.html", width: 900, height: 650 });
      await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    }, { content, assignment: { cell: 1, seed: 7 }, pseudonym: "pilot-1" });
    const answered = await takePart(page.frames()[1]);
    await page.waitForFunction(() => "exited" in window.record.events.at(-1).what);
    const record = await page.evaluate(() => window.record);
    assertComplete(record, answered);
    assert.deepEqual([record.header.origin, record.header.factors], ["pilot", { list: "2" }]);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });
  assert.equal(await collector.api(""), listing);
});
