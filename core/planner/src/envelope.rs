//! A cheap outer bound on a set of states that is too large to list.

use crate::{ActionId, Condition, FactId, Literal, State, Task, state};

/// For each fact, whether it may hold and whether it may fail. It never leaves out a state that it
/// should cover, so whatever is impossible within it is proved impossible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Envelope {
    may_hold: State,
    may_fail: State,
}

impl Envelope {
    pub fn around<'a>(task: &Task, states: impl IntoIterator<Item = &'a [u64]>) -> Self {
        let nothing: State = vec![0; task.width()].into();
        let mut envelope = Self { may_hold: nothing.clone(), may_fail: nothing };
        for state in states {
            for (word, &bits) in state.iter().enumerate() {
                envelope.may_hold[word] |= bits;
                envelope.may_fail[word] |= !bits;
            }
        }
        envelope
    }

    pub fn allows(&self, literal: Literal) -> bool {
        state::contains(
            if literal.is_positive() { &self.may_hold } else { &self.may_fail },
            literal.fact(),
        )
    }

    pub fn covers(&self, state: &[u64]) -> bool {
        let mut words = state.iter().zip(self.may_hold.iter().zip(&self.may_fail));
        words.all(|(bits, (may_hold, may_fail))| bits & !may_hold == 0 && !bits & !may_fail == 0)
    }

    /// Keeps only the states that agree with `seen` on the facts in `mask`.
    pub fn observe(&mut self, mask: &[u64], seen: &[u64]) {
        for (word, (mask, seen)) in mask.iter().zip(seen).enumerate() {
            self.may_hold[word] &= !mask | seen;
            self.may_fail[word] &= !mask | !seen;
        }
    }

    /// Covers the states that follow if any one of `actions` is taken, or none.
    pub fn after_any(&self, task: &Task, actions: impl Iterator<Item = ActionId>) -> Self {
        let mut after = self.clone();
        for action in
            actions.map(|id| task.action(id)).filter(|action| self.may_meet(&action.precondition))
        {
            let effects = action.effects.iter().filter(|effect| self.may_meet(&effect.condition));
            effects.flat_map(|effect| effect.results()).for_each(|literal| after.allow(literal));
        }
        after.settled(task)
    }

    /// Covers the states that follow when this action is certainly taken.
    pub fn after(&self, task: &Task, action: ActionId) -> Self {
        let mut after = self.clone();
        let effects =
            || task.action(action).effects.iter().filter(|effect| self.may_meet(&effect.condition));
        for effect in effects().filter(|effect| self.must_meet(&effect.condition)) {
            effect.deletes.iter().for_each(|&fact| state::remove(&mut after.may_hold, fact));
            effect.adds.iter().for_each(|&fact| state::remove(&mut after.may_fail, fact));
        }
        effects().flat_map(|effect| effect.results()).for_each(|literal| after.allow(literal));
        after.settled(task)
    }

    /// Derived facts may turn out either way, and axioms may fire in any order.
    fn settled(mut self, task: &Task) -> Self {
        for fact in (task.derivation.first_derived..task.facts.len()).map(FactId::new) {
            self.allow(Literal::new(fact, true));
            self.allow(Literal::new(fact, false));
        }
        loop {
            let before = self.clone();
            for axiom in task.axioms.list.iter().filter(|axiom| before.may_meet(&axiom.context)) {
                let effects =
                    axiom.effects.iter().filter(|effect| before.may_meet(&effect.condition));
                effects.flat_map(|effect| effect.results()).for_each(|literal| self.allow(literal));
            }
            if self == before {
                return self;
            }
        }
    }

    fn allow(&mut self, literal: Literal) {
        state::insert(
            if literal.is_positive() { &mut self.may_hold } else { &mut self.may_fail },
            literal.fact(),
        );
    }

    fn may_meet(&self, condition: &Condition) -> bool {
        condition.literals.iter().all(|&literal| self.allows(literal))
            && condition
                .disjunctions
                .iter()
                .all(|options| options.iter().any(|option| self.may_meet(option)))
    }

    fn must_meet(&self, condition: &Condition) -> bool {
        condition.literals.iter().all(|&literal| !self.allows(literal.negated()))
            && condition
                .disjunctions
                .iter()
                .all(|options| options.iter().any(|option| self.must_meet(option)))
    }
}
