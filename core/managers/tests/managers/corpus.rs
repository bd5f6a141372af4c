//! The worlds of Robertson's thesis, against figures from an independent exhaustive model.

use std::path::Path;
use std::rc::Rc;

use plotwright_managers::{PlayerKind, Simulation};
use plotwright_story::Story;
use plotwright_testkit::checker::{Checker, with_clauses_switched};
use plotwright_testkit::corpus;

use crate::support::{HONEST, contradictions, helpful, stage, story_of, survival};

fn load(folder: &Path, problem: &str, more: &[(&str, &str)]) -> Rc<Story> {
    let [domain, problem] =
        ["domain.pddl", problem].map(|file| std::fs::read_to_string(folder.join(file)).unwrap());
    story_of(&[&[("domain.pddl", &*domain), ("problem.pddl", &*problem)], more].concat())
}

fn thesis_world(corpus: &Path, name: &str) -> Rc<Story> {
    load(&corpus.join("robertson").join(name), "problem.pddl", &[])
}

#[test]
fn on_track_figures_are_near_the_tables_and_never_above_the_best_possible() {
    let Some(corpus) = corpus() else { return };
    // In the order of HONEST; the last is also the best possible.
    for (world, expected) in [
        ("spy", [0.1568, 0.2128, 0.1797, 0.2357, 0.2357]),
        ("batman", [0.5, 1.0, 0.5, 1.0, 1.0]),
        ("wildwest", [0.30, 0.30, 1.0, 1.0, 1.0]),
        ("key", [0.5; 5]),
    ] {
        let story = thesis_world(&corpus, world);
        for (manager, figure) in HONEST.into_iter().zip(expected) {
            let on_track = survival(&mut stage(&story, manager), 7).on_track[6];
            assert!((on_track / figure - 1.0).abs() < 0.04, "{world} under {manager}: {on_track}");
            assert!(on_track < expected[4] + 5e-5, "{world} under {manager}: {on_track}");
        }
    }
}

#[test]
fn superposition_solves_spy_exactly() {
    let Some(corpus) = corpus() else { return };
    let mut stage = stage(&thesis_world(&corpus, "spy"), "superposition");
    let on_track = survival(&mut stage, 20).on_track[19];
    assert!((0.105..0.10785).contains(&on_track), "{on_track}");
    let opening = stage.opening();
    assert!(stage.insight(opening).is_exact);
}

#[test]
fn the_key_world_with_alternative_starts_never_dead_ends() {
    let Some(corpus) = corpus() else { return };
    let folder = corpus.join("robertson/key");
    let second = std::fs::read_to_string(folder.join("problem-2.pddl")).unwrap();
    let story = load(
        &folder,
        "problem.pddl",
        &[("second.pddl", &second), ("story.xml", "<story><start file='second.pddl'/></story>")],
    );
    for (manager, expected) in HONEST.into_iter().zip([0.5, 1.0, 0.5, 1.0, 1.0]) {
        assert_eq!(survival(&mut stage(&story, manager), 7).on_track[6], expected, "{manager}");
    }
}

fn solvable_worlds(corpus: &Path) -> Vec<Rc<Story>> {
    let gme = [
        "batman",
        "bank",
        "arthur",
        "unit-test",
        "cedel-test",
        "basecase/vbase",
        "basecase/vbase2",
    ];
    let gme = gme.map(|name| load(&corpus.join("gme").join(name), "prob01.pddl", &[]));
    ["key", "batman", "wildwest", "spy"]
        .map(|name| thesis_world(corpus, name))
        .into_iter()
        .chain(gme)
        .collect()
}

#[test]
fn no_honest_manager_contradicts_itself_but_intervention_does() {
    let Some(corpus) = corpus() else { return };
    let mut caught = 0;
    for story in solvable_worlds(&corpus) {
        let models = with_clauses_switched(&story.model);
        let mut checker = Checker::new(&models);
        for manager in HONEST {
            let found = contradictions(&mut checker, &mut stage(&story, manager), 100, 14);
            assert_eq!(found, 0, "{} under {manager}", story.title());
        }
        caught += contradictions(&mut checker, &mut stage(&story, "intervene"), 20, 8);
    }
    assert!(caught > 20);
}

#[test]
fn a_cooperative_player_finishes_under_every_manager() {
    let Some(corpus) = corpus() else { return };
    for story in solvable_worlds(&corpus) {
        for entry in helpful() {
            let (mut stage, mut simulation) =
                (stage(&story, entry.name), Simulation::new(PlayerKind::Cooperative, 1, 30));
            (0..5).for_each(|_| drop(simulation.run(&mut stage)));
            assert_eq!(simulation.tally.finished, 5, "{} under {}", story.title(), entry.name);
        }
    }
}
