//! Paints nodes: as cards from near, as marks from afar. Each kind has a shape of its own.

use plotwright_story::drawing::{CARD, Fate, Kind, Point};

use super::camera::Detail;
use super::edges::fate_colour;
use super::paint::Painter;
use super::pen::{Colour, Font};
use super::plot::topic_colour;
use super::words;

/// How far above a card's centre the last line of its label is.
pub const LABEL_RISE: f64 = CARD[1] / 2.0 + 10.0;

/// The opacity of what pruning has taken away.
const GONE: f64 = 0.35;

pub const TITLE: Font = Font { style: "600", size: 14 };
const LARGE_TITLE: Font = Font { style: "500", size: 22 };
pub const HINT: Font = Font { style: "400", size: 13 };
pub const LABEL: Font = Font { style: "italic 400", size: 13 };

/// The fill, the outline and the title's colour.
fn colours(kind: Kind) -> [Colour; 3] {
    match kind {
        Kind::Open => [Colour::Surface, Colour::Line, Colour::Ink],
        Kind::Frontier => [Colour::Ground, Colour::Line, Colour::InkSoft],
        Kind::Collapsed => [Colour::Ground, Colour::Blue, Colour::Ink],
        Kind::Finished => [Colour::GoodSoft, Colour::Good, Colour::Good],
        Kind::DeadEnd => [Colour::BadSoft, Colour::Bad, Colour::Bad],
    }
}

