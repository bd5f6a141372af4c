//! What the studio asks about a story's cases.

use plotwright_story::RunLog;
use plotwright_story::cases::{Case, Entry, Overview, Ratings, Recap};
use serde::{Deserialize, Serialize};

/// How many cases are listed at a time.
pub const PAGE_LENGTH: usize = 20;

/// A play that has ended, in a story with plot points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub recap: Recap,
    pub log: RunLog,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Change {
    Add(Box<Finished>, Ratings),
    /// By its index.
    Delete(usize),
    DeleteSimulated,
}

/// New text for files of cases, by name.
#[derive(Serialize, Deserialize)]
pub struct Changed {
    pub files: Vec<(String, String)>,
    /// Says what was done.
    pub summary: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Listing {
    pub overview: Overview,
    /// Counted from 0, from the newest cases back.
    pub page: usize,
    /// Each with its index.
    pub cases: Vec<(usize, Case, Vec<Entry>)>,
}
