//! Participants' paths through one story, as a graph whose choices say how often they were made.

use std::rc::Rc;

use plotwright_story::drawing::{Drawing, Walk};
use plotwright_story::{ChoiceGraph, Outcome, Package, Playthrough};
use serde::{Deserialize, Serialize};

use super::Paths;
use crate::record::Play;

/// How many choices near the start are drawn even if nobody made them.
const CONTEXT_CHOICES: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatMap {
    pub drawing: Drawing,
    /// Set if the drawing is this story's own graph. Otherwise it is a tree of the choices made.
    pub play: Option<Play>,
}

impl HeatMap {
    /// The paths go on the story's graph if the package has a story that offers every one of them.
    pub fn of(paths: &Paths, package: Option<&Package>) -> Self {
        let walks = paths.routes.iter().map(|route| Walk {
            actions: &route.actions,
            texts: &route.texts,
            outcome: route.outcome.unwrap_or(Outcome::OnTrack),
            count: route.count as u32,
        });
        let walks: Vec<_> = walks.collect();
        let play = paths.routes.first().and_then(|route| route.play.clone());
        let graph = play.as_ref().zip(package).and_then(|(play, it)| graph(&walks, play, it));
        let play = play.filter(|_| graph.is_some());
        let mut drawing = graph.unwrap_or_else(|| Drawing::tree(&walks));
        drawing.heat(&walks);
        Self { drawing, play }
    }
}

fn graph(walks: &[Walk], play: &Play, package: &Package) -> Option<Drawing> {
    let story = Rc::new(plotwright_managers::check(&package.folder(&play.folder)).value?);
    let manager = play.manager.as_deref();
    let stage = &mut plotwright_managers::stage(story, manager, play.seed.into()).ok()?;
    let mut graph = ChoiceGraph::new(stage);
    graph.grow(stage, CONTEXT_CHOICES);
    for walk in walks {
        let playthrough = Playthrough::replay(stage, walk.actions);
        if playthrough.past().len() < walk.actions.len() {
            return None;
        }
        graph.include(stage, &playthrough);
    }
    Some(Drawing::of(&graph, stage))
}
