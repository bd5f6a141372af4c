//! The checker of intentional plans, on stories whose verdicts are known.

use plotwright_pddl::model::Model;
use plotwright_testkit::intent::{Act, Fault, Judge, Solution, act};
use plotwright_testkit::{corpus, model};

const DOMAIN: &str = "(define (domain manor)
  (:requirements :adl :intentionality :domain-axioms :expression-variables :derived-predicates)
  (:types person place) (:constants lady cook - person hall yard - place)
  (:predicates (at ?who ?place) (wood ?who) (fire) (warm) (oiled) (open) (wed) (laden) (sung) (fed))
  (:derived (laden) (exists (?who - person) (wood ?who)))
  (:action walk :parameters (?who - person ?from ?to - place) :agents (?who)
    :precondition (and (at ?who ?from) (not (= ?from ?to))) :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action chop :agents (cook) :precondition (at cook yard) :effect (wood cook))
  (:action kindle :agents (cook) :precondition (and (laden) (at cook hall)) :effect (fire))
  (:action oil :agents (cook) :effect (oiled))
  (:action push :agents (cook) :effect (when (oiled) (open)))
  (:action sing :agents (cook) :effect (sung))
  (:action eat :agents (cook) :precondition (at cook hall) :effect (fed))
  (:action wed :agents (lady cook) :effect (wed))
  (:action bid :parameters (?wish - expression) :agents (lady) :effect (intends cook ?wish))
  (:action despair :effect (not (intends cook (open))))
  (:axiom :context (and (fire) (not (warm))) :implies (warm)))";

fn manor(intentions: &str, goal: &str) -> Model {
    let init = format!("(at lady hall) (at cook hall) {intentions}");
    model(DOMAIN, &format!("(define (problem day) (:domain manor) (:init {init}) (:goal {goal}))"))
}

fn acts(model: &Model, steps: &str) -> Vec<Act> {
    steps.split(", ").map(|step| act(model, &format!("({step})"))).collect()
}

/// Searches all plans of up to five steps, and those within the story itself.
fn verdict(intentions: &str, goal: &str, steps: &str) -> Result<(), Fault> {
    let model = manor(intentions, goal);
    let plan = acts(&model, steps);
    Judge::new(&model, std::slice::from_ref(&plan), 5).check(&plan, 5)
}

fn unexplained(step: usize, character: &str) -> Result<(), Fault> {
    Err(Fault::Unexplained { step, character: character.to_owned() })
}

const ERRAND: &str = "walk cook hall yard, chop, walk cook yard hall, kindle";

#[test]
fn chains_run_through_derived_facts_axioms_and_conditions() {
    assert_eq!(verdict("(intends cook (warm))", "(warm)", ERRAND), Ok(()));
    assert_eq!(verdict("(intends cook (open))", "(open)", "oil, push"), Ok(()));
    assert_eq!(verdict("", "(warm)", ERRAND), unexplained(0, "cook"));
}

#[test]
fn idle_steps_and_round_trips_have_no_reason() {
    let open = "(intends cook (open))";
    assert_eq!(verdict(open, "(open)", "oil, sing, push"), unexplained(1, "cook"));
    assert_eq!(verdict(open, "(open)", "push, oil, push"), unexplained(0, "cook"));
    let stroll = "walk cook hall yard, walk cook yard hall, eat";
    assert_eq!(verdict("(intends cook (fed))", "(fed)", stroll), unexplained(0, "cook"));
}

#[test]
fn everyone_who_consents_needs_a_reason() {
    assert_eq!(verdict("(intends cook (wed))", "(wed)", "wed"), unexplained(0, "lady"));
    assert_eq!(verdict("(intends cook (wed)) (intends lady (wed))", "(wed)", "wed"), Ok(()));
}

#[test]
fn a_goal_can_be_handed_on_and_given_up() {
    let warm = "(intends lady (warm))";
    assert_eq!(verdict(warm, "(warm)", &format!("bid (fire), {ERRAND}")), Ok(()));
    assert_eq!(verdict(warm, "(sung)", "bid (sung), sing"), unexplained(0, "lady"));
    let open = "(intends cook (open))";
    assert_eq!(verdict(open, "(open)", "oil, despair, push"), unexplained(2, "cook"));
}

#[test]
fn an_imagined_plan_need_not_happen_but_must_work_within_the_horizon() {
    let model = manor("(intends cook (warm))", "(at cook yard)");
    let plan = acts(&model, "walk cook hall yard");
    let check =
        |witness, horizon| Judge::new(&model, &[acts(&model, witness)], 1).check(&plan, horizon);
    assert_eq!(check(ERRAND, 4), Ok(()));
    assert_eq!(check(ERRAND, 3), unexplained(0, "cook"));
    assert_eq!(check("walk cook hall yard, chop, kindle", 4), unexplained(0, "cook"));
}

#[test]
fn a_story_must_be_possible_and_reach_its_goal() {
    assert_eq!(verdict("(intends cook (warm))", "(warm)", "kindle"), Err(Fault::Impossible(0)));
    assert_eq!(verdict("(intends cook (open))", "(open)", "oil"), Err(Fault::Unfinished));
}

/// Each solution's folder, problem and name, and someone who acts for a goal held from the start.
const SOLUTIONS: [(&str, &str, &str, Option<&str>); 7] = [
    ("aladdin", "problem", "solution", None),
    ("ark", "problem", "solution", Some("nazis")),
    ("ark", "problem", "solution-with-partial", Some("indiana")),
    ("blp", "problem-die", "die-solution", Some("goblin")),
    ("blp", "problem-win", "win-solution", Some("goblin")),
    ("space", "problem", "solution", None),
    ("western", "problem", "solution", None),
];

#[test]
fn glaives_solutions_pass_and_fail_once_a_reason_is_taken_away() {
    let Some(corpus) = corpus() else { return };
    for (world, problem, name, actor) in SOLUTIONS {
        let [domain, problem, solution] = ["domain", problem, name].map(|part| {
            std::fs::read_to_string(corpus.join(format!("glaive/{world}/{world}-{part}.pddl")))
                .unwrap()
        });
        let mut model = model(&domain, &problem);
        let Solution { executed, listed } = Solution::read(&model, &solution);
        let is_refused = |model: &Model, witness: &Vec<Act>| match Judge::new(
            model,
            std::slice::from_ref(witness),
            1,
        )
        .check(&executed, 12)
        {
            Ok(()) => false,
            Err(Fault::Unexplained { .. }) => true,
            Err(fault) => panic!("{world} {name}: {fault:?}"),
        };
        assert!(!is_refused(&model, &listed), "{world} {name}");
        // What happens in `ark` gives every reason too: the army gets the ark in the end.
        if listed != executed && world != "ark" {
            assert!(is_refused(&model, &executed), "{world} {name} without its branches");
        }
        if let Some(actor) = actor.map(|actor| model.object_named(actor).unwrap()) {
            model.intentions.retain(|intention| intention.holder.resolve(&[]) != actor);
            assert!(is_refused(&model, &listed), "{world} {name} without goals");
        }
    }
}
