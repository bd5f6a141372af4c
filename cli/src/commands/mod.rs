//! One module for each command.

pub mod analyze;
pub mod cases;
pub mod check;
pub mod compare;
mod export;
pub mod graph;
pub mod plan;
pub mod play;
mod prune;
pub mod publish;
mod rate;
pub mod rehearse;
pub mod simulate;
pub mod tree;
