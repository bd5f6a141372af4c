//! The LM-cut estimate (Helmert and Domshlak 2009), which never exceeds the true cost.
//!
//! It finds one *cut* after another: a set of actions of which every plan must use one. Each cut
//! adds its cheapest cost to the estimate, and takes that much off all its actions.
//!
//! Two short cuts. A cut is every operator that enters the goal's zero-cost zone, with no check
//! that the start reaches it. And a successor inherits each of its parent's cuts that lacks the
//! action between them, so that it has only one or two to find.

use super::queue::BucketQueue;
use super::relaxed::{Lists, Proposition, RelaxedTask};
use crate::ActionId;

const UNREACHED: u32 = u32::MAX;
const CEILING: u32 = u32::MAX / 4;

#[derive(Clone, Copy)]
struct Operator {
    unmet: u32,
    /// What is left of its cost.
    cost: u32,
    /// Its dearest need, once all are met.
    supporter: Proposition,
}

pub(super) struct LmCut {
    pub work: u64,
    /// By proposition: the operators that give it.
    givers: Lists,
    /// By operator: the run of operators of the same action, which share one cost.
    kin: Vec<(u32, u32)>,
    fresh: Vec<Operator>,
    operators: Vec<Operator>,
    /// By proposition.
    costs: Vec<u32>,
    is_in_zone: Vec<bool>,
    zone: Vec<Proposition>,
    cut: Vec<u32>,
    queue: BucketQueue<Proposition>,
    /// The parent's cuts, each a cost and a part of `members`, which holds each action's first operator.
    cuts: Vec<(u32, std::ops::Range<usize>)>,
    members: Vec<u32>,
    /// The operators with all of the parent's cuts paid for, and the sum of those.
    paid: Vec<Operator>,
    parent_total: u64,
    /// Each action of each of the parent's cuts, with that cut's index, sorted.
    cuts_of: Vec<(ActionId, u32)>,
}

impl LmCut {
    pub fn new(relaxed: &RelaxedTask) -> Self {
        let operator = |index: u32| Operator {
            unmet: relaxed.needs.get(index).len() as u32,
            cost: relaxed.costs[index as usize],
            supporter: UNREACHED,
        };
        let fresh: Vec<Operator> = (0..relaxed.actions.len() as u32).map(operator).collect();
        let mut kin: Vec<(u32, u32)> =
            (0..fresh.len() as u32).map(|index| (index, index + 1)).collect();
        let real: Vec<(u32, ActionId)> = (0..)
            .zip(&relaxed.actions)
            .filter_map(|(index, action)| Some((index, (*action)?)))
            .collect();
        for same in real.chunk_by(|a, b| a.1 == b.1) {
            same.iter().for_each(|&(index, _)| {
                kin[index as usize] = (same[0].0, same[same.len() - 1].0 + 1)
            });
        }
        Self {
            work: 0,
            givers: relaxed.results.inverted(relaxed.proposition_count),
            kin,
            operators: fresh.clone(),
            paid: fresh.clone(),
            fresh,
            costs: vec![UNREACHED; relaxed.proposition_count],
            is_in_zone: vec![false; relaxed.proposition_count],
            zone: Vec::new(),
            cut: Vec::new(),
            queue: BucketQueue::default(),
            cuts: Vec::new(),
            members: Vec::new(),
            parent_total: 0,
            cuts_of: Vec::new(),
        }
    }

    /// Estimates a state from nothing, and keeps its cuts for its successors. `None` at a dead end.
    pub fn estimate_parent(&mut self, relaxed: &RelaxedTask, state: &[u64]) -> Option<f64> {
        self.cuts.clear();
        self.members.clear();
        self.operators.copy_from_slice(&self.fresh);
        self.parent_total = self.cut_repeatedly(relaxed, state, true)?;
        for (paid, operator) in self.paid.iter_mut().zip(&self.operators) {
            paid.cost = operator.cost;
        }
        self.cuts_of.clear();
        for (index, (_, members)) in (0..).zip(&self.cuts) {
            let actions = self.members[members.clone()]
                .iter()
                .filter_map(|&operator| relaxed.actions[operator as usize]);
            self.cuts_of.extend(actions.map(|action| (action, index)));
        }
        self.cuts_of.sort_unstable();
        Some(self.parent_total as f64 / relaxed.cost_scale)
    }

    /// Estimates the state that an action leads to from the last parent.
    pub fn estimate_successor(
        &mut self,
        relaxed: &RelaxedTask,
        action: ActionId,
        state: &[u64],
    ) -> Option<f64> {
        self.operators.copy_from_slice(&self.paid);
        let mut total = self.parent_total;
        let first = self.cuts_of.partition_point(|&(member, _)| member < action);
        for &(_, cut) in self.cuts_of[first..].iter().take_while(|&&(member, _)| member == action) {
            let (cost, members) = &self.cuts[cut as usize];
            total -= u64::from(*cost);
            for &member in &self.members[members.clone()] {
                let (first, end) = self.kin[member as usize];
                for operator in (first as usize..end as usize)
                    .filter(|&operator| relaxed.actions[operator].is_some())
                {
                    self.operators[operator].cost += cost;
                }
            }
        }
        Some((total + self.cut_repeatedly(relaxed, state, false)?) as f64 / relaxed.cost_scale)
    }

