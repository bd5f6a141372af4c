//! Where things are: layers run left to right in a world of pixels, seen through a camera.

use plotwright_story::drawing::{CARD, Drawing, PITCH, Point};

/// How far the world reaches beyond the centres of its outermost nodes.
const REACH: Point = [CARD[0] / 2.0 + 8.0, CARD[1] / 2.0 + 32.0];
const MARGIN: f64 = 12.0;

/// The least zoom at which nodes are cards.
const CARD_ZOOM: f64 = 0.4;
/// The least zoom at which a card's small print can be read.
pub const READING_ZOOM: f64 = 0.72;
/// Layers start to slide at this zoom, and have finished at twice it.
const SLIDE_ZOOM: f64 = 0.25;
pub const MAX_ZOOM: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Marks,
    Titles,
    Full,
}

fn each_axis(value: impl Fn(usize) -> f64) -> Point {
    [value(0), value(1)]
}

#[derive(Clone, Default, PartialEq)]
pub struct Camera {
    /// The point of the world in the middle of the screen.
    pub centre: Point,
    pub zoom: f64,
    pub screen: Point,
    /// The greatest position of any node. The least is zero.
    extent: Point,
    /// How far each layer is slid down. Where a graph is wide, a node's choices can lie many
    /// screens away, so at close range the layers slide to bring them alongside.
    pub slides: Vec<f64>,
}

impl Camera {
    pub fn look_at(&mut self, drawing: &Drawing) {
        self.slides.resize(drawing.layers.len(), 0.0);
        self.extent = drawing.extent();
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

    /// The zoom that shows three layers, if they can then be read.
    pub fn reading_zoom(&self) -> f64 {
        ((self.screen[0] - 2.0 * MARGIN) / (2.0 * (PITCH[0] + REACH[0]))).clamp(READING_ZOOM, 0.9)
    }

    /// Once nodes are mere marks, an axis that fits the screen shrinks no further. Otherwise a
    /// graph far wider than it is deep would become a line.
    pub fn scale(&self) -> Point {
        self.fitting_scale().map(|fitting| self.zoom.max(fitting.min(CARD_ZOOM)))
    }

    /// The share of each slide that applies at this zoom. From afar, the graph keeps its true shape.
    fn slide_share(&self) -> f64 {
        ((self.zoom - self.fitting_zoom().max(SLIDE_ZOOM)) / SLIDE_ZOOM).clamp(0.0, 1.0)
    }

    fn slide_at(&self, x: f64) -> f64 {
        let layer = (x / PITCH[0]).round() as usize;
        self.slides
            .get(layer)
            .or(self.slides.last())
            .map_or(0.0, |slide| slide * self.slide_share())
    }

    /// The least and greatest positions of the world's edges along an axis.
    fn bounds(&self, axis: usize) -> (f64, f64) {
        let slides =
            self.slides.iter().filter(|_| axis == 1).map(|slide| slide * self.slide_share());
        let (up, down) = slides.fold((0.0, 0.0), |(up, down), by| (by.min(up), by.max(down)));
        (up - REACH[axis], self.extent[axis] + down + REACH[axis])
    }

    pub fn on_screen(&self, [x, y]: Point) -> Point {
        let world = [x, y + self.slide_at(x)];
        let scale = self.scale();
        each_axis(|axis| (world[axis] - self.centre[axis]) * scale[axis] + self.screen[axis] / 2.0)
    }

    pub fn in_world(&self, screen: Point) -> Point {
        let scale = self.scale();
        let [x, y] = each_axis(|axis| {
            (screen[axis] - self.screen[axis] / 2.0) / scale[axis] + self.centre[axis]
        });
        [x, y - self.slide_at(x)]
    }

    /// The corners of the view, as shares of the world's width and height.
    pub fn share_in_view(&self) -> [Point; 2] {
        let slide = [0.0, self.slide_at(self.centre[0])];
        [-0.5, 0.5].map(|side| {
            each_axis(|axis| {
                let at =
                    self.centre[axis] - slide[axis] + side * self.screen[axis] / self.scale()[axis];
                ((at + PITCH[axis] / 2.0) / (self.extent[axis] + PITCH[axis])).clamp(0.0, 1.0)
            })
        })
    }

    /// Centres the point that lies these shares of the way across the world.
    pub fn centre_on_share(&mut self, share: Point) {
        self.slides.fill(0.0);
        self.centre =
            each_axis(|axis| share[axis] * (self.extent[axis] + PITCH[axis]) - PITCH[axis] / 2.0);
        self.fill_screen();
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
            let (least, most) = self.bounds(axis);
            (self.centre[axis] - by[axis] / scale[axis]).clamp(least, most)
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
    pub fn reveal(&mut self, [x, y]: Point) {
        let node = [x, y + self.slide_at(x)];
        self.centre = each_axis(|axis| {
            let slack = (self.half_view(axis) - REACH[axis]).max(0.0);
            self.centre[axis].clamp(node[axis] - slack, node[axis] + slack)
        });
    }

    /// Moves so that no screen is wasted beyond the edge of the world.
    pub fn fill_screen(&mut self) {
        self.centre = each_axis(|axis| {
            let (least, most) = self.bounds(axis);
            let middle = (least + most) / 2.0;
            let slack = (most - middle - self.half_view(axis)).max(0.0);
            self.centre[axis].clamp(middle - slack, middle + slack)
        });
    }

    fn half_view(&self, axis: usize) -> f64 {
        (self.screen[axis] / 2.0 - MARGIN) / self.scale()[axis]
    }

    /// Goes a `share` of the way to `goal`, and all of it once the rest would not show.
    pub fn approach(&mut self, goal: &Self, share: f64) {
        let scale_before = self.scale();
        self.zoom *= (goal.zoom / self.zoom).powf(share);
        let scale = self.scale();
        // Weighting by scale makes the goal travel straight across the screen.
        let left = each_axis(|axis| {
            let weight = (scale_before[axis] / scale[axis]).min(1.0);
            (self.centre[axis] - goal.centre[axis]) * (1.0 - share) * weight
        });
        self.centre = each_axis(|axis| goal.centre[axis] + left[axis]);
        let mut pixels_left = (left[0] * scale[0]).hypot(left[1] * scale[1]);
        for (slide, goal) in self.slides.iter_mut().zip(&goal.slides) {
            *slide += (goal - *slide) * share;
            pixels_left = pixels_left.max((goal - *slide).abs());
        }
        if pixels_left < 0.5 && (self.zoom / goal.zoom - 1.0).abs() < 0.002 {
            self.clone_from(goal);
        }
    }
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
