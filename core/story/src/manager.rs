//! What an experience manager is.

use std::hash::Hash;
use std::rc::Rc;

use plotwright_planner::{ActionId, State};
use serde::{Deserialize, Serialize};

use crate::panel::Panel;
use crate::saga::Event;
use crate::{Move, Observation};

/// Steers everything but the player.
///
/// Each result must be a function of the arguments alone; `&mut self` is for caches. Undo, replay,
/// saves and graphs all rest on this.
pub trait Manager {
    type Memory: Eq + Hash;

    /// Whether the seed makes any difference.
    const IS_RANDOM: bool = false;

    /// The first turn, after the others have had their first round.
    fn open(&mut self, seed: u64) -> Response<Self::Memory>;

    /// The turn that follows one of `turn`'s choices.
    fn respond(&mut self, turn: &Turn<Self::Memory>, choice: Move) -> Response<Self::Memory>;

    /// How each of the turn's choices stands to the plan.
    fn bearings(&mut self, turn: &Turn<Self::Memory>) -> Vec<Bearing>;

    /// What the manager has in mind, for the author's eyes only.
    fn insight(&mut self, turn: &Turn<Self::Memory>) -> Insight;

    /// Whatever else it has in mind, as cards for Backstage. Equal turns are merged, so a manager
    /// that tells what it has just done needs the turn and the choice that led here, if any did.
    fn panels(
        &mut self,
        _turn: &Turn<Self::Memory>,
        _way_in: Option<(&Turn<Self::Memory>, Move)>,
    ) -> Vec<Panel> {
        Vec::new()
    }

    /// The director's levers that were pulled just before a turn, witnessed or not.
    fn pulled(_memory: &Self::Memory) -> &[ActionId] {
        &[]
    }

    /// All that has happened so far, in an ensemble story.
    fn chronicle(_memory: &Self::Memory) -> &[Rc<Event>] {
        &[]
    }

    /// The work done so far, in the planner's units. It lets a caller keep to a budget.
    fn work(&self) -> u64 {
        0
    }

    /// The size of a memory, if it may be much more than a state or two.
    fn bytes(_memory: &Self::Memory) -> usize {
        0
    }
}

/// A moment at which the player has a page in front of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn<Memory> {
    pub observation: Observation,
    /// The length of the manager's plan. With none, the story is at a dead end; or it goes on
    /// because the budget ran out before that was proved.
    pub steps_left: Option<u32>,
    /// Everything else that the manager needs in order to go on from here: a world, a set of
    /// worlds, a plan, a random generator. Equal turns have equal futures, and are merged.
    pub memory: Memory,
}

pub struct Response<Memory> {
    pub turn: Turn<Memory>,
    pub revision: Option<Revision>,
}

/// Something that a manager did beyond letting characters act.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Revision {
    /// It put one world in the place of another, as they stood just before the player's choice.
    World { before: State, now: State },
    /// It cancelled the outcome of the player's action.
    Cancelled(ActionId),
    /// It left these choices off the page.
    Withheld(Vec<Move>),
}

/// How a choice stands to the plan, in the world as it is before any revision. Ordered from the
/// most helpful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bearing {
    /// It is one of the plan's steps.
    Constituent,
    /// It is harmless.
    Consistent,
    /// It breaks a causal link, so a new plan is needed.
    Exceptional,
    /// It leaves no plan at all.
    Fatal,
}

pub struct Insight {
    /// The world that the manager takes to be the real one for now.
    pub state: State,
    pub plan: Option<Vec<ActionId>>,
    /// The worlds that it could still move to, that one included.
    pub worlds: Vec<State>,
    /// Whether those are all such worlds, rather than a sample.
    pub has_all_worlds: bool,
    /// Whether its decisions are exactly as its rule prescribes, rather than the best within a budget.
    pub is_exact: bool,
    /// The chance that the story finishes under its model of the player, if it has worked that out.
    pub chance: Option<f64>,
}
