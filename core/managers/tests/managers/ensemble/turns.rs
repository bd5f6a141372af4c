//! The turn loop: who is busy, what is asked, what is left to chance, and when a level ends.

use super::*;

const ASKED: &str = r#"<action is="(hire ?a ?b ?p)" decided-by="player">
  <otherwise with="(snubbed ?a)" without="(rested ?a)"/></action>"#;

fn hiring(script: &str) -> Rc<Story> {
    quay("(at ada inn) (at bo inn) (rested ada)", &(wants("ada", "", &["(hired ada bo)"]) + script))
}

#[test]
fn taking_part_in_an_action_uses_up_the_turn() {
    let goals = [wants("ada", "", &["(greeted ada bo)"]), wants("bo", "", &["(sang bo)"])];
    assert_eq!(told(AT_THE_INN, &[&goals.concat()]).log(), ["1 (greet ada bo inn)", "2 (sing bo)"]);
}

#[test]
fn an_action_waits_for_someone_busy_unless_it_interrupts() {
    let goals =
        [wants("ada", "", &["(sang ada)"]), wants("bo", "", &["(greeted bo ada)"])].concat();
    assert_eq!(
        told(AT_THE_INN, &[&goals]).log(),
        ["1 (sing ada)", "1 Waits (greet bo ada inn)", "2 (greet bo ada inn)"]
    );
    assert_eq!(
        told(AT_THE_INN, &[&goals, r#"<action is="(greet ?a ?b ?p)" interrupts="yes"/>"#]).log(),
        ["1 (sing ada)", "1 (greet bo ada inn)", "1 Interrupted by (greet bo ada inn)"]
    );
}

#[test]
fn the_dead_do_nothing_and_an_action_with_them_falls_back() {
    let run = told(
        AT_THE_INN,
        &[
            &wants("ada", "", &["(dead bo)"]),
            &wants("bo", "", &["(sang bo)"]),
            &wants("cy", "", &["(hired cy bo)"]),
            ASKED,
        ],
    );
    assert_eq!(run.log(), ["1 (slay ada bo inn)", "1 Dead (hire cy bo inn)"]);
    assert!(run.questions == 0 && run.ends_with("(snubbed cy)"));
}

#[test]
fn a_yes_lets_the_action_happen() {
    let run = Told::new(&hiring(ASKED), 0, Some(true));
    assert_eq!(run.log(), ["1 (hire ada bo inn)"]);
    assert!(run.questions == 1 && !run.ends_with("(snubbed ada)"));
}

#[test]
fn a_no_applies_the_fallback_which_inspires_and_is_never_asked_again() {
    let script = ASKED.to_owned() + &inspires("(snubbed ?a)", "?a", "(sang ?a)", 0);
    let run = Told::new(&hiring(&script), 0, Some(false));
    assert_eq!(run.log(), ["1 Refused (hire ada bo inn)", "2 (sing ada)"]);
    assert!(run.questions == 1 && run.ends_with("(snubbed ada)") && !run.ends_with("(rested ada)"));
}

#[test]
fn a_fallback_applies_only_to_the_objects_that_it_names() {
    let script = r#"<action is="(hire ada cy ?p)"><otherwise with="(snubbed ada)"/></action>
                    <action is="(hire ?a ?b ?p)" decided-by="player"/>"#;
    let run = Told::new(&hiring(script), 0, Some(false));
    assert!(run.questions == 1 && !run.ends_with("(snubbed ada)"));
}

#[test]
fn the_oracle_answers_at_even_odds_without_asking() {
    let story = hiring(&ASKED.replace("player", "oracle"));
    assert_eq!(Told::new(&story, 0, Some(true)).questions, 0);
    assert!((40..60).contains(&percentage(&story, |run| run.ends_with("(hired ada bo)"))));
}

#[test]
fn an_uncertain_action_is_tried_until_it_works_and_asked_about_once() {
    let story = hiring(r#"<action is="(hire ?a ?b ?p)" decided-by="player" chance="25"/>"#);
    let runs: Vec<Told> = (0..400).map(|seed| Told::new(&story, seed, Some(true))).collect();
    assert!(runs.iter().all(|run| run.questions == 1 && run.ends_with("(hired ada bo)")));
    assert!(runs.iter().all(|run| run.episodes("ada").len() == 1));
    assert!((70..130).contains(&runs.iter().filter(|run| run.log().len() == 1).count()));
}

#[test]
fn a_question_pauses_a_turn_and_changes_nothing_else_about_it() {
    let script = [
        r#"<ensemble goals="all"/>"#.into(),
        wants("ada", "", &["(sang ada)"]),
        wants("bo", "", &["(sang bo)", "(rested bo)", "(has bo key)"]),
        wants("cy", "", &["(greeted cy ada)"]),
    ];
    let (init, script) = (format!("{AT_THE_INN} (lies key inn)"), script.concat());
    let questions = r#"<action is="(rest ?a)" decided-by="player"/>
                       <action is="(take ?a ?t ?p)" decided-by="player"/>"#;
    let asked = Told::new(&quay(&init, &(script.clone() + questions)), 0, Some(true));
    assert_eq!((asked.questions, asked.log()), (2, told(&init, &[&script]).log()));
}

#[test]
fn an_unanswered_question_holds_the_run_still() {
    let (mut run, mut planners) = (Run::new(hiring(ASKED), 0).unwrap(), Planners::default());
    let first = (run.advance(&mut planners), run.events().len());
    assert!(matches!(first.0, Pause::Question(_)));
    assert_eq!((run.advance(&mut planners), run.events().len()), first);
}

#[test]
fn a_duel_is_drawn_by_strength_and_kills_only_through_goals() {
    let script = [
        &wants("ada", r#"strength="30""#, &["(sparred ada bo)"]),
        r#"<object id="bo" strength="10"/><action is="(spar ?a ?b ?p)" duel="yes"/>"#,
        &inspires("(won-duel bo ?loser)", "bo", "(dead ?loser)", 0),
    ];
    let wins = percentage(&quay(AT_THE_INN, &script.concat()), |run| {
        assert!(!run.ends_with("(dead bo)"));
        assert_eq!(run.ends_with("(dead ada)"), run.ends_with("(won-duel bo ada)"));
        run.ends_with("(won-duel ada bo)")
    });
    assert!((67..83).contains(&wins), "{wins}");
}

#[test]
fn a_level_ends_after_a_quiet_turn_or_at_the_cap() {
    let end = |script: &str| {
        let run = Told::new(&hiring(script), 0, None);
        let last = run.events().last().unwrap();
        (last.turn, matches!(last.what, What::LevelEnded { ran_out_of_turns: true, .. }))
    };
    assert_eq!(end(""), (2, false));
    assert_eq!(
        end(r#"<ensemble max-turns="9"/><action is="(hire ?a ?b ?p)" chance="1"/>"#),
        (9, true)
    );
}
