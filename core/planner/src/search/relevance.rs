//! Which actions and literals can matter to the goal.
//!
//! Dropping the other actions from a plan leaves a plan, because every relevant literal that held
//! at some point still holds there.

use crate::{Condition, Effect, FactId, Literal, State, Task, state};

/// What a search is for.
#[derive(Clone, Copy)]
pub(crate) struct Aim<'a> {
    pub goal: &'a Condition,
    /// By action, as far as it goes: what must hold besides its precondition.
    pub provisos: &'a [Condition],
}

pub(crate) struct Relevance {
    pub actions: Vec<bool>,
    /// By [`Literal::index`].
    pub literals: Vec<bool>,
    /// The facts of relevant literals, as a state.
    mask: State,
}

struct Marker {
    literals: Vec<bool>,
    pending: Vec<Literal>,
}

impl Marker {
    fn mark(&mut self, literal: Literal) {
        if !std::mem::replace(&mut self.literals[literal.index()], true) {
            self.pending.push(literal);
        }
    }

    /// Marks what it takes for a condition to hold, or to fail.
    fn mark_condition(&mut self, condition: &Condition, holds: bool) {
        condition.for_each_literal(&mut |l| self.mark(if holds { l } else { l.negated() }));
    }
}

impl Relevance {
    pub fn new(task: &Task, aim: Aim) -> Self {
        let literal_count = 2 * task.facts.len();
        let mut makers: Vec<Vec<(usize, &Effect)>> = vec![Vec::new(); literal_count];
        for (index, action) in task.actions.iter().enumerate() {
            for effect in &action.effects {
                effect.results().for_each(|literal| makers[literal.index()].push((index, effect)));
            }
        }
        let mut bodies = vec![Vec::new(); task.facts.len()];
        task.derivation.rules.iter().for_each(|rule| bodies[rule.head.index()].push(&rule.body));

        let mut marker = Marker { literals: vec![false; literal_count], pending: Vec::new() };
        marker.mark_condition(aim.goal, true);
        // Axioms fire unasked, so everything that they read or write matters both ways.
        for axiom in &task.axioms.list {
            for holds in [true, false] {
                marker.mark_condition(&axiom.context, holds);
                for effect in &axiom.effects {
                    marker.mark_condition(&effect.condition, holds);
                    effect.results().for_each(|l| marker.mark(Literal::new(l.fact(), holds)));
                }
            }
        }

        let (mut actions, never) = (vec![false; task.actions.len()], Condition::never());
        while let Some(literal) = marker.pending.pop() {
            for &(index, effect) in &makers[literal.index()] {
                if aim.provisos.get(index) == Some(&never) {
                    continue;
                }
                marker.mark_condition(&effect.condition, true);
                if !std::mem::replace(&mut actions[index], true) {
                    marker.mark_condition(&task.actions[index].precondition, true);
                    aim.provisos
                        .get(index)
                        .into_iter()
                        .for_each(|it| marker.mark_condition(it, true));
                }
            }
            for (_, harmful) in &makers[literal.negated().index()] {
                marker.mark_condition(&harmful.condition, false);
            }
            for body in &bodies[literal.fact().index()] {
                marker.mark_condition(body, literal.is_positive());
            }
        }

        let mut mask: State = vec![0; task.width()].into();
        for fact in (0..task.facts.len()).map(FactId::new) {
            if [true, false].iter().any(|&sign| marker.literals[Literal::new(fact, sign).index()]) {
                state::insert(&mut mask, fact);
            }
        }
        Self { actions, literals: marker.literals, mask }
    }

    /// Clears irrelevant facts, so that states which differ only in those become one.
    pub fn forget_the_rest(&self, state: &mut [u64]) {
        state.iter_mut().zip(&self.mask).for_each(|(word, mask)| *word &= mask);
    }
}
