//! A study's results: who took part, who is left out, and the tests that suit the data.

mod compare;
mod heat;
mod learning;
mod lessons;
mod paths;
mod questions;
mod reading;
mod recruitment;
mod replay;
mod screening;
mod tidy;

pub use compare::{Contrast, Finding, MAX_CONDITIONS};
pub use heat::HeatMap;
pub use learning::Learning;
pub use lessons::{Lesson, Lessons, teach};
pub use paths::{Paths, Route};
pub use questions::{Preference, Question, Rating, RatingComparison, RatingTest, Tally};
pub use reading::{Reading, ReadingComparison, Times};
pub use recruitment::{Counts, Participant, Recruitment};
pub use replay::{Replay, Scene, Step};
pub use screening::{Exclusion, Exclusions, Settings, TimeExclusion};
pub use tidy::tidy_csv;

use serde::{Deserialize, Serialize};

use crate::data::Dataset;
use crate::record::{Origin, Record, Trial, What};
use screening::Screening;

/// A part is empty if the data holds nothing of its design.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub version: u32,
    pub study: String,
    pub origin: Origin,
    pub settings: Settings,
    pub recruitment: Recruitment,
    pub exclusions: Exclusions,
    pub reading: Option<Reading>,
    pub ratings: Vec<Rating>,
    pub preferences: Vec<Preference>,
    /// Multiple-choice questions, which are counted but not tested.
    pub choices: Vec<Question>,
    /// Of scores.
    pub learning: Vec<Learning>,
    /// Of the share of observed attributes that were known.
    #[serde(default)]
    pub knowledge: Vec<Learning>,
    pub paths: Vec<Paths>,
    pub participants: Vec<Participant>,
}

impl Analysis {
    pub const VERSION: u32 = 1;

    pub fn of(dataset: &Dataset, settings: &Settings) -> Self {
        let screening = Screening::of(dataset, settings);
        let participants: Vec<_> =
            dataset.records.iter().map(|record| Participant::of(record, settings)).collect();
        let kept = &screening.kept;
        Self {
            version: Self::VERSION,
            study: dataset.study.clone(),
            origin: dataset.origin,
            settings: settings.clone(),
            recruitment: Recruitment::of(&dataset.records, &participants),
            exclusions: screening.counts(&participants),
            reading: Reading::of(&screening),
            ratings: questions::ratings(kept),
            preferences: questions::preferences(kept, settings.expected.as_deref()),
            choices: questions::choices(kept),
            learning: Learning::of_scores(kept),
            knowledge: Learning::of_knowledge(kept),
            paths: Paths::of(kept),
            participants,
        }
    }
}

/// The events of every trial but the practice ones.
fn tested_events(record: &Record) -> impl Iterator<Item = (&Trial, &What)> {
    let events = record.events.iter().filter_map(|e| Some((e.trial.as_ref()?, &e.what)));
    events.filter(|(trial, _)| !trial.is_practice)
}
