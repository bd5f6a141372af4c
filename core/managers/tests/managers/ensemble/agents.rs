//! Goals, plans and their mending.

use super::*;

const ALL: &str = r#"<ensemble goals="all"/>"#;

#[test]
fn the_most_important_goal_comes_first_and_a_met_one_is_forgotten() {
    let run = told(AT_THE_INN, &[&wants("ada", "", &["(at ada lane)", "(rested ada)"])]);
    assert_eq!(run.log(), ["1 (walk ada inn lane)", "2 (walk ada lane inn)", "3 (rest ada)"]);
}

#[test]
fn lots_are_drawn_among_equal_goals() {
    let script = r#"<object id="ada"><goal is="(sang ada)">a song</goal><goal is="(rested ada)">rest</goal></object>"#;
    let sings_first = percentage(&quay(AT_THE_INN, script), |run| run.log()[0] == "1 (sing ada)");
    assert!((40..60).contains(&sings_first), "{sings_first}");
}

#[test]
fn a_goal_waits_for_its_condition() {
    let ada = r#"<object id="ada"><goal is="(sang ada)" if="(at bo quay)">a song</goal></object>"#;
    let run = told(AT_THE_INN, &[ada, &wants("bo", "", &["(at bo quay)"])]);
    assert_eq!(run.log(), ["1 (walk bo inn lane)", "2 (walk bo lane quay)", "3 (sing ada)"]);
}

#[test]
fn all_goals_are_planned_together_in_sets_of_independent_actions() {
    let goals = wants("ada", "", &["(at ada lane)", "(rested ada)", "(has ada key)"]);
    let run = told("(at ada inn) (lies key inn)", &[ALL, &goals]);
    assert_eq!(run.plans("ada"), ["(rest ada) (take ada key inn), (walk ada inn lane)"]);
    assert_eq!(run.log()[2], "2 (walk ada inn lane)");
}

#[test]
fn nobody_plans_with_the_actions_of_others() {
    let run = told(AT_THE_INN, &[&wants("ada", "", &["(sang bo)", "(sang ada)"])]);
    assert_eq!(run.log(), ["1 (sing ada)"]);
}

