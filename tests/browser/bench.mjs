// Times a choice in the studio, from the click to the frame that paints the next page. A simulated
// player chooses at random and at once, so the graph is still growing during its first choices.

import path from "node:path";
import { readdirSync } from "node:fs";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";

const CHOICES = 400;
const LONGEST_PLAYTHROUGH = 20;

const fallback = user.corpus ? [user.corpus, "robertson/spy"] : [root, "stories/both-gates"];
const story = process.argv[2] ?? path.join(...fallback);
const files = readdirSync(story).filter((name) => /^(domain|problem|story)\.(pddl|xml)$/.test(name));

/** Runs in the page. */
async function playAtRandom([count, longest]) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const folio = document.querySelector(".folio");
  const restart = [...document.querySelectorAll("button")].find((it) => it.innerText === "Restart");

  async function turnPage(control) {
    const changed = new Promise((done) => {
      const observer = new MutationObserver(() => done(observer.disconnect()));
      observer.observe(folio, { characterData: true, childList: true, subtree: true });
    });
    const start = performance.now();
    control.click();
    await changed;
    const text = performance.now() - start;
    await painted();
    return { text, paint: performance.now() - start };
  }

  const times = [];
  while (times.length < count) {
    const links = document.querySelectorAll(".choices button");
    if (links.length === 0 || Number(folio.innerText) > longest) await turnPage(restart);
    else times.push(await turnPage(links[below(links.length)]));
  }
  return times;
}

const site = await launch();
try {
  await site.withStudio(async (page) => {
    await user.onPage(page, 1);
    const start = performance.now();
    await user.open(page, files.map((name) => path.join(story, name)));
    await user.choices(page).first().waitFor();
    console.log(`${path.basename(story)}: first page in ${Math.round(performance.now() - start)} ms`);

    const times = await page.evaluate(playAtRandom, [CHOICES, LONGEST_PLAYTHROUGH]);
    for (const until of ["text", "paint"]) {
      const sorted = times.map((time) => time[until]).toSorted((a, b) => a - b);
      const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
      const figures = `median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`;
      console.log(`choice to ${until}, ${CHOICES} choices, in ms: ${figures}`);
    }
  });
} finally {
  await site.close();
}
