//! Nodes that are too many to draw one by one. They are drawn as bars, in time that depends on the
//! size of the screen and hardly at all on their number.

use std::ops::Range;

use plotwright_story::drawing::{Drawing, Kind, PITCH};

use super::paint::Painter;
use super::pen::Colour;

/// Nodes nearer than this, in pixels, join in one bar.
const GRAIN: f64 = 4.0;
const MOST_LINES: usize = 600;

/// Each has a lane of its own in a layer, so that a crowd of one kind does not bury another.
pub const LANES: [(&[Kind], Colour); 4] = [
    (&[Kind::DeadEnd], Colour::Bad),
    (&[Kind::Frontier, Kind::Collapsed], Colour::Line),
    (&[Kind::Open], Colour::InkSoft),
    (&[Kind::Finished], Colour::Good),
];

/// A spatial index of some nodes: their offsets in each layer, in rising order.
#[derive(Default)]
pub struct Crowd(Vec<Vec<f32>>);

impl Crowd {
    pub fn of(drawing: &Drawing, is_member: impl Fn(u32) -> bool) -> Self {
        let offsets = |layer: &Vec<u32>| {
            layer
                .iter()
                .filter(|&&node| is_member(node))
                .map(|&it| drawing.node(it).offset)
                .collect()
        };
        Self(drawing.layers.iter().map(offsets).collect())
    }

    /// The first and last offsets of each run of a layer's nodes with no gap wider than `gap`.
    pub fn runs(
        &self,
        layer: usize,
        within: Range<f64>,
        gap: f64,
    ) -> impl Iterator<Item = [f64; 2]> {
        let up_to = |offsets: &[f32], at: f64| offsets.partition_point(|&it| f64::from(it) <= at);
        let all = self.0.get(layer).map_or(&[][..], Vec::as_slice);
        let all = &all[..up_to(all, within.end)];
        let mut rest = &all[up_to(all, within.start)..];
        std::iter::from_fn(move || {
            let mut run = [f64::from(*rest.first()?); 2];
            while let count @ 1.. = up_to(rest, run[1] + gap) {
                run[1] = rest[count - 1].into();
                rest = &rest[count..];
            }
            Some(run)
        })
    }
}

impl Painter<'_> {
    pub fn crowd(&self) {
        let (scene, context) = (self.scene, &self.pen.context);
        let (drawing, scale) = (&scene.drawing, scene.camera.scale());

        // A sample of the shortest paths shows how the layers hang together.
        let slices = || scene.layers_in_view().map(|layer| scene.slice_in_view(layer));
        let stride = slices().map(<[u32]>::len).sum::<usize>().div_ceil(MOST_LINES).max(1);
        context.begin_path();
        for &node in slices().flatten().step_by(stride) {
            let Some(edge) = drawing.node(node).via else { continue };
            let ([ax, ay], [bx, by]) = (self.centre(drawing.edge(edge).from), self.centre(node));
            context.move_to(ax, ay);
            context.line_to(bx, by);
        }
        context.set_global_alpha(0.45);
        self.pen.stroke(Colour::Line, 0.6, false);
        context.set_global_alpha(1.0);

        let spacing = scale[0] * PITCH[0];
        let lane = (spacing / 6.0).clamp(1.0, 6.0);
        let bars = |crowd: &Crowd, colour, shift: f64, width: f64| {
            self.pen.set_fill(colour);
            for layer in scene.layers_in_view().step_by((GRAIN / spacing).ceil() as usize) {
                let [x, top] = scene.camera.on_screen([layer as f64 * PITCH[0], 0.0]);
                let unit = scale[1] * PITCH[1];
                for [first, last] in crowd.runs(layer, scene.offsets_in_view(layer), GRAIN / unit) {
                    let height = (last - first) * unit + width;
                    context.fill_rect(x + shift, top + first * unit - width / 2.0, width, height);
                }
            }
        };
        context.set_global_alpha(if scene.found.is_empty() { 1.0 } else { 0.35 });
        for ((crowd, (kinds, colour)), at) in scene.lanes.iter().zip(LANES).zip(-2..) {
            let width = if kinds == [Kind::Finished] { lane.max(4.0) } else { lane };
            bars(crowd, colour, f64::from(at) * lane, width);
        }
        context.set_global_alpha(1.0);
        bars(&scene.found_crowd, Colour::Warn, -lane, 2.0 * lane);
    }
}
