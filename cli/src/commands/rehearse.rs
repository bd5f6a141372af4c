use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use plotwright_study::data;
use plotwright_study::record::Origin;
use plotwright_study::simulate::{Effect, Population, Simulation};

use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::{data_file, report};

#[derive(clap::Args)]
pub struct Args {
    /// A folder or a zip that holds a study.xml
    #[arg(value_name = "STUDY")]
    study: PathBuf,
    /// Where to write their records, as JSON Lines
    #[arg(long, value_name = "FILE")]
    log: PathBuf,
    /// How many simulated participants start
    #[arg(long, value_name = "N", default_value_t = Population::default().participants)]
    runs: u32,
    /// Decides every random draw
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The share who skim, and answer at random
    #[arg(long, value_name = "SHARE", default_value_t = Population::default().inattention)]
    inattention: f64,
    /// The share who leave part of the way through
    #[arg(long, value_name = "SHARE", default_value_t = Population::default().drop_out)]
    drop_out: f64,
    /// The level of a factor in which to plant an effect
    #[arg(long, requires = "size")]
    level: Option<String>,
    #[command(flatten)]
    size: Size,
}

#[derive(clap::Args)]
#[group(id = "size", requires = "level")]
struct Size {
    /// Add this to the level's target times
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    effect: Option<f64>,
    /// Add this to the level's ratings
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    shift: Option<f64>,
    /// The share who prefer the level outright
    #[arg(long, value_name = "SHARE")]
    preference: Option<f64>,
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = Input::read(std::slice::from_ref(&args.study))?;
    let study = input.study()?;
    let Args { runs: participants, seed, inattention, drop_out, ref size, ref log, .. } = *args;
    let effect = args.level.clone().map(|level| Effect {
        level,
        target_ms: size.effect.unwrap_or(0.0),
        likert_shift: size.shift.unwrap_or(0.0),
        preference: size.preference.unwrap_or(0.0),
    });
    let population = Population { participants, seed, inattention, drop_out, effect };
    let records =
        Simulation::new(&study, &input.package, &population).map_err(Failure::BadInput)?;

    data_file::protect(log, |origin| origin != Origin::Simulated)?;
    let mut file = File::create(log).map_err(|error| Failure::file(log, error))?;
    for record in records {
        let line = data::export([&record.map_err(Failure::BadInput)?]);
        file.write_all(line.as_bytes()).map_err(|error| Failure::file(log, error))?;
    }
    if json {
        return report::json(&serde_json::json!({ "study": study.id, "runs": participants }));
    }
    let count = report::count(participants as usize, "simulated participant");
    report::text(&format!("Wrote the records of {count} to {}", log.display()))
}
