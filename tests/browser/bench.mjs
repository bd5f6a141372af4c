// Times pages in the studio, up to the frame that paints them. A simulated player chooses at random
// and at once, so the graph is still growing during its first choices.

import path from "node:path";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { generatedWorld, storyFiles } from "./native.mjs";

const MANAGERS = ["superposition", "perceptual"];
/** `choices` in all, at most `longest` to a playthrough; `targets` are upper limits. */
const SMALL = { choices: 400, longest: 20, targets: { "first page": 1000, "95th": 50 } };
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
    const [before, start] = [folio.textContent, performance.now()];
    control.click();
    await until(() => folio.textContent !== before);
    await painted();
    return performance.now() - start;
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

async function measure(page, { folder, choices, longest }, manager, isBackstage) {
  await user.onPage(page, 1);
  await user.open(page, storyFiles(folder));
  await user.pickManager(page, manager);
  if (isBackstage) await user.button(page, "Backstage").click();
  await page.reload();
  const first = await page.evaluate(() => firstPage);
  const { times, playthroughs, revisions } = await page.evaluate(playAtRandom, {
    choices,
    longest,
    isBackstage,
  });
  await user.settled(page);
  // Wasm memory never shrinks, so its size at the end is its peak.
  const memory = async () => (await wasm_bindgen()).memory.buffer.byteLength;
  const bytes = await page.workers().at(-1).evaluate(memory);
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return {
    "first page": Math.round(first),
    median: at(0.5),
    "95th": at(0.95),
    most: at(1),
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
    console.log(`${path.basename(trial.folder)}: ${trial.choices} choices; times in ms`);
    console.table(rows);
  }
} finally {
  await site.close();
}
