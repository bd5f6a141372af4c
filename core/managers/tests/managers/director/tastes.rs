//! Simulated players with tastes.

use plotwright_managers::compare::{Comparison, Design, Measures, Sample, report};
use plotwright_managers::{PlayerKind, Simulation};
use plotwright_story::cases::{Cases, Recap};

use super::mystery;
use crate::support::{small_world, stage};

fn rows(managers: &[&str], player: PlayerKind) -> Vec<Measures> {
    let managers = managers.iter().map(ToString::to_string).collect();
    let design = Design { managers, players: vec![player], runs: 30, turns: 400, seed: 5 };
    let mut comparison = Comparison::new(vec![("hat".into(), mystery())], design).unwrap();
    while !comparison.is_done() {
        comparison.step(&|| 0.0).unwrap();
    }
    comparison.rows().to_vec()
}

#[test]
fn novices_wander_longer_than_experts_unless_they_are_helped() {
    let (novices, experts) =
        (rows(&["none", "drama"], PlayerKind::Novice), rows(&["none"], PlayerKind::Expert));
    assert!(experts[0].length_high < novices[0].length_low);
    assert!(novices[1].length_high < novices[0].length_low);
    assert!(report::table(&novices).columns.contains(&"Enjoyment (95% CI)".into()));
}

#[test]
fn enjoyment_needs_tastes_and_plot_points() {
    assert_eq!(rows(&["none"], PlayerKind::Cooperative)[0].enjoyment, None);
    let mut simulation = Simulation::new(PlayerKind::Mixed, 0, 20);
    simulation.run(&mut stage(&small_world(1), "none"));
    assert_eq!(simulation.tastes(), None);
}

#[test]
fn every_manager_meets_the_same_players() {
    let story = mystery();
    let players = |manager| {
        let (mut stage, mut simulation) =
            (stage(&story, manager), Simulation::new(PlayerKind::Mixed, 9, 10));
        [(); 3].map(|()| {
            simulation.run(&mut stage);
            simulation.tastes().unwrap().clone()
        })
    };
    let [first, second, _] = players("none");
    assert_ne!(first, second);
    assert_eq!(players("none"), players("random"));
}

#[test]
fn ratings_are_on_five_points_and_follow_true_enjoyment() {
    let story = mystery();
    let (mut stage, mut simulation) =
        (stage(&story, "none"), Simulation::new(PlayerKind::Mixed, 4, 400));
    let mut errors = Sample::default();
    let mut by_sign = [Sample::default(); 2];
    for _ in 0..100 {
        let playthrough = simulation.run(&mut stage);
        let (recap, tastes) = (Recap::of(&mut stage, &playthrough), simulation.tastes().unwrap());
        let (truth, said) = (tastes.enjoyment(&story, &recap), tastes.ratings(&story, &recap));
        assert!(said.is_simulated);
        assert!(said.points.iter().flatten().all(|it| [-1.0, -0.5, 0.0, 0.5, 1.0].contains(it)));
        errors.add(said.overall - truth);
        by_sign[usize::from(truth > 0.0)].add(said.overall);
    }
    let [displeased, pleased] = by_sign.map(|it| it.mean().unwrap());
    assert!(displeased.high < pleased.low);
    assert!(errors.mean().unwrap().value.abs() < 0.1 && errors.standard_error() > 0.01);
}

#[test]
fn a_mean_has_the_textbook_interval() {
    // The variance is 32/7, so the standard error is 0.7559.
    let mean = Sample::from_iter([2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]).mean().unwrap();
    assert!((mean.value - 5.0).abs() < 1e-9 && (mean.high - 6.4816).abs() < 1e-4);
}

#[test]
fn the_shipped_cases_are_those_that_the_documented_command_makes() {
    let story = mystery();
    let (mut stage, mut cases) = (stage(&story, "random"), Cases::default());
    let mut simulation = Simulation::new(PlayerKind::Mixed, 0, 200);
    for _ in 0..200 {
        let playthrough = simulation.run(&mut stage);
        simulation.teach(&mut stage, &playthrough, &mut cases);
    }
    assert!(cases.to_xml() == story.cases.to_xml(), "see docs/simulated-players.md");
}
