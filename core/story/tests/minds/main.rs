//! Characters' goals, consent and beliefs, from the files to the words.

mod beliefs;
mod goals;
mod mistakes;
mod oracle;

use std::rc::Rc;

use plotwright_planner::ActionId;
use plotwright_story::{Latitude, Package, Story};

const MINDS: Latitude = Latitude {
    starts: false,
    libraries: false,
    clauses: false,
    fallbacks: false,
    minds: true,
    ensemble: false,
};

const DOMAIN: &str = "(define (domain road) (:requirements :adl :derived-predicates)
  (:types person item chest - thing place)
  (:predicates (at ?x - thing ?p - place) (has ?w - person ?i - item) (in ?i - item ?c - chest)
    (open ?c - chest) (path ?a ?b - place) (caught ?w - person) (wanted ?w - person)
    (near ?w - person ?p - place))
  (:derived (near ?w - person ?p - place)
    (or (at ?w ?p) (exists (?q - place) (and (at ?w ?q) (path ?q ?p)))))
  (:action walk :parameters (?who - person ?from ?to - place)
    :precondition (and (at ?who ?from) (or (path ?from ?to) (path ?to ?from)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action arrest :parameters (?who ?whom - person ?p - place)
    :precondition (and (at ?who ?p) (at ?whom ?p) (wanted ?whom) (not (caught ?whom)))
    :effect (caught ?whom))
  (:action take :parameters (?who - person ?i - item ?c - chest ?p - place)
    :precondition (and (at ?who ?p) (at ?c ?p) (open ?c) (in ?i ?c))
    :effect (and (not (in ?i ?c)) (has ?who ?i)))
  (:action stow :parameters (?who - person ?i - item ?c - chest ?p - place)
    :precondition (and (at ?who ?p) (at ?c ?p) (has ?who ?i))
    :effect (and (not (has ?who ?i)) (in ?i ?c)))
  (:action flip :parameters (?who - person ?c - chest ?p - place)
    :precondition (and (at ?who ?p) (at ?c ?p))
    :effect (and (when (open ?c) (not (open ?c))) (when (not (open ?c)) (open ?c))))
  (:action report :parameters (?who ?hearer ?whom - person ?p - place)
    :precondition (and (at ?who ?p) (at ?hearer ?p) (not (= ?who ?hearer))))
  (:action mislead :parameters (?who ?hearer - person ?where ?p - place)
    :precondition (and (at ?who ?p) (at ?hearer ?p) (not (= ?who ?hearer)))))";

const PROBLEM: &str = "(define (problem errand) (:domain road)
  (:objects player guard bandit - person coin ring - item box - chest
    market crossroads camp moon - place)
  (:init (at player market) (at guard market) (at bandit camp) (at box crossroads) (in coin box)
    (has bandit ring) (wanted bandit) (path market crossroads) (path crossroads camp))
  (:goal (caught bandit)))";

const NEWS: &str = "
  <action is='(report ?who ?hearer ?whom ?p)'><tells who='?hearer' about='?whom'/></action>
  <action is='(mislead ?who ?hearer ?where ?p)'>
    <tells who='?hearer' that='(at bandit ?where)'/>
  </action>";

fn package(domain: &str, problem: &str, elements: &str) -> Package {
    let xml = format!("<story>{elements}</story>");
    Package::from_files([("domain.pddl", domain), ("problem.pddl", problem), ("story.xml", &xml)])
}

fn load(package: &Package) -> Rc<Story> {
    let checked = Story::load(package);
    Rc::new(checked.value.unwrap_or_else(|| panic!("{:?}", checked.diagnostics)))
}

fn road(elements: &str) -> Rc<Story> {
    load(&package(DOMAIN, PROBLEM, elements)).varied(MINDS).unwrap()
}

fn action(story: &Story, text: &str) -> ActionId {
    let mut all = (0..story.task.actions.len()).map(ActionId::new);
    all.find(|&action| story.action_text(action) == text).expect(text)
}
