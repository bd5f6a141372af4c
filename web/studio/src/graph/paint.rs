//! Paints one frame: only what is in view, and only as much of it as can be made out.

use plotwright_story::drawing::Point;

use super::camera::Detail;
use super::pen::Pen;
use super::scene::Scene;

pub struct Painter<'a> {
    pub pen: Pen<'a>,
    pub scene: &'a Scene,
    pub detail: Detail,
    /// Half the size of a node on the screen.
    pub radius: Point,
}

pub fn paint<'a>(pen: Pen<'a>, scene: &'a Scene) {
    let (detail, radius) = (scene.camera.detail(), scene.camera.node_radius());
    let mut painter = Painter { pen, scene, detail, radius };
    let nodes = scene.nodes_in_view().unwrap_or_else(|| {
        painter.crowd();
        Vec::new()
    });
    let labelled = scene.labelled_edges(&nodes);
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
        self.scene.centre(node)
    }
}
