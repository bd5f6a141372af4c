//! Cases put into words, for an author to inspect.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Case, Cases, Learnt, Rated};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub cases: usize,
    pub simulated: usize,
    pub choices_counted: f64,
    /// The best liked first.
    pub points: Vec<Liking>,
    pub deeds: Vec<Liking>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Liking {
    pub name: String,
    pub ratings: usize,
    /// From -1 to 1.
    pub mean: f64,
}

/// One line of a case, told in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Choice(String),
    Point(String, Option<f64>),
    Deed(String, Option<f64>),
}

impl Cases {
    pub fn overview(&self) -> Overview {
        let all = |list: fn(&Case) -> &Vec<Rated>| self.cases.iter().flat_map(list);
        Overview {
            cases: self.cases.len(),
            simulated: self.cases.iter().filter(|case| case.is_simulated).count(),
            choices_counted: self.choices_counted().round(),
            points: likings(all(|case| &case.points), |it| &self.points[it]),
            deeds: likings(all(|case| &case.deeds), |it| &self.actions[it].text),
        }
    }

    pub fn tell(&self, case: &Case) -> Vec<Entry> {
        let action = |number: u32| self.actions[number as usize].text.clone();
        let point = |number: u32| self.points[number as usize].clone();
        let choices = (1..).zip(&case.trace).map(|(turn, &it)| (turn, Entry::Choice(action(it))));
        let deeds = case.deeds.iter().map(|it| (it.turn, Entry::Deed(action(it.what), it.rating)));
        let points =
            case.points.iter().map(|it| (it.turn, Entry::Point(point(it.what), it.rating)));
        let mut entries: Vec<_> = choices.chain(deeds).chain(points).collect();
        entries.sort_by_key(|entry| entry.0);
        entries.into_iter().map(|entry| entry.1).collect()
    }
}

fn likings<'c>(
    all: impl Iterator<Item = &'c Rated>,
    name: impl Fn(usize) -> &'c String,
) -> Vec<Liking> {
    let mut sums: BTreeMap<u32, (usize, f64)> = BTreeMap::new();
    for (what, rating) in all.filter_map(|it| Some((it.what, it.rating?))) {
        let (count, sum) = sums.entry(what).or_default();
        (*count, *sum) = (*count + 1, *sum + rating);
    }
    let liking = |(what, (ratings, sum)): (u32, (usize, f64))| Liking {
        name: name(what as usize).clone(),
        ratings,
        mean: sum / ratings as f64,
    };
    let mut likings: Vec<_> = sums.into_iter().map(liking).collect();
    likings.sort_by(|a, b| b.mean.total_cmp(&a.mean));
    likings
}

fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Overview {
    pub fn sentence(&self) -> String {
        let simulated = match self.simulated {
            0 => String::new(),
            all if all == self.cases => ", all simulated".to_owned(),
            some => format!(", {some} simulated"),
        };
        let choices = count(self.choices_counted as usize, "choice");
        format!("{}{simulated}; {choices} counted.", count(self.cases, "case"))
    }
}

impl Learnt {
    pub fn is_nothing(self) -> bool {
        self.cases + self.plays == 0
    }

    pub fn sentence(self) -> String {
        let (cases, plays) = (count(self.cases, "case"), count(self.plays, "play"));
        let repeats = match self.repeated_plays.max(self.repeated_cases) {
            0 => String::new(),
            repeats => format!(" {} had been added before.", count(repeats, "play")),
        };
        format!("Added {cases}, and counted the choices of {plays}.{repeats}")
    }
}
