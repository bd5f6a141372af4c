use plotwright_glue::camelot::{Files, Wrapper};

use crate::{Game, edited, example};

#[test]
fn a_mistake_is_refused_with_its_file_and_cause() {
    let actions = "pddl_actions_to_camelot.json";
    for (file, from, to, message) in [
        ("bill.yarn", "jump Paid", "jump Payed", "bill.yarn:7: there is no node `Payed`"),
        ("bill.yarn", "jump Paid", "set $paid to true", "bill.yarn:7: `<<set"),
        ("bill.yarn", "100 0 0 0 0", "100 0", "bill.yarn:6: `update_player_model` takes five"),
        ("problem.pddl", "(in smith", "(in ?smith", "problem.pddl:9:"),
        ("problem.pddl", "- player", "- character", "one object of type `player`"),
        ("problem.pddl", "Tavern.Door", "Tavern.Hatch", "`Tavern.Hatch` is no part of a place"),
        ("places.json", "Tavern", "Inn", "`tavern` is not named after a place"),
        ("items.json", "]", "", "items.json: expected"),
        ("cast.json", "Merchant", "Jester", "suit `carter`"),
        (actions, "?spot", "?place", "`walk`: `?place` in `WalkTo` names no parameter"),
        (actions, "WalkTo", "RunTo", "`RunTo` is not a command"),
        ("encounters/bill.json", "carter, bill", "carter, bil", "bill.json: there is no file bil."),
        ("encounters/bill.json", "(in carter", "(in cart", "bill.json: unknown object `cart`"),
    ] {
        let error = Wrapper::new(&edited(file, from, to), 0).err().expect(message);
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(Wrapper::new(&Files::new(), 0).err().unwrap(), "the folder has no domain.pddl");
}

#[test]
fn a_likely_slip_is_a_warning() {
    let warnings = |files| Wrapper::new(&files, 0).unwrap().warnings().join("\n");
    assert_eq!(warnings(example()), "");
    assert!(
        warnings(edited("problem.pddl", "(in smith", "(inn smith")).contains("problem.pddl:9:")
    );
}

#[test]
fn files_as_people_save_them_play_the_same() {
    let play = |files: &Files| {
        let (mut game, opening) = Game::open(files);
        [opening, game.manager(&["start_encounter(Bill)"]), game.engine("input Selected next")]
    };
    for line_end in ["\r\n", "\r", " \n\n"] {
        let save = |(name, text): (String, String)| {
            let text = format!("\u{feff}{}", text.replace('\n', line_end));
            (format!("data/{}", name.to_uppercase()), text)
        };
        assert_eq!(play(&example().into_iter().map(save).collect()), play(&example()));
    }
}
