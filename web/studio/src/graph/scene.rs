//! What the pane shows, and how each command changes it. It knows nothing of the DOM.

use std::collections::HashMap;
use std::sync::Arc;

use plotwright_story::drawing::{
    Caption, Drawing, Edge, Lists, PITCH, Point, Trail, View, position,
};

use super::camera::{Camera, Detail, MAX_ZOOM, READING_ZOOM, distance};
use super::crowd::{Crowd, LANES};

/// How far above or below the player's node its neighbours may lie before their layers slide.
const ALONGSIDE: f64 = PITCH[1];
/// How near a pointer must come to a mark, in pixels.
const MARK_REACH: f64 = 14.0;

/// What the camera does when the graph, the playthrough or the pane's size changes.
#[derive(Clone, Copy, Default, PartialEq)]
enum Framing {
    /// Shows the player's surroundings at a size that can be read.
    #[default]
    Readable,
    Whole,
    /// Shows them large enough for a room to read.
    Large,
    /// Keeps the zoom that the user chose.
    Chosen,
}

#[derive(Clone, Copy)]
pub enum Step {
    Onward,
    Back,
    Up,
    Down,
    Start,
}

#[derive(Default)]
pub struct Scene {
    pub drawing: Arc<Drawing>,
    /// Counts the drawings that have been shown.
    pub epoch: u32,
    /// The words for states, as they arrive.
    pub captions: HashMap<u32, Caption>,
    /// The edges into each node.
    pub arriving: Lists,
    /// The edges that participants took, the most taken last.
    pub heated: Vec<u32>,
    pub lanes: [Crowd; LANES.len()],
    /// The nodes that match the search, the nearest to the start first.
    pub found: Vec<u32>,
    pub found_crowd: Crowd,
    /// By node. It may be empty.
    is_found: Vec<bool>,
    pub trail: Trail,
    pub camera: Camera,
    /// Where the camera is heading.
    pub goal: Camera,
    /// The node that the keyboard is on.
    pub cursor: u32,
    pub shows_cursor: bool,
    /// Whether that node stays selected while the keyboard is elsewhere.
    pub is_pinned: bool,
    pub hovered: Option<u32>,
    /// The edge that is selected, where edges can be.
    pub picked_edge: Option<u32>,
    choices: Vec<String>,
    framing: Framing,
    /// Whether the user has looked away from the player's node.
    is_roaming: bool,
}

impl Scene {
    pub fn is_blank(&self) -> bool {
        self.drawing.nodes.is_empty() || self.goal.screen.contains(&0.0)
    }

    /// The node that is being previewed.
    pub fn inspected(&self) -> Option<u32> {
        self.hovered
            .or((self.shows_cursor || self.is_pinned).then_some(self.cursor))
            .filter(|_| !self.is_blank())
    }

    pub fn show(&mut self, drawing: Arc<Drawing>, choices: &[String]) {
        // Only the player's choices make a way through a drawing.
        let choices = if drawing.view == View::Choices { choices } else { &[] };
        let is_other_view = drawing.view != self.drawing.view;
        if is_other_view && self.framing != Framing::Large {
            let is_states = drawing.view == View::States;
            self.framing = if is_states { Framing::Whole } else { Framing::Readable };
        }
        let (was_blank, had_left) = (self.is_blank() || is_other_view, self.trail.beyond > 0);
        if !Arc::ptr_eq(&self.drawing, &drawing) {
            self.redraw(drawing);
        }
        self.trail = Trail::of(&self.drawing, choices);
        let has_moved =
            was_blank || (had_left && self.trail.beyond == 0) || self.choices != choices;
        if has_moved {
            self.choices = choices.to_vec();
            self.cursor = self.trail.end;
            self.hovered = None;
        }
        if has_moved || !self.is_roaming {
            self.follow();
        }
        if was_blank {
            self.camera.clone_from(&self.goal);
        }
    }

    /// Takes a grown or edited graph. The keyboard's node is found again by the choices that lead
    /// to it, and stays where it was on the screen.
    fn redraw(&mut self, drawing: Arc<Drawing>) {
        let old = std::mem::replace(&mut self.drawing, drawing);
        self.camera.look_at(&self.drawing);
        self.goal.look_at(&self.drawing);
        self.hovered = None;
        self.index();
        if old.nodes.is_empty() || old.view != self.drawing.view || self.is_blank() {
            self.cursor = 0;
            return;
        }
        let before = position(old.node(self.cursor));
        self.cursor = Trail::of(&self.drawing, &self.trail.choices_to(&old, self.cursor)).end;
        let after = position(self.drawing.node(self.cursor));
        for camera in [&mut self.camera, &mut self.goal] {
            camera.centre = [0, 1].map(|axis| camera.centre[axis] + after[axis] - before[axis]);
        }
        self.goal.fill_screen();
    }

