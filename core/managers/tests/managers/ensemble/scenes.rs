//! Whole scenes, after the trials in Goudoulakis (2014).

use plotwright_testkit::ensemble::{COURT, Files, MISSION, busy_court, couriers, disrupted_court};
use plotwright_testkit::reference::Reference;
use plotwright_testkit::{model, step};

use super::*;
use crate::support::story_of;

fn run_of(files: &Files) -> Told {
    Told::new(&story_of(&files.each_ref().map(|(name, text)| (*name, text.as_str()))), 0, None)
}

fn assert_in_order(log: &[String], deeds: &[&str]) {
    let mut rest = log.iter().map(|line| line.split_once(' ').unwrap().1);
    for deed in deeds {
        assert!(rest.any(|it| it == *deed), "{deed} is missing or out of order in {log:#?}");
    }
}

#[test]
fn one_goal_and_what_it_inspires_lead_to_two_funerals() {
    let story = story_of(&[
        ("domain.pddl", include_str!("funerals/domain.pddl")),
        ("problem.pddl", include_str!("funerals/problem.pddl")),
        ("story.xml", include_str!("funerals/story.xml")),
    ]);
    let run = Told::new(&story, 0, None);
    let log = run.log();
    assert_in_order(
        &log,
        &[
            "(kill hector patroclus field)",
            "(lift odysseus patroclus field)",
            "(lay odysseus patroclus camp)",
            "(tell odysseus achilles patroclus tent)",
            "(wear achilles armour tent)",
            "(kill achilles hector field)",
            "(lift achilles hector field)",
            "(keep achilles hector)",
            "(prepare achilles patroclus beach)",
            "(attend odysseus patroclus beach)",
            "(burn achilles patroclus beach)",
            "(go achilles beach tent)",
            "(plead priam achilles hector)",
            "(release achilles hector)",
            "(lift priam hector tent)",
            "(prepare priam hector palace)",
            "(attend paris hector palace)",
            "(burn priam hector palace)",
        ],
    );
    // Priam comes while Achilles has a funeral still to hold, and waits for him.
    assert_in_order(
        &log,
        &[
            "(kill achilles hector field)",
            "(tell paris priam hector palace)",
            "(wear priam cloak palace)",
            "(go priam palace tent)",
            "(prepare achilles patroclus beach)",
            "(go achilles beach tent)",
            "Waits (plead priam achilles hector)",
            "(plead priam achilles hector)",
        ],
    );
    let arming =
        "(take achilles shield tent) (take achilles sword tent) (wear achilles armour tent), ";
    assert!(run.plans("achilles")[0].starts_with(arming));
}

#[test]
fn repair_expands_fewer_nodes_than_replanning_and_the_story_stays_valid() {
    let [repair, scratch] = ["repair", "scratch"].map(|method| {
        let files = disrupted_court(method);
        let run = run_of(&files);
        assert_eq!(run.plans("envoy")[0].matches('(').count(), 14);
        let log = run.log();
        let spoilt =
            ["(take envoy chart library)", "(greet envoy pilot tower)", "(greet envoy duke hall)"];
        assert_in_order(
            &log,
            &spoilt.map(|it| format!("Impossible {it}")).each_ref().map(String::as_str),
        );

        let problem = format!("{} (:goal {MISSION}))", files[1].1.strip_suffix(')').unwrap());
        let model = model(COURT, &problem);
        let deeds = log.iter().map(|line| line.split_once(' ').unwrap().1);
        let steps: Vec<_> =
            deeds.filter(|it| it.starts_with('(')).map(|it| step(&model, it)).collect();
        assert!(Reference(&model).validate(&steps).is_some(), "{log:#?}");

        let nodes = run.events().map(|event| match event.what {
            What::Planned { method: Method::Repair | Method::Again, nodes, .. } => nodes,
            _ => 0,
        });
        nodes.sum::<u64>()
    });
    assert!(0 < repair && repair < scratch, "{repair} and {scratch}");
}

#[test]
fn either_goal_mode_meets_every_goal_at_a_busy_court() {
    let [all, one] = ["all", "one"].map(|mode| run_of(&busy_court(mode)));
    for run in [&all, &one] {
        assert_eq!(run.count(|it| matches!(it, What::GoalMet { .. })), 9, "{:#?}", run.log());
    }
    assert!(all.plans("consul").len() < one.plans("consul").len());
}

#[test]
fn a_hundred_couriers_each_carry_out_their_own_plan() {
    let run = run_of(&couriers(100, true));
    assert_eq!(run.log().len(), 800);
    assert_eq!(run.count(|it| matches!(it, What::GoalMet { .. })), 100);
}
