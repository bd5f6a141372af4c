//! Simulated players, and the measures taken of their runs.

use std::cell::Cell;

use plotwright_managers::{PlayerKind, Rate, Simulation, Tally, Trial};
use plotwright_story::{Outcome, Playthrough, Stage};

use crate::support::{helpful, large_world, small_world, stage};

fn tally(stage: &mut Stage, player: PlayerKind, runs: u64, turns: usize) -> Tally {
    let mut simulation = Simulation::new(player, 1, turns);
    (0..runs).for_each(|_| drop(simulation.run(stage)));
    simulation.tally
}

#[test]
fn a_cooperative_player_finishes_promptly_whatever_can_be_finished() {
    for (seed, story) in (0..25).map(|seed| (seed, small_world(seed))) {
        let mut plain = stage(&story, "accommodate");
        if tally(&mut plain, PlayerKind::Cooperative, 1, 30).finished == 0 {
            continue;
        }
        for entry in helpful() {
            let finished =
                tally(&mut stage(&story, entry.name), PlayerKind::Cooperative, 3, 40).finished;
            assert_eq!(finished, 3, "{}, seed {seed}", entry.name);
        }
    }
}

#[test]
fn a_cooperative_player_finishes_a_world_too_large_to_enumerate() {
    for manager in ["accommodate", "superposition"] {
        assert_eq!(
            tally(&mut stage(&large_world(5), manager), PlayerKind::Cooperative, 1, 150).finished,
            1
        );
    }
}

#[test]
fn a_contrary_player_never_passes_up_a_dead_end() {
    let mut dead_ends = 0;
    for story in (0..20).map(small_world) {
        let mut stage = stage(&story, "accommodate");
        let playthrough = Simulation::new(PlayerKind::Contrary, 1, 20).run(&mut stage);
        for &(turn, chosen) in playthrough.past() {
            let count = stage.observation(turn).choices.len();
            let is_fatal = |choice| {
                let next = stage.respond(turn, choice);
                stage.observation(next).outcome == Outcome::DeadEnd
            };
            let fatal: Vec<bool> = (0..count).map(is_fatal).collect();
            assert_eq!(fatal[chosen], fatal.contains(&true));
            dead_ends += usize::from(fatal[chosen]);
        }
    }
    assert!(dead_ends > 0);
}

#[test]
fn an_explorer_repeats_nothing_while_there_is_something_new() {
    for story in (0..10).map(small_world) {
        let mut stage = stage(&story, "intervene");
        let playthrough: Playthrough = Simulation::new(PlayerKind::Explorer, 3, 30).run(&mut stage);
        let mut made = Vec::new();
        for &(turn, choice) in playthrough.past() {
            let choices = &stage.observation(turn).choices;
            assert!(
                !made.contains(&choices[choice])
                    || choices.iter().all(|choice| made.contains(choice))
            );
            made.push(choices[choice]);
        }
        assert!(!made.is_empty() || playthrough.outcome(&stage) != Outcome::OnTrack);
    }
}

#[test]
fn wilson_intervals_match_a_worked_example() {
    // Newcombe 1998, table II: 81 of 263, and 0 of 20.
    let close = |rate: Rate, low: f64, high: f64| {
        (rate.low - low).abs() < 5e-5 && (rate.high - high).abs() < 5e-5
    };
    assert!(close(Rate::new(81, 263), 0.2553, 0.3662));
    assert!(close(Rate::new(0, 20), 0.0, 0.1611));
}

#[test]
fn a_trial_counts_what_a_simulation_does_and_times_only_fresh_decisions() {
    let story = small_world(1);
    let ticks = Cell::new(0.0);
    let clock = || ticks.replace(ticks.get() + 1.0);
    let simulation = Simulation::new(PlayerKind::Uniform, 1, 20);
    let mut trial = Trial::new(
        || plotwright_managers::stage(story.clone(), Some("intervene"), 0),
        simulation,
        &clock,
    )
    .unwrap();
    (0..50).for_each(|_| trial.run(&clock));
    let measures = trial.measures();
    assert_eq!(measures.tally, tally(&mut stage(&story, "intervene"), PlayerKind::Uniform, 50, 20));
    assert_eq!((measures.start_ms, measures.decision_ms), (1.0, 1.0));
    assert!(measures.variety <= measures.tally.finished && measures.length <= 20.0);
}
