//! Other people's worlds and problems, against published and independently computed figures.

use std::path::{Path, PathBuf};

use plotwright_testkit::corpus;
use plotwright_testkit::reference::Reference;
use serde_json::{Value, json};

use crate::support::{entries, run, run_with_input};

/// Plans, and checks the plan with the reference interpreter. Returns its cost.
fn validated_cost(flags: &str, domain: &Path, problem: &Path) -> f64 {
    let answer = run(&format!("plan --json {flags}"), &[domain, problem]).json();
    let [domain_text, problem_text] =
        [domain, problem].map(|path| std::fs::read_to_string(path).unwrap());
    let model = plotwright_testkit::model(&domain_text, &problem_text);
    let steps = answer["plan"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| plotwright_testkit::step(&model, step.as_str().unwrap()));
    let cost = Reference(&model).validate(&steps.collect::<Vec<_>>());
    assert_eq!(cost, answer["cost"].as_f64(), "{problem:?}");
    cost.unwrap()
}

const GME: [(&str, f64); 10] = [
    ("batman", 5.0),
    ("spy-types", 13.0),
    ("bank", 6.0),
    ("arthur", 4.0),
    ("unit-test", 2.0),
    ("cedel-test", 1.0),
    ("basecase/vbase", 12.0),
    ("basecase/vbase1", 12.0),
    ("basecase/vbase2", 18.0),
    ("basecase/vbase3", 17.0),
];

#[test]
fn gme_worlds_have_their_shortest_plans_and_play() {
    let Some(corpus) = corpus() else { return };
    for (world, length) in GME {
        let [domain, problem] =
            ["domain.pddl", "prob01.pddl"].map(|file| corpus.join("gme").join(world).join(file));
        assert_eq!(validated_cost("--optimal", &domain, &problem), length, "{world}");
        let played = run_with_input("play", &[&domain, &problem], "");
        assert!(played.status == 0 && played.stdout.len() > 50, "{world}: {}", played.stderr);
    }
}

#[test]
fn robertson_graphs_have_their_counts() {
    let Some(corpus) = corpus() else { return };
    for (world, [states, edges, endings, finishable], length) in [
        ("key", [6, 5, 1, 5], 4.0),
        ("batman", [40, 90, 2, 24], 5.0),
        ("wildwest", [3672, 16473, 18, 120], 6.0),
        ("spy", [134_162, 479_490, 200, 5148], 13.0),
    ] {
        let story = corpus.join("robertson").join(world);
        let counts = json!({"states": states, "edges": edges, "endings": endings, "finishable": finishable, "expanded": states, "complete": true});
        assert_eq!(run("graph --json", &[&story]).json(), counts);
        assert_eq!(
            validated_cost("--optimal", &story.join("domain.pddl"), &story.join("problem.pddl")),
            length
        );
    }
}

#[test]
fn accommodation_keeps_the_known_share_of_spy() {
    let Some(corpus) = corpus() else { return };
    let tree =
        run("tree --json --manager accommodate --turns 20", &[&corpus.join("robertson/spy")])
            .json();
    assert_eq!(
        tree["branches"].as_array().unwrap()[..7],
        [2, 6, 20, 67, 220, 707, 2231].map(Value::from)
    );
    for (turn, expected) in [(7, 0.1568), (20, 0.0536)] {
        assert!((tree["on_track"][turn - 1].as_f64().unwrap() - expected).abs() < 1e-4);
    }
}

#[test]
fn the_smallest_competition_problems_get_valid_plans() {
    let Some(corpus) = corpus() else { return };
    let folders: Vec<PathBuf> =
        entries(&corpus.join("ipc")).into_iter().filter(|path| path.is_dir()).collect();
    assert_eq!(folders.len(), 10);
    for folder in folders {
        let mut problems: Vec<PathBuf> =
            entries(&folder).into_iter().filter(|p| !p.ends_with("domain.pddl")).collect();
        problems.sort_by_key(|problem| problem.metadata().unwrap().len());
        // The reference interpreter is too slow for derived predicates on anything larger.
        assert!(validated_cost("", &folder.join("domain.pddl"), &problems[0]) > 0.0);
    }
}
