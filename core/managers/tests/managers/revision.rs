//! Each kind of revision on a world small enough to work out by hand, and what backstage says of it.

use plotwright_story::backstage::{Backstage, RevisionKind};
use plotwright_story::{Bearing, Outcome};

use crate::support::{actions, page_after, play, stage, story, survival};

/// Ann goes through one of two one-way doors, and must find Bo's parcel behind it.
const DOMAIN: &str = "(define (domain parcel)
  (:predicates (player ?x) (at ?x ?p) (has ?x ?y) (door ?a ?b) (chute ?p) (porter ?x) (parcel ?x) (glass ?x) (broken ?x))
  (:action go :parameters (?who ?from ?to) :precondition (and (player ?who) (at ?who ?from) (door ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action send :parameters (?who ?thing ?to) :precondition (and (porter ?who) (has ?who ?thing) (chute ?to))
    :effect (and (not (has ?who ?thing)) (at ?thing ?to)))
  (:action take :parameters (?who ?thing ?place)
    :precondition (and (player ?who) (parcel ?thing) (at ?who ?place) (at ?thing ?place))
    :effect (and (not (at ?thing ?place)) (has ?who ?thing)))
  (:action kick :parameters (?who ?thing ?place)
    :precondition (and (player ?who) (glass ?thing) (at ?who ?place) (at ?thing ?place))
    :effect (when (glass ?thing) (broken ?thing))))";

fn problem(more: &str) -> String {
    format!(
        "(define (problem p) (:domain parcel) (:objects ann bo box hall east west office)
          (:init (player ann) (at ann hall) (porter bo) (at bo office) (has bo box) (parcel box)
                 (door hall east) (door hall west) (chute east) {more})
          (:goal (and (has ann box) (not (broken box)))))"
    )
}

const WEST: &str = "(go ann hall west)";
const KICK: [&str; 2] = ["(go ann hall east)", "(kick ann box east)"];

#[test]
fn event_revision_moves_what_was_never_seen() {
    let story = story(DOMAIN, &problem("(chute west)"), ">");
    let mut fixed = stage(&story, "accommodate");
    assert_eq!(play(&mut fixed, &[WEST]).outcome(&fixed), Outcome::DeadEnd);

    let mut stage = stage(&story, "event-revision");
    let opening = Backstage::of(&play(&mut stage, &[]), &mut stage);
    assert_eq!(opening.worlds, [3]);
    assert_eq!(
        opening.choices.iter().map(|note| note.bearing).collect::<Vec<_>>(),
        [Bearing::Constituent, Bearing::Fatal]
    );
    assert_eq!(opening.undetermined.len(), 3);

    let playthrough = play(&mut stage, &[WEST]);
    assert_eq!(actions(&playthrough.page(&stage)), ["(take ann box west)"]);
    let backstage = Backstage::of(&playthrough, &mut stage);
    let [note] = &backstage.revisions[..] else { panic!("{backstage:#?}") };
    assert_eq!((note.page, note.kind), (1, RevisionKind::Events));
    assert!(
        note.before.concat().to_lowercase().contains("east")
            && note.now.concat().to_lowercase().contains("west"),
        "{note:#?}"
    );
    assert_eq!(backstage.worlds, [3, 1]);
}

#[test]
fn domain_revision_switches_off_a_clause_unless_it_is_fixed_or_nobody_asked() {
    let outcome = |script: &str, manager| {
        let mut stage =
            plotwright_managers::stage(story(DOMAIN, &problem("(glass box)"), script), manager, 0)
                .unwrap();
        let playthrough = play(&mut stage, &KICK);
        let kinds: Vec<_> = Backstage::of(&playthrough, &mut stage)
            .revisions
            .iter()
            .map(|note| note.kind)
            .collect();
        (playthrough.outcome(&stage), kinds)
    };
    let rescued = (Outcome::OnTrack, vec![RevisionKind::Rules]);
    assert_eq!(outcome(">", Some("domain-revision")), rescued);
    assert_eq!(outcome("manager='superposition'>", None), rescued);
    for (script, manager) in [
        (">", None),
        (">", Some("event-revision")),
        ("><fixed action='kick'/>", Some("perceptual")),
    ] {
        assert_eq!(outcome(script, manager), (Outcome::DeadEnd, Vec::new()));
    }
}

#[test]
fn fallback_goals_are_used_only_when_all_else_fails() {
    let story = story(
        DOMAIN,
        &problem(""),
        "><fallback goal='(at ann office)'/><fallback goal='(not (at ann hall))'/>",
    );
    for manager in ["perceptual", "superposition"] {
        let mut stage = stage(&story, manager);
        assert_eq!(play(&mut stage, &KICK[..1]).outcome(&stage), Outcome::OnTrack);
        let playthrough = play(&mut stage, &[WEST]);
        assert_eq!(playthrough.outcome(&stage), Outcome::Finished);
        assert_eq!(Backstage::of(&playthrough, &mut stage).revisions[0].kind, RevisionKind::Goal);
    }
}

#[test]
fn the_controls_cancel_or_hide_a_fatal_choice() {
    let script = "><action is='(kick ?a ?b ?c)'><text>It shatters.</text><failure>You miss.</failure></action>";
    let story = story(DOMAIN, &problem("(glass box)"), script);
    let page = page_after(&mut stage(&story, "intervene"), &KICK);
    assert!(page.ending.is_none() && !page.facts.contains(&"(broken box)".to_owned()));
    assert_eq!(page.paragraphs[0].text(), "You miss.");

    let mut remove = stage(&story, "remove");
    assert_eq!(actions(&page_after(&mut remove, &[])), [KICK[0]]);
    assert_eq!(survival(&mut remove, 2).on_track, [1.0, 1.0]);
}
