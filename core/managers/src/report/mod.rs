//! Answers to an author's questions about a story. The manual is `docs/report.md`.

mod findings;
mod note;
mod reporter;
mod rerun;
mod saved;
mod tour;
mod waiting;
mod why;

pub use findings::{Share, Shares};
pub use note::{Note, Place};
pub use reporter::Reporter;
pub use rerun::Replayed;
pub use saved::VOCABULARY as PLAYTHROUGHS_VOCABULARY;
pub use saved::save_playthrough;
use serde::{Deserialize, Serialize};
pub use why::{Askable, askable, why_no_plan, why_not};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub manager: String,
    /// Whether the story's own world has a plan; `None` if that was not settled.
    pub solvable: Option<bool>,
    pub why_no_plan: Vec<Note>,
    pub shares: Option<Shares>,
    /// Whether every page that a player can reach was read.
    pub complete: bool,
    pub dead_ends: Vec<Note>,
    /// Pages from which no choices finish the story, and whether waiting would.
    pub stuck: Vec<Note>,
    pub never_happens: Vec<Note>,
    pub missing_prose: Vec<Note>,
    pub unshown_prose: Vec<Note>,
    pub playthroughs: Vec<Replayed>,
    /// What the budget did not stretch to.
    pub unsettled: Vec<Note>,
}

impl Report {
    /// The lists of notes, each with its heading, in the order in which to show them.
    pub fn sections(&self) -> [(&'static str, &[Note]); 7] {
        let unshown =
            if self.complete { "Prose never shown" } else { "Prose not seen on the pages tried" };
        [
            ("Why there is no plan", &self.why_no_plan),
            ("Ways into dead ends", &self.dead_ends),
            ("Where players get stuck", &self.stuck),
            ("Actions that never happen", &self.never_happens),
            ("Missing prose", &self.missing_prose),
            (unshown, &self.unshown_prose),
            ("Not settled", &self.unsettled),
        ]
    }
}
