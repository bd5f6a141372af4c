//! One participant's data: a header, and a list of events that is only ever appended to.
//!
//! Events say what was shown as well as what was done, so that a record can be analysed without
//! its study. Replaying them restores a participant's place.

use std::collections::BTreeMap;

use plotwright_story::cases::{Recap, Scale};
pub use plotwright_story::reading::Timing;
use plotwright_story::{Outcome, Standing};
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    pub header: Header,
    /// An event's index is its sequence number.
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The study's `id`.
    pub study: String,
    /// A hash of the files that the study was published from.
    pub revision: String,
    /// Names the participant in exports. It says nothing of who they are.
    pub pseudonym: String,
    pub origin: Origin,
    pub assignment: Assignment,
    /// The level of each between-participant factor, the list included, that the assignment gives.
    pub factors: BTreeMap<String, String>,
    /// Left out of every export but the payment list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recruit: Option<Recruit>,
}

/// Records of different origins are never analysed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Participant,
    Pilot,
    Simulated,
}

/// With the study, this fixes everything that a participant can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// One combination of the between-participant factors.
    pub cell: u32,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recruit {
    pub platform: Platform,
    /// The worker or Prolific id, or one made up by the browser for a plain link.
    pub participant: String,
    /// MTurk's assignment id, or Prolific's session id.
    pub submission: Option<String>,
    /// MTurk's HIT id, or Prolific's study id.
    pub batch: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Platform {
    Mturk,
    Prolific,
    Link,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// The participant's wall clock, in milliseconds since 1970.
    pub at: f64,
    /// The trial that it belongs to, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trial: Option<Trial>,
    pub what: What,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// From 0, in the order presented.
    pub index: u32,
    /// The story, which is the same in every condition.
    pub item: String,
    /// Such as `consistent`, or a manager's name.
    pub condition: String,
    pub is_practice: bool,
    /// How many times this participant has played the item in this condition before.
    pub repeat: u32,
    /// Set for a generated trial, so that it can be replayed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// The story's folder in the package; empty for the package itself.
    pub folder: String,
    /// `None` for the story's own.
    pub manager: Option<String>,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum What {
    /// The page was loaded, at the start or again.
    Loaded {
        frame_ms: f64,
        has_touch: bool,
    },
    Consented(bool),
    /// Moved on from instructions or from the debrief.
    Continued {
        screen: String,
        timing: Timing,
    },
    /// Read one sentence, or a whole page.
    Read {
        text: String,
        is_target: bool,
        shows_revision: bool,
        timing: Timing,
    },
    /// `options` are the texts on offer; `action` names the one chosen, as `(name arg arg)` in a
    /// generated trial.
    Chose {
        options: Vec<String>,
        chosen: usize,
        action: String,
        /// The names of all the options, in a generated trial.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        offered: Vec<String>,
        timing: Timing,
    },
    /// All the answers on one screen.
    Answered {
        answers: Vec<Answer>,
        timing: Timing,
    },
    TrialEnded {
        outcome: Outcome,
        ending: Option<String>,
        score: Option<f64>,
        /// Each knowledge attribute by name, whether or not the participant was told of it.
        #[serde(default)]
        attributes: Vec<(String, Standing)>,
        /// What was rated, if the play was.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        recap: Option<Box<Recap>>,
    },
    /// The page was hidden or lost the focus for a time.
    Away {
        is_hidden: bool,
        ms: f64,
    },
    Exited(Exit),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The question's `id`.
    pub question: String,
    pub text: String,
    pub kind: QuestionKind,
    /// What the question is about, where one is asked several times: a situation shown again, say.
    pub about: Option<String>,
    /// What each option stands for, in a fixed order: a scale's labels from low to high, or the
    /// conditions that a preference is between. Empty for free text.
    pub options: Vec<String>,
    pub value: Value,
    /// Set for a comprehension question or an attention check.
    pub is_correct: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    Comprehension,
    Attention,
    Likert,
    /// A forced choice between conditions.
    Preference,
    Choice,
    Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    /// An index into the options.
    Option(usize),
    Text(String),
    Skipped,
}

/// Each has its own completion code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Finished,
    FailedCheck,
    NoConsent,
    /// The participant's events are deleted, and only this one is kept.
    Withdrew,
}

/// The id of a question that `<ratings>` asks. A dot keeps it apart from any that an author can give.
pub fn rating_id(scale: Scale) -> &'static str {
    match scale {
        Scale::Point => "rating.plot-point",
        Scale::Deed => "rating.director",
        Scale::Overall => "rating.overall",
        Scale::Confidence => "rating.confidence",
    }
}

impl Record {
    pub fn exit(&self) -> Option<Exit> {
        self.events.iter().rev().find_map(|event| match event.what {
            What::Exited(exit) => Some(exit),
            _ => None,
        })
    }
}
