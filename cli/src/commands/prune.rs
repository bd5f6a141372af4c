//! `graph --prune`: what each stage of pruning leaves of the story graph.

use plotwright_managers::pruning::{Progress, PrunedGraph, Pruner};
use plotwright_story::PruningStage;
use serde_json::{Value, json};

use crate::budget::Limits;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::report;

#[derive(clap::Args)]
#[group(id = "pruning")]
pub struct Options {
    /// Prune characters' actions, and report what each stage leaves
    #[arg(long, conflicts_with = "export")]
    pub prune: bool,
    /// The stages, in order, with commas between; `random` is the control [default: the story's own]
    #[arg(long, requires = "prune", value_name = "LIST")]
    stages: Option<String>,
}

impl Options {
    pub fn run(&self, input: &Input, limits: &Limits, seed: u64, json: bool) -> Result {
        let chosen = self.stages.as_deref().map(PruningStage::parse_list).transpose();
        let chosen = chosen.map_err(Failure::BadInput)?;
        let story = input.load_with_minds()?;
        let stages = chosen.as_ref().unwrap_or(&story.script.pruning.stages);
        let mut pruner = Pruner::new(story.clone(), stages, seed);
        let mut watch = limits.start();
        while !pruner.is_done() {
            let Progress { stage, states, edges } = pruner.progress();
            let mut result = watch.check(pruner.bytes(), || match stage {
                Some(stage) => format!("{states} states and {edges} edges, at `{}`", stage.name()),
                None => format!("{states} states and {edges} edges found"),
            });
            if edges > Pruner::MAX_EDGES {
                result = Err(Failure::OutOfBudget(format!(
                    "a graph may have {} edges.",
                    Pruner::MAX_EDGES
                )));
            }
            if result.is_err() && json {
                report::json(&json!({ "states": states, "edges": edges, "complete": false }))?;
            }
            result?;
            pruner.step();
            input.check_fault(&story)?;
        }
        let graph = pruner.finish();
        if json { report::json(&as_json(&graph)) } else { report::text(&as_table(&graph)) }
    }
}

fn as_json(graph: &PrunedGraph) -> Value {
    let stages = graph.stages.iter();
    let stages =
        stages.map(|it| json!({ "name": it.stage.name(), "states": it.states, "edges": it.edges }));
    json!({
        "states": graph.full.states,
        "edges": graph.full.edges,
        "endings": graph.full.endings,
        "finishable": graph.finishable,
        "complete": true,
        "stages": stages.collect::<Value>(),
        "dead_ends": graph.dead_ends(),
    })
}

fn as_table(graph: &PrunedGraph) -> String {
    let row = |name: &str, states: &dyn std::fmt::Display, edges: &dyn std::fmt::Display| {
        format!("{name:<18}{states:>12}{edges:>12}\n")
    };
    let mut table = row("stage", &"states", &"edges")
        + &row("full graph", &graph.full.states, &graph.full.edges);
    table.extend(graph.stages.iter().map(|it| row(it.stage.name(), &it.states, &it.edges)));
    let verdict = match graph.dead_ends() {
        0 => "Every state that is left leads to an ending.".to_string(),
        _ if graph.finishable == 0 => "No ending can be reached, even before pruning.".into(),
        count if count == graph.remaining().len() => {
            "No ending can be reached: pruning removes a step that the story needs. Check the \
             characters' goals, or try fewer --stages."
                .into()
        }
        count => format!("The player can still reach {}.", report::count(count, "dead end")),
    };
    format!("{table}\n{verdict}")
}
