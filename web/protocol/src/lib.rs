//! The messages between a page and its worker.
//!
//! Each request gets exactly one reply and says all that the worker needs to know. What the worker
//! keeps is only a cache, so it can be terminated at any moment and another asked the same thing.

pub mod cases;
pub mod compare;
pub mod drama;
pub mod graph;
pub mod levels;
pub mod player;
pub mod pruning;
pub mod report;
pub mod study;

use plotwright_pddl::Diagnostic;
use plotwright_story::backstage::Backstage;
use plotwright_story::drawing::Lens;
use plotwright_story::map::Map;
use plotwright_story::{Package, Page};
use plotwright_study::Study;
use serde::{Deserialize, Serialize};

/// Together with the choices, this fixes a playthrough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub package: Package,
    /// `None` for the story's own.
    pub manager: Option<String>,
    pub seed: u32,
}

impl From<Package> for Setup {
    fn from(package: Package) -> Self {
        Self { package, manager: None, seed: 0 }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Check(Package),
    Compare(compare::Request),
    Levels(levels::Request),
    Drama(drama::Request),
    Pruning(pruning::Request),
    Report(report::Request),
    Study(study::Request),
    /// Follows as many of the choices as the story offers.
    Play {
        setup: Setup,
        choices: Vec<String>,
    },
    /// What the manager has in mind after these choices. It is never part of a page.
    Backstage {
        setup: Setup,
        choices: Vec<String>,
    },
    /// Does a short slice of the work of growing the graph, the playthrough included.
    Grow {
        setup: Setup,
        choices: Vec<String>,
        lens: Lens,
    },
    Graph {
        setup: Setup,
        question: graph::Question,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Checked {
        diagnostics: Vec<Diagnostic>,
        /// Whether there is a story that can be played.
        is_sound: bool,
        study: Option<Box<Study>>,
        roster: Roster,
    },
    Played(Played),
    Compared(compare::Reply),
    Levels(levels::Reply),
    Drama(drama::Reply),
    Pruning(pruning::Reply),
    Report(report::Reply),
    Study(study::Reply),
    Backstage(Backstage),
    Grown {
        nodes: usize,
        is_done: bool,
        /// A drawing's bytes; `None` when the last one sent will do for now.
        drawing: Option<graph::ByteBuf>,
    },
    Graph(graph::Answer),
    /// Why the setup cannot be played.
    Refused(String),
}

/// The managers that there are to pick from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Each name, with its summary.
    pub managers: Vec<(String, String)>,
    /// The story's own; `None` if the story has errors.
    pub own: Option<String>,
    /// Whether the story names its own, rather than leaving it to the default.
    pub is_own_named: bool,
    /// `None` if the story has errors.
    pub features: Option<Features>,
}

/// What a story has, of the things that some views are about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Features {
    pub levels: bool,
    /// Of its characters.
    pub goals: bool,
    /// Plot points or levers.
    pub drama: bool,
    /// Or plot points, by which plays can be rated.
    pub cases: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub title: String,
    pub manager: String,
    /// The choices that led to the page.
    pub choices: Vec<String>,
    pub page: Page,
    pub map: Box<Map>,
    /// Set if the play is over and can be rated.
    pub finished: Option<Box<cases::Finished>>,
}
