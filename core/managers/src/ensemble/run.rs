//! One run of an ensemble story, from its first level to its last.

use std::rc::Rc;

use plotwright_planner::{ActionId, State};
use plotwright_story::Story;
use plotwright_story::saga::{EnsembleRules, Event, Saga, What};

use super::battle::Field;
use super::itinerary::{Itinerary, Stop};
use super::oracle::Oracle;
use super::planning::Planners;
use super::scene::{Play, Scene};
use super::turn::{Answer, Asking};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The reader is to decide on this action, by [`Run::answer`].
    Question(ActionId),
    /// With the level that comes next.
    LevelEnded(usize),
    StoryEnded,
}

#[derive(Clone)]
enum Phase {
    /// A level is about to begin.
    Before(Rc<Stop>),
    /// Between turns.
    Playing,
    Asking(Asking),
    Answered(Asking, Answer),
    Over,
}

#[derive(Clone)]
pub struct Run {
    story: Rc<Story>,
    pub rules: EnsembleRules,
    oracle: Oracle,
    record: State,
    /// By army: the survivors who are not on a field.
    reserves: Vec<u32>,
    itinerary: Itinerary,
    phase: Phase,
    /// The level in hand, or the last one played.
    pub(super) scene: Option<Scene>,
    events: Vec<Rc<Event>>,
}

impl Run {
    /// `None` unless the story has levels, or was varied to be an ensemble.
    pub fn new(story: Rc<Story>, seed: u64) -> Option<Self> {
        let (saga, mut itinerary) = (story.saga.as_ref()?, Itinerary::new());
        Some(Self {
            rules: saga.rules,
            oracle: Oracle::new(seed),
            record: story.task.starts[0].clone(),
            reserves: saga.armies.iter().map(|army| army.size).collect(),
            phase: Phase::Before(itinerary.advance(&saga.levels)?.into()),
            itinerary,
            scene: None,
            events: Vec::new(),
            story,
        })
    }

    pub fn saga(&self) -> &Saga {
        self.story.saga.as_ref().expect("`new` accepts no other story")
    }

    pub fn events(&self) -> &[Rc<Event>] {
        &self.events
    }

    /// The milestones and deaths so far: a state of the story's own task.
    pub fn record(&self) -> &[u64] {
        &self.record
    }

    /// The most levels that can still begin.
    pub fn levels_ahead(&self) -> u32 {
        (self.saga().levels.len() - self.itinerary.played.len()) as u32
    }

    /// `None` leaves the question to the oracle.
    pub fn answer(&mut self, answer: Option<bool>) {
        if let Phase::Asking(asking) = self.phase {
            self.phase = Phase::Answered(asking, answer);
        }
    }

    /// Plays on until there is something to stop for.
    pub fn advance(&mut self, planners: &mut Planners) -> Pause {
        loop {
            if let Some(pause) = self.step(planners) {
                return pause;
            }
        }
    }

    /// Begins a level, or plays one turn or the rest of one.
    pub fn step(&mut self, planners: &mut Planners) -> Option<Pause> {
        let resumed = match self.phase.clone() {
            Phase::Over => return Some(Pause::StoryEnded),
            Phase::Asking(asking) => return Some(Pause::Question(asking.action)),
            Phase::Before(stop) => {
                self.begin_level(&stop, planners);
                return None;
            }
            Phase::Playing => None,
            Phase::Answered(asking, answer) => Some((asking, answer)),
        };
        let mut play = self.play(planners)?;
        if resumed.is_none() {
            play.begin_turn();
        }
        if let Some(asking) = play.play_agents(resumed) {
            self.phase = Phase::Asking(asking);
            return Some(Pause::Question(asking.action));
        }
        let (has_more, is_late) = (play.has_more_to_do(), play.scene.turn >= play.rules.max_turns);
        self.phase = Phase::Playing;
        if has_more && !is_late { None } else { self.end_level(has_more) }
    }

    fn play<'a>(&'a mut self, planners: &'a mut Planners) -> Option<Play<'a>> {
        let scene = self.scene.as_mut()?;
        let level = &self.story.saga.as_ref()?.levels[scene.level];
        let (oracle, events) = (&mut self.oracle, &mut self.events);
        Some(Play {
            scene,
            level,
            world: &level.world,
            rules: self.rules,
            oracle,
            events,
            planners,
        })
    }

    fn begin_level(&mut self, stop: &Stop, planners: &mut Planners) -> Option<()> {
        let saga = self.story.saga.as_ref()?;
        let level = &saga.levels[stop.level];
        let muster = |battle| Field::muster(battle, &saga.armies, &mut self.reserves, &self.record);
        let scene = Scene::new(stop.level, level, &self.record, level.battle.as_ref().map(muster));
        let cast = (0..scene.agents.len()).filter(|&agent| scene.is_active(&level.world, agent));
        let cast: Vec<usize> = cast.collect();
        (self.scene, self.phase) = (Some(scene), Phase::Playing);
        let mut play = self.play(planners)?;
        let Stop { layer, parent, .. } = *stop;
        play.note(
            None,
            What::LevelBegan { layer, parent, cast: cast.clone(), excluded: stop.excluded.clone() },
        );
        cast.into_iter().for_each(|agent| play.think(agent));
        Some(())
    }

    fn end_level(&mut self, ran_out_of_turns: bool) -> Option<Pause> {
        let (levels, scene) = (&self.story.saga.as_ref()?.levels, self.scene.as_mut()?);
        scene.field.take().into_iter().for_each(|field| field.disband(&mut self.reserves));
        self.record =
            levels[scene.level].world.record_after(&self.story.task, &self.record, &scene.state);
        let qualified = self.itinerary.qualify(levels, scene.level, &self.record);
        self.events.push(scene.event(
            None,
            What::LevelEnded { ran_out_of_turns, qualified },
            scene.state.clone(),
        ));
        let next = self.itinerary.advance(levels);
        let pause = next.as_ref().map_or(Pause::StoryEnded, |stop| Pause::LevelEnded(stop.level));
        self.phase = next.map_or(Phase::Over, |stop| Phase::Before(stop.into()));
        Some(pause)
    }
}
