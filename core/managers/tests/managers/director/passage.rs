//! The published example of PaSSAGE (Mori 2023, section 6.4), in a story of our own.

use std::collections::BTreeSet;
use std::rc::Rc;

use plotwright_managers::director::{best_suited, suitability};
use plotwright_story::Story;

use crate::support::{play, story};

fn town() -> Rc<Story> {
    let say = |name| {
        format!("(:action {name} :parameters (?who) :precondition (not (in-town)) :effect (and))")
    };
    let meet =
        |name| format!("(:action {name} :parameters () :precondition (in-town) :effect (met))");
    let domain = format!(
        "(define (domain town) (:requirements :adl) (:predicates (in-town) (met) (asleep)) {} {}
           (:action enter :parameters (?who) :precondition (not (in-town)) :effect (in-town))
           (:action sleep :parameters (?who) :precondition (in-town) :effect (asleep))
           (:action stroll :parameters (?who) :precondition (in-town) :effect (and)))",
        ["bow", "haggle", "listen", "demand"].map(say).concat(),
        ["mercy", "bounty"].map(meet).concat(),
    );
    let problem = "(define (problem dusk) (:domain town) (:objects ann) (:init) (:goal (asleep)))";
    let script = r#"player="ann" manager="passage">
      <action is="(bow ?who)"><shows style="method-actor" by="40"/></action>
      <action is="(haggle ?who)"><shows style="power-gamer" by="40"/></action>
      <action is="(listen ?who)"><shows style="storyteller" by="100"/></action>
      <action is="(demand ?who)"><shows style="power-gamer" by="100"/></action>
      <action is="(mercy)"><suits style="fighter" by="1"/><suits style="storyteller" by="4"/></action>
      <action is="(bounty)"><suits style="tactician" by="1"/><suits style="power-gamer" by="4"/></action>"#;
    story(&domain, problem, script)
}

/// The encounters that start for a player who says these things, enters the town and strolls.
fn encounters(manager: &str, seed: u64, said: &[&str]) -> Vec<String> {
    let story = town();
    let mut stage = plotwright_managers::stage(story.clone(), Some(manager), seed).unwrap();
    let playthrough = play(&mut stage, &[said, &["(enter ann)", "(stroll ann)"]].concat());
    playthrough
        .turns()
        .flat_map(|turn| stage.pulled(turn))
        .map(|&it| story.action_text(it))
        .collect()
}

const PUBLISHED: [&str; 4] = ["(bow ann)", "(haggle ann)", "(listen ann)", "(demand ann)"];

#[test]
fn the_published_player_gets_the_bounty_and_never_the_mercy() {
    let model = [0, 40, 100, 0, 140];
    let scores = [[1, 0, 4, 0, 0], [0, 0, 0, 1, 4]].map(|weights| suitability(&model, &weights));
    assert_eq!((scores, best_suited(&scores)), ([400, 560], Some(1)));
    assert_eq!(encounters("passage", 0, &PUBLISHED), ["(bounty)"]);
    assert_eq!(encounters("passage", 0, &PUBLISHED[..3]), ["(mercy)"]);
}

#[test]
fn a_player_who_has_shown_nothing_gets_the_earliest() {
    assert_eq!(encounters("passage", 0, &[]), ["(mercy)"]);
}

#[test]
fn the_controls_ignore_the_styles() {
    let drawn: BTreeSet<_> =
        (0..20).map(|seed| encounters("random", seed, &PUBLISHED).concat()).collect();
    assert_eq!(Vec::from_iter(drawn), ["(bounty)", "(mercy)"]);
    assert!(encounters("none", 0, &PUBLISHED).is_empty());
}
