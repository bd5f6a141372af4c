//! Plot points, drawn with their dependencies. Like a plan's steps, each stands after all it needs.

mod skeleton;

use serde::{Deserialize, Serialize};

use self::skeleton::{Part, Skeleton};
use super::{Drawing, Edge, Node, Telling, Text, Texts, View, counted};
use crate::direction::{Plot, Point, Steering};

/// What a drawing of a plot has beyond one of a plan.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlotMarks {
    /// By node. `None` for the start, and where shared ways join.
    pub points: Vec<Option<PointMark>>,
    /// By edge.
    pub ties: Vec<Tie>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointMark {
    /// An index into the plot's points.
    pub point: usize,
    pub topic: Option<usize>,
    pub is_met: bool,
    /// Such as "2 hints · denial".
    pub levers: Text,
}

/// How a point depends on the one that an edge comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tie {
    And,
    Or,
    Not,
}

impl Drawing {
    /// Node 0 is the start, which leads to the points that need no other.
    pub fn of_plot(plot: &Plot, met: &[usize]) -> Self {
        let Skeleton { parts, ties, row_parents } = Skeleton::of(plot);
        let mut texts = Texts::new();
        let describe = |&part: &Part| {
            let (title, hint, mark) = match part {
                Part::Start => ("", "", None),
                Part::Junction(_) => ("Any one way", "What follows needs one of these.", None),
                Part::Point(index) => {
                    let Point { name, topic, place, .. } = &plot.points[index];
                    let hint = place.as_ref().or(topic.map(|topic| &plot.topics[topic]));
                    let (is_met, levers) =
                        (met.contains(&index), texts.intern(&tally(plot, index)));
                    let mark = PointMark { point: index, topic: *topic, is_met, levers };
                    (name.as_str(), hint.map_or("", String::as_str), Some(mark))
                }
            };
            let telling = Telling { hint: texts.intern(hint), ..Telling::default() };
            (Node { title: texts.intern(title), telling, ..Node::default() }, mark)
        };
        let (mut nodes, points): (Vec<Node>, _) = parts.iter().map(describe).unzip();
        let leaves = nodes.split_off(nodes.len() - row_parents.len());
        let edges =
            ties.iter().map(|&(from, to, _)| Edge { from, to, ..Edge::default() }).collect();
        let plot = Some(PlotMarks { points, ties: ties.iter().map(|it| it.2).collect() });
        let (view, texts) = (View::Plan, texts.finish());
        let mut drawing = Self { view, nodes, edges, plot, texts, layers: Vec::new() };
        drawing.lay_out();
        drawing.add_rows(leaves, &row_parents);
        drawing
    }

    /// Puts leaves in rows below the rest, to the right of their parents.
    fn add_rows(&mut self, leaves: Vec<Node>, parents: &[u32]) {
        let mut top = self.nodes.iter().fold(0.0, |most, node| node.offset.max(most)) + 1.25;
        let mut leaves = leaves.into_iter();
        for siblings in parents.chunk_by(|a, b| a == b) {
            let first = self.node(siblings[0]).layer as usize + 1;
            let columns = (self.layers.len() - first).max(siblings.len().isqrt() + 1);
            for (index, leaf) in leaves.by_ref().take(siblings.len()).enumerate() {
                let (layer, offset) = (first + index % columns, top + (index / columns) as f32);
                self.layers.resize(self.layers.len().max(layer + 1), Vec::new());
                self.layers[layer].push(self.nodes.len() as u32);
                self.nodes.push(Node { layer: layer as u32, offset, ..leaf });
            }
            top += siblings.len().div_ceil(columns) as f32;
        }
    }

    /// `None` unless the node is a plot point.
    pub fn point(&self, node: u32) -> Option<PointMark> {
        *self.plot.as_ref()?.points.get(node as usize)?
    }

    /// Whether an edge has a say in the layout: it leads on to what needs its source.
    pub(super) fn is_need(&self, edge: u32) -> bool {
        let Edge { from, to, .. } = *self.edge(edge);
        from < to
            && (to as usize) < self.nodes.len()
            && self.plot.as_ref().is_none_or(|plot| plot.ties[edge as usize] != Tie::Not)
    }
}

fn tally(plot: &Plot, point: usize) -> String {
    let kinds = Steering::ALL.into_iter().filter(|&kind| kind != Steering::Restore);
    let counts = kinds.filter_map(|kind| {
        let noun = if kind == Steering::Deny { "denial" } else { kind.name() };
        match plot.levers_at(point).filter(|lever| lever.kind == kind).count() {
            0 => None,
            1 => Some(noun.to_owned()),
            count => Some(counted(count, noun)),
        }
    });
    counts.collect::<Vec<_>>().join(" · ")
}
