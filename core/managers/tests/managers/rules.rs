//! The rules of play: who acts when, what is seen, and what is on offer.

use plotwright_story::{ChoiceGraph, Outcome, Playthrough};

use crate::support::{actions, page_after, play, stage, story};

const HOUSE: &str = "(define (domain house)
  (:predicates (player ?x) (at ?x ?p) (on ?x ?y) (in ?x ?y) (has ?x ?y) (open ?x) (door ?a ?b) (person ?x)
               (box ?x) (rung) (sent ?x))
  (:action walk :parameters (?who ?from ?to) :precondition (and (person ?who) (at ?who ?from) (door ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action open :parameters (?who ?box ?place)
    :precondition (and (player ?who) (box ?box) (at ?who ?place) (at ?box ?place)) :effect (open ?box))
  (:action ring :parameters () :precondition (not (rung)) :effect (rung)))";

fn house(goal: &str) -> String {
    format!(
        "(define (problem p) (:domain house) (:objects ann bo cy hall yard shed chest coin cup ring key)
          (:init (player ann) (person ann) (person bo) (at ann hall) (at bo yard) (at cy hall) (at chest hall)
                 (box chest) (in coin chest) (on cup chest) (has cy ring) (in key coin)
                 (door hall yard) (door yard hall) (door yard shed))
          (:goal {goal}))"
    )
}

#[test]
fn presence_follows_at_on_has_and_open_containers() {
    let mut stage = stage(&story(HOUSE, &house("(at ann shed)"), ">"), "accommodate");
    let sees = |facts: &[String], fact: &str| facts.iter().any(|seen| seen == fact);
    let first = page_after(&mut stage, &[]).facts;
    for fact in ["(at cy hall)", "(on cup chest)", "(has cy ring)", "(door hall yard)"] {
        assert!(sees(&first, fact), "{fact} is missing");
    }
    for fact in ["(in coin chest)", "(at bo yard)", "(door yard hall)"] {
        assert!(!sees(&first, fact), "{fact} leaks");
    }
    let opened = page_after(&mut stage, &["(open ann chest hall)"]).facts;
    assert!(sees(&opened, "(in coin chest)") && !sees(&opened, "(in key coin)"));
}

#[test]
fn characters_go_first_and_are_witnessed_only_when_present() {
    let mut arrives =
        stage(&story(HOUSE, &house("(and (at bo hall) (open chest))"), ">"), "accommodate");
    assert_eq!(page_after(&mut arrives, &[]).events, ["(walk bo yard hall)"]);

    let mut unseen =
        stage(&story(HOUSE, &house("(and (at bo shed) (open chest))"), ">"), "accommodate");
    assert!(page_after(&mut unseen, &[]).events.is_empty());
    assert_eq!(play(&mut unseen, &["(open ann chest hall)"]).outcome(&unseen), Outcome::Finished);
}

#[test]
fn the_director_is_witnessed_only_through_prose() {
    let problem = house("(and (rung) (open chest))");
    assert!(
        page_after(&mut stage(&story(HOUSE, &problem, ">"), "accommodate"), &[]).events.is_empty()
    );
    let told = story(HOUSE, &problem, "><action is='(ring)'><text>A bell rings.</text></action>");
    assert_eq!(page_after(&mut stage(&told, "accommodate"), &[]).events, ["(ring)"]);
}

#[test]
fn a_choice_that_changes_nothing_is_still_offered() {
    let mut stage = stage(&story(HOUSE, &house("(at ann shed)"), ">"), "accommodate");
    let page = page_after(&mut stage, &["(open ann chest hall)"]);
    assert_eq!(actions(&page), ["(walk ann hall yard)", "(open ann chest hall)"]);
}

#[test]
fn waiting_is_offered_when_stuck_or_when_the_script_asks() {
    let problem = house("(at bo shed)")
        .replace("(person ann)", "")
        .replace("(box chest)", "")
        .replace("(at bo yard)", "(at bo hall)");
    let mut stuck = stage(&story(HOUSE, &problem, ">"), "accommodate");
    assert_eq!(actions(&page_after(&mut stuck, &[])), ["(wait)"]);
    assert_eq!(play(&mut stuck, &["(wait)"]).outcome(&stuck), Outcome::Finished);

    let mut always = stage(&story(HOUSE, &house("(at ann shed)"), "wait='always'>"), "accommodate");
    assert_eq!(actions(&page_after(&mut always, &[])).last(), Some(&"(wait)"));
}

