//! What an author can see of an ensemble story: its graph of levels, one playthrough's timelines
//! and plans, and figures over many simulated runs.

mod level_map;
mod measure;
mod plan_graph;
mod report;
mod runs;
mod timeline;

pub use level_map::LevelMap;
pub use measure::{Figure, Figures, Measure};
pub use plan_graph::{PlanGraph, PlanNode, PlanNodeKind};
pub use report::{Branch, LevelReport, Report, Sheet};
pub use runs::Monitor;
pub use timeline::{Lane, Mark, MarkKind, Timeline};

pub const NO_LEVELS: &str =
    "only a story with levels, or one played under `ensemble`, can be monitored";
