//! No lever makes a story unfinishable, by the word of the naive interpreter.

use std::collections::BTreeSet;
use std::rc::Rc;

use plotwright_managers::{PlayerKind, Simulation, stage_with_cases};
use plotwright_pddl::model::Step;
use plotwright_story::cases::Cases;
use plotwright_story::direction::Steering;
use plotwright_story::{Outcome, Playthrough, Stage, Story};
use plotwright_testkit::reference::{Facts, Reference};
use plotwright_testkit::step;

use super::{levered, mystery};
use crate::support::stage;

const DIRECTORS: [&str; 4] = ["drama", "passage", "random", "none"];

/// Whether the player can finish with no lever but restores. States with more facts come first.
fn is_finishable(story: &Story, start: &Facts) -> bool {
    let reference = Reference(&story.model);
    let aids = story.direction.levers.iter().filter(|it| it.kind != Steering::Restore);
    let aids: Vec<&Step> = aids.map(|it| &story.task.action(it.action).step).collect();
    let (mut seen, mut open) = (BTreeSet::from([start.clone()]), vec![start.clone()]);
    while let Some(state) = open.pop() {
        if reference.satisfies(&story.model.goal, &state) {
            return true;
        }
        for step in reference.enabled(&state).iter().filter(|it| !aids.contains(it)) {
            let (next, _) = reference.apply(step, &state);
            open.extend(seen.insert(next.clone()).then_some(next));
        }
        open.sort_by_key(Facts::len);
    }
    false
}

/// Checks by the rules alone that a run finished. Returns each lever's kind and the state after it.
fn after_each_lever(stage: &Stage, playthrough: &Playthrough) -> Vec<(Steering, Facts)> {
    let story = stage.story();
    let reference = Reference(&story.model);
    let (mut state, mut steps, mut found) = (reference.start(), Vec::new(), Vec::new());
    for (arrival, turn) in playthrough.arrivals().zip(playthrough.turns()) {
        let chosen = arrival.map(|(from, choice)| (stage.choice_text(from, choice), None));
        let pulled = stage.pulled(turn).iter();
        let pulled = pulled.map(|&it| (story.action_text(it), story.direction.lever(it)));
        for (text, lever) in chosen.into_iter().chain(pulled).filter(|it| it.0 != "(wait)") {
            steps.push(step(&story.model, &text));
            state = reference.apply(steps.last().unwrap(), &state).0;
            found.extend(lever.map(|it| (it.kind, state.clone())));
        }
    }
    assert_eq!(playthrough.outcome(stage), Outcome::Finished);
    assert!(reference.validate(&steps).is_some());
    found
}

fn taught(story: &Rc<Story>) -> Rc<Cases> {
    let (mut stage, mut cases) = (stage(story, "random"), Cases::default());
    let mut simulation = Simulation::new(PlayerKind::Mixed, 3, 100);
    for _ in 0..8 {
        let playthrough = simulation.run(&mut stage);
        simulation.teach(&mut stage, &playthrough, &mut cases);
    }
    Rc::new(cases)
}

#[test]
fn random_stories_stay_finishable_though_some_levers_would_be_fatal() {
    let (mut kinds, mut fatal) = (BTreeSet::new(), 0);
    for seed in 0..60 {
        let story = levered(seed);
        let (reference, cases) = (Reference(&story.model), taught(&story));
        let start = reference.start();
        let is_fatal = |step: &&Step| !is_finishable(&story, &reference.apply(step, &start).0);
        fatal += reference.enabled(&start).iter().filter(is_fatal).count();
        for manager in DIRECTORS {
            let mut stage =
                stage_with_cases(story.clone(), Some(manager), 0, cases.clone()).unwrap();
            for player in [PlayerKind::Cooperative, PlayerKind::Uniform, PlayerKind::Mixed] {
                let playthrough = Simulation::new(player, seed, 1000).run(&mut stage);
                for (kind, state) in after_each_lever(&stage, &playthrough) {
                    assert!(manager != "none" && is_finishable(&story, &state), "{seed} {manager}");
                    kinds.insert(kind.name());
                }
            }
        }
    }
    assert!(fatal > 5, "{fatal}");
    assert_eq!(kinds, ["cause", "delay", "deny", "hint", "restore"].into());
}

#[test]
fn the_mystery_stays_finishable() {
    let story = mystery();
    for manager in DIRECTORS {
        let mut stage = stage(&story, manager);
        let mut cooperative = Simulation::new(PlayerKind::Cooperative, 1, 60);
        for _ in 0..3 {
            let playthrough = cooperative.run(&mut stage);
            after_each_lever(&stage, &playthrough);
        }
        let playthrough = Simulation::new(PlayerKind::Mixed, 2, 1000).run(&mut stage);
        let closed = after_each_lever(&stage, &playthrough).into_iter();
        for (_, state) in closed.filter(|it| matches!(it.0, Steering::Deny | Steering::Delay)) {
            assert!(is_finishable(&story, &state), "{manager}");
        }
        let mut contrary = Simulation::new(PlayerKind::Contrary, 3, 100);
        (0..3).for_each(|_| _ = contrary.run(&mut stage));
        assert_eq!((contrary.tally.dead_end, contrary.tally.unproved), (0, 0));
    }
}
