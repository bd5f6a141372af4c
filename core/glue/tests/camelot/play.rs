use plotwright_glue::wire::{EnvMessage, Update};

use crate::{Game, edited, example};

const OPEN: &str = "openfurniture(smith, Blacksmith.chest, blacksmith)";
const WALK: &str = "walk(carter, tavern.Table, tavern)";

#[test]
fn start_up_builds_the_world_and_shows_the_menu() {
    let (mut game, trace) = Game::open(&example());
    assert_eq!(trace.commands[0], "CreatePlace(blacksmith, Blacksmith)");
    for command in [
        "CreateCharacter(\"smith\", A)",
        "SetClothing(carter, Merchant)",
        "SetPosition(carter, tavern)",
        "EnableIcon(\"Open\", Chest, blacksmith.Chest, \"Lift the lid\", true)",
    ] {
        assert!(trace.commands.iter().any(|sent| sent == command), "{command}: {trace:?}");
    }
    assert_eq!(trace.commands.last().unwrap(), "ShowMenu()");
    let (world, encounters) = game.world.clone().unwrap();
    assert!(world.problem.contains("tavern.Table.Left - position\n"));
    assert!(world.problem.contains("(not is_open blacksmith.Chest)"));
    assert!(encounters.contains("Bill") && !encounters.contains("instructions"));

    let start = game.engine("input Selected Start").commands;
    assert_eq!(start, ["HideMenu()", "EnableInput()", "SetCameraFocus(apprentice)"]);
    assert_eq!(game.engine("input Key Pause").commands, ["ShowMenu()"]);
    assert_eq!(game.engine("input Close Menu").commands, ["HideMenu()", "EnableInput()"]);
    game.engine("input Quit");
    assert!(game.wrapper.is_over());
}

#[test]
fn two_actions_sent_together_both_run() {
    let trace = Game::example().manager(&[OPEN, WALK]);
    let commands = ["OpenFurniture(smith, blacksmith.Chest)", "WalkTo(carter, tavern.Table)"];
    assert_eq!(trace.commands, commands);
    assert_eq!(trace.facts(), ["(is_open blacksmith.Chest)", "(at carter tavern.Table)"]);
}

#[test]
fn an_action_is_checked_after_those_before_it_and_before_it_is_played() {
    let trace = Game::example().manager(&[OPEN, OPEN]);
    assert_eq!(trace.commands.len(), 1);
    assert_eq!(trace.messages[1], EnvMessage::Changes(Vec::new()));
    assert!(trace.errors[0].contains("precondition"), "{trace:?}");
}

#[test]
fn a_failed_or_unanswered_command_has_no_effects_and_holds_nothing_up() {
    let failure = "failed OpenFurniture(smith, blacksmith.Chest) \"It is stuck\"";
    for gives_up in [false, true] {
        let mut game = Game::example();
        game.ignores = Some("OpenFurniture");
        assert_eq!(game.manager(&[OPEN, WALK]).commands.len(), 1);
        assert!(game.engine("succeeded OpenFurniture(smith, other)").messages.is_empty());
        if gives_up {
            game.wrapper.give_up()
        } else {
            game.wrapper.hear_engine(failure)
        }
        let trace = game.settle();
        assert_eq!(trace.facts(), ["(at carter tavern.Table)"]);
        assert!(trace.errors[0].contains("OpenFurniture(smith, blacksmith.Chest)"));
    }
}

#[test]
fn effects_wait_even_for_commands_that_the_next_does_not() {
    let (mut game, _) = Game::open(&edited("pddl_actions_to_camelot.json", "True", "False"));
    game.ignores = Some("CreateItem");
    let trace = game.manager(&["instantiate_item(Coin, tavern.Table)"]);
    assert_eq!((trace.commands.len(), trace.messages.len()), (2, 0));
    assert_eq!(game.engine(&format!("succeeded {}", trace.commands[0])).facts().len(), 1);
}