#[test]
fn a_goal_with_no_plan_is_tried_again_only_when_the_world_changes() {
    let goals = [wants("ada", "", &["(sang bo)"]), wants("bo", "", &["(rested bo)"])].concat();
    let story = quay(AT_THE_INN, &(goals + r#"<action is="(rest ?a)" chance="10"/>"#));
    let slow =
        (0..).map(|seed| Told::new(&story, seed, None)).find(|run| run.log().len() > 3).unwrap();
    let turns: Vec<u32> = slow.episodes("ada").iter().map(|it| it.turn).collect();
    assert_eq!(turns, [0, slow.log().len() as u32 + 1]);
}

#[test]
fn the_least_important_goals_are_dropped_until_a_plan_fits_the_time() {
    let goals = wants("ada", r#"time="25""#, &["(at ada quay)", "(rested ada)", "(at ada tower)"]);
    let times = r#"<action is="(walk ?a ?b ?c)" takes="10"/><action is="(rest ?a)" takes="6"/>"#;
    let run = told("(at ada inn)", &[ALL, &goals, times]);
    assert_eq!(run.plans("ada")[0], "(walk ada inn lane), (walk ada lane quay)");
    // From the quay, resting takes 26 seconds.
    assert!(!run.ends_with("(rested ada)") && run.ends_with("(at ada tower)"));
}

#[test]
fn someone_short_of_time_takes_the_quickest_way_rather_than_the_shortest() {
    let slow = r#"<action is="(walk ?a inn quay)" takes="60"/>"#;
    let plan = |time| {
        told("(at ada inn) (road inn quay)", &[slow, &wants("ada", time, &["(at ada quay)"])])
            .plans("ada")
    };
    assert_eq!(plan(""), ["(walk ada inn quay)"]);
    assert_eq!(plan(r#"time="30""#), ["(walk ada inn lane), (walk ada lane quay)"]);
}

#[test]
fn a_fact_inspires_those_whom_its_pattern_names() {
    let run = told(
        AT_THE_INN,
        &[
            &wants("ada", "", &["(greeted ada bo)"]),
            &inspires("(greeted ?a ?b)", "?b", "(hired ?b ?a)", 0),
            &inspires("(hired bo ?b)", "cy", "(sang cy)", 0),
            &inspires("(hired ada ?b)", "cy", "(rested cy)", 0),
        ],
    );
    assert_eq!(run.log(), ["1 (greet ada bo inn)", "2 (hire bo ada inn)", "2 (sing cy)"]);
}

#[test]
fn a_goal_that_is_held_already_is_not_given_twice() {
    let goals = wants("ada", "", &["(sang ada)", "(rested ada)"]);
    let run = told(AT_THE_INN, &[&goals, &inspires("(sang ada)", "ada", "(rested ada)", 0)]);
    assert_eq!(run.count(|it| matches!(it, What::GoalGiven { .. })), 0);
    assert_eq!(run.count(|it| matches!(it, What::GoalMet { .. })), 2);
}

#[test]
fn only_a_more_important_goal_displaces_a_plan() {
    let second = |priority| {
        let news = inspires("(at ada lane)", "ada", "(sang ada)", priority);
        told("(at ada inn)", &[&wants("ada", "", &["(at ada quay)"]), &news]).log().remove(1)
    };
    assert_eq!([second(99), second(1)], ["2 (sing ada)", "2 (walk ada lane quay)"]);
}

const IDLER: &str = r#"<object id="ada" idles="yes"/>"#;

#[test]
fn an_idle_goal_is_drawn_after_a_turn_of_nothing_by_those_allowed_to() {
    let script = [
        IDLER,
        r#"<object id="cy" idles="yes"/>
           <idle goal="(sang ?agent)" if="(not (at ?agent tower))">a song</idle>"#,
        &wants("bo", "", &["(at bo tower)"]),
    ];
    let mut log = told("(at ada inn) (at bo inn) (at cy tower)", &script).log();
    log.retain(|line| !line.contains("walk"));
    assert_eq!(log, ["2 (sing ada)"]);
}

#[test]
fn idling_does_not_keep_a_level_going() {
    let stroll = r#"<idle goal="(at ?agent tower)">a view</idle>"#;
    let run = told("(at ada inn) (at bo inn)", &[IDLER, stroll, &wants("bo", "", &["(sang bo)"])]);
    assert_eq!(run.log(), ["1 (sing bo)", "2 (walk ada inn lane)"]);
}

#[test]
fn an_idle_goal_that_a_fact_then_inspires_is_seen_through() {
    let run = told(
        "(at ada inn) (at bo inn)",
        &[
            IDLER,
            r#"<idle goal="(at ?agent tower)">a view</idle>"#,
            &wants("bo", "", &["(sang bo)"]),
            &inspires("(at ada lane)", "ada", "(at ada tower)", 5),
        ],
    );
    assert!(run.ends_with("(at ada tower)"), "{:?}", run.log());
}

/// Ada means to greet Bo in the lane and go on to the tower, but Bo leaves for the quay.
fn missed_meeting(attributes: &str, script: &str) -> Told {
    let ada = wants("ada", attributes, &["(and (greeted ada bo) (at ada tower))"]);
    told("(at ada inn) (at bo lane)", &[&ada, &wants("bo", "", &["(at bo quay)"]), script])
}

#[test]
fn a_repair_plans_for_two_sets_and_keeps_the_tail() {
    let run = missed_meeting("", "");
    let plan = Some("(walk ada lane quay), (greet ada bo quay), (walk ada quay tower)".into());
    assert_eq!(run.episodes("ada")[1..], [Episode { turn: 2, method: Method::Repair, plan }]);
    assert_eq!(run.log()[2..4], ["2 Impossible (greet ada bo lane)", "3 (walk ada lane quay)"]);
}

#[test]
fn replanning_from_scratch_can_be_chosen_instead() {
    let run = missed_meeting("", r#"<ensemble replan="scratch"/>"#);
    let methods: Vec<_> = run.episodes("ada").iter().map(|it| it.method).collect();
    assert_eq!(methods, [Method::First, Method::Again]);
    assert!(run.ends_with("(greeted ada bo)") && run.ends_with("(at ada tower)"));
}

#[test]
fn a_repaired_plan_must_fit_the_time_as_a_whole() {
    let times = r#"<action is="(greet ?a ?b quay)" takes="6"/><action is="(walk ?a quay tower)" takes="6"/>"#;
    assert_eq!(missed_meeting(r#"time="12""#, times).plans("ada").len(), 2);
    assert_eq!(missed_meeting(r#"time="11""#, times).plans("ada").len(), 1);
}

#[test]
fn a_failed_repair_is_followed_by_planning_from_scratch() {
    let run = told(
        "(at ada inn) (at bo lane) (lies key lane) (lies lamp tower)",
        &[
            &wants("ada", "", &["(or (has ada key) (has ada lamp))"]),
            &wants("bo", "", &["(has bo key)"]),
        ],
    );
    let episodes: Vec<_> =
        run.episodes("ada").iter().map(|it| (it.method, it.plan.is_some())).collect();
    assert_eq!(episodes, [(Method::First, true), (Method::Repair, false), (Method::Again, true)]);
    assert!(run.ends_with("(has ada lamp)"));
}

#[test]
fn a_plan_is_dropped_when_another_meets_its_goal() {
    let ada = wants("ada", "", &["(or (at ada tower) (sang bo))"]);
    let run = told(AT_THE_INN, &[&ada, &wants("bo", "", &["(sang bo)"])]);
    assert_eq!(run.log(), ["1 (walk ada inn lane)", "1 (sing bo)"]);
}
