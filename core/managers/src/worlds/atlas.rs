//! Carries sets of worlds through a round, and sorts them by the page that each would show.

use std::rc::Rc;

use indexmap::IndexSet;
use plotwright_planner::{ActionId, State, StateId, StateSet};
use plotwright_story::{Actor, Move, Observation, Story};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::guide::{Deed, Guide};

/// The most worlds to keep where the story can be enumerated, and so each is cheap.
const MAX_CHARTED: usize = 20_000;
/// The most to keep elsewhere, besides one for each initial state and set of rules.
const MAX_SAMPLED: usize = 24;
/// Handling one world takes about as long as this many units of planner work.
const PLANNER_WORK_PER_WORLD: u64 = 200;

/// Ids depend on what the atlas has been asked before, so no decision may depend on their order.
pub(crate) type World = StateId;

/// Names a page: its witnessed events, and everything else on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PageKey {
    trail: u32,
    pub look: u32,
}

/// A world, and the place in the caller's list of the earliest world that leads to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Traced {
    pub world: World,
    pub origin: u32,
}

/// A page that could come next, with the worlds that would explain it, in order of id.
pub(crate) struct Branch {
    pub page: PageKey,
    pub worlds: Vec<Traced>,
}

#[derive(Clone, Copy)]
struct Edge {
    deed: Deed,
    to: World,
}

const UNKNOWN: u32 = u32::MAX;

/// Numbers worlds, and remembers where each one's actions lead and how it looks.
pub(crate) struct Atlas {
    story: Rc<Story>,
    pub guide: Guide,
    states: StateSet,
    /// For each world and seat (the others, then the player): its part of `edges`.
    edge_ranges: Vec<(u32, u32)>,
    edges: Vec<Edge>,
    /// By world: an index into `looks`.
    look_of: Vec<u32>,
    looks: IndexSet<Observation, FxBuildHasher>,
    /// Lists of events: each is an earlier trail and one event more. Trail 0 is the empty one.
    trails: IndexSet<(u32, ActionId), FxBuildHasher>,
    /// Counts worlds handled, whether or not their edges were remembered.
    pub work: u64,
    /// Set whenever worlds are left out for lack of room.
    pub has_thinned: bool,
}

impl Atlas {
    pub fn new(story: Rc<Story>, guide: Guide) -> Self {
        Self {
            states: StateSet::new(story.task.width()),
            edge_ranges: Vec::new(),
            edges: Vec::new(),
            look_of: Vec::new(),
            looks: IndexSet::default(),
            trails: IndexSet::from_iter([(UNKNOWN, ActionId(0))]),
            work: 0,
            has_thinned: false,
            story,
            guide,
        }
    }

    /// Whether the story was enumerated, so that every world here is known to be finishable.
    pub fn is_charted(&self) -> bool {
        self.guide.distances().is_some()
    }

    /// Starts on a new turn. In an uncharted story, which has no end of worlds, this voids all ids.
    pub fn begin(&mut self) {
        self.has_thinned = false;
        if !self.is_charted() {
            self.states = StateSet::new(self.story.task.width());
            self.edge_ranges.clear();
            self.edges.clear();
            self.look_of.clear();
            self.looks.clear();
            self.trails.truncate(1);
        }
    }

    pub fn state(&self, world: World) -> &[u64] {
        self.states.get(world)
    }

    /// `None` for a state known to be a dead end.
    pub fn admit(&mut self, state: &[u64]) -> Option<World> {
        if self.guide.distances().is_some_and(|distances| distances.of(state).is_none()) {
            return None;
        }
        let (world, is_new) = self.states.insert(state);
        if is_new {
            self.look_of.push(UNKNOWN);
            self.edge_ranges
                .extend(std::iter::repeat_n((UNKNOWN, 0), self.story.cast.others.len() + 1));
        }
        Some(world)
    }

    /// An upper estimate of all the work so far, in the planner's units.
    pub fn planner_work(&self) -> u64 {
        self.guide.work() + self.work * PLANNER_WORK_PER_WORLD
    }

    /// A quick test that is false only for a dead end. Its cost counts as work.
    pub fn may_finish(&mut self, world: World) -> bool {
        let before = self.guide.work();
        let may_finish = self.is_charted() || self.guide.may_finish(self.states.get(world));
        self.work += (self.guide.work() - before) / PLANNER_WORK_PER_WORLD;
        may_finish
    }

