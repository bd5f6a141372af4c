//! Self-paced reading: the times of target sentences, by condition.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::compare::{Units, adjust, pairs, welch};
use super::screening::Screening;
use super::{Contrast, Finding};
use crate::stats::{self, Correlation, Spread, Summary, TTest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub conditions: Vec<Times>,
    pub comparisons: Vec<ReadingComparison>,
    /// Between a target's length in characters and its time.
    pub length: Finding<Correlation>,
}

/// One condition's target times, in milliseconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Times {
    pub condition: String,
    pub summary: Summary,
    pub spread: Spread,
    pub participant_means: Vec<f64>,
    pub mean_characters: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadingComparison {
    /// Every estimate is of the second less the first.
    pub between: [String; 2],
    pub by_participant: Contrast,
    /// Of the by-participant test, among those of every pair of conditions.
    pub adjusted_p: Option<f64>,
    pub by_item: Contrast,
    /// Welch's test on all times, as if one person's were independent.
    pub pooled: Finding<TTest>,
}

#[derive(Default)]
struct Sample<'a> {
    times: Vec<f64>,
    characters: f64,
    participants: Units<'a>,
    items: Units<'a>,
}

impl Reading {
    pub(super) fn of(screening: &Screening) -> Option<Self> {
        let mut samples: BTreeMap<&str, Sample> = BTreeMap::new();
        let mut lengths = Vec::new();
        for target in screening.targets_kept() {
            let (ms, characters) = (target.timing.ms, target.text.chars().count() as f64);
            let sample = samples.entry(&target.trial.condition).or_default();
            sample.times.push(ms);
            sample.characters += characters;
            sample.participants.add(target.participant, ms);
            sample.items.add(&target.trial.item, ms);
            lengths.push([characters, ms]);
        }
        let conditions = samples.iter().filter_map(|(&condition, sample)| {
            Some(Times {
                condition: condition.to_owned(),
                summary: Summary::of(&sample.times).ok()?,
                spread: Spread::of(&sample.times).ok()?,
                participant_means: sample.participants.means(),
                mean_characters: sample.characters / sample.times.len() as f64,
            })
        });
        let compare = |[(&first, a), (&second, b)]: [(&&str, &Sample); 2]| ReadingComparison {
            between: [first, second].map(str::to_owned),
            by_participant: a.participants.contrast(&b.participants),
            adjusted_p: None,
            by_item: a.items.contrast(&b.items),
            pooled: welch(&a.times, &b.times),
        };
        let mut comparisons: Vec<_> = pairs(&samples).into_iter().map(compare).collect();
        adjust(comparisons.iter_mut().map(|comparison| {
            let p = comparison.by_participant.test.result().ok().map(|test| test.p);
            (p, &mut comparison.adjusted_p)
        }));
        (!samples.is_empty()).then(|| Self {
            conditions: conditions.collect(),
            comparisons,
            length: stats::pearson(&lengths).into(),
        })
    }
}
