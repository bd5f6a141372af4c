//! Settles whether needs can ever be met, by making them the planner's goal.

use plotwright_pddl::model::{Fact, Model, PredicateId};
use plotwright_planner::{
    ActionId, Condition, Extras, FactId, Literal, Mode, Plan, Planner, State, Task, Verdict, ground,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::need::{Need, changed_predicates};

/// The most that one search may take, at an effort of 1.
const SEARCH_BUDGET: u64 = 30_000_000;
/// Setting up a planner, for each action and fact.
const SETUP_WORK: u64 = 100;

/// Any character may act at any time, and the story's own goal ends nothing. So what cannot be
/// reached here cannot be reached in play.
pub struct Prover {
    /// A task of its own, whose goal is set anew for each question.
    pub task: Task,
    ids: FxHashMap<Fact, FactId>,
    constants: FxHashSet<Fact>,
    changed: FxHashSet<PredicateId>,
    search_budget: u64,
    work_left: u64,
}

impl Prover {
    /// `None` if the world is too large to ground.
    pub fn new(model: &Model, effort: u64) -> Option<Self> {
        let task = ground(model, &Extras::default()).ok()?;
        let ids = task.facts.iter().enumerate().map(|(id, it)| (it.clone(), FactId::new(id)));
        let (ids, constants) = (ids.collect(), task.constants.iter().cloned().collect());
        let search_budget = SEARCH_BUDGET * effort;
        let changed = changed_predicates(model);
        Some(Self { task, ids, constants, changed, search_budget, work_left: 5 * search_budget })
    }

    pub fn start(&self) -> State {
        self.task.starts[0].clone()
    }

    pub fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    /// Whether any effect or rule speaks of the predicate, even one that never applies.
    pub fn is_changed(&self, predicate: PredicateId) -> bool {
        self.changed.contains(&predicate)
    }

    /// `None` for a fact that never changes.
    pub fn literal(&self, fact: &Fact, holds: bool) -> Option<Literal> {
        self.ids.get(fact).map(|&id| Literal::new(id, holds))
    }

    pub fn holds(&self, fact: &Fact, holds: bool, state: &[u64]) -> bool {
        let constant = || self.constants.contains(fact) == holds;
        self.literal(fact, holds).map_or_else(constant, |literal| literal.holds(state))
    }

    pub fn is_met(&self, need: &Need, state: &[u64]) -> bool {
        need.cost(&|fact, holds| u64::from(!self.holds(fact, holds, state))) == 0
    }

    /// Whether grounding alone shows that it can never be met.
    pub fn rules_out(&self, need: &Need) -> bool {
        self.condition(need).is_none()
    }

    pub fn reach(&mut self, needs: &[Need], from: &[u64]) -> Verdict {
        match self.conjunction(needs) {
            Some(goal) => self.search(goal, from),
            None => Verdict::Unsolvable,
        }
    }

    pub fn search(&mut self, goal: Condition, from: &[u64]) -> Verdict {
        if goal.holds(from) {
            return Verdict::Solved(Plan { steps: Vec::new(), cost: 0.0 });
        }
        if self.is_spent() {
            return Verdict::OutOfBudget;
        }
        self.task.goal = goal;
        let mut planner = Planner::new(&self.task);
        let budget = self.search_budget.min(self.work_left);
        let verdict = planner.search(&self.task, from, Mode::Any).run(budget);
        let size = self.task.actions.len() + self.task.facts.len();
        self.spend(planner.work() + SETUP_WORK * size as u64);
        verdict
    }

    /// Of needs that cannot be met together, as few as are proved to be so too.
    pub fn narrow(&mut self, mut needs: Vec<Need>) -> Vec<Need> {
        let start = self.start();
        for index in (0..needs.len()).rev() {
            if self.is_spent() {
                break;
            }
            let dropped = needs.remove(index);
            if self.reach(&needs, &start) != Verdict::Unsolvable {
                needs.insert(index, dropped);
            }
        }
        needs
    }

    /// The first step on one way to `first` after which `second` is out of reach, and the state
    /// before it.
    pub fn point_of_no_return(&mut self, first: &Need, second: &Need) -> Option<(ActionId, State)> {
        let mut state = self.start();
        let Verdict::Solved(plan) = self.reach(std::slice::from_ref(first), &state) else {
            return None;
        };
        for step in plan.steps {
            let after = self.task.apply(step, &state);
            match self.reach(std::slice::from_ref(second), &after) {
                Verdict::Unsolvable => return Some((step, state)),
                Verdict::Solved(_) => state = after,
                Verdict::OutOfBudget => break,
            }
        }
        None
    }

    fn conjunction(&self, needs: &[Need]) -> Option<Condition> {
        let mut all = Condition::default();
        for need in needs {
            let part = self.condition(need)?;
            all.literals.extend(part.literals);
            all.disjunctions.extend(part.disjunctions);
        }
        all.literals.sort_unstable();
        all.literals.dedup();
        all.literals.windows(2).all(|pair| pair[0].fact() != pair[1].fact()).then_some(all)
    }

    fn condition(&self, need: &Need) -> Option<Condition> {
        match need {
            Need::Fact(fact, holds) => match self.literal(fact, *holds) {
                Some(literal) => {
                    Some(Condition { literals: vec![literal], ..Condition::default() })
                }
                None => (self.constants.contains(fact) == *holds).then(Condition::default),
            },
            Need::Same(a, b, same) => ((a == b) == *same).then(Condition::default),
            Need::All(parts) => self.conjunction(parts),
            Need::Any(parts) => {
                let options: Vec<_> = parts.iter().filter_map(|it| self.condition(it)).collect();
                (!options.is_empty()).then(|| Condition::any(options))
            }
        }
    }
}
