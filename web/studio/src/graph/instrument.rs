//! What the pane can do when it has a session's worker to ask.

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_protocol::graph::{Answer, Question};
use plotwright_story::drawing::{Drawing, Kind, Route, Trail, View};

use super::viewer::Viewer;
use crate::session::Session;

#[derive(Clone, Copy)]
pub struct Instrument {
    pub session: Session,
    pub viewer: Viewer,
    /// Changes with the drawing, and so with the meaning of every node's number.
    pub epoch: Memo<u32>,
    pub is_inspecting: Memo<bool>,
    pub is_listing: RwSignal<bool>,
    pub is_presenting: RwSignal<bool>,
    /// The nodes that the list or the presentation shows in the canvas's stead.
    pub shown_elsewhere: RwSignal<Vec<u32>>,
    /// Changes when captions arrive.
    pub captioned: Trigger,
}

impl Instrument {
    pub fn new(session: Session, viewer: Viewer) -> Self {
        let instrument = Self {
            session,
            viewer,
            epoch: Memo::new(move |_| viewer.scene.read().epoch),
            is_inspecting: Memo::new(move |_| viewer.scene.read().is_pinned),
            is_listing: RwSignal::default(),
            is_presenting: RwSignal::default(),
            shown_elsewhere: RwSignal::default(),
            captioned: Trigger::new(),
        };
        instrument.fetch_captions();
        instrument
    }

    /// States get their words only when somebody can read them.
    fn fetch_captions(self) {
        let missing = Memo::new(move |_| {
            let scene = self.viewer.scene.read();
            let mut nodes = Vec::new();
            if scene.drawing.view == View::States {
                nodes = scene.readable_nodes();
                nodes.extend(self.shown_elsewhere.read().iter());
                let count = scene.drawing.nodes.len() as u32;
                nodes.retain(|node| *node < count && !scene.captions.contains_key(node));
            }
            (scene.epoch, nodes)
        });
        let receive = Callback::new(move |answer| {
            if let Answer::Captions(captions) = answer {
                self.viewer.change(|scene| scene.captions.extend(captions));
                self.captioned.notify();
            }
        });
        Effect::new(move || {
            let (_, nodes) = missing.get();
            if !nodes.is_empty() {
                self.ask(Question::Captions(nodes), receive);
            }
        });
    }

    /// Asks about the scene's drawing, unless a newer one is about to take its place.
    pub fn ask(self, question: Question, receive: Callback<Answer>) {
        let shown = self.viewer.scene.read_untracked().drawing.clone();
        if self.session.drawing.get_untracked().is_some_and(|it| Arc::ptr_eq(&it, &shown)) {
            self.session.ask(question, receive);
        }
    }

    pub fn drawing(self) -> Arc<Drawing> {
        self.epoch.get();
        self.viewer.scene.read_untracked().drawing.clone()
    }

    pub fn toggle_inspector(self) {
        self.viewer.change(|scene| scene.is_pinned = !scene.is_pinned);
    }

    /// Expands a node whose edges are not drawn, and collapses one whose edges are.
    pub fn toggle_branch(self, node: u32) {
        let (drawing, route) = self.viewer.scene.with_untracked(|scene| {
            (scene.drawing.clone(), scene.trail.choices_to(&scene.drawing, node))
        });
        if branch_verb(&drawing, node).is_none() {
            return;
        }
        let leads_here = |route: &Route| {
            let trail = Trail::of(&drawing, route);
            (trail.end, trail.beyond) == (node, 0)
        };
        self.viewer.change(|scene| scene.select(node));
        self.session.change_lens(|lens| match drawing.node(node).kind {
            Kind::Collapsed => lens.collapsed.retain(|route| !leads_here(route)),
            Kind::Frontier => lens.expanded.push(route),
            _ => lens.collapsed.push(route),
        });
    }
}

/// What [`Instrument::toggle_branch`] would do.
pub fn branch_verb(drawing: &Drawing, node: u32) -> Option<&'static str> {
    match drawing.nodes.get(node as usize)?.kind {
        _ if drawing.view == View::Plan => None,
        Kind::Collapsed | Kind::Frontier => Some("Expand"),
        _ => (!drawing.edges_from(node).is_empty()).then_some("Collapse"),
    }
}
