//! Estimates of the distance to the goal, from the relaxed task. Nothing here allocates per state.

use super::queue::BucketQueue;
use super::relaxed::{Proposition, RelaxedTask};
use crate::{ActionId, Envelope};

const UNREACHED: u32 = u32::MAX;
/// Sums of estimates can double at each step, so they stop growing here.
const CEILING: u32 = u32::MAX / 4;
const NO_OPERATOR: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Progress {
    unmet: u32,
    cost: u32,
}

pub(crate) struct Heuristic {
    pub relaxed: RelaxedTask,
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

    /// Resets everything, and counts the propositions on the stack as true.
    fn begin(&mut self) {
        self.work += (self.stack.len() + (self.costs.len() + self.fresh.len()) / 8) as u64;
        self.progress.copy_from_slice(&self.fresh);
        self.costs.fill(UNREACHED);
        for &proposition in &self.stack {
            self.costs[proposition as usize] = 0;
            self.supporters[proposition as usize] = NO_OPERATOR;
        }
    }

    fn begin_at(&mut self, state: &[u64]) {
        self.stack.clear();
        self.relaxed.for_each_holding(state, |proposition| self.stack.push(proposition));
        self.begin();
    }

    pub fn reaches_goal(&mut self, state: &[u64]) -> bool {
        self.begin_at(state);
        self.spread()
    }

    pub fn reaches_goal_within(&mut self, envelope: &Envelope) -> bool {
        let literals = (RelaxedTask::FIRST_LITERAL..).zip(&self.relaxed.literals);
        let allowed = literals
            .filter(|(_, literal)| envelope.allows(**literal))
            .map(|(proposition, _)| proposition);
        self.stack = allowed.chain([RelaxedTask::ALWAYS]).collect();
        self.begin();
        self.spread()
    }

    /// Fires every operator that can fire, in any order, until the goal is reached.
    fn spread(&mut self) -> bool {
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

    /// Dijkstra's algorithm over propositions, in which an operator costs the sum of its needs,
    /// plus one if it is an action. Returns whether the goal is reached.
    fn explore(&mut self, state: &[u64]) -> bool {
        self.begin_at(state);
        self.queue.clear();
        let Self { relaxed, progress, costs, supporters, queue, stack, .. } = self;
        let (progress, costs, supporters) =
            (&mut progress[..], &mut costs[..], &mut supporters[..]);
        let mut work = 0;
        while let Some((cost, proposition)) =
            stack.pop().map(|holding| (0, holding)).or_else(|| queue.pop())
        {
            if cost > costs[proposition as usize] {
                continue;
            }
            let users = relaxed.users.get(proposition);
            work += users.len() as u64 + 2;
            for &operator in users {
                let progress = &mut progress[operator as usize];
                *progress = Progress {
                    unmet: progress.unmet - 1,
                    cost: (progress.cost + cost).min(CEILING),
                };
                if progress.unmet > 0 {
                    continue;
                }
                for &result in relaxed.results.get(operator) {
                    if progress.cost < costs[result as usize] {
                        costs[result as usize] = progress.cost;
                        supporters[result as usize] = operator;
                        queue.push(progress.cost, result);
                    }
                }
            }
            if costs[RelaxedTask::GOAL as usize] != UNREACHED {
                break;
            }
        }
        self.work += work;
        self.stack.clear();
        self.costs[RelaxedTask::GOAL as usize] != UNREACHED
    }

    /// The FF estimate: the length of a relaxed plan. `None` at a dead end.
    pub fn relaxed_plan_length(&mut self, state: &[u64]) -> Option<u32> {
        self.explore(state).then_some(())?;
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
