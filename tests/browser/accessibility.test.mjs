// axe-core on every view and panel of the studio, in light and in dark. To look at the screens too,
// name a folder for their pictures in PLOTWRIGHT_SCREENSHOTS.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import * as user from "./actions.mjs";
import { lodge } from "./drama-actions.mjs";
import { launch } from "./harness.mjs";
import { pruned, watch } from "./pruning-actions.mjs";

const site = await launch();
after(() => site.close());

const pictures = process.env.PLOTWRIGHT_SCREENSHOTS;
const press = (page, name) => user.button(page, name).click();
const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
const example = (page, name) => page.locator(".masthead select").selectOption(name);

async function seriousFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { preload: false, resultTypes: ["violations"] };
  const { violations } = await page.evaluate((given) => window.axe.run(given), options);
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

/** A test that walks the studio, and calls `audit` with a name and a selector for each screen. */
function screens(title, walk, options) {
  test(title, () =>
    site.withStudio(async (page) => {
      const faults = [];
      async function audit(name, selector) {
        await page.locator(selector).filter({ visible: true }).first().waitFor();
        await user.settled(page);
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          const found = await seriousFaults(page);
          faults.push(...found.map((fault) => `${name}, ${colorScheme}: ${fault}`));
          if (pictures) await page.screenshot({ path: path.join(pictures, `${name}-${colorScheme}.png`) });
        }
        const isTooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
        if (isTooWide) faults.push(`${name}: wider than the window`);
      }
      await user.onPage(page, 1);
      await walk(page, audit);
      assert.deepEqual(faults, []);
    }, { reducedMotion: "reduce", ...options }));
}

screens("playing and backstage", async (page, audit) => {
  await user.choose(page, "(go player pub alley)");
  await audit("write", ".graph-legend");
  await user.managerButton(page).click();
  await audit("managers", "#managers");
  await page.keyboard.press("Escape");
  await press(page, "Backstage");
  await audit("backstage", "#pane-backstage h3");
});

screens("the tour", (page, audit) => audit("tour", ".tour-card"), { isFirstVisit: true });

screens("the editor's help", async (page, audit) => {
  await user.edit(page, "problem.pddl", "(at lids alley)", "(at lids allye)");
  await audit("problems", ".problem");
  await page.keyboard.type(" (forc");
  await audit("suggestions", ".cm-completionLabel");
  await page.keyboard.press("Escape");
  await page.keyboard.press("F1");
  await audit("commands", ".editor-prompt");
  await page.keyboard.press("Escape");
  await tab(page, "story.xml");
  await page.getByRole("textbox", { name: "story.xml" }).press("ControlOrMeta+f");
  await audit("find", ".cm-search");
});

screens("the graph's tools", async (page, audit) => {
  await page.getByLabel("Search the graph").fill("alley");
  await page.locator(".graph-search [role=status]", { hasText: "found" }).waitFor();
  await page.keyboard.press("Enter");
  await audit("inspector", ".graph-way");
  await press(page, "List");
  await audit("list", "[role=tree]");
  await press(page, "List");
  await page.getByLabel("Graph view").selectOption("plan");
  await press(page, "Export");
  await audit("export", "#pane-graph :text('GraphML')");
  await page.keyboard.press("Escape");
  await press(page, "Present");
  await audit("presentation", ".presentation-step");
});

screens("pruning", async (page, audit) => {
  await page.evaluate(() => (location.hash = "#pruning"));
  await audit("no-goals", ".obstacle");
  await user.goTo(page, "Write");
  await user.open(page, watch);
  await press(page, "Backstage");
  await audit("minds", "#pane-backstage .panels");
  await user.goTo(page, "Pruning");
  await pruned(page);
  await press(page, "Next stage");
  await press(page, "Show an edge it removes");
  await audit("pruning", ".edges .why");
});

screens("drama", async (page, audit) => {
  await user.open(page, lodge);
  await user.goTo(page, "Drama");
  await press(page, "The letter");
  await audit("drama", ".drama .report table");
});

screens("the report and Compare", async (page, audit) => {
  await page.getByText("Ask and test").click();
  await page.getByLabel("Action", { exact: true }).selectOption({ index: 1 });
  await audit("ask", ".why");
  await user.goTo(page, "Report");
  await audit("report", ".shares");
  await user.goTo(page, "Compare");
  await audit("compare", ".compare-simulated td");
});

screens("the library and sharing", async (page, audit) => {
  await user.goTo(page, "Library");
  await press(page, "Blank story");
  await user.edit(page, "story.xml", "Blank story", "Mine");
  await user.titled(page, "Mine");
  await user.goTo(page, "Library");
  await audit("library", ".gallery");
  await page.locator(".masthead").getByRole("button", { name: "Snapshots" }).click();
  await audit("snapshots", "dialog[open]");
  await page.keyboard.press("Escape");
  await page.locator(".masthead").getByRole("button", { name: "Share" }).click();
  await page.getByRole("radio", { name: "Graph" }).check();
  await audit("share", "dialog[open]");
  const link = await page.getByRole("link", { name: "Try the link" }).getAttribute("href");
  await page.goto("about:blank");
  await page.goto(link);
  await audit("shared", ".choices");
});

screens("studies and their results", async (page, audit) => {
  await user.goTo(page, "Study");
  await audit("publish", ".publish");
  await example(page, "broken-rules");
  await audit("study", ".tiles");
  await user.goTo(page, "Write");
  await audit("scripted", ".scripted .tiles");
  await user.goTo(page, "Results");
  for (const source of await page.locator(".results").getByRole("tab").allInnerTexts()) {
    await tab(page, source);
    await audit(`source-${source.toLowerCase()}`, ".results");
  }
  await tab(page, "Simulated");
  await press(page, "Simulate");
  await audit("results", ".report .figures");
});

screens(
  "a phone",
  async (page, audit) => {
    await audit("phone-tour", ".tour-card");
    await press(page, "Close the tour");
    for (const pane of ["Write", "Graph", "Backstage"]) {
      await tab(page, pane);
      await audit(`phone-${pane.toLowerCase()}`, `#pane-${pane.toLowerCase()}`);
    }
    for (const [view, selector] of [["Library", ".gallery"], ["Report", ".shares"], ["Study", ".publish"]]) {
      await user.goTo(page, view);
      await audit(`phone-${view.toLowerCase()}`, selector);
    }
  },
  { viewport: { width: 390, height: 780 }, hasTouch: true, isFirstVisit: true },
);

screens("a tablet", (page, audit) => audit("tablet", ".choices"), { viewport: { width: 640, height: 960 } });

screens("a small laptop", (page, audit) => audit("laptop", ".choices"), { viewport: { width: 1024, height: 700 } });
