//! A story under a manager, with every turn worked out once and remembered.

use std::rc::Rc;

use indexmap::IndexSet;
use plotwright_pddl::id_type;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{Manager, Move, Observation, Page, Story, Turn};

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
    turns: Box<dyn Turns>,
    opening: Option<(u64, TurnId)>,
    responses: FxHashMap<(TurnId, u32), TurnId>,
}

impl Stage {
    pub fn new(
        story: Rc<Story>,
        manager_name: &'static str,
        manager: impl Manager + 'static,
    ) -> Self {
        let turns = Box::new(Numbered { manager, turns: IndexSet::default() });
        Self { story, manager_name, seed: 0, turns, opening: None, responses: FxHashMap::default() }
    }

    pub fn story(&self) -> &Rc<Story> {
        &self.story
    }

    pub fn manager_name(&self) -> &'static str {
        self.manager_name
    }

    pub fn opening(&mut self) -> TurnId {
        let known = self.opening.filter(|&(seed, _)| seed == self.seed);
        let opening = known.unwrap_or_else(|| (self.seed, self.turns.open(self.seed)));
        self.opening.insert(opening).1
    }

    /// The turn that follows the choice with this index.
    pub fn respond(&mut self, turn: TurnId, choice: usize) -> TurnId {
        *self.responses.entry((turn, choice as u32)).or_insert_with(|| {
            let choice = self.turns.observation(turn).choices[choice];
            self.turns.respond(turn, choice)
        })
    }

    pub fn observation(&self, turn: TurnId) -> &Observation {
        self.turns.observation(turn)
    }

    /// See [`Turn::is_proved`].
    pub fn is_proved(&self, turn: TurnId) -> bool {
        self.turns.is_proved(turn)
    }

    /// The page for a turn, when reached by the given turn and choice.
    pub fn page(&self, previous: Option<(TurnId, usize)>, turn: TurnId) -> Page {
        let previous = previous.map(|(turn, choice)| {
            let observation = self.observation(turn);
            (observation, observation.choices[choice])
        });
        self.story.page(previous, self.observation(turn))
    }

    /// The choice with this index, as `(name arg arg)`.
    pub fn choice_text(&self, turn: TurnId, choice: usize) -> String {
        self.story.move_text(self.observation(turn).choices[choice])
    }

    /// A rough measure of the memory that the remembered turns take.
    pub fn bytes(&self) -> usize {
        let per_turn = 512 + self.story.model.objects.len() + 16 * self.story.task.width();
        self.responses.len().saturating_mul(per_turn)
    }

    /// Frees the remembered turns. Every [`TurnId`] becomes void.
    pub fn forget(&mut self) {
        self.turns.clear();
        self.responses.clear();
        self.opening = None;
    }
}

/// A manager with the type of its memory hidden.
trait Turns {
    fn open(&mut self, seed: u64) -> TurnId;
    fn respond(&mut self, turn: TurnId, choice: Move) -> TurnId;
    fn observation(&self, turn: TurnId) -> &Observation;
    fn is_proved(&self, turn: TurnId) -> bool;
    fn clear(&mut self);
}

struct Numbered<M: Manager> {
    manager: M,
    turns: IndexSet<Turn<M::Memory>, FxBuildHasher>,
}

impl<M: Manager> Turns for Numbered<M> {
    fn open(&mut self, seed: u64) -> TurnId {
        TurnId::new(self.turns.insert_full(self.manager.open(seed)).0)
    }

    fn respond(&mut self, turn: TurnId, choice: Move) -> TurnId {
        let next = self.manager.respond(&self.turns[turn.index()], choice);
        TurnId::new(self.turns.insert_full(next).0)
    }

    fn observation(&self, turn: TurnId) -> &Observation {
        &self.turns[turn.index()].observation
    }

    fn is_proved(&self, turn: TurnId) -> bool {
        self.turns[turn.index()].is_proved
    }

    fn clear(&mut self) {
        self.turns.clear();
    }
}
