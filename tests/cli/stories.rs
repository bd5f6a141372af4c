//! Each story that shows off a manager does better under it than under its rival.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use plotwright_story::{Package, Stage};

use crate::support::run;

pub fn folder(story: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../stories").join(story)
}

/// A uniform player's chance of being on track after each choice, to the story's end.
fn on_track(story: &str, options: &str) -> (String, Vec<f64>) {
    let tree = run(&format!("tree --json --turns 12 {options}"), &[&folder(story)]).json();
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

/// An example under its own manager.
pub fn stage(story: &str) -> Stage {
    let names = [Package::DOMAIN, Package::PROBLEM, Package::SCRIPT];
    let texts = names.map(|name| read_to_string(folder(story).join(name)).unwrap());
    let package = Package::from_files(names.into_iter().zip(texts.iter().map(String::as_str)));
    let story = Rc::new(plotwright_managers::check(&package).value.unwrap());
    plotwright_managers::stage(story, None, 0).unwrap()
}

#[test]
fn marisols_story_is_solved_exactly() {
    let mut stage = stage("whose-child");
    let opening = stage.opening();
    let insight = stage.insight(opening);
    assert!(insight.is_exact);
    // Only the thunderbolt, one of the last three choices, is beyond saving.
    assert!((insight.chance.unwrap() - 2.0 / 3.0).abs() < 1e-6);
}
