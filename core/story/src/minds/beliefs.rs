//! Keeps characters' beliefs up to date as actions happen.

use std::sync::Arc;

use plotwright_pddl::model::ObjectId;
use plotwright_planner::{ActionId, Literal, Outlook, State, Task};
use rustc_hash::FxHashMap;

use super::believers::{Believers, Report, get, put};
use crate::Story;

/// The memory that remembered sights may take, roughly.
const CACHE_BYTES: usize = 32 << 20;

/// Its states are a world's words, then words for what characters believe, if any can be wrong.
#[derive(Clone)]
pub struct Beliefs {
    believers: Arc<Believers>,
    world_width: usize,
    sights: Sights,
    /// What the mind words would be if nobody were wrong.
    truth: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Belief {
    pub literal: Literal,
    pub is_wrong: bool,
}

/// Which bits of the mind words are in sight, remembered by the facts that decide it.
#[derive(Clone, Default)]
struct Sights {
    places: FxHashMap<State, usize>,
    masks: Vec<u64>,
    key: Vec<u64>,
}

impl Sights {
    #[inline]
    fn of(&mut self, believers: &Believers, task: &Task, world: &[u64]) -> &[u64] {
        self.key.clear();
        self.key.extend(world.iter().zip(&believers.sight_facts).map(|(word, mask)| word & mask));
        let place = self.places.get(&self.key[..]).copied();
        let place = place.unwrap_or_else(|| self.add(believers, task, world));
        &self.masks[place..][..believers.width]
    }

    #[cold]
    fn add(&mut self, believers: &Believers, task: &Task, world: &[u64]) -> usize {
        let entry_bytes = 8 * (world.len() + believers.width) + 64;
        if self.places.len() * entry_bytes > CACHE_BYTES {
            self.places.clear();
            self.masks.clear();
        }
        let place = self.masks.len();
        self.masks.resize(place + believers.width, 0);
        believers.look(task, world, &mut self.masks[place..]);
        self.places.insert(self.key[..].into(), place);
        place
    }
}

impl Beliefs {
    /// In a story without minds, everyone knows everything.
    pub fn new(story: &Story) -> Self {
        let believers = story.minds.as_ref().map(|it| it.believers.clone()).unwrap_or_default();
        let truth = vec![0; believers.width].into();
        Self { believers, world_width: story.task.width(), sights: Sights::default(), truth }
    }

    /// The state in which a story begins from this world.
    pub fn start(&self, task: &Task, world: &[u64]) -> State {
        let believers = &self.believers;
        let mut minds = believers.prejudices.clone();
        let (mut seen, mut truth) = (minds.clone(), minds.clone());
        believers.look(task, world, &mut seen);
        write_truth(believers, world, &mut truth);
        learn(&mut minds, &seen, &truth);
        [world, &minds].concat().into()
    }

    /// What a character believes of each fact that they could be wrong about, in order.
    pub fn held_by(&self, character: ObjectId, state: &[u64]) -> Vec<Belief> {
        let (world, minds) = state.split_at(self.world_width);
        let bits = self.believers.of(character).into_iter().flat_map(|believer| believer.bits());
        let literals = bits.map(|(fact, bit)| Literal::new(fact, get(minds, bit)));
        literals.map(|literal| Belief { literal, is_wrong: !literal.holds(world) }).collect()
    }

    /// `minds` come as they were before the action, and already agree with all that was in sight.
    #[inline]
    fn update(
        &mut self,
        task: &Task,
        action: ActionId,
        before: &[u64],
        after: &[u64],
        minds: &mut [u64],
    ) {
        let Self { believers, sights, truth, .. } = self;
        let changes = |mask: &[u64]| {
            before
                .iter()
                .zip(after)
                .zip(mask)
                .any(|((before, after), mask)| (before ^ after) & mask != 0)
        };
        let told = believers.told.get(action.index()).map_or(&[][..], |told| told);
        if told.is_empty() && !changes(&believers.watched) {
            return;
        }
        write_truth(believers, after, truth);
        if changes(&believers.sight_facts) {
            learn(minds, sights.of(believers, task, before), truth);
        }
        let seen = sights.of(believers, task, after);
        learn(minds, seen, truth);
        for &index in told {
            match &believers.reports[index as usize] {
                Report::Truth(bits) => {
                    bits.iter().for_each(|&bit| put(minds, bit, get(truth, bit)))
                }
                // Nobody is talked out of what is before their eyes.
                &Report::Claim { bit, holds, .. } if get(seen, bit) && get(truth, bit) != holds => {
                }
                Report::Claim { bit, holds, rivals } => {
                    rivals
                        .iter()
                        .filter(|&&it| !get(seen, it))
                        .for_each(|&it| put(minds, it, false));
                    put(minds, *bit, *holds);
                }
            }
        }
    }
}

#[inline]
fn write_truth(believers: &Believers, world: &[u64], truth: &mut [u64]) {
    truth.fill(0);
    for run in believers.list.iter().flat_map(|believer| &believer.runs) {
        truth[run.mind_word] |=
            (world[run.world_word] >> run.world_shift & run.mask) << run.mind_shift;
    }
}

#[inline]
fn learn(minds: &mut [u64], seen: &[u64], truth: &[u64]) {
    for ((mind, seen), truth) in minds.iter_mut().zip(seen).zip(truth) {
        *mind = *mind & !seen | truth & seen;
    }
}

impl Outlook for Beliefs {
    #[inline]
    fn width(&self) -> usize {
        self.world_width + self.believers.width
    }

    #[inline]
    fn apply_into(&mut self, task: &Task, action: ActionId, before: &[u64], after: &mut [u64]) {
        let (before, minds_before) = before.split_at(self.world_width);
        let (after, minds) = after.split_at_mut(self.world_width);
        task.apply_into(action, before, after);
        if !minds.is_empty() {
            minds.copy_from_slice(minds_before);
            self.update(task, action, before, after, minds);
        }
    }

    #[inline]
    fn believed_into(
        &mut self,
        task: &Task,
        character: ObjectId,
        state: &[u64],
        world: &mut [u64],
    ) {
        let (real, minds) = state.split_at(self.world_width);
        world.copy_from_slice(real);
        let Some(believer) = self.believers.of(character) else { return };
        let mut errors = 0;
        for run in &believer.runs {
            let word = &mut world[run.world_word];
            let wrong =
                (*word >> run.world_shift ^ minds[run.mind_word] >> run.mind_shift) & run.mask;
            *word ^= wrong << run.world_shift;
            errors |= wrong;
        }
        if errors != 0 {
            task.settle(world);
        }
    }
}
