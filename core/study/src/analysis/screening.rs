//! Decides which participants and which times are left out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::questions::answers;
use super::{Participant, tested_events};
use crate::data::Dataset;
use crate::definition;
use crate::record::{Exit, QuestionKind, Record, Timing, Trial, What};
use crate::stats::Summary;

/// A day. Anything longer is a fault of the clock.
const MAX_MS: f64 = 86_400_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub drops_unfinished: bool,
    /// How many attention checks may be failed; `None` for any number.
    pub max_failed_checks: Option<u32>,
    /// The least share of comprehension questions to get right, practice ones included.
    pub min_comprehension: f64,
    pub drops_hidden: bool,
    pub drops_reloaded: bool,
    pub drops_blurred: bool,
    pub min_ms: f64,
    /// How many standard deviations a target time may lie from the mean of them all.
    pub outlier_sds: Option<f64>,
    /// The condition that was predicted to be preferred, which makes its tests one-sided.
    pub expected: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        definition::Exclusions::default().into()
    }
}

impl From<definition::Exclusions> for Settings {
    fn from(rules: definition::Exclusions) -> Self {
        Self {
            drops_unfinished: true,
            max_failed_checks: Some(rules.max_failed_checks),
            min_comprehension: rules.min_comprehension,
            drops_hidden: true,
            drops_reloaded: true,
            drops_blurred: false,
            min_ms: 10.0,
            outlier_sds: Some(rules.max_deviations),
            expected: None,
        }
    }
}

/// Why a participant is left out. Only the first reason that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exclusion {
    NoConsent,
    Withdrew,
    Unfinished,
    Attention,
    Comprehension,
}

/// Why a time is left out. Only the first reason that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeExclusion {
    Hidden,
    Reloaded,
    Blurred,
    Implausible,
    Outlier,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exclusions {
    pub participants: BTreeMap<Exclusion, usize>,
    pub participants_kept: usize,
    /// Among the target times of the participants kept, outside practice.
    pub times: BTreeMap<TimeExclusion, usize>,
    pub times_kept: usize,
}

impl Settings {
    pub(super) fn exclusion(&self, record: &Record) -> Option<Exclusion> {
        let exit = record.exit();
        let failed = marks(record, QuestionKind::Attention).filter(|is_right| !is_right).count();
        let failed = failed.max(usize::from(exit == Some(Exit::FailedCheck)));
        let understood = comprehension(record);
        let declined = record.events.iter().any(|event| event.what == What::Consented(false));
        first([
            (declined || exit == Some(Exit::NoConsent), Exclusion::NoConsent),
            (exit == Some(Exit::Withdrew), Exclusion::Withdrew),
            (self.drops_unfinished && exit.is_none(), Exclusion::Unfinished),
            (
                self.max_failed_checks.is_some_and(|most| failed > most as usize),
                Exclusion::Attention,
            ),
            (understood.is_some_and(|s| s < self.min_comprehension), Exclusion::Comprehension),
        ])
    }

    fn flag(&self, timing: &Timing) -> Option<TimeExclusion> {
        first([
            (self.drops_hidden && timing.hidden_ms > 0.0, TimeExclusion::Hidden),
            (self.drops_reloaded && timing.is_after_reload, TimeExclusion::Reloaded),
            (self.drops_blurred && timing.blurred_ms > 0.0, TimeExclusion::Blurred),
            (!(self.min_ms..=MAX_MS).contains(&timing.ms), TimeExclusion::Implausible),
        ])
    }
}

fn first<T, const N: usize>(reasons: [(bool, T); N]) -> Option<T> {
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

fn marks(record: &Record, kind: QuestionKind) -> impl Iterator<Item = bool> {
    answers(record).filter_map(move |(_, answer)| answer.is_correct.filter(|_| answer.kind == kind))
}

/// The share of comprehension questions that was answered rightly, if any was asked.
pub(super) fn comprehension(record: &Record) -> Option<f64> {
    let marks: Vec<f64> = marks(record, QuestionKind::Comprehension).map(f64::from).collect();
    Summary::of(&marks).ok().map(|marks| marks.mean)
}

/// A marked sentence, read outside practice.
pub(super) struct Target<'a> {
    pub participant: &'a str,
    pub trial: &'a Trial,
    pub text: &'a str,
    pub timing: &'a Timing,
}

pub(super) struct Screening<'a> {
    pub settings: &'a Settings,
    pub kept: Vec<&'a Record>,
    /// The mean target time, and how far from it another may lie.
    bounds: Option<(f64, f64)>,
}

impl<'a> Screening<'a> {
    pub fn of(dataset: &'a Dataset, settings: &'a Settings) -> Self {
        let kept = dataset.records.iter().filter(|r| settings.exclusion(r).is_none()).collect();
        let unbounded = Self { settings, kept, bounds: None };
        let times: Vec<f64> = unbounded.targets_kept().map(|target| target.timing.ms).collect();
        let summary = Summary::of(&times).ok();
        let bounds = summary.and_then(|all| {
            Some((all.mean, all.sd.filter(|&sd| sd > 1e-6)? * settings.outlier_sds?))
        });
        Self { bounds, ..unbounded }
    }

    /// Only a target can be an outlier.
    pub fn time_exclusion(&self, timing: &Timing, is_target: bool) -> Option<TimeExclusion> {
        let is_far = self.bounds.is_some_and(|(mean, reach)| (timing.ms - mean).abs() > reach);
        self.settings.flag(timing).or((is_target && is_far).then_some(TimeExclusion::Outlier))
    }

    pub fn targets_kept(&self) -> impl Iterator<Item = Target<'a>> {
        self.targets().filter(|target| self.time_exclusion(target.timing, true).is_none())
    }

    fn targets(&self) -> impl Iterator<Item = Target<'a>> {
        self.kept.iter().flat_map(|&record| {
            tested_events(record).filter_map(|(trial, what)| match what {
                What::Read { text, is_target: true, timing, .. } => {
                    Some(Target { participant: &record.header.pseudonym, trial, text, timing })
                }
                _ => None,
            })
        })
    }

    pub fn counts(&self, participants: &[Participant]) -> Exclusions {
        let mut counts = Exclusions { participants_kept: self.kept.len(), ..Default::default() };
        for reason in participants.iter().filter_map(|participant| participant.exclusion) {
            *counts.participants.entry(reason).or_default() += 1;
        }
        for target in self.targets() {
            match self.time_exclusion(target.timing, true) {
                Some(reason) => *counts.times.entry(reason).or_default() += 1,
                None => counts.times_kept += 1,
            }
        }
        counts
    }
}
