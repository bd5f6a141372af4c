//! `cases.xml`: rated plays and counts of choices, from which a director learns what players like.
//!
//! Everything is stored by name, so that cases outlive edits to the story. Their users ignore names
//! that the story no longer has. Nothing here says who played, or when.

mod file;
mod learner;
mod overview;
mod recap;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::RunLog;
use crate::direction::Experience;
pub use learner::{Learner, Learnt};
pub use overview::{Entry, Liking, Overview};
pub use recap::{Moment, Question, Ratings, Recap, Scale};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cases {
    pub actions: Vec<CaseAction>,
    /// The names of plot points.
    pub points: Vec<String>,
    pub cases: Vec<Case>,
    /// A checksum of each play that a [`Learner`] has counted, so that none counts twice.
    pub counted: BTreeSet<u64>,
}

/// An action, with what is known of how much players like to choose it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CaseAction {
    /// As `(name arg arg)`.
    pub text: String,
    pub chosen: f64,
    /// How often a player who picks at random would have chosen it on the same pages.
    pub expected: f64,
}

/// One rated play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// The player's choices, as indices into [`Cases::actions`].
    pub trace: Vec<u32>,
    /// The plot points met, from [`Cases::points`].
    pub points: Vec<Rated>,
    /// The director's actions that the player witnessed, from [`Cases::actions`].
    pub deeds: Vec<Rated>,
    /// From -1 to 1.
    pub overall: f64,
    /// From 0 to 1.
    pub confidence: f64,
    pub experience: Option<Experience>,
    /// How long the play took.
    pub seconds: Option<f64>,
    pub is_simulated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub what: u32,
    /// How many choices were made before it.
    pub turn: u32,
    /// From -1 to 1, as the player gave it.
    pub rating: Option<f64>,
}

impl Cases {
    /// Adds a case, even if there is one just like it. For many, use a [`Learner`].
    pub fn add(&mut self, recap: &Recap, ratings: &Ratings) {
        let case = learner::Names::of(self).case(self, recap, ratings);
        self.cases.push(case);
    }

    /// Trains the choice counts on a play, even if it has been counted before.
    pub fn count_choices(&mut self, log: &RunLog) {
        learner::Names::of(self).count(self, log);
    }

    /// Takes in the cases that are new. Counts cannot be told apart by play, so where the two have
    /// some plays in common, the other's counts are added in proportion to those that are new.
    pub fn merge(&mut self, other: &Self) -> Learnt {
        let mut learner = Learner::new(self);
        learner.merge(other);
        learner.learnt
    }

    /// The number of choices that the counts rest on.
    pub fn choices_counted(&self) -> f64 {
        self.actions.iter().fold(0.0, |sum, action| sum + action.chosen)
    }
}
