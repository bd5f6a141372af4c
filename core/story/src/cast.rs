//! Who takes each action, and in what order they have their turns.

use plotwright_pddl::model::{Model, ObjectId};
use plotwright_planner::{ActionId, Task};

use crate::Script;

/// Ordered as in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Actor {
    /// The manager's own hand.
    Director,
    Character(ObjectId),
    Player,
}

pub struct Cast {
    /// With no player, every action is the reader's, so that any planning problem can be played.
    pub player: Option<ObjectId>,
    /// Those who act before the player in each round, in order.
    pub others: Vec<Actor>,
    actors: Vec<Actor>,
}

impl Cast {
    pub(crate) fn new(model: &Model, script: &Script, task: &Task) -> Self {
        let player = script.player_in(model);
        let actors = task.actions.iter().map(|action| match action.step.arguments.first() {
            _ if script.is_directors(&action.step) => Actor::Director,
            _ if player.is_none() => Actor::Player,
            None => Actor::Director,
            Some(&first) if Some(first) == player => Actor::Player,
            Some(&first) => Actor::Character(first),
        });
        Self::of(player, actors.collect())
    }

    /// An action is the player's if they consent to it, and otherwise its first consenter's.
    pub(crate) fn by_consent(player: Option<ObjectId>, consent: &[Box<[ObjectId]>]) -> Self {
        let actors = consent.iter().map(|all| match all.first() {
            _ if player.is_some_and(|player| all.contains(&player)) => Actor::Player,
            Some(&first) => Actor::Character(first),
            None => Actor::Director,
        });
        Self::of(player, actors.collect())
    }

    fn of(player: Option<ObjectId>, actors: Vec<Actor>) -> Self {
        let mut others: Vec<Actor> =
            actors.iter().copied().filter(|&a| a != Actor::Player).collect();
        others.sort_unstable();
        others.dedup();
        Self { player, others, actors }
    }

    pub fn actor(&self, action: ActionId) -> Actor {
        self.actors[action.index()]
    }
}
