//! What the designs share in comparing two conditions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stats::{self, Summary, TTest, Undefined};

/// Only this many conditions are compared, since each is compared with every other.
pub const MAX_CONDITIONS: usize = 12;

/// A test's result, or why there is none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding<T> {
    Result(T),
    Undefined(Undefined),
}

impl<T> Finding<T> {
    pub fn result(&self) -> stats::Result<&T> {
        match self {
            Self::Result(result) => Ok(result),
            Self::Undefined(reason) => Err(*reason),
        }
    }
}

impl<T> From<stats::Result<T>> for Finding<T> {
    fn from(result: stats::Result<T>) -> Self {
        result.map_or_else(Self::Undefined, Self::Result)
    }
}

/// A t test in which each participant, or each item, counts once for each condition.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    /// Whether the same ones met both conditions. If not, the test is Welch's.
    pub is_paired: bool,
    /// How many participants or items were used.
    pub n: usize,
    /// Of the second condition less the first.
    pub test: Finding<TTest>,
}

/// One condition's values, by participant or by item.
#[derive(Default)]
pub(super) struct Units<'a>(BTreeMap<&'a str, Vec<f64>>);

impl<'a> Units<'a> {
    pub fn add(&mut self, unit: &'a str, value: f64) {
        self.0.entry(unit).or_default().push(value);
    }

    pub fn means(&self) -> Vec<f64> {
        self.0.values().map(|values| mean(values)).collect()
    }

    /// Pairs the units that met both conditions, if there are any, and leaves out the others.
    pub fn contrast(&self, second: &Self) -> Contrast {
        let pair =
            |(unit, values): (&&str, &Vec<f64>)| Some([mean(second.0.get(unit)?), mean(values)]);
        let pairs: Vec<_> = self.0.iter().filter_map(pair).collect();
        if pairs.is_empty() {
            let test = welch(&self.means(), &second.means());
            Contrast { is_paired: false, n: self.0.len() + second.0.len(), test }
        } else {
            Contrast { is_paired: true, n: pairs.len(), test: stats::paired_t(&pairs).into() }
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Of the second less the first.
pub(super) fn welch(first: &[f64], second: &[f64]) -> Finding<TTest> {
    Summary::of(first).and_then(|first| stats::welch_t(Summary::of(second)?, first)).into()
}

pub(super) fn pairs<T: Copy>(conditions: impl IntoIterator<Item = T>) -> Vec<[T; 2]> {
    let all: Vec<T> = conditions.into_iter().take(MAX_CONDITIONS).collect();
    let with_later = |(at, &a): (usize, &T)| all[at + 1..].iter().map(move |&b| [a, b]);
    all.iter().enumerate().flat_map(with_later).collect()
}

/// Corrects a family of tests, given each one's p value and the place for its adjusted one.
pub(super) fn adjust<'a>(family: impl IntoIterator<Item = (Option<f64>, &'a mut Option<f64>)>) {
    let (ps, places): (Vec<f64>, Vec<_>) =
        family.into_iter().filter_map(|(p, place)| Some((p?, place))).unzip();
    for (place, p) in places.into_iter().zip(stats::benjamini_hochberg(&ps)) {
        *place = Some(p);
    }
}
