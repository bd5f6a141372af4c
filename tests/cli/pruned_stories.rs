//! The examples whose characters have minds of their own, as they are really played.

use std::collections::HashSet;

use plotwright_story::{Outcome, Page, Playthrough, Stage, Standing};

use crate::stories::{folder, stage};
use crate::support::{folder_of, run, run_with_input};

const EXERCISE: &str = "closing-time";
const ERRAND: &str = "salt-for-the-pig";

/// The last page, after choices separated by commas.
fn page_after(stage: &mut Stage, choices: &str) -> Page {
    let mut playthrough = Playthrough::new(stage);
    for choice in choices.split(", ") {
        playthrough.choose(stage, &format!("({choice})")).unwrap();
    }
    playthrough.page(stage)
}

#[test]
fn play_is_exact_and_reaches_every_ending_and_standing_but_no_dead_end() {
    for (name, counts) in [(EXERCISE, (5, 5 * 3)), (ERRAND, (6, 0))] {
        let mut stage = stage(name);
        let opening = stage.opening();
        assert_eq!(stage.manager_name(), "pruned");
        assert!(stage.insight(opening).is_exact, "{name}");

        let (mut met, mut pending) = (HashSet::from([opening]), vec![opening]);
        let mut endings = HashSet::new();
        let mut standings = HashSet::<(usize, Standing)>::new();
        while let Some(turn) = pending.pop() {
            let seen = stage.observation(turn).clone();
            assert_ne!(seen.outcome, Outcome::DeadEnd, "{name}");
            endings.extend(seen.ending);
            standings.extend(seen.standings.iter().copied().enumerate());
            let next = (0..seen.choices.len()).map(|choice| stage.respond(turn, choice));
            pending.extend(next.filter(|&turn| met.insert(turn)));
        }
        assert_eq!(endings.len(), stage.story().script.endings.len(), "{name}");
        assert_eq!((endings.len(), standings.len()), counts, "{name}");
    }
}

#[test]
fn the_exercise_has_over_a_hundred_thousand_states() {
    let graph = run("graph --json", &[&folder(EXERCISE)]).json();
    assert!(graph["states"].as_u64().unwrap() >= 100_000, "{graph}");
}

#[test]
fn a_trainee_who_listens_gets_full_marks_and_a_debrief() {
    let typed = "radio you\nbeckon you\nstep you desk table\nask you\nsoften you tense settled\n\
                 offer you\nwait\n";
    let told = run_with_input("play", &[&folder(EXERCISE)], typed).stdout;
    assert!(told.contains("not professional"), "{told}");
    assert!(told.contains("Score: 4 out of 4."), "{told}");
    assert_eq!(told.matches(": shown.").count(), 4, "{told}");
}

#[test]
fn left_to_itself_the_evening_ends_in_an_injury() {
    let page = page_after(&mut stage(EXERCISE), &["wait"; 8].join(", "));
    assert_eq!(page.events, ["(throw-chair pavlik furious)"]);
    assert_eq!(page.debrief_lines()[0], "Score: 0 out of 4.");
}

#[test]
fn the_errands_characters_act_on_what_they_believe() {
    let mut stage = stage(ERRAND);
    let mut events =
        |then: &str| page_after(&mut stage, &format!("go you farm cross, {then}")).events.join(" ");
    // The bandit robs whoever stays, and follows whoever he sees run.
    assert_eq!(events("wait"), "(rob hob penny cross)");
    assert_eq!(events("go you cross kiln"), "(slink hob cross kiln)");

    let mut at_market = |then: &str| events(&format!("go you cross market, {then}"));
    // The guard looks where he wrongly believes the bandit to be, and then gives up.
    assert_eq!(at_market("wait"), "(march wat market kiln)");
    assert_eq!(at_market("wait, wait"), "(march wat kiln market)");
    assert_eq!(at_market("wait, wait, wait"), "");
    // Told better, he goes there instead. The merchant gives thanks once she sees the prisoner.
    assert_eq!(at_market("report you cross"), "(march wat market cross)");
    assert_eq!(at_market("report you cross, wait, wait"), "");
    assert_eq!(at_market("report you cross, wait, wait, wait, wait"), "(reward sabeth salt)");
    // A thief is denounced when the guard is back, and then chased.
    let theft = "wait, steal you";
    assert_eq!(at_market(&format!("{theft}, wait")), "(denounce sabeth) (arrest wat you market)");
    assert_eq!(at_market(&format!("{theft}, go you market kiln")), "(march wat market kiln)");
}

#[test]
fn the_errands_study_finds_a_planted_preference() {
    let data = folder_of(&[]);
    let log = data.path().join("data.jsonl");
    let words = "rehearse --runs 30 --level pruned --preference 0.9 --log";
    let rehearsal = run(words, &[&log, &folder(ERRAND)]);
    assert_eq!(rehearsal.status, 0, "{}", rehearsal.stderr);
    let results = run("analyze --json", &[&log]).json();
    let preferences = results["preferences"].as_array().unwrap();
    assert_eq!(preferences.len(), 4);
    assert!(preferences.iter().all(|it| it["adjusted_p"].as_f64().unwrap() < 0.05), "{results}");
    assert_eq!(results["learning"].as_array().unwrap().len(), 2);
}
