use std::num::NonZeroUsize;

use plotwright_planner::{GraphCounts, StateGraph};
use serde_json::json;

use super::{export, prune};
use crate::budget::Limits;
use crate::failure::{Failure, Result};
use crate::input::StoryArgs;
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    story: StoryArgs,
    /// The counts are the same for any number [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    prune: prune::Options,
    #[command(flatten)]
    export: export::Options,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = args.story.read()?;
    if let Some(path) = &args.export.export {
        return args.export.run(path, &input, &args.limits, json);
    }
    if args.prune.prune {
        return args.prune.run(&input, &args.limits, args.export.seed, json);
    }
    let story = input.load_world()?;
    let threads =
        args.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let mut watch = args.limits.start();
    let mut graph = StateGraph::new(&story.task, [&*story.task.starts[0]]);
    let mut result = Ok(());
    while !graph.is_complete() && result.is_ok() {
        let found = graph.counts();
        result = watch.check(graph.bytes(), || {
            format!("{} states and {} edges found", found.states, found.edges)
        });
        if graph.is_full() {
            result = Err(Failure::OutOfBudget(format!(
                "a graph may have {} states or edges.",
                StateGraph::MAX_SIZE
            )));
        }
        if result.is_ok() {
            graph.step(threads);
            input.check_fault(&story)?;
        }
    }

    let GraphCounts { states, edges, endings } = graph.counts();
    let expanded = graph.expanded();
    // In part of a graph, a state may be finishable only through what is not explored yet.
    let finishable = graph.is_complete().then(|| graph.count_finishable());
    if json {
        report::json(&json!({
            "states": states,
            "edges": edges,
            "endings": endings,
            "finishable": finishable,
            "expanded": expanded,
            "complete": finishable.is_some(),
        }))?;
    } else if let Some(finishable) = finishable {
        report::text(&format!(
            "states      {states}\nedges       {edges}\nendings     {endings}\nfinishable  {finishable}"
        ))?;
    }
    result
}
