//! Finds where a revision first makes a difference to what the player reads.

use std::collections::BTreeSet;

use plotwright_planner::{FactId, State, true_facts};
use plotwright_story::{Move, Observation, Story};

/// A revision that no page has shown yet: the world that was given up, and the one put in its
/// place. Both are carried through whatever the player does or witnesses afterwards.
pub struct Unshown {
    pub before: State,
    pub now: State,
}

impl Unshown {
    /// Follows one turn, and gives the actions and facts that would show the revision if its page
    /// told of them, as `(name arg arg)`.
    pub fn follow(&mut self, story: &Story, choice: Move, page: &Observation) -> BTreeSet<String> {
        let mut signs = BTreeSet::new();
        for step in [choice].into_iter().chain(page.events.iter().copied().map(Move::Act)) {
            if self.take(story, step) {
                signs.insert(story.move_text(step));
            }
        }
        let text = |fact: FactId| story.model.fact_text(&story.task.facts[fact.index()]);
        signs.extend(differences(&self.before, &self.now).into_iter().map(text));
        signs
    }

    /// Says whether the step owes its taking, or an outcome that is in sight, to the revision.
    fn take(&mut self, story: &Story, step: Move) -> bool {
        let Some(action) = step.action() else { return false };
        let allows = |world: &State| {
            story.task.action(story.resolve(world, action)).precondition.holds(world)
        };
        let is_enabled = allows(&self.now) && !allows(&self.before);
        let known = differences(&self.before, &self.now);
        (self.before, self.now) = (story.after(&self.before, step), story.after(&self.now, step));
        let seen = |world: &State| story.observe(world, Vec::new(), false).seen;
        let in_sight = differences(&seen(&self.before), &seen(&self.now));
        is_enabled || !in_sight.is_subset(&known)
    }
}

fn differences(one: &State, other: &State) -> BTreeSet<FactId> {
    &true_facts(one).collect::<BTreeSet<_>>() ^ &true_facts(other).collect()
}
