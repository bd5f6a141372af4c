//! Whether a plan's first step leads to its goal by a chain of causes.

use std::collections::BTreeSet;

use super::claim::{Literals, Matter};
use super::world::Transition;

/// `motives` gives, for each step, what makes others want to take it. `goal` is what the goal
/// rests on at the end.
pub(super) fn has_chain(steps: &[&Transition], motives: &[Literals], goal: &Literals) -> bool {
    let plan = Plan { steps, motives, goal };
    steps[0].changes.keys().any(|literal| {
        let needed = steps[0].needs.iter().map(|(matter, _)| matter);
        let spent = needed.filter(|matter| steps[0].alters(matter));
        plan.leads_on(0, literal, spent.chain([&literal.0]).collect())
    })
}

struct Plan<'p> {
    steps: &'p [&'p Transition],
    motives: &'p [Literals],
    goal: &'p Literals,
}

impl<'p> Plan<'p> {
    /// Whether the chain can go on from a literal that the step at `supplier` has made true.
    fn leads_on(
        &self,
        supplier: usize,
        literal: &(Matter, bool),
        seen: BTreeSet<&'p Matter>,
    ) -> bool {
        for (place, step) in self.steps.iter().enumerate().skip(supplier + 1) {
            let is_needed = step.needs.contains(literal) || self.motives[place].contains(literal);
            for (next, causes) in &step.changes {
                if (is_needed || causes.contains(literal)) && !seen.contains(&next.0) {
                    let seen = seen.iter().copied().chain([&next.0]).collect();
                    if self.leads_on(place, next, seen) {
                        return true;
                    }
                }
            }
            if step.alters(&literal.0) {
                return false;
            }
        }
        self.goal.contains(literal)
    }
}
