//! The drama manager's formulas, on examples worked by hand.

use std::rc::Rc;

use plotwright_managers::director::{
    CaseBase, ChoiceModel, Flow, Prediction, Question, Search, Trace, Valuation,
};
use plotwright_planner::ActionId;
use plotwright_story::Story;
use plotwright_story::cases::{Cases, Moment, Ratings, Recap, Scale};
use plotwright_story::direction::Feature;

use crate::support::story;

const WALK: &str = "(walk ann)";
const TALK: &str = "(talk ann)";
const DIG: &str = "(dig ann)";

/// Three choices on every page: walking, which does nothing, and two that bring a plot point.
fn garden(rules: &str) -> Rc<Story> {
    let domain = "(define (domain garden) (:requirements :adl) (:types person place)
      (:predicates (told) (dug) (rained))
      (:action walk :parameters (?who - person) :effect (and))
      (:action talk :parameters (?who - person) :effect (told))
      (:action dig :parameters (?who - person) :effect (dug))
      (:action nudge :parameters () :effect (and))
      (:action rain :parameters () :precondition (dug) :effect (rained)))";
    let problem =
        "(define (problem noon) (:domain garden) (:objects ann - person lawn shed - place)
      (:init) (:goal (and (told) (dug) (rained))))";
    let script = format!(
        r#"player="ann"><drama {rules}/>
        <plot-point name="Told" is="(told)" topic="family" place="lawn"/>
        <plot-point name="Dug" is="(dug)" topic="family" place="shed"/>
        <plot-point name="Rained" is="(rained)" topic="weather" place="shed"/>
        <action is="(walk ?who)" class="movement"/>
        <action is="(talk ?who)" class="conversation"><shows style="storyteller" by="40"/></action>
        <action is="(dig ?who)" class="using"><shows style="fighter" by="100"/></action>
        <action is="(nudge)" does="hint"><points-to action="(dig ?who)"/><text>Dig.</text></action>"#
    );
    story(domain, problem, &script)
}

fn trace(story: &Story, choices: &[&str]) -> Trace {
    let actions = || (0..story.task.actions.len()).map(ActionId::new);
    let named = |text: &&str| actions().find(|&it| story.action_text(it) == *text);
    Trace { actions: choices.iter().map(named).collect(), ..Trace::default() }
}

