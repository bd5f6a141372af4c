use plotwright_managers::report::why_no_plan;
use plotwright_planner::{Mode, Planner, Verdict};
use serde_json::json;

use crate::budget::Limits;
use crate::failure::{Failure, Result};
use crate::input::StoryArgs;
use crate::{findings, report};

/// The work between looks at the clock: some milliseconds' worth.
const SLICE: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    story: StoryArgs,
    /// Find a plan of least cost
    #[arg(long)]
    optimal: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = args.story.read()?;
    let story = input.load()?;
    let mut watch = args.limits.start();
    let mut planner = Planner::new(&story.task);
    let mode = if args.optimal { Mode::Optimal } else { Mode::Any };
    let mut search = planner.search(&story.task, &story.task.starts[0], mode);
    let result = loop {
        let verdict = search.run(SLICE);
        input.check_fault(&story)?;
        match verdict {
            Verdict::Solved(plan) => break Ok(plan),
            Verdict::Unsolvable => break Err(Failure::Unsolvable),
            Verdict::OutOfBudget => {}
        }
        if let Err(failure) =
            watch.check(search.bytes(), || format!("{} states expanded", search.expanded()))
        {
            break Err(failure);
        }
    };

    let seconds = watch.seconds();
    let is_unsolvable = matches!(result, Err(Failure::Unsolvable));
    let why = if is_unsolvable { why_no_plan(&input.package, &story) } else { Vec::new() };
    let plan = result.as_ref().ok();
    let steps =
        plan.map(|plan| plan.steps.iter().map(|&step| story.action_text(step)).collect::<Vec<_>>());
    if json {
        report::json(&json!({
            "plan": steps,
            "cost": plan.map(|plan| report::number(plan.cost)),
            "expanded": search.expanded(),
            "search_seconds": seconds,
            "why_no_plan": findings::json(&input, &why)?,
        }))?;
    } else if let Some((plan, steps)) = plan.zip(steps) {
        if !steps.is_empty() {
            report::text(&steps.join("\n"))?;
        }
        let (length, expanded) = (report::count(steps.len(), "step"), search.expanded());
        report::note(&format!(
            "{length}, cost {}; {expanded} states expanded in {seconds:.3} s.",
            plan.cost
        ));
    }
    if !json && is_unsolvable {
        report::note(&findings::lines(&input, &why));
    }
    result.map(drop)
}
