//! Managers that steer through the director's *levers*: hints, causers, deniers, delays and
//! encounters. They share one frame, which keeps the story finishable, and differ only in the
//! policy that picks a lever. `docs/drama.md` describes them.

mod cases;
mod choices;
mod controls;
mod drama;
mod frame;
mod guidelines;
mod live;
mod panels;
mod passage;
mod region;
mod relevance;
mod search;
mod trace;

pub use self::cases::{CaseBase, Neighbour, Prediction};
pub use self::choices::ChoiceModel;
pub(crate) use self::controls::{Idle, RandomEncounters, RandomLevers};
pub(crate) use self::drama::Drama;
pub(crate) use self::frame::{Directed, Policy};
pub use self::guidelines::{Flow, Valuation};
pub(crate) use self::live::LiveDirected;
pub(crate) use self::passage::Passage;
pub use self::passage::{best_suited, suitability};
pub use self::search::{Question, Search};
pub use self::trace::Trace;
