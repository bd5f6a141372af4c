//! Folders and zips that hold a study.

use std::fs;

use plotwright_story::Package;
use tempfile::TempDir;

use crate::support::{DOMAIN, PROBLEM, folder_of, run};

const STUDY: &str = r#"<study id="crossing" title="Crossing">
  <consent><p>Agree?</p></consent>
  <block><play id="ferry" story="ferry"/></block>
</study>"#;

fn study_folder(problem: &str) -> TempDir {
    let folder = folder_of(&[("Study.XML", STUDY.as_bytes())]);
    let story = folder.path().join("Ferry");
    fs::create_dir(&story).unwrap();
    fs::write(story.join("domain.pddl"), DOMAIN).unwrap();
    fs::write(story.join("problem.pddl"), problem).unwrap();
    folder
}

#[test]
fn a_study_checks_the_same_as_a_folder_and_as_a_zip() {
    let files =
        [("study.xml", STUDY), ("ferry/domain.pddl", DOMAIN), ("ferry/problem.pddl", PROBLEM)];
    let zipped = folder_of(&[("study.zip", &Package::from_files(files).to_zip())]);
    let checked = run("check --json", &[study_folder(PROBLEM).path()]);
    assert_eq!(checked.status, 0);
    assert_eq!(checked.json()["study"]["id"], "crossing");
    let unzipped = run("check --json", &[&zipped.path().join("study.zip")]);
    assert_eq!(unzipped.json()["study"], checked.json()["study"]);
}

#[test]
fn a_mistake_in_a_story_names_its_folder() {
    let folder = study_folder(&PROBLEM.replace("(coin penny)", "(coin peny)"));
    let checked = run("check --json", &[folder.path()]).json();
    let last = checked["diagnostics"].as_array().unwrap().last().unwrap();
    assert!(last["file"].as_str().unwrap().ends_with("Ferry/problem.pddl"), "{last}");
    assert_eq!(last["line"], 3);
}

#[test]
fn a_command_for_stories_points_to_one() {
    let played = run("plan", &[study_folder(PROBLEM).path()]);
    assert_eq!(played.status, 2);
    assert!(played.stderr.contains("this is a study") && played.stderr.contains("Ferry"));
}

#[cfg(unix)]
#[test]
fn links_that_loop_or_lead_nowhere_are_passed_over() {
    let folder = study_folder(PROBLEM);
    std::os::unix::fs::symlink(folder.path(), folder.path().join("Ferry/loop")).unwrap();
    std::os::unix::fs::symlink("missing", folder.path().join("gone.pddl")).unwrap();
    assert_eq!(run("check", &[folder.path()]).status, 0);
}
