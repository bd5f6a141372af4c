//! Strong stubborn sets (Wehrle and Helmert 2014): where actions are independent, only one order of
//! them is tried. A plan of least cost always remains.

use super::relevance::Relevance;
use crate::{Action, ActionId, Literal, Task};

/// Pruning is given up if, after this many states, it has not dropped a fifth of the actions.
const TRIAL_STATES: u64 = 500;

pub(super) struct StubbornSets {
    /// By action: the literals that it may change.
    changes: Vec<Vec<Literal>>,
    /// By literal: the relevant actions that make it true, and those that need it.
    lists: [Vec<Vec<ActionId>>; 2],
    /// For each of `lists`, by literal, and then by action: the last state in which it was added.
    list_stamps: [Vec<u64>; 2],
    stamps: Vec<u64>,
    states: u64,
    pending: Vec<ActionId>,
    offered: u64,
    kept: u64,
}

const MAKERS: usize = 0;
const USERS: usize = 1;

impl StubbornSets {
    /// `None` unless every condition is a plain conjunction and every effect is unconditional.
    pub fn new(task: &Task, relevance: &Relevance) -> Option<Self> {
        let is_plain = |action: &Action| {
            action.precondition.disjunctions.is_empty()
                && action.effects.iter().all(|effect| effect.condition.is_always_true())
        };
        let has_rules = !task.derivation.is_empty() || !task.axioms.list.is_empty();
        if has_rules || !task.goal.disjunctions.is_empty() || !task.actions.iter().all(is_plain) {
            return None;
        }
        let changes = |action: &Action| -> Vec<Literal> {
            let results = || action.effects.iter().flat_map(|effect| effect.results());
            let is_overridden = |literal: Literal| {
                !literal.is_positive() && results().any(|other| other == literal.negated())
            };
            results()
                .filter(|&literal| {
                    !is_overridden(literal) && !action.precondition.literals.contains(&literal)
                })
                .collect()
        };
        let changes: Vec<Vec<Literal>> = task.actions.iter().map(changes).collect();
        let literals = 2 * task.facts.len();
        let mut lists = [vec![Vec::new(); literals], vec![Vec::new(); literals]];
        for (index, action) in
            task.actions.iter().enumerate().filter(|(index, _)| relevance.actions[*index])
        {
            for (list, literals) in
                [(MAKERS, &changes[index]), (USERS, &action.precondition.literals)]
            {
                literals
                    .iter()
                    .for_each(|literal| lists[list][literal.index()].push(ActionId::new(index)));
            }
        }
        let (list_stamps, stamps) =
            ([vec![0; literals], vec![0; literals]], vec![0; task.actions.len()]);
        Some(Self {
            changes,
            lists,
            list_stamps,
            stamps,
            states: 0,
            pending: Vec::new(),
            offered: 0,
            kept: 0,
        })
    }

    /// Keeps those of a state's enabled actions that must be tried.
    pub fn prune(
        &mut self,
        task: &Task,
        state: &[u64],
        actions: &mut Vec<ActionId>,
        work: &mut u64,
    ) {
        if self.states >= TRIAL_STATES && self.kept * 5 > self.offered * 4 {
            return;
        }
        self.states += 1;
        self.enable(&task.goal.literals, state);
        while let Some(action) = self.pending.pop() {
            *work += 4;
            let needs = &task.action(action).precondition.literals;
            if self.enable(needs, state) {
                continue;
            }
            // It is enabled, so whatever it interferes with must be tried as well.
            needs.iter().for_each(|need| self.add(MAKERS, need.negated()));
            for at in 0..self.changes[action.index()].len() {
                let undone = self.changes[action.index()][at].negated();
                self.add(MAKERS, undone);
                self.add(USERS, undone);
            }
        }
        self.offered += actions.len() as u64;
        actions.retain(|action| self.stamps[action.index()] == self.states);
        self.kept += actions.len() as u64;
    }

    /// Adds the makers of one literal that fails, if any does.
    fn enable(&mut self, needs: &[Literal], state: &[u64]) -> bool {
        let failing = needs.iter().filter(|literal| !literal.holds(state));
        let cheapest =
            failing.min_by_key(|literal| self.list_stamps[MAKERS][literal.index()] != self.states);
        cheapest.map(|&literal| self.add(MAKERS, literal)).is_some()
    }

    fn add(&mut self, list: usize, literal: Literal) {
        if std::mem::replace(&mut self.list_stamps[list][literal.index()], self.states)
            == self.states
        {
            return;
        }
        for &action in &self.lists[list][literal.index()] {
            if std::mem::replace(&mut self.stamps[action.index()], self.states) != self.states {
                self.pending.push(action);
            }
        }
    }
}
