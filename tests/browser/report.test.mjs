import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

// There is one coin, and only the key opens the vault.
const DOMAIN = `(define (domain vault) (:requirements :adl)
  (:types person thing) (:constants player - person coin key map - thing)
  (:predicates (has ?who ?what) (sold ?what) (inside ?who))
  (:action buy :parameters (?who - person ?what - thing)
    :precondition (and (has ?who coin) (sold ?what))
    :effect (and (has ?who ?what) (not (has ?who coin))))
  (:action enter :parameters (?who - person) :precondition (has ?who key) :effect (inside ?who)))`;
const PROBLEM = `(define (problem night) (:domain vault)
  (:init (has player coin) (sold key) (sold map))
  (:goal (inside player)))`;

async function openVault(page) {
  await user.onPage(page, 1);
  await user.open(page, [user.file("domain.pddl", DOMAIN), user.file("problem.pddl", PROBLEM)]);
  await page.locator('.choices [data-action="(buy player key)"]').waitFor();
}
const section = (page, name) => page.getByRole("region", { name, exact: true });
const showReport = (page) => page.getByRole("link", { name: "Report", exact: true }).click();

test("the report gives exact shares, and plays the way into a dead end", () =>
  site.withStudio(async (page) => {
    await openVault(page);
    await showReport(page);
    await section(page, "Endings").getByText("Exact").waitFor();
    assert.deepEqual(await page.locator(".shares .percent").allInnerTexts(), ["50.0%", "50.0%"]);
    await section(page, "Ways into dead ends").getByRole("button", { name: /^Play/ }).click();
    await user.onPage(page, 2);
    assert.match(await user.prose(page), /dead end/i);
  }));

test("with no plan, the report traces the cause and goes to it", () =>
  site.withStudio(async (page) => {
    await openVault(page);
    await user.edit(page, "problem.pddl", "(sold key)", "(sold coin)");
    await page.getByRole("tab", { name: "domain.pddl" }).click();
    await showReport(page);
    const root = section(page, "Why there is no plan").getByRole("listitem").last();
    assert.match(await root.innerText(), /\(sold key\) is not true at the start/);
    await root.getByRole("button", { name: "problem.pddl:2" }).click();
    await page.locator(".cm-focused .cm-activeLine", { hasText: "(:init" }).waitFor();
  }));

test("a choice that is not on offer is explained, page by page", () =>
  site.withStudio(async (page) => {
    await openVault(page);
    const says = (text) => page.locator(".why", { hasText: text }).waitFor();
    await page.getByText("Ask and test").click();
    await page.getByLabel("Action", { exact: true }).selectOption({ label: "buy" });
    await page.getByLabel("?what").selectOption("coin");
    await says("(sold coin) is not true now, and no action adds it");
    await page.getByLabel("Action", { exact: true }).selectOption({ label: "enter" });
    await says("To make it so: (buy player key)");
    await user.choose(page, "(buy player key)");
    await says("(enter player) is on offer now");
  }));

test("a saved playthrough is run again after an edit, and survives a reload", () =>
  site.withStudio(async (page) => {
    await openVault(page);
    await user.choose(page, "(buy player key)");
    await user.choose(page, "(enter player)");
    await page.getByText("Ask and test").click();
    await page.getByLabel("Name of the playthrough").fill("<b>In</b> & out");
    await page.keyboard.press("Enter");
    await user.shows(page, ".tally", "1 saved, none broken");
    assert.match(await page.locator(".replayed").innerText(), /<b>In<\/b> & out/);

    await user.edit(page, "domain.pddl", "(has ?who key)", "(has ?who map)");
    await user.shows(page, ".tally", "1 saved, 1 broken");
    await page.reload();
    await page.locator(".notice", { hasText: "is broken" }).getByRole("button").click();
    await page.locator(".cm-focused .cm-activeLine", { hasText: "(enter player)" }).waitFor();
    await user.edit(page, "domain.pddl", "(has ?who map)", "(has ?who key)");
    await user.shows(page, ".tally", "1 saved, none broken");
  }));