    fn cut_repeatedly(
        &mut self,
        relaxed: &RelaxedTask,
        state: &[u64],
        keeps_cuts: bool,
    ) -> Option<u64> {
        self.explore(relaxed, state);
        let mut total = 0;
        loop {
            match self.costs[RelaxedTask::GOAL as usize] {
                UNREACHED => return None,
                0 => return Some(total),
                _ => self.find_cut(),
            }
            let cheapest =
                self.cut.iter().map(|&operator| self.operators[operator as usize].cost).min();
            // Only costs at their ceiling can leave a cut empty.
            let Some(cost) = cheapest else { return Some(total) };
            total += u64::from(cost);
            self.cut.iter_mut().for_each(|operator| *operator = self.kin[*operator as usize].0);
            self.cut.sort_unstable();
            self.cut.dedup();
            if keeps_cuts {
                self.cuts.push((cost, self.members.len()..self.members.len() + self.cut.len()));
                self.members.extend(&self.cut);
            }
            self.discount(relaxed, cost);
        }
    }

    /// Finds each proposition's h-max cost. It can stop early only when the goal is free.
    fn explore(&mut self, relaxed: &RelaxedTask, state: &[u64]) {
        self.costs.fill(UNREACHED);
        self.queue.clear();
        self.work += (self.operators.len() / 8 + self.costs.len() / 8) as u64;
        relaxed.for_each_holding(state, |proposition| {
            self.costs[proposition as usize] = 0;
            self.queue.push(0, proposition);
        });
        while let Some((cost, proposition)) = self.queue.pop() {
            if cost > self.costs[proposition as usize] {
                continue;
            }
            let users = relaxed.users.get(proposition);
            self.work += users.len() as u64 + 2;
            for &index in users {
                let operator = &mut self.operators[index as usize];
                operator.unmet -= 1;
                if operator.unmet == 0 {
                    operator.supporter = proposition;
                    let total = cost + operator.cost;
                    self.offer(relaxed, index, total);
                }
            }
            if self.costs[RelaxedTask::GOAL as usize] == 0 {
                return;
            }
        }
    }

    #[inline]
    fn offer(&mut self, relaxed: &RelaxedTask, operator: u32, cost: u32) {
        let cost = cost.min(CEILING);
        for &result in relaxed.results.get(operator) {
            if cost < self.costs[result as usize] {
                self.costs[result as usize] = cost;
                self.queue.push(cost, result);
            }
        }
    }

    fn find_cut(&mut self) {
        self.cut.clear();
        self.zone.push(RelaxedTask::GOAL);
        self.is_in_zone[RelaxedTask::GOAL as usize] = true;
        let mut next = 0;
        while let Some(&proposition) = self.zone.get(next) {
            next += 1;
            let givers = self.givers.get(proposition);
            self.work += givers.len() as u64;
            for &index in givers {
                let Operator { unmet, cost, supporter } = self.operators[index as usize];
                if unmet == 0 && cost > 0 {
                    self.cut.push(index);
                } else if unmet == 0
                    && !std::mem::replace(&mut self.is_in_zone[supporter as usize], true)
                {
                    self.zone.push(supporter);
                }
            }
        }
        self.cut
            .retain(|&index| !self.is_in_zone[self.operators[index as usize].supporter as usize]);
        self.zone.drain(..).for_each(|proposition| self.is_in_zone[proposition as usize] = false);
    }

    /// Takes `amount` off the actions of the cut, and brings the h-max costs up to date.
    fn discount(&mut self, relaxed: &RelaxedTask, amount: u32) {
        for at in 0..self.cut.len() {
            let (first, end) = self.kin[self.cut[at] as usize];
            for index in (first..end).filter(|&index| relaxed.actions[index as usize].is_some()) {
                self.operators[index as usize].cost -= amount;
                self.support(relaxed, index);
            }
        }
        while let Some((cost, proposition)) = self.queue.pop() {
            if cost > self.costs[proposition as usize] {
                continue;
            }
            let users = relaxed.users.get(proposition);
            self.work += users.len() as u64 + 2;
            for &index in users {
                if self.operators[index as usize].supporter == proposition {
                    self.support(relaxed, index);
                }
            }
        }
    }

    /// Finds a met operator's dearest need again, and offers its results at the new cost.
    #[inline]
    fn support(&mut self, relaxed: &RelaxedTask, index: u32) {
        let operator = &mut self.operators[index as usize];
        if operator.unmet == 0 {
            for &need in relaxed.needs.get(index) {
                if self.costs[need as usize] > self.costs[operator.supporter as usize] {
                    operator.supporter = need;
                }
            }
            let total = self.costs[operator.supporter as usize] + operator.cost;
            self.offer(relaxed, index, total);
        }
    }
}
