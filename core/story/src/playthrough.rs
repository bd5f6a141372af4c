//! One player's way through a story.

use crate::{Outcome, Page, Stage, TurnId};

/// A path on a [`Stage`]. It is a function of the story, the manager, the seed and the choices, so
/// those are all that a save needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    /// Each turn left behind, with the index of the choice made there.
    past: Vec<(TurnId, usize)>,
    now: TurnId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotOnOffer(pub String);

impl std::fmt::Display for NotOnOffer {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} is not on offer here", self.0)
    }
}

impl std::error::Error for NotOnOffer {}

impl Playthrough {
    pub fn new(stage: &mut Stage) -> Self {
        Self { past: Vec::new(), now: stage.opening() }
    }

    /// Follows as many of the choices as are still on offer.
    pub fn replay(stage: &mut Stage, choices: &[String]) -> Self {
        let mut playthrough = Self::new(stage);
        for choice in choices {
            if playthrough.choose(stage, choice).is_err() {
                break;
            }
        }
        playthrough
    }

    /// Makes the choice or aside written `(name arg arg)`.
    pub fn choose(&mut self, stage: &mut Stage, action: &str) -> Result<(), NotOnOffer> {
        let mut on_offer = 0..stage.observation(self.now).moves().count();
        let index = on_offer.find(|&index| stage.choice_text(self.now, index) == action);
        self.take(stage, index.ok_or_else(|| NotOnOffer(action.to_owned()))?);
        Ok(())
    }

    /// Makes the choice with this index among those on offer.
    pub fn take(&mut self, stage: &mut Stage, choice: usize) {
        self.past.push((self.now, choice));
        self.now = stage.respond(self.now, choice);
    }

    /// Takes back the last choice. Returns false if there was none.
    pub fn undo(&mut self) -> bool {
        self.past.pop().map(|(turn, _)| self.now = turn).is_some()
    }

    pub fn now(&self) -> TurnId {
        self.now
    }

    /// Each turn left behind, with the index of the choice made there.
    pub fn past(&self) -> &[(TurnId, usize)] {
        &self.past
    }

    /// Every turn so far, the present one included.
    pub fn turns(&self) -> impl Iterator<Item = TurnId> {
        self.past.iter().map(|&(turn, _)| turn).chain([self.now])
    }

    pub fn outcome(&self, stage: &Stage) -> Outcome {
        stage.observation(self.now).outcome
    }

    pub fn choices(&self, stage: &Stage) -> Vec<String> {
        self.past.iter().map(|&(turn, choice)| stage.choice_text(turn, choice)).collect()
    }

    pub fn page(&self, stage: &Stage) -> Page {
        stage.page(self.past.last().copied(), self.now)
    }

    /// For each turn so far, the turn and choice that led to it; `None` for the first.
    pub fn arrivals(&self) -> impl Iterator<Item = Option<(TurnId, usize)>> {
        std::iter::once(None).chain(self.past.iter().copied().map(Some))
    }

    pub fn pages(&self, stage: &Stage) -> Vec<Page> {
        self.arrivals()
            .zip(self.turns())
            .map(|(previous, turn)| stage.page(previous, turn))
            .collect()
    }
}
