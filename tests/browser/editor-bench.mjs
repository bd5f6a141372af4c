// Times what follows a keystroke, from its event to the frame that paints the result.

import { loadavg } from "node:os";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

const KEYSTROKES = 40;

/** Seven lines an action, and 2,000 lines in all. */
function longStory() {
  const steps = Array.from({ length: 285 }, (_, step) => step);
  const action = (step) => `  ; Step ${step} of the journey.
  (:action step-${step}
    :parameters (?who - person ?from ?to - place)
    :precondition (and (at ?who ?from) (way ?from ?to) (done-${step} ?who))
    :effect (and (at ?who ?to) (not (at ?who ?from))
                 (done-${step + 1} ?who) (not (done-${step} ?who))))
`;
  const done = [...steps, steps.length].map((step) => `(done-${step} ?who - person)`);
  const domain = `(define (domain long) (:requirements :strips :typing)
  (:types person place)
  (:predicates (at ?who - person ?where - place) (way ?from ?to - place)
    ${done.join(" ")})
${steps.map(action).join("\n")}
)`;
  const problem = `(define (problem far) (:domain long) (:objects player - person here there - place)
  (:init (at player here) (way here there) (way there here) (done-0 player))
  (:goal (done-${steps.length} player)))`;
  return [user.file("domain.pddl", domain), user.file("problem.pddl", problem)];
}

/** Runs in the page: the time from the next key until every selector's text has changed. */
function timeNextKey(selectors) {
  const texts = () => selectors.map((selector) => document.querySelector(selector).textContent);
  const before = texts();
  let start;
  addEventListener("keydown", (event) => (start = event.timeStamp), { capture: true, once: true });
  window.timed = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (texts().some((text, at) => text === before[at])) return;
      observer.disconnect();
      const updated = performance.now() - start;
      const painted = () => done({ updated, painted: performance.now() - start });
      requestAnimationFrame(() => setTimeout(painted));
    });
    observer.observe(document, { characterData: true, childList: true, subtree: true });
  });
}

/** Types a character and deletes it, over and over. */
async function toggle(page, character, selectors, target) {
  const times = [];
  for (let count = 0; count < KEYSTROKES; count++) {
    await page.waitForTimeout(300);
    await user.settled(page);
    await page.evaluate(timeNextKey, selectors);
    await page.keyboard.press(count % 2 ? "Backspace" : character);
    times.push(await page.evaluate(() => timed));
  }
  const at = (key, share) => {
    const sorted = times.map((time) => time[key]).toSorted((a, b) => a - b);
    return Math.round(sorted[Math.ceil(share * KEYSTROKES) - 1]);
  };
  const slow = at("painted", 0.95);
  const medians = { "median, before paint": at("updated", 0.5), median: at("painted", 0.5) };
  return { ...medians, "95th": slow, target, missed: slow > target };
}

async function diagnostics(page) {
  await user.onPage(page, 1);
  await user.open(page, longStory());
  await user.find(page, "domain.pddl", "(done-140 ?who))");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  return toggle(page, "z", [".problems summary"], 30);
}

/** Comments out the coat, which changes both the first page and the graph. */
async function graphAndPlay(page) {
  await user.onPage(page, 1);
  await user.find(page, "problem.pddl", "(at tailcoat pub)");
  await page.keyboard.press("ArrowLeft");
  return toggle(page, ";", [".choices", ".graph-size"], 200);
}

const site = await launch();
try {
  const rows = {
    "Problems, 2,000-line domain": await site.withStudio(diagnostics),
    "Graph and play pane, tutorial": await site.withStudio(graphAndPlay),
  };
  console.log(`editor: ${KEYSTROKES} keystrokes each; in ms; load ${loadavg()[0].toFixed(1)}`);
  console.table(rows);
} finally {
  await site.close();
}
