//! The `plotwright` command: a thin host that reads files, calls the core and prints.

mod budget;
mod camelot;
mod commands;
mod data_file;
mod failure;
mod findings;
mod glue;
mod input;
mod keyboard;
mod report;
mod serve;
mod site;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands::{
    analyze, cases, check, compare, graph, plan, play, publish, rehearse, simulate, tree,
};

/// Plan, graph, simulate and play planner-driven interactive stories.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 done, 1 proved unsolvable, 2 bad input, 3 out of budget."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Report the mistakes in a story or a study
    Check(check::Args),
    /// Find a sequence of actions that reaches the goal
    Plan(plan::Args),
    /// Count the states of the full story graph, or export a graph or the story
    Graph(graph::Args),
    /// Count the ways through a story that stay open, turn by turn
    Tree(tree::Args),
    /// Play a story many times with a simulated player
    Simulate(simulate::Args),
    /// Measure managers against each other with simulated players
    Compare(compare::Args),
    /// Play a story in the terminal
    Play(play::Args),
    /// Write a static site that plays a story, or runs its study
    Publish(publish::Args),
    /// Serve the studio and studies, and collect their data
    Serve(serve::Args),
    /// Run the Camelot engine as the environment of an EM-Glue platform
    Camelot(camelot::Args),
    /// Relay between an experience manager and an environment, or be either (EM-Glue)
    Glue(glue::Args),
    /// Take simulated participants through a study
    Rehearse(rehearse::Args),
    /// Report a study's results
    Analyze(Box<analyze::Args>),
    /// Inspect a story's cases, or learn from plays
    Cases(cases::Args),
}

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let result = match command {
        Command::Check(args) => check::run(&args, json),
        Command::Plan(args) => plan::run(&args, json),
        Command::Graph(args) => graph::run(&args, json),
        Command::Tree(args) => tree::run(&args, json),
        Command::Simulate(args) => simulate::run(&args, json),
        Command::Compare(args) => compare::run(&args, json),
        Command::Play(args) => play::run(&args, json),
        Command::Publish(args) => publish::run(&args, json),
        Command::Serve(args) => serve::run(&args, json),
        Command::Camelot(args) => camelot::run(&args),
        Command::Glue(args) => glue::run(&args, json),
        Command::Rehearse(args) => rehearse::run(&args, json),
        Command::Analyze(args) => analyze::run(&args, json),
        Command::Cases(args) => cases::run(&args, json),
    };
    result.map_or_else(|failure| failure.exit(), |()| ExitCode::SUCCESS)
}
