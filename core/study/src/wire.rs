//! What the player and the collector say to each other, as JSON.

use serde::{Deserialize, Serialize};

use crate::record::{Event, Record, Recruit};

/// `POST api/studies/{study}/join`: starts a session, or resumes the participant's own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Join {
    pub revision: String,
    pub recruit: Recruit,
    /// The key from an earlier [`Joined`], if the browser still has it.
    pub key: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Joined {
    /// `key` authorises uploads. `record` holds the events stored so far.
    Session { key: String, record: Box<Record> },
    /// This participant has already taken part.
    Repeat,
}

/// `POST api/sessions/events`. Sending the same events again changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Upload {
    pub key: String,
    /// The sequence number of the first of `events`.
    pub first: usize,
    pub events: Vec<Event>,
}

/// Sent only once the events are durable.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stored {
    /// How many of the session's events the collector holds, with no gap.
    pub count: usize,
}
