//! One world explains every page, and a playthrough depends on its choices alone.

use plotwright_story::{Outcome, Playthrough, RunLog};
use plotwright_testkit::checker::{Checker, with_clauses_switched};

use crate::support::{HONEST, contradictions, large_world, random_logs, shown, small_world, stage};

#[test]
fn no_honest_manager_contradicts_itself_on_random_worlds() {
    let (mut caught, mut revised) = (0, 0);
    for seed in 0..40 {
        let story = small_world(seed);
        let models = with_clauses_switched(&story.model);
        let (mut any_rules, mut authored_rules) =
            (Checker::new(&models), Checker::new(&models[..1]));
        for manager in HONEST {
            let keeps_rules = ["accommodate", "event-revision"].contains(&manager);
            let checker = if keeps_rules { &mut authored_rules } else { &mut any_rules };
            assert_eq!(
                contradictions(checker, &mut stage(&story, manager), 30, 12),
                0,
                "{manager}, seed {seed}"
            );
        }
        let mut unnamed = plotwright_managers::stage(story.clone(), None, 0).unwrap();
        assert_eq!(contradictions(&mut authored_rules, &mut unnamed, 30, 12), 0, "seed {seed}");
        revised +=
            contradictions(&mut authored_rules, &mut stage(&story, "domain-revision"), 30, 12);
        caught += contradictions(&mut any_rules, &mut stage(&story, "intervene"), 30, 12);
    }
    assert!(caught > 100 && revised > 20, "the checker caught {caught} and {revised}");
}

#[test]
fn hiding_choices_is_caught_too() {
    let caught = (0..10).map(small_world).map(|story| {
        contradictions(
            &mut Checker::new(&with_clauses_switched(&story.model)),
            &mut stage(&story, "remove"),
            10,
            12,
        )
    });
    assert!(caught.sum::<usize>() > 0);
}

#[test]
fn control_conditions_never_reach_a_dead_end_after_the_first_page() {
    for story in (0..15).map(small_world) {
        for manager in ["intervene", "remove"] {
            let logs = random_logs(&mut stage(&story, manager), 20, 20);
            assert!(logs.iter().all(|log| log.outcome != Outcome::DeadEnd || log.pages.len() == 1));
        }
    }
}

#[test]
fn saving_and_restoring_at_every_turn_changes_nothing() {
    for story in (0..8).step_by(2).map(small_world) {
        for entry in plotwright_managers::managers_for(&story) {
            let log = random_logs(&mut stage(&story, entry.name), 5, 8).pop().unwrap();
            let mut saved = Vec::new();
            for (turn, page) in log.pages.iter().enumerate() {
                let mut fresh = stage(&story, entry.name);
                fresh.seed = log.seed;
                let restored = RunLog::of(&Playthrough::replay(&mut fresh, &saved), &fresh);
                assert_eq!(shown(&restored)[turn].facts, shown(&log)[turn].facts);
                assert_eq!(
                    (&restored.pages[turn].events, &restored.pages[turn].choices),
                    (&page.events, &page.choices)
                );
                saved.extend(page.chose.clone());
            }
        }
    }
}

#[test]
fn a_world_too_large_to_enumerate_plays_the_same_on_a_fresh_stage() {
    let story = large_world(5);
    for manager in ["accommodate", "perceptual", "superposition"] {
        let mut used = stage(&story, manager);
        let opening = used.opening();
        assert!(!used.insight(opening).is_exact);
        let logs = random_logs(&mut used, 3, 25);
        let last = logs.last().unwrap();
        assert!(last.pages.len() > 10);

        let choices: Vec<String> =
            last.pages.iter().filter_map(|page| page.chose.clone()).collect();
        let mut fresh = stage(&story, manager);
        assert_eq!(
            RunLog::of(&Playthrough::replay(&mut fresh, &choices), &fresh).pages,
            last.pages
        );
    }
}
