//! What of a scene is in view. Layers are sorted by offset, so each is searched, never scanned.

use std::ops::Range;

use plotwright_story::drawing::PITCH;

use super::camera::Detail;
use super::scene::Scene;

/// A drawing with more nodes than this gets a budget for each frame.
const LARGE: usize = 5000;
const NODE_BUDGET: usize = 500;
const EDGE_BUDGET: usize = 900;

impl Scene {
    fn budget(&self, budget: usize) -> usize {
        if self.drawing.nodes.len() > LARGE { budget } else { usize::MAX }
    }

    /// With one more on each side.
    pub fn layers_in_view(&self) -> Range<usize> {
        let [first, last] = [[0.0; 2], self.camera.screen].map(|it| self.camera.in_world(it));
        let end = ((last[0] / PITCH[0]) as usize + 2).min(self.drawing.layers.len());
        ((first[0] / PITCH[0]) as usize).min(end)..end
    }

    pub fn offsets_in_view(&self, layer: usize) -> Range<f64> {
        let camera = &self.camera;
        let [x, _] = camera.on_screen([layer as f64 * PITCH[0], 0.0]);
        let [top, bottom] = [0.0, camera.screen[1]].map(|y| camera.in_world([x, y])[1] / PITCH[1]);
        top - 1.0..bottom + 1.0
    }

    pub fn slice_in_view(&self, layer: usize) -> &[u32] {
        self.drawing.slice(layer, self.offsets_in_view(layer))
    }

    /// `None` if they are a crowd.
    pub fn nodes_in_view(&self) -> Option<Vec<u32>> {
        let mut nodes = self.layers_in_view().flat_map(|layer| self.slice_in_view(layer)).copied();
        let are_marks = self.camera.detail() == Detail::Marks;
        let most = if are_marks { self.budget(NODE_BUDGET) } else { usize::MAX };
        let some = nodes.by_ref().take(most).collect();
        nodes.next().is_none().then_some(some)
    }

    /// The nodes whose words are on the screen.
    pub fn readable_nodes(&self) -> Vec<u32> {
        let has_cards = !self.is_blank() && self.camera.detail() != Detail::Marks;
        let cards = has_cards.then(|| self.nodes_in_view()).flatten();
        cards.into_iter().flatten().chain(self.inspected()).collect()
    }

    /// The edges that touch these nodes. Shortest paths have the first claim on the budget.
    pub fn edges_at(&self, nodes: &[u32]) -> Vec<u32> {
        let shortest = nodes.iter().filter_map(|&node| self.drawing.node(node).via);
        let leaving = nodes.iter().flat_map(|&node| self.drawing.edges_from(node));
        let arriving = nodes.iter().flat_map(|&node| self.arriving.of(node)).copied();
        let mut edges: Vec<u32> =
            shortest.chain(leaving).chain(arriving).take(self.budget(EDGE_BUDGET)).collect();
        edges.sort_unstable();
        edges.dedup();
        edges
    }
}