#[test]
fn a_domains_own_wait_takes_precedence() {
    let domain = HOUSE.replace(":action ring", ":action wait");
    let mut stage =
        stage(&story(&domain, &house("(at ann shed)"), "wait='always'>"), "accommodate");
    let opening = stage.opening();
    assert!(stage.observation(opening).choices.iter().all(|choice| choice.action().is_some()));
    assert_eq!(stage.choice_text(opening, 2), "(wait)");
}

#[test]
fn with_no_player_every_action_is_the_readers_and_everything_is_seen() {
    let problem = house("(at bo shed)").replace("(player ann)", "");
    let page = page_after(&mut stage(&story(HOUSE, &problem, ">"), "accommodate"), &["(ring)"]);
    assert_eq!(
        actions(&page),
        ["(walk ann hall yard)", "(walk bo yard hall)", "(walk bo yard shed)"]
    );
    assert!(page.facts.contains(&"(rung)".to_owned()));
}

#[test]
fn closing_pages_take_the_first_ending_that_applies() {
    let script =
        "><ending title='Rich' if='(open chest)'>Yes.</ending><ending title='Poor'>No.</ending>
                  <dead-end title='Shut in'>Oh.</dead-end>";
    let mut stage = stage(&story(HOUSE, &house("(at ann yard)"), script), "accommodate");
    let title = |page: plotwright_story::Page| page.ending.unwrap().title;
    assert_eq!(title(page_after(&mut stage, &["(walk ann hall yard)"])), "Poor");
    assert_eq!(
        title(page_after(&mut stage, &["(open ann chest hall)", "(walk ann hall yard)"])),
        "Rich"
    );

    let mut stage =
        crate::support::stage(&story(HOUSE, &house("(open chest)"), script), "accommodate");
    let page = page_after(&mut stage, &["(walk ann hall yard)", "(walk ann yard shed)"]);
    assert!(page.choices.is_empty());
    assert_eq!(page.ending.as_ref().unwrap().outcome, Outcome::DeadEnd);
    assert_eq!(title(page), "Shut in");
}

#[test]
fn undo_and_replay_retrace_the_same_pages() {
    let mut stage = stage(&story(HOUSE, &house("(at ann shed)"), ">"), "accommodate");
    let mut playthrough = play(&mut stage, &["(open ann chest hall)", "(walk ann hall yard)"]);
    let pages = playthrough.pages(&stage);
    assert!(playthrough.choose(&mut stage, "(open ann chest hall)").is_err());
    assert!(playthrough.undo());
    assert_eq!(playthrough.page(&stage), pages[1]);

    let edited = ["(open ann chest hall)", "(fly ann)", "(walk ann hall yard)"].map(String::from);
    assert_eq!(Playthrough::replay(&mut stage, &edited), playthrough);
}

#[test]
fn the_choice_graph_is_the_same_however_it_is_grown() {
    let mut stage =
        stage(&story(HOUSE, &house("(and (at ann shed) (open chest))"), ">"), "accommodate");
    let mut whole = ChoiceGraph::new(&mut stage);
    assert!(whole.grow(&mut stage, 1000));

    let mut piecemeal = ChoiceGraph::new(&mut stage);
    let playthrough = play(&mut stage, &["(open ann chest hall)", "(walk ann hall yard)"]);
    piecemeal.include(&mut stage, &playthrough);
    while !piecemeal.grow(&mut stage, 1) {}
    let edges =
        |graph: &ChoiceGraph| graph.nodes.iter().map(|node| node.edges.len()).sum::<usize>();
    assert_eq!((whole.len(), edges(&whole)), (6, 8));
    assert_eq!((piecemeal.len(), edges(&piecemeal)), (6, 8));
    for (index, node) in (0..).zip(&piecemeal.nodes) {
        let path = piecemeal.path_to(&stage, index);
        assert_eq!(Playthrough::replay(&mut stage, &path).now(), node.turn);
    }
}
