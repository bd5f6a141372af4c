//! Other worlds, failures and perception, from the files to the page.

mod mistakes;
mod oracle;
mod pages;
mod worlds;

use std::rc::Rc;

use plotwright_planner::State;
use plotwright_story::{Latitude, Move, Observation, Package, Story};

const ALL: Latitude = Latitude {
    starts: true,
    libraries: true,
    clauses: true,
    fallbacks: true,
    minds: false,
    ensemble: false,
};

const DOMAIN: &str = "(define (domain cell) (:requirements :adl :derived-predicates)
  (:types person place item)
  (:predicates (at ?x - object ?p - place) (has ?w - person ?i - item) (path ?a ?b - place)
    (tied ?w - person) (alive ?w - person) (sharp ?i - item) (cursed ?i - item) (raining)
    (answered) (near ?w - person ?p - place))
  (:derived (near ?w - person ?p - place)
    (or (at ?w ?p) (exists (?q - place) (and (near ?w ?q) (path ?q ?p)))))
  (:action walk :parameters (?who - person ?to ?from - place)
    :precondition (and (alive ?who) (not (tied ?who)) (at ?who ?from) (path ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action cut-rope :parameters (?cutter - person ?knife - item)
    :precondition (tied ?cutter)
    :effect (and (when (has ?cutter ?knife) (not (tied ?cutter)))
                 (when (cursed ?knife) (not (alive ?cutter)))))
  (:action pray :parameters (?who - person)
    :effect (and (raining) (when (not (tied ?who)) (answered)))))";

const PROBLEM: &str = "(define (problem escape) (:domain cell)
  (:objects player odo - person cell yard tower - place knife - item)
  (:init (at player cell) (at odo cell) (tied player) (tied odo) (alive player) (alive odo)
    (has player knife) (path cell yard))
  (:goal (at player yard)))";

/// Declares things in another order, drops `pray`, and adds `wriggle` and `sore`.
const LIBRARY: &str = "(define (domain loose) (:requirements :adl)
  (:types item place person)
  (:predicates (sore ?w - person) (sharp ?i - item) (tied ?w - person) (alive ?w - person)
    (path ?a ?b - place) (has ?w - person ?i - item) (at ?x - object ?p - place))
  (:action wriggle :parameters (?who - person)
    :precondition (tied ?who) :effect (and (not (tied ?who)) (sore ?who)))
  (:action cut-rope :parameters (?cutter - person ?knife - item)
    :precondition (tied ?cutter) :effect (when (sharp ?knife) (not (tied ?cutter))))
  (:action walk :parameters (?who - person ?to ?from - place)
    :precondition (and (at ?who ?from) (path ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to))))";

fn package(elements: &str, files: &[(&str, &str)]) -> Package {
    let xml = format!("<story>{elements}</story>");
    let own = [
        ("domain.pddl", DOMAIN),
        ("problem.pddl", PROBLEM),
        ("loose.pddl", LIBRARY),
        ("story.xml", &xml),
    ];
    Package::from_files(own.iter().chain(files).copied())
}

fn load(package: &Package) -> Rc<Story> {
    let checked = Story::load(package);
    Rc::new(checked.value.unwrap_or_else(|| panic!("{:?}", checked.diagnostics)))
}

fn varied(elements: &str) -> Rc<Story> {
    load(&package(elements, &[])).varied(ALL).unwrap()
}

/// The authored start, with the switch on whose description has these words.
fn root_where(story: &Story, words: &str) -> State {
    let switches = &story.variety.switches;
    let switch = switches.iter().find(|switch| switch.description.contains(words)).unwrap();
    story.task.assuming(&story.variety.roots[0], [switch.fact])
}

fn choice(story: &Story, state: &[u64], text: &str) -> Move {
    story.choices(state).into_iter().find(|&choice| story.move_text(choice) == text).unwrap()
}

fn look(story: &Story, state: &[u64]) -> Observation {
    story.observe(state, Vec::new(), false)
}

fn seen(story: &Story, state: &[u64]) -> Vec<String> {
    story.facts_seen(&look(story, state)).map(|fact| story.model.fact_text(fact)).collect()
}
