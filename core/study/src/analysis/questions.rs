//! Questionnaires: ratings, preferences and multiple choices.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::compare::{Units, adjust, pairs};
use super::{Finding, recruitment, tested_events};
use crate::record::{Answer, Event, QuestionKind, Record, Value, What};
use crate::stats::{self, BinomialTest, MannWhitney, Spread, Summary, TTest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub id: String,
    pub text: String,
    /// Set where these are only the answers about one thing.
    pub about: Option<String>,
    pub options: Vec<String>,
    pub tallies: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub condition: String,
    /// Of answers, for each option.
    pub counts: Vec<u64>,
    /// Of each participant's mean answer, with the options numbered from 1.
    pub summary: Summary,
    pub median: f64,
}

/// A question that is asked about several things has a rating for all of them together, and
/// one for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub question: Question,
    pub comparisons: Vec<RatingComparison>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingComparison {
    /// Effects are positive where the second is rated higher.
    pub between: [String; 2],
    pub test: Finding<RatingTest>,
    /// Ratings of single things are one family of tests, and the rest another.
    pub adjusted_p: Option<f64>,
}

/// On each participant's mean rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RatingTest {
    MannWhitney(MannWhitney),
    /// Where the same people rated both conditions.
    Paired(TTest),
}

impl RatingTest {
    pub fn p(&self) -> f64 {
        match self {
            Self::MannWhitney(test) => test.p,
            Self::Paired(test) => test.p,
        }
    }
}

/// How often one condition was chosen over another. Each participant's last answer counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preference {
    pub id: String,
    pub text: String,
    pub about: Option<String>,
    pub between: [String; 2],
    pub counts: [u64; 2],
    pub is_one_sided: bool,
    /// Of the first condition's share.
    pub test: Finding<BinomialTest>,
    pub adjusted_p: Option<f64>,
}

pub(super) fn answers(record: &Record) -> impl Iterator<Item = (&Event, &Answer)> {
    record.events.iter().flat_map(|event| {
        let answers = match &event.what {
            What::Answered { answers, .. } => &answers[..],
            _ => &[],
        };
        answers.iter().map(move |answer| (event, answer))
    })
}

/// What an answer outside any trial is counted under: the one condition that the participant
/// met, or else their group.
pub(super) fn overall_condition(record: &Record) -> String {
    let met: BTreeSet<_> = tested_events(record).map(|(trial, _)| &trial.condition).collect();
    match Vec::from_iter(met)[..] {
        [only] => only.clone(),
        _ => recruitment::group(record),
    }
}

/// The answers to one question: by condition, who gave which option.
struct Asked<'a> {
    first: &'a Answer,
    about: Option<&'a str>,
    given: BTreeMap<String, Vec<(&'a str, usize)>>,
}

/// For each question in the order met: all of its answers, then those about each thing.
fn gather<'a>(records: &[&'a Record], kind: QuestionKind) -> Vec<Vec<Asked<'a>>> {
    let mut questions: IndexMap<_, IndexMap<Option<&str>, Asked>> = IndexMap::new();
    for record in records {
        let overall = overall_condition(record);
        for (event, answer) in answers(record).filter(|(_, answer)| answer.kind == kind) {
            let Value::Option(option) = answer.value else { continue };
            let trial = event.trial.as_ref();
            if option >= answer.options.len() || trial.is_some_and(|trial| trial.is_practice) {
                continue;
            }
            let condition = trial.map_or(&overall, |trial| &trial.condition);
            // If a revision changed the options, the answers no longer mean the same.
            let parts = questions.entry((&answer.question, &answer.options)).or_default();
            for about in [None].into_iter().chain(answer.about.as_deref().map(Some)) {
                let new = || Asked { first: answer, about, given: BTreeMap::new() };
                let given = &mut parts.entry(about).or_insert_with(new).given;
                given
                    .entry(condition.clone())
                    .or_default()
                    .push((&record.header.pseudonym, option));
            }
        }
    }
    // A single thing's answers are all the answers.
    let distinct = |parts: IndexMap<_, _>| {
        let count = if parts.len() > 2 { parts.len() } else { 1 };
        parts.into_values().take(count).collect()
    };
    questions.into_values().map(distinct).collect()
}

