// Times every wait in playthroughs of an ensemble story, in the studio and when published.

import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import path from "node:path";
import { table } from "../bench/measure.mjs";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { openLab } from "./player-lab.mjs";

const RUNS = 5;
/** How long the reader takes over a page, and over the first. */
const [READING_MS, OPENING_MS] = [100, 2000];

const story = path.resolve(process.argv[2] ?? path.join(root, "stories/troy"));
const [, title] = readFileSync(path.join(story, "story.xml"), "utf8").match(/<story[^>]*\btitle="([^"]*)"/);

/**
 * Runs in the page. Reads to the end, and then follows each character in turn. A wait lasts from
 * the click until the next page is laid out.
 */
async function read([seed, readingMs, openingMs]) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const turn = async (button) => {
    await pause(readingMs);
    const started = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector(".page"), { childList: true, characterData: true, subtree: true });
      button.click();
    });
    document.querySelector(".page").getBoundingClientRect();
    return performance.now() - started;
  };
  await pause(openingMs);
  const [pages, recaps] = [[], []];
  for (let state = seed, choices; (choices = all(".choice")).length; ) {
    state = (state * 48_271) % 2_147_483_647;
    // The first run says yes to everything, and the others to most things.
    pages.push(await turn(choices.at(state % 4 === 1 ? -1 : 0)));
  }
  for (const action of all(".follow button").map((button) => button.dataset.action)) {
    recaps.push(await turn(all(".follow button").find((button) => button.dataset.action === action)));
  }
  return { pages, recaps };
}

async function measure(host) {
  const runs = [];
  for (let seed = 0; seed < RUNS; seed++) {
    runs.push(await host((page) => page.evaluate(read, [seed, READING_MS, OPENING_MS])));
  }
  const [pages, recaps] = ["pages", "recaps"].map((kind) => runs.flatMap((run) => run[kind]).toSorted((a, b) => a - b));
  return [pages.length, ...[pages[pages.length >> 1], pages.at(-1), recaps.at(-1)].map((ms) => ms.toFixed(1))];
}

const [site, lab] = await Promise.all([launch(), openLab()]);
const url = lab.publish(story);
const inStudio = (use) =>
  site.withStudio(async (page) => {
    await user.openFolder(page, story);
    await user.titled(page, title);
    return use(page);
  });
const published = (use) => lab.visit(url, (page) => page.locator(".page").waitFor().then(() => use(page)));
try {
  const heading = `${title} in Chromium: waits over ${RUNS} playthroughs, in ms, at a load average of ${loadavg()[0].toFixed(1)}`;
  const row = table(heading, ["Where", "Pages", "Median", "Longest", "Longest change of vantage"]);
  row("Published", ...(await measure(published)));
  row("Studio", ...(await measure(inStudio)));
} finally {
  await Promise.all([site.close(), lab.close()]);
}
