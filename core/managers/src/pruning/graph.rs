//! The story graph, with a note on each state and edge of how far through the stages it lasted.

use std::ops::Range;

use plotwright_planner::{ActionId, Explanation, GraphCounts, State, StateId, StateSet};
use plotwright_story::PruningStage;
use serde::{Deserialize, Serialize};

use super::thinker::{Thinker, Thought};

/// In place of the number of the stage that removed something.
pub(super) const KEPT: u8 = u8::MAX;
/// In place of a distance.
pub(super) const NEVER: u32 = u32::MAX;
/// The work allowed for one explanation asked for from outside.
pub(super) const EXPLANATION_BUDGET: u64 = 500_000_000;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub action: ActionId,
    pub to: StateId,
    /// Of the character whose action it is. Set once the state is weighed.
    pub thought: Thought,
    /// The player's edges are never pruned.
    pub is_players: bool,
    pub is_explained: bool,
    /// The steps of its character's shortest plan, or more than any plan has.
    pub plan_length: u8,
    pub removed_by: u8,
}

impl Edge {
    pub fn is_kept(&self) -> bool {
        self.removed_by == KEPT
    }

    /// Whether a stage could still remove it.
    pub fn is_open(&self) -> bool {
        self.is_kept() && !self.is_players
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Where its edges end. They start where those of the state before end.
    pub end: u32,
    /// Which ending it is, if any.
    pub ending: Option<u8>,
    pub is_weighed: bool,
    /// The number of stages after which it could still be reached.
    pub lasted: u8,
}

/// States past the last node are on the edge of a look-ahead, and anything may follow them.
pub(super) struct Graph {
    pub states: StateSet,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The nodes that can still be reached, breadth first.
    pub reachable: Vec<StateId>,
}

impl Graph {
    pub fn new(width: usize) -> Self {
        let (nodes, edges, reachable) = Default::default();
        Self { states: StateSet::new(width), nodes, edges, reachable }
    }

    pub fn range(&self, state: StateId) -> Range<usize> {
        let end = |index: usize| self.nodes[index].end as usize;
        state.index().checked_sub(1).map_or(0, end)..end(state.index())
    }

    pub fn kept(&self, state: StateId) -> impl Iterator<Item = &Edge> {
        self.edges[self.range(state)].iter().filter(|edge| edge.is_kept())
    }

    pub fn frontier(&self) -> impl Iterator<Item = StateId> + use<> {
        (self.nodes.len()..self.states.len()).map(StateId::new)
    }

    pub fn bytes(&self) -> usize {
        // Reversing the edges, and the tables that go with that, take the last two terms.
        self.states.bytes()
            + (size_of::<Node>() + 24) * self.states.len()
            + (size_of::<Edge>() + 4) * self.edges.len()
    }
}

/// What is left after a stage, and after dropping what can no longer be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageCounts {
    pub stage: PruningStage,
    pub states: usize,
    pub edges: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrunedEdge {
    pub action: ActionId,
    pub to: StateId,
    pub is_players: bool,
    /// An index into the stages. An edge also goes when its source can no longer be reached.
    pub removed_by: Option<usize>,
}

/// State 0 is the start.
pub struct PrunedGraph {
    pub(super) graph: Graph,
    pub(super) thinker: Thinker,
    pub(super) distances: Vec<u32>,
    pub full: GraphCounts,
    /// The states of the full graph from which an ending can be reached.
    pub finishable: usize,
    pub stages: Vec<StageCounts>,
}

impl PrunedGraph {
    /// The world's words, then those of the beliefs.
    pub fn state(&self, state: StateId) -> &[u64] {
        self.graph.states.get(state)
    }

    pub fn find(&self, state: &[u64]) -> Option<StateId> {
        self.graph.states.find(state)
    }

    /// In the full graph, in the order of actions.
    pub fn edges(&self, state: StateId) -> impl Iterator<Item = PrunedEdge> {
        self.graph.edges[self.graph.range(state)].iter().map(|edge| PrunedEdge {
            action: edge.action,
            to: edge.to,
            is_players: edge.is_players,
            removed_by: (!edge.is_kept()).then_some(edge.removed_by.into()),
        })
    }

    pub fn is_ending(&self, state: StateId) -> bool {
        self.graph.nodes[state.index()].ending.is_some()
    }

    /// The index of the stage after which a state could no longer be reached.
    pub fn dropped_by(&self, state: StateId) -> Option<usize> {
        Some(self.graph.nodes[state.index()].lasted.into()).filter(|&it| it < self.stages.len())
    }

    /// The states that are left at the end.
    pub fn remaining(&self) -> &[StateId] {
        &self.graph.reachable
    }

    /// From a state that is left: the fewest of the edges that are left that reach an ending.
    pub fn steps_to_ending(&self, state: StateId) -> Option<u32> {
        Some(self.distances[state.index()]).filter(|&steps| steps != NEVER)
    }

    /// The states that are left and lead to no ending.
    pub fn dead_ends(&self) -> usize {
        self.remaining().iter().filter(|&&state| self.steps_to_ending(state).is_none()).count()
    }

    /// Why each consenting character would take an action, and the world that they believe in.
    pub fn reasons(&mut self, state: StateId, action: ActionId) -> Vec<(Explanation, State)> {
        self.thinker.explainer.allow(EXPLANATION_BUDGET);
        self.thinker.explain(self.graph.states.get(state), action).unwrap_or_default()
    }
}
