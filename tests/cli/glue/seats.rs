//! The platform as the environment, and as the manager.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::platform::{Platform, eventually, line_of, texts, world};

const DOMAIN: &str = "(define (domain gate) (:types player porter - person)
  (:predicates (rung) (open) (wet) (inside ?who - person) (has-key ?who - person))
  (:action ring :parameters (?who - player) :precondition (not (rung)) :effect (rung))
  (:action unlock :parameters (?who - porter) :precondition (and (rung) (has-key ?who)) :effect (open))
  (:action rain :parameters () :precondition (and (rung) (not (wet))) :effect (wet))
  (:action enter :parameters (?who - player) :precondition (open) :effect (inside ?who)))";
const PROBLEM: &str =
    "(define (problem night) (:domain gate) (:objects ada - player old-tom - porter)
  (:init (has-key old-tom)) (:goal (inside ada)))";
const SCRIPT: &str = r#"<story version="1" player="ada">
  <action is="(ring ?who)"><shows style="tactician" by="40"/></action>
  <action is="(rain)" does="encounter"><suits style="tactician" by="2"/><text>It rains.</text></action>
</story>"#;

fn story() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in [("domain.pddl", DOMAIN), ("problem.pddl", PROBLEM), ("story.xml", SCRIPT)]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn changes(updates: &[(&str, &str)]) -> String {
    Value::from_iter(updates.iter().map(|(tag, text)| json!({ "py/tuple": [tag, text] })))
        .to_string()
}

#[test]
fn an_outside_manager_steers_a_story_that_is_played_in_the_terminal() {
    let story = story();
    let mut platform = Platform::start("--pause 60000 --story", &[story.path()]);
    let (client, mut keyboard) = (platform.main.clone(), platform.child.stdin.take().unwrap());
    let data =
        client.join_as_manager()["additional_data"].as_str().unwrap().parse::<Value>().unwrap();
    assert_eq!(data["encounters"][0]["metadata"]["target-model"]["tactician"], 2);
    assert_eq!(line_of(&mut platform.output)["choices"][0]["action"], "(ring ada)");
    for (command, failure) in [
        ("unlock(old_tom)", "the precondition of unlock(old_tom) does not hold"),
        ("ring(ada)", "ring(ada) is for the player to choose"),
        ("start_encounter(snow)", "unknown encounter `snow`"),
    ] {
        assert_eq!(client.failure_of(&client.command(command)).unwrap(), failure);
        assert_eq!(texts(&client.get("/get_messages_for_EM")), ["[]"]);
        assert_eq!(texts(&client.get("/get_error_messages")), [failure]);
    }

    writeln!(keyboard, "1").unwrap();
    let news =
        eventually(|| Some(client.get("/get_messages_for_EM")).filter(|it| *it != json!([])));
    assert!(texts(&news)[0].contains("('0', '0', '0', '40', '0')"));
    assert!(texts(&news)[1].contains("(encounter_can_start rain)"));
    assert_eq!(news[1]["player_action"], "ring(ada)");
    let both = ["start_encounter(rain)", "Unlock( Old_Tom )"].map(|text| client.command(text));
    assert!(both.iter().all(|command| client.failure_of(command).is_none()));
    let answers = client.get("/get_messages_for_EM");
    client.post("/acknowledge", &json!({ "id_message": answers[1]["id_message"] }));
    let page = line_of(&mut platform.output);
    assert_eq!(page["events"], json!(["(rain)", "(unlock old-tom)"]));
    assert_eq!(page["choices"][0]["action"], "(enter ada)");
}

#[test]
fn both_seats_can_be_filled_at_once() {
    let story = story();
    let platform = Platform::start("-m accommodate --simulate 9 --story", &[story.path()]);
    for client in [platform.main.clone(), platform.playthrough("second")] {
        let ending = eventually(|| {
            client.get("/events").as_array()?.last()?.get("ending")?.as_object().cloned()
        });
        assert_eq!(ending["outcome"], "finished");
    }
}

#[test]
fn an_example_story_offers_its_encounters() {
    let story = Path::new(env!("CARGO_MANIFEST_DIR")).join("../stories/pier-masters-hat");
    let platform = Platform::start("-m passage --simulate 60 --story", &[&story]);
    let starts =
        |it: &Value| it["text"].as_str().is_some_and(|it| it.starts_with("start_encounter("));
    let start = eventually(|| {
        platform.main.get("/events").as_array()?.iter().find(|it| starts(it)).cloned()
    });
    assert_eq!(platform.main.failure_of(&start), None);
}

#[test]
fn passage_starts_the_best_suited_encounter_and_passes_over_the_rest() {
    let platform = Platform::start("-m passage", &[]);
    let encounter = |name, style: &str| json!({ "name": name, "preconditions": "(rung)", "metadata": { "target-model": { style: 0.5 } } });
    let data =
        json!({ "encounters": [encounter("Brawl", "fighter"), encounter("Tale", "storyteller")] });
    let client = &platform.main;
    client.join_as_environment(&world(DOMAIN, PROBLEM, &data.to_string()));
    assert!(client.failure_of(&client.update("rubbish")).unwrap().contains("is not an update"));
    assert!(
        client.answer_to(r#"{"py/tuple": ["update_player_model", "(1, 0, 2, 0, 0)"]}"#).is_empty()
    );
    assert_eq!(client.answer_to(&changes(&[("new", "(rung)")])), ["start_encounter(Tale)"]);
    assert!(client.answer_to("[]").is_empty());
}

#[test]
fn accommodate_plans_again_when_the_world_changes_in_ways_that_no_action_explains() {
    let platform = Platform::start("-m accommodate", &[]);
    let client = &platform.main;
    assert_eq!(client.join_as_environment(&world(DOMAIN, PROBLEM, "")).0, 200);
    assert_eq!(client.answer_to(&changes(&[("new", "(rung)")])), ["unlock(old-tom)"]);
    assert!(client.answer_to("[]").is_empty());
    let relief = [
        ("new_entity", "Bea - porter"),
        ("new", "(has-key bea)"),
        ("changed_value", "(not has-key old-tom)"),
    ];
    assert_eq!(client.answer_to(&changes(&relief)), ["unlock(Bea)"]);
    assert!(client.answer_to(&changes(&[("new", "(open)")])).is_empty());
    assert_eq!(client.get("/get_error_messages"), json!([]));
}

#[test]
fn a_manager_that_does_not_fit_says_why() {
    let aimless = PROBLEM.replace("(:goal (inside ada))", "(:goal)");
    for (manager, domain, reason) in [
        ("passage", DOMAIN, "needs `encounters`"),
        ("accommodate", DOMAIN, "needs `goal`"),
        ("none", "(define", "PDDL cannot be read"),
    ] {
        let platform = Platform::start(&format!("-m {manager}"), &[]);
        let (status, reply) = platform.main.join_as_environment(&world(domain, &aimless, ""));
        assert_eq!(status, 409);
        assert!(reply["detail"].as_str().unwrap().contains(reason), "{reply}");
    }
}
