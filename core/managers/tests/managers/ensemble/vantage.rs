//! Following one character, through the pages.

use indexmap::IndexSet;
use plotwright_story::{Page, Playthrough, Stage};

use super::random::Random;
use super::*;
use crate::support::{actions, page_after, stage};

/// Ada may hire Bo, and then Cy may rest. Next Cy is alone, and last they all meet.
fn two_questions() -> Stage {
    let script = format!(
        r#"<action is="(hire ?a ?b ?p)" decided-by="player"/><action is="(rest ?a)" decided-by="player"/>
           <level name="morning" next="noon" with="{AT_THE_INN}">{}{}</level>
           <level name="noon" next="night" with="(at cy inn)">{}</level>
           <level name="night" with="{AT_THE_INN}">{}{}</level>"#,
        wants("ada", "", &["(hired ada bo)", "(sang ada)"]),
        wants("cy", "", &["(rested cy)"]),
        wants("cy", "", &["(at cy lane)"]),
        wants("ada", "", &["(at ada lane)"]),
        wants("cy", "", &["(greeted cy bo)"]),
    );
    stage(&quay("", &script), "ensemble")
}

#[test]
fn following_someone_skips_the_questions_and_levels_that_are_not_theirs() {
    let mut stage = two_questions();
    let morning = page_after(&mut stage, &["(read-as bo)", "(answer-yes)"]);
    assert_eq!(morning.events, ["(hire ada bo inn)"]);
    assert_eq!(actions(&morning), ["(read-on)"]);
    let night = page_after(&mut stage, &["(read-as bo)", "(answer-yes)", "(read-on)"]);
    assert_eq!(night.events, ["(greet cy bo inn)"]);
    assert!(night.ending.is_some());
}

#[test]
fn a_question_is_put_only_to_those_in_it_and_survives_a_switch() {
    let mut stage = two_questions();
    assert_eq!(actions(&page_after(&mut stage, &["(read-as cy)"])), ["(read-on)"]);
    let back = page_after(&mut stage, &["(read-as cy)", "(read-all)"]);
    assert_eq!(actions(&back), ["(answer-yes)", "(answer-no)"]);
}

#[test]
fn the_last_page_can_retell_the_story_as_anyone() {
    let moves = ["(answer-yes)", "(answer-yes)", "(read-on)", "(read-on)", "(read-as cy)"];
    let recap = page_after(&mut two_questions(), &moves);
    assert_eq!(recap.events, ["(rest cy)", "(walk cy inn lane)", "(greet cy bo inn)"]);
    assert!(recap.ending.is_some());
}

/// What the prose tells of, in order of first mention: one page does not repeat a setback.
fn mentions(pages: &[Page]) -> IndexSet<&String> {
    let paragraphs = pages.iter().flat_map(|page| &page.paragraphs);
    paragraphs.flat_map(|it| &it.passages).flat_map(|passage| &passage.about).collect()
}

#[test]
fn a_recap_tells_what_following_from_the_start_did() {
    let mut events_seen = 0;
    for seed in 0..60 {
        let mut stage = stage(&Random::new(seed).story(), "ensemble");
        for follow in ["(read-as ada)", "(read-as bo)", "(read-as cy)"] {
            let mut reading = Playthrough::new(&mut stage);
            reading.choose(&mut stage, follow).unwrap();
            let mut pages = vec![reading.page(&stage)];
            while let count @ 1.. = pages.last().unwrap().choices.len() {
                reading.take(&mut stage, pages.len() % count);
                pages.push(reading.page(&stage));
            }
            reading.choose(&mut stage, "(read-all)").unwrap();
            reading.choose(&mut stage, follow).unwrap();
            let recap = reading.page(&stage);
            let lived: Vec<String> = pages.iter().flat_map(|page| page.events.clone()).collect();
            assert_eq!(recap.events, lived, "seed {seed}, {follow}");
            assert_eq!(
                mentions(&[recap]).as_slice(),
                mentions(&pages).as_slice(),
                "seed {seed}, {follow}"
            );
            events_seen += lived.len();
        }
    }
    assert!(events_seen > 500, "{events_seen}");
}
