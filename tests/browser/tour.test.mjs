import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

const PHONE = { width: 390, height: 780 };
const TARGETS = [
  "#pane-play",
  "#pane-graph",
  "#pane-write",
  '.views [href="#report"]',
  '.views [href="#compare"]',
  '.views [href="#library"]',
];

const card = (page) => page.getByRole("dialog", { name: "Guided tour" });
const onStep = (page, number) => card(page).getByText(`${number} of ${TARGETS.length}`).waitFor();
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);

async function assertPointsAt(page, selector) {
  await page.locator(selector).waitFor();
  const boxes = [page.locator(selector), page.locator(".tour-ring"), card(page)];
  const [target, ring, box] = await Promise.all(boxes.map((it) => it.boundingBox()));
  for (const side in target) assert.ok(Math.abs(target[side] - ring[side]) < 1, `${selector}: ${side}`);
  const { width, height } = page.viewportSize();
  assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
}

test("the first visit brings the tour, which leaves the studio usable and does not come back", () =>
  site.withStudio(
    async (page) => {
      await onStep(page, 1);
      await user.onPage(page, 1);
      assert.equal(await focused(page), "BODY");
      await page.keyboard.press("1");
      await user.onPage(page, 2);
      await user.button(page, "Undo").click();
      await user.onPage(page, 1);
      await user.button(page, "Close the tour").click();
      await card(page).waitFor({ state: "hidden" });

      await page.reload();
      await user.choices(page).first().waitFor();
      assert.equal(await card(page).count(), 0);
    },
    { isFirstVisit: true },
  ));

for (const [screen, options] of [["a desktop", {}], ["a phone", { viewport: PHONE }]]) {
  test(`the keyboard takes the tour from any view, and each step rings its target, on ${screen}`, () =>
    site.withStudio(async (page) => {
      await page.getByRole("link", { name: "Library" }).click();
      await user.button(page, "Guided tour").press("Enter");
      await card(page).locator(":focus").waitFor();
      for (const [index, target] of TARGETS.entries()) {
        await onStep(page, index + 1);
        await assertPointsAt(page, target);
        await page.keyboard.press("Enter");
      }
      await card(page).waitFor({ state: "hidden" });
      assert.equal(await focused(page), "Guided tour");

      await page.keyboard.press("Enter");
      await user.button(page, "Next").press("Enter");
      await user.button(page, "Back").press("Enter");
      await onStep(page, 1);
      await page.keyboard.press("Escape");
      await card(page).waitFor({ state: "hidden" });
    }, options));
}

test("an embedded story has no tour, and does not use up the first visit", () =>
  site.withStudio(async (page) => {
    await user.button(page, "Share").click();
    const frame = await page.getByRole("group", { name: "Embed in a course page" }).innerText();
    await page.evaluate(() => localStorage.clear());
    const reader = await page.context().newPage();
    await reader.goto(/src="([^"]+)"/.exec(frame)[1]);
    await user.choices(reader).first().waitFor();
    assert.equal(await reader.locator(".tour").count(), 0);
    await page.reload();
    await onStep(page, 1);
  }));
