//! The console and the map on whole stories.

use std::fs::read_to_string;
use std::rc::Rc;

use plotwright_story::map::{Light, Map, Mapper};
use plotwright_story::{Package, Page, Playthrough, Stage};

use crate::stories::{folder, stage};
use crate::support::run_with_input;

fn names(texts: &[String], id: &str) -> bool {
    texts.iter().any(|text| text.split([' ', ')']).skip(1).any(|word| word == id))
}

fn mentions(page: &Page, id: &str) -> bool {
    let actions: Vec<String> = page.choices.iter().map(|it| it.action.clone()).collect();
    names(&page.facts, id) || names(&actions, id)
}

/// Plays at random, with undo, and holds each map against the text of the pages so far.
fn assert_maps_keep_to_the_pages(stage: &mut Stage) {
    let (mut play, mut mapper) = (Playthrough::new(stage), Mapper::default());
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let (pages, map) = (play.pages(stage), mapper.map(stage, &play));
        let page = pages.last().unwrap();
        assert_eq!(map, Map::of(&pages));
        assert_eq!(map.rooms.iter().filter(|room| room.light == Light::Here).count(), 1);
        for room in &map.rooms {
            assert!(pages.iter().any(|page| mentions(page, &room.item.id)), "{room:?}");
        }
        for token in &map.tokens {
            let id = &token.item.id;
            let is_shown =
                if token.is_leaving { names(&page.events, id) } else { mentions(page, id) };
            assert!(is_shown, "{token:?}");
        }
        let doors = map.ways.iter().filter_map(|way| way.exit.as_ref()).filter(|it| it.is_door);
        for item in doors.map(|door| &door.item).chain(&map.carried) {
            assert!(mentions(page, &item.id), "{item:?}");
        }
        match page.choices.len() {
            count if count == 0 || random.u8(..8) == 0 => _ = play.undo(),
            count => play.take(stage, random.usize(..count)),
        }
    }
}

#[test]
fn the_map_shows_nothing_that_the_pages_do_not() {
    for story in ["rain-later", "tutorial"] {
        assert_maps_keep_to_the_pages(&mut stage(story));
    }
}

#[test]
fn the_base_case_worlds_have_maps_as_they_are() {
    let Some(corpus) = plotwright_testkit::corpus() else { return };
    for world in ["vbase", "vbase1", "vbase2", "vbase3"] {
        let read =
            |file| read_to_string(corpus.join("gme/basecase").join(world).join(file)).unwrap();
        let (domain, problem) = (read("domain.pddl"), read("prob01.pddl"));
        let package =
            Package::from_files([(Package::DOMAIN, &*domain), (Package::PROBLEM, &*problem)]);
        let story = Rc::new(plotwright_managers::check(&package).value.unwrap());
        let mut stage = plotwright_managers::stage(story, Some("accommodate"), 0).unwrap();
        assert_maps_keep_to_the_pages(&mut stage);
    }
}

#[test]
fn the_terminal_takes_abbreviations_and_asks_back() {
    let input = "e\ngo\nwest\ninventory\n";
    let played = run_with_input("play", &[&folder("rain-later")], input);
    assert!(played.stdout.contains("The boiler ticks"), "{}", played.stdout);
    assert_eq!(played.stdout.matches("Coal shifts").count(), 2);
    assert!(played.stderr.contains("Which do you mean?"));
    assert!(played.stderr.contains("You are carrying nothing."));
}
