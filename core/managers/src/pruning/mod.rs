//! Believable characters by pruning: of all that they could do in a state, each keeps at most one
//! action. The stages are described in `docs/characters.md`.

mod cycles;
mod futures;
mod graph;
mod manager;
mod preferences;
mod pruner;
mod rescue;
mod thinker;

pub use self::graph::{PrunedEdge, PrunedGraph, StageCounts};
pub(crate) use self::manager::Pruned;
pub use self::pruner::{Progress, Pruner};
