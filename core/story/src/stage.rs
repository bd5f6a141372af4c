//! A story under a manager, with every turn worked out once and remembered.

use std::rc::Rc;

use indexmap::IndexSet;
use plotwright_pddl::id_type;
use plotwright_planner::ActionId;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::panel::Panel;
use crate::saga::Event;
use crate::{
    Bearing, Insight, Manager, Move, Observation, Outcome, Page, Response, Revision, Story, Turn,
};

id_type!(
    /// A turn on one [`Stage`].
    TurnId
);

/// Playthroughs, graphs, trees and simulations all walk a stage, and know nothing of its manager.
pub struct Stage {
    story: Rc<Story>,
    manager_name: &'static str,
    /// Decides the opening, and through it every later draw.
    pub seed: u64,
    is_random: bool,
    turns: Box<dyn Turns>,
    openings: FxHashMap<u64, Arrival>,
    responses: FxHashMap<(TurnId, u32), Arrival>,
    bearings: FxHashMap<TurnId, Vec<Bearing>>,
    world_counts: FxHashMap<TurnId, usize>,
}

struct Arrival {
    turn: TurnId,
    revision: Option<Revision>,
}

impl Stage {
    pub fn new<M: Manager + 'static>(
        story: Rc<Story>,
        manager_name: &'static str,
        manager: M,
    ) -> Self {
        let turns = Box::new(Numbered { manager, turns: IndexSet::default(), memory_bytes: 0 });
        let (openings, responses, bearings, world_counts) = Default::default();
        Self {
            story,
            manager_name,
            seed: 0,
            is_random: M::IS_RANDOM,
            turns,
            openings,
            responses,
            bearings,
            world_counts,
        }
    }

    pub fn story(&self) -> &Rc<Story> {
        &self.story
    }

    pub fn manager_name(&self) -> &'static str {
        self.manager_name
    }

    /// A manager that never draws has one opening for all seeds.
    fn opening_seed(&self) -> u64 {
        if self.is_random { self.seed } else { 0 }
    }

    pub fn opening(&mut self) -> TurnId {
        let seed = self.opening_seed();
        self.openings.entry(seed).or_insert_with(|| self.turns.open(seed)).turn
    }

    /// The turn that follows the choice or aside with this index.
    pub fn respond(&mut self, turn: TurnId, choice: usize) -> TurnId {
        let respond = || {
            let choice = self.turns.observation(turn).move_at(choice);
            self.turns.respond(turn, choice)
        };
        self.responses.entry((turn, choice as u32)).or_insert_with(respond).turn
    }

    /// What the manager revised in answer to a choice already made, or with `None` at the opening.
    pub fn revision(&self, after: Option<(TurnId, usize)>) -> Option<&Revision> {
        let arrival = match after {
            Some((turn, choice)) => self.responses.get(&(turn, choice as u32)),
            None => self.openings.get(&self.opening_seed()),
        };
        arrival?.revision.as_ref()
    }

    pub fn observation(&self, turn: TurnId) -> &Observation {
        self.turns.observation(turn)
    }

    /// See [`Turn::steps_left`].
    pub fn steps_left(&self, turn: TurnId) -> Option<u32> {
        self.turns.steps_left(turn)
    }

    /// False if the story goes on only because it could not be proved to be at a dead end.
    pub fn is_proved(&self, turn: TurnId) -> bool {
        self.observation(turn).outcome != Outcome::OnTrack || self.steps_left(turn).is_some()
    }

    pub fn bearings(&mut self, turn: TurnId) -> &[Bearing] {
        self.bearings.entry(turn).or_insert_with(|| self.turns.bearings(turn))
    }

    pub fn insight(&mut self, turn: TurnId) -> Insight {
        self.turns.insight(turn)
    }

    /// The manager's cards for a turn, when reached by the given turn and choice.
    pub fn panels(&mut self, previous: Option<(TurnId, usize)>, turn: TurnId) -> Vec<Panel> {
        let way_in = previous.map(|(from, choice)| (from, self.observation(from).move_at(choice)));
        self.turns.panels(turn, way_in)
    }

    /// See [`Manager::pulled`].
    pub fn pulled(&self, turn: TurnId) -> &[ActionId] {
        self.turns.pulled(turn)
    }

    /// See [`Manager::chronicle`].
    pub fn chronicle(&self, turn: TurnId) -> &[Rc<Event>] {
        self.turns.chronicle(turn)
    }

    /// The plot points that hold, by their index.
    pub fn plot_points(&mut self, turn: TurnId) -> Vec<usize> {
        let state = self.insight(turn).state;
        let points = self.story.direction.plot_points.iter().enumerate();
        points.filter(|(_, point)| point.condition.holds(&state)).map(|(index, _)| index).collect()
    }

    /// How many worlds the manager could still move to, the real one included.
    pub fn world_count(&mut self, turn: TurnId) -> usize {
        *self.world_counts.entry(turn).or_insert_with(|| self.turns.insight(turn).worlds.len())
    }

    /// How many responses the manager has been asked for; the rest were remembered.
    pub fn decisions(&self) -> usize {
        self.responses.len()
    }

    /// See [`Manager::work`].
    pub fn work(&self) -> u64 {
        self.turns.work()
    }

    /// The page for a turn, when reached by the given turn and choice.
    pub fn page(&self, previous: Option<(TurnId, usize)>, turn: TurnId) -> Page {
        let previous = previous.map(|(turn, choice)| {
            let observation = self.observation(turn);
            (observation, observation.move_at(choice))
        });
        self.story.page(previous, self.observation(turn))
    }

    /// The choice with this index, as `(name arg arg)`.
    pub fn choice_text(&self, turn: TurnId, choice: usize) -> String {
        self.story.move_text(self.observation(turn).move_at(choice))
    }

    /// A rough measure of the memory that the remembered turns take.
    pub fn bytes(&self) -> usize {
        let per_turn = 512 + self.story.model.objects.len() + 16 * self.story.task.width();
        self.responses.len().saturating_mul(per_turn).saturating_add(self.turns.memory_bytes())
    }

    /// Frees the remembered turns. Every [`TurnId`] becomes void.
    pub fn forget(&mut self) {
        self.turns.clear();
        self.responses.clear();
        self.openings.clear();
        self.bearings.clear();
        self.world_counts.clear();
    }
}