fn scores<'a>(given: &[(&'a str, usize)]) -> Units<'a> {
    let mut units = Units::default();
    given.iter().for_each(|&(participant, option)| units.add(participant, option as f64 + 1.0));
    units
}

impl Asked<'_> {
    fn counts(&self, options: impl Iterator<Item = usize>) -> Vec<u64> {
        let mut counts = vec![0; self.first.options.len()];
        options.for_each(|option| counts[option] += 1);
        counts
    }

    fn question(&self) -> Question {
        let tallies = self.given.iter().filter_map(|(condition, given)| {
            let means = scores(given).means();
            Some(Tally {
                condition: condition.clone(),
                counts: self.counts(given.iter().map(|&(_, option)| option)),
                summary: Summary::of(&means).ok()?,
                median: Spread::of(&means).ok()?.quartiles[1],
            })
        });
        Question {
            id: self.first.question.clone(),
            text: self.first.text.clone(),
            about: self.about.map(str::to_owned),
            options: self.first.options.clone(),
            tallies: tallies.collect(),
        }
    }

    fn rating(&self) -> Rating {
        let comparisons = pairs(&self.given).into_iter().map(|[(first, a), (second, b)]| {
            let (a, b) = (scores(a), scores(b));
            let test = match a.contrast(&b) {
                within if within.is_paired => within.test.result().copied().map(RatingTest::Paired),
                _ => stats::mann_whitney(&b.means(), &a.means()).map(RatingTest::MannWhitney),
            };
            let between = [first.clone(), second.clone()];
            RatingComparison { between, test: test.into(), adjusted_p: None }
        });
        Rating { question: self.question(), comparisons: comparisons.collect() }
    }

    fn preferences(&self, expected: Option<&str>) -> Vec<Preference> {
        let votes: BTreeMap<_, _> = self.given.values().flatten().copied().collect();
        let counts = self.counts(votes.into_values());
        let compare = |mut pair: [(&String, u64); 2]| {
            pair.sort_by_key(|(name, _)| Some(name.as_str()) != expected);
            let [(first, wins), (second, losses)] = pair;
            let is_one_sided = Some(first.as_str()) == expected;
            Preference {
                id: self.first.question.clone(),
                text: self.first.text.clone(),
                about: self.about.map(str::to_owned),
                between: [first.clone(), second.clone()],
                counts: [wins, losses],
                is_one_sided,
                test: stats::binomial(wins, losses, is_one_sided).into(),
                adjusted_p: None,
            }
        };
        pairs(self.first.options.iter().zip(counts)).into_iter().map(compare).collect()
    }
}

pub(super) fn ratings(records: &[&Record]) -> Vec<Rating> {
    let asked = gather(records, QuestionKind::Likert);
    let mut ratings: Vec<_> = asked.iter().flatten().map(Asked::rating).collect();
    for is_part in [false, true] {
        let family = ratings.iter_mut().filter(|r| r.question.about.is_some() == is_part);
        let family = family.flat_map(|rating| &mut rating.comparisons);
        adjust(family.map(|c| (c.test.result().ok().map(RatingTest::p), &mut c.adjusted_p)));
    }
    ratings
}

pub(super) fn preferences(records: &[&Record], expected: Option<&str>) -> Vec<Preference> {
    let asked = gather(records, QuestionKind::Preference);
    // One person's votes on different things cannot be added up.
    let parts = asked.iter().flat_map(|parts| &parts[usize::from(parts.len() > 1)..]);
    let mut all: Vec<_> = parts.flat_map(|asked| asked.preferences(expected)).collect();
    adjust(all.iter_mut().map(|one| (one.test.result().ok().map(|t| t.p), &mut one.adjusted_p)));
    all
}

pub(super) fn choices(records: &[&Record]) -> Vec<Question> {
    gather(records, QuestionKind::Choice).iter().flatten().map(Asked::question).collect()
}
