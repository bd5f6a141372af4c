import assert from "node:assert/strict";
import { after, test } from "node:test";
import { choose, file, pick } from "./actions.mjs";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

const DOMAIN = `(define (domain walk)
  (:predicates (player ?who) (at ?who ?place) (path ?from ?to))
  (:action go :parameters (?who ?from ?to)
    :precondition (and (player ?who) (at ?who ?from) (path ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to))))`;

/** A walk along one-way paths, from the first place named to the summit. */
function problem(paths) {
  const places = [...new Set(paths.flat())];
  return `(define (problem hill) (:domain walk) (:objects ann ${places.join(" ")})
    (:init (player ann) (at ann ${places[0]}) ${paths.map(([a, b]) => `(path ${a} ${b})`).join(" ")})
    (:goal (at ann summit)))`;
}

const HILL = [
  ["gate", "meadow"],
  ["meadow", "gate"],
  ["meadow", "bog"],
  ["meadow", "ridge"],
  ["ridge", "summit"],
];

/** Opens a walk in the studio, and waits for its graph to have the given size. */
async function open(page, paths, size) {
  await pick(page, [file("domain.pddl", DOMAIN), file("problem.pddl", problem(paths))]);
  await page.locator(".graph-size", { hasText: size }).waitFor({ state: "attached" });
}

const canvas = (page) => page.locator("#pane-graph canvas");
const playing = (page, place) => page.locator("#pane-play h3", { hasText: place }).waitFor();
const spoken = (page, words) => page.locator(".graph-spoken", { hasText: words }).waitFor();

/** Where on the page the canvas is painted in a design token's colour, once it is at rest. */
function findColour(page, token) {
  return canvas(page).evaluate(async (element, name) => {
    const rgb = Number.parseInt(getComputedStyle(element).getPropertyValue(name).trim().slice(1), 16);
    for (let last; last !== element.toDataURL(); ) {
      last = element.toDataURL();
      await new Promise((resolve) => setTimeout(resolve, 120));
    }
    const { data, width, height } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    const box = element.getBoundingClientRect();
    let [pixels, x, y] = [0, 0, 0];
    for (let index = 0; index < width * height; index++) {
      const [red, green, blue, alpha] = data.subarray(4 * index, 4 * index + 4);
      if (alpha === 255 && ((red << 16) | (green << 8) | blue) === rgb) {
        [pixels, x, y] = [pixels + 1, x + (index % width), y + Math.floor(index / width)];
      }
    }
    const scale = box.width / width;
    return { area: pixels * scale ** 2, x: box.x + (scale * x) / pixels, y: box.y + (scale * y) / pixels };
  }, token);
}

test("the graph counts its nodes, previews one, and plays from it on a click", () =>
  site.withStudio(async (page) => {
    await open(page, HILL, "5 pages · 5 choices");
    assert.match(await page.locator(".graph-legend").innerText(), /1 ending\s+1 dead end/);
    assert.ok(await page.getByRole("button", { name: "Show more" }).isHidden());

    await page.getByRole("button", { name: "Fit the whole graph" }).click();
    const ending = await findColour(page, "--good-soft");
    await page.mouse.move(ending.x, ending.y);
    await page.locator(".graph-preview", { hasText: "Turn 3, an ending" }).waitFor();
    await page.mouse.click(ending.x, ending.y);
    await playing(page, "summit");
  }));

test("the keyboard walks the graph, and keeps the playthrough's own way there", () =>
  site.withStudio(async (page) => {
    await open(page, HILL, "5 pages · 5 choices");
    for (const action of ["gate meadow", "meadow gate", "gate meadow"]) {
      await choose(page, `(go ann ${action})`);
    }
    await playing(page, "meadow");
    await canvas(page).press("Home");
    await spoken(page, /gate\. Turn 2, 1 choice\./i);
    await page.keyboard.press("ArrowRight");
    await spoken(page, /meadow\. Turn 3, 3 choices\. You are here/i);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowUp");
    await spoken(page, "Turn 4, a dead end");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await playing(page, "ridge");
    await spoken(page, /ridge\. Turn 4, 1 choice\. You are here/i);
  }));

test("dragging pans without playing, the wheel zooms, and the player can be found again", () =>
  site.withStudio(async (page) => {
    await open(page, HILL, "5 pages · 5 choices");
    const start = await findColour(page, "--accent");
    const deadEnd = await findColour(page, "--bad-soft");
    await page.mouse.move(deadEnd.x, deadEnd.y);
    await page.mouse.down();
    await page.mouse.move(deadEnd.x, deadEnd.y + 40, { steps: 4 });
    await page.mouse.up();
    const dragged = await findColour(page, "--bad-soft");
    assert.ok(Math.abs(dragged.y - deadEnd.y - 40) < 2);
    await playing(page, "gate");

    await page.mouse.wheel(0, -200);
    const zoomed = await findColour(page, "--bad-soft");
    assert.ok(zoomed.area > 1.5 * dragged.area);
    assert.ok(Math.abs(zoomed.y - dragged.y) < 4, "it zooms about the pointer");

    await page.getByRole("button", { name: "Where am I?" }).click();
    assert.deepEqual(await findColour(page, "--accent"), start);
  }));

test("a graph that is cut off opens on the player, and grows on request", () =>
  site.withStudio(async (page) => {
    const steps = [...Array.from({ length: 249 }, (_, index) => `step${index}`), "summit"];
    await open(page, steps.slice(1).map((to, index) => [steps[index], to]), "200 pages · 199 choices");
    assert.ok((await findColour(page, "--accent")).area > 3000, "the player's node is a card");
    await page.getByRole("button", { name: "Show more" }).click();
    await page.locator(".graph-size", { hasText: "250 pages · 249 choices" }).waitFor();
    assert.ok(await page.getByRole("button", { name: "Show more" }).isHidden());
  }));

test("on a phone the graph is sharp, follows the colour scheme, and takes a pinch and a tap", () =>
  site.withStudio(
    async (page) => {
      // A phone's top bar has no room for Open.
      await open(page, HILL, "5 pages · 5 choices");
      await page.setViewportSize({ width: 390, height: 800 });
      await page.getByRole("tab", { name: "Graph" }).tap();
      await page.emulateMedia({ colorScheme: "dark" });
      const before = await findColour(page, "--accent");
      assert.ok(before.area > 3000);
      assert.equal(await canvas(page).evaluate((element) => element.width), 2 * 390);

      const device = await page.context().newCDPSession(page);
      const touch = (type, ...xs) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: before.y, id })) });
      await touch("touchStart", 60, 260);
      await touch("touchMove", 100, 220);
      await touch("touchEnd");
      assert.ok((await findColour(page, "--accent")).area < 0.6 * before.area);

      const deadEnd = await findColour(page, "--bad-soft");
      await page.touchscreen.tap(deadEnd.x, deadEnd.y);
      await page.getByRole("tab", { name: "Play" }).tap();
      await playing(page, "bog");
    },
    { deviceScaleFactor: 2, hasTouch: true },
  ));
