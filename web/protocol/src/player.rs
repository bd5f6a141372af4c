//! The player's messages: with its own small worker, and with the studio that pilots it.

use plotwright_story::map::Map;
use plotwright_story::{Package, Page};
use plotwright_study::publish::Content;
use plotwright_study::record::{Assignment, Record};
use plotwright_study::{Study, TrialPage};
use serde::{Deserialize, Serialize};

use crate::Setup;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Follows as many of the choices as the story offers.
    Play { setup: Setup, choices: Vec<String> },
    /// The same outside a study, where there is a map as well.
    Read { setup: Setup, choices: Vec<String> },
    /// For a participant who began under an earlier revision than the published one.
    ReadStudy(Package),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Played { choices: Vec<String>, page: TrialPage },
    Read { choices: Vec<String>, page: Page, map: Map },
    Study(Study),
    Refused(String),
}

/// Open this in a frame, from the same origin, to pilot a story or a study. The frame and its
/// parent then post each other JSON strings. Nothing is stored, and nothing is sent elsewhere.
pub const PILOT_PAGE: &str = "player.html";

/// From the frame to its parent.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PilotNews {
    /// It is waiting for one [`Pilot`]. To start again, reload the frame.
    Ready,
    /// The whole record, each time that it changes.
    Record(Box<Record>),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Pilot {
    pub content: Content,
    pub assignment: Assignment,
    pub pseudonym: String,
}
