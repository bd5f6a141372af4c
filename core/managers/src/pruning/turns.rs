//! The graph lets anyone act next, but in play the characters and the player take turns. That can
//! close a way to an ending which the graph has.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use plotwright_planner::StateId;
use plotwright_story::Move;
use rustc_hash::FxHashSet;

use super::graph::PrunedGraph;

/// Who acts next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Others,
    Player,
}

impl PrunedGraph {
    fn after_round(&self, state: StateId) -> StateId {
        let cast = &self.thinker.story.cast;
        cast.others.iter().fold(state, |state, &actor| {
            let own = self.graph.kept(state).find(|edge| cast.actor(edge.action) == actor);
            own.map_or(state, |edge| edge.to)
        })
    }

    /// Whether some choices of the player's finish the story. The graph must be whole.
    pub(super) fn can_finish_in_turns(&self, start: StateId, next: Next) -> bool {
        let story = &self.thinker.story;
        let start = if next == Next::Others { self.after_round(start) } else { start };
        let mut met = FxHashSet::from_iter([start]);
        let mut open =
            BinaryHeap::from_iter(self.steps_to_ending(start).map(|it| Reverse((it, start))));
        while let Some(Reverse((steps, state))) = open.pop() {
            if steps == 0 {
                return true;
            }
            for choice in story.choices(self.thinker.world(self.state(state))) {
                let after = match choice {
                    Move::Wait => state,
                    Move::Act(label) => {
                        let mut edges = self.graph.kept(state);
                        // A domain's own `(wait)` is the director's edge, and may have been pruned.
                        let Some(edge) = edges.find(|edge| story.label(edge.action) == label)
                        else {
                            return true;
                        };
                        edge.to
                    }
                };
                let after = self.after_round(after);
                if met.insert(after) {
                    open.extend(self.steps_to_ending(after).map(|steps| Reverse((steps, after))));
                }
            }
        }
        false
    }
}
