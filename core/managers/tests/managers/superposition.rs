use std::rc::Rc;

use plotwright_managers::{PlayerModel, stage_for};
use plotwright_story::{Observation, Story};

use crate::support::{page_after, small_world, stage, story, survival};

/// Bo must cross the hall with a cup or with a vase, and Ann, who is there, may then smash what he
/// holds: the cup in one way, the vase in two. The vase comes first in the domain.
const DOMAIN: &str = "(define (domain crossing) (:constants ann bo hall pantry)
  (:predicates (player ?x) (at ?x ?p) (holds-vase ?x) (holds-cup ?x) (smashed ?x) (thanked ?x))
  (:action bring-vase :parameters (?who) :precondition (and (= ?who bo) (at bo pantry))
    :effect (and (not (at bo pantry)) (at bo hall) (holds-vase bo)))
  (:action bring-cup :parameters (?who) :precondition (and (= ?who bo) (at bo pantry))
    :effect (and (not (at bo pantry)) (at bo hall) (holds-cup bo)))
  (:action thank :parameters (?who) :precondition (and (player ?who) (at bo hall)) :effect (thanked bo))
  (:action jog :parameters (?who) :precondition (and (player ?who) (holds-cup bo)) :effect (smashed bo))
  (:action trip :parameters (?who) :precondition (and (player ?who) (holds-vase bo)) :effect (smashed bo))
  (:action shout :parameters (?who) :precondition (and (player ?who) (holds-vase bo)) :effect (smashed bo)))";

const PROBLEM: &str =
    "(define (problem p) (:domain crossing) (:init (player ann) (at ann hall) (at bo pantry))
  (:goal (and (thanked bo) (not (smashed bo)))))";

#[test]
fn it_picks_the_safer_page_where_revision_comes_too_late() {
    let story = story(DOMAIN, PROBLEM, ">");
    assert_eq!(survival(&mut stage(&story, "perceptual"), 3).on_track[2], 1.0 / 3.0);

    let mut stage = stage(&story, "superposition");
    assert_eq!(survival(&mut stage, 3).on_track[2], 0.5);
    // Keeping Bo in the pantry for ever would be just as safe.
    assert_eq!(page_after(&mut stage, &[]).events, ["(bring-cup bo)"]);
    let opening = stage.opening();
    assert_eq!(stage.insight(opening).chance, Some(0.5));
}

struct Jogger;

impl PlayerModel for Jogger {
    fn weights(&self, story: &Story, page: &Observation) -> Vec<f64> {
        page.choices
            .iter()
            .map(|&choice| if story.move_text(choice) == "(jog ann)" { 9.0 } else { 1.0 })
            .collect()
    }
}

#[test]
fn it_plans_for_whatever_player_it_is_given() {
    let mut stage = stage_for(story(DOMAIN, PROBLEM, ">"), None, 0, Rc::new(Jogger)).unwrap();
    assert_eq!(page_after(&mut stage, &[]).events, ["(bring-vase bo)"]);
}

#[test]
fn its_chance_is_what_it_delivers_and_no_other_manager_does_better() {
    let (mut exact, mut better) = (0, 0);
    for story in (0..30).step_by(2).map(small_world) {
        let mut superposition = stage(&story, "superposition");
        let opening = superposition.opening();
        let insight = superposition.insight(opening);
        let Some(chance) = insight.chance.filter(|_| insight.is_exact) else { continue };
        exact += 1;
        // The chance of being on track falls towards that of finishing.
        let delivered = survival(&mut superposition, 600).on_track[599];
        assert!(
            delivered >= chance - 1e-9 && delivered < chance + 0.02,
            "{delivered} for {chance}"
        );
        let rival = survival(&mut stage(&story, "perceptual"), 600);
        assert!(rival.finished() <= chance + 1e-9);
        better += usize::from(rival.on_track[599] < chance - 0.01);
    }
    assert!(exact >= 5 && better >= 2, "{exact} solved exactly, {better} better");
}
