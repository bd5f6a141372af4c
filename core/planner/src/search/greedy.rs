//! Greedy best-first search with lazy evaluation, preferred actions and novelty.
//!
//! Two queues take turns. One holds every successor, which makes the search complete; states that
//! show no new fact for their estimate wait at its back, which gets the search off plateaus. The
//! other holds only the actions of relaxed plans, and gets extra turns after each improvement.

use rustc_hash::FxHashMap;

use super::Verdict;
use super::heuristic::Heuristic;
use super::queue::BucketQueue;
use super::space::{Space, WORK_PER_SUCCESSOR};
use crate::{ActionId, State, StateId};

const BOOST: u32 = 1000;

/// A state that is made and evaluated only when its turn comes.
type Successor = (StateId, ActionId);

#[derive(Default)]
pub(super) struct Greedy {
    preferred: BucketQueue<Successor>,
    novel: BucketQueue<Successor>,
    familiar: BucketQueue<Successor>,
    /// For each estimate, the facts seen in states with that estimate.
    seen: FxHashMap<u32, State>,
    best: Option<u32>,
    preferred_turns: u32,
    has_started: bool,
    actions: Vec<ActionId>,
}

impl Greedy {
    pub fn step(&mut self, space: &mut Space, heuristic: &mut Heuristic) -> Option<Verdict> {
        let state = if std::mem::replace(&mut self.has_started, true) {
            let Some((parent, action)) = self.next() else { return Some(Verdict::Unsolvable) };
            heuristic.work += WORK_PER_SUCCESSOR;
            let (state, is_new) = space.successor(parent, action);
            is_new.then_some(state)?
        } else {
            Space::START
        };
        if space.is_goal(state) {
            return Some(Verdict::Solved(space.plan_to(state)));
        }

        let estimate = heuristic.relaxed_plan_length(space.states.get(state))?;
        if self.best.is_none_or(|best| estimate < best) {
            self.best = Some(estimate);
            self.preferred_turns = self.preferred_turns.saturating_add(BOOST);
        }
        let is_novel = self.note_facts(estimate, space.states.get(state));
        space.expand(state, &mut self.actions);
        heuristic.work += self.actions.len() as u64;
        for &action in &self.actions {
            if heuristic.relaxed_plan.binary_search(&action).is_ok() {
                self.preferred.push(estimate, (state, action));
            }
            let queue = if is_novel { &mut self.novel } else { &mut self.familiar };
            queue.push(estimate, (state, action));
        }
        None
    }

    fn next(&mut self) -> Option<Successor> {
        if self.preferred_turns > 0
            && let Some((_, successor)) = self.preferred.pop()
        {
            self.preferred_turns -= 1;
            return Some(successor);
        }
        self.preferred_turns = self.preferred_turns.max(1);
        self.novel.pop().or_else(|| self.familiar.pop()).map(|(_, successor)| successor)
    }

    /// Whether the state has a fact that no earlier one with this estimate had.
    fn note_facts(&mut self, estimate: u32, state: &[u64]) -> bool {
        let seen = self.seen.entry(estimate).or_insert_with(|| vec![0; state.len()].into());
        let mut new = 0;
        for (seen, word) in seen.iter_mut().zip(state) {
            new |= word & !*seen;
            *seen |= word;
        }
        new != 0
    }

    pub fn bytes(&self) -> usize {
        (self.preferred.len() + self.novel.len() + self.familiar.len()) * size_of::<Successor>()
    }
}
