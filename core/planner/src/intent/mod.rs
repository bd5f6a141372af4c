//! Characters who act for reasons. `docs/characters.md` defines when a step is explained.

mod agenda;
mod causes;
mod chains;
mod closeness;
mod exhaustive;
mod explainer;
mod guided;
mod scenes;
mod story_search;

use plotwright_pddl::model::ObjectId;

pub use self::exhaustive::Reason;
pub use self::explainer::{Explainer, Spent};
pub use self::story_search::IntentionalSearch;
use crate::{ActionId, Condition, Literal, Task};

/// The furthest that a character may look ahead, in steps.
pub const MAX_HORIZON: u8 = 16;

/// A goal that a character has, or may come to have.
#[derive(Clone, Debug)]
pub struct Desire {
    pub holder: ObjectId,
    pub condition: Condition,
    /// When the holder has the goal.
    pub held: Condition,
    /// Higher comes first.
    pub priority: i32,
}

/// What characters want, and whose consent each action needs.
#[derive(Clone, Debug, Default)]
pub struct Motives {
    pub desires: Vec<Desire>,
    /// By action. An action with nobody's just happens.
    pub consent: Vec<Box<[ObjectId]>>,
    /// Needs no reason to act, unless the story gives them a goal.
    pub player: Option<ObjectId>,
}

/// Why one character takes one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// An index into [`Motives::desires`].
    pub desire: usize,
    /// What the character imagines, from the step itself to the goal.
    pub plan: Vec<ActionId>,
    /// The chain through that plan: places in it, each with the literal that it supplies.
    pub path: Vec<(usize, Literal)>,
}

/// Keeps what characters believe. Its states are the task's words, then words of its own.
pub trait Outlook {
    fn width(&self) -> usize;

    fn apply_into(&mut self, task: &Task, action: ActionId, before: &[u64], after: &mut [u64]);

    /// Writes the world as the character takes it to be.
    fn believed_into(&mut self, task: &Task, character: ObjectId, state: &[u64], world: &mut [u64]);
}
