// The manager picker and the backstage pane, on a world small enough to work out by hand.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

// Bo sends a parcel east or west, unseen. Ann has one door to pick, and no way back.
const DOMAIN = `(define (domain parcel)
  (:predicates (player ?x) (at ?x ?p) (has ?x ?y) (door ?a ?b) (chute ?p) (porter ?x) (parcel ?x))
  (:action go :parameters (?who ?from ?to)
    :precondition (and (player ?who) (at ?who ?from) (door ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action send :parameters (?who ?thing ?to)
    :precondition (and (porter ?who) (has ?who ?thing) (chute ?to))
    :effect (and (not (has ?who ?thing)) (at ?thing ?to)))
  (:action take :parameters (?who ?thing ?place)
    :precondition (and (player ?who) (parcel ?thing) (at ?who ?place) (at ?thing ?place))
    :effect (and (not (at ?thing ?place)) (has ?who ?thing))))`;
const PROBLEM = `(define (problem parcel) (:domain parcel) (:objects ann bo box hall east west office)
  (:init (player ann) (at ann hall) (porter bo) (at bo office) (has bo box) (parcel box)
         (door hall east) (door hall west) (chute east) (chute west))
  (:goal (has ann box)))`;
const WEST = "(go ann hall west)";

const withParcel = (use, options) =>
  site.withStudio(async (page) => {
    await user.open(page, [user.file("domain.pddl", DOMAIN), user.file("problem.pddl", PROBLEM)]);
    await use(page);
  }, options);

const texts = (page, selector) => page.locator(selector).allInnerTexts();
const backstageFor = (page, number) => page.locator(`.cards[data-page="${number}"]`).waitFor();

async function goBackstage(page, manager) {
  await user.pickManager(page, manager);
  await user.button(page, "Backstage").click();
  await backstageFor(page, 1);
}

test("choices are replayed under the manager picked, which outlasts a reload", () =>
  withParcel(async (page) => {
    await user.choose(page, WEST);
    await user.managerButton(page).click();
    const own = page.getByRole("radio", { name: /names none.*superposition.*rules kept fixed/ });
    assert.ok(await own.isChecked());
    await own.press("ArrowDown");
    await page.keyboard.press("Escape");
    await page.locator(".ending.dead-end").waitFor();

    await page.reload();
    await page.locator(".ending.dead-end").waitFor();
    assert.match(await user.managerButton(page).innerText(), /accommodate/);
    await user.pickManager(page, "The story’s own");
    await user.choose(page, "(take ann box west)");
  }));

test("backstage shows the plan, its links, the bearings and what is open", () =>
  withParcel(async (page) => {
    await goBackstage(page, "event-revision");
    assert.equal(await page.locator(".step.players").count(), 2);
    assert.deepEqual(await texts(page, ".bearing"), ["constituent", "fatal"]);
    assert.match(await page.locator(".fatal .breaks").innerText(), /hall/i);
    assert.equal(await page.locator(".world-count").innerText(), "3 worlds");
    assert.deepEqual(await texts(page, ".undetermined .share"), ["1 of 3", "1 of 3", "1 of 3"]);
    assert.match(await page.locator(".undetermined .holds").innerText(), /east/i);
    assert.match(await page.locator(".exactness").innerText(), /^Exact/);

    const reading = page.locator(".link-reading");
    await page.locator(".plan").focus();
    await reading.getByText(/Already true, and needed by step 1: .*hall/i).waitFor();
    await page.keyboard.press("ArrowUp");
    await reading.getByText(/Made true by step 2, and needed by the goal/).waitFor();
    const { x, y, height } = await page.locator(".arc.threatened").boundingBox();
    await page.mouse.move(x + 1, y + height / 2);
    await reading.getByText(/needed by step 1/).waitFor();
  }));

test("a revision is told backstage, leaves the page alone, and goes with an undo", () =>
  withParcel(async (page) => {
    await goBackstage(page, "event-revision");
    await user.choose(page, WEST);
    await backstageFor(page, 2);
    assert.match(await page.locator(".fresh .before").innerText(), /east/i);
    assert.match(await page.locator(".fresh .now").innerText(), /west/i);
    assert.match(await page.locator(".fresh .why").innerText(), /sight/);
    assert.deepEqual(await texts(page, ".world-bars li > :first-child"), ["3", "1"]);

    const watched = await user.prose(page);
    await user.button(page, "Backstage").click();
    await page.reload();
    await user.onPage(page, 2);
    assert.equal(await user.prose(page), watched);
    assert.equal(await page.locator(".cards").count(), 0);

    await user.button(page, "Backstage").click();
    await user.button(page, "Undo").click();
    await backstageFor(page, 1);
    assert.equal(await page.locator(".revision").count(), 0);
  }));

test("on a phone, backstage is a tab", () =>
  site.withStudio(
    async (page) => {
      await page.getByRole("tab", { name: "Backstage" }).click();
      await backstageFor(page, 1);
      const overflow = await page.locator(".backstage").evaluate((it) => it.scrollWidth - it.clientWidth);
      assert.equal(overflow, 0);
      await page.getByRole("tab", { name: "Play" }).click();
      await user.onPage(page, 1);
    },
    { viewport: { width: 375, height: 700 } },
  ));
