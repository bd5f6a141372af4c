// Compares the reading times that the player and jsPsych record with the truth, in one run.
//
// The truth is known to neither: it runs from the moment that Chromium presented a sentence (the
// Element Timing API) to the moment with which this script stamped the key press.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./harness.mjs";
import { downloaded, events, folderOf, openLab, takePart } from "./player-lab.mjs";

const ROUNDS = 4;
const SENTENCES = Array.from({ length: 50 }, (_, index) => `This is sentence number ${index} of the story.`);

/** Runs in the page: notes when each sentence was presented, on the wall clock. */
function watchPaints() {
  const paints = new Map();
  const paintOf = (text) => paints.get(text) ?? paints.set(text, Promise.withResolvers()).get(text);
  window.paintOf = (text) => paintOf(text).promise;
  new MutationObserver(() => {
    const line = document.querySelector("p.line");
    // The player asks for this report itself, so the benchmark only names it.
    if (line?.id === "line" && !line.hasAttribute("elementtiming")) throw new Error("the sentence is not timed");
    line?.setAttribute("elementtiming", line.textContent);
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) paintOf(entry.identifier).resolve(performance.timeOrigin + entry.renderTime);
  }).observe({ type: "element" });
}

/** Reads every sentence, and returns the true times. */
async function read(page) {
  const input = await page.context().newCDPSession(page);
  const truths = [];
  for (const [index, sentence] of SENTENCES.entries()) {
    const painted = await page.evaluate((text) => window.paintOf(text), sentence);
    // The pauses fall at every phase of a frame.
    await sleep(120 + ((index * 37) % 100));
    const pressed = performance.timeOrigin + performance.now();
    const key = { key: " ", code: "Space", windowsVirtualKeyCode: 32, timestamp: pressed / 1000 };
    await input.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
    await input.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
    truths.push(pressed - painted);
  }
  return truths;
}

// An isolated page is told of paints to within microseconds, and any other to within 4 ms.
const lab = await openLab({
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
});
const study = `<study id="timing" title="Timing"><consent><p>Ready?</p></consent>
  <block><trial id="story"><p>${SENTENCES.join(" ")}</p></trial></block></study>`;
const script = (name) => readFileSync(path.join(root, "node_modules", name, "dist/index.browser.min.js"));
const peer = folderOf({
  "core.js": script("jspsych"),
  "plugin.js": script("@jspsych/plugin-html-keyboard-response"),
  "index.html": `<!doctype html><body><script src="core.js"></script><script src="plugin.js"></script><script>
    const jsPsych = initJsPsych();
    const trial = (text) => ({ type: jsPsychHtmlKeyboardResponse, choices: [" "], stimulus: '<p class="line">' + text + "</p>" });
    window.times = jsPsych.run(${JSON.stringify(SENTENCES)}.map(trial)).then(() => jsPsych.data.get().select("rt").values);
  </script>`,
});

const frames = [];
const runners = {
  Plotwright: [lab.publish(folderOf({ "study.xml": study })), async (page) => {
    await takePart(page, { until: ({ kind }) => kind === "sentence" });
    const truths = await read(page);
    const record = await downloaded(page);
    frames.push(events(record, "loaded")[0].frame_ms);
    return [truths, events(record, "read").map(({ timing }) => timing.ms)];
  }],
  jsPsych: [lab.urlOf(peer), async (page) => [await read(page), await page.evaluate(() => window.times)]],
};
const errors = { Plotwright: [], jsPsych: [] };
try {
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, [url, runner]] of Object.entries(runners)) {
      const [truths, recorded] = await lab.visit(url, runner, { init: watchPaints });
      assert.equal(recorded.length, truths.length);
      errors[name].push(...recorded.map((ms, index) => ms - truths[index]));
    }
  }
} finally {
  await lab.close();
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
function summary(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  const sizes = values.map(Math.abs);
  const figures = { mean, SD: Math.sqrt(variance), "median size": quantile(sizes, 0.5), "95th percentile": quantile(sizes, 0.95) };
  return Object.fromEntries(Object.entries(figures).map(([name, ms]) => [name, Number(ms.toFixed(1))]));
}
console.log(`Recorded less true reading time, in ms, over ${ROUNDS * SENTENCES.length} sentences each.`);
console.log(`A frame is ${quantile(frames, 0.5)} ms; the load average is ${loadavg()[0].toFixed(1)}.`);
console.table(Object.fromEntries(Object.entries(errors).map(([name, values]) => [name, summary(values)])));
