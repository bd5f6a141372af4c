//! Continuous time, with a game that is slow, hasty and disobedient by turns.

use std::rc::Rc;

use plotwright_managers::live::Live;
use plotwright_story::{Actor, Outcome, Package, Story};
use plotwright_testkit::random::{Size, story_world};

fn example(name: &str) -> Rc<Story> {
    let folder = format!("{}/../../stories/{name}", env!("CARGO_MANIFEST_DIR"));
    let read = |file| (file, std::fs::read_to_string(format!("{folder}/{file}")).unwrap());
    let files = [Package::DOMAIN, Package::PROBLEM, Package::SCRIPT].map(read);
    Rc::new(Story::load(&Package::from_files(files)).value.unwrap())
}

/// Returns the number of instructions that were confirmed.
fn play(story: &Rc<Story>, manager: &str, seed: u64, is_obedient: bool) -> usize {
    let mut live = Live::new(story.clone(), Some(manager), seed).unwrap();
    let (mut rng, mut confirmed) = (fastrand::Rng::with_seed(seed), 0);
    for _ in 0..60 {
        if live.outcome() != Outcome::OnTrack {
            break;
        }
        let (story, instructions) = (live.story().clone(), live.instructions());
        let mut enabled = story.task.enabled(live.world());
        for (index, it) in instructions.iter().enumerate() {
            assert!(enabled.iter().any(|&action| story.action_text(action) == it.action));
            assert!(instructions[..index].iter().all(|other| other.actor != it.actor));
        }
        enabled.retain(|&action| !is_obedient || story.cast.actor(action) == Actor::Player);
        if let Some(instruction) = rng.choice(&instructions).filter(|_| rng.bool()) {
            live.confirm(instruction.id).unwrap();
            assert_ne!(live.outcome(), Outcome::DeadEnd, "{} ends the story", instruction.action);
            confirmed += 1;
        } else if let Some(action) = rng.choice(enabled) {
            live.report(&story.action_text(action)).unwrap();
        }
    }
    let mut restored = Live::new(story.clone(), Some(manager), seed).unwrap();
    live.history().iter().for_each(|action| restored.report(action).unwrap());
    assert_eq!((restored.instructions(), restored.page()), (live.instructions(), live.page()));
    confirmed
}

#[test]
fn instructions_are_possible_and_harmless_whatever_is_reported() {
    let confirmed = (0..20).map(|seed| {
        let (domain, problem) = story_world(seed, Size { characters: 3, places: 4, things: 2 });
        let package = Package::from_files([(Package::DOMAIN, domain), (Package::PROBLEM, problem)]);
        play(&Rc::new(Story::load(&package).value.unwrap()), "accommodate", seed, false)
    });
    assert!(confirmed.sum::<usize>() > 20);
}

#[test]
fn pruned_and_the_directors_give_instructions_too() {
    assert!(play(&example("salt-for-the-pig"), "pruned", 1, true) > 0);
    let mystery = example("pier-masters-hat");
    for manager in ["drama", "passage", "random"] {
        assert!(
            (0..3).map(|seed| play(&mystery, manager, seed, true)).sum::<usize>() > 0,
            "{manager}"
        );
    }
    assert_eq!(play(&mystery, "none", 0, true), 0);
}
