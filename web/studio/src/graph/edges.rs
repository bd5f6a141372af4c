//! Paints the choices between nodes.

use std::collections::{HashMap, HashSet};

use plotwright_story::drawing::{Point, View, curve};

use super::camera::Detail;
use super::nodes::LABEL_RISE;
use super::paint::Painter;
use super::pen::Colour;

/// For each node, the edge into it whose label is written above it.
type Labelled = HashMap<u32, u32>;

/// With more nodes than this in view, edges that lead back would hide the rest.
const MOST_NODES_WITH_RETURNS: usize = 120;

impl Painter<'_> {
    /// A node has room for one label. The edges that are in use take it from the shortest path.
    pub fn labelled_edges(&self, nodes: &[u32]) -> Labelled {
        if self.detail != Detail::Full {
            return Labelled::new();
        }
        let (drawing, trail) = (&self.scene.drawing, &self.scene.trail);
        let shortest = nodes.iter().filter_map(|&node| drawing.node(node).via);
        let inspected =
            self.scene.inspected().into_iter().flat_map(|node| drawing.edges_from(node));
        let by_rising_claim = shortest
            .chain(self.scene.heated.iter().copied())
            .chain(drawing.edges_from(trail.end).filter(|_| drawing.view != View::Plan))
            .chain(inspected)
            .chain(trail.edges.iter().copied());
        let onward = by_rising_claim.filter(|&edge| self.is_onward(edge));
        onward.map(|edge| (drawing.edge(edge).to, edge)).collect()
    }

    pub fn edges(&self, nodes: &[u32], labelled: &Labelled) {
        let (drawing, trail) = (&self.scene.drawing, &self.scene.trail);
        let leaving = |&node: &u32| drawing.edges_from(node);
        let weight = if self.detail == Detail::Marks { 0.7 } else { 1.0 };
        let draw = |edges: &mut dyn Iterator<Item = u32>, colour, width: f64, alpha| {
            self.pen.context.set_global_alpha(alpha);
            let (onward, returns): (Vec<_>, _) = edges.partition(|&edge| self.is_onward(edge));
            self.curves(&onward, labelled, colour, width * weight, false);
            self.curves(&returns, labelled, colour, width * weight * 0.75, true);
        };

        if nodes.len() <= MOST_NODES_WITH_RETURNS {
            let in_view: HashSet<_> = nodes.iter().collect();
            let is_near = |edge: u32| in_view.contains(&drawing.edge(edge).to);
            let edges = nodes.iter().flat_map(leaving);
            draw(&mut edges.filter(|&e| !self.is_onward(e) && is_near(e)), Colour::Line, 1.2, 0.4);
        }
        // An edge with both ends out of view tells nothing, and a crowd of them hides the rest.
        let is_in_view =
            |node| (-60.0..self.scene.camera.screen[1] + 60.0).contains(&self.centre(node)[1]);
        let (mut strong, mut faint) = (Vec::new(), Vec::new());
        let touching = self.scene.edges_at(nodes);
        for &edge in &touching {
            let ends = drawing.edge(edge);
            if self.is_onward(edge) && (is_in_view(ends.from) || is_in_view(ends.to)) {
                let is_shortest = drawing.node(ends.to).via == Some(edge);
                let is_whole = is_in_view(ends.from) && is_in_view(ends.to);
                if is_shortest && is_whole { &mut strong } else { &mut faint }.push(edge);
            }
        }
        let shown = [faint.as_slice(), &strong].concat();
        draw(&mut faint.into_iter(), Colour::Line, 1.1, 0.4 * weight);
        draw(&mut strong.into_iter(), Colour::Line, 1.2, 0.9);

        let is_after_rescue = |&edge: &u32| drawing.node(drawing.edge(edge).from).is_rescued;
        draw(&mut shown.into_iter().filter(is_after_rescue), Colour::Violet, 1.6, 0.9);

        let hottest = self.scene.heated.last().map_or(0, |&edge| drawing.edge(edge).taken);
        for &edge in &self.scene.heated {
            let heat = f64::from(drawing.edge(edge).taken) / f64::from(hottest);
            draw(&mut [edge].into_iter(), Colour::Accent, 1.5 + 7.5 * heat, 0.45 + 0.55 * heat);
        }

        // Most of a plan's links leave its start, and are no choices.
        if trail.beyond == 0 && hottest == 0 && drawing.view != View::Plan {
            draw(&mut drawing.edges_from(trail.end), Colour::Accent, 1.3, 0.85);
        }
        if let Some(node) = self.scene.inspected().filter(|&node| node != trail.end) {
            draw(&mut drawing.edges_from(node), Colour::Blue, 1.3, 0.85);
            draw(&mut self.scene.way_to(node).into_iter(), Colour::Blue, 2.4, 1.0);
        }
        draw(&mut trail.edges.iter().copied(), Colour::Accent, 3.0, 1.0);

        let near = || {
            let edges = touching.iter().copied();
            edges.filter(|&e| is_in_view(drawing.edge(e).from) || is_in_view(drawing.edge(e).to))
        };
        draw(&mut near().filter(|&edge| drawing.edge(edge).is_rescue), Colour::Violet, 3.6, 1.0);
        self.diamonds(near().filter(|&edge| drawing.edge(edge).is_revised), labelled);
    }

    /// Marks the middle of each edge.
    fn diamonds(&self, edges: impl Iterator<Item = u32>, labelled: &Labelled) {
        let size = if self.detail == Detail::Marks { 4.0 } else { 6.5 };
        self.pen.context.begin_path();
        for edge in edges {
            let [a, b, c, d] = self.curve(edge, labelled);
            let [x, y] = [0, 1].map(|at| (a[at] + 3.0 * (b[at] + c[at]) + d[at]) / 8.0);
            self.pen.polygon(&[[x - size, y], [x, y - size], [x + size, y], [x, y + size]]);
        }
        self.pen.fill(Colour::Teal);
        self.pen.stroke(Colour::Ground, 1.0, false);
    }

    fn is_onward(&self, edge: u32) -> bool {
        let drawing = &self.scene.drawing;
        let edge = drawing.edge(edge);
        drawing.node(edge.from).layer < drawing.node(edge.to).layer
    }

    fn curves(&self, edges: &[u32], labelled: &Labelled, colour: Colour, width: f64, dash: bool) {
        let context = &self.pen.context;
        let head = if self.detail == Detail::Marks { 0.0 } else { 3.0 + width * 1.5 };
        let mut heads = Vec::new();
        let mut drawn = HashSet::new();
        context.begin_path();
        for &edge in edges {
            let [start, first, second, end] = self.curve(edge, labelled);
            // Far out, many edges fall on the same pixels.
            if !drawn.insert([start, end].map(|point| point.map(|value| (value / 2.0) as i32))) {
                continue;
            }
            let base = end[0] - head * (end[0] - second[0]).signum();
            context.move_to(start[0], start[1]);
            context.bezier_curve_to(first[0], first[1], second[0], second[1], base, end[1]);
            if head > 0.0 {
                heads.push([end, [base, end[1] - head * 0.6], [base, end[1] + head * 0.6]]);
            }
        }
        self.pen.stroke(colour, width, dash);
        context.begin_path();
        for corners in heads {
            self.pen.polygon(&corners);
        }
        self.pen.fill(colour);
    }

    /// The four points of an edge's Bézier curve. It ends level, heading left or right.
    fn curve(&self, edge: u32, labelled: &Labelled) -> [Point; 4] {
        let ends = self.scene.drawing.edge(edge);
        let (from, to) = (self.centre(ends.from), self.centre(ends.to));
        let layer = |node| i64::from(self.scene.drawing.node(node).layer);
        let is_labelled = labelled.get(&ends.to) == Some(&edge);
        let rise = if is_labelled { LABEL_RISE * self.scene.camera.zoom } else { 0.0 };
        curve(from, to, self.radius, layer(ends.to) - layer(ends.from), rise)
    }
}
