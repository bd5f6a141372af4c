//! The editor in a story with levels, one of which has files of its own.

use plotwright_story::editor::Analysis;
use plotwright_story::{Package, Story};

use crate::{applied, language};

const SCRIPT: &str = include_str!("../saga/raid/story.xml");

fn raid() -> Package {
    Package::from_files([
        ("story.xml", SCRIPT),
        ("domain.pddl", include_str!("../saga/raid/domain.pddl")),
        ("problem.pddl", include_str!("../saga/raid/problem.pddl")),
        ("tower/domain.pddl", include_str!("../saga/raid/tower/domain.pddl")),
        ("tower/problem.pddl", include_str!("../saga/raid/tower/problem.pddl")),
    ])
}

fn after(text: &str) -> u32 {
    (SCRIPT.find(text).unwrap() + text.len()) as u32
}

#[test]
fn renaming_reaches_every_level() {
    let (language, package) = (language(), raid());
    let index = Analysis::new(&language, &package).index;
    for place in
        ["id=\"ada", "quay tower", "of=\"crew", "(lit", "side=\"town", "(hopeful", "(bribe ?a"]
    {
        let change = index.rename(index.word_at("story.xml", after(place)).expect(place), "other");
        let change = change.expect(place);
        assert!(change.edits.len() > 1, "{place}");
        let checked = Story::load(&applied(&package, &change));
        assert_eq!(checked.diagnostics, [], "{place}");
        assert_eq!(checked.value.unwrap().saga.unwrap().characters.len(), 3);
    }
}

#[test]
fn levels_armies_and_folders_are_offered() {
    for (place, offered) in
        [("next=\"", "inn quay tower"), ("of=\"", "watch crew"), ("folder=\"", "tower")]
    {
        let (_, found) = language().complete(&raid(), "story.xml", after(place)).unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.label.as_str())).join(" "), offered);
    }
}
