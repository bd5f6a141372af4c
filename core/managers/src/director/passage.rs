//! `passage`: the player's choices add up to a play style, which picks among encounters.

use std::rc::Rc;

use plotwright_planner::ActionId;
use plotwright_story::direction::{Lever, Steering};
use plotwright_story::panel::Panel;
use plotwright_story::{Move, Story};

use super::frame::{Moment, Policy};
use super::panels;

/// Both lists are by style. A missing weight counts as 0.
pub fn suitability(model: &[i64], weights: &[i64]) -> i64 {
    model.iter().zip(weights).fold(0, |sum: i64, (a, b)| sum.saturating_add(a.saturating_mul(*b)))
}

/// The index of the highest score, and of the earliest on a tie.
pub fn best_suited(scores: &[i64]) -> Option<usize> {
    scores.iter().position(|score| Some(score) == scores.iter().max())
}

/// Lets `pick` choose among the encounters that can start now. The others are passed over for good.
pub(super) fn start_encounter(
    moment: &mut Moment,
    pick: impl FnOnce(&[&Lever]) -> Option<usize>,
) -> Option<ActionId> {
    moment.choice?;
    let mut candidates = moment.available();
    candidates.retain(|it| {
        (it.kind == Steering::Encounter || !it.suits.is_empty()) && moment.is_safe(it.action)
    });
    candidates.iter().for_each(|it| moment.spend(it.action));
    if candidates.is_empty() {
        None
    } else {
        pick(&candidates).map(|index| candidates[index].action)
    }
}

pub(crate) struct Passage(pub Rc<Story>);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Styles {
    /// By style.
    pub(super) model: Vec<i64>,
    /// The candidates of this turn, with their scores.
    pub(super) weighed: Vec<(ActionId, i64)>,
}

impl Policy for Passage {
    type Mind = Styles;

    fn begin(&self, _seed: u64) -> Styles {
        Styles { model: vec![0; self.0.direction.styles.len()], weighed: Vec::new() }
    }

    fn note_choice(&self, mind: &mut Styles, choice: Move) {
        let shown = choice.action().map_or(&[][..], |action| self.0.direction.shows(action));
        mind.model
            .iter_mut()
            .zip(shown)
            .for_each(|(total, more)| *total = total.saturating_add(*more));
        mind.weighed.clear();
    }

    fn decide(&mut self, mind: &mut Styles, moment: &mut Moment) -> Option<ActionId> {
        start_encounter(moment, |candidates| {
            let scores: Vec<i64> =
                candidates.iter().map(|it| suitability(&mind.model, &it.suits)).collect();
            mind.weighed =
                candidates.iter().map(|it| it.action).zip(scores.iter().copied()).collect();
            best_suited(&scores)
        })
    }

    fn panels(&self, mind: &Styles) -> Vec<Panel> {
        panels::of_passage(&self.0, mind)
    }
}
