//! Long comparisons. The same request is made again and again, and each does another slice.

use plotwright_managers::compare::Design;
use plotwright_managers::{Measures, Survival};
use plotwright_story::Package;
use plotwright_story::drawing::Drawing;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub package: Package,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Pair { managers: [String; 2], nodes: usize, turns: usize },
    Simulate(Design),
}

/// What is known so far.
#[derive(Serialize, Deserialize)]
pub struct Reply {
    /// From 0 to 1; `None` once the work is done.
    pub progress: Option<f64>,
    pub answer: Answer,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Pair {
        /// Sent once, as soon as they are complete.
        drawings: Option<Box<[Drawing; 2]>>,
        survivals: Box<[Survival; 2]>,
    },
    Simulate(Vec<Measures>),
}
