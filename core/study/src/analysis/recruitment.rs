//! Who started, who finished, and where the others left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::screening::comprehension;
use super::{Exclusion, Settings};
use crate::record::{Exit, Record, Trial, What};
use crate::stats::Spread;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    pub pseudonym: String,
    /// Their level of each between-participant factor, such as `list A, manager remove`.
    pub group: String,
    pub exit: Option<Exit>,
    pub exclusion: Option<Exclusion>,
    /// The share of comprehension questions that they got right.
    pub comprehension: Option<f64>,
    /// From their first event to their last.
    pub minutes: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub started: usize,
    pub finished: usize,
    pub failed_check: usize,
    pub no_consent: usize,
    pub withdrew: usize,
    /// Left, or are still at work.
    pub unfinished: usize,
    pub analysed: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recruitment {
    pub total: Counts,
    pub groups: BTreeMap<String, Counts>,
    /// How many took part in each revision of the study.
    pub revisions: BTreeMap<String, usize>,
    /// Where the unfinished were last seen, earliest first.
    pub left_at: Vec<(String, usize)>,
    /// Among those who finished.
    pub median_minutes: Option<f64>,
}

impl Participant {
    pub(super) fn of(record: &Record, settings: &Settings) -> Self {
        let ends = record.events.first().zip(record.events.last());
        Self {
            pseudonym: record.header.pseudonym.clone(),
            group: group(record),
            exit: record.exit(),
            exclusion: settings.exclusion(record),
            comprehension: comprehension(record),
            minutes: ends.map_or(0.0, |(first, last)| last.at / 60_000.0 - first.at / 60_000.0),
        }
    }
}

pub(super) fn group(record: &Record) -> String {
    let levels = record.header.factors.iter().map(|(factor, level)| format!("{factor} {level}"));
    levels.reduce(|all, level| format!("{all}, {level}")).unwrap_or_else(|| "all".to_owned())
}

impl Counts {
    fn add(&mut self, participant: &Participant) {
        self.started += 1;
        self.analysed += usize::from(participant.exclusion.is_none());
        *match participant.exit {
            Some(Exit::Finished) => &mut self.finished,
            Some(Exit::FailedCheck) => &mut self.failed_check,
            Some(Exit::NoConsent) => &mut self.no_consent,
            Some(Exit::Withdrew) => &mut self.withdrew,
            None => &mut self.unfinished,
        } += 1;
    }
}

impl Recruitment {
    pub(super) fn of(records: &[Record], participants: &[Participant]) -> Self {
        let mut recruitment = Self::default();
        let (mut places, mut minutes) = (BTreeMap::new(), Vec::new());
        for (record, participant) in records.iter().zip(participants) {
            recruitment.total.add(participant);
            recruitment.groups.entry(participant.group.clone()).or_default().add(participant);
            *recruitment.revisions.entry(record.header.revision.clone()).or_default() += 1;
            match participant.exit {
                Some(Exit::Finished) => minutes.push(participant.minutes),
                Some(_) => {}
                None => {
                    let (progress, place) = last_place(record);
                    let (least, count) = places.entry(place).or_insert((progress, 0));
                    (*least, *count) = (progress.min(*least), *count + 1);
                }
            }
        }
        let mut places = Vec::from_iter(places);
        places.sort_by_key(|(_, (progress, _))| *progress);
        recruitment.left_at = places.into_iter().map(|(place, (_, n))| (place, n)).collect();
        recruitment.median_minutes = Spread::of(&minutes).ok().map(|spread| spread.quartiles[1]);
        recruitment
    }
}

/// The place of the last thing that they did, after the trials and screens that put it in order.
fn last_place(record: &Record) -> ((Option<u32>, usize), String) {
    let acts = record.events.iter();
    let acts = acts.filter(|event| !matches!(event.what, What::Loaded { .. } | What::Away { .. }));
    let trials = acts.clone().filter_map(|event| Some(event.trial.as_ref()?.index)).max();
    let screens = acts.clone().rev().take_while(|event| event.trial.is_none()).count();
    let place = match acts.clone().next_back().map(|event| (&event.trial, &event.what)) {
        None => "Before consent".to_owned(),
        Some((Some(trial), _)) => trial_name(trial),
        Some((_, What::Continued { screen, .. })) => format!("After {screen}"),
        Some((_, What::Consented(_))) => "After consent".to_owned(),
        Some(_) => "In the questionnaire".to_owned(),
    };
    ((trials, screens), place)
}

pub(super) fn trial_name(trial: &Trial) -> String {
    let practice = if trial.is_practice { " (practice)" } else { "" };
    format!("Trial {}{practice}", u64::from(trial.index) + 1)
}
