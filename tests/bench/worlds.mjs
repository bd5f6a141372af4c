// Worlds whose graphs have known sizes.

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
