// What a user does in the graph pane, and a story whose graph has a known size.

import { file } from "./actions.mjs";

/** Lamps to light in any order: 2^count states, and count × 2^(count − 1) actions between them. */
export function lamps(count) {
  const names = Array.from({ length: count }, (_, index) => `lamp${index}`).join(" ");
  const domain = `(define (domain lamps) (:types person lamp) (:predicates (lit ?l - lamp))
    (:action light :parameters (?p - person ?l - lamp)
      :precondition (not (lit ?l)) :effect (lit ?l)))`;
  const problem = `(define (problem dusk) (:domain lamps) (:objects player - person ${names} - lamp)
    (:init) (:goal (forall (?l - lamp) (lit ?l))))`;
  return [file("domain.pddl", domain), file("problem.pddl", problem)];
}

export const hasSize = (page, size) =>
  page.locator("#pane-graph .graph-size", { hasText: size }).waitFor({ state: "attached" });

export async function pickView(page, view, size) {
  await page.getByLabel("Graph view").selectOption(view);
  await hasSize(page, size);
}
