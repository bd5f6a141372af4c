//! A* search, which finds a plan of least cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Verdict;
use super::heuristic::Heuristic;
use super::lmcut::LmCut;
use super::relevance::Relevance;
use super::space::{Space, WORK_PER_SUCCESSOR};
use super::stubborn::StubbornSets;
use crate::{ActionId, StateId, Task};

#[derive(Clone, Copy)]
struct Node {
    cost: f64,
    /// Infinite at a dead end.
    estimate: f64,
    is_open: bool,
}

/// The total, the estimate and the state. Costs are never negative, so their bits sort as they do.
type Entry = Reverse<(u64, u32, StateId)>;

pub(super) struct Optimal {
    open: BinaryHeap<Entry>,
    /// By state.
    nodes: Vec<Node>,
    actions: Vec<ActionId>,
    lmcut: LmCut,
    stubborn: Option<StubbornSets>,
}

impl Optimal {
    pub fn new(task: &Task, relevance: &Relevance, heuristic: &Heuristic) -> Self {
        let nodes = vec![Node { cost: 0.0, estimate: 0.0, is_open: false }];
        let mut search = Self {
            open: BinaryHeap::new(),
            nodes,
            actions: Vec::new(),
            lmcut: LmCut::new(&heuristic.relaxed),
            stubborn: StubbornSets::new(task, relevance),
        };
        search.open(Space::START);
        search
    }

    pub fn step(&mut self, space: &mut Space, heuristic: &mut Heuristic) -> Option<Verdict> {
        heuristic.work += std::mem::take(&mut self.lmcut.work) + 1;
        let Some(Reverse((.., state))) = self.open.pop() else { return Some(Verdict::Unsolvable) };
        let node = &mut self.nodes[state.index()];
        if !std::mem::take(&mut node.is_open) {
            return None;
        }
        if space.is_goal(state) {
            return Some(Verdict::Solved(space.plan_to(state)));
        }
        // Its cuts were not kept. Finding them afresh may give a higher estimate, and put it off.
        let estimate = self.lmcut.estimate_parent(&heuristic.relaxed, space.states.get(state))?;
        if estimate > node.estimate {
            node.estimate = estimate;
            let total = (node.cost + estimate).to_bits();
            if self.open.peek().is_some_and(|Reverse((next, ..))| *next < total) {
                self.open(state);
                return None;
            }
        }

        let mut actions = std::mem::take(&mut self.actions);
        space.expand(state, &mut actions);
        if let Some(stubborn) = &mut self.stubborn {
            stubborn.prune(space.task, space.states.get(state), &mut actions, &mut heuristic.work);
        }
        heuristic.work += WORK_PER_SUCCESSOR * actions.len() as u64;
        for &action in &actions {
            let (next, is_new) = space.successor(state, action);
            if is_new {
                let estimate = self.lmcut.estimate_successor(
                    &heuristic.relaxed,
                    action,
                    space.states.get(next),
                );
                self.nodes.push(Node {
                    cost: f64::INFINITY,
                    estimate: estimate.unwrap_or(f64::INFINITY),
                    is_open: false,
                });
            }
            let cost = self.nodes[state.index()].cost + space.task.action(action).cost;
            let node = &mut self.nodes[next.index()];
            if cost < node.cost && node.estimate.is_finite() {
                node.cost = cost;
                space.parents[next.index()] = (state, action);
                self.open(next);
            }
        }
        self.actions = actions;
        None
    }

    fn open(&mut self, state: StateId) {
        let node = &mut self.nodes[state.index()];
        node.is_open = true;
        self.open.push(Reverse((
            (node.cost + node.estimate).to_bits(),
            (node.estimate as f32).to_bits(),
            state,
        )));
    }

    pub fn bytes(&self) -> usize {
        self.open.len() * size_of::<Entry>() + size_of_val(self.nodes.as_slice())
    }
}
