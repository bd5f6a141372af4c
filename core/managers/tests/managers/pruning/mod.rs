//! Characters with goals and beliefs, and the pruning of their actions.

mod graph;
mod play;
mod reasons;
mod stages;
mod twin;
