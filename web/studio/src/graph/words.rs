//! What the pane says about a graph and its nodes.

use plotwright_story::drawing::{Drawing, Kind, View, counted};

use super::scene::Scene;

/// How the story stands at a node.
pub fn outlook(drawing: &Drawing, node: u32) -> String {
    match drawing.node(node).kind {
        Kind::Open => counted(drawing.edges_from(node).len(), drawing.view.nouns()[1]),
        Kind::Frontier => "not explored yet".into(),
        Kind::Collapsed => "collapsed".into(),
        Kind::Finished => "an ending".into(),
        Kind::DeadEnd => "a dead end".into(),
    }
}

/// A choice's text, and how many more lead to the same node.
pub fn label(drawing: &Drawing, edge: u32) -> String {
    let edge = drawing.edge(edge);
    let text = drawing.text(edge.label);
    match drawing.edges_from(edge.from).filter(|&other| drawing.edge(other).to == edge.to).count() {
        1 => text.into(),
        parallel => format!("{text} (+{})", parallel - 1),
    }
}

/// All that is told of one node, in its preview and to a screen reader.
#[derive(Clone, PartialEq)]
pub struct Description {
    pub title: String,
    pub standing: String,
    /// The choice that would lead here.
    pub choice: Option<String>,
    pub prose: String,
    /// Whether picking it plays from it, rather than inspects it.
    pub is_playable: bool,
    pub is_current: bool,
}

impl Description {
    pub fn of(scene: &Scene, node: u32) -> Self {
        let (drawing, trail) = (&*scene.drawing, &scene.trail);
        let route = scene.way_to(node);
        let kind = outlook(drawing, node);
        let when = match (route.len(), drawing.view) {
            (0, _) => "The start".into(),
            (turn, View::Choices) => format!("Turn {turn}"),
            (depth, View::States) => format!("Depth {depth}"),
            (links, View::Plan) => format!("Needs {}", counted(links, "fact")),
        };
        let caption = scene.caption(node, route.last().copied());
        let edge = route.last().map(|&edge| drawing.edge(edge));
        let is_rescued = drawing.node(node).is_rescued || edge.is_some_and(|edge| edge.is_rescue);
        let rescued = if is_rescued { ", rescued" } else { "" };
        let revised = if edge.is_some_and(|edge| edge.is_revised) { ", revised" } else { "" };
        Self {
            title: caption.title,
            standing: format!("{when}, {kind}{rescued}{revised}"),
            choice: edge
                .filter(|_| drawing.view != View::Plan)
                .map(|edge| drawing.text(edge.label).into()),
            prose: caption.preview,
            is_playable: drawing.view == View::Choices && !scene.is_pinned,
            is_current: drawing.view == View::Choices && node == trail.end && trail.beyond == 0,
        }
    }

    pub fn spoken(&self) -> String {
        let choice = self.choice.as_ref().map(|choice| format!(" After “{choice}”."));
        let here = if self.is_current { " You are here." } else { "" };
        let Self { title, standing, prose, .. } = self;
        format!("{title}. {standing}.{here}{} {prose}", choice.unwrap_or_default())
    }
}
