//! Where things are: layers run left to right in a world of pixels, seen through a camera.

use plotwright_story::drawing::{Drawing, Node};

/// A point or a size, as x and y.
pub type Point = [f64; 2];

pub const CARD: Point = [152.0, 60.0];
/// The distance between layers, and between neighbours in one. It leaves room for a label.
pub const PITCH: Point = [208.0, 104.0];
/// How far the world reaches beyond the centres of its outermost nodes.
const REACH: Point = [CARD[0] / 2.0 + 8.0, CARD[1] / 2.0 + 32.0];
const MARGIN: f64 = 12.0;

/// The least zoom at which nodes are cards.
const CARD_ZOOM: f64 = 0.4;
/// The least zoom at which a card's small print can be read.
pub const READING_ZOOM: f64 = 0.72;
const MAX_ZOOM: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Marks,
    Titles,
    Full,
}

pub fn position(node: &Node) -> Point {
    [f64::from(node.layer) * PITCH[0], f64::from(node.offset) * PITCH[1]]
}

fn each_axis(value: impl Fn(usize) -> f64) -> Point {
    [value(0), value(1)]
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Camera {
    /// The point of the world in the middle of the screen.
    pub centre: Point,
    pub zoom: f64,
    pub screen: Point,
    /// The greatest position of any node. The least is zero.
    extent: Point,
}

impl Camera {
    pub fn look_at(&mut self, drawing: &Drawing) {
        let last_of_each = drawing.layers.iter().filter_map(|layer| layer.last());
        self.extent = last_of_each.fold([0.0; 2], |most, &node| {
            each_axis(|axis| most[axis].max(position(drawing.node(node))[axis]))
        });
    }

    pub fn detail(&self) -> Detail {
        match self.zoom {
            READING_ZOOM.. => Detail::Full,
            CARD_ZOOM.. => Detail::Titles,
            _ => Detail::Marks,
        }
    }

    fn fitting_scale(&self) -> Point {
        let room = |axis: usize| (self.screen[axis] - 2.0 * MARGIN).max(1.0);
        each_axis(|axis| room(axis) / (self.extent[axis] + 2.0 * REACH[axis]))
    }

    pub fn fitting_zoom(&self) -> f64 {
        self.fitting_scale().into_iter().fold(1.0, f64::min)
    }

    /// Once nodes are mere marks, an axis that fits the screen shrinks no further. Otherwise a
    /// graph far wider than it is deep would become a line.
    pub fn scale(&self) -> Point {
        self.fitting_scale().map(|fitting| self.zoom.max(fitting.min(CARD_ZOOM)))
    }

    pub fn on_screen(&self, world: Point) -> Point {
        let scale = self.scale();
        each_axis(|axis| (world[axis] - self.centre[axis]) * scale[axis] + self.screen[axis] / 2.0)
    }

    pub fn in_world(&self, screen: Point) -> Point {
        let scale = self.scale();
        each_axis(|axis| (screen[axis] - self.screen[axis] / 2.0) / scale[axis] + self.centre[axis])
    }

    /// Half the size of a node on the screen.
    pub fn node_radius(&self) -> Point {
        match self.detail() {
            Detail::Marks => [(self.scale()[1] * PITCH[1] * 0.36).clamp(1.5, 7.0); 2],
            _ => CARD.map(|side| side * self.zoom / 2.0),
        }
    }

    /// Drags the world across the screen, but never out of it.
    pub fn pan(&mut self, by: Point) {
        let scale = self.scale();
        self.centre = each_axis(|axis| {
            (self.centre[axis] - by[axis] / scale[axis])
                .clamp(-REACH[axis], self.extent[axis] + REACH[axis])
        });
    }

    /// Zooms so that what is at `anchor` on the screen stays there.
    pub fn zoom_by(&mut self, factor: f64, anchor: Point) {
        let held = self.in_world(anchor);
        let least = self.fitting_zoom().min(CARD_ZOOM);
        self.zoom = (self.zoom * factor).clamp(least, MAX_ZOOM);
        let moved = self.on_screen(held);
        self.pan(each_axis(|axis| anchor[axis] - moved[axis]));
        if self.zoom <= least {
            self.fill_screen();
        }
    }

    /// Moves as little as will bring the whole of a node into view.
    pub fn reveal(&mut self, node: Point) {
        self.centre = each_axis(|axis| {
            let slack = (self.half_view(axis) - REACH[axis]).max(0.0);
            self.centre[axis].clamp(node[axis] - slack, node[axis] + slack)
        });
    }

    /// Moves so that no screen is wasted beyond the edge of the world.
    pub fn fill_screen(&mut self) {
        self.centre = each_axis(|axis| {
            let middle = self.extent[axis] / 2.0;
            let slack = (middle + REACH[axis] - self.half_view(axis)).max(0.0);
            self.centre[axis].clamp(middle - slack, middle + slack)
        });
    }

    fn half_view(&self, axis: usize) -> f64 {
        (self.screen[axis] / 2.0 - MARGIN) / self.scale()[axis]
    }

    /// Goes a `share` of the way to `goal`, and all of it once the rest would not show.
    pub fn approach(&mut self, goal: &Self, share: f64) {
        let zoom = self.zoom * (goal.zoom / self.zoom).powf(share);
        // Weighting by zoom makes the goal travel straight across the screen.
        let left = |axis: usize| {
            let scale_after = Self { zoom, ..*goal }.scale()[axis];
            (1.0 - share) * (self.scale()[axis] / scale_after).min(1.0)
        };
        let centre = each_axis(|axis| {
            goal.centre[axis] + (self.centre[axis] - goal.centre[axis]) * left(axis)
        });
        *self = Self { centre, zoom, ..*goal };
        let (here, there) = (self.on_screen(goal.centre), goal.on_screen(goal.centre));
        if distance(here, there) < 0.5 && (zoom / goal.zoom - 1.0).abs() < 0.002 {
            *self = *goal;
        }
    }
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
