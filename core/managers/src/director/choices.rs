//! Which actions players take, learnt from their logs.

use plotwright_planner::ActionId;
use plotwright_story::cases::Cases;
use plotwright_story::{Observation, Story};
use rustc_hash::FxHashMap;

use super::cases::resolve_actions;
use crate::PlayerModel;

/// Every action starts as if it had been chosen this often, just as chance would have it.
const PRIOR: f64 = 2.0;
/// With fewer choices than this on record, the weights are too rough to leave any choice out by.
const ENOUGH_CHOICES: f64 = 500.0;

/// An action's weight is how much more often it was chosen than by chance.
#[derive(Default)]
pub struct ChoiceModel {
    weights: FxHashMap<ActionId, f64>,
    choices: f64,
}

impl ChoiceModel {
    pub fn new(story: &Story, cases: &Cases) -> Self {
        let mut model = Self::default();
        for (stored, action) in cases.actions.iter().zip(resolve_actions(story, cases)) {
            if let Some(action) = action {
                model.weights.insert(action, (stored.chosen + PRIOR) / (stored.expected + PRIOR));
                model.choices += stored.chosen;
            }
        }
        model
    }

    pub fn weight(&self, action: ActionId) -> f64 {
        self.weights.get(&action).copied().unwrap_or(1.0)
    }

    pub fn is_well_trained(&self) -> bool {
        self.choices >= ENOUGH_CHOICES
    }
}

impl PlayerModel for ChoiceModel {
    fn weights(&self, _: &Story, page: &Observation) -> Vec<f64> {
        page.choices
            .iter()
            .map(|choice| choice.action().map_or(1.0, |it| self.weight(it)))
            .collect()
    }
}
