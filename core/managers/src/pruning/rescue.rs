//! Perceptual rescue for a pruned story. Out of the player's sight, characters may have done
//! anything that they had a reason to do, and nothing else.

use indexmap::IndexSet;
use plotwright_planner::{ActionId, Spent, State};
use plotwright_story::{Actor, Move, Observation, Outcome};
use rustc_hash::FxBuildHasher;

use super::manager::{Fortune, Pruned};
use super::thinker::Thinker;
use super::turns::Next;
use crate::worlds::Worlds;

/// The most worlds to carry from one page to the next.
const MAX_WORLDS: usize = 2000;
/// The most to try at one dead end.
const MAX_TRIED: usize = 40;
/// For explaining what characters may have done in one round.
const ROUND_BUDGET: u64 = 20_000_000;

impl Pruned {
    /// The world to move to, as it was before the choice. Or else whether there is surely none.
    pub(super) fn rescue(
        &mut self,
        worlds: &Worlds,
        real: &[u64],
        choice: Move,
    ) -> Result<State, bool> {
        let (mut tried, mut is_proved) = (0, true);
        for world in worlds.by_preference(&self.story, real).into_iter().skip(1) {
            let after = self.after(&world, choice);
            if !self.may_finish(&after) {
                continue;
            }
            if tried == MAX_TRIED {
                return Err(false);
            }
            tried += usize::from(
                self.whole.find(&after).is_none_or(|it| self.whole.dropped_by(it).is_some()),
            );
            self.begin();
            match self.fortune(&after, Next::Others) {
                Fortune::Ending(_) => return Ok(world),
                Fortune::Unknown => is_proved = false,
                Fortune::DeadEnd => {}
            }
        }
        Err(is_proved)
    }
}

/// The worlds that follow from these and show the page, and whether that is all of them.
pub(super) fn narrow(
    manager: &mut Pruned,
    worlds: &Worlds,
    choice: Move,
    page: &Observation,
    real: &[u64],
) -> (Worlds, bool) {
    if page.outcome != Outcome::OnTrack {
        return (Worlds::new([real], None), true);
    }
    let story = manager.story.clone();
    let width = story.task.width();
    let mut are_all = true;
    let mut frontier: IndexSet<State, FxBuildHasher> =
        worlds.states().map(|it| manager.after(it, choice)).collect();
    let thinker = &mut manager.whole.thinker;
    thinker.explainer.forget();
    thinker.explainer.allow(ROUND_BUDGET);
    for &actor in &story.cast.others {
        let seen = page.events.iter().copied().find(|&event| story.cast.actor(event) == actor);
        let mut next = if seen.is_none() { frontier.clone() } else { IndexSet::default() };
        for state in frontier.iter().filter(|state| !story.task.goal.holds(state)) {
            let options = explained(thinker, actor, state);
            are_all &= options.is_ok();
            for action in options.unwrap_or_default() {
                let after = thinker.after(state, action);
                let is_witnessed = story.witnesses(action, &state[..width], &after[..width]);
                if is_witnessed.then(|| story.label(action)) == seen {
                    next.insert(after);
                }
            }
        }
        are_all &= next.len() <= MAX_WORLDS;
        next.truncate(MAX_WORLDS);
        frontier = next;
    }
    frontier.retain(|state| story.observe(&state[..width], page.events.clone(), false) == *page);
    (Worlds::new(frontier.iter().map(|state| &**state).chain([real]), None), are_all)
}

fn explained(thinker: &mut Thinker, actor: Actor, state: &[u64]) -> Result<Vec<ActionId>, Spent> {
    thinker.turn_to_next();
    let mut explained = Vec::new();
    for action in thinker.story.options(thinker.world(state), actor) {
        explained.extend(thinker.weigh(state, action)?.1.then_some(action));
    }
    Ok(explained)
}
