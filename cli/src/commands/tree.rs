use plotwright_managers::Survival;
use serde_json::{Value, json};

use crate::budget::Limits;
use crate::failure::Result;
use crate::input::StageArgs;
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    stage: StageArgs,
    /// How many choices deep to go
    #[arg(long, value_name = "K", default_value_t = 7, value_parser = clap::value_parser!(u16))]
    turns: u16,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, json: bool) -> Result {
    let mut watch = args.limits.start();
    let (input, mut stage) = args.stage.load()?;
    let mut tree = Survival::new(&mut stage);
    let mut result = Ok(());
    while tree.branches.len() < args.turns.into() && result.is_ok() {
        result = watch.check(stage.bytes(), || {
            format!("{} complete", report::count(tree.branches.len(), "turn"))
        });
        if result.is_ok() {
            tree.step(&mut stage);
        }
    }
    input.check_fault(stage.story())?;

    let branches: Vec<Value> = tree.branches.iter().copied().map(report::number).collect();
    if json {
        report::json(&json!({
            "manager": stage.manager_name(),
            "branches": branches,
            "on_track": tree.on_track,
            "proved": tree.is_proved,
        }))?;
    } else {
        report::text(&format!("turn  {:>16}  on track", "branches"))?;
        for (turn, (branches, on_track)) in (1..).zip(branches.iter().zip(&tree.on_track)) {
            report::text(&format!("{turn:>4}  {:>16}  {on_track:>8.4}", branches.to_string()))?;
        }
    }
    if !tree.is_proved {
        report::note(
            "note: some searches ran out of budget and count as on track, so these are upper bounds",
        );
    }
    result
}
