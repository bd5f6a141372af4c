//! Ensemble stories at the sizes of the experiments in Goudoulakis (2014), as a story's files.

pub type Files = [(&'static str, String); 3];

fn files(domain: &str, problem: String, script: String) -> Files {
    let script = format!(r#"<story manager="ensemble">{script}</story>"#);
    [("domain.pddl", domain.into()), ("problem.pddl", problem), ("story.xml", script)]
}

const POST: &str = "(define (domain post) (:requirements :adl) (:types character place)
  (:predicates (at ?a - character ?p - place) (street ?from ?to - place) (ferry ?from ?to - place)
    (depot ?p - place) (signed ?a - character) (paid ?a - character) (laden ?a - character))
  (:action walk :parameters (?a - character ?from ?to - place)
    :precondition (and (at ?a ?from) (street ?from ?to)) :effect (and (not (at ?a ?from)) (at ?a ?to)))
  (:action sail :parameters (?a - character ?from ?to - place)
    :precondition (and (at ?a ?from) (ferry ?from ?to)) :effect (and (not (at ?a ?from)) (at ?a ?to)))
  (:action sign :parameters (?a - character ?p - place)
    :precondition (and (at ?a ?p) (depot ?p)) :effect (signed ?a))
  (:action pay :parameters (?a - character ?p - place)
    :precondition (and (at ?a ?p) (depot ?p) (signed ?a)) :effect (paid ?a))
  (:action collect :parameters (?a - character ?p - place)
    :precondition (and (at ?a ?p) (depot ?p) (signed ?a)) :effect (laden ?a)))";

/// Couriers who each fetch a parcel: in 4 steps within one town, or in 8 from a second town.
pub fn couriers(count: usize, is_overseas: bool) -> Files {
    let towns = if is_overseas { &["north", "south"][..] } else { &["north"] };
    let (mut places, mut init) = (String::new(), String::new());
    for town in towns {
        for from in 0..7 {
            places += &format!(" {town}{from}");
            let others = (0..7).filter(|&to| to != from);
            init.extend(others.map(|to| format!("(street {town}{from} {town}{to})")));
        }
    }
    let (fixtures, duty) = match is_overseas {
        true => ("(depot south6) (ferry north0 south0) (ferry south0 north0)", "(paid ?)"),
        false => ("(depot north6)", ""),
    };
    let (mut cast, mut script) = (String::new(), String::new());
    for index in 0..count {
        let name = format!("courier{index}");
        let goal = format!("(and (laden ?) {duty} (at ? north0))").replace('?', &name);
        cast += &format!(" {name}");
        init += &format!("(at {name} north{})", 1 + index % 5);
        script += &format!(r#"<object id="{name}"><goal is="{goal}">a parcel</goal></object>"#);
    }
    let problem = format!(
        "(define (problem round) (:domain post) (:objects {cast} - character {places} - place)
           (:init {fixtures} {init}))"
    );
    files(POST, problem, script + r#"<level name="round"/>"#)
}

pub const COURT: &str = include_str!("court.pddl");

fn court(init: &str, script: &str) -> Files {
    let problem = format!(
        "(define (problem visit) (:domain court)
           (:init (at envoy lodge) (at steward garden) (at pilot tower) (at duke hall)
             (lies chart library) (has envoy gift) (has consul seal) {init}))"
    );
    files(COURT, problem, format!(r#"{script}<level name="visit"/>"#))
}

/// An envoy with five goals and a consul with three. `goals` is `one` or `all`.
pub fn busy_court(goals: &str) -> Files {
    let script = format!(
        r#"<ensemble goals="{goals}"/>
        <object id="envoy">
          <goal is="(has duke gift)" priority="5">the gift delivered</goal>
          <goal is="(hired envoy pilot)" priority="4">a pilot</goal>
          <goal is="(greeted envoy steward)" priority="3">a word with the steward</goal>
          <goal is="(fed envoy)" priority="2">a meal</goal>
          <goal is="(at envoy isle)" priority="1">to be home</goal>
        </object>
        <object id="consul">
          <goal is="(has duke seal)" priority="3">the seal delivered</goal>
          <goal is="(allied consul duke)" priority="2">an alliance</goal>
          <goal is="(at consul isle)" priority="1">to be home</goal>
        </object>
        <fact is="(greeted consul duke)">
          <inspires who="pilot" goal="(fed pilot)">a meal</inspires>
        </fact>"#
    );
    court("(at consul lodge)", &script)
}

/// What the envoy of [`disrupted_court`] is after.
pub const MISSION: &str = "(and (hired envoy pilot) (has duke gift) (at envoy isle))";

/// The envoy's plan of 14 steps is spoilt three times: the chart is taken, the pilot moves and the
/// duke moves. `replan` is `repair` or `scratch`.
pub fn disrupted_court(replan: &str) -> Files {
    let script = format!(
        r#"<ensemble replan="{replan}"/>
        <object id="envoy"><goal is="{MISSION}">the mission done</goal></object>
        <fact is="(advised envoy)">
          <inspires who="consul" goal="(has consul chart)">the chart</inspires>
        </fact>
        <fact is="(has envoy chart)">
          <inspires who="pilot" goal="(at pilot kitchen)">a warm seat</inspires>
        </fact>
        <fact is="(hired envoy pilot)">
          <inspires who="duke" goal="(at duke stable)">to see the horses</inspires>
        </fact>"#
    );
    court("(at consul library) (advised consul) (aloof duke)", &script)
}
