//! The states that a search has met, and how it reached each.

use super::Plan;
use super::relevance::Relevance;
use crate::{ActionId, State, StateId, StateSet, Task};

/// Making and looking up one successor, in units of heuristic work.
pub(super) const WORK_PER_SUCCESSOR: u64 = 8;

/// The planner's private view of a task: only the actions and facts that the goal needs.
pub(super) struct Space<'a> {
    pub task: &'a Task,
    relevance: &'a Relevance,
    pub states: StateSet,
    /// By state. The start's entry means nothing.
    pub parents: Vec<(StateId, ActionId)>,
    pub expanded: u64,
    successor: State,
}

impl<'a> Space<'a> {
    pub const START: StateId = StateId(0);

    pub fn new(task: &'a Task, relevance: &'a Relevance, start: &[u64]) -> Self {
        let mut successor = State::from(start);
        relevance.forget_the_rest(&mut successor);
        let mut states = StateSet::new(task.width());
        states.insert(&successor);
        Self { task, relevance, states, parents: vec![Default::default()], expanded: 0, successor }
    }

    pub fn is_goal(&self, state: StateId) -> bool {
        self.task.goal.holds(self.states.get(state))
    }

    /// Replaces `actions` with the relevant ones that are enabled in `state`.
    pub fn expand(&mut self, state: StateId, actions: &mut Vec<ActionId>) {
        self.expanded += 1;
        actions.clear();
        self.task.for_each_enabled(self.states.get(state), |action| {
            if self.relevance.actions[action.index()] {
                actions.push(action);
            }
        });
    }

    /// The state that follows an action, and whether it is new.
    pub fn successor(&mut self, parent: StateId, action: ActionId) -> (StateId, bool) {
        self.task.apply_into(action, self.states.get(parent), &mut self.successor);
        self.relevance.forget_the_rest(&mut self.successor);
        let (state, is_new) = self.states.insert(&self.successor);
        if is_new {
            self.parents.push((parent, action));
        }
        (state, is_new)
    }

    pub fn plan_to(&self, mut state: StateId) -> Plan {
        let mut steps = Vec::new();
        while state != Self::START {
            let (parent, action) = self.parents[state.index()];
            steps.push(action);
            state = parent;
        }
        steps.reverse();
        let cost = steps.iter().fold(0.0, |cost, &step| cost + self.task.action(step).cost);
        Plan { steps, cost }
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes() + size_of_val(self.parents.as_slice())
    }
}
