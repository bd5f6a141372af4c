//! The console and the map, on pages written out by hand.

use plotwright_story::console::{Completion, Console, Order};
use plotwright_story::map::{Light, Map, ROOM};
use plotwright_story::{Choice, Figure, Mention, Page};

/// `me` is the player, `guard` a person, and `key`, `lamp` and `gate` things; the rest are places.
fn page(facts: &str, choices: &[(&str, &str)]) -> Page {
    let facts: Vec<String> = facts.split(", ").map(|fact| format!("({fact})")).collect();
    let choices = choices
        .iter()
        .map(|(action, text)| Choice { action: format!("({action})"), text: (*text).to_owned() });
    let choices: Vec<Choice> = choices.collect();
    let texts = facts.iter().chain(choices.iter().map(|choice| &choice.action));
    let mut ids: Vec<&str> =
        texts.flat_map(|text| text.trim_matches(['(', ')']).split(' ').skip(1)).collect();
    ids.sort_unstable();
    ids.dedup();
    let mention = |id: &str| Mention {
        id: id.to_owned(),
        name: format!("the {id}"),
        kind: match id {
            "me" => Figure::Player,
            "guard" => Figure::Person,
            "key" | "lamp" | "gate" => Figure::Thing,
            _ => Figure::Place,
        },
        icon: None,
    };
    let legend = ids.into_iter().map(mention).collect();
    Page { facts, choices, legend, ..Page::default() }
}

fn hall() -> Page {
    let facts = "at me hall, at guard hall, at lamp hall, has me key, way hall bedroom, \
        way hall belfry, way hall vault";
    let choices = [
        ("move me hall bedroom", "Walk to the bedroom"),
        ("move me gate hall belfry", "Walk to the belfry"),
        ("steal me lamp hall", "Take the lamp"),
    ];
    page(facts, &choices)
}

fn answers(lines: &[&str]) -> String {
    let mut console = Console::default();
    let orders: Vec<Order> = lines.iter().map(|line| console.read(line, &hall())).collect();
    match orders.last().unwrap() {
        Order::Choose(choice) => choice.text.clone(),
        Order::Say(lines) => lines.join("\n"),
        other => format!("{other:?}"),
    }
}

#[test]
fn a_few_words_are_enough() {
    for line in ["1", "move bedroom", " GO to the Bedroom\r", "bed", "(move me hall bedroom)"] {
        assert_eq!(answers(&[line]), "Walk to the bedroom", "{line}");
    }
    assert_eq!(answers(&["get lamp"]), "Take the lamp");
    assert_eq!(answers(&["i"]), "You are carrying the key.");
    assert_eq!(answers(&["look"]), "Look");
    for line in ["go hall", "take guard", "4", "0", "the", "b", "…"] {
        assert!(answers(&[line]).starts_with("That is not one"), "{line}");
    }
}

#[test]
fn ambiguity_asks_back() {
    let question = "Which do you mean?\n  1. Walk to the bedroom\n  2. Walk to the belfry";
    assert_eq!(answers(&["go"]), question);
    assert_eq!(answers(&["go", "bel"]), "Walk to the belfry");
    assert_eq!(answers(&["go", "2"]), "Walk to the belfry");
    assert_eq!(answers(&["go", "take"]), "Take the lamp");
}

#[test]
fn completion_offers_only_words_that_are_shown() {
    let longer = |line| Completion::of(line, &hall()).extend(line);
    assert_eq!(longer("ta"), "take ");
    assert_eq!(longer("walk b"), "walk be");
    assert_eq!(longer("take "), "take lamp ");
    assert_eq!(longer("ste"), "ste");
    assert_eq!(longer("é"), "é");
}

#[test]
fn rooms_are_remembered_and_what_was_in_them_is_not() {
    let first = Map::of(&[hall()]);
    let exits = first.ways.iter().filter_map(|way| way.exit.as_ref());
    let exits: Vec<_> = exits.map(|it| (&*it.item.id, it.is_door, it.item.travel)).collect();
    assert_eq!(
        exits,
        [("bedroom", false, Some(0)), ("gate", true, Some(1)), ("vault", false, None)]
    );
    assert_eq!((first.tokens.len(), &*first.carried[0].icon), (3, "key"));

    let next = Map::of(&[hall(), page("at me bedroom, way bedroom attic", &[])]);
    let lit = |light| next.rooms.iter().filter(|room| room.light == light).count();
    assert_eq!([Light::Here, Light::Visited, Light::Unvisited].map(lit), [1, 1, 3]);
    let [me] = &next.tokens[..] else { panic!("only the player is in sight") };
    assert_eq!(me.route.len(), 4, "from a slot, through the doorway, to a slot");
}

#[test]
fn without_places_there_are_no_rooms() {
    assert_eq!(Map::of(&[page("has me key, on lamp gate", &[])]), Map::default());
    assert_eq!(Map::of(&[page("in key lamp, in lamp key", &[])]), Map::default());
    assert_eq!(Map::of(&[page("at guard yard, road yard hall", &[])]).rooms.len(), 2);
}

#[test]
fn in_any_maze_rooms_stay_put_and_ways_go_round_them() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut pages, mut here, mut last) = (Vec::new(), 0, Map::default());
        for _ in 0..12 {
            let exits: Vec<u8> = (0..random.u8(1..7)).map(|_| random.u8(..20)).collect();
            let ways: String = exits.iter().map(|to| format!(", way r{here} r{to}")).collect();
            pages.push(page(&format!("at me r{here}{ways}"), &[]));
            here = exits[0];
            let map = Map::of(&pages);
            let place = |map: &Map, id: &str| {
                let centre = |id| map.rooms.iter().find(|it| it.item.id == id).unwrap().centre;
                (centre(id).0 - centre("r0").0, centre(id).1 - centre("r0").1)
            };
            for room in &last.rooms {
                assert_eq!(place(&last, &room.item.id), place(&map, &room.item.id));
            }
            for room in &map.rooms {
                let (x, y) = room.centre;
                assert_eq!(map.rooms.iter().filter(|it| it.centre == room.centre).count(), 1);
                for leg in map.ways.iter().flat_map(|way| way.path.windows(2)) {
                    let crosses = |a: i32, b: i32, middle: i32, size: i32| {
                        a.max(b) > middle - size / 2 && a.min(b) < middle + size / 2
                    };
                    let (a, b) = (leg[0], leg[1]);
                    assert!(!(crosses(a.0, b.0, x, ROOM.0) && crosses(a.1, b.1, y, ROOM.1)));
                }
            }
            last = map;
        }
    }
}
