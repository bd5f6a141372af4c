//! Adding plays to a case base, each of them once.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{Case, CaseAction, Cases, Moment, Rated, Ratings, Recap};
use crate::RunLog;

pub struct Learner<'c> {
    cases: &'c mut Cases,
    names: Names,
    /// Checksums of the cases.
    known: FxHashSet<u64>,
    pub learnt: Learnt,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learnt {
    pub cases: usize,
    pub repeated_cases: usize,
    /// Those whose choices were counted.
    pub plays: usize,
    pub repeated_plays: usize,
}

impl<'c> Learner<'c> {
    pub fn new(cases: &'c mut Cases) -> Self {
        let known = cases.cases.iter().map(case_checksum).collect();
        Self { names: Names::of(cases), cases, known, learnt: Learnt::default() }
    }

    /// Adds a case, unless there is one with the same choices, ratings and length.
    pub fn rate(&mut self, recap: &Recap, ratings: &Ratings) {
        let case = self.names.case(self.cases, recap, ratings);
        self.keep(case);
    }

    /// Counts a play's choices, unless one with the same choices, seed and `mark` has been counted.
    /// The mark tells apart players who chose alike: the milliseconds that they took, say.
    pub fn count(&mut self, log: &RunLog, mark: u64) {
        let choices = log.pages.iter().filter_map(|page| page.chose.as_ref());
        let words = choices.flat_map(|choice| choice.bytes()).map(u64::from);
        if self.cases.counted.insert(checksum(words.chain([log.seed, mark]))) {
            self.names.count(self.cases, log);
            self.learnt.plays += 1;
        } else {
            self.learnt.repeated_plays += 1;
        }
    }

    /// See [`Cases::merge`].
    pub fn merge(&mut self, other: &Cases) {
        let new = other.counted.iter().filter(|&&play| self.cases.counted.insert(play)).count();
        let all = other.counted.len();
        self.learnt.plays += new;
        self.learnt.repeated_plays += all - new;
        let points: Vec<u32> =
            other.points.iter().map(|name| self.names.point(self.cases, name)).collect();
        let actions: Vec<u32> =
            other.actions.iter().map(|it| self.names.action(self.cases, &it.text)).collect();
        let had = self.cases.cases.len();
        for case in &other.cases {
            let renumber = |list: &[Rated], numbers: &[u32]| {
                list.iter().map(|&it| Rated { what: numbers[it.what as usize], ..it }).collect()
            };
            self.keep(Case {
                trace: case.trace.iter().map(|&it| actions[it as usize]).collect(),
                points: renumber(&case.points, &points),
                deeds: renumber(&case.deeds, &actions),
                ..*case
            });
        }
        // Counts that name no plays go with their cases.
        let (new, all) =
            if all > 0 { (new, all) } else { (self.cases.cases.len() - had, other.cases.len()) };
        let share = if all == 0 { 1.0 } else { new as f64 / all as f64 };
        for (theirs, &number) in other.actions.iter().zip(&actions) {
            let ours = &mut self.cases.actions[number as usize];
            ours.chosen += share * theirs.chosen;
            ours.expected += share * theirs.expected;
        }
    }

    fn keep(&mut self, case: Case) {
        if self.known.insert(case_checksum(&case)) {
            self.cases.cases.push(case);
            self.learnt.cases += 1;
        } else {
            self.learnt.repeated_cases += 1;
        }
    }
}

/// Where each name is in the tables.
pub(super) struct Names {
    actions: FxHashMap<String, u32>,
    points: FxHashMap<String, u32>,
}

impl Names {
    pub fn of(cases: &Cases) -> Self {
        Self {
            actions: cases.actions.iter().map(|action| action.text.clone()).zip(0..).collect(),
            points: cases.points.iter().cloned().zip(0..).collect(),
        }
    }

    fn action(&mut self, cases: &mut Cases, text: &str) -> u32 {
        let entry = |text| CaseAction { text, ..CaseAction::default() };
        number(&mut self.actions, &mut cases.actions, text, entry)
    }

    fn point(&mut self, cases: &mut Cases, name: &str) -> u32 {
        number(&mut self.points, &mut cases.points, name, |name| name)
    }

    pub fn case(&mut self, cases: &mut Cases, recap: &Recap, ratings: &Ratings) -> Case {
        Case {
            trace: recap.choices.iter().map(|choice| self.action(cases, choice)).collect(),
            points: rated(&recap.points, &ratings.points, |name| self.point(cases, name)),
            deeds: rated(&recap.deeds, &ratings.deeds, |name| self.action(cases, name)),
            overall: as_stored(ratings.overall, -1.0),
            confidence: as_stored(ratings.confidence, 0.0),
            experience: recap.experience,
            seconds: ratings.seconds.map(|seconds| seconds.round().max(0.0)),
            is_simulated: ratings.is_simulated,
        }
    }

    pub fn count(&mut self, cases: &mut Cases, log: &RunLog) {
        for page in &log.pages {
            let Some(chose) = page.chose.as_ref().filter(|it| page.choices.contains(it)) else {
                continue;
            };
            for choice in &page.choices {
                let number = self.action(cases, choice);
                let action = &mut cases.actions[number as usize];
                action.expected += 1.0 / page.choices.len() as f64;
                action.chosen += f64::from(choice == chose);
            }
        }
    }
}

fn number<T>(
    numbers: &mut FxHashMap<String, u32>,
    table: &mut Vec<T>,
    name: &str,
    entry: impl FnOnce(String) -> T,
) -> u32 {
    if let Some(&number) = numbers.get(name) {
        return number;
    }
    let number = table.len() as u32;
    numbers.insert(name.to_owned(), number);
    table.push(entry(name.to_owned()));
    number
}

fn rated(
    moments: &[Moment],
    ratings: &[Option<f64>],
    mut number: impl FnMut(&str) -> u32,
) -> Vec<Rated> {
    let rate = |(index, moment): (usize, &Moment)| Rated {
        what: number(&moment.name),
        turn: moment.turn,
        rating: ratings.get(index).copied().flatten().map(|it| as_stored(it, -1.0)),
    };
    moments.iter().enumerate().map(rate).collect()
}

/// In range and to two places, which keeps the file short. Adding zero removes the sign of a zero.
fn as_stored(rating: f64, least: f64) -> f64 {
    (rating.clamp(least, 1.0) * 100.0).round() / 100.0 + 0.0
}

fn case_checksum(case: &Case) -> u64 {
    let bits = |number: Option<f64>| number.map_or(u64::MAX, f64::to_bits);
    let moments = case.points.iter().chain(&case.deeds);
    let moments = moments.flat_map(|it| [it.what.into(), it.turn.into(), bits(it.rating)]);
    let whole = [Some(case.overall), Some(case.confidence), case.seconds].map(bits);
    let trace = case.trace.iter().map(|&action| action.into());
    checksum(trace.chain(moments).chain(whole).chain([case.is_simulated.into()]))
}

/// Written out, since it is stored and so must be the same on every platform and in every version.
fn checksum(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(1, |sum, word| {
        let mixed = (sum ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^ (mixed >> 29)
    })
}
