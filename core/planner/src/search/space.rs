//! The states that a search has met, and how it reached each.

use super::Plan;
use super::relevance::Relevance;
use crate::{ActionId, State, StateId, StateSet, Task};

/// Making and looking up one successor, in units of heuristic work.
pub(super) const WORK_PER_SUCCESSOR: u64 = 8;

const MIN_SHORTENING_WORK: u64 = 500_000;

/// The planner's private view of a task: only the actions and facts that the goal needs.
pub(super) struct Space<'a> {
    pub task: &'a Task,
    relevance: &'a Relevance,
    pub states: StateSet,
    /// By state. The start's entry means nothing.
    pub parents: Vec<(StateId, ActionId)>,
    pub expanded: u64,
    pub has_started: bool,
    successor: State,
}

impl<'a> Space<'a> {
    pub const START: StateId = StateId(0);

    pub fn new(task: &'a Task, relevance: &'a Relevance, start: &[u64]) -> Self {
        let mut successor = State::from(start);
        relevance.forget_the_rest(&mut successor);
        let mut states = StateSet::new(task.width());
        states.insert(&successor);
        Self {
            task,
            relevance,
            states,
            parents: vec![Default::default()],
            expanded: 0,
            has_started: false,
            successor,
        }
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
        self.plan_of(steps)
    }

    fn plan_of(&self, steps: Vec<ActionId>) -> Plan {
        let cost = steps.iter().fold(0.0, |cost, &step| cost + self.task.action(step).cost);
        Plan { steps, cost }
    }

    /// Drops each step that the goal can do without, along with the later ones that need it.
    pub fn shortened(&self, plan: Plan, searched: u64, work: &mut u64) -> Plan {
        let (task, mut steps) = (self.task, plan.steps);
        let mut before = State::from(self.states.get(Self::START));
        let (mut state, mut next) = (before.clone(), before.clone());
        let cost_of_step = WORK_PER_SUCCESSOR + (task.width() + task.derivation.rules.len()) as u64;
        // It is quadratic, so it may take only a share of the time that the search did.
        let limit = *work + searched / 4 + MIN_SHORTENING_WORK;
        let (mut at, mut kept) = (0, Vec::new());
        while at < steps.len() && *work < limit {
            state.copy_from_slice(&before);
            kept.clear();
            for &step in &steps[at + 1..] {
                if task.action(step).precondition.holds(&state) {
                    task.apply_into(step, &state, &mut next);
                    std::mem::swap(&mut state, &mut next);
                    kept.push(step);
                }
            }
            *work += (steps.len() - at) as u64 + kept.len() as u64 * cost_of_step;
            if task.goal.holds(&state) {
                steps.splice(at.., kept.iter().copied());
            } else {
                before = task.apply(steps[at], &before);
                at += 1;
            }
        }
        // Without the steps dropped, the goal may hold sooner.
        steps.truncate(
            task.steps_to_goal(self.states.get(Self::START), &steps).unwrap_or(steps.len()),
        );
        self.plan_of(steps)
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes() + size_of_val(self.parents.as_slice())
    }
}
