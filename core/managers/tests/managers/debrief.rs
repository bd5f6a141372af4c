//! Knowledge attributes, and what the closing page tells of them.

use plotwright_story::Package;

use crate::support::{page_after, stage, story};

const DOMAIN: &str = "(define (domain road) (:requirements :adl)
  (:predicates (looked) (ran) (across) (wet))
  (:action look :precondition (not (looked)) :effect (looked))
  (:action walk :effect (across))
  (:action run :effect (and (across) (ran))))";
const PROBLEM: &str = "(define (problem cross) (:domain road) (:init) (:goal (across)))";
const SCRIPT: &str = "
  <start with='(wet)'/>
  <ending if='(ran)' score='1.5'>Phew.</ending><ending score='4'>Safe.</ending>
  <attribute name='Care' known='(looked)' not-known='(ran)'>
    <known>You looked.</known><not-known>You ran.</not-known>
  </attribute>";

fn debrief(setting: &str, manager: &str, choices: &[&str]) -> Vec<String> {
    let story = story(DOMAIN, PROBLEM, &format!("{setting}>{SCRIPT}"));
    page_after(&mut stage(&story, manager), choices).debrief_lines()
}

#[test]
fn the_closing_page_gives_the_score_and_each_standing_in_varied_stories_too() {
    for manager in ["accommodate", "perceptual"] {
        let told = |choices| debrief("", manager, choices);
        assert!(told(&["(look)"]).is_empty());
        assert_eq!(told(&["(walk)"]), ["Score: 4 out of 4.", "Care: not tested."]);
        assert_eq!(told(&["(look)", "(walk)"])[1], "Care: shown. You looked.");
        assert_eq!(told(&["(look)", "(run)"]), ["Score: 1.5 out of 4.", "Care: missed. You ran."]);
    }
}

#[test]
fn an_author_can_hide_the_attributes_or_everything() {
    assert_eq!(debrief("debrief='score'", "accommodate", &["(walk)"]), ["Score: 4 out of 4."]);
    assert!(debrief("debrief='none'", "accommodate", &["(walk)"]).is_empty());
    let scored = story(DOMAIN, PROBLEM, "><ending score='4'>Safe.</ending>");
    assert!(page_after(&mut stage(&scored, "accommodate"), &["(walk)"]).debrief_lines().is_empty());
}

#[test]
fn mistakes_in_attributes_are_named() {
    let care = "<attribute name='Care' known='(looked)'/>";
    let many = (0..33).map(|n| care.replace("Care", &n.to_string())).collect();
    for (script, expected) in [
        (care.repeat(2), "already an attribute named `Care`"),
        (care.replace("Care", " "), "needs a name"),
        (care.replace("looked", "lokked"), "lokked"),
        (care.replace("/>", "><known/><known/></attribute>"), "already has its <known>"),
        ("<attribute name='Care'/>".to_owned(), "nothing can ever show"),
        (many, "may have 32 attributes"),
    ] {
        let script = format!("<story>{script}</story>");
        let files =
            [(Package::DOMAIN, DOMAIN), (Package::PROBLEM, PROBLEM), (Package::SCRIPT, &script)];
        let checked = plotwright_managers::check(&Package::from_files(files));
        assert!(checked.value.is_none());
        let messages = Vec::from_iter(checked.diagnostics.iter().map(|it| &it.message));
        assert!(messages.iter().any(|it| it.contains(expected)), "{messages:?}");
    }
}
