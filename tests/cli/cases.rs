//! From plays and their ratings to `cases.xml`.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{DOMAIN, PROBLEM, entries, folder, run, run_with_input};

fn attic() -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cli/attic")) {
        fs::copy(&file, copy.path().join(file.file_name().unwrap())).unwrap();
    }
    copy
}

#[test]
fn a_study_teaches_the_story_once_and_only_from_those_who_are_analysed() {
    let (story, data) = (attic(), TempDir::new().unwrap());
    let (story, log, tables) = (story.path(), &data.path().join("log.jsonl"), data.path());
    let words = format!("rehearse --runs 40 --inattention 0.3 --log {}", log.display());
    assert_eq!(run(&words, &[story]).status, 0);
    let analysis = run("analyze --json --csv", &[tables, log]).json();
    let kept = analysis["exclusions"]["participants_kept"].as_u64().unwrap();
    assert!((10..40).contains(&kept));
    let report = run("analyze", &[log]).stdout;
    assert!(report.contains("Plot point") && report.contains("The diary"), "{report}");

    assert!(run("cases", &[story, log]).stdout.contains("Nothing was saved"));
    assert!(!story.join("cases.xml").exists());
    let learnt = run("cases --write --json", &[story, log, log]).json();
    assert_eq!([&learnt["cases"], &learnt["simulated"], &learnt["learnt"]["plays"]], [kept; 3]);
    assert_eq!(learnt["participants_left_out"], 40 - kept);
    assert_eq!(learnt["deeds"][0]["name"], "(creak)");

    let mut answers = csv::Reader::from_path(tables.join("answers.csv")).unwrap();
    let rows = answers.deserialize::<std::collections::HashMap<String, String>>().flatten();
    let rows = rows.filter(|it| it["about"] == "The map" && it["participant_excluded"].is_empty());
    let given: Vec<f64> = rows.map(|it| it["value"].parse().unwrap()).collect();
    let map = learnt["points"].as_array().unwrap().iter().find(|it| it["name"] == "The map");
    let mean = (given.iter().sum::<f64>() / given.len() as f64 - 3.0) / 2.0;
    assert_eq!(map.unwrap()["ratings"], given.len());
    assert!((map.unwrap()["mean"].as_f64().unwrap() - mean).abs() < 1e-9);

    let saved = fs::read_to_string(story.join("cases.xml")).unwrap();
    for line in fs::read_to_string(log).unwrap().lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        assert!(!saved.contains(record["header"]["pseudonym"].as_str().unwrap()));
    }
    let again = run("cases --write --json", &[story, log, &story.join("cases.xml")]).json();
    assert_eq!((&again["cases"], &again["written"]), (&kept.into(), &Value::Null));

    let other = run("cases --json", &[folder(DOMAIN, PROBLEM).path(), log]).json();
    assert_eq!([&other["cases"], &other["plays_of_other_stories"]], [0, kept]);
    let refused = run("cases --out", &[log, story]);
    assert!(refused.status == 2 && refused.stderr.contains("not written over"));
}

#[test]
fn logs_train_the_counts_and_make_no_cases() {
    let story = attic();
    let (log, out) = (story.path().join("runs.jsonl"), story.path().join("out.txt"));
    run("simulate --runs 12 --log", &[&log, story.path()]);
    let text = fs::read_to_string(&log).unwrap();
    let learnt = run("cases --json --out", &[&out, story.path(), &log]).json();
    assert_eq!([&learnt["cases"], &learnt["learnt"]["plays"]], [0, 12]);
    assert_eq!(learnt["choices_counted"], text.matches("\"chose\":\"").count() as f64);
    assert!(out.exists());

    fs::write(&log, text + "{\"cut\n").unwrap();
    assert!(run("cases", &[story.path(), &log]).stderr.contains("runs.jsonl:13"));
}

#[test]
fn the_terminal_asks_for_ratings_only_when_told_to() {
    let story = attic();
    let play = |words: &str, answers: &str| {
        let input = format!("(search player map)\n(leave player)\n{answers}");
        assert_eq!(run_with_input(words, &[story.path()], &input).status, 0);
        run("cases --json", &[story.path()]).json()["cases"].clone()
    };
    assert_eq!(play("play -m none", "5\n4\n3\n"), 0);
    assert_eq!(play("play -m none --rate", "5\n"), 0);
    assert_eq!(play("play -m none --rate", "5\n\n9\n4\n3\n"), 1);
    let shown = run("cases --case 1", &[story.path()]).stdout;
    assert!(shown.contains("plot point  +1.00  The map"), "{shown}");
}
