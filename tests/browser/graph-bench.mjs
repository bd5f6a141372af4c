// Times the studio's full state graph: drawing it, moving about in it, and cancelling it.

import { loadavg } from "node:os";
import path from "node:path";
import * as user from "./actions.mjs";
import { lamps, pickView } from "./graph-actions.mjs";
import { launch } from "./harness.mjs";
import { storyFiles } from "./native.mjs";

/** Upper limits, in milliseconds. */
const TARGETS = { "first drawn": 3000, "longest task": 100, "slowest frame": 16, cancel: 100 };

/** Runs as the page loads. */
function addProbes() {
  window.frame = () => new Promise(requestAnimationFrame);
  window.painted = () => frame().then(() => new Promise((done) => setTimeout(done)));
  window.until = async (holds) => {
    while (!holds()) await frame();
  };
  window.showStates = () => {
    const select = document.querySelector('[aria-label="Graph view"]');
    select.value = "states";
    select.dispatchEvent(new Event("change", { bubbles: true }));
  };
}

/** Runs in the page. A timer that is late by some time was held up by a task at least that long. */
async function draw() {
  const start = performance.now();
  let [longest, last] = [0, start];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  showStates();
  await until(() => document.querySelector(".graph-size").textContent.includes("state"));
  await painted();
  const drawn = performance.now() - start;
  await painted();
  clearInterval(timer);
  return { "first drawn": drawn, "longest task": longest };
}

/** Runs in the page. Zooms from the whole graph to cards and back, and pans at every zoom. */
async function roam() {
  const canvas = document.querySelector("#pane-graph canvas");
  const box = canvas.getBoundingClientRect();
  const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
  const at = (by) => ({ clientX: clientX + by / 2, clientY: clientY + by, bubbles: true });
  const times = [];
  async function time(event) {
    // Callbacks run in the order asked for, so these two stand either side of the studio's.
    const frameStart = frame().then(() => performance.now());
    const start = performance.now();
    canvas.dispatchEvent(event);
    await Promise.resolve();
    const handling = performance.now() - start;
    await frame();
    times.push(handling + performance.now() - (await frameStart));
  }
  for (const deltaY of [-200, 200]) {
    for (let zoom = 0; zoom < 28; zoom++) {
      await time(new WheelEvent("wheel", { ...at(0), deltaY, cancelable: true }));
      canvas.dispatchEvent(new PointerEvent("pointerdown", at(0)));
      await frame();
      for (const by of [40, 80, 40, 0]) await time(new PointerEvent("pointermove", at(by)));
      canvas.dispatchEvent(new PointerEvent("pointerup", at(0)));
    }
  }
  times.sort((a, b) => a - b);
  const percentile = (share) => times[Math.ceil(share * times.length) - 1];
  return {
    "median frame": percentile(0.5),
    "95th frame": percentile(0.95),
    "slowest frame": percentile(1),
  };
}

/** Runs in the page. The worker is terminated by the click, so this is the time to show it. */
async function cancel() {
  showStates();
  await until(() => /Graphing: \d{4}/.test(document.querySelector(".progress")?.textContent));
  const start = performance.now();
  document.querySelector(".progress button").click();
  await painted();
  await until(() => !document.querySelector(".progress"));
  return { cancel: performance.now() - start };
}

const folder = process.argv[2] ?? (user.corpus && path.join(user.corpus, "robertson/spy"));
const site = await launch();
try {
  const measure = async (page) => {
    await user.onPage(page, 1);
    await user.open(page, folder ? storyFiles(folder) : lamps(16));
    await user.onPage(page, 1);
    await user.settled(page);
    const figures = { ...(await page.evaluate(draw)), ...(await page.evaluate(roam)) };
    const size = await page.locator(".graph-size").innerText();
    await pickView(page, "choices", "page");
    await user.settled(page);
    Object.assign(figures, await page.evaluate(cancel));

    const load = loadavg()[0].toFixed(1);
    console.log(`${folder ? path.basename(folder) : "lamps"}: ${size}; in ms; load ${load}`);
    const row = ([name, time]) => {
      const target = TARGETS[name];
      return [name, { ms: Number(time.toFixed(1)), ...(target && { target, met: time <= target }) }];
    };
    console.table(Object.fromEntries(Object.entries(figures).map(row)));
  };
  await site.withStudio(measure, { init: addProbes });
} finally {
  await site.close();
}