    /// Works out once what every frame would otherwise have to search the whole drawing for.
    fn index(&mut self) {
        let drawing = self.drawing.clone();
        self.epoch += 1;
        self.captions.clear();
        self.arriving = Lists::grouping(drawing.nodes.len(), drawing.edges.iter().map(|it| it.to));
        let heated = drawing.edges.iter().zip(0..).filter(|(edge, _)| edge.taken > 0);
        self.heated = heated.map(|(_, index)| index).collect();
        self.heated.sort_by_key(|&edge| drawing.edge(edge).taken);
        self.lanes = LANES
            .map(|(kinds, _)| Crowd::of(&drawing, |node| kinds.contains(&drawing.node(node).kind)));
        (self.found, self.is_found, self.found_crowd) = Default::default();
    }

    pub fn mark_found(&mut self, nodes: Vec<u32>) {
        self.is_found = vec![false; self.drawing.nodes.len()];
        nodes.iter().for_each(|&node| self.is_found[node as usize] = true);
        self.found_crowd = Crowd::of(&self.drawing, |node| self.is_found(node));
        self.found = nodes;
    }

    pub fn is_found(&self, node: u32) -> bool {
        self.is_found.get(node as usize) == Some(&true)
    }

    pub fn caption(&self, node: u32, edge: Option<u32>) -> Caption {
        self.captions.get(&node).cloned().unwrap_or_else(|| self.drawing.caption(node, edge))
    }

    /// The edges from the start to a node; in a plan, the links that it needs.
    pub fn way_to(&self, node: u32) -> Vec<u32> {
        match self.drawing.view {
            View::Plan => self.arriving.of(node).to_vec(),
            _ => self.trail.route_to(&self.drawing, node),
        }
    }

    pub fn resize(&mut self, screen: Point) {
        let was_blank = self.is_blank();
        self.goal.screen = screen;
        if was_blank || self.is_blank() || !self.is_roaming {
            self.follow();
        } else if self.framing == Framing::Chosen {
            self.goal.reveal(position(self.drawing.node(self.cursor)));
        } else {
            self.frame(self.cursor);
        }
        self.camera.clone_from(&self.goal);
    }

    fn follow(&mut self) {
        self.is_roaming = false;
        self.frame(self.trail.end);
    }

    /// Moves the keyboard to a node, and the view as little as it can.
    pub fn select(&mut self, node: u32) {
        self.cursor = node;
        self.is_roaming = self.framing != Framing::Whole;
        if !self.is_blank() {
            self.goal.reveal(position(self.drawing.node(node)));
        }
    }

    /// Selects an edge and the node that it leaves, with both of its ends in view if they fit.
    pub fn pick_edge(&mut self, edge: Option<u32>) {
        self.picked_edge = edge;
        if let Some(&Edge { from, to, .. }) = edge.map(|edge| self.drawing.edge(edge)) {
            self.select(to);
            self.select(from);
        }
    }

    /// Moves the keyboard to a node, and frames it.
    pub fn attend(&mut self, node: u32) {
        self.select(node);
        self.frame(node);
    }

    /// The same, from near enough to read it.
    pub fn go_to(&mut self, node: u32) {
        if self.goal.zoom < READING_ZOOM {
            self.framing = Framing::Readable;
        }
        self.attend(node);
    }

    pub fn enlarge(&mut self) {
        self.framing = Framing::Large;
        self.is_pinned = true;
        self.attend(self.cursor);
    }

    /// Centres the point that lies these shares of the way across the graph.
    pub fn look_at(&mut self, share: Point) {
        (self.framing, self.is_roaming) = (Framing::Chosen, true);
        self.goal.centre_on_share(share);
    }

