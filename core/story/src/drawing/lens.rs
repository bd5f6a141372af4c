//! Which graph of a story to draw, and how much of it.

use serde::{Deserialize, Serialize};

/// The actions that lead from the start to a node. Unlike the node's number, it survives edits.
pub type Route = Vec<String>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// The pages that a player can reach under a manager.
    #[default]
    Choices,
    /// Every state that anybody's actions can bring about.
    States,
    /// The steps of the manager's plan, joined by causal links.
    Plan,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Choices, Self::States, Self::Plan];

    pub fn name(self) -> &'static str {
        match self {
            Self::Choices => "choices",
            Self::States => "states",
            Self::Plan => "plan",
        }
    }

    /// What its nodes and its edges are called.
    pub fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::Choices => ["page", "choice"],
            Self::States => ["state", "action"],
            Self::Plan => ["step", "causal link"],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lens {
    pub view: View,
    /// Whether equal states share a node. Otherwise each way in has its own, as in a tree.
    pub merges: bool,
    /// Exploration stops once it has found this many.
    pub nodes: usize,
    /// Nodes that are explored however far out they lie.
    pub expanded: Vec<Route>,
    /// Nodes whose edges are left out.
    pub collapsed: Vec<Route>,
}

impl Default for Lens {
    fn default() -> Self {
        Self::new(View::Choices, true)
    }
}

impl Lens {
    /// A drawing of more would not fit in a browser's memory.
    pub const MOST_NODES: usize = 1_600_000;

    pub fn new(view: View, merges: bool) -> Self {
        let nodes = if view == View::States && merges { 200_000 } else { 200 };
        Self { view, merges, nodes, expanded: Vec::new(), collapsed: Vec::new() }
    }
}
