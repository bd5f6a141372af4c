//! What an experience manager is.

use std::hash::Hash;

use crate::{Move, Observation};

/// A moment at which the player has a page in front of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn<Memory> {
    pub observation: Observation,
    /// False if the budget ran out before the story was shown to be finishable or not. Such a
    /// story goes on.
    pub is_proved: bool,
    /// Everything else that the manager needs in order to go on from here: a world, a set of
    /// worlds, a plan, a random generator. Equal turns have equal futures, and are merged.
    pub memory: Memory,
}

/// Steers everything but the player.
///
/// Each result must be a function of the arguments alone; `&mut self` is for caches. Undo, replay,
/// saves and graphs all rest on this.
pub trait Manager {
    type Memory: Eq + Hash;

    /// The first turn, after the others have had their first round.
    fn open(&mut self, seed: u64) -> Turn<Self::Memory>;

    /// The turn that follows one of `turn`'s choices.
    fn respond(&mut self, turn: &Turn<Self::Memory>, choice: Move) -> Turn<Self::Memory>;
}
