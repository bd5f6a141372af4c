//! What `study.xml` says. The format is in `docs/study-xml.md`.
//!
//! A [`Study`] is plain data, so that a participant's page can load it as JSON with no parser.

mod design;
mod load;
mod pattern;
mod read;
mod vocabulary;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::record::{Exit, QuestionKind};
pub(crate) use design::draw;
pub use design::{Assign, Factor};
pub use load::{Contents, check, holds_story};
pub use pattern::Pattern;
pub use vocabulary::VOCABULARY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub version: u32,
    /// Lower-case letters, digits and hyphens, so it is safe in a URL or a file name.
    pub id: String,
    pub title: String,
    /// A hash of `study.xml` and the stories that it plays, whatever their line ends.
    pub revision: String,
    /// Whom a participant can write to.
    pub contact: Option<String>,
    /// How long a participant may stay away and still resume.
    pub resume_hours: f64,
    /// One for every exit.
    pub completions: BTreeMap<Exit, Completion>,
    pub exclusions: Exclusions,
    pub design: Vec<Factor>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Completion {
    pub code: String,
    /// Where to send a participant from Prolific. It starts with `https://`, or is on loopback.
    pub url: Option<String>,
}

/// What the analysis leaves out, unless told otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exclusions {
    /// The least share of comprehension questions to get right, from 0 to 1.
    pub min_comprehension: f64,
    /// Whoever fails more attention checks also leaves by [`Exit::FailedCheck`].
    pub max_failed_checks: u32,
    /// How far a target's time may be from the mean, in standard deviations.
    pub max_deviations: f64,
}

impl Default for Exclusions {
    fn default() -> Self {
        Self { min_comprehension: 0.5, max_failed_checks: 0, max_deviations: 3.0 }
    }
}

/// Something that is shown only where all of these levels are in force.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct When<T> {
    pub levels: Vec<String>,
    pub then: T,
}

/// Those of the things that the levels in force allow.
pub(crate) fn shown<'a, T>(
    things: &'a [When<T>],
    in_force: &'a [String],
) -> impl Iterator<Item = &'a T> {
    let applies = |thing: &&When<T>| thing.levels.iter().all(|level| in_force.contains(level));
    things.iter().filter(applies).map(|thing| &thing.then)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Consent(Notice),
    Tutorial,
    /// Instructions, or the debrief.
    Notice(Notice),
    Block(Block),
    Form(Form),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// `consent`, `instructions` or `debrief`.
    pub name: String,
    pub title: String,
    pub paragraphs: Vec<When<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub is_practice: bool,
    pub is_shuffled: bool,
    pub reading: Reading,
    /// The factors that make up its trials' conditions, as indexes into the design.
    pub factors: Vec<usize>,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    Sentence,
    Page,
}

/// A story, which each participant meets in one or more trials.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    pub title: Option<String>,
    pub telling: Telling,
    /// Between these, the participant chooses when to stop.
    pub min_plays: u32,
    pub max_plays: u32,
    /// Whether each play is rated, before anything else is asked.
    #[serde(default)]
    pub is_rated: bool,
    pub revisits: Vec<Revisit>,
    /// Asked after each play, and after its revisits.
    pub forms: Vec<Form>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Telling {
    Scripted(Vec<When<Beat>>),
    Generated(Generated),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Beat {
    /// A paragraph's sentences.
    Prose(Vec<String>),
    Target(String),
    /// The story goes on with the branch taken, and then with whatever follows the fork.
    Fork {
        prompt: String,
        branches: Vec<When<Branch>>,
    },
}

impl Beat {
    pub(crate) const USUAL_PROMPT: &str = "What do you do?";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub id: String,
    pub text: String,
    pub beats: Vec<When<Beat>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generated {
    /// Empty for the package itself.
    pub folder: String,
    /// With none, the level of the factor `manager`, or else the story's own.
    pub manager: Option<String>,
    pub max_turns: u32,
    pub targets: Vec<Pattern>,
}

/// Questions about the situations of a trial, shown again after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revisit {
    /// Names one situation, the first that fits. With none, each that fits is shown.
    pub id: Option<String>,
    pub shows_outcome: bool,
    /// Each must match a fact that was seen.
    pub facts: Vec<Pattern>,
    /// If there are any, one must match the choice made.
    pub chose: Vec<Pattern>,
    pub form: Form,
}

/// One screen of questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub title: String,
    pub paragraphs: Vec<When<String>>,
    pub queries: Vec<When<Query>>,
    /// A lone question that one key answers, as a choice in a story is.
    pub is_keyed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub id: String,
    pub text: String,
    pub kind: QuestionKind,
    /// Empty for free text and for a preference, which is between the versions played.
    pub options: Vec<String>,
    pub correct: Option<usize>,
    pub is_required: bool,
}

impl Study {
    pub const FILE: &str = "study.xml";
    pub const VERSION: u32 = 1;
    /// The longest answer in free text.
    pub const MAX_ANSWER_CHARS: usize = 4000;

    pub fn completion(&self, exit: Exit) -> &Completion {
        &self.completions[&exit]
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.parts.iter().filter_map(|part| match part {
            Part::Block(block) => Some(block),
            _ => None,
        })
    }

    /// The folders of the stories that it plays, each once. With none, it needs no planner.
    pub fn story_folders(&self) -> Vec<&str> {
        let mut folders = Vec::new();
        for item in self.blocks().flat_map(|block| &block.items) {
            if let Telling::Generated(Generated { folder, .. }) = &item.telling
                && !folders.contains(&folder.as_str())
            {
                folders.push(folder);
            }
        }
        folders
    }
}
