//! A comparison as a table, a CSV file and charts.

use plotwright_story::chart::{Axis, Bars, Chart, Colour, Lines, Plot, Series, Unit, Value};
use plotwright_story::spreadsheet::{self, text_cell};

use super::Mean;
use crate::{Measures, Rate, Survival};

/// The version of the CSV's columns.
const FORMAT: u32 = 1;

/// Figures rounded for reading.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<String>,
    /// How many of the first columns hold names, and not figures.
    pub names: usize,
    pub rows: Vec<Vec<String>>,
}

type Column = (&'static str, fn(&Measures) -> String);

/// The columns that say which row is which: the manager, and whatever else differs between rows.
fn names(rows: &[Measures]) -> Vec<Column> {
    let manager: Column = ("Manager", |row| row.manager.clone());
    let others: [Column; 2] =
        [("Player", |row| row.player.name().to_owned()), ("Story", |row| row.story.clone())];
    let differs = |column: &Column| rows.iter().any(|row| column.1(row) != column.1(&rows[0]));
    [manager].into_iter().chain(others.into_iter().filter(differs)).collect()
}

/// What a reader must be told if some figures are not proved.
pub fn caveat(rows: &[Measures]) -> Option<String> {
    let unproved: u64 = rows.iter().map(|row| row.tally.unproved).sum();
    (unproved > 0)
        .then(|| format!("{unproved} runs count as still going because a search ran out of budget"))
}

pub fn table(rows: &[Measures]) -> Table {
    let figures: [Column; 8] = [
        ("Finished (95% CI)", |row| rate(row.finish_rate)),
        ("Dead end (95% CI)", |row| rate(row.dead_end_rate)),
        ("Still going", |row| percent(Rate::new(row.tally.on_track, row.tally.runs).value)),
        ("Revisions", |row| format!("{:.2}", row.revisions)),
        ("Length (95% CI)", |row| {
            format!("{:.1} ({:.1}–{:.1})", row.length, row.length_low, row.length_high)
        }),
        ("Variety", |row| row.variety.to_string()),
        ("Decision ms", |row| format!("{:.2}", row.decision_ms)),
        ("95th pct", |row| format!("{:.2}", row.decision_p95_ms)),
    ];
    let enjoyment: Column = ("Enjoyment (95% CI)", |row| {
        let write = |it: Mean| format!("{:.3} ({:.3} to {:.3})", it.value, it.low, it.high);
        row.enjoyment.map(write).unwrap_or_default()
    });
    let enjoyment = rows.iter().any(|row| row.enjoyment.is_some()).then_some(enjoyment);
    let names = names(rows);
    let columns: Vec<_> = names.iter().copied().rev().chain(enjoyment).chain(figures).collect();
    Table {
        columns: columns.iter().map(|column| column.0.to_owned()).collect(),
        names: names.len(),
        rows: rows.iter().map(|row| columns.iter().map(|column| column.1(row)).collect()).collect(),
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn rate(Rate { value, low, high }: Rate) -> String {
    format!("{} ({:.1}–{:.1})", percent(value), 100.0 * low, 100.0 * high)
}

impl std::fmt::Display for Table {
    /// In columns, for a terminal.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let lines = || std::iter::once(&self.columns).chain(&self.rows);
        let width = |at: usize| lines().map(|line| line[at].chars().count()).max().unwrap_or(0);
        let widths: Vec<_> = (0..self.columns.len()).map(width).collect();
        let pad = |(at, (cell, &width)): (usize, (&String, &usize))| {
            if at < self.names { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        };
        let line = |cells: &Vec<String>| {
            cells.iter().zip(&widths).enumerate().map(pad).collect::<Vec<_>>().join("  ")
        };
        out.write_str(&lines().map(line).collect::<Vec<_>>().join("\n"))
    }
}

pub fn csv(rows: &[Measures]) -> Vec<u8> {
    let columns: [Column; 26] = [
        ("format", |_| FORMAT.to_string()),
        ("story", |row| text_cell(&row.story)),
        ("manager", |row| text_cell(&row.manager)),
        ("player", |row| row.player.name().to_owned()),
        ("runs", |row| row.tally.runs.to_string()),
        ("finished", |row| row.tally.finished.to_string()),
        ("on_track", |row| row.tally.on_track.to_string()),
        ("dead_end", |row| row.tally.dead_end.to_string()),
        ("unproved", |row| row.tally.unproved.to_string()),
        ("finish_rate", |row| decimal(row.finish_rate.value)),
        ("finish_low", |row| decimal(row.finish_rate.low)),
        ("finish_high", |row| decimal(row.finish_rate.high)),
        ("dead_end_rate", |row| decimal(row.dead_end_rate.value)),
        ("dead_end_low", |row| decimal(row.dead_end_rate.low)),
        ("dead_end_high", |row| decimal(row.dead_end_rate.high)),
        ("revisions", |row| decimal(row.revisions)),
        ("length", |row| decimal(row.length)),
        ("variety", |row| row.variety.to_string()),
        ("start_ms", |row| decimal(row.start_ms)),
        ("decision_ms", |row| decimal(row.decision_ms)),
        ("decision_p95_ms", |row| decimal(row.decision_p95_ms)),
        ("length_low", |row| decimal(row.length_low)),
        ("length_high", |row| decimal(row.length_high)),
        ("enjoyment", |row| row.enjoyment.map(|it| decimal(it.value)).unwrap_or_default()),
        ("enjoyment_low", |row| row.enjoyment.map(|it| decimal(it.low)).unwrap_or_default()),
        ("enjoyment_high", |row| row.enjoyment.map(|it| decimal(it.high)).unwrap_or_default()),
    ];
    let cells = |row| columns.map(|column| column.1(row));
    spreadsheet::to_csv(columns.map(|column| column.0), rows.iter().map(cells))
}

fn decimal(value: f64) -> String {
    format!("{value:.6}")
}

/// The finish and dead-end rates of each row.
pub fn chart(rows: &[Measures]) -> Chart {
    let names = names(rows);
    let name = |row| names.iter().map(|column| column.1(row)).collect::<Vec<_>>().join(" · ");
    let series = |name, rate: fn(&Measures) -> Rate| {
        Series::new(name, rows.iter().map(rate).map(|it| Value::within(it.value, it.low, it.high)))
    };
    let bars = Bars {
        categories: rows.iter().map(name).collect(),
        series: vec![
            series("finished", |row| row.finish_rate).coloured(Colour::Good),
            series("dead end", |row| row.dead_end_rate).coloured(Colour::Bad),
        ],
        is_horizontal: true,
        is_stacked: false,
    };
    Chart {
        value: Axis::new("Share of runs, with 95% interval", Unit::Share),
        ..Chart::new("How simulated runs end", Plot::Bars(bars))
    }
}

/// For each turn that all the managers have reached, their branches and chances of being on track.
pub fn branch_table(managers: &[(&str, &Survival)]) -> Table {
    let turns = managers.iter().map(|(_, survival)| survival.branches.len()).min().unwrap_or(0);
    let heads = |measure| managers.iter().map(move |(name, _)| format!("{measure}: {name}"));
    let row = |turn: usize| {
        let branches = managers.iter().map(|(_, it)| format!("{:.0}", it.branches[turn]));
        let on_track = managers.iter().map(|(_, it)| percent(it.on_track[turn]));
        [(turn + 1).to_string()].into_iter().chain(branches).chain(on_track).collect()
    };
    Table {
        columns: ["Turn".into()]
            .into_iter()
            .chain(heads("Branches"))
            .chain(heads("On track"))
            .collect(),
        names: 1,
        rows: (0..turns).map(row).collect(),
    }
}

pub fn survival_chart(managers: &[(&str, &Survival)]) -> Chart {
    let turns = managers.iter().map(|(_, survival)| survival.on_track.len()).max().unwrap_or(0);
    let series = |&(name, it): &(&str, &Survival)| Series::new(name, it.on_track.iter().copied());
    let lines = Lines {
        positions: (1..=turns).map(|turn| turn as f64).collect(),
        series: managers.iter().map(series).collect(),
    };
    Chart {
        key: Axis::new("Turn", Unit::Count),
        value: Axis::new("", Unit::Share),
        ..Chart::new("Chance that a random player is on track", Plot::Lines(lines))
    }
}
