//! The managers that pick among an environment's encounters.

use fastrand::Rng;
use plotwright_managers::director::{best_suited, suitability};

use crate::ledger::Ledger;
use crate::wire::{Command, Encounter};

/// Weights may be fractions and scores are whole, so weights count in thousandths.
const WEIGHT_SCALE: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    BestSuited,
    Random,
    First,
}

pub(super) struct Picker {
    pub pick: Pick,
    pub rng: Rng,
    /// Those neither started nor passed over.
    pub waiting: Vec<Encounter>,
}

impl Picker {
    /// Starts one of the encounters that can start now. The others are passed over for good.
    pub fn decide(&mut self, ledger: &Ledger, model: &[i64]) -> Option<Command> {
        // A condition may name an entity that is yet to come.
        let can_start = |it: &mut Encounter| ledger.satisfies(&it.preconditions) == Ok(true);
        let mut candidates: Vec<Encounter> = self.waiting.extract_if(.., can_start).collect();
        let score = |it: &Encounter| {
            suitability(model, &it.weights().map(|weight| (weight * WEIGHT_SCALE).round() as i64))
        };
        let index = match self.pick {
            _ if candidates.is_empty() => return None,
            Pick::BestSuited => best_suited(&candidates.iter().map(score).collect::<Vec<_>>())?,
            Pick::Random => self.rng.u32(..candidates.len() as u32) as usize,
            Pick::First => 0,
        };
        Some(Command::StartEncounter(candidates.swap_remove(index).name))
    }
}