    /// Frames a node with as much as fits of where it leads.
    fn frame(&mut self, node: u32) {
        if self.is_blank() {
            return;
        }
        let fitting = self.goal.fitting_zoom();
        self.goal.zoom = match self.framing {
            Framing::Readable if fitting < READING_ZOOM => self.goal.reading_zoom(),
            Framing::Readable | Framing::Whole => fitting,
            Framing::Large => (self.goal.screen[0] / 1000.0).clamp(1.0, MAX_ZOOM),
            Framing::Chosen => self.goal.zoom,
        };
        let here = position(self.drawing.node(node));
        let drop_to = |node| position(self.drawing.node(node))[1] - here[1];
        let drops = || self.onward(node).map(drop_to);
        let ahead = drops().reduce(f64::min).zip(drops().reduce(f64::max));
        let ahead = ahead.map_or(0.0, |(top, bottom)| (top + bottom) / 2.0);
        let behind = self.way_to(node).last().map(|&edge| self.drawing.edge(edge).from);
        let layer = self.drawing.node(node).layer;
        let behind =
            behind.filter(|&from| self.drawing.node(from).layer < layer).map_or(0.0, drop_to);

        let near = |drop: f64| drop.clamp(-ALONGSIDE, ALONGSIDE);
        let (before, after) = self.goal.slides.split_at_mut(layer as usize);
        before.fill(near(behind) - behind);
        after.fill(near(ahead) - ahead);
        after[0] = 0.0;
        self.goal.centre = [here[0], here[1] + near(ahead)];
        self.goal.reveal([here[0] + PITCH[0], here[1] + ahead]);
        self.goal.reveal(here);
        self.goal.fill_screen();
    }

    /// The nodes of the next layer that a node's choices lead to.
    pub fn onward(&self, node: u32) -> impl Iterator<Item = u32> {
        let drawing = &self.drawing;
        let targets = drawing.edges_from(node).map(|edge| drawing.edge(edge).to);
        targets.filter(move |&to| drawing.node(to).layer > drawing.node(node).layer)
    }

    pub fn fit(&mut self) {
        self.framing = Framing::Whole;
        self.follow();
    }

    pub fn find_player(&mut self) {
        self.framing = Framing::Readable;
        self.cursor = self.trail.end;
        self.follow();
    }

    /// Zooms about the keyboard's node, or the player's, if that is in view.
    pub fn zoom(&mut self, factor: f64) {
        if self.is_blank() {
            return;
        }
        let screen = self.goal.screen;
        let node = self.goal.on_screen(position(self.drawing.node(self.cursor)));
        let is_in_view = (0..2).all(|axis| (0.0..screen[axis]).contains(&node[axis]));
        self.framing = Framing::Chosen;
        self.goal.zoom_by(factor, if is_in_view { node } else { screen.map(|side| side / 2.0) });
        self.goal.fill_screen();
    }

    /// Moves the camera at once, as a hand on the graph expects.
    pub fn drag(&mut self, by: Point, factor: f64, anchor: Point) {
        if self.is_blank() {
            return;
        }
        self.framing = Framing::Chosen;
        self.is_roaming = true;
        self.hovered = None;
        self.camera.pan(by);
        if factor != 1.0 {
            self.camera.zoom_by(factor, anchor);
        }
        self.goal.clone_from(&self.camera);
    }

    pub fn step(&mut self, step: Step) {
        if self.is_blank() {
            return;
        }
        let drawing = &self.drawing;
        let node = drawing.node(self.cursor);
        let (layer, offset) = (node.layer as usize, f64::from(node.offset));
        let gap = |other: u32| (drawing.node(other).offset - node.offset).abs();
        let next = match step {
            Step::Onward => (self.onward(self.cursor))
                .min_by_key(|&to| (!self.trail.visits(to), gap(to).to_bits()))
                .or_else(|| drawing.nearest(layer + 1, offset)),
            Step::Back => (node.via.map(|edge| drawing.edge(edge).from))
                .or_else(|| drawing.nearest(layer.checked_sub(1)?, offset)),
            Step::Up => drawing.slice(layer, f64::MIN..offset).last().copied(),
            Step::Down => drawing.slice(layer, offset..f64::MAX).get(1).copied(),
            Step::Start => Some(0),
        };
        self.select(next.unwrap_or(self.cursor));
        self.shows_cursor = true;
        self.hovered = None;
    }

    pub fn node_at(&self, point: Point) -> Option<u32> {
        if self.is_blank() {
            return None;
        }
        let world = self.camera.in_world(point);
        let layer = (world[0] / PITCH[0]).round() as usize;
        let node = self.drawing.nearest(layer, world[1] / PITCH[1])?;
        let centre = self.camera.on_screen(position(self.drawing.node(node)));
        let radius = self.camera.node_radius();
        let is_hit = match self.camera.detail() {
            Detail::Marks => distance(point, centre) <= MARK_REACH,
            _ => (0..2).all(|axis| (point[axis] - centre[axis]).abs() <= radius[axis]),
        };
        is_hit.then_some(node)
    }
}
