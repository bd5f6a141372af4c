//! The ground task: facts, actions, and how an action changes a state.

mod axioms;
mod derived;
mod masks;

use std::sync::Arc;

use plotwright_pddl::model::{Fact, Step};
use plotwright_pddl::{Diagnostic, id_type};

pub(crate) use self::axioms::{Axiom, Axioms};
pub(crate) use self::derived::{Derivation, Rule};
pub(crate) use self::masks::Masks;
use crate::matcher::Matcher;
use crate::{Condition, FactId, Literal, State, state};

id_type!(
    /// Actions are numbered in the order of their schemas, then of their arguments.
    ActionId
);

/// Keeps every action and fact that could ever be met, whether or not the goal needs it.
pub struct Task {
    /// The facts that can change, by [`FactId`]. Derived ones come last.
    pub facts: Arc<[Fact]>,
    /// The facts that hold in every state.
    pub constants: Vec<Fact>,
    pub actions: Vec<Action>,
    /// The problem's initial state, then any others that grounding was given.
    pub starts: Vec<State>,
    pub goal: Condition,
    /// The further conditions that grounding was given, in order.
    pub queries: Vec<Condition>,
    pub(crate) derivation: Arc<Derivation>,
    pub(crate) axioms: Arc<Axioms>,
    pub(crate) enabled: Matcher,
    pub(crate) masks: Masks,
}

#[derive(Clone)]
pub struct Action {
    pub step: Step,
    pub precondition: Condition,
    pub effects: Vec<Effect>,
    pub cost: f64,
}

#[derive(Clone, Default)]
pub struct Effect {
    /// Judged in the state before the action.
    pub condition: Condition,
    pub adds: Vec<FactId>,
    pub deletes: Vec<FactId>,
}

impl Effect {
    /// The literals that the effect makes true.
    pub fn results(&self) -> impl Iterator<Item = Literal> {
        let adds = self.adds.iter().map(|&fact| Literal::new(fact, true));
        adds.chain(self.deletes.iter().map(|&fact| Literal::new(fact, false)))
    }
}

impl Task {
    /// The number of words in a state.
    pub fn width(&self) -> usize {
        self.starts[0].len()
    }

    pub fn action(&self, id: ActionId) -> &Action {
        &self.actions[id.index()]
    }

    /// Visits the actions enabled in `state`, in an order that depends only on the state.
    #[inline]
    pub fn for_each_enabled(&self, state: &[u64], mut visit: impl FnMut(ActionId)) {
        let precondition = |index: usize| &self.actions[index].precondition;
        self.enabled.for_each_match(state, precondition, |index| visit(ActionId::new(index)));
    }

    /// The actions enabled in `state`, in the order of schemas, then of objects.
    pub fn enabled(&self, state: &[u64]) -> Vec<ActionId> {
        let mut enabled = Vec::new();
        self.for_each_enabled(state, |action| enabled.push(action));
        enabled.sort_unstable();
        enabled
    }

    /// Writes to `after` the state that follows an enabled action.
    #[inline]
    pub fn apply_into(&self, action: ActionId, before: &[u64], after: &mut [u64]) {
        self.apply_directly(action, before, after);
        self.settle(after);
    }

    /// The same, except that derived facts may be out of date, which saves most of the time.
    #[inline]
    pub(crate) fn apply_underived(&self, action: ActionId, before: &[u64], after: &mut [u64]) {
        self.apply_directly(action, before, after);
        if !self.axioms.list.is_empty() {
            self.settle(after);
        }
    }

    #[inline]
    pub(crate) fn apply_directly(&self, action: ActionId, before: &[u64], after: &mut [u64]) {
        if !self.masks.apply(action, before, after) {
            apply_effects(&self.action(action).effects, before, after);
        }
    }

    pub fn apply(&self, action: ActionId, before: &[u64]) -> State {
        let mut after = State::from(before);
        self.apply_into(action, before, &mut after);
        after
    }

    /// The state that follows if these facts are made true as well.
    pub fn assuming(&self, state: &[u64], facts: impl IntoIterator<Item = FactId>) -> State {
        self.making(state, facts.into_iter().map(|fact| Literal::new(fact, true)))
    }

