//! The control conditions for the directing managers.

use fastrand::Rng;
use plotwright_planner::ActionId;

use super::frame::{Moment, Policy};
use super::passage::start_encounter;

/// `none`.
pub(crate) struct Idle;

impl Policy for Idle {
    type Mind = ();

    const EVER_ACTS: bool = false;

    fn begin(&self, _seed: u64) {}

    fn decide(&mut self, (): &mut (), _: &mut Moment) -> Option<ActionId> {
        None
    }
}

/// An index below `count`, and the next seed. Drawing a `usize` would differ on wasm.
fn draw(seed: &mut u64, count: usize) -> usize {
    let mut rng = Rng::with_seed(*seed);
    let index = rng.u32(..count as u32) as usize;
    *seed = rng.u64(..);
    index
}

/// `random` for a `passage` story: any of the same candidates.
pub(crate) struct RandomEncounters;

impl Policy for RandomEncounters {
    type Mind = u64;

    const IS_RANDOM: bool = true;

    fn begin(&self, seed: u64) -> u64 {
        seed
    }

    fn decide(&mut self, seed: &mut u64, moment: &mut Moment) -> Option<ActionId> {
        start_encounter(moment, |candidates| Some(draw(seed, candidates.len())))
    }
}

/// `random` for any other story with levers: any lever, or none, with equal chances.
pub(crate) struct RandomLevers;

impl Policy for RandomLevers {
    type Mind = u64;

    const IS_RANDOM: bool = true;

    fn begin(&self, seed: u64) -> u64 {
        seed
    }

    fn decide(&mut self, seed: &mut u64, moment: &mut Moment) -> Option<ActionId> {
        let mut levers = moment.available();
        while !levers.is_empty() {
            let index = draw(seed, levers.len() + 1).checked_sub(1)?;
            let action = levers.swap_remove(index).action;
            if moment.is_safe(action) {
                return Some(action);
            }
        }
        None
    }
}
