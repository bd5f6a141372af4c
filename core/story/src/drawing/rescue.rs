//! Finds where a graph goes on, although the same choices reach a dead end under another manager.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Drawing, Kind};
use crate::{ChoiceGraph, Outcome, Stage, TurnId};

/// One page may stand beside many of the other manager's. The walk stops at this many on average.
const MOST_PAIRS_PER_NODE: usize = 50;

/// A walk through a graph, breadth first, that makes the same choices on another stage.
pub struct Rescues {
    /// Each node that both reach by the same choices, with the other's turn.
    pairs: IndexSet<(u32, TurnId), FxBuildHasher>,
    walked: usize,
    /// The node that each rescued choice leaves, and its place among that node's edges.
    found: FxHashSet<(u32, usize)>,
    is_other_lost_at_once: bool,
}

impl Rescues {
    pub fn new(other: &mut Stage) -> Self {
        let opening = other.opening();
        let is_lost = other.observation(opening).outcome == Outcome::DeadEnd;
        Self {
            pairs: (!is_lost).then_some((0, opening)).into_iter().collect(),
            walked: 0,
            found: FxHashSet::default(),
            is_other_lost_at_once: is_lost,
        }
    }

    /// Follows the choices of one page of a graph that has stopped growing. Returns whether the
    /// walk is over.
    pub fn step(&mut self, graph: &ChoiceGraph, own: &Stage, other: &mut Stage) -> bool {
        let next = self.pairs.get_index(self.walked);
        let Some(&(from, turn)) = next.filter(|_| self.walked < MOST_PAIRS_PER_NODE * graph.len())
        else {
            return true;
        };
        self.walked += 1;
        let node = &graph.nodes[from as usize];
        // Each manager may ground the story in its own way, so choices are matched by their text.
        let offered = 0..other.observation(turn).choices.len();
        let offered: IndexSet<_, FxBuildHasher> =
            offered.map(|choice| other.choice_text(turn, choice)).collect();
        for (place, edge) in node.edges.iter().enumerate() {
            let same = offered.get_index_of(&own.choice_text(node.turn, edge.choice));
            let Some(after) = same.map(|choice| other.respond(turn, choice)) else { continue };
            if other.observation(after).outcome != Outcome::DeadEnd {
                self.pairs.insert((edge.to, after));
            } else if graph.nodes[edge.to as usize].outcome != Outcome::DeadEnd {
                self.found.insert((from, place));
            }
        }
        false
    }

    /// Marks the rescued choices, and the pages after them that the two managers do not share.
    pub fn mark(&self, drawing: &mut Drawing) {
        let mut reached: Vec<u32> = self.is_other_lost_at_once.then_some(0).into_iter().collect();
        for &(from, place) in &self.found {
            let edge = drawing.edges_from(from).start as usize + place;
            drawing.edges[edge].is_rescue = true;
            reached.push(drawing.edges[edge].to);
        }
        let shared: FxHashSet<u32> = self.pairs.iter().map(|&(node, _)| node).collect();
        while let Some(index) = reached.pop() {
            let node = &mut drawing.nodes[index as usize];
            if !node.is_rescued && node.kind != Kind::DeadEnd && !shared.contains(&index) {
                node.is_rescued = true;
                reached.extend(drawing.edges_from(index).map(|edge| drawing.edge(edge).to));
            }
        }
    }
}