    pub fn trace(&mut self, states: &[State]) -> Vec<Traced> {
        let admitted = (0..)
            .zip(states)
            .filter_map(|(origin, state)| Some(Traced { world: self.admit(state)?, origin }));
        admitted.collect()
    }

    /// The worlds just after a choice, in order of id.
    pub fn choose(
        &mut self,
        worlds: impl IntoIterator<Item = Traced>,
        choice: Move,
    ) -> Vec<Traced> {
        let mut after = Vec::new();
        for traced in worlds {
            self.work += 1;
            let world = match choice.action() {
                None => Some(traced.world),
                // Listing all the player's edges pays only if they are kept from turn to turn. And a
                // domain's own `(wait)` is on offer though it is not the player's.
                Some(action)
                    if self.is_charted() && self.story.cast.actor(action) == Actor::Player =>
                {
                    let edges = self.edges(traced.world, self.story.cast.others.len());
                    let edges = &self.edges[edges];
                    let at = edges.binary_search_by_key(&action, |edge| edge.deed.action);
                    at.ok().map(|at| edges[at].to)
                }
                Some(_) => {
                    let state = self.story.after(self.state(traced.world), choice);
                    self.admit(&state)
                }
            };
            after.extend(world.map(|world| Traced { world, ..traced }));
        }
        after.sort_unstable();
        after.dedup_by_key(|traced| traced.world);
        after
    }

    /// Every page that a round could lead to, if each of the others, by their place in the round,
    /// does anything that `allows` accepts. `None` is a pass.
    pub fn round(
        &mut self,
        worlds: &[Traced],
        allows: impl Fn(usize, Option<Deed>) -> bool,
    ) -> Vec<Branch> {
        let mut frontier: Vec<(u32, Traced)> = worlds.iter().map(|&traced| (0, traced)).collect();
        let mut next = Vec::new();
        for seat in 0..self.story.cast.others.len() {
            for &(trail, traced) in &frontier {
                if allows(seat, None) {
                    next.push((trail, traced));
                }
                for at in self.edges(traced.world, seat) {
                    let Edge { deed, to } = self.edges[at];
                    if allows(seat, Some(deed)) {
                        let trail = if deed.is_witnessed {
                            self.trails.insert_full((trail, deed.action)).0 as u32
                        } else {
                            trail
                        };
                        next.push((trail, Traced { world: to, ..traced }));
                    }
                }
            }
            self.work += (frontier.len() + next.len()) as u64;
            next.sort_unstable();
            next.dedup_by_key(|(trail, traced)| (*trail, traced.world));
            self.thin(&mut next, |(trail, traced)| (*trail, traced.world));
            frontier.clear();
            std::mem::swap(&mut frontier, &mut next);
        }

        let key = |(trail, traced): (u32, Traced)| {
            (PageKey { trail, look: self.look(traced.world) }, traced)
        };
        let mut keyed: Vec<(PageKey, Traced)> = frontier.into_iter().map(key).collect();
        keyed.sort_unstable();
        let branch = |same: &[(PageKey, Traced)]| Branch {
            page: same[0].0,
            worlds: same.iter().map(|entry| entry.1).collect(),
        };
        keyed.chunk_by(|a, b| a.0 == b.0).map(branch).collect()
    }

    /// Cuts a list of worlds down to size: evenly among the sets of rules, and otherwise as if at
    /// random, but by content alone.
    pub fn thin<T: Ord>(&mut self, entries: &mut Vec<T>, parts: impl Fn(&T) -> (u32, World)) {
        let room = if self.is_charted() {
            MAX_CHARTED
        } else {
            MAX_SAMPLED + self.story.variety.roots.len()
        };
        if entries.len() <= room {
            return;
        }
        self.has_thinned = true;
        let mut lots: Vec<(u64, T)> =
            entries.drain(..).map(|entry| (self.lot(parts(&entry)), entry)).collect();
        lots.sort_unstable_by_key(|(lot, _)| *lot);
        let mut taken: FxHashMap<u64, u32> = FxHashMap::default();
        let place = |(_, entry): (u64, T)| {
            let count =
                taken.entry(self.story.variety.rules_key(self.state(parts(&entry).1))).or_default();
            *count += 1;
            (*count, entry)
        };
        let mut placed: Vec<(u32, T)> = lots.into_iter().map(place).collect();
        placed.sort_by_key(|(place, _)| *place);
        entries.extend(placed.into_iter().take(room).map(|(_, entry)| entry));
        entries.sort_unstable();
    }