/// Each case is its choices, and its ratings of "Told" and of the whole, and its confidence.
fn predict(story: &Story, stored: &[(&[&str], [f64; 3])], choices: &[&str]) -> Prediction {
    let mut cases = Cases::default();
    for &(choices, [told, overall, confidence]) in stored {
        let recap = Recap {
            choices: choices.iter().map(ToString::to_string).collect(),
            points: vec![Moment { name: "Told".into(), text: "Told".into(), turn: 1 }],
            ..Recap::default()
        };
        cases.add(
            &recap,
            &Ratings { points: vec![Some(told)], overall, confidence, ..Ratings::default() },
        );
    }
    CaseBase::new(story, &cases).predict(&story.direction, &trace(story, choices))
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn features_are_counts_over_the_length() {
    let story = garden("");
    let trace = trace(&story, &[WALK, TALK, WALK, DIG]);
    let features = |group, length| trace.features(&story.direction, &[group], length);
    // The five classes, then unique and repeated actions.
    assert_eq!(features(Feature::Actions, 4), [0.5, 0.25, 0.0, 0.25, 0.0, 0.75, 0.25]);
    assert_eq!(features(Feature::Actions, 2), [0.5, 0.5, 0.0, 0.0, 0.0, 1.0, 0.0]);
    assert_eq!(features(Feature::Styles, 4), [2.5, 0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_case_holds_the_mean_of_the_points_rating_and_the_games() {
    let [point, overall] = [5, 2].map(|answer| Scale::Point.value(answer));
    let prediction =
        predict(&garden(""), &[(&[TALK], [point, overall, Scale::Confidence.value(4)])], &[TALK]);
    assert_eq!((prediction.interests[0], prediction.confidence), (0.25, 0.75));
}

#[test]
fn the_nearest_cases_are_weighed_by_similarity() {
    let stored: [(&[&str], _); 3] = [
        // Cut to two actions, it is the player's own trace: distance 0, similarity 1.
        (&[WALK, TALK, DIG, DIG], [1.0, 1.0, 1.0]),
        // Four features are a half out: distance 1, similarity 1/2.
        (&[WALK, WALK], [-1.0, 0.0, 0.25]),
        // The square of the distance is 2, so it is left out.
        (&[DIG, DIG], [-1.0, -1.0, 0.0]),
    ];
    let prediction = predict(&garden(r#"neighbours="2""#), &stored, &[WALK, TALK]);
    let neighbours: Vec<_> =
        prediction.neighbours.iter().map(|it| (it.case, it.similarity)).collect();
    assert_eq!(neighbours, [(0, 1.0), (1, 0.5)]);
    assert_near(prediction.interests[0], (1.0 - 0.5 * 0.5) / 1.5);
    assert_near(prediction.confidence, (1.0 + 0.5 * 0.25) / 1.5);
    assert_eq!(predict(&garden(""), &[], &[WALK]).confidence, 0.0);
}

fn prediction(interests: [f64; 3], feeling: f64, confidence: f64) -> Prediction {
    Prediction {
        neighbours: Vec::new(),
        interests: interests.into(),
        feelings: vec![feeling],
        confidence,
    }
}

#[test]
fn interests_are_stretched_to_the_guidelines_scale() {
    let wide = prediction([0.0, 0.125, 0.5], -0.25, 1.0).stretched();
    assert_eq!(wide, prediction([-1.0, -0.5, 1.0], -0.5, 1.0));
    let narrow = prediction([0.0, 0.0625, 0.125], 0.0, 1.0).stretched();
    assert_eq!(narrow.interests, [-0.5, 0.0, 0.5]);
}

#[test]
fn a_leaf_blends_interest_and_guidelines_by_confidence() {
    let story = garden("");
    let flow = |order: [usize; 3]| {
        order.iter().fold(Flow::default(), |flow, &it| flow.then(&story.direction, it))
    };
    let flow = flow([0, 2, 1]);
    assert_eq!((flow.thought(), flow.activity()), (0.0, 0.5));

    let prediction = prediction([0.0; 3], -0.6, 0.25);
    let valuation = Valuation {
        prediction: &prediction,
        guidelines: [1.0, 2.0, 1.0],
        turns: 10,
        interventions: 2,
        points: 2,
    };
    // An interest of 0.2 is 0.6 of the way up its scale.
    assert_near(valuation.leaf(0.2, flow), 0.25 * 0.6 + 0.75 * (0.0 + 2.0 * 0.5 + 0.8) / 4.0);
    assert_near(valuation.cost(0), 0.75 * 0.1 / 4.0 + 0.25 * 0.3 / 3.0);
}

#[test]
fn a_hint_doubles_the_weight_of_its_action() {
    let (story, prediction) = (garden(""), prediction([-1.0, 1.0, 0.0], 0.0, 1.0));
    let question = Question {
        state: &story.task.starts[0],
        valuation: Valuation {
            prediction: &prediction,
            guidelines: [1.0; 3],
            turns: 1,
            interventions: 0,
            points: 0,
        },
        points: &[],
        is_spent: &[false],
        hinted: &[],
        may_hint: true,
        plies: 2,
        breadth: usize::MAX,
        budget: u64::MAX,
    };
    let values = Search::new(story.clone(), ChoiceModel::default()).weigh(&question, &[0]).unwrap();
    // Walking is worth 1/2, talking 0 and digging 1.
    assert_near(values[0], (0.5 + 0.0 + 1.0) / 3.0);
    assert_near(values[1], (0.5 + 0.0 + 2.0) / 4.0);
}
