//! How many ways through a story stay open, turn by turn.

use indexmap::IndexMap;
use plotwright_story::{Outcome, Stage, TurnId};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

/// The tree of all the player's choices, with equal turns merged so that it stays small.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Survival {
    /// For each number of choices, the sequences after which the story is finishable or has just
    /// been finished. Exact up to 2^53.
    pub branches: Vec<f64>,
    /// For each number of choices, the chance that a uniform player's story is finished or finishable.
    pub on_track: Vec<f64>,
    /// False if some turns counted as on track only because a search ran out of budget.
    pub is_proved: bool,
    #[serde(skip)]
    walk: Walk,
}

#[derive(Clone, Debug, Default)]
struct Walk {
    /// The turns still to be expanded at this depth, and those found for the next.
    level: Vec<(TurnId, Weight)>,
    next: IndexMap<TurnId, Weight, FxBuildHasher>,
    /// How many choices of the level's last turn have been followed.
    followed: usize,
    finished: f64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Weight {
    sequences: f64,
    chance: f64,
}

impl Survival {
    pub fn new(stage: &mut Stage) -> Self {
        let mut survival = Self { is_proved: true, ..Self::default() };
        survival.walk.next.insert(stage.opening(), Weight { sequences: 1.0, chance: 1.0 });
        survival.close_level(stage);
        survival
    }

    /// Follows one choice, and adds a row if that completes a level.
    pub fn step(&mut self, stage: &mut Stage) {
        if let Some(&(turn, weight)) = self.walk.level.last() {
            let choices = stage.observation(turn).choices.len();
            let next = self.walk.next.entry(stage.respond(turn, self.walk.followed)).or_default();
            next.sequences += weight.sequences;
            next.chance += weight.chance / choices as f64;
            self.walk.followed += 1;
            if self.walk.followed == choices {
                self.walk.followed = 0;
                self.walk.level.pop();
            }
        }
        if self.walk.level.is_empty() {
            let open = self.close_level(stage);
            self.branches.push(open.sequences);
            self.on_track.push(open.chance.min(1.0));
        }
    }

    /// The chance that the story has been finished by the last turn counted.
    pub fn finished(&self) -> f64 {
        self.walk.finished
    }

    fn close_level(&mut self, stage: &Stage) -> Weight {
        let mut open = Weight { sequences: 0.0, chance: self.walk.finished };
        for (turn, weight) in self.walk.next.drain(..) {
            self.is_proved &= stage.is_proved(turn);
            match stage.observation(turn).outcome {
                Outcome::DeadEnd => continue,
                Outcome::Finished => self.walk.finished += weight.chance,
                Outcome::OnTrack => self.walk.level.push((turn, weight)),
            }
            open.sequences += weight.sequences;
            open.chance += weight.chance;
        }
        open
    }
}
