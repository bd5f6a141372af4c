//! Compares managers: many by simulated play, or two by their graphs.

mod mean;
mod pairing;
pub mod report;
mod trial;

use std::rc::Rc;

use plotwright_story::{Stage, Story};
use serde::{Deserialize, Serialize};

pub use mean::{Mean, Sample};
pub use pairing::Pairing;
pub use trial::{Measures, Rate, Trial};

use crate::{Entry, MANAGERS, PlayerKind, Simulation, registry};

/// What is played in a comparison. Every row starts from the same seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// None means all that fit.
    pub managers: Vec<String>,
    pub players: Vec<PlayerKind>,
    pub runs: u64,
    pub turns: usize,
    pub seed: u64,
}

/// Measures each story under each manager with each player, one run at a time.
pub struct Comparison {
    stories: Vec<(String, Rc<Story>)>,
    managers: Vec<&'static str>,
    design: Design,
    done: Vec<Measures>,
    trial: Option<Trial>,
}

impl Comparison {
    /// Each story comes with the name that its rows will bear.
    pub fn new(stories: Vec<(String, Rc<Story>)>, design: Design) -> Result<Self, String> {
        let managers = if design.managers.is_empty() {
            let fits_all =
                |entry: &&Entry| stories.iter().all(|it| (entry.misfit)(&it.1).is_none());
            let all: Vec<_> = MANAGERS.iter().filter(fits_all).map(|entry| entry.name).collect();
            if all.is_empty() {
                return Err("no manager can run all of these stories".into());
            }
            all
        } else {
            let named = design.managers.iter().map(|name| registry::named(name.trim()));
            named.map(|entry| Ok(entry?.name)).collect::<Result<_, String>>()?
        };
        Ok(Self { stories, managers, design, done: Vec::new(), trial: None })
    }

    pub fn row_count(&self) -> usize {
        self.stories.len() * self.managers.len() * self.design.players.len()
    }

    /// The rows that are complete.
    pub fn rows(&self) -> &[Measures] {
        &self.done
    }

    pub fn is_done(&self) -> bool {
        self.done.len() == self.row_count()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let runs = self.trial.as_ref().map_or(0, Trial::runs);
        let part = runs as f64 / self.design.runs.max(1) as f64;
        (self.done.len() as f64 + part) / self.row_count().max(1) as f64
    }

    /// The stage of the row in hand, with the index of its story.
    pub fn stage(&self) -> Option<(usize, &Stage)> {
        Some((self.story_index(), self.trial.as_ref()?.stage()))
    }

    fn story_index(&self) -> usize {
        self.done.len() / (self.managers.len() * self.design.players.len())
    }

    /// Begins a row, plays one run of it, or completes it. `clock` is in milliseconds.
    pub fn step(&mut self, clock: &dyn Fn() -> f64) -> Result<(), String> {
        if self.is_done() {
            return Ok(());
        }
        let (name, story) = &self.stories[self.story_index()];
        let Design { players, runs, turns, seed, .. } = &self.design;
        match &mut self.trial {
            None => {
                let row = self.done.len();
                let manager = self.managers[row / players.len() % self.managers.len()];
                let simulation = Simulation::new(players[row % players.len()], *seed, *turns);
                let stage = || crate::stage(story.clone(), Some(manager), *seed);
                let trial = Trial::new(stage, simulation, clock);
                self.trial = Some(trial.map_err(|error| format!("{name}: {error}"))?);
            }
            Some(trial) if trial.runs() < *runs => trial.run(clock),
            Some(trial) => {
                self.done.push(Measures { story: name.clone(), ..trial.measures() });
                self.trial = None;
            }
        }
        Ok(())
    }
}
