//! What `superposition` does when the game is too large to solve.
//!
//! It starts from the page that `perceptual` would show, and prefers another only if that is no
//! further from the authored rules or from the goal, and is more likely to be on track a few
//! choices ahead.

use plotwright_planner::State;
use plotwright_story::{Move, Outcome, Turn};

use super::{Superposition, chances};
use crate::guide::Course;
use crate::revise::Belief;
use crate::worlds::{Branch, Traced};

const MAX_DEPTH: u32 = 4;
/// In worlds handled, for all the depths of one decision.
const BUDGET: u64 = 60_000;
/// In an uncharted story each rival costs heuristic tests, and the winner a search.
const MAX_UNCHARTED_RIVALS: usize = 6;
const MARGIN: f64 = 1e-9;

impl Superposition {
    pub(super) fn improve_on(
        &mut self,
        fallback: &Turn<Belief>,
        preferred: &[State],
        choice: Move,
    ) -> Option<(Branch, (Traced, Course))> {
        if fallback.observation.outcome != Outcome::OnTrack {
            return None;
        }
        let (story, real) = (self.reviser.story.clone(), &fallback.memory.real);
        let steps_left = real.steps_left()?;
        let atlas = &mut self.reviser.atlas;
        atlas.begin();
        let limit = atlas.work + BUDGET;
        let max_depth = if atlas.is_charted() { MAX_DEPTH } else { 1 };
        let kept: Vec<State> = std::iter::once(&*real.state)
            .chain(fallback.memory.worlds.states())
            .map(State::from)
            .collect();
        let kept = atlas.trace(&kept);
        let mut to_beat: Vec<f64> =
            (1..=max_depth).map_while(|depth| self.safety(&kept, depth, limit)).collect();
        if to_beat.iter().all(|&safety| safety >= 1.0 - MARGIN) {
            return None;
        }

        let mut rivals = self.rivals(preferred, choice, real, steps_left);
        let limit = self.reviser.atlas.work + BUDGET;
        let mut best = None;
        for (depth, to_beat) in (1..).zip(to_beat.drain(..)) {
            let safeties = rivals.iter().map(|rival| self.safety(&rival.worlds, depth, limit));
            let Some(safeties) = safeties.collect::<Option<Vec<f64>>>() else { break };
            let safest = safeties.iter().copied().fold(0.0, f64::max);
            best =
                safeties.iter().position(|&safety| safety == safest && safety > to_beat + MARGIN);
        }
        let branch = rivals.swap_remove(best?);
        let rank = story.variety.rank(&real.state);
        let is_no_worse = |course: &Course| {
            story.variety.rank(&course.state) <= rank
                && course.steps_left().is_some_and(|steps| steps <= steps_left)
        };
        self.lead(&branch, is_no_worse).map(|lead| (branch, lead))
    }

    /// The other pages worth weighing, in an order that depends on their content alone.
    fn rivals(
        &mut self,
        preferred: &[State],
        choice: Move,
        real: &Course,
        steps_left: u32,
    ) -> Vec<Branch> {
        let (story, atlas) = (&self.reviser.story, &mut self.reviser.atlas);
        let before = atlas.trace(preferred);
        let after = atlas.choose(before, choice);
        let mut rivals = atlas.round(&after, |_, _| true);
        let is_no_worse = |traced: &Traced| {
            let state = atlas.state(traced.world);
            let is_near = atlas
                .guide
                .distances()
                .is_none_or(|distances| distances.of(state) <= Some(steps_left));
            is_near && story.variety.rank(state) <= story.variety.rank(&real.state)
        };
        rivals.retain(|rival| rival.worlds.iter().any(is_no_worse));
        rivals
            .iter_mut()
            .for_each(|rival| rival.worlds.sort_by_key(|traced| atlas.state(traced.world)));
        rivals.sort_by_cached_key(|rival| {
            (atlas.observation(rival.page).events, atlas.state(rival.worlds[0].world))
        });
        if !atlas.is_charted() {
            rivals.truncate(MAX_UNCHARTED_RIVALS);
        }
        rivals
    }

    /// The best chance of being on track after `depth` more choices, from worlds that look alike.
    /// `None` once the atlas's work passes `limit`.
    fn safety(&mut self, worlds: &[Traced], depth: u32, limit: u64) -> Option<f64> {
        let atlas = &mut self.reviser.atlas;
        let look = atlas.look(worlds.first()?.world);
        let page = atlas.appearance(look).clone();
        if page.outcome == Outcome::Finished {
            return Some(1.0);
        }
        let mut safety = 0.0;
        for (&choice, chance) in
            page.choices.iter().zip(chances(&*self.model, &self.reviser.story, &page))
        {
            let atlas = &mut self.reviser.atlas;
            let after = atlas.choose(worlds.iter().copied(), choice);
            let mut best = 0.0;
            if depth == 1 {
                best = f64::from(after.iter().any(|traced| atlas.may_finish(traced.world)));
            } else {
                // Stopping at the first safe page would make the work, and so the depth reached,
                // depend on the order of ids.
                for branch in atlas.round(&after, |_, _| true) {
                    best = f64::max(best, self.safety(&branch.worlds, depth - 1, limit)?);
                }
            }
            if self.reviser.atlas.work > limit {
                return None;
            }
            safety += chance * best;
        }
        Some(safety)
    }
}
