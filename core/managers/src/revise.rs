//! `event-revision`, `domain-revision` and `perceptual`. Each plays as `accommodate` does until a
//! dead end, and then moves to another world that explains the same pages.

use std::rc::Rc;

use plotwright_planner::State;
use plotwright_story::{
    Bearing, Insight, Manager, Move, Observation, Outcome, Response, Revision, Story, Turn,
};

use crate::guide::{Budgets, Course, Deed, Guide, Prospect, Round, events};
use crate::worlds::{Atlas, Traced, Worlds};

/// In a story too large to enumerate, the most worlds to search from at one dead end.
const MAX_SEARCHES: usize = 3;

/// The world taken to be real for now, and all those that the player could not tell from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Belief {
    pub real: Course,
    pub worlds: Worlds,
}

/// What the others may have done where the player did not see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum History {
    /// What they really did.
    Fixed,
    /// Anything.
    Open,
}

pub(crate) struct Reviser {
    pub story: Rc<Story>,
    pub atlas: Atlas,
    history: History,
}

enum Rescue {
    /// The world to move to, before and after the choice.
    Found(State, Course),
    Impossible,
    /// None was found, but not every world was tried.
    Unproved,
}

impl Reviser {
    /// The story's variety says which initial states, rules and goals there are to move between.
    pub fn new(story: Rc<Story>, history: History, budgets: Budgets) -> Self {
        let guide = Guide::new(story.clone(), &story.variety.roots, budgets);
        Self { atlas: Atlas::new(story.clone(), guide), story, history }
    }

    /// What is believed before the first round, which then follows as if the player had waited.
    pub fn at_start(&mut self) -> Belief {
        let real = self.atlas.guide.assess(self.story.variety.roots[0].clone());
        Belief { real, worlds: Worlds::at_start(&self.story) }
    }

    pub fn step(&mut self, belief: &Belief, choice: Move) -> Response<Belief> {
        let mut real = self.atlas.guide.follow(&belief.real, choice);
        let (mut revision, mut is_dead_end) = (None, false);
        if real.is_dead_end() {
            match self.rescue(belief, choice) {
                Rescue::Found(now, course) => {
                    revision = Some(Revision::World { before: belief.real.state.clone(), now });
                    real = course;
                }
                Rescue::Impossible => is_dead_end = true,
                Rescue::Unproved => {}
            }
        }
        let round = self.atlas.guide.round(&mut real);
        let observation = self.story.observe(&real.state, events(&round), is_dead_end);
        Response { turn: self.turn(belief, choice, &round, real, observation), revision }
    }

    /// Picks the fewest departures from what was authored, then the shortest plan.
    fn rescue(&mut self, belief: &Belief, choice: Move) -> Rescue {
        let (story, guide) = (&self.story, &mut self.atlas.guide);
        let mut searches = if guide.distances().is_some() { usize::MAX } else { MAX_SEARCHES };
        let mut has_tried_all = true;
        let mut best: Option<(State, Course)> = None;
        for world in belief.worlds.by_preference(story, &belief.real.state).into_iter().skip(1) {
            if best
                .as_ref()
                .is_some_and(|(best, _)| story.variety.rank(best) < story.variety.rank(&world))
            {
                break;
            }
            let after = story.after(&world, choice);
            if !guide.may_finish(&after) {
                continue;
            }
            let course = if searches > 0 {
                guide.assess(after)
            } else {
                Course { state: after, prospect: Prospect::Unknown }
            };
            searches = searches.saturating_sub(1);
            has_tried_all &= course.prospect != Prospect::Unknown;
            if course.steps_left().is_some()
                && best.as_ref().is_none_or(|(_, best)| course.steps_left() < best.steps_left())
            {
                best = Some((world, course));
            }
        }
        let is_sample = belief.worlds.envelope.is_some();
        match best {
            Some((world, course)) => Rescue::Found(world, course),
            None if has_tried_all
                && !(is_sample
                    && guide.may_finish_within(&belief.worlds.envelope_after(story, choice))) =>
            {
                Rescue::Impossible
            }
            None => Rescue::Unproved,
        }
    }

    /// The turn at which `real` shows `observation`, with every world that shows it too.
    pub fn turn(
        &mut self,
        belief: &Belief,
        choice: Move,
        round: &Round,
        real: Course,
        observation: Observation,
    ) -> Turn<Belief> {
        let worlds = if observation.outcome == Outcome::OnTrack {
            self.narrowed(&belief.worlds, choice, round, &real, &observation)
        } else {
            Worlds::new([&*real.state], None)
        };
        Turn { observation, steps_left: real.steps_left(), memory: Belief { real, worlds } }
    }

    fn narrowed(
        &mut self,
        worlds: &Worlds,
        choice: Move,
        round: &Round,
        real: &Course,
        page: &Observation,
    ) -> Worlds {
        let atlas = &mut self.atlas;
        atlas.begin();
        let before: Vec<Traced> = worlds
            .states()
            .filter_map(|state| atlas.admit(state))
            .map(|world| Traced { world, origin: 0 })
            .collect();
        let after = atlas.choose(before, choice);

        // A sample of open histories could miss the real one, so that is always followed too.
        let mut branches = atlas.round(&after, |seat, deed| deed == round[seat]);
        if self.history == History::Open {
            let event = |deed: Option<Deed>| deed.filter(|deed| deed.is_witnessed);
            branches.extend(atlas.round(&after, |seat, deed| event(deed) == event(round[seat])));
        }
        branches.retain(|branch| atlas.observation(branch.page) == *page);
        let mut kept: Vec<_> =
            branches.iter().flat_map(|branch| &branch.worlds).map(|traced| traced.world).collect();
        kept.sort_unstable();
        kept.dedup();
        kept.retain(|&world| atlas.may_finish(world));
        atlas.thin(&mut kept, |&world| (0, world));

        let is_sample = atlas.has_thinned || worlds.envelope.is_some();
        let envelope = is_sample.then(|| worlds.envelope_at(&self.story, choice, page));
        Worlds::new(kept.iter().map(|&world| atlas.state(world)).chain([&*real.state]), envelope)
    }
}

impl Manager for Reviser {
    type Memory = Belief;

    fn open(&mut self, _seed: u64) -> Response<Belief> {
        let belief = self.at_start();
        self.step(&belief, Move::Wait)
    }

    fn respond(&mut self, turn: &Turn<Belief>, choice: Move) -> Response<Belief> {
        self.step(&turn.memory, choice)
    }

    fn bearings(&mut self, turn: &Turn<Belief>) -> Vec<Bearing> {
        self.atlas.guide.bearings(&turn.memory.real, &turn.observation.choices)
    }

    fn work(&self) -> u64 {
        self.atlas.planner_work()
    }

    fn insight(&mut self, turn: &Turn<Belief>) -> Insight {
        let Belief { real, worlds } = &turn.memory;
        let has_all_worlds = worlds.envelope.is_none();
        let insight = self.atlas.guide.insight(real);
        let is_exact = insight.is_exact && has_all_worlds;
        Insight {
            worlds: worlds.states().map(State::from).collect(),
            has_all_worlds,
            is_exact,
            ..insight
        }
    }

    fn bytes(belief: &Belief) -> usize {
        belief.worlds.bytes()
    }
}
