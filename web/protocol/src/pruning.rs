//! A look at a pruned graph. The same request is made again and again, and each does another slice.

use plotwright_managers::pruning::{Excerpt, Step};
use plotwright_story::Package;
use plotwright_story::PruningStage;
use plotwright_story::drawing::Route;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub package: Package,
    /// `None` for the story's own.
    pub stages: Option<Vec<PruningStage>>,
    /// The states along these are drawn with their edges.
    pub opened: Vec<Route>,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    /// From 0 to 1; `None` once the work is done.
    pub progress: Option<f64>,
    pub answer: Answer,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// What is being done, in words.
    Working(String),
    NoGoals,
    /// Why the graph will not be pruned here.
    TooLarge(String),
    Pruned(Box<Pruned>),
}

#[derive(Serialize, Deserialize)]
pub struct Pruned {
    /// The stages that the story asks for.
    pub own: Vec<PruningStage>,
    pub steps: Vec<Step>,
    pub excerpt: Excerpt,
}
