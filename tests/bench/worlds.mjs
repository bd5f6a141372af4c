// Generated worlds of any size.

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "./measure.mjs";

const names = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index);

function write(name, domain, problem) {
  const folder = path.join(scratch, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "domain.pddl"), domain);
  writeFileSync(path.join(folder, "problem.pddl"), problem);
  return folder;
}

/** The blocks world with a goal that cannot hold, so that every state is explored. */
export function blocks(count) {
  const all = names("b", count);
  return write(
    `blocks-${count}`,
    `(define (domain towers) (:predicates (on ?a ?b) (grounded ?a) (free ?a) (held ?a) (idle))
      (:action lift :parameters (?a) :precondition (and (idle) (free ?a) (grounded ?a))
        :effect (and (held ?a) (not (idle)) (not (free ?a)) (not (grounded ?a))))
      (:action lift-off :parameters (?a ?b) :precondition (and (idle) (free ?a) (on ?a ?b))
        :effect (and (held ?a) (free ?b) (not (idle)) (not (free ?a)) (not (on ?a ?b))))
      (:action set-down :parameters (?a) :precondition (held ?a)
        :effect (and (idle) (free ?a) (grounded ?a) (not (held ?a))))
      (:action set-on :parameters (?a ?b) :precondition (and (held ?a) (free ?b))
        :effect (and (idle) (free ?a) (on ?a ?b) (not (held ?a)) (not (free ?b)))))`,
    `(define (problem towers) (:domain towers) (:objects ${all.join(" ")})
      (:init (idle) ${all.map((block) => `(free ${block}) (grounded ${block})`).join(" ")})
      (:goal (and (on b0 b1) (on b1 b0))))`,
  );
}

/**
 * Three pilgrims on a one-way road, who must all be at the shrine at once. Whoever walks past it
 * makes a dead end. That gives places^3 states, of which (shrine + 1)^3 are finishable.
 */
export function pilgrimage(places, shrine) {
  const road = names("p", places);
  const pilgrims = names("c", 3);
  return write(
    `pilgrimage-${places}`,
    `(define (domain pilgrimage) (:predicates (at ?who ?place) (road ?from ?to))
      (:action walk :parameters (?who ?from ?to) :precondition (and (at ?who ?from) (road ?from ?to))
        :effect (and (not (at ?who ?from)) (at ?who ?to))))`,
    `(define (problem pilgrimage) (:domain pilgrimage) (:objects ${[...pilgrims, ...road].join(" ")})
      (:init ${pilgrims.map((who) => `(at ${who} p0)`).join(" ")}
        ${road.slice(1).map((place, index) => `(road ${road[index]} ${place})`).join(" ")})
      (:goal (and ${pilgrims.map((who) => `(at ${who} p${shrine})`).join(" ")})))`,
  );
}

/**
 * An errand on a ring road. The player must bring a remedy home, the merchant wants a coin for it,
 * the bandit wants the coin too, and the guard wants the bandit caught. Each of them knows where
 * the bandit is only from seeing him.
 */
export function errand(places) {
  const ring = names("p", places);
  const at = (share) => ring[Math.floor(share * places)];
  const roads = ring.map((place, index) => [place, ring[(index + 1) % places]]);
  const folder = write(
    `errand-${places}`,
    `(define (domain errand) (:requirements :adl :intentionality) (:types person place thing)
      (:constants you merchant guard bandit - person coin remedy - thing)
      (:predicates (player ?who) (at ?who ?place) (road ?from ?to) (has ?who ?thing) (caught ?who))
      (:action walk :parameters (?who - person ?from ?to - place) :agents (?who)
        :precondition (and (at ?who ?from) (road ?from ?to) (not (caught ?who)))
        :effect (and (not (at ?who ?from)) (at ?who ?to)))
      (:action buy :parameters (?who - person ?place - place) :agents (?who merchant)
        :precondition (and (= ?who you) (at you ?place) (at merchant ?place) (has you coin) (has merchant remedy))
        :effect (and (not (has you coin)) (has merchant coin) (not (has merchant remedy)) (has you remedy)))
      (:action rob :parameters (?who ?victim - person ?place - place) :agents (?who)
        :precondition (and (= ?who bandit) (not (= ?victim bandit)) (not (caught bandit))
          (at bandit ?place) (at ?victim ?place) (has ?victim coin))
        :effect (and (not (has ?victim coin)) (has bandit coin)))
      (:action arrest :parameters (?who - person ?place - place) :agents (?who)
        :precondition (and (= ?who guard) (at guard ?place) (at bandit ?place) (not (caught bandit)))
        :effect (caught bandit))
      (:action recover :parameters (?who - person ?place - place) :agents (?who)
        :precondition (and (= ?who you) (at you ?place) (at bandit ?place) (caught bandit) (has bandit coin))
        :effect (and (not (has bandit coin)) (has you coin))))`,
    `(define (problem errand) (:domain errand) (:objects ${ring.join(" ")} - place)
      (:init (player you) (at you p0) (at merchant ${at(0.5)}) (at guard ${at(0.5)}) (at bandit ${at(0.25)})
        (has you coin) (has merchant remedy) ${roads.map(([a, b]) => `(road ${a} ${b}) (road ${b} ${a})`).join(" ")}
        (intends merchant (has merchant coin)) (intends bandit (has bandit coin))
        (intends guard (caught bandit)) (intends guard (at guard ${at(0.5)})))
      (:goal (and (at you p0) (has you remedy))))`,
  );
  writeFileSync(
    path.join(folder, "story.xml"),
    `<story manager="pruned">
      <fact is="(at bandit ?place)" believed="yes"/>
      <object id="guard"><goal is="(caught bandit)" priority="1" dormant="yes"/></object>
      <ending title="Justice" if="(caught bandit)">You are home, and the road is safe.</ending>
      <ending title="Home">You are home.</ending>
    </story>`,
  );
  return folder;
}