impl Painter<'_> {
    pub fn card(&mut self, node: u32, label: Option<u32>) {
        let scene = self.scene;
        let context = self.pen.context.clone();
        let [x, y] = self.centre(node);
        context.save();
        _ = context.transform(scene.camera.zoom, 0.0, 0.0, scene.camera.zoom, x, y);
        context.set_global_alpha(if scene.drawing.node(node).is_gone { GONE } else { 1.0 });

        let kind = scene.drawing.node(node).kind;
        let [mut fill, mut line, mut ink] = colours(kind);
        let mut soft_ink = Colour::InkSoft;
        let point = scene.drawing.point(node);
        let is_current = node == scene.trail.end;
        let is_ending = matches!(kind, Kind::Finished | Kind::DeadEnd);
        if !is_ending && is_current && scene.trail.beyond == 0 {
            [fill, line] = [Colour::Accent; 2];
            [ink, soft_ink] = [Colour::OnAccent; 2];
        } else if !is_ending && (scene.trail.visits(node) || point.is_some_and(|it| it.is_met)) {
            [fill, line] = [Colour::AccentSoft, Colour::Accent];
        } else if !is_ending && scene.drawing.node(node).is_rescued {
            [fill, line] = [Colour::VioletSoft, Colour::Violet];
        } else if !is_ending
            && !scene.shows_pruning()
            && point.is_none()
            && scene.onward(scene.trail.end).any(|to| to == node)
        {
            line = Colour::Accent;
        }
        if scene.is_found(node) {
            self.card_outline(kind, 5.0);
            self.pen.fill(Colour::Warn);
        }
        if scene.inspected() == Some(node) || is_current {
            self.card_outline(kind, 4.0);
            let is_inspected = scene.inspected() == Some(node);
            self.pen.stroke(if is_inspected { Colour::Blue } else { Colour::Accent }, 2.5, false);
        }
        self.card_outline(kind, 0.0);
        self.pen.fill(fill);
        let is_cut = matches!(kind, Kind::Frontier | Kind::Collapsed);
        self.pen.stroke(line, if is_ending { 1.8 } else { 1.1 }, is_cut);

        match point {
            Some(mark) => self.plot_point(node, mark),
            None => self.card_text(node, label, ink, soft_ink),
        }
        if let Some(edge) = label {
            let is_live = scene.drawing.edge(edge).from == scene.trail.end
                || scene.trail.edges.contains(&edge);
            let colour = if is_live { Colour::Accent } else { Colour::InkSoft };
            let fate = scene.drawing.edge(edge).fate;
            let colour = fate.map_or(colour, fate_colour);
            context.set_global_alpha(if fate == Some(Fate::Gone) { GONE } else { 1.0 });
            let place = |lines: usize| {
                [3.0 - CARD[0] / 2.0, -LABEL_RISE - 2.0 - (lines as f64 - 1.0) * LABEL.leading()]
            };
            let text = words::label(&scene.drawing, edge);
            self.pen.write(&text, LABEL, colour, (CARD[0], 2), place);
        }
        context.restore();
    }

    fn card_outline(&self, kind: Kind, outset: f64) {
        let [rx, ry] = CARD.map(|side| side / 2.0 + outset);
        self.pen.context.begin_path();
        match kind {
            Kind::Open | Kind::Frontier | Kind::Collapsed => {
                self.pen.rounded([0.0; 2], [rx, ry], 7.0 + outset)
            }
            Kind::Finished => self.pen.rounded([0.0; 2], [rx, ry], ry),
            Kind::DeadEnd => {
                let (x, rx) = (rx - 13.0, rx + outset * 0.2);
                let corners = [[-rx, 0.0], [-x, -ry], [x, -ry], [rx, 0.0], [x, ry], [-x, ry]];
                self.pen.polygon(&corners);
            }
        }
    }

    fn card_text(&mut self, node: u32, way_in: Option<u32>, ink: Colour, soft_ink: Colour) {
        let drawing = &self.scene.drawing;
        let (sign, inset) = match drawing.node(node).kind {
            Kind::Finished => ("★\u{a0}", 17.0),
            Kind::DeadEnd => ("✕\u{a0}", 16.0),
            Kind::Collapsed => ("+\u{a0}", 9.0),
            Kind::Open | Kind::Frontier => ("", 9.0),
        };
        let caption = self.scene.caption(node, way_in);
        let title = format!("{sign}{}", caption.title);
        let (left, width) = (inset - CARD[0] / 2.0, CARD[0] - 2.0 * inset);
        if self.detail == Detail::Full {
            self.pen.write(&title, TITLE, ink, (width, 1), |_| [left, -16.0]);
            self.pen.write(&caption.hint, HINT, soft_ink, (width, 2), |_| [left, 2.0]);
        } else {
            let place =
                |lines: usize| [left, 1.0 - (lines as f64 - 1.0) * LARGE_TITLE.leading() / 2.0];
            self.pen.write(&title, LARGE_TITLE, ink, (width, 2), place);
        }
    }

    pub fn marks(&self, nodes: &[u32]) {
        let (scene, pen) = (self.scene, &self.pen);
        let (drawing, size) = (&scene.drawing, self.radius[0]);
        pen.context.begin_path();
        for &node in nodes.iter().filter(|&&node| scene.is_found(node)) {
            pen.rounded(self.centre(node), [size + 3.0; 2], size + 3.0);
        }
        pen.stroke(Colour::Warn, 2.0, false);
        pen.context.begin_path();
        for &node in nodes.iter().filter(|&&node| drawing.node(node).is_gone) {
            pen.rounded(self.centre(node), [size * 0.3; 2], size * 0.3);
        }
        pen.fill(Colour::Line);
        let remaining = || nodes.iter().filter(|&&node| !drawing.node(node).is_gone);
        // Endings come last and larger, so that a crowd does not bury them.
        for (kind, colour, size) in [
            (Kind::Frontier, Colour::Ground, size * 0.8),
            (Kind::Open, Colour::InkSoft, size * 0.8),
            (Kind::Collapsed, Colour::Blue, size.max(2.5)),
            (Kind::DeadEnd, Colour::Bad, size.max(2.5)),
            (Kind::Finished, Colour::Good, (size * 1.4).max(5.5)),
        ] {
            pen.context.begin_path();
            let mut last_pixel = None;
            for &node in remaining().filter(|&&node| drawing.node(node).kind == kind) {
                let centre = self.centre(node);
                let pixel = Some(centre.map(|value| value as i32));
                if std::mem::replace(&mut last_pixel, pixel) != pixel {
                    self.mark_outline(kind, centre, size);
                }
            }
            pen.fill(colour);
            if kind == Kind::Frontier {
                pen.stroke(Colour::Line, 1.0, false);
            }
        }

        let circle = |node, radius: f64| {
            pen.context.begin_path();
            pen.rounded(self.centre(node), [radius; 2], radius);
        };
        for &node in nodes.iter().filter(|&&node| drawing.node(node).is_rescued) {
            let kind = drawing.node(node).kind;
            circle(node, if kind == Kind::Finished { size.max(4.0) * 1.7 } else { size.max(2.5) });
            if kind == Kind::Open {
                pen.fill(Colour::Violet);
            }
            pen.stroke(Colour::Violet, 1.4, false);
        }
        for (node, mark) in nodes.iter().filter_map(|&node| Some((node, drawing.point(node)?))) {
            circle(node, size.max(3.5));
            pen.fill(topic_colour(mark.topic));
            if mark.is_met {
                circle(node, size.max(3.5) + 2.5);
                pen.stroke(Colour::Accent, 2.0, false);
            }
        }
        let visited = scene.trail.edges.iter().map(|&edge| drawing.edge(edge).to).chain([0]);
        for node in visited.filter(|&n| matches!(drawing.node(n).kind, Kind::Open | Kind::Frontier))
        {
            circle(node, size.max(3.5));
            pen.fill(Colour::Accent);
        }
        for (node, colour) in
            [(Some(scene.trail.end), Colour::Accent), (scene.inspected(), Colour::Blue)]
        {
            if let Some(node) = node {
                circle(node, size.max(3.5) + 4.5);
                pen.stroke(colour, 2.0, false);
            }
        }
    }

    fn mark_outline(&self, kind: Kind, [x, y]: Point, size: f64) {
        // Each corner is a share of a full turn, and a share of the size.
        let corner = |turn: f64, reach: f64| {
            let (sin, cos) = (turn * std::f64::consts::TAU).sin_cos();
            [x + sin * reach * size, y - cos * reach * size]
        };
        match kind {
            Kind::Open | Kind::Frontier | Kind::Collapsed => {
                self.pen.rounded([x, y], [size; 2], size)
            }
            Kind::Finished => self.pen.polygon(&std::array::from_fn::<_, 10, _>(|index| {
                corner(index as f64 / 10.0, [1.0, 0.45][index % 2])
            })),
            Kind::DeadEnd => self.pen.polygon(&std::array::from_fn::<_, 12, _>(|index| {
                let (turn, reach) = [(0.0, 0.4), (0.085, 1.15), (0.165, 1.15)][index % 3];
                corner((index / 3) as f64 / 4.0 + turn, reach)
            })),
        }
    }
}
