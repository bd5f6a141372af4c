// Times the example stories that name `pruned`: pruning in the studio, and starting when published.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadavg } from "node:os";
import path from "node:path";
import { table } from "../bench/measure.mjs";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { storyFiles } from "./native.mjs";
import { folderOf, openLab } from "./player-lab.mjs";
import { pruned, sizes } from "./pruning-actions.mjs";

const RUNS = 5;

const isPruned = (script) => existsSync(script) && /manager="pruned"/.test(readFileSync(script, "utf8"));
const stories = readdirSync(path.join(root, "stories"))
  .map((name) => path.join(root, "stories", name))
  .filter((folder) => isPruned(path.join(folder, "story.xml")));

/** A folder with a study would be published as that study. */
function withoutStudy(folder) {
  const files = storyFiles(folder).filter((file) => path.basename(file) !== "study.xml");
  return folderOf(Object.fromEntries(files.map((file) => [path.basename(file), readFileSync(file)])));
}

/** Runs in the page: notes when the view was asked for, and when each thing first appeared. */
function watchPage() {
  window.times = {};
  addEventListener("hashchange", () => (window.times.asked = performance.now()));
  new MutationObserver(() => {
    const folio = document.querySelector(".folio")?.textContent;
    if (folio) window.times[folio] ??= performance.now();
    if (document.querySelector(".pruning-panes:not([hidden]) .edges li")) window.times.drawn ??= performance.now();
  }).observe(document, { childList: true, characterData: true, attributes: true, subtree: true });
}

/** The median of each figure over several runs, each in a fresh profile. */
async function medians(measure) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure());
  const median = (at) => runs.map((run) => run[at]).toSorted((a, b) => a - b)[Math.floor(RUNS / 2)];
  return runs[0].map((_, at) => Math.round(median(at)).toLocaleString("en"));
}

const inStudio = (folder) => async (page) => {
  await user.open(page, storyFiles(folder));
  await user.onPage(page, 1);
  await user.settled(page);
  await user.goTo(page, "Pruning");
  await pruned(page);
  const { asked, drawn } = await page.evaluate(() => window.times);
  const [[, states, edges]] = await sizes(page);
  return [states, edges, drawn - asked];
};

// The first page is written when the story is published, so only the second waits for the manager.
async function asReader(page) {
  await page.locator(".choice").first().dispatchEvent("click");
  await page.getByRole("heading", { name: "Page 2" }).waitFor();
  const times = await page.evaluate(() => window.times);
  return [times["Page 1"], times["Page 2"]];
}

const [site, lab] = await Promise.all([launch(), openLab()]);
try {
  const title = `Pruned stories in Chromium: medians of ${RUNS} runs, in ms, at a load average of ${loadavg()[0].toFixed(1)}`;
  const row = table(title, ["Story", "States", "Edges", "Built, pruned and drawn", "First page", "Second page, chosen at once"]);
  for (const folder of stories) {
    const url = lab.publish(withoutStudy(folder));
    const pruning = await medians(() => site.withStudio(inStudio(folder), { init: watchPage }));
    row(path.basename(folder), ...pruning, ...(await medians(() => lab.visit(url, asReader, { init: watchPage }))));
  }
} finally {
  await Promise.all([site.close(), lab.close()]);
}
