//! Paints one frame: only what is in view, and only as much of it as can be made out.

use std::ops::Range;

use super::camera::{Detail, PITCH, Point, position};
use super::pen::Pen;
use super::scene::Scene;

pub struct Painter<'a> {
    pub pen: Pen<'a>,
    pub scene: &'a Scene,
    pub detail: Detail,
    /// Half the size of a node on the screen.
    pub radius: Point,
    /// The layers in view, and one more on each side.
    pub layers: Range<usize>,
}

pub fn paint<'a>(pen: Pen<'a>, scene: &'a Scene) {
    let camera = &scene.camera;
    let [first, last] = [[0.0; 2], camera.screen].map(|corner| camera.in_world(corner));
    let end = ((last[0] / PITCH[0]) as usize + 2).min(scene.drawing.layers.len());
    let layers = ((first[0] / PITCH[0]) as usize).min(end)..end;
    let in_view = layers.clone().flat_map(|layer| {
        let [x, _] = camera.on_screen([layer as f64 * PITCH[0], 0.0]);
        let [top, bottom] = [0.0, camera.screen[1]].map(|y| camera.in_world([x, y])[1] / PITCH[1]);
        scene.drawing.slice(layer, top - 1.0..bottom + 1.0)
    });
    let nodes: Vec<u32> = in_view.copied().collect();

    let (detail, radius) = (camera.detail(), camera.node_radius());
    let mut painter = Painter { pen, scene, detail, radius, layers };
    let labelled = painter.labelled_edges(&nodes);
    painter.edges(&nodes, &labelled);
    if detail == Detail::Marks {
        painter.marks(&nodes);
    } else {
        for &node in &nodes {
            painter.card(node, labelled.get(&node).copied());
        }
    }
}

impl Painter<'_> {
    pub fn centre(&self, node: u32) -> Point {
        self.scene.camera.on_screen(position(self.scene.drawing.node(node)))
    }
}
