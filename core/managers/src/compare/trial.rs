//! Measures one manager on one story, for comparison with others.

use std::convert::Infallible;

use plotwright_story::cases::Recap;
use plotwright_story::{Outcome, Stage};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::mean::{Mean, Sample, Z};
use crate::{PlayerKind, Simulation, Tally};

/// One row of a comparison.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measures {
    pub story: String,
    pub manager: String,
    /// The kind of simulated player.
    pub player: PlayerKind,
    #[serde(flatten)]
    pub tally: Tally,
    pub finish_rate: Rate,
    pub dead_end_rate: Rate,
    /// The mean number of revisions, cancelled actions and pages with hidden choices in a run.
    pub revisions: f64,
    /// The mean number of choices in a run, and its 95% interval.
    pub length: f64,
    pub length_low: f64,
    pub length_high: f64,
    /// What players with tastes truly made of a story with plot points, from -1 to 1.
    pub enjoyment: Option<Mean>,
    /// The number of different sequences of choices among the finished runs.
    pub variety: u64,
    /// The time taken to prepare the story and its first page.
    pub start_ms: f64,
    /// The mean and 95th percentile of the time to answer a choice that was not answered before.
    pub decision_ms: f64,
    pub decision_p95_ms: f64,
}

/// A share of the runs, with its 95% Wilson score interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    pub fn new(count: u64, runs: u64) -> Self {
        if runs == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (n, value) = (runs as f64, count as f64 / runs as f64);
        let centre = (value + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let margin =
            Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        Self {
            value,
            low: (centre - margin).clamp(0.0, value),
            high: (centre + margin).clamp(value, 1.0),
        }
    }
}

/// Gathers [`Measures`] one run at a time. The host supplies the clock, in milliseconds.
pub struct Trial {
    stage: Stage,
    simulation: Simulation,
    revisions: u64,
    lengths: Sample,
    enjoyments: Sample,
    finished_ways: FxHashSet<Vec<u32>>,
    start_ms: f64,
    decision_ms: Vec<f64>,
}

impl Trial {
    pub fn new<E>(
        make_stage: impl FnOnce() -> Result<Stage, E>,
        simulation: Simulation,
        clock: &dyn Fn() -> f64,
    ) -> Result<Self, E> {
        let started = clock();
        let mut stage = make_stage()?;
        stage.opening();
        let (start_ms, finished_ways) = (clock() - started, FxHashSet::default());
        Ok(Self {
            stage,
            simulation,
            revisions: 0,
            lengths: Sample::default(),
            enjoyments: Sample::default(),
            finished_ways,
            start_ms,
            decision_ms: Vec::new(),
        })
    }

    pub fn runs(&self) -> u64 {
        self.simulation.tally.runs
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn run(&mut self, clock: &dyn Fn() -> f64) {
        let (mut last, mut decided) = (clock(), self.stage.decisions());
        let Ok(playthrough) = self.simulation.run_watched(&mut self.stage, |stage| {
            let (now, decisions) = (clock(), stage.decisions());
            self.decision_ms.extend((decisions > decided).then_some(now - last));
            (last, decided) = (now, decisions);
            Ok::<(), Infallible>(())
        });
        self.revisions +=
            playthrough.arrivals().filter_map(|after| self.stage.revision(after)).count() as u64;
        self.lengths.add(playthrough.past().len() as f64);
        if let Some(tastes) = self.simulation.tastes() {
            let recap = Recap::of(&mut self.stage, &playthrough);
            self.enjoyments.add(tastes.enjoyment(self.stage.story(), &recap));
        }
        if playthrough.outcome(&self.stage) == Outcome::Finished {
            self.finished_ways
                .insert(playthrough.past().iter().map(|&(_, choice)| choice as u32).collect());
        }
    }

    pub fn measures(&self) -> Measures {
        let tally = self.simulation.tally;
        let mut times = self.decision_ms.clone();
        times.sort_unstable_by(f64::total_cmp);
        let length = self.lengths.mean().unwrap_or_default();
        Measures {
            story: self.stage.story().title().to_owned(),
            manager: self.stage.manager_name().to_owned(),
            player: self.simulation.player,
            tally,
            finish_rate: Rate::new(tally.finished, tally.runs),
            dead_end_rate: Rate::new(tally.dead_end, tally.runs),
            revisions: self.revisions as f64 / tally.runs.max(1) as f64,
            length: length.value,
            length_low: length.low,
            length_high: length.high,
            enjoyment: self.enjoyments.mean(),
            variety: self.finished_ways.len() as u64,
            start_ms: self.start_ms,
            decision_ms: times.iter().fold(0.0, |sum, time| sum + time) / times.len().max(1) as f64,
            decision_p95_ms: times.get(times.len() * 95 / 100).copied().unwrap_or(0.0),
        }
    }
}
