//! The story that docs/tutorial.md builds, read from the page itself.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{folder_of, run};

const PAGE: &str = include_str!("../../docs/tutorial.md");

/// The steps, and the finished files.
fn halves() -> (&'static str, &'static str) {
    PAGE.split_once("## The finished files").unwrap()
}

/// The language and text of each fenced block.
fn blocks(markdown: &str) -> impl Iterator<Item = (&str, &str)> {
    markdown.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn finished_story() -> TempDir {
    let sections = halves().1.split("### ").skip(1);
    let files = sections.map(|section| {
        (section.lines().next().unwrap(), blocks(section).next().unwrap().1.as_bytes())
    });
    folder_of(&files.collect::<Vec<_>>())
}

#[test]
fn the_finished_story_is_clean_and_ends_as_often_as_the_page_says() {
    let checked = run("check --json", &[finished_story().path()]).json();
    assert_eq!(checked["diagnostics"], json!([]));
    let report = &checked["report"];
    assert_eq!(report["solvable"], true);
    for faults in ["stuck", "never_happens", "missing_prose", "unshown_prose", "unsettled"] {
        assert_eq!(report[faults], json!([]), "{faults}");
    }
    let endings = report["shares"]["endings"].as_array().unwrap().iter();
    let share = |ending: &Value| ending["share"]["value"].as_f64().unwrap();
    let finished: f64 = endings.filter(|it| it["outcome"] == "finished").map(share).sum();
    assert!(PAGE.contains(&format!("{:.1}% finish", 100.0 * finished)), "{finished}");
}

#[test]
fn the_finished_files_hold_what_the_steps_typed() {
    let (steps, files) = halves();
    let typed = blocks(steps).filter(|block| block.0 != "sh").flat_map(|block| block.1.lines());
    // Later steps change the opening tag's attributes.
    for line in typed.filter(|line| !line.starts_with("<story ")) {
        assert!(files.contains(line.trim()), "{line}");
    }
}
