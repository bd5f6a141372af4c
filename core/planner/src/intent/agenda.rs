//! The order in which a best-first search tries things. A successor waits under its parent's
//! estimate, so that most are never evaluated.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use crate::search::{Aim, Heuristic, RelaxedTask, Relevance};
use crate::{ActionId, Task};

/// The relaxed plan from a state.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Estimate(Rc<[ActionId]>);

impl Estimate {
    pub fn heuristic(task: &Task, aim: Aim) -> Heuristic {
        Heuristic::new(RelaxedTask::new(task, aim, &Relevance::new(task, aim)))
    }

    /// `None` at a dead end.
    pub fn of(heuristic: &mut Heuristic, state: &[u64]) -> Option<Self> {
        heuristic.relaxed_plan_length(state).map(|_| Self(heuristic.relaxed_plan[..].into()))
    }

    pub fn steps(&self) -> u32 {
        self.0.len() as u32
    }

    /// A guess at the steps left after an action: fewer if it is in the relaxed plan.
    pub fn after(&self, action: ActionId) -> u32 {
        if self.0.binary_search(&action).is_ok() { self.steps() - 1 } else { self.steps() + 1 }
    }
}

/// A step from a node of the search.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lead {
    pub parent: u32,
    pub step: u32,
    /// Of the state that it leads to, once that is worked out.
    pub estimate: Option<Estimate>,
}

#[derive(Default)]
pub(super) struct Agenda(BinaryHeap<Reverse<(u32, u32, Lead)>>);

impl Agenda {
    /// `taken` counts the lead's own step.
    pub fn push(&mut self, taken: u32, left: u32, lead: Lead) {
        self.0.push(Reverse((taken + 3 * left, left, lead)));
    }

    pub fn pop(&mut self) -> Option<Lead> {
        self.0.pop().map(|Reverse((_, _, lead))| lead)
    }

    pub fn bytes(&self) -> usize {
        self.0.len() * size_of::<(u32, u32, Lead)>()
    }
}
