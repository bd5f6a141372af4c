//! Plot points, drawn with their dependencies. Like a plan's steps, each stands after all it needs.

use serde::{Deserialize, Serialize};

use super::{Drawing, Edge, Node, Telling, Text, Texts, View, counted};
use crate::direction::{Plot, Steering};

/// What a drawing of a plot has beyond one of a plan.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlotMarks {
    /// By node. `None` for the start.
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
        let order = needs_first(plot);
        let mut node_of = vec![0; order.len()];
        order.iter().zip(1..).for_each(|(&point, node)| node_of[point] = node);
        let mut texts = Texts::new();
        let mut nodes = vec![Node::default()];
        let (mut points, mut ties) = (vec![None], Vec::new());
        for (&index, to) in order.iter().zip(1..) {
            let point = &plot.points[index];
            let topic = point.topic.map(|topic| plot.topics[topic].as_str());
            let about: Vec<&str> = topic.into_iter().chain(point.place.as_deref()).collect();
            let telling = Telling {
                hint: texts.intern(&about.join(" · ")),
                preview: texts.intern(&plot.explain(index).join(" ")),
            };
            nodes.push(Node { title: texts.intern(&point.name), telling, ..Node::default() });
            let (is_met, levers) = (met.contains(&index), texts.intern(&tally(plot, index)));
            points.push(Some(PointMark { point: index, topic: point.topic, is_met, levers }));

            let either = point.needs_either.concat();
            let groups =
                [(&point.needs, Tie::And), (&either, Tie::Or), (&point.ruled_out_by, Tie::Not)];
            for (others, tie) in groups {
                ties.extend(others.iter().map(|&other| (node_of[other], to, tie)));
            }
            if point.needs.iter().chain(&either).all(|&need| node_of[need] > to) {
                ties.push((0, to, Tie::And));
            }
        }
        ties.sort_unstable();
        ties.dedup();
        let edges =
            ties.iter().map(|&(from, to, _)| Edge { from, to, ..Edge::default() }).collect();
        let plot = Some(PlotMarks { points, ties: ties.iter().map(|it| it.2).collect() });
        let (view, texts) = (View::Plan, texts.finish());
        let mut drawing = Self { view, nodes, edges, plot, texts, layers: Vec::new() };
        drawing.lay_out();
        drawing
    }

    /// `None` unless this is a drawing of a plot, and for its start.
    pub fn point(&self, node: u32) -> Option<PointMark> {
        *self.plot.as_ref()?.points.get(node as usize)?
    }

    /// Whether an edge leads to what needs its source, and not round in a circle.
    pub(super) fn is_need(&self, edge: u32) -> bool {
        self.edge(edge).from < self.edge(edge).to
            && self.plot.as_ref().is_none_or(|plot| plot.ties[edge as usize] != Tie::Not)
    }
}

/// Two points can each be one way to the other, and then that with a third way comes first.
fn needs_first(plot: &Plot) -> Vec<usize> {
    let (mut order, mut is_placed) = (Vec::new(), vec![false; plot.points.len()]);
    loop {
        let are_placed = |points: &Vec<usize>| points.iter().all(|&it| is_placed[it]);
        let wait = |&index: &usize| {
            let point = &plot.points[index];
            let mut ways = point.needs_either.iter();
            [
                !are_placed(&point.needs),
                !ways.clone().all(are_placed),
                !ways.any(are_placed) && !point.needs_either.is_empty(),
            ]
        };
        let waiting = (0..is_placed.len()).filter(|&it| !is_placed[it]);
        let Some(next) = waiting.min_by_key(wait) else { return order };
        is_placed[next] = true;
        order.push(next);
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
