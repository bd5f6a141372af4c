//! Exact distances to the goal, for worlds small enough to enumerate.

use crate::{ActionId, Planner, State, StateGraph, StateId, StateSet, Task};

/// Hashing and storing one successor takes about as long as this many units of heuristic work.
const WORK_PER_EDGE: u64 = 12;

/// Every finishable state that can be reached from some roots, with its distance in actions.
pub struct Distances {
    states: StateSet,
    steps: Vec<u32>,
}

impl Distances {
    /// Explores from `roots`, not going beyond states that are plainly dead ends.
    /// Returns `None` if that takes more than `budget` work.
    pub fn explore(
        task: &Task,
        planner: &mut Planner,
        roots: &[State],
        budget: u64,
    ) -> Option<Self> {
        let mut graph = StateGraph::new(task, roots.iter().map(|root| &**root));
        let work_before = planner.work();
        while !graph.is_complete() {
            graph.step_pruned(|state| planner.may_reach_goal(state));
            let found = graph.counts();
            let spent = planner.work() - work_before
                + found.edges as u64 * (WORK_PER_EDGE + task.width() as u64);
            // Every state found must be expanded too, so a hopeless attempt shows early.
            if (spent / graph.expanded() as u64).saturating_mul(found.states as u64) > budget {
                return None;
            }
        }
        let mut kept = Self { states: StateSet::new(task.width()), steps: Vec::new() };
        graph.for_each_finishable(|state, steps| {
            kept.states.insert(&state);
            kept.steps.push(steps);
        });
        Some(kept)
    }

    /// `None` if the state, which must be reachable from the roots, is not finishable.
    pub fn of(&self, state: &[u64]) -> Option<u32> {
        self.states.find(state).map(|id| self.steps[id.index()])
    }

    pub fn finishable(&self) -> impl Iterator<Item = &[u64]> {
        (0..self.states.len()).map(|id| self.states.get(StateId::new(id)))
    }

    /// The first of `actions` that brings the goal a step closer.
    pub fn first_advance(
        &self,
        task: &Task,
        state: &[u64],
        actions: impl IntoIterator<Item = ActionId>,
    ) -> Option<ActionId> {
        let closer = self.of(state)?.checked_sub(1)?;
        let mut after = State::from(state);
        actions.into_iter().find(|&action| {
            task.apply_into(action, state, &mut after);
            self.of(&after) == Some(closer)
        })
    }
}
