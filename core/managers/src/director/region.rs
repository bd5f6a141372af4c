//! What can be done from a state, with no lever, before the story next advances.

use indexmap::IndexSet;
use plotwright_planner::{ActionId, State, StateId, StateSet};
use plotwright_story::Story;
use rustc_hash::FxBuildHasher;

/// With more room to wander than this, the player is taken to have a way forward.
const MAX_STATES: usize = 5000;

pub(super) struct Region {
    /// The actions that come to be enabled, the nearest first.
    pub actions: IndexSet<ActionId, FxBuildHasher>,
    /// Whether it is proved that no new plot point, and no ending, can be reached.
    pub is_closed: bool,
}

impl Region {
    pub fn around(story: &Story, start: &[u64]) -> Self {
        let (task, direction) = (&story.task, &story.direction);
        let unmet =
            direction.plot_points.iter().map(|it| &it.condition).filter(|it| !it.holds(start));
        let advances: Vec<_> = unmet.chain([&task.goal]).collect();
        let mut region = Self { actions: IndexSet::default(), is_closed: true };
        let mut states = StateSet::new(task.width());
        states.insert(start);
        let (mut state, mut after, mut next) = (State::from(start), State::from(start), 0);
        while next < states.len().min(MAX_STATES) {
            state.copy_from_slice(states.get(StateId::new(next)));
            task.for_each_enabled(&state, |action| {
                if direction.lever(action).is_none() {
                    region.actions.insert(action);
                    task.apply_into(action, &state, &mut after);
                    match advances.iter().any(|condition| condition.holds(&after)) {
                        true => region.is_closed = false,
                        false => _ = states.insert(&after),
                    }
                }
            });
            next += 1;
        }
        region.is_closed &= next == states.len();
        region
    }
}
