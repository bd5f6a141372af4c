//! Experience managers, and the simulated players and measures that compare them.

mod accommodate;
pub mod compare;
pub mod director;
pub mod ensemble;
mod guide;
pub mod live;
pub mod monitor;
mod players;
pub mod pruning;
mod random;
mod registry;
pub mod report;
mod revise;
mod simulate;
mod superposition;
mod survival;
mod tastes;
mod worlds;

pub use compare::{Measures, Rate, Trial};
pub use players::{PlayerKind, SimulatedPlayer};
pub use registry::{
    Entry, MANAGERS, check, default_manager, managers_for, stage, stage_for, stage_with_cases,
};
pub use simulate::{Simulation, Tally};
pub use superposition::{PlayerModel, UniformModel};
pub use survival::Survival;
pub use tastes::Tastes;
