// Times pages in the studio, up to the frame that paints them. A simulated player chooses at random
// and at once, so the graph is still growing during its first choices.

import { loadavg } from "node:os";
import path from "node:path";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { generatedWorld, storyFiles } from "./native.mjs";

const MANAGERS = ["superposition", "perceptual"];
/** `choices` in all, at most `longest` to a playthrough; `targets` are upper limits. */
const SMALL = { choices: 200, longest: 20, targets: { "first page": 1000, "95th": 50 } };
const LARGE = { choices: 50, longest: 50, targets: { "95th": 250, MB: 256 } };

function trials() {
  if (process.argv[2]) return [{ ...SMALL, folder: process.argv[2], targets: {} }];
  const story = user.corpus ? [user.corpus, "robertson/spy"] : [root, "stories/both-gates"];
  const large = [1, 5].map((seed) => ({ ...LARGE, folder: generatedWorld(seed, 6, 20, 30) }));
  return [{ ...SMALL, folder: path.join(...story) }, ...large];
}

/** Runs as the page loads. */
function watchForPages() {
  window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.until = (holds) =>
    new Promise((done) => {
      const check = () => holds() && done(observer.disconnect());
      const observer = new MutationObserver(check);
      const everything = { attributes: true, characterData: true, childList: true, subtree: true };
      observer.observe(document, everything);
      check();
    });
  window.firstPage = until(() => document.querySelector(".folio"))
    .then(painted)
    .then(() => performance.now());
}

/** Runs in the page. */
async function playAtRandom({ choices, longest, isBackstage }) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const folio = document.querySelector(".folio");
  const restart = [...document.querySelectorAll("button")].find((it) => it.innerText === "Restart");

  async function turnPage(control) {
    const [before, cpu, start] = [folio.textContent, await cpuTime(), performance.now()];
    control.click();
    await until(() => folio.textContent !== before);
    await painted();
    return { clock: performance.now() - start, cpu: (await cpuTime()) - cpu };
  }

  const played = { times: [], playthroughs: 1, revisions: 0 };
  while (played.times.length < choices) {
    const links = document.querySelectorAll(".choices button");
    if (links.length === 0 || Number(folio.textContent) > longest) {
      await turnPage(restart);
      played.playthroughs++;
      continue;
    }
    played.times.push(await turnPage(links[below(links.length)]));
    if (isBackstage) {
      await until(() => document.querySelector(`.cards[data-page="${folio.textContent}"]`));
      await painted();
      played.revisions += document.querySelectorAll(".revision.fresh").length;
    }
  }
  return played;
}

/** Reads the milliseconds of processor time that the tab has used, its worker included. */
async function cpuClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ProcessTime").value;
  };
}

function percentile(values, share) {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]);
}

async function measure(page, { folder, choices, longest }, manager, isBackstage) {
  await user.onPage(page, 1);
  await user.open(page, storyFiles(folder));
  await user.pickManager(page, manager);
  if (isBackstage) await user.button(page, "Backstage").click();
  const cpuTime = await cpuClock(page);
  await page.exposeFunction("cpuTime", cpuTime);
  const cpuAtStart = await cpuTime();
  await page.reload();
  const first = await page.evaluate(() => firstPage);
  const firstCpu = (await cpuTime()) - cpuAtStart;
  const { times, playthroughs, revisions } = await page.evaluate(playAtRandom, {
    choices,
    longest,
    isBackstage,
  });
  await page.locator(".progress").waitFor({ state: "detached", timeout: 0 });
  // Wasm memory never shrinks, so its size at the end is its peak.
  const memory = async () => (await wasm_bindgen()).memory.buffer.byteLength;
  const bytes = await page.workers().at(-1).evaluate(memory);
  const [clock, cpu] = [times.map((time) => time.clock), times.map((time) => time.cpu)];
  return {
    "first page": Math.round(first),
    median: percentile(clock, 0.5),
    "95th": percentile(clock, 0.95),
    "first, CPU": Math.round(firstCpu),
    "95th, CPU": percentile(cpu, 0.95),
    MB: Math.round(bytes / 1e6),
    playthroughs,
    ...(isBackstage && { revisions }),
  };
}

const site = await launch();
try {
  for (const trial of trials()) {
    const rows = {};
    for (const manager of MANAGERS) {
      for (const isBackstage of [false, true]) {
        const use = (page) => measure(page, trial, manager, isBackstage);
        const row = await site.withStudio(use, { init: watchForPages });
        const missed = Object.keys(trial.targets).filter((key) => row[key] > trial.targets[key]);
        rows[isBackstage ? `${manager}, backstage` : manager] = { ...row, missed: missed.join() };
      }
    }
    const load = loadavg()[0].toFixed(1);
    console.log(`${path.basename(trial.folder)}: ${trial.choices} choices; in ms; load ${load}`);
    console.table(rows);
  }
} finally {
  await site.close();
}
