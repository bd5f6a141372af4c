//! A* search, which finds a plan of least cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Verdict;
use super::heuristic::Heuristic;
use super::space::{Space, WORK_PER_SUCCESSOR};
use crate::{ActionId, StateId};

#[derive(Clone, Copy)]
struct Node {
    cost: f64,
    /// `None` at a dead end.
    estimate: Option<f32>,
    is_open: bool,
}

/// The total, the estimate and the state. Costs are never negative, so their bits sort as they do.
type Entry = Reverse<(u64, u32, StateId)>;

#[derive(Default)]
pub(super) struct Optimal {
    open: BinaryHeap<Entry>,
    /// By state.
    nodes: Vec<Node>,
    actions: Vec<ActionId>,
}

impl Optimal {
    pub fn new(space: &Space, heuristic: &mut Heuristic) -> Self {
        let mut search = Self::default();
        search.meet(space.states.get(Space::START), heuristic);
        search.reach(Space::START, 0.0);
        search
    }

    pub fn step(&mut self, space: &mut Space, heuristic: &mut Heuristic) -> Option<Verdict> {
        let Some(Reverse((.., state))) = self.open.pop() else { return Some(Verdict::Unsolvable) };
        if !std::mem::take(&mut self.nodes[state.index()].is_open) {
            return None;
        }
        if space.is_goal(state) {
            return Some(Verdict::Solved(space.plan_to(state)));
        }
        let mut actions = std::mem::take(&mut self.actions);
        space.expand(state, &mut actions);
        heuristic.work += WORK_PER_SUCCESSOR * (actions.len() as u64 + 1);
        for &action in &actions {
            let (next, is_new) = space.successor(state, action);
            if is_new {
                self.meet(space.states.get(next), heuristic);
            }
            if self.reach(next, self.nodes[state.index()].cost + space.task.action(action).cost) {
                space.parents[next.index()] = (state, action);
            }
        }
        self.actions = actions;
        None
    }

    fn meet(&mut self, state: &[u64], heuristic: &mut Heuristic) {
        // Narrowing must not round up, or the estimate could exceed the true cost.
        let narrow = |wide: f64| {
            if f64::from(wide as f32) > wide { (wide as f32).next_down() } else { wide as f32 }
        };
        let estimate = heuristic.lower_bound(state).map(narrow);
        self.nodes.push(Node { cost: f64::INFINITY, estimate, is_open: false });
    }

    /// Opens the state if this is the cheapest way to it so far.
    fn reach(&mut self, state: StateId, cost: f64) -> bool {
        let node = &mut self.nodes[state.index()];
        let Some(estimate) = node.estimate.filter(|_| cost < node.cost) else { return false };
        (node.cost, node.is_open) = (cost, true);
        self.open.push(Reverse((
            (cost + f64::from(estimate)).to_bits(),
            estimate.to_bits(),
            state,
        )));
        true
    }

    pub fn bytes(&self) -> usize {
        self.open.len() * size_of::<Entry>() + size_of_val(self.nodes.as_slice())
    }
}