    /// A hash that, unlike those of hash tables, is the same on wasm and native.
    fn lot(&self, (trail, world): (u32, World)) -> u64 {
        let words = self
            .state(world)
            .iter()
            .copied()
            .chain(self.events_backwards(trail).map(|action| action.0.into()));
        words.fold(0, |lot, word| fastrand::Rng::with_seed(lot ^ word).u64(..))
    }

    fn events_backwards(&self, trail: u32) -> impl Iterator<Item = ActionId> {
        let link = |trail: u32| (trail != 0).then(|| self.trails[trail as usize]);
        std::iter::successors(link(trail), move |&(earlier, _)| link(earlier))
            .map(|(_, action)| action)
    }

    pub fn observation(&self, page: PageKey) -> Observation {
        let mut events: Vec<ActionId> = self.events_backwards(page.trail).collect();
        events.reverse();
        Observation { events, ..self.appearance(page.look).clone() }
    }

    /// A page without its events.
    pub fn appearance(&self, look: u32) -> &Observation {
        &self.looks[look as usize]
    }

    pub fn look(&mut self, world: World) -> u32 {
        if self.look_of[world.index()] == UNKNOWN {
            let observation = self.story.observe(self.state(world), Vec::new(), false);
            self.look_of[world.index()] = self.looks.insert_full(observation).0 as u32;
        }
        self.look_of[world.index()]
    }

    /// In the order of their labels. Nobody acts once the goal holds.
    fn edges(&mut self, world: World, seat: usize) -> std::ops::Range<usize> {
        let slot = world.index() * (self.story.cast.others.len() + 1) + seat;
        if self.edge_ranges[slot].0 == UNKNOWN {
            let (story, state) = (self.story.clone(), State::from(self.state(world)));
            let actor = story.cast.others.get(seat).copied().unwrap_or(Actor::Player);
            let options = if story.task.goal.holds(&state) {
                Vec::new()
            } else {
                story.options(&state, actor)
            };
            let (start, mut after) = (self.edges.len() as u32, state.clone());
            for action in options {
                story.task.apply_into(action, &state, &mut after);
                if let Some(to) = self.admit(&after) {
                    let deed = Deed {
                        action: story.label(action),
                        is_witnessed: story.witnesses(action, &state, &after),
                    };
                    self.edges.push(Edge { deed, to });
                }
            }
            self.edge_ranges[slot] = (start, self.edges.len() as u32);
        }
        let (start, end) = self.edge_ranges[slot];
        start as usize..end as usize
    }
}

#[cfg(test)]
mod tests {
    use plotwright_story::Package;

    use super::*;
    use crate::guide::Budgets;

    #[test]
    fn in_a_wide_story_a_choice_costs_one_world_and_testing_it_counts_as_work() {
        let domain = "(define (domain stones) (:predicates (turned ?x))
          (:action turn :parameters (?x) :effect (turned ?x)))";
        let stones: String = (0..500).map(|n| format!("s{n} ")).collect();
        let problem = format!(
            "(define (problem p) (:domain stones) (:objects {stones})
               (:goal (forall (?x) (turned ?x))))"
        );
        let files = [(Package::DOMAIN, domain), (Package::PROBLEM, &problem)];
        let story = Rc::new(Story::load(&Package::from_files(files)).value.unwrap());
        let starts = &story.task.starts;
        let guide = Guide::new(story.clone(), starts, Budgets { survey: 0, ..Budgets::default() });
        let mut atlas = Atlas::new(story.clone(), guide);

        let before = atlas.trace(starts);
        let after = atlas.choose(before, story.choices(&starts[0])[0]);
        assert_eq!((after.len(), atlas.states.len(), atlas.work), (1, 2, 1));
        assert!(atlas.may_finish(after[0].world) && atlas.work > 1);
    }
}
