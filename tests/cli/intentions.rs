//! `plan --intentional`, against a checker that shares no logic with it.

use std::path::Path;

use plotwright_pddl::model::Model;
use plotwright_testkit::corpus;
use plotwright_testkit::intent::{Act, Fault, Judge, act};
use plotwright_testkit::motivated::motivated_world;
use serde_json::Value;

use crate::support::{folder, run};

const HORIZON: usize = 12;
/// The reasons for steps inside an imagined plan are not printed, so the checker looks for them.
const DEPTH: usize = 3;

struct Told {
    plan: Vec<Act>,
    witnesses: Vec<Vec<Act>>,
}

fn acts(model: &Model, steps: &Value) -> Vec<Act> {
    steps.as_array().unwrap().iter().map(|step| act(model, step.as_str().unwrap())).collect()
}

fn read(files: [&Path; 2]) -> Model {
    let [domain, problem] = files.map(|path| std::fs::read_to_string(path).unwrap());
    plotwright_testkit::model(&domain, &problem)
}

/// Checks the story, and that each explanation printed is one in its own right.
fn checked(model: &Model, answer: &Value, depth: usize) -> Told {
    let plan = acts(model, &answer["plan"]);
    let explanations = answer["explanations"].as_array().unwrap();
    let witnesses: Vec<_> = explanations.iter().map(|it| acts(model, &it["plan"])).collect();
    let mut judge = Judge::new(model, &witnesses, depth);
    assert_eq!(judge.check(&plan, HORIZON), Ok(()), "{answer:#}");

    let mut world = judge.rules.start();
    for (index, step) in plan.iter().enumerate() {
        for who in judge.needing_reasons(step) {
            let name = &model.objects[who.index()].name;
            let is_theirs = |it: &&Value| it["step"] == index && it["character"] == **name;
            let given = explanations.iter().find(is_theirs).expect("every reason is printed");
            let imagined = acts(model, &given["plan"]);
            let goals = judge.goals_explained_by(&world, &imagined, who, HORIZON);
            assert!(imagined[0] == *step && !goals.is_empty(), "{given:#}");
        }
        world = judge.rules.after(&world, step).unwrap();
    }
    Told { plan, witnesses }
}

#[test]
fn stories_of_random_worlds_pass_the_checker() {
    let mut reasons = 0;
    for seed in 0..40 {
        let world = motivated_world(seed);
        // Without a player, nobody is excused.
        let folder = folder(&world.domain, &world.problem.replace("(player you)", ""));
        let model = plotwright_testkit::model(&world.domain, &world.problem);
        let answer = run("plan --intentional --json", &[folder.path()]).json();
        if answer["plan"].is_array() {
            reasons += checked(&model, &answer, 6).witnesses.len();
        }
    }
    assert!(reasons > 20, "only {reasons} reasons were checked");
}

#[test]
fn a_story_that_lacks_only_reasons_is_not_called_impossible() {
    let domain = "(define (domain fair) (:requirements :intentionality) (:constants clown)
      (:predicates (amused)) (:action juggle :agents (clown) :effect (amused)))";
    let folder = folder(domain, "(define (problem fair) (:domain fair) (:init) (:goal (amused)))");
    assert_eq!(run("plan", &[folder.path()]).status, 0);
    let refused = run("plan --intentional", &[folder.path()]);
    assert_eq!(refused.status, 1);
    assert!(refused.stderr.contains("reason") && !refused.stderr.contains("no sequence"));
}

/// Each problem, a step that nobody has a reason to begin with, and whether the shortest plan
/// needs such a step.
const GLAIVE: [(&str, &str, &str, bool); 6] = [
    ("ark", "problem", "(kill nazis gun nazis tanis)", true),
    ("blp", "problem-die", "(walk wolf clearing forest)", true),
    ("blp", "problem-win", "(walk wolf clearing forest)", false),
    ("space", "problem", "(attack lizard lizard cave)", false),
    ("western", "problem", "(travel will saloon ranch)", true),
    ("aladdin", "problem", "(go jasmine castle mountain)", true),
];

#[test]
fn stories_of_glaives_problems_pass_and_unexplained_ones_do_not() {
    let Some(corpus) = corpus() else { return };
    for (world, problem, idle, is_shortest_unexplained) in GLAIVE {
        let files = ["domain", problem]
            .map(|part| corpus.join(format!("glaive/{world}/{world}-{part}.pddl")));
        let files = files.each_ref().map(|path| &**path);
        let model = read(files);
        println!("{world} {problem}");
        let answer = run("plan --intentional --max-time 120 --json", &files).json();
        let Told { plan, mut witnesses } = checked(&model, &answer, DEPTH);

        let padded = [vec![act(&model, idle)], plan].concat();
        let shortest = acts(&model, &run("plan --optimal --json", &files).json()["plan"]);
        witnesses.extend([padded.clone(), shortest.clone()]);
        let mut judge = Judge::new(&model, &witnesses, DEPTH);
        let verdict = judge.check(&padded, HORIZON);
        assert!(matches!(verdict, Err(Fault::Unexplained { step: 0, .. })), "{world}: {verdict:?}");
        let verdict = judge.check(&shortest, HORIZON);
        let is_unexplained = matches!(verdict, Err(Fault::Unexplained { .. }));
        assert_eq!(is_unexplained, is_shortest_unexplained, "{world} {problem}: {verdict:?}");
    }
}