#[test]
fn the_player_opens_things_and_changes_rooms() {
    let mut game = Game::example();
    assert_eq!(game.engine("input Open blacksmith.Chest").facts(), ["(is_open blacksmith.Chest)"]);
    let leave = game.engine("input Leave blacksmith.Door").commands;
    assert_eq!(
        leave,
        ["WalkTo(apprentice, blacksmith.Door)", "SetPosition(apprentice, tavern.Door)"]
    );
    assert_eq!(
        game.engine("input arrived apprentice position tavern.Door").facts(),
        ["(at apprentice tavern.Door)", "(not in apprentice blacksmith)", "(in apprentice tavern)"]
    );
    let exit = game.engine("input exited apprentice position tavern.Door");
    assert_eq!(exit.facts(), ["(not at apprentice tavern.Door)"]);
}

#[test]
fn an_exit_taken_by_arriving_does_not_bounce_the_player_back() {
    let arrival = "input arrived $param2$ position $param1$";
    let files = edited("pddl_predicates_to_camelot.json", "input Leave $param1$", arrival);
    let (mut game, _) = Game::open(&files);
    let mut commands = |line: &str| game.engine(line).commands.len();
    assert_eq!(commands("input arrived apprentice position blacksmith.Door"), 2);
    assert_eq!(commands("input arrived apprentice position tavern.Door"), 0);
    assert_eq!(commands("input exited apprentice position tavern.Door"), 0);
    assert_eq!(commands("input arrived apprentice position tavern.Door"), 2);
}

#[test]
fn new_items_have_names_of_their_own_and_can_be_taken_once() {
    let mut game = Game::example();
    let mut names = std::collections::BTreeSet::new();
    for _ in 0..120 {
        let trace = game.manager(&["instantiate_item(coin, tavern.Table)"]);
        let [EnvMessage::Changes(updates)] = &trace.messages[..] else { panic!("{trace:?}") };
        let Update::NewEntity { name, kind } = &updates[0] else { panic!("{trace:?}") };
        assert_eq!(trace.commands[0], format!("CreateItem({name}, Coin)"));
        assert!(kind == "item" && names.insert(name.clone()));
    }
    let coin = names.first().unwrap();
    let taken = [format!("(not stored {coin} tavern.Table)"), format!("(holds apprentice {coin})")];
    assert_eq!(game.engine(&format!("input Take {coin}")).facts(), taken);
    assert!(game.engine(&format!("input Take {coin}")).commands.is_empty());
}

#[test]
fn mistakes_are_reported_and_play_goes_on() {
    let mut game = Game::example();
    for (message, cause) in [
        ("wlak(carter)", "unknown action `wlak`"),
        ("walk(carter)", "takes 3 argument"),
        ("walk(tavern, tavern, tavern)", "wrong type for `?who`"),
        ("walk(ghost, tavern, tavern)", "unknown entity `ghost`"),
        ("instantiate_item(Anvil, tavern.Table)", "items.json"),
        ("start_encounter(bill)", "unknown encounter"),
        ("start_conversation(carter, gossip)", "gossip.yarn"),
        ("", "not of the form"),
    ] {
        let trace = game.manager(&[message]);
        assert!(trace.commands.is_empty() && trace.errors[0].contains(cause), "{trace:?}");
    }
    assert_eq!(game.engine("exception: no such thing").errors, ["exception: no such thing"]);

    let words = "input arrived exited position Selected succeeded failed error smith tavern.Door \
                 walk start_encounter instantiate_item ( ) , \" é \0 0";
    let words: Vec<&str> = words.split(' ').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let line: Vec<&str> = (0..rng.usize(..6)).map(|_| *rng.choice(&words).unwrap()).collect();
        game.engine(&line.join(" "));
        game.manager(&[&line.join(" ")]);
    }
    assert_eq!(game.manager(&[WALK]).facts(), ["(at carter tavern.Table)"]);
}

#[test]
fn an_encounter_that_starts_itself_comes_to_an_end() {
    let cue = "start_conversation(carter, bill)";
    let (mut game, _) = Game::open(&edited("encounters/bill.json", cue, "start_encounter(Bill)"));
    assert!(game.manager(&["start_encounter(Bill)"]).errors[0].contains("more than 8 deep"));
}
