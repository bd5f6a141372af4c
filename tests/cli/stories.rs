//! Each story that shows off a manager does better under it than under its rival.

use std::path::Path;

use crate::support::run;

/// A uniform player's chance of being on track after each choice, to the story's end.
fn on_track(story: &str, options: &str) -> (String, Vec<f64>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../stories").join(story);
    let tree = run(&format!("tree --json --turns 12 {options}"), &[&folder]).json();
    assert_eq!(tree["proved"], true, "{story}");
    assert_eq!(tree["branches"][11], 0, "{story} should be over by then");
    let chances = serde_json::from_value(tree["on_track"].clone()).unwrap();
    (tree["manager"].as_str().unwrap().to_owned(), chances)
}

fn assert_beats(story: &str, manager: &str, rivals: &[&str]) {
    let (named, own) = on_track(story, "");
    assert_eq!(named, manager);
    for rival in rivals {
        let (_, theirs) = on_track(story, &format!("--manager {rival}"));
        // The lead is wide by the third choice, and still wide at the end.
        for turn in [2, 11] {
            assert!(own[turn] > theirs[turn] + 0.25, "{own:?} against {rival}'s {theirs:?}");
        }
    }
}

#[test]
fn only_another_past_saves_the_bishop() {
    assert_beats("the-bishop", "event-revision", &["accommodate", "domain-revision"]);
}

#[test]
fn only_other_rules_save_the_coffin() {
    assert_beats("red-ink", "domain-revision", &["accommodate", "event-revision"]);
}

#[test]
fn only_foresight_saves_marisols_father() {
    assert_beats("whose-child", "superposition", &["accommodate", "perceptual"]);
}
