//! Believable characters by pruning: of all that they could do in a state, each keeps at most one
//! action. The stages are described in `docs/characters.md`.

mod cycles;
mod excerpt;
mod exhibit;
mod futures;
mod graph;
mod live;
mod manager;
mod panels;
mod preferences;
mod pruner;
mod rescue;
mod thinker;
mod turns;

pub use self::excerpt::{EdgeNote, Excerpt, Motive, StateNote};
pub use self::exhibit::{Exhibit, Step};
pub use self::graph::{PrunedEdge, PrunedGraph, StageCounts};
pub(crate) use self::live::LivePruned;
pub(crate) use self::manager::Pruned;
pub use self::pruner::{Progress, Pruner};
