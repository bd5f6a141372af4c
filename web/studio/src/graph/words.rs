//! What the pane says about a graph and its nodes.

use plotwright_story::drawing::{Drawing, Kind, Trail};

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A story without places has no titles, so its nodes go by how far in they are.
pub fn title(drawing: &Drawing, node: u32) -> String {
    let node = drawing.node(node);
    match (drawing.text(node.title), node.layer) {
        ("", 0) => "Start".into(),
        ("", layer) => format!("Turn {layer}"),
        (title, _) => title.into(),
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
    pub is_current: bool,
}

impl Description {
    pub fn of(drawing: &Drawing, trail: &Trail, node: u32) -> Self {
        let route = trail.route_to(drawing, node);
        let kind = match drawing.node(node).kind {
            Kind::Open => counted(drawing.edges_from(node).len(), "choice"),
            Kind::Frontier => "not explored yet".into(),
            Kind::Finished => "an ending".into(),
            Kind::DeadEnd => "a dead end".into(),
        };
        let when = match route.len() {
            0 => "The start".into(),
            turn => format!("Turn {turn}"),
        };
        let edge = route.last().map(|&edge| drawing.edge(edge));
        let is_rescued = drawing.node(node).is_rescued || edge.is_some_and(|edge| edge.is_rescue);
        let rescued = if is_rescued { ", rescued" } else { "" };
        let revised = if edge.is_some_and(|edge| edge.is_revised) { ", revised" } else { "" };
        Self {
            title: title(drawing, node),
            standing: format!("{when}, {kind}{rescued}{revised}"),
            choice: edge.map(|edge| drawing.text(edge.label).into()),
            prose: drawing.text(drawing.telling(node, route.last().copied()).preview).into(),
            is_current: node == trail.end && trail.beyond == 0,
        }
    }

    pub fn spoken(&self) -> String {
        let choice = self.choice.as_ref().map(|choice| format!(" After “{choice}”."));
        let here = if self.is_current { " You are here." } else { "" };
        let Self { title, standing, prose, .. } = self;
        format!("{title}. {standing}.{here}{} {prose}", choice.unwrap_or_default())
    }
}
