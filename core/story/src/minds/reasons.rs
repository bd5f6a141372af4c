//! Puts goals, and the reasons for steps, into words.

use plotwright_pddl::model::Fact;
use plotwright_planner::{ActionId, Explanation, Literal, State};

use super::Minds;
use crate::Story;
use crate::variety::is_hidden;

/// The most beliefs that one reason mentions.
const MAX_BELIEFS: usize = 3;

impl Story {
    /// One plain sentence: "The guard wants the bandit caught."
    ///
    /// # Panics
    /// If the story has no such desire.
    pub fn tell_desire(&self, desire: usize) -> String {
        let minds = self.minds.as_ref().expect("only a story with minds has desires");
        self.writer.tell_want(minds.motives.desires[desire].holder, &minds.words[desire], true)
    }

    /// One plain sentence on why a character takes a step, in the world that they believe in.
    ///
    /// # Panics
    /// If the explanation is not one of this story's.
    pub fn tell_reason(
        &self,
        action: ActionId,
        explanation: &Explanation,
        believed: &[u64],
        world: &[u64],
    ) -> String {
        let minds = self.minds.as_ref().expect("only a story with minds has explanations");
        let holder = minds.motives.desires[explanation.desire].holder;
        let can_be_wrong = |literal: &Literal| {
            minds
                .believers
                .of(holder)
                .is_some_and(|it| it.facts.binary_search(&literal.fact()).is_ok())
        };
        let fact = |literal: &Literal| &self.task.facts[literal.fact().index()];
        let mut beliefs = self.premises(minds, explanation, &believed[..self.task.width()]);
        // That something is not so goes without saying, unless it is a mistake.
        beliefs.retain(|it| !it.holds(world) || (it.is_positive() && can_be_wrong(it)));
        beliefs.retain(|it| !is_hidden(&self.model.predicates[fact(it).predicate.index()]));
        beliefs.sort_by_key(|literal| literal.holds(world));
        beliefs.truncate(MAX_BELIEFS);
        let [right, wrong] = [true, false].map(|is_right| {
            let beliefs = beliefs.iter().filter(|literal| literal.holds(world) == is_right);
            beliefs
                .map(|it| self.writer.claim(&self.model, fact(it), it.is_positive()))
                .collect::<Vec<_>>()
        });
        let step = &self.task.action(action).step;
        self.writer.tell_reason(step, holder, &minds.words[explanation.desire], &right, &wrong)
    }

    /// What a plan takes for granted: the literals that it needs and that none of its steps supplies.
    fn premises(&self, minds: &Minds, explanation: &Explanation, believed: &[u64]) -> Vec<Literal> {
        let (mut state, mut changed) = (State::from(believed), vec![0; believed.len()]);
        let (mut premises, mut needs) = (Vec::new(), Vec::new());
        minds.motives.desires[explanation.desire].held.support(believed, &mut needs);
        for (place, &step) in explanation.plan.iter().enumerate() {
            let action = self.task.action(step);
            action.precondition.support(&state, &mut needs);
            for effect in action.effects.iter().filter(|effect| effect.condition.holds(&state)) {
                if effect.results().any(|result| explanation.path.contains(&(place, result))) {
                    effect.condition.support(&state, &mut needs);
                }
            }
            for need in needs.drain(..) {
                if Literal::new(need.fact(), false).holds(&changed) && !premises.contains(&need) {
                    premises.push(need);
                }
            }
            state = self.task.apply(step, &state);
            changed
                .iter_mut()
                .zip(&state)
                .zip(believed)
                .for_each(|((it, now), then)| *it |= now ^ then);
        }
        premises
    }

    /// The sentence for a fact that is an intention.
    pub(crate) fn tell_intention(&self, fact: &Fact, holds: bool) -> Option<String> {
        let words = self.minds.as_ref()?.intentions.get(fact)?;
        Some(self.writer.tell_want(fact.arguments[0], words, holds))
    }
}