    /// The state that follows if these literals are made to hold, in order.
    pub fn making(&self, state: &[u64], literals: impl IntoIterator<Item = Literal>) -> State {
        let mut state = State::from(state);
        for literal in literals {
            match literal.is_positive() {
                true => state::insert(&mut state, literal.fact()),
                false => state::remove(&mut state, literal.fact()),
            }
        }
        self.settle(&mut state);
        state
    }

    /// A task with the same states, but only these actions, numbered in this order. It is
    /// for searching, so it lists no constants; give it a goal first.
    pub fn excerpt(&self, actions: &[ActionId], cost: impl Fn(ActionId) -> f64) -> Self {
        let actions =
            actions.iter().map(|&id| Action { cost: cost(id), ..self.action(id).clone() });
        let actions: Vec<Action> = actions.collect();
        let preconditions = actions.iter().map(|action| &action.precondition);
        Self {
            facts: self.facts.clone(),
            constants: Vec::new(),
            starts: self.starts[..1].to_vec(),
            goal: Condition::default(),
            queries: Vec::new(),
            derivation: self.derivation.clone(),
            axioms: self.axioms.clone(),
            enabled: Matcher::new(preconditions, &vec![0; self.facts.len()]),
            masks: Masks::new(&actions),
            actions,
        }
    }

    /// Visits the conditions that derived facts and axioms rest on.
    pub fn for_each_automatic_condition(&self, mut visit: impl FnMut(&Condition)) {
        self.derivation.rules.iter().for_each(|rule| visit(&rule.body));
        for axiom in &self.axioms.list {
            visit(&axiom.context);
            axiom.effects.iter().for_each(|effect| visit(&effect.condition));
        }
    }

    pub fn is_derived(&self, fact: FactId) -> bool {
        fact.index() >= self.derivation.first_derived
    }

    /// Each derived fact, with a condition under which it holds.
    pub fn derivations(&self) -> impl Iterator<Item = (FactId, &Condition)> {
        self.derivation.rules.iter().map(|rule| (rule.head, &rule.body))
    }

    /// Each axiom's context and effects.
    pub fn axioms(&self) -> impl Iterator<Item = (&Condition, &[Effect])> {
        self.axioms.list.iter().map(|axiom| (&axiom.context, &axiom.effects[..]))
    }

    /// About how much work it takes to bring derived facts and axioms up to date after an action.
    pub fn upkeep(&self) -> u64 {
        (self.derivation.rules.len() + self.axioms.list.len()) as u64 / 4
    }

    /// Brings derived facts up to date, and runs axioms to their fixpoint.
    #[inline]
    pub fn settle(&self, state: &mut [u64]) {
        self.derive(state);
        if !self.axioms.list.is_empty() {
            self.axioms.run(state, &self.derivation, |_, _, _| {});
        }
    }

    /// Brings derived facts up to date.
    #[inline]
    pub fn derive(&self, state: &mut [u64]) {
        if !self.derivation.is_empty() {
            self.derivation.update(state);
        }
    }

    /// Whether `steps` can be taken in order from `start`, and reach the goal on the way.
    /// If so, how many of them that takes.
    pub fn steps_to_goal(&self, start: &[u64], steps: &[ActionId]) -> Option<usize> {
        let (mut state, mut next) = (State::from(start), State::from(start));
        let mut taken = 0;
        while !self.goal.holds(&state) {
            let step = *steps.get(taken)?;
            if !self.action(step).precondition.holds(&state) {
                return None;
            }
            self.apply_into(step, &state, &mut next);
            std::mem::swap(&mut state, &mut next);
            taken += 1;
        }
        Some(taken)
    }

    /// A mistake in the domain that showed only in a state met so far. Once there is one, results
    /// mean nothing, and hosts report this in their place.
    pub fn fault(&self) -> Option<Diagnostic> {
        self.axioms.fault()
    }
}

/// Deletes come before adds, so a fact that is both deleted and added holds.
#[inline]
fn apply_effects(effects: &[Effect], before: &[u64], after: &mut [u64]) {
    after.iter_mut().zip(before).for_each(|(after, before)| *after = *before);
    for effect in effects.iter().filter(|e| !e.deletes.is_empty() && e.condition.holds(before)) {
        effect.deletes.iter().for_each(|&fact| state::remove(after, fact));
    }
    for effect in effects.iter().filter(|e| !e.adds.is_empty() && e.condition.holds(before)) {
        effect.adds.iter().for_each(|&fact| state::insert(after, fact));
    }
}
