use plotwright_glue::wire::EnvMessage::PlayerModel;

use crate::{Game, Trace, example};

const CLOSING: [&str; 3] = ["HideDialog()", "EnableInput()", "ClearDialog()"];

fn talk(body: &str) -> (Game, Trace) {
    let mut files = example();
    files.insert("bill.yarn".into(), format!("title: Start\n---\n{body}\n==="));
    let (mut game, _) = Game::open(&files);
    let trace = game.manager(&["start_conversation(carter, bill)"]);
    (game, trace)
}

#[test]
fn an_encounter_pauses_for_its_conversation() {
    let mut game = Game::example();
    assert_eq!(
        game.manager(&["start_encounter(Bill)"]).commands,
        [
            "DisableInput()",
            "WalkTo(carter, apprentice)",
            "SetLeft(apprentice)",
            "SetRight(carter)",
            "SetDialog(\"carter: You have come about the horseshoes.\")",
            "SetDialog(\"[next|Next line] \")",
            "ShowDialog()"
        ]
    );
    assert_eq!(game.engine("input Selected 0"), Trace::default());
    let options = game.engine("input Selected next").commands;
    assert_eq!(options[3], "SetDialog(\" [1|apprentice: What happened to it?] \")");
    assert_eq!(game.engine("input Key Pause").commands, ["ShowMenu()"]);
    assert_eq!(game.engine("input Selected 1").messages, [PlayerModel([0, 0, 40, 0, 0])]);
    assert_eq!(
        game.engine("input Selected 0").commands,
        [
            "ClearDialog()",
            "SetDialog(\"carter: No need for that, apprentice. Look on the table.\")",
            "SetDialog(\"[end|End Dialog] \")"
        ]
    );
    let rest = game.engine("input Selected end");
    assert_eq!(rest.commands[..3], CLOSING);
    assert_eq!(rest.facts().last().unwrap(), "(at carter tavern.Table)");
}

#[test]
fn options_rejoin_and_may_end_without_a_line() {
    let (mut game, _) = talk("-> a\n\tone\n-> b\n\t<<stop>>\nafter");
    assert_eq!(game.engine("input Selected 0").commands[1], "SetDialog(\"one\")");
    assert_eq!(game.engine("input Selected next").commands[1], "SetDialog(\"after\")");
    let (mut game, _) = talk("-> a\n-> b\n  <<update_player_model 0 0 0 0 -4>>");
    let trace = game.engine("input Selected 1");
    assert_eq!(trace.commands, CLOSING);
    assert_eq!(trace.messages, [PlayerModel([0, 0, 0, 0, -4])]);
}

#[test]
fn a_line_stays_text() {
    let (_, trace) = talk("Players say \"да\"), [end|now] \\#1 #tag // note");
    assert_eq!(trace.commands[2], "SetDialog(\"Players say 'да'), (end/now) #1\")");
}

#[test]
fn a_silent_loop_closes_the_dialog() {
    let (mut game, _) = talk("-> a\n  <<jump Loop>>\n===\ntitle: Loop\n---\n<<jump Loop>>");
    let trace = game.engine("input Selected 0");
    assert_eq!(trace.commands, CLOSING);
    assert!(trace.errors[0].contains("circle"));
}
