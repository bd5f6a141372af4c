import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

// Crossing ruins the map, unless that rule is switched off. The other choice wins at once.
const DOMAIN = `(define (domain ford) (:requirements :adl)
  (:predicates (player ?who) (at ?who ?place) (ruined ?thing) (paper ?thing) (home ?who))
  (:constants bank island hut map)
  (:action cross :parameters (?who) :precondition (and (player ?who) (at ?who bank))
    :effect (and (not (at ?who bank)) (at ?who island) (when (paper map) (ruined map))))
  (:action leave :parameters (?who) :precondition (player ?who) :effect (home ?who)))`;
const PROBLEM = `(define (problem wet) (:domain ford) (:objects ann)
  (:init (player ann) (at ann bank) (at map hut) (paper map))
  (:goal (and (home ann) (not (ruined map)))))`;

const graph = (page, which) => page.getByRole("group", { name: `${which} manager’s graph` });
const settled = (page) =>
  page.waitForFunction(
    () => document.querySelector(".compare-simulated td") && !document.querySelector(".job *"),
  );
const table = (page, name) =>
  page
    .getByRole("group", { name, exact: true })
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function compare(page) {
  await user.open(page, [user.file("domain.pddl", DOMAIN), user.file("problem.pddl", PROBLEM)]);
  await user.onPage(page, 1);
  await page.getByRole("link", { name: "Compare" }).click();
  await settled(page);
}

test("a rescued branch is marked, counted and played under its manager", () =>
  site.withStudio(async (page) => {
    await compare(page);
    const rescues = (which) => graph(page, which).locator(".graph-legend .rescued").innerText();
    assert.equal(await rescues("First"), "0 rescued choices");
    assert.equal(await rescues("Second"), "1 rescued choice");
    assert.deepEqual((await table(page, "Branches"))[0], ["1", "1", "2", "50.0%", "100.0%"]);
    assert.equal(await page.locator(".compare-pair .chart .point").count(), 14);

    const canvas = graph(page, "Second").locator("canvas");
    await canvas.press("ArrowRight");
    await canvas.press("ArrowUp");
    await graph(page, "Second").locator(".graph-spoken", { hasText: "rescued" }).waitFor();
    await canvas.press("Enter");
    await user.onPage(page, 2);
    await page.locator('.choices [data-action="(leave ann)"]').waitFor();
    await user.shows(page, "#pane-graph .revised", "1 revised");

    await page.goBack();
    await page.getByLabel("First manager", { exact: true }).selectOption("domain-revision");
    await graph(page, "Second").getByText("0 rescued choices").waitFor();
    await page.reload();
    await user.shows(page, ".views [aria-current]", "Compare");
    await settled(page);
  }));

test("all managers are measured, and the work can be cancelled", () =>
  site.withStudio(async (page) => {
    await compare(page);
    const section = page.locator(".compare-simulated");
    const finished = async (manager) =>
      parseFloat((await table(page, "Measures")).find((row) => row[0] === manager)[1]);
    assert.ok(Math.abs((await finished("accommodate")) - 50) < 12);
    assert.equal(await finished("perceptual"), 100);

    // The worker is held back, so that there is something to cancel.
    await page.route("**/*worker_loader.js", () => {});
    await page.getByLabel("Simulated player").selectOption("contrary");
    await user.button(section, "Cancel").click();
    await section.getByText("Cancelled.").waitFor();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await user.button(section, "Start again").click();
    await settled(page);
    assert.equal(await finished("accommodate"), 0);
    const csv = (await user.download(page, "Download CSV")).buffer.toString();
    assert.match(csv, /,accommodate,contrary,200,0,0,200,/);
  }));
