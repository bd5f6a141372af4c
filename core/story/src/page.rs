//! What the player gets before each choice. Every interface draws from this alone, so none can
//! leak what the player has not seen.

use serde::{Deserialize, Serialize};

use crate::{Mention, Standing};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// The name of the place that the player is in, if the story has places.
    pub heading: Option<String>,
    pub paragraphs: Vec<Paragraph>,
    /// Empty on a closing page.
    pub choices: Vec<Choice>,
    /// Other ways to read on, such as following one character. Closing pages have them too.
    #[serde(default)]
    pub asides: Vec<Choice>,
    /// Set on a closing page only.
    pub ending: Option<Ending>,
    /// The actions of others that the player witnessed since the last choice, as `(name arg arg)`.
    pub events: Vec<String>,
    /// The facts now seen, as `(name arg arg)`.
    pub facts: Vec<String>,
    /// The objects that the facts, events and choices mention, sorted by id.
    #[serde(default)]
    pub legend: Vec<Mention>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paragraph {
    pub role: Role,
    pub passages: Vec<Passage>,
}

/// What a paragraph is for. Paragraphs come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Opening,
    /// What just happened, and its outcomes.
    Happened,
    Situation,
    Ending,
    /// A level's title, on a page that tells of several. The order starts again after it.
    Heading,
}

/// One or more whole sentences of plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    pub text: String,
    /// The actions or facts that it tells of, as `(name arg arg)`.
    pub about: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// As `(name arg arg)`. It names the choice in saves and logs, and survives edits to prose.
    pub action: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub title: String,
    #[serde(default)]
    pub debrief: Option<Box<Debrief>>,
}

/// How the player did, so far as the author lets them be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Debrief {
    pub score: Option<Score>,
    pub remarks: Vec<Remark>,
}

/// Numbers, as they are shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub earned: String,
    /// The highest of any ending.
    pub best: String,
}

/// How one knowledge attribute stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub attribute: String,
    pub standing: Standing,
    /// The author's words, which may be none.
    pub text: String,
}

/// How a playthrough stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The goal holds.
    Finished,
    /// The story goes on.
    OnTrack,
    /// It is proved that nothing the manager may do can finish the story.
    DeadEnd,
}

impl Paragraph {
    pub fn text(&self) -> String {
        self.passages.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

impl Page {
    /// The choice with this index. Asides are numbered on after the choices.
    pub fn move_at(&self, index: usize) -> Option<&Choice> {
        self.choices.iter().chain(&self.asides).nth(index)
    }

    /// The debrief as plain text, for an interface that cannot lay it out.
    pub fn debrief_lines(&self) -> Vec<String> {
        let Some(Ending { debrief: Some(debrief), .. }) = &self.ending else { return Vec::new() };
        let score =
            debrief.score.iter().map(|it| format!("Score: {} out of {}.", it.earned, it.best));
        let remarks = debrief.remarks.iter().map(|Remark { attribute, standing, text }| {
            let verdict = standing.verdict().to_lowercase();
            format!("{attribute}: {verdict}. {text}").trim_end().to_owned()
        });
        score.chain(remarks).collect()
    }

    /// The number of words that there are to read, choices included.
    pub fn word_count(&self) -> usize {
        let prose = self.paragraphs.iter().flat_map(|p| &p.passages).map(|passage| &passage.text);
        let choices = self.choices.iter().map(|choice| &choice.text);
        let debrief = self.debrief_lines();
        prose.chain(choices).chain(&debrief).map(|text| text.split_whitespace().count()).sum()
    }
}
