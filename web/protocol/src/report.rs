//! An author's questions. The same request is made again and again, and each does another slice.

use plotwright_managers::report::{Askable, Note, Report};
use plotwright_pddl::Diagnostic;
use serde::{Deserialize, Serialize};

use crate::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub setup: Setup,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// At an effort of 0, only the saved playthroughs are run.
    Report { effort: u16 },
    /// Why an action is not on offer after these choices. With none, only what may be asked about.
    Why { choices: Vec<String>, action: Option<String> },
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    /// From 0 to 1; `None` once the work is done.
    pub progress: Option<f64>,
    pub answer: Answer,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// What is known so far.
    Report(Box<Report>, Vec<Diagnostic>),
    Why(Vec<Askable>, Vec<Note>),
}
