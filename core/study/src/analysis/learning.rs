//! Repeated plays: whether scores and knowledge change with practice.

use std::collections::BTreeMap;

use plotwright_story::Standing;
use serde::{Deserialize, Serialize};

use super::{Finding, tested_events};
use crate::record::{Record, What};
use crate::stats::{self, Summary, TTest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    pub item: String,
    pub condition: String,
    /// The measure at each play, counting from 1.
    pub curve: Vec<(u32, Summary)>,
    /// How many played more than once.
    pub n: usize,
    /// Each one's slope of the measure over plays, against zero.
    pub slope: Finding<TTest>,
}

#[derive(Default)]
struct Scores<'a> {
    by_play: BTreeMap<u32, Vec<f64>>,
    by_participant: BTreeMap<&'a str, Vec<[f64; 2]>>,
}

impl Learning {
    pub(super) fn of_scores(records: &[&Record]) -> Vec<Self> {
        Self::of(records, |score, _| score)
    }

    pub(super) fn of_knowledge(records: &[&Record]) -> Vec<Self> {
        Self::of(records, |_, attributes| Standing::share_known(attributes.iter().map(|it| it.1)))
    }

    fn of(
        records: &[&Record],
        measure: impl Fn(Option<f64>, &[(String, Standing)]) -> Option<f64>,
    ) -> Vec<Self> {
        let mut stories: BTreeMap<_, Scores> = BTreeMap::new();
        for record in records {
            for (trial, what) in tested_events(record) {
                let What::TrialEnded { score, attributes, .. } = what else { continue };
                let Some(score) = measure(*score, attributes) else { continue };
                let scores = stories.entry((&trial.item, &trial.condition)).or_default();
                let play = trial.repeat.saturating_add(1);
                scores.by_play.entry(play).or_default().push(score);
                let own = scores.by_participant.entry(&record.header.pseudonym).or_default();
                own.push([play.into(), score]);
            }
        }
        stories.retain(|_, scores| scores.by_play.len() > 1);
        let learning = stories.into_iter().map(|((item, condition), scores)| {
            let slopes: Vec<_> =
                scores.by_participant.values().flat_map(|p| stats::slope(p)).collect();
            let curve =
                scores.by_play.iter().filter_map(|(&at, all)| Some((at, Summary::of(all).ok()?)));
            Self {
                item: item.clone(),
                condition: condition.clone(),
                curve: curve.collect(),
                n: slopes.len(),
                slope: stats::one_sample_t(&slopes).into(),
            }
        });
        learning.collect()
    }
}
