//! The rules of play that every manager shares: what may be chosen, and what is observed.

use std::rc::Rc;

use plotwright_planner::{ActionId, State};

use crate::saga::Chapter;
use crate::{Actor, Outcome, Presence, Standing, Story};

/// What the player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Act(ActionId),
    /// The built-in `(wait)`.
    Wait,
}

/// All that the player learns between two choices: a [`crate::Page`] before it is put into words.
/// Two worlds look the same to the player exactly when their observations are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Observation {
    /// The witnessed actions of the director and of other characters.
    pub events: Vec<ActionId>,
    pub presence: Presence,
    /// The changeable facts that are seen to hold.
    pub seen: State,
    /// Empty once the story is over.
    pub choices: Vec<Move>,
    pub outcome: Outcome,
    /// Which of the script's endings applies.
    pub ending: Option<usize>,
    /// Of each of the story's attributes. Empty until the story is over.
    pub standings: Box<[Standing]>,
    /// Whether the player's last action was cancelled, whatever the rules say.
    pub is_cancelled: bool,
    /// What the page tells, in an ensemble story.
    pub chapter: Option<Rc<Chapter>>,
    /// Moves that are on offer but are not choices, such as following someone else. They are
    /// numbered on after the choices, and closing pages have them too.
    pub asides: Vec<Move>,
}

impl Observation {
    /// The choices, then the asides.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.choices.iter().chain(&self.asides).copied()
    }

    /// The choice or aside with this index.
    pub fn move_at(&self, index: usize) -> Move {
        self.choices.get(index).copied().unwrap_or_else(|| self.asides[index - self.choices.len()])
    }
}

impl Move {
    pub fn action(self) -> Option<ActionId> {
        match self {
            Self::Act(action) => Some(action),
            Self::Wait => None,
        }
    }
}

impl Story {
    /// An actor's enabled actions, in the order of their labels: by schema, then by object.
    pub fn options(&self, state: &[u64], actor: Actor) -> Vec<ActionId> {
        let mut options = Vec::new();
        self.task.for_each_enabled(state, |action| {
            if self.cast.actor(action) == actor {
                options.push(action);
            }
        });
        options.sort_unstable_by_key(|&action| self.label(action));
        options
    }

    /// The labels of the player's enabled actions; and a way to wait, if there are none or the script asks.
    pub fn choices(&self, state: &[u64]) -> Vec<Move> {
        let step = |action: ActionId| &self.task.action(action).step;
        let is_wait =
            |action: &ActionId| self.model.schemas[step(*action).schema.index()].name == "wait";
        let options = self.options(state, Actor::Player);
        let needs_wait =
            options.is_empty() || (self.script.always_wait && !options.iter().any(is_wait));
        let labelled = |action| Move::Act(self.label(action));
        let wait = needs_wait.then(|| {
            // A domain's own `(wait)` would be written just as the built-in one is, so it wins.
            let directors = self.options(state, Actor::Director).into_iter();
            let mut own =
                directors.filter(is_wait).filter(|&action| step(action).arguments.is_empty());
            own.next().map_or(Move::Wait, labelled)
        });
        options.into_iter().map(labelled).chain(wait).collect()
    }

    pub fn after(&self, state: &[u64], choice: Move) -> State {
        let action = choice.action().map(|action| self.resolve(state, action));
        action.map_or_else(|| state.into(), |action| self.task.apply(action, state))
    }

    /// Whether the player notices someone else's action, given the states around it.
    pub fn witnesses(&self, action: ActionId, before: &[u64], after: &[u64]) -> bool {
        match self.cast.actor(action) {
            Actor::Character(actor) => {
                [before, after].iter().any(|state| self.perception.presence(state).contains(actor))
            }
            Actor::Director => self.script.has_prose(&self.task.action(action).step),
            Actor::Player => true,
        }
    }

    /// Which of the script's endings applies to a story that is over.
    pub fn ending(&self, state: &[u64], outcome: Outcome) -> Option<usize> {
        let mut endings = self.script.endings.iter().zip(&self.task.queries);
        endings.position(|(ending, applies)| ending.outcome == outcome && applies.holds(state))
    }

    /// What the player observes in `state`, having witnessed `events` on the way there.
    pub fn observe(&self, state: &[u64], events: Vec<ActionId>, is_dead_end: bool) -> Observation {
        let outcome = match is_dead_end {
            _ if self.task.goal.holds(state) => Outcome::Finished,
            true => Outcome::DeadEnd,
            false => Outcome::OnTrack,
        };
        let judged = if outcome == Outcome::OnTrack { &[] } else { &self.attributes[..] };
        let presence = self.perception.presence(state);
        Observation {
            events: events.into_iter().map(|action| self.label(action)).collect(),
            seen: self.perception.seen(&presence, state),
            presence,
            choices: if outcome == Outcome::OnTrack { self.choices(state) } else { Vec::new() },
            ending: self.ending(state, outcome),
            standings: judged.iter().map(|attribute| attribute.standing(state)).collect(),
            outcome,
            is_cancelled: false,
            chapter: None,
            asides: Vec::new(),
        }
    }
}
