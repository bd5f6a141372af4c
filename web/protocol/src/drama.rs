//! A story's plot points, and what its cases show.

use plotwright_story::direction::Plot;
use serde::{Deserialize, Serialize};

use crate::Setup;
use crate::study::Section;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub setup: Setup,
    pub choices: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub plot: Plot,
    /// The points that those choices have met.
    pub met: Vec<usize>,
    /// `None` until the same request is made again, so that the plot need not wait for it.
    pub findings: Option<Findings>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub warning: Option<String>,
    /// Empty if there are too few cases.
    pub sections: Vec<Section>,
}
