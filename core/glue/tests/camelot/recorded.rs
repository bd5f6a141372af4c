//! The original wrapper's files, and a recording of what it did with them.

use std::collections::BTreeSet;

use plotwright_glue::dialect;
use plotwright_glue::ledger::Ledger;
use plotwright_glue::wire::{Encounter, EnvMessage};
use plotwright_pddl::Source;
use plotwright_pddl::model::ObjectId;
use plotwright_testkit::corpus;
use serde_json::Value;

use crate::{Game, Trace, read};

/// The recording was made with stand-in dialogue, and with looks drawn at random.
const DIALOGUE: &str = "title: Start\n---\nCompanion: Hello, Player.\n-> Player: A\n-> Player: B\n\
                        UPDATES\nCompanion: Bye.\n===";
const UPDATES: [&str; 4] = ["0 40 0 0 0", "0 0 0 0 40", "0 0 100 0 0", "0 0 0 0 100"];
const CAST: &str = r#"{"annara": {"body": "A", "outfit": "Witch"},
    "father": {"body": "D", "outfit": "King"}, "arnell": {"body": "H", "outfit": "LightArmour"}}"#;
/// The original played these although their action's precondition is false.
const UNCHECKED: [&str; 2] = ["WalkTo(father, annara)", "WalkTo(arnell, annara)"];

#[test]
fn the_recorded_exchange_replays() {
    let Some(folder) = corpus().map(|corpus| corpus.join("em-glue")) else { return };
    let recorded = |name| std::fs::read_to_string(folder.join("recorded").join(name)).unwrap();
    let (stdio, table) = (recorded("camelot-stdio.txt"), recorded("passage-messages.jsonl"));
    let rows = table.lines().skip(10).map(|row| serde_json::from_str(row).unwrap());
    let rows: Vec<Value> = rows.collect();

    let mut files = read(&folder);
    let updates = UPDATES.map(|amounts| format!("<<update_player_model {amounts}>>")).join("\n");
    files.insert("narrative/initial_narrative.yarn".into(), DIALOGUE.replace("UPDATES", &updates));
    files.insert("narrative/bnty_callgiver.yarn".into(), DIALOGUE.replace("UPDATES", ""));
    files.insert("cast.json".into(), CAST.into());

    let (mut game, opening) = Game::open(&files);
    let (mut lines, mut log, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let mut inputs = stdio.lines().filter(|line| line.starts_with("< input"));
    let mut next = Some(opening);
    while let Some(Trace { commands, messages, errors: more }) = next {
        lines.extend(commands.iter().map(|command| format!("> start {command}")));
        log.extend(messages.iter().map(EnvMessage::to_string));
        errors.extend(more);
        next = if let Some(row) = rows.get(log.len()).filter(|row| row["from"] == "EM") {
            let order = row["text"].as_str().unwrap();
            log.push(order.into());
            Some(game.manager(&[order]))
        } else {
            inputs.next().inspect(|&line| lines.push(line.into())).map(|it| game.engine(&it[2..]))
        };
    }

    // The number in the sword's name is random.
    let created = lines.iter().find_map(|line| line.strip_prefix("> start CreateItem("));
    let sword = created.unwrap().split(',').next().unwrap();
    let expected = stdio.replace("Sword83", sword).replace(",  ", ", ");
    let expected = expected.lines().filter(|line| !line.starts_with("< s"));
    let expected = expected.filter(|line| !UNCHECKED.iter().any(|walk| line.ends_with(walk)));
    assert_eq!(lines, expected.collect::<Vec<_>>());
    assert!(errors.len() == 2 && errors.iter().all(|it| it.contains("precondition")), "{errors:?}");

    let text = |row: &Value| row["text"].as_str().unwrap().replace("        (", "(");
    let expected = rows.iter().map(|row| text(row).replace("Sword83", sword));
    assert_eq!(log, expected.collect::<Vec<_>>());
}

#[test]
fn the_world_is_the_one_that_the_original_sent() {
    let Some(folder) = corpus().map(|corpus| corpus.join("em-glue")) else { return };
    let files = read(&folder);
    let (world, offers) = Game::open(&files).0.world.unwrap();
    let summary = |domain: &str, problem: &str| {
        let sources = [domain, problem].map(|text| Source { name: "", text });
        let ledger: Ledger = dialect::read(sources[0], sources[1]).value.unwrap();
        let model = ledger.model();
        let facts = ledger.true_facts().map(|fact| ledger.literal(fact, true).to_string());
        let mut summary: BTreeSet<String> = facts.collect();
        summary.extend(model.schemas.iter().map(|schema| schema.name.clone()));
        for (id, object) in model.objects.iter().enumerate() {
            let name = ledger.name(ObjectId::new(id));
            let kinds = object.types.iter().map(|kind| &model.types[kind.index()].name);
            summary.extend(kinds.map(|kind| format!("{name} - {kind}")));
        }
        let denials = problem.lines().map(str::trim).filter(|line| line.starts_with("(not "));
        summary.extend(denials.map(String::from));
        summary
    };
    assert_eq!(
        summary(&world.domain, &world.problem),
        summary(&files["recorded/wire-domain.pddl"], &files["recorded/wire-problem.pddl"])
    );
    let sorted = |data: &str| {
        let mut encounters = Encounter::parse_all(data).unwrap();
        encounters.sort_by(|one, other| one.name.cmp(&other.name));
        encounters
    };
    assert_eq!(sorted(&offers), sorted(&files["recorded/wire-additional-data.json"]));
}
