//! The worlds that explain the pages shown so far: the one representation that every revising
//! manager uses.
//!
//! A world is an initial state, a set of rules and a history. Only its present state matters to the
//! future, and the rules in force are hidden facts of that state. So a world is stored as a state.
//! A world that can no longer be finished is of no use to anyone, and is dropped.

mod atlas;

use std::rc::Rc;

use plotwright_planner::{ActionId, Envelope, State};
use plotwright_story::{Move, Observation, Story};

pub(crate) use self::atlas::{Atlas, Branch, PageKey, Traced, World};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Worlds {
    /// The states end to end, sorted, so that equal sets are equal.
    words: Rc<[u64]>,
    width: usize,
    /// Set once there have been too many worlds to keep them all. It covers those left out, so
    /// that a dead end can still be proved.
    pub envelope: Option<Envelope>,
}

impl Worlds {
    pub fn new<'a>(
        states: impl IntoIterator<Item = &'a [u64]>,
        envelope: Option<Envelope>,
    ) -> Self {
        let mut states: Vec<&[u64]> = states.into_iter().collect();
        states.sort_unstable();
        states.dedup();
        Self {
            words: states.concat().into(),
            width: states.first().map_or(1, |it| it.len()),
            envelope,
        }
    }

    /// Before the first page: every initial state, under every set of rules.
    pub fn at_start(story: &Story) -> Self {
        let around =
            || Envelope::around(&story.task, story.task.starts.iter().map(|start| &**start));
        let roots = story.variety.roots.iter().map(|root| &**root);
        Self::new(roots, (!story.variety.is_complete).then(around))
    }

    pub fn states(&self) -> impl Iterator<Item = &[u64]> {
        self.words.chunks_exact(self.width)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// The worlds in the order in which to fall back on them: `real` itself, then those with the
    /// fewest departures from what was authored, then those most like `real`.
    pub fn by_preference(&self, story: &Story, real: &[u64]) -> Vec<State> {
        let unlikeness =
            |state: &[u64]| state.iter().zip(real).map(|(a, b)| (a ^ b).count_ones()).sum::<u32>();
        let mut others: Vec<&[u64]> = self.states().filter(|&state| state != real).collect();
        others.sort_by_cached_key(|state| (story.variety.rank(state), unlikeness(state)));
        std::iter::once(real).chain(others).map(State::from).collect()
    }

    /// Covers all of these worlds, kept or not, just after a choice.
    pub fn envelope_after(&self, story: &Story, choice: Move) -> Envelope {
        let before =
            self.envelope.clone().unwrap_or_else(|| Envelope::around(&story.task, self.states()));
        let Some(chosen) = choice.action() else { return before };
        let variants: Vec<ActionId> =
            all_actions(story).filter(|&action| story.label(action) == chosen).collect();
        match variants[..] {
            [only] => before.after(&story.task, only),
            _ => before.after_any(&story.task, variants.into_iter()),
        }
    }

    /// Covers all the worlds that follow from these and explain the next page.
    pub fn envelope_at(&self, story: &Story, choice: Move, page: &Observation) -> Envelope {
        let mut envelope = self.envelope_after(story, choice);
        for &actor in &story.cast.others {
            let theirs = all_actions(story).filter(|&action| story.cast.actor(action) == actor);
            envelope = envelope.after_any(&story.task, theirs);
        }
        envelope.observe(&story.perception.mask(&page.presence), &page.seen);
        envelope
    }
}

fn all_actions(story: &Story) -> impl Iterator<Item = ActionId> + use<> {
    (0..story.task.actions.len()).map(ActionId::new)
}
