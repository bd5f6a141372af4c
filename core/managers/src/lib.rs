//! Experience managers, and the simulated players and measures that compare them.

mod accommodate;
mod guide;
mod registry;
mod simulate;
mod survival;

pub use registry::{Entry, MANAGERS, check, default_manager, stage};
pub use simulate::{Simulation, Tally};
pub use survival::Survival;
