//! What the player and the studio say to the collector, as JSON.
//!
//! Paths are relative to the collector's address. A participant's requests may have any content
//! type, so `text/plain` spares them a CORS preflight. Any status but 200 comes with a
//! [`Refusal`]; 408, 429 and 5xx are worth trying again, and the others are not.

use std::collections::BTreeMap;

use plotwright_story::Package;
use serde::{Deserialize, Serialize};

use crate::record::{Event, Exit, Origin, Record, Recruit};

/// The largest body of a [`Join`] or an [`Upload`]. A backlog has to be sent in parts.
pub const MAX_UPLOAD_BYTES: usize = 1 << 20;
/// The most events that one session may hold.
pub const MAX_EVENTS: usize = 50_000;

/// `POST api/studies/{study}/join`: starts a session, or resumes the participant's own.
///
/// A platform id is no secret, so resuming also takes the `key`, or the same
/// [`Recruit::submission`] as before. For a plain link the player makes up a random submission id
/// and keeps it beside the participant's; without one, a join whose reply is lost cannot be retried.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Join {
    /// The revision that the page was published from. The collector must have it.
    pub revision: String,
    /// `Pilot` for a trial run, such as one in MTurk's sandbox. Each origin is balanced apart.
    pub origin: Origin,
    pub recruit: Recruit,
    /// The key from an earlier [`Joined`], if the browser still has it.
    pub key: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Joined {
    Session {
        /// Authorises uploads.
        key: String,
        /// Holds the events stored so far.
        record: Box<Record>,
        /// The participant's own revision, if they began under another than [`Join::revision`].
        package: Option<Package>,
    },
    /// The participant's own session, which is over and safely stored. Its events are not given
    /// out again; all that is left is to show the completion code.
    Ended { key: String, exit: Exit, package: Option<Package> },
    /// This participant has already taken part, and the request does not show that session to be
    /// theirs.
    Repeat,
}

/// `POST api/sessions/events`. Sending the same events again changes nothing.
///
/// An upload that holds [`Exit::Withdrew`] deletes the session's other events, whatever its
/// `first`. From then on uploads are acknowledged and dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Upload {
    pub key: String,
    /// The sequence number of the first of `events`.
    pub first: usize,
    pub events: Vec<Event>,
}

/// Sent only once the events are durable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    /// How many of the session's events the collector holds, with no gap. The next upload starts
    /// here, even if that is before [`Upload::first`]: an upload that leaves a gap is not stored.
    pub count: usize,
    /// The collector holds other events under these numbers, from a second tab, say. It has set
    /// this upload aside for the researcher. Join again, and go on from the record that comes back.
    pub is_conflict: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub error: String,
}

/// `POST api/studies`, with a study's zip as the body: makes it the study's current revision.
///
/// This and the requests below need the header `Authorization: Bearer TOKEN`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Registered {
    pub study: String,
    pub revision: String,
}

/// `GET api/studies` gives a list of these. Below `api/studies/{study}/` are `records` (JSON
/// Lines; `?origin=pilot` for trial runs), `payments` (CSV) and `revisions/{revision}` (a zip).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub study: String,
    /// The current one is last.
    pub revisions: Vec<String>,
    pub groups: Vec<Group>,
}

/// The sessions of one origin that were assigned the same levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub origin: Origin,
    pub factors: BTreeMap<String, String>,
    pub active: u32,
    /// Silent for so long that their places are given to others. They can still come back.
    pub dropped_out: u32,
    pub exits: BTreeMap<Exit, u32>,
}
