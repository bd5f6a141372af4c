//! Recordings of the original programs.

use std::path::PathBuf;

use plotwright_testkit::corpus;
use serde_json::{Value, json};

use crate::platform::{Platform, world};

fn recorded() -> Option<PathBuf> {
    Some(corpus()?.join("em-glue/recorded"))
}

fn read(name: &str) -> String {
    std::fs::read_to_string(recorded().unwrap().join(name)).unwrap()
}

fn rows(name: &str) -> Vec<Value> {
    read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Keeps the form of each time.
fn timeless(mut value: Value) -> Value {
    for field in ["created", "last_updated"] {
        if let Some(Value::String(time)) = value.get_mut(field) {
            *time = time.replace(char::is_numeric, "0");
        }
    }
    match value {
        Value::Array(items) => items.into_iter().map(timeless).collect(),
        other => other,
    }
}

/// The original fails on a message 6 without a world, and seeks an error's source among errors.
fn correct_defects(rows: &mut [Value]) {
    let [.., refused, accepted, errors] = rows else { unreachable!() };
    let mut error = accepted["response"].clone();
    error["source_message_id"] = refused["body"]["source_message_id"].clone();
    (refused["status"], refused["response"]) = (json!(200), error.clone());
    accepted["response"]["id"] = json!(3);
    errors["response"][1]["id"] = json!(3);
    error["sent"] = json!(true);
    errors["response"].as_array_mut().unwrap().insert(1, error);
    let crash = rows.iter_mut().find(|row| row["status"] == 500).unwrap();
    crash["status"] = json!(400);
    crash["response"] = json!({ "detail": "Invalid message, expecting a domain and a problem" });
}

#[test]
fn the_recorded_transcript_replays() {
    let Some(_) = recorded() else { return };
    let platform = Platform::start("", &[]);
    let mut rows = rows("http-transcript.jsonl");
    correct_defects(&mut rows);
    let replay = |row: &Value| {
        let query = row["query"]["text"].as_str().map(|text| format!("?text={text}"));
        let path = format!("{}{}", row["path"].as_str().unwrap(), query.unwrap_or_default());
        let method = row["method"].as_str().unwrap();
        let (status, reply) = platform.main.call(method, &path, &[], &row["body"].to_string());
        let expected = (row["status"].clone(), timeless(row["response"].clone()));
        assert_eq!((json!(status), timeless(reply)), expected, "{row}");
    };
    // Rows are in order of completion, and message 6 was sent before message 5.
    let sixth = rows.remove(rows.iter().position(|row| row["body"]["domain"].is_string()).unwrap());
    let fifth = rows.iter().position(|row| row["response"]["domain"].is_string()).unwrap();
    rows[..fifth].iter().for_each(replay);
    std::thread::scope(|scope| {
        scope.spawn(|| replay(&sixth));
        rows[fifth..].iter().for_each(replay);
    });
}

/// The encounters that a manager starts when it is told what the original wrapper told PaSSAGE.
fn encounters_under(words: &str, hears_styles: bool) -> Vec<String> {
    let platform = Platform::start(words, &[]);
    let files = ["wire-domain.pddl", "wire-problem.pddl", "wire-additional-data.json"].map(read);
    assert_eq!(platform.main.join_as_environment(&world(&files[0], &files[1], &files[2])).0, 200);
    let rows = rows("passage-messages.jsonl");
    let updates = rows.iter().filter(|row| row["from"] == "ENV" && row["to"] == "EM");
    let updates = updates.map(|row| row["text"].as_str().unwrap());
    let updates = updates.filter(|text| hears_styles || !text.contains("update_player_model"));
    updates.flat_map(|text| platform.main.answer_to(text)).collect()
}

#[test]
fn our_managers_choose_as_the_original_ones_do() {
    let Some(_) = recorded() else { return };
    let published = ["start_encounter(First)", "start_encounter(Second-2)"];
    assert_eq!(encounters_under("-m passage", true), published);
    assert_eq!(encounters_under("-m passage", false), published);
    assert_eq!(encounters_under("-m first", true), published);
    assert!(encounters_under("-m none", true).is_empty());
    let second = |seed| encounters_under(&format!("-m random --seed {seed}"), true).remove(1);
    let drawn: std::collections::BTreeSet<String> = (0..8).map(second).collect();
    assert_eq!(Vec::from_iter(drawn), ["start_encounter(Second)", "start_encounter(Second-2)"]);
}
