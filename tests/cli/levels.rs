//! The commands on a story with levels.

use std::path::{Path, PathBuf};

use crate::support::{run, run_with_input};

fn raid() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/story/tests/saga/raid")
}

/// What `play` prints, on one line.
fn play(input: &str) -> String {
    let played = run_with_input("play", &[&raid()], input);
    assert_eq!(played.status, 0, "{}", played.stderr);
    Vec::from_iter(played.stdout.split_whitespace()).join(" ")
}

#[track_caller]
fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        text = text.split_once(part).unwrap_or_else(|| panic!("no `{part}` in: {text}")).1;
    }
}

#[test]
fn play_tells_levels_questions_duels_and_battles() {
    assert_in_order(
        &play("she offers it\n1\n"),
        &[
            "== The Inn == It is the last night of summer. Sails have been sighted.",
            "Does Ada offer Bo her purse? 1. She offers it 2. She keeps it",
            "Bo pockets the purse.",
            "Bo takes the pike.",
            "They drink to it. 1. Read on: The Quay",
            "The town and the raiders join battle.",
            "Ada defeats Sergeant Bo.",
            "The raiders give up the field.",
            "The end: Held",
        ],
    );
    assert_in_order(&play("2\n1\n1\n"), &["Ada thinks better of it.", "Cyrus lights the beacon."]);
}

#[test]
fn a_finished_story_can_be_read_again_through_one_character() {
    let text = play("2\n1\n1\nfollow Cyrus\nfollow everyone\n");
    let (his, everyones) = text
        .split_once("== Cyrus's story ==")
        .unwrap()
        .1
        .split_once("== The story so far ==")
        .unwrap();
    assert_in_order(his, &["-- The Tower --", "Cyrus lights the beacon.", "The end"]);
    assert!(!his.contains("Ada") && !his.contains("The Inn"), "{his}");
    assert_in_order(everyones, &["-- The Inn --", "Ada thinks better of it.", "-- The Tower --"]);

    assert!(play("1\nfollow bo\n").contains("Bo wants a weapon of his own."));
    let unknown = run_with_input("play", &[&raid()], "follow zed\n");
    assert!(unknown.stderr.contains("You can follow: Ada, Bo, Cyrus."));
}

#[test]
fn commands_accept_it_or_say_why_not() {
    let (story, out) = (raid(), tempfile::TempDir::new().unwrap());
    let checked = run("check --json", &[&story]).json();
    assert_eq!(
        (&checked["manager"], &checked["diagnostics"]),
        (&"ensemble".into(), &serde_json::json!([]))
    );
    let log = out.path().join("log.jsonl");
    assert_eq!(run("simulate --json --runs 20 --log", &[&log, &story]).json()["finished"], 20);
    assert!(std::fs::read_to_string(log).unwrap().contains("(light cyrus beacon)"));
    assert_eq!(run("tree", &[&story]).status, 0);
    assert_eq!(run("compare --runs 5", &[&story]).status, 0);
    for name in ["graph.dot", "graph.graphml", "graph.svg", "story.twee"] {
        assert_eq!(run("graph --export", &[&out.path().join(name), &story]).status, 0, "{name}");
    }
    for words in ["plan", "plan --intentional", "graph", "graph --prune"] {
        let refused = run(words, &[&story]);
        assert!(refused.status == 2 && refused.stderr.contains("a story with levels"), "{words}");
    }
}
