// A participant's way through a study, and all that can go wrong on it.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { root } from "./harness.mjs";
import {
  assertAccessible, assertComplete, button, codeShown, downloaded, events, look, markAnswered,
  MARKUP, openLab, screen, shortStudy, startCollector, takePart,
} from "./player-lab.mjs";

const stories = path.join(root, "stories");
const examples = readdirSync(stories).filter((name) => existsSync(path.join(stories, name, "study.xml")));
// One study each, so that every test finds its own record alone.
const ids = ["phone", "keys", "outage", "lost", "blocked", "tabs", "exits", "revised", "devices"];
const studies = Object.fromEntries(ids.map((id) => [id, shortStudy(id)]));
const at = (line) => ({ until: (shown) => shown.line === line });
const UPLOADS = "**/api/sessions/events";

let lab, collector;
before(async () => {
  lab = await openLab();
  collector = await startCollector([...Object.values(studies), ...examples.map((it) => path.join(stories, it))]);
});
after(() => Promise.all([lab.close(), collector.stop()]));

const visit = (id, use, options) => lab.visit(lab.publish(studies[id], collector), use, options);

async function onlyRecord(id) {
  const records = await collector.records(id);
  assert.equal(records.length, 1);
  return records[0];
}

async function finish(page, id, answered) {
  answered.push(...(await takePart(page)));
  await screen(page, "done").waitFor();
  const record = await onlyRecord(id);
  assertComplete(record, answered);
  return record;
}

for (const name of examples) {
  test(`the example study ${name} is recorded in full, across a reload in a trial`, async () => {
    await lab.visit(lab.publish(path.join(stories, name), collector), async (page) => {
      const id = await page.evaluate(async () => (await (await fetch("plotwright.json")).json()).work.study.id);
      let [pages, sentences] = [0, 0];
      const isMidTrial = ({ kind }) => (kind === "page" && ++pages === 2) || (kind === "sentence" && ++sentences === 5);
      const answered = await takePart(page, { until: isMidTrial });
      const text = await page.locator("main").textContent();
      await assertAccessible(page);
      await page.reload();
      await look(page);
      assert.equal(await page.locator("main").textContent(), text);
      const record = await finish(page, id, answered);
      assert.equal(events(record, "read").filter((it) => it.timing.is_after_reload).length, 1);
      assert.ok(events(record, "trial_ended").length > 0);
    });
  });
}

test("on a phone, taps answer every screen, each is accessible, and markup stays text", async () => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
  await visit("phone", async (page) => {
    const audited = new Set();
    const each = async ({ kind }) => {
      assert.equal(await page.locator("img").count(), 0);
      if (!audited.has(kind)) await assertAccessible(page);
      audited.add(kind);
    };
    const answered = await takePart(page, { taps: true, each });
    const record = await finish(page, "phone", answered);
    await assertAccessible(page);
    assert.equal(await codeShown(page), "CODE-finished");
    assert.equal(await page.title(), MARKUP);
    assert.ok(answered.some(({ line }) => line === MARKUP));
    assert.deepEqual(events(record, "answered")[1].answers.map((it) => it.value), [{ option: 1 }, { text: MARKUP }]);
    assert.equal(events(record, "loaded")[0].has_touch, true);
  }, phone);
});

test("a held key answers once, absences are logged, and a required question holds the form", async () => {
  await visit("keys", async (page) => {
    const answered = await takePart(page, at("Your lamp has no oil."));
    answered.push(await look(page));
    await markAnswered(page);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Space");
    // A repeat that is not marked as one.
    await page.locator("main").dispatchEvent("keydown", { key: " ", code: "Space" });
    await page.keyboard.up("Space");
    assert.equal((await look(page)).line, "Night falls.");

    await page.evaluate(async () => {
      const pause = () => new Promise((resolve) => setTimeout(resolve, 120));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      document.hasFocus = () => false;
      dispatchEvent(new Event("blur"));
      await pause();
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      await pause();
      delete document.hidden;
      delete document.hasFocus;
      document.dispatchEvent(new Event("visibilitychange"));
    });
    answered.push(...(await takePart(page, { until: ({ kind }) => kind === "questions" })));
    await button(page, "Continue").click();
    await page.getByText("Please answer this question.").waitFor();

    const record = await finish(page, "keys", answered);
    const [first, away] = events(record, "read").map((it) => it.timing);
    assert.deepEqual([first.hidden_ms, first.blurred_ms], [0, 0]);
    assert.ok(away.hidden_ms > 100 && away.blurred_ms > 100 && away.ms > away.hidden_ms + away.blurred_ms);
    assert.deepEqual(events(record, "away").map((it) => it.is_hidden), [false, true]);
  });
});

