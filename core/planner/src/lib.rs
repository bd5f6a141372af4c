//! Grounding, heuristic search and state-graph exploration.
//!
//! [`ground`] turns a checked model into a [`Task`]. Everything else works on that task alone,
//! with integer ids and packed states. Budgets count work, never time.

mod condition;
mod distances;
mod envelope;
mod graph;
mod ground;
mod intent;
mod layers;
mod links;
mod matcher;
mod search;
mod state;
mod state_set;
mod task;

pub use condition::{Condition, FactId, Literal};
pub use distances::Distances;
pub use envelope::Envelope;
pub use graph::{GraphCounts, StateGraph};
pub use ground::{Extras, Grounder, ground, ground_each};
pub use intent::{
    Desire, Explainer, Explanation, IntentionalSearch, MAX_HORIZON, Motives, Outlook, Reason, Spent,
};
pub use layers::layers;
pub use links::{CausalLink, causal_links};
pub use search::{Mode, Plan, Planner, Search, Verdict};
pub use state::{State, StateId, true_facts};
pub use state_set::StateSet;
pub use task::{Action, ActionId, Effect, Task};
