//! Estimates of the distance to the goal, from the relaxed task. Nothing here allocates per state.

use super::queue::BucketQueue;
use super::relaxed::{Proposition, RelaxedTask};
use crate::{ActionId, Literal};

const UNREACHED: u32 = u32::MAX;
/// Sums of estimates can double at each step, so they stop growing here.
const CEILING: u32 = u32::MAX / 4;
const NO_OPERATOR: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Progress {
    unmet: u32,
    cost: u32,
}

pub(super) struct Heuristic {
    relaxed: RelaxedTask,
    /// Counts roughly one unit for each operator or proposition touched.
    pub work: u64,
    /// By operator: how it starts out, with each action counting one.
    fresh: Vec<Progress>,
    progress: Vec<Progress>,
    /// By proposition.
    costs: Vec<u32>,
    supporters: Vec<u32>,
    queue: BucketQueue<Proposition>,
    stack: Vec<Proposition>,
    /// The actions of the last relaxed plan, in order of id.
    pub relaxed_plan: Vec<ActionId>,
}

impl Heuristic {
    pub fn new(relaxed: RelaxedTask) -> Self {
        let fresh = (0..).zip(&relaxed.actions).map(|(operator, action)| Progress {
            unmet: relaxed.needs.get(operator).len() as u32,
            cost: u32::from(action.is_some()),
        });
        let fresh: Vec<Progress> = fresh.collect();
        Self {
            work: 0,
            progress: fresh.clone(),
            fresh,
            costs: vec![UNREACHED; relaxed.proposition_count],
            supporters: vec![NO_OPERATOR; relaxed.proposition_count],
            queue: BucketQueue::default(),
            stack: Vec::new(),
            relaxed_plan: Vec::new(),
            relaxed,
        }
    }

    /// Resets everything, and leaves the propositions that hold on the stack.
    fn begin(&mut self, holds: impl Fn(Literal) -> bool) {
        self.work += (self.relaxed.literals.len() + self.fresh.len() / 8) as u64 + 1;
        self.progress.copy_from_slice(&self.fresh);
        self.costs.fill(UNREACHED);
        self.stack.clear();
        self.stack.push(RelaxedTask::ALWAYS);
        let literals = (RelaxedTask::FIRST_LITERAL..).zip(&self.relaxed.literals);
        self.stack.extend(literals.filter(|(_, literal)| holds(**literal)).map(|(at, _)| at));
        for &proposition in &self.stack {
            self.costs[proposition as usize] = 0;
            self.supporters[proposition as usize] = NO_OPERATOR;
        }
    }

    pub fn reaches_goal(&mut self, holds: impl Fn(Literal) -> bool) -> bool {
        self.begin(holds);
        while let Some(proposition) = self.stack.pop() {
            let users = self.relaxed.users.get(proposition);
            self.work += users.len() as u64 + 1;
            for &operator in users {
                let progress = &mut self.progress[operator as usize];
                progress.unmet -= 1;
                if progress.unmet == 0 {
                    for &result in self.relaxed.results.get(operator) {
                        if result == RelaxedTask::GOAL {
                            return true;
                        }
                        if std::mem::replace(&mut self.costs[result as usize], 0) == UNREACHED {
                            self.stack.push(result);
                        }
                    }
                }
            }
        }
        false
    }

    /// Dijkstra's algorithm over propositions. With `ADDITIVE`, an operator costs the sum of its
    /// needs plus one; otherwise its dearest need plus its own cost.
    fn explore<const ADDITIVE: bool>(&mut self, state: &[u64]) -> Option<u32> {
        self.begin(|literal| literal.holds(state));
        self.queue.clear();
        self.stack.drain(..).for_each(|proposition| self.queue.push(0, proposition));
        while let Some((cost, proposition)) = self.queue.pop() {
            if proposition == RelaxedTask::GOAL {
                return Some(cost);
            }
            if cost > self.costs[proposition as usize] {
                continue;
            }
            let users = self.relaxed.users.get(proposition);
            self.work += users.len() as u64 + 2;
            for &operator in users {
                let progress = &mut self.progress[operator as usize];
                progress.unmet -= 1;
                if ADDITIVE {
                    progress.cost = (progress.cost + cost).min(CEILING);
                }
                if progress.unmet > 0 {
                    continue;
                }
                let total = if ADDITIVE {
                    progress.cost
                } else {
                    (cost + self.relaxed.costs[operator as usize]).min(CEILING)
                };
                for &result in self.relaxed.results.get(operator) {
                    if total < self.costs[result as usize] {
                        self.costs[result as usize] = total;
                        self.supporters[result as usize] = operator;
                        self.queue.push(total, result);
                    }
                }
            }
        }
        None
    }

    /// The h-max estimate, which never exceeds the true cost. `None` at a dead end.
    pub fn lower_bound(&mut self, state: &[u64]) -> Option<f64> {
        self.explore::<false>(state).map(|cost| f64::from(cost) / self.relaxed.cost_scale)
    }

    /// The FF estimate: the length of a relaxed plan. `None` at a dead end.
    pub fn relaxed_plan_length(&mut self, state: &[u64]) -> Option<u32> {
        self.explore::<true>(state)?;
        self.relaxed_plan.clear();
        self.stack.push(RelaxedTask::GOAL);
        while let Some(proposition) = self.stack.pop() {
            let operator =
                std::mem::replace(&mut self.supporters[proposition as usize], NO_OPERATOR);
            if operator != NO_OPERATOR {
                self.relaxed_plan.extend(self.relaxed.actions[operator as usize]);
                self.stack.extend(self.relaxed.needs.get(operator));
            }
        }
        self.relaxed_plan.sort_unstable();
        self.relaxed_plan.dedup();
        Some(self.relaxed_plan.len() as u32)
    }
}