test("through an outage, a reload and a lost reply, the code waits for the data", async () => {
  await visit("outage", async (page) => {
    const answered = await takePart(page, at("Night falls."));
    await page.route("**/api/**", (route) => route.abort());
    answered.push(...(await takePart(page, at("What now?"))));
    await page.reload();
    answered.push(...(await takePart(page)));
    assert.equal(await page.locator(".code").count(), 0);
    assert.deepEqual(events(await onlyRecord("outage"), "exited"), []);

    await page.route(UPLOADS, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.unroute("**/api/**");
    await finish(page, "outage", answered);
  });
});

test("if the collector stays away, the participant downloads their data and gets their code", async () => {
  await visit("lost", async (page) => {
    await page.route(UPLOADS, (route) => route.fulfill({ status: 503, headers: { "access-control-allow-origin": "*" } }));
    const answered = await takePart(page);
    await screen(page, "download").waitFor();
    assert.equal(await page.locator(".code").count(), 0);
    assertComplete(await downloaded(page), answered);
    assert.equal(await codeShown(page), "CODE-finished");
    await assertAccessible(page);
  });
});

test("with storage blocked, a reload resumes from the collector", async () => {
  await visit("blocked", async (page) => {
    const answered = await takePart(page, at("Frogs call."));
    while (events(await onlyRecord("blocked"), "read").length < 2);
    await page.reload();
    assert.equal((await look(page)).line, "Frogs call.");
    await finish(page, "blocked", answered);
    await page.reload();
    assert.equal(await codeShown(page), "CODE-finished");
  }, { blocksStorage: true });
});

test("a second tab takes the study over, and can give it back", async () => {
  await visit("tabs", async (first) => {
    const answered = await takePart(first, at("Night falls."));
    const second = await first.context().newPage();
    await second.goto(first.url());
    await screen(first, "other-tab").waitFor();
    await first.keyboard.press("Space");
    answered.push(...(await takePart(second, at("What now?"))));
    await Promise.all([first.waitForEvent("load"), button(first, "Continue here").click()]);
    await screen(second, "other-tab").waitFor();
    await finish(first, "tabs", answered);
  });
});

test("a tab that shares no storage with another goes on from the collector's record", async () => {
  await visit("devices", async (first) => {
    const answered = await takePart(first, at("Night falls."));
    while (events(await onlyRecord("devices"), "read").length < 1);
    const second = await first.context().newPage();
    await second.goto(first.url());
    answered.push(...(await takePart(second, at("What now?"))));
    while (events(await onlyRecord("devices"), "read").length < 4);
    await second.close();
    await first.keyboard.press("Space");
    await first.getByText("What now?").waitFor();
    await finish(first, "devices", answered);
  }, { blocksStorage: true });
});

test("declining and withdrawing each have a code, and a withdrawal deletes the answers", async () => {
  await visit("exits", async (page) => {
    await takePart(page, at("Night falls."));
    await button(page, "Withdraw").click();
    await assertAccessible(page);
    await button(page, "Stay in the study").press("Space");
    assert.equal((await look(page)).line, "Night falls.");
    await button(page, "Withdraw").click();
    await button(page, "delete my answers").click();
    assert.equal(await codeShown(page), "CODE-withdrew");
    assert.doesNotMatch(await collector.api("/exits/records"), /Your lamp/);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /consented|timing/);
    await page.reload();
    assert.equal(await codeShown(page), "CODE-withdrew");
  });
  await visit("exits", async (page) => {
    await button(page, "I do not agree").click();
    assert.equal(await codeShown(page), "CODE-no-consent");
  });
});

test("with no collector a reload resumes, until the session expires", async () => {
  await lab.visit(lab.publish(studies.lost), async (page) => {
    const answered = await takePart(page, at("Night falls."));
    await page.reload();
    answered.push(...(await takePart(page)));
    assertComplete(await downloaded(page), answered);

    await page.goto(`${page.url()}?participant=second`);
    await takePart(page, at("Night falls."));
    await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
    await page.reload();
    await screen(page, "expired").waitFor();
  });
});

test("a participant finishes the revision that they began", async () => {
  await visit("revised", async (page) => {
    const answered = await takePart(page, at("Night falls."));
    while (events(await onlyRecord("revised"), "read").length < 1);
    const revised = shortStudy("revised", "You run home.");
    collector = await collector.restart([revised]);
    lab.publish(revised, collector, path.dirname(lab.fileOf(page.url())));
    await page.reload();
    const record = await finish(page, "revised", answered);
    assert.equal(events(record, "read").at(-1).text, "You walk on.");
  }, { blocksStorage: true });
});
