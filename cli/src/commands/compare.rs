use std::path::{Path, PathBuf};
use std::time::Instant;

use plotwright_managers::PlayerKind;
use plotwright_managers::compare::{Comparison, Design, report as compared};

use crate::budget::Limits;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    /// Each is a folder, a zip, or two paths: DOMAIN PROBLEM
    #[arg(value_name = "STORY", required = true)]
    paths: Vec<PathBuf>,
    /// The experience managers [default: all]
    #[arg(long, short, value_name = "A,B", value_delimiter = ',')]
    managers: Vec<String>,
    /// The simulated players: uniform, cooperative, contrary, explorer, mixed, novice or expert
    #[arg(long, value_name = "P,Q", value_delimiter = ',', default_value = "uniform")]
    players: Vec<PlayerKind>,
    /// How many times to play for each row
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Stop a run after this many choices
    #[arg(long, value_name = "K", default_value_t = 200)]
    turns: u16,
    /// Decides every random draw
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write every measure as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Draw the finish and dead-end rates as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, json: bool) -> Result {
    let mut watch = args.limits.start();
    let groups = split_into_stories(&args.paths);
    let inputs = groups.iter().map(|paths| Input::read(paths)).collect::<Result<Vec<_>>>()?;
    let stories = inputs.iter().map(Input::load).collect::<Result<Vec<_>>>()?;
    let named = stories.iter().zip(&groups).map(|(story, paths)| {
        let title = story.title();
        let name = match stories.iter().filter(|other| other.title() == title).count() {
            1 => title.to_owned(),
            _ => format!("{title} ({})", paths[paths.len() - 1].display()),
        };
        (name, story.clone())
    });
    let design = Design {
        managers: args.managers.clone(),
        players: args.players.clone(),
        runs: args.runs,
        turns: args.turns.into(),
        seed: args.seed,
    };
    let mut comparison = Comparison::new(named.collect(), design).map_err(Failure::BadInput)?;

    let started = Instant::now();
    let clock = || started.elapsed().as_secs_f64() * 1000.0;
    let mut result = Ok(());
    while !comparison.is_done() && result.is_ok() {
        comparison.step(&clock).map_err(Failure::BadInput)?;
        if let Some((story, stage)) = comparison.stage() {
            inputs[story].check_fault(stage.story())?;
            result = watch.check(stage.bytes(), || {
                format!("{} of {} rows done", comparison.rows().len(), comparison.row_count())
            });
        }
    }

    let rows = comparison.rows();
    // No output is lost because another fails.
    let printed =
        if json { report::json(&rows) } else { report::text(&compared::table(rows).to_string()) };
    let csv = save(args.csv.as_deref(), || compared::csv(rows));
    let chart = save(args.chart.as_deref(), || compared::chart(rows).to_svg().into_bytes());
    if let Some(caveat) = compared::caveat(rows) {
        report::note(&format!("note: {caveat}"));
    }
    csv.and(chart).and(printed).and(result)
}

/// A folder or a zip is a story, and so are any other two paths in a row.
fn split_into_stories(mut paths: &[PathBuf]) -> Vec<&[PathBuf]> {
    let is_whole = |path: &PathBuf| {
        path.is_dir() || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
    };
    let mut stories = Vec::new();
    while !paths.is_empty() {
        let is_pair = paths.get(..2).is_some_and(|pair| !pair.iter().any(is_whole));
        stories.extend(paths.split_off(..if is_pair { 2 } else { 1 }));
    }
    stories
}

fn save(path: Option<&Path>, bytes: impl FnOnce() -> Vec<u8>) -> Result {
    let Some(path) = path else { return Ok(()) };
    std::fs::write(path, bytes()).map_err(|error| Failure::file(path, error))
}
