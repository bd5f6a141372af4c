//! The monitor's figures, and the tables that show them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Figure, Figures, Measure};
use crate::compare::report::Table;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub runs: u64,
    /// Its counts are for one run.
    pub story: Sheet,
    pub levels: Vec<LevelReport>,
    /// In the order of the levels that they leave, and then of each one's `next`.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelReport {
    pub name: String,
    pub title: String,
    pub plays: u64,
    /// Its counts are for one play of the level.
    pub sheet: Sheet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    /// Indices into the levels.
    pub from: usize,
    pub to: usize,
    /// The runs in which the one level brought the other about.
    pub runs: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub all: Figures,
    /// By the name in PDDL. Only the plays that an agent is in count for them.
    pub agents: BTreeMap<String, Figures>,
}

fn table(names: usize, columns: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Table {
    Table { columns: columns.iter().map(|&it| it.into()).collect(), names, rows: rows.collect() }
}

impl Report {
    /// A number of runs as a share of all. Only none reads 0%, and only all reads 100%.
    pub fn share(&self, runs: u64) -> String {
        match (100.0 * runs as f64 / self.runs.max(1) as f64).round() {
            0.0 if runs > 0 => "<1%".into(),
            100.0 if runs < self.runs => ">99%".into(),
            percent => format!("{percent}%"),
        }
    }

    pub fn level_table(&self) -> Table {
        let means = [Measure::Turns, Measure::Actions, Measure::Choices, Measure::Plans];
        let row = |level: &LevelReport| {
            let start = [level.title.clone(), self.share(level.plays)];
            start.into_iter().chain(means.map(|it| mean(&level.sheet.all, it))).collect()
        };
        let columns = [&["Level", "Share of runs"][..], &means.map(Measure::label)].concat();
        table(1, &columns, self.levels.iter().map(row))
    }

    pub fn branch_table(&self) -> Table {
        let row = |&Branch { from, to, runs }: &Branch| {
            let [from, to] = [from, to].map(|level| &self.levels[level].title);
            vec![format!("{from} → {to}"), runs.to_string(), self.share(runs)]
        };
        table(1, &["Branch", "Runs", "Share of runs"], self.branches.iter().map(row))
    }
}

fn mean(figures: &Figures, measure: Measure) -> String {
    figures.get(&measure).map_or("–".into(), |figure| format!("{:.1}", figure.mean))
}

impl Sheet {
    /// One agent's figures, or with `None` everyone's.
    pub fn table(&self, agent: Option<&str>) -> Table {
        let figures = agent.map_or(Some(&self.all), |agent| self.agents.get(agent));
        let row = |(measure, figure): (&Measure, &Figure)| {
            let places = if measure.is_time() { 2 } else { 0 };
            let [total, least, most] =
                [figure.total, figure.least, figure.most].map(|it| format!("{it:.places$}"));
            vec![measure.label().into(), total, format!("{:.2}", figure.mean), least, most]
        };
        let rows = figures.into_iter().flatten().map(row);
        table(1, &["Measure", "Total", "Mean", "Least", "Most"], rows)
    }

    /// The agents side by side, by a few of their means.
    pub fn agent_table(&self) -> Table {
        use Measure::*;
        let means = [Actions, FailedActions, Involvements, Choices, Plans, Repairs];
        let row = |(name, figures): (&String, &Figures)| {
            [name.clone()].into_iter().chain(means.map(|it| mean(figures, it))).collect()
        };
        let columns = [&["Character"][..], &means.map(Measure::label)].concat();
        table(1, &columns, self.agents.iter().map(row))
    }
}
