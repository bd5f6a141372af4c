//! A part of a state graph that was explored elsewhere, and what pruning does to its edges.

use plotwright_planner::ActionId;
use serde::{Deserialize, Serialize};

use super::{Drawing, Edge, Kind, Node, Telling, Texts, View, caption, states};
use crate::Story;

/// How an edge stands after some stage of pruning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// It is the player's, so no stage removes it.
    Players,
    /// It is a character's, and remains.
    Kept,
    /// This very stage removed it.
    Cut,
    /// An earlier stage removed it, or it leaves a state that can no longer be reached.
    Gone,
}

impl Drawing {
    /// Draws some worlds, the start first. The edges are sorted by the node that they leave.
    pub fn of_states(
        story: &Story,
        worlds: &[(&[u64], Kind)],
        edges: &[(u32, ActionId, u32)],
    ) -> Self {
        let mut texts = Texts::new();
        let edge = |&(from, id, to): &(u32, ActionId, u32)| {
            let action = texts.intern(&story.action_text(id));
            Edge {
                from,
                to,
                action,
                label: texts.intern(&story.tell_action(id)),
                ..Edge::default()
            }
        };
        let mut drawing = Self {
            view: View::States,
            nodes: worlds.iter().map(|&(_, kind)| Node { kind, ..Node::default() }).collect(),
            edges: edges.iter().map(edge).collect(),
            ..Self::default()
        };
        drawing.lay_out();
        for (node, &(world, _)) in drawing.nodes.iter_mut().zip(worlds) {
            let way_in = node.via.map(|edge| edges[edge as usize]);
            let way_in = way_in.map(|(from, action, _)| (worlds[from as usize].0, action));
            let page = states::page(story, way_in, world);
            let before = way_in.map_or(world, |(before, _)| before);
            let words = caption::of_state(story, &page, String::new(), [before, world]);
            node.title = texts.intern(&words.title);
            node.telling =
                Telling { hint: texts.intern(&words.hint), preview: texts.intern(&words.preview) };
        }
        Self { texts: texts.finish(), ..drawing }
    }
}
