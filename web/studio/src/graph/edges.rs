//! Paints the choices between nodes.

use std::collections::HashSet;

use plotwright_story::drawing::{Fate, View};

use super::camera::Detail;
use super::curves::{Labelled, along};
use super::paint::Painter;
use super::pen::Colour;

/// With more nodes than this in view, edges that lead back would hide the rest.
const MOST_NODES_WITH_RETURNS: usize = 120;

/// Each fate's width and opacity, in the order of painting.
const FATE_STROKES: [(Fate, f64, f64); 4] = [
    (Fate::Gone, 1.0, 0.22),
    (Fate::Players, 1.2, 0.8),
    (Fate::Kept, 2.4, 1.0),
    (Fate::Cut, 1.8, 1.0),
];

pub fn fate_colour(fate: Fate) -> Colour {
    match fate {
        Fate::Players | Fate::Gone => Colour::InkSoft,
        Fate::Kept => Colour::Teal,
        Fate::Cut => Colour::Bad,
    }
}

impl Painter<'_> {
    pub fn edges(&self, nodes: &[u32], labelled: &Labelled) {
        let (drawing, trail) = (&self.scene.drawing, &self.scene.trail);
        if let Some(plot) = &drawing.plot {
            return self.ties(plot, nodes);
        }
        let leaving = |&node: &u32| drawing.edges_from(node);
        let weight = if self.detail == Detail::Marks { 0.7 } else { 1.0 };
        let draw = |edges: &mut dyn Iterator<Item = u32>, colour, width: f64, alpha| {
            self.pen.context.set_global_alpha(alpha);
            let (onward, returns): (Vec<_>, _) =
                edges.partition(|&edge| self.scene.is_onward(edge));
            self.curves(&onward, labelled, colour, width * weight, false);
            self.curves(&returns, labelled, colour, width * weight * 0.75, true);
        };

        if self.scene.shows_pruning() {
            let touching = self.scene.edges_at(nodes);
            let is_near = |edge| self.scene.is_worth_drawing(edge);
            let with = |fate| {
                let edges = touching.iter().copied();
                edges.filter(move |&edge| drawing.edge(edge).fate == Some(fate) && is_near(edge))
            };
            draw(&mut self.scene.picked_edge.into_iter(), Colour::Accent, 7.0, 0.35);
            for (fate, width, alpha) in FATE_STROKES {
                draw(&mut with(fate), fate_colour(fate), width, alpha);
            }
            return self.crosses(with(Fate::Cut), labelled);
        }
        if nodes.len() <= MOST_NODES_WITH_RETURNS {
            let in_view: HashSet<_> = nodes.iter().collect();
            let is_near = |edge: u32| in_view.contains(&drawing.edge(edge).to);
            let edges = nodes.iter().flat_map(leaving);
            draw(
                &mut edges.filter(|&e| !self.scene.is_onward(e) && is_near(e)),
                Colour::Line,
                1.2,
                0.4,
            );
        }
        // An edge with both ends out of view tells nothing, and a crowd of them hides the rest.
        let is_in_view =
            |node| (-60.0..self.scene.camera.screen[1] + 60.0).contains(&self.centre(node)[1]);
        let (mut strong, mut faint) = (Vec::new(), Vec::new());
        let touching = self.scene.edges_at(nodes);
        for &edge in &touching {
            let ends = drawing.edge(edge);
            if self.scene.is_onward(edge) && (is_in_view(ends.from) || is_in_view(ends.to)) {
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

    /// Strikes out the middle of each edge.
    pub fn crosses(&self, edges: impl Iterator<Item = u32>, labelled: &Labelled) {
        let size = if self.detail == Detail::Marks { 2.5 } else { 5.0 };
        self.pen.context.begin_path();
        for edge in edges {
            let [x, y] = along(self.scene.curve(edge, labelled), 0.5);
            for slant in [-size, size] {
                self.pen.context.move_to(x - size, y - slant);
                self.pen.context.line_to(x + size, y + slant);
            }
        }
        self.pen.stroke(Colour::Ground, size + 1.0, false);
        self.pen.stroke(Colour::Bad, size / 2.0, false);
    }

    /// Marks the middle of each edge.
    fn diamonds(&self, edges: impl Iterator<Item = u32>, labelled: &Labelled) {
        let size = if self.detail == Detail::Marks { 4.0 } else { 6.5 };
        self.pen.context.begin_path();
        for edge in edges {
            let [x, y] = along(self.scene.curve(edge, labelled), 0.5);
            self.pen.polygon(&[[x - size, y], [x, y - size], [x + size, y], [x, y + size]]);
        }
        self.pen.fill(Colour::Teal);
        self.pen.stroke(Colour::Ground, 1.0, false);
    }

    pub fn curves(
        &self,
        edges: &[u32],
        labelled: &Labelled,
        colour: Colour,
        width: f64,
        dash: bool,
    ) {
        let context = &self.pen.context;
        let head = if self.detail == Detail::Marks { 0.0 } else { 3.0 + width * 1.5 };
        let mut heads = Vec::new();
        let mut drawn = HashSet::new();
        context.begin_path();
        for &edge in edges {
            let [start, first, second, end] = self.scene.curve(edge, labelled);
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
}
