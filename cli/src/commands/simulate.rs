use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use plotwright_managers::monitor::{Monitor, NO_LEVELS, Report};
use plotwright_managers::{PlayerKind, Simulation, Tally};
use plotwright_story::cases::Cases;
use plotwright_story::{RunLog, Stage};

use crate::budget::Limits;
use crate::failure::{Failure, Result};
use crate::input::StageArgs;
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    stage: StageArgs,
    /// How many times to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    runs: u64,
    /// Stop a run after this many choices
    #[arg(long, value_name = "K", default_value_t = 200)]
    turns: u16,
    /// The simulated player: uniform, cooperative, contrary, explorer, mixed, novice or expert
    #[arg(long, default_value = "uniform")]
    player: PlayerKind,
    /// Write what the player was shown as JSON Lines, one run a line
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Write the players' ratings as a cases.xml, labelled as simulated
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// For an ensemble story: count and time what happens, by level and by character
    #[arg(long, conflicts_with_all = ["turns", "player", "log", "cases"])]
    monitor: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, json: bool) -> Result {
    if args.monitor {
        return monitor(args, json);
    }
    let mut watch = args.limits.start();
    let (input, mut stage) = args.stage.load()?;
    if args.cases.is_some() {
        check_can_rate(args.player, &stage)?;
    }
    let mut cases = Cases::default();
    let mut log = match &args.log {
        Some(path) => {
            Some((path, BufWriter::new(File::create(path).map_err(|e| Failure::file(path, e))?)))
        }
        None => None,
    };
    let mut simulation = Simulation::new(args.player, args.stage.seed, args.turns.into());
    let result = loop {
        let played = simulation.tally.runs;
        if played == args.runs {
            break Ok(());
        }
        let mut check = |stage: &Stage| {
            watch.check(stage.bytes(), || {
                format!("{} played", report::count(played as usize, "run"))
            })
        };
        // A story that ends on its first page has no choice to check after.
        let run = check(&stage).and_then(|()| simulation.run_watched(&mut stage, check));
        input.check_fault(stage.story())?;
        let playthrough = match run {
            Ok(playthrough) => playthrough,
            Err(failure) => break Err(failure),
        };
        if args.cases.is_some() {
            simulation.teach(&mut stage, &playthrough, &mut cases);
        }
        if let Some((path, log)) = &mut log {
            let line = serde_json::to_string(&RunLog::of(&playthrough, &stage))?;
            writeln!(log, "{line}").map_err(|error| Failure::file(path, error))?;
        }
    };
    if let Some((path, log)) = &mut log {
        log.flush().map_err(|error| Failure::file(path, error))?;
    }
    if let Some(path) = &args.cases {
        std::fs::write(path, cases.to_xml()).map_err(|error| Failure::file(path, error))?;
    }

    let Tally { runs, finished, on_track, dead_end, unproved } = simulation.tally;
    if json {
        report::json(&simulation.tally)?;
    } else {
        report::text(&format!("{runs} simulated runs under `{}`", stage.manager_name()))?;
        for (label, count) in
            [("finished", finished), ("on track", on_track), ("dead end", dead_end)]
        {
            let share = 100.0 * count as f64 / runs.max(1) as f64;
            report::text(&format!("{label}  {count:>8}  {share:>5.1}%"))?;
        }
    }
    if unproved > 0 {
        report::note(&format!(
            "note: {unproved} runs count as on track because a search ran out of budget"
        ));
    }
    result
}

fn check_can_rate(player: PlayerKind, stage: &Stage) -> Result {
    let lack = if !player.has_tastes() {
        "a player with tastes; add --player mixed, novice or expert"
    } else if stage.story().direction.plot_points.is_empty() {
        "something to rate; add a <plot-point> to story.xml"
    } else {
        return Ok(());
    };
    Err(Failure::BadInput(format!("--cases needs {lack}")))
}

/// A monitored run is always played to its end.
#[derive(serde::Serialize)]
struct Monitored<'a> {
    #[serde(flatten)]
    tally: Tally,
    monitor: &'a Report,
}

fn monitor(args: &Args, json: bool) -> Result {
    let mut watch = args.limits.start();
    let (input, stage) = args.stage.load()?;
    let monitor = Monitor::new(stage.story().clone(), args.stage.seed);
    let mut monitor = monitor.ok_or_else(|| Failure::BadInput(NO_LEVELS.into()))?;
    let started = Instant::now();
    let result = (0..args.runs).try_for_each(|played| {
        watch.check(0, || format!("{} played", report::count(played as usize, "run")))?;
        monitor.run(&|| started.elapsed().as_secs_f64() * 1000.0);
        input.check_fault(stage.story())
    });

    let monitor = &monitor.report;
    let Report { runs, story, .. } = monitor;
    if json {
        let tally = Tally { runs: *runs, finished: *runs, ..Tally::default() };
        report::json(&Monitored { tally, monitor })?;
    } else {
        report::text(&format!(
            "{runs} simulated runs. Counts are for one run, or one play of a level."
        ))?;
        for table in
            [story.table(None), story.agent_table(), monitor.level_table(), monitor.branch_table()]
        {
            report::text(&format!("\n{table}"))?;
        }
    }
    result
}
