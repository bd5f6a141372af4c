//! `ensemble`: characters who each plan alone, through a graph of levels. `docs/ensemble.md` has
//! the rules.

mod battle;
mod itinerary;
mod manager;
mod oracle;
mod panels;
mod planning;
mod run;
mod scene;
mod thinking;
mod turn;

pub(crate) use self::manager::Ensemble;
pub use self::planning::Planners;
pub use self::run::{Pause, Run};
