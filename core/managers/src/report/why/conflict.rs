//! Needs that can each be met, but not together.

use std::slice;

use plotwright_pddl::Location;
use plotwright_planner::{ActionId, Effect, Literal, Verdict};

use super::Explainer;
use super::need::Need;

impl Explainer {
    pub(super) fn conflict(&mut self, subject: &str, needs: &[Need], at: &Location, depth: usize) {
        let start = self.prover.start();
        let mut is_reachable =
            |it| matches!(self.prover.reach(slice::from_ref(it), &start), Verdict::Solved(_));
        let verdict = match needs.iter().all(&mut is_reachable) {
            true => "Each can be so, but never together",
            false => "They can never be so together",
        };
        self.say(
            depth,
            format!("{subject} needs {}. {verdict}.", self.tell_all(needs, " and ")),
            at,
        );
        for (index, first) in needs.iter().enumerate().take(self.breadth()) {
            let mut others = needs.to_vec();
            others.remove(index);
            let others = if others.len() == 1 { others.remove(0) } else { Need::All(others) };
            let found = self.shuts_out(first, &others).or_else(|| self.undoes(first, &others));
            if let Some((action, text)) = found {
                let story = self.story.clone();
                let step = &self.prover.task.action(action).step;
                let text = format!("`{}` {text}.", story.model.step_text(step));
                self.say(depth + 1, text, &story.model.schemas[step.schema.index()].location);
            }
        }
    }

    /// A step on the way to `first` that puts `second` out of reach.
    fn shuts_out(&mut self, first: &Need, second: &Need) -> Option<(ActionId, String)> {
        let (action, before) = self.prover.point_of_no_return(first, second)?;
        let mut text =
            format!("leads to {}, but shuts out {}", self.tell(first), self.tell(second));
        if let Verdict::Solved(plan) = self.prover.reach(slice::from_ref(second), &before) {
            let task = &self.prover.task;
            let after = task.apply(action, &before);
            let used = plan.steps.iter().flat_map(|&it| &task.action(it).precondition.literals);
            let mut lost: Vec<Literal> =
                used.copied().filter(|it| it.holds(&before) && !it.holds(&after)).collect();
            lost.sort_unstable();
            lost.dedup();
            let need =
                |it: Literal| Need::Fact(task.facts[it.fact().index()].clone(), it.is_positive());
            let mut lost: Vec<Need> = lost.into_iter().map(need).collect();
            lost.retain(|it| self.prover.reach(slice::from_ref(it), &after) == Verdict::Unsolvable);
            if !lost.is_empty() {
                text += &format!(": it ends {} for good", self.tell_all(&lost, " and "));
            }
        }
        Some((action, text))
    }

    /// An action that brings `first` about and undoes a part of `second` in one go.
    fn undoes(&self, first: &Need, second: &Need) -> Option<(ActionId, String)> {
        let literal = |need: &Need| match need {
            Need::Fact(fact, holds) => self.prover.literal(fact, *holds),
            _ => None,
        };
        let made = literal(first)?;
        second.clone().parts().iter().find_map(|part| {
            let undone = literal(part)?.negated();
            let does_both = |it: &Effect| {
                [made, undone].iter().all(|&wanted| it.results().any(|l| l == wanted))
            };
            let mut actions = self.prover.task.actions.iter();
            let action = actions.position(|action| action.effects.iter().any(does_both))?;
            let text = format!("brings about {}, but undoes {}", self.tell(first), self.tell(part));
            Some((ActionId::new(action), text))
        })
    }
}
