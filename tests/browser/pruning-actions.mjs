// What a user does in the Pruning view, and a story small enough to prune by hand.

import { file } from "./actions.mjs";

// A road runs gate, lane, camp. The guard is in the lane and wants the bandit, who is in the camp.
// The dog is at the gate and wants nothing. If the player whistles, there can be no arrest.
const DOMAIN = `(define (domain watch) (:requirements :adl :typing) (:types person place)
  (:predicates (at ?who - person ?where - place) (road ?from ?to - place) (restless ?who - person)
    (caught ?who - person) (warned ?who - person))
  (:constants player guard bandit - person)
  (:action walk :parameters (?who - person ?from ?to - place)
    :precondition (and (restless ?who) (at ?who ?from) (road ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action arrest :parameters (?who ?whom - person ?where - place)
    :precondition (and (= ?who guard) (= ?whom bandit) (at ?who ?where) (at ?whom ?where) (not (warned ?whom)))
    :effect (caught ?whom))
  (:action whistle :parameters (?who - person)
    :precondition (and (= ?who player) (not (warned bandit))) :effect (warned bandit)))`;
const PROBLEM = `(define (problem dusk) (:domain watch) (:objects dog - person gate lane camp - place)
  (:init (at player lane) (at guard lane) (at bandit camp) (at dog gate) (restless guard) (restless dog)
    (road gate lane) (road lane gate) (road lane camp) (road camp lane))
  (:goal (caught bandit)))`;
const SCRIPT = `<story version="1" title="The watch" manager="pruned" wait="always">
  <fact is="(at dog ?where)" believed="yes"/>
  <object id="guard">
    <goal is="(caught bandit)" priority="2">the bandit caught</goal>
    <believes that="(at dog camp)"/>
  </object>
</story>`;

export const watch = [file("domain.pddl", DOMAIN), file("problem.pddl", PROBLEM), file("story.xml", SCRIPT)];

export const pruned = (page) => page.locator(".pruning[aria-busy=false] .pruning-panes:not(.stale)").waitFor();

/** The stages that are on, in order, each with its states and edges. */
export async function sizes(page) {
  const rows = await page.locator(".stages label:has(:enabled)").allInnerTexts();
  return rows.map((row) => [row.split("\n")[0], ...row.match(/[\d,]+/g).map((it) => Number(it.replaceAll(",", "")))]);
}
