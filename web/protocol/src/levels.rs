//! A look at an ensemble story. The same request is made again and again, until it is done.

use plotwright_managers::monitor::{LevelMap, Report, Timeline};
use serde::{Deserialize, Serialize};

use crate::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub setup: Setup,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// A playthrough, with the timeline of one level: by default, the last that it has come to.
    Course {
        choices: Vec<String>,
        level: Option<usize>,
    },
    Monitor {
        runs: u64,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    /// From 0 to 1; `None` once the work is done.
    pub progress: Option<f64>,
    pub answer: Answer,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Course(Box<LevelMap>, Timeline),
    /// Of the runs so far.
    Monitor(Report),
}
