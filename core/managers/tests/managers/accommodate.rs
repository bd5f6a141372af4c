use plotwright_story::{Outcome, Playthrough};
use plotwright_testkit::checker::Checker;
use plotwright_testkit::random::{Size, story_world};

use crate::support::{random_logs, shown, stage, story};

#[test]
fn the_authored_world_explains_every_page() {
    let mut outcomes = Vec::new();
    for seed in 0..30 {
        let (domain, problem) = story_world(seed, Size { characters: 3, places: 4, things: 2 });
        let story = story(&domain, &problem, ">");
        let mut checker = Checker::new(std::slice::from_ref(&story.model));
        for log in random_logs(&mut stage(&story, "accommodate"), 20, 12) {
            assert_eq!(checker.contradiction(&shown(&log)), None, "seed {seed}: {log:#?}");
            outcomes.push(log.outcome);
        }
    }
    assert!(
        [Outcome::Finished, Outcome::OnTrack, Outcome::DeadEnd]
            .iter()
            .all(|o| outcomes.contains(o))
    );
}

#[test]
fn a_world_too_large_to_enumerate_plays_the_same_on_a_fresh_stage() {
    let (domain, problem) = story_world(5, Size { characters: 6, places: 20, things: 30 });
    let story = story(&domain, &problem, ">");
    let mut used = stage(&story, "accommodate");
    let logs = random_logs(&mut used, 4, 30);
    let longest = logs.iter().max_by_key(|log| log.pages.len()).unwrap();
    assert!(longest.pages.len() > 10);

    let choices: Vec<String> = longest.pages.iter().filter_map(|page| page.chose.clone()).collect();
    let mut fresh = stage(&story, "accommodate");
    let replayed = Playthrough::replay(&mut fresh, &choices);
    assert_eq!(plotwright_story::RunLog::of(&replayed, &fresh).pages, longest.pages);
}
