//! Where a scene's edges run on the screen, for painting them and for pointing at them.

use std::collections::HashMap;

use plotwright_story::drawing::{CARD, Point, View, curve, position};

use super::camera::{Detail, distance};
use super::nodes::LABEL_RISE;
use super::scene::Scene;

/// For each node, the edge into it whose label is written above it.
pub type Labelled = HashMap<u32, u32>;

/// How near a pointer must come to an edge, in pixels.
const EDGE_REACH: f64 = 9.0;

impl Scene {
    /// A node has room for one label. The edges that are in use take it from the shortest path.
    pub fn labelled_edges(&self, nodes: &[u32]) -> Labelled {
        if self.camera.detail() != Detail::Full || self.drawing.plot.is_some() {
            return Labelled::new();
        }
        let (drawing, trail) = (&self.drawing, &self.trail);
        let shortest = nodes.iter().filter_map(|&node| drawing.node(node).via);
        let inspected = self.inspected().into_iter().flat_map(|node| drawing.edges_from(node));
        let by_rising_claim = shortest
            .chain(self.heated.iter().copied())
            .chain(drawing.edges_from(trail.end).filter(|_| drawing.view != View::Plan))
            .chain(inspected)
            .chain(trail.edges.iter().copied())
            .chain(self.picked_edge);
        let onward = by_rising_claim.filter(|&edge| self.is_onward(edge));
        onward.map(|edge| (drawing.edge(edge).to, edge)).collect()
    }

    pub fn is_onward(&self, edge: u32) -> bool {
        let drawing = &self.drawing;
        let edge = drawing.edge(edge);
        drawing.node(edge.from).layer < drawing.node(edge.to).layer
    }

    /// The four points of an edge's Bézier curve. It ends level, heading left or right.
    pub fn curve(&self, edge: u32, labelled: &Labelled) -> [Point; 4] {
        let ends = self.drawing.edge(edge);
        let (from, to) = (self.centre(ends.from), self.centre(ends.to));
        let layer = |node| i64::from(self.drawing.node(node).layer);
        let is_labelled = labelled.get(&ends.to) == Some(&edge);
        let rise = if is_labelled { LABEL_RISE * self.camera.zoom } else { 0.0 };
        curve(from, to, self.camera.node_radius(), layer(ends.to) - layer(ends.from), rise)
    }

    pub fn centre(&self, node: u32) -> Point {
        self.camera.on_screen(position(self.drawing.node(node)))
    }

    pub fn shows_pruning(&self) -> bool {
        self.drawing.edges.first().is_some_and(|edge| edge.fate.is_some())
    }

    /// In a drawing of pruning, ways back would hide the rest unless they kept to one state.
    pub fn is_worth_drawing(&self, edge: u32) -> bool {
        let from = self.drawing.edge(edge).from;
        self.is_onward(edge) || from == self.cursor || Some(from) == self.hovered
    }

    /// The edge whose label or curve is at a point of the screen.
    pub fn edge_at(&self, point: Point) -> Option<u32> {
        let nodes = self.nodes_in_view().filter(|_| !self.is_blank())?;
        let labelled = self.labelled_edges(&nodes);
        let below = self.node_at([point[0], point[1] + CARD[1] * 0.6 * self.camera.zoom]);
        if let Some(&edge) = below.and_then(|node| labelled.get(&node)) {
            return Some(edge);
        }
        let gap = |edge| {
            let curve = self.curve(edge, &labelled);
            let steps = (distance(curve[0], curve[3]) / EDGE_REACH).clamp(16.0, 400.0) as u32;
            let points = (0..=steps).map(|step| along(curve, f64::from(step) / f64::from(steps)));
            points.map(|it| distance(it, point)).fold(f64::MAX, f64::min)
        };
        let drawn = self.edges_at(&nodes).into_iter().filter(|&edge| self.is_worth_drawing(edge));
        let near = drawn.map(|edge| (edge, gap(edge))).filter(|&(_, gap)| gap <= EDGE_REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(edge, _)| edge)
    }
}

/// The point that lies a share of the way along a Bézier curve.
pub fn along([a, b, c, d]: [Point; 4], share: f64) -> Point {
    let (t, u) = (share, 1.0 - share);
    [0, 1].map(|at| u * u * (u * a[at] + 3.0 * t * b[at]) + t * t * (3.0 * u * c[at] + t * d[at]))
}
