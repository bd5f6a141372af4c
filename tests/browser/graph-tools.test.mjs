import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { after, test } from "node:test";
import { button, choose, onPage, open, settled } from "./actions.mjs";
import { hasSize, lamps, pickView } from "./graph-actions.mjs";
import { launch } from "./harness.mjs";
import { run, scratch } from "./native.mjs";
import { assertAccessible } from "./player-lab.mjs";

const site = await launch();
after(() => site.close());

const withLamps = (count, use) =>
  site.withStudio(async (page) => {
    await onPage(page, 1);
    await open(page, lamps(count));
    await page.locator('.choices [data-action="(light player lamp0)"]').waitFor();
    await settled(page);
    await use(page);
  });

const canvas = (page) => page.locator("#pane-graph canvas").first();
const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

async function search(page, query, status) {
  await page.getByLabel("Search the graph").fill(query);
  await sees(page, ".graph-search [role=status]", status);
}

async function exported(page, format) {
  await button(page, "Export").click();
  const entry = page.locator("#graph-export").getByText(format, { exact: true });
  const [saved] = await Promise.all([page.waitForEvent("download"), entry.click()]);
  return readFile(await saved.path());
}

test("a state is found by its facts, inspected, and traced back to the start", () =>
  withLamps(4, async (page) => {
    await pickView(page, "states", "16 states · 32 actions");
    await search(page, "light player lamp3", "8 found");
    await search(page, "unicorn", "No match");
    await search(page, "(lit lamp1), LIT lamp2", "4 found");
    await page.keyboard.press("Enter");
    await sees(page, ".graph-inspector header", "Depth 2");
    await settled(page);
    await sees(page, ".graph-search [role=status]", "1 of 4");
    await sees(page, ".graph-changes", "(lit lamp2)");
    const way = await page.locator(".graph-way code").allInnerTexts();
    assert.deepEqual(way, ["(light player lamp1)", "(light player lamp2)"]);
    await assertAccessible(page, "#pane-graph");
    await page.locator(".graph-way button").first().click();
    await sees(page, ".graph-changes", "(lit lamp1)");
  }));

test("the plan follows the player, and each link names a fact", () =>
  withLamps(3, async (page) => {
    await pickView(page, "plan", "3 steps · 6 causal links");
    await choose(page, "(light player lamp1)");
    await hasSize(page, "2 steps · 5 causal links");
    await search(page, "goal", "1 found");
    await page.keyboard.press("Enter");
    await sees(page, ".graph-inspector header", "Needs 3 facts");
  }));

test("equal states can be kept apart, and a branch collapsed and expanded", () =>
  withLamps(3, async (page) => {
    await hasSize(page, "8 pages · 12 choices");
    await page.getByLabel("Merge equal states").uncheck();
    await hasSize(page, "16 pages · 15 choices");
    await canvas(page).press("ArrowRight");
    await page.keyboard.press("x");
    await hasSize(page, "12 pages · 11 choices");
    await sees(page, ".graph-legend", "1 collapsed");
    await page.keyboard.press("i");
    await button(page, "Expand").click();
    await hasSize(page, "16 pages · 15 choices");
    await button(page, "Play from here").click();
    await onPage(page, 2);
  }));

test("the list walks the graph by keyboard, past where it was cut off, and plays", () =>
  withLamps(10, async (page) => {
    await button(page, "List").click();
    const tree = page.getByRole("tree");
    await tree.focus();
    for (let level = 2; level <= 7; level++) {
      await page.keyboard.press("End");
      await page.keyboard.press("ArrowRight");
      await tree.locator(`[aria-level="${level + 1}"]`).nth(10 - level).waitFor();
    }
    await assertAccessible(page, "#pane-graph");
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    await tree.locator('[aria-selected="true"][aria-level="7"]').waitFor();
    await page.keyboard.press("Enter");
    await onPage(page, 7);
  }));

test("a large graph gets its words on demand, and a minimap that moves the view", () =>
  withLamps(13, async (page) => {
    await pickView(page, "states", "8,192 states · 53,248 actions");
    const minimap = page.locator(".graph-minimap");
    assert.ok(await minimap.isHidden());
    await canvas(page).press("ArrowRight");
    await sees(page, ".graph-preview .graph-prose", /lamp/i);
    await page.keyboard.press(".");
    assert.ok(await minimap.locator("path").evaluateAll((all) => all.some((it) => it.getAttribute("d"))));
    await minimap.click({ position: { x: 100, y: 36 } });
    await page.waitForFunction(
      () => Number.parseFloat(document.querySelector(".graph-minimap div").style.left) > 70,
    );
  }));

test("the studio exports what the command line does", () =>
  withLamps(3, async (page) => {
    const files = lamps(3).map(({ name, buffer }) => {
      writeFileSync(path.join(scratch, name), buffer);
      return path.join(scratch, name);
    });
    for (const [view, size, formats] of [
      ["choices", "8 pages", ["SVG", "Twee"]],
      ["states", "8 states", ["DOT", "GraphML"]],
    ]) {
      await pickView(page, view, size);
      for (const format of formats) {
        const native = path.join(scratch, `graph.${format}`);
        run("plotwright", "graph", ...files, "--export", native);
        assert.equal(String(await exported(page, format)), await readFile(native, "utf8"));
      }
    }
    const width = Number(/width="(\d+)"/.exec(await exported(page, "SVG"))[1]);
    const png = await exported(page, "PNG");
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 2 * width]);
  }));

test("a story too large for Twine is exported in part, with a warning", () =>
  withLamps(10, async (page) => {
    assert.match(String(await exported(page, "Twee")), /^:: Not exported /m);
    await sees(page, ".graph-warning", "too large to export whole");
  }));

test("a presentation fills the window and grows by keyboard", () =>
  withLamps(3, async (page) => {
    await button(page, "Present").click();
    const dialog = page.getByRole("dialog", { name: "Presentation" });
    assert.deepEqual(await dialog.boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
    const picture = () => dialog.locator("canvas").screenshot();
    const start = await picture();
    for (const [key, step] of Object.entries({ Space: 1, ArrowDown: 4, ArrowLeft: 3, End: 7 })) {
      await page.keyboard.press(key);
      await sees(page, ".presentation-step", `Step ${step} of 7`);
    }
    assert.ok(!start.equals(await picture()));
    await assertAccessible(page, ".presentation");
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
    await onPage(page, 1);
  }));
