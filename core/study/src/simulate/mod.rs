//! Simulated participants, for trying out a study and its analysis before anyone is recruited.
//! They go through the real [`Flow`], and their records say that they are simulated.

mod participant;

use std::sync::Arc;

use plotwright_story::Package;
use plotwright_story::xml::nearest;
use serde::{Deserialize, Serialize};

use crate::definition::{Study, draw};
use crate::flow::{Flow, Stages, Step};
use crate::record::{Assignment, Origin, Record, What};
use participant::Participant;

/// The time from one participant's start to the next, on a clock that starts in 1970.
const ARRIVAL_MS: f64 = 60_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Population {
    /// How many start. They are dealt to the cells in turn.
    pub participants: u32,
    pub seed: u64,
    /// The share who skim, and answer at random.
    pub inattention: f64,
    /// The share who leave part of the way through.
    pub drop_out: f64,
    pub effect: Option<Effect>,
}

impl Default for Population {
    fn default() -> Self {
        Self { participants: 100, seed: 0, inattention: 0.08, drop_out: 0.05, effect: None }
    }
}

/// A difference that one level of a factor makes to those who pay attention.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub level: String,
    /// Added to the reading time of each target.
    pub target_ms: f64,
    /// Added to each rating before it is rounded, in points of the scale.
    pub likert_shift: f64,
    /// The share of preferences that go to the level outright. The rest are made at random.
    pub preference: f64,
}

/// Yields one participant's record at a time, so that a host can report progress or stop.
pub struct Simulation {
    study: Arc<Study>,
    stages: Stages,
    population: Population,
    started: u32,
}

/// All of a population's records.
pub fn simulate(
    study: &Study,
    package: &Package,
    population: &Population,
) -> Result<Vec<Record>, String> {
    Simulation::new(study, package, population)?.collect()
}

impl Simulation {
    pub fn new(study: &Study, package: &Package, population: &Population) -> Result<Self, String> {
        let effect = population.effect.clone().unwrap_or_default();
        let shares = [population.inattention, population.drop_out, effect.preference];
        if !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
            return Err("inattention, drop-out and preference are shares, from 0 to 1".into());
        }
        if !(effect.target_ms.is_finite() && effect.likert_shift.is_finite()) {
            return Err("the size of an effect must be a number".into());
        }
        let levels = study.design.iter().flat_map(|factor| &factor.levels);
        let levels: Vec<&str> = levels.map(String::as_str).collect();
        if population.effect.is_some() && !levels.contains(&effect.level.as_str()) {
            let hint = nearest(&effect.level, &levels);
            return Err(format!("the study has no level `{}`; {hint}", effect.level));
        }
        let (study, stages) = (Arc::new(study.clone()), Stages::new(package.clone()));
        Ok(Self { study, stages, population: population.clone(), started: 0 })
    }

    fn run(&mut self, number: u32) -> Result<Record, String> {
        let seed = draw(&["simulated", &self.population.seed.to_string(), &number.to_string()]);
        let assignment = Assignment { cell: number % self.study.cells(), seed };
        let pseudonym = format!("simulated-{:04}", number + 1);
        let header = self.study.header(pseudonym, Origin::Simulated, assignment, None);
        let mut flow = Flow::new(self.study.clone(), header);
        let mut participant = Participant::new(&self.population, seed);
        let mut clock = f64::from(number) * ARRIVAL_MS;
        flow.note(What::Loaded { frame_ms: 1000.0 / 60.0, has_touch: false }, clock);
        loop {
            if let Step::NeedPage { play, choices } = flow.next() {
                flow.supply(self.stages.page(&play, &choices)?);
                continue;
            }
            let Some((reaction, timing)) = participant.react(&flow) else {
                return Ok(flow.record().clone());
            };
            clock += timing.ms;
            flow.react(reaction, timing, clock).map_err(|error| error.to_string())?;
        }
    }
}

impl Iterator for Simulation {
    type Item = Result<Record, String>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.started < self.population.participants).then(|| {
            self.started += 1;
            self.run(self.started - 1)
        })
    }
}