/// A manager with the type of its memory hidden.
trait Turns {
    fn open(&mut self, seed: u64) -> Arrival;
    fn respond(&mut self, turn: TurnId, choice: Move) -> Arrival;
    fn observation(&self, turn: TurnId) -> &Observation;
    fn steps_left(&self, turn: TurnId) -> Option<u32>;
    fn bearings(&mut self, turn: TurnId) -> Vec<Bearing>;
    fn insight(&mut self, turn: TurnId) -> Insight;
    fn panels(&mut self, turn: TurnId, way_in: Option<(TurnId, Move)>) -> Vec<Panel>;
    fn pulled(&self, turn: TurnId) -> &[ActionId];
    fn chronicle(&self, turn: TurnId) -> &[Rc<Event>];
    fn work(&self) -> u64;
    fn memory_bytes(&self) -> usize;
    fn clear(&mut self);
}

struct Numbered<M: Manager> {
    manager: M,
    turns: IndexSet<Turn<M::Memory>, FxBuildHasher>,
    memory_bytes: usize,
}

impl<M: Manager> Numbered<M> {
    fn number(&mut self, response: Response<M::Memory>) -> Arrival {
        let bytes = M::bytes(&response.turn.memory);
        let (index, is_new) = self.turns.insert_full(response.turn);
        self.memory_bytes += if is_new { bytes } else { 0 };
        Arrival { turn: TurnId::new(index), revision: response.revision }
    }
}

impl<M: Manager> Turns for Numbered<M> {
    fn open(&mut self, seed: u64) -> Arrival {
        let response = self.manager.open(seed);
        self.number(response)
    }

    fn respond(&mut self, turn: TurnId, choice: Move) -> Arrival {
        let response = self.manager.respond(&self.turns[turn.index()], choice);
        self.number(response)
    }

    fn observation(&self, turn: TurnId) -> &Observation {
        &self.turns[turn.index()].observation
    }

    fn steps_left(&self, turn: TurnId) -> Option<u32> {
        self.turns[turn.index()].steps_left
    }

    fn bearings(&mut self, turn: TurnId) -> Vec<Bearing> {
        self.manager.bearings(&self.turns[turn.index()])
    }

    fn insight(&mut self, turn: TurnId) -> Insight {
        self.manager.insight(&self.turns[turn.index()])
    }

    fn panels(&mut self, turn: TurnId, way_in: Option<(TurnId, Move)>) -> Vec<Panel> {
        let way_in = way_in.map(|(from, choice)| (&self.turns[from.index()], choice));
        self.manager.panels(&self.turns[turn.index()], way_in)
    }

    fn pulled(&self, turn: TurnId) -> &[ActionId] {
        M::pulled(&self.turns[turn.index()].memory)
    }

    fn chronicle(&self, turn: TurnId) -> &[Rc<Event>] {
        M::chronicle(&self.turns[turn.index()].memory)
    }

    fn work(&self) -> u64 {
        self.manager.work()
    }

    fn memory_bytes(&self) -> usize {
        self.memory_bytes
    }

    fn clear(&mut self) {
        self.turns.clear();
        self.memory_bytes = 0;
    }
}
