//! What a participant has in front of them, and what they can do about it. The player draws a
//! study from this alone.

use plotwright_story::Page;
use serde::{Deserialize, Serialize};

use crate::record::{Exit, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    Consent {
        title: String,
        paragraphs: Vec<String>,
    },
    /// Instructions, a step of the keyboard tutorial, the pause before a story, or the debrief.
    Text {
        title: String,
        paragraphs: Vec<String>,
    },
    /// Space erases it and shows the next.
    Sentence(String),
    /// Two options are taken with F and J; more, with the number keys.
    Choice {
        prompt: String,
        options: Vec<String>,
    },
    /// Read whole, and answered with one of its choices, or on a closing page by moving on.
    Page(Page),
    /// `context` is shown above the questions: a situation shown again, say.
    Questions {
        title: String,
        context: Vec<String>,
        questions: Vec<Question>,
    },
    Done(Exit),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub input: Input,
    pub is_required: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// Points in a row, from low to high.
    Scale(Vec<String>),
    /// One of many short scales on a screen, which stays in a row even on a phone.
    Rating(Vec<String>),
    OneOf(Vec<String>),
    Text {
        max_chars: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reaction {
    Consent(bool),
    Continue,
    Choose(usize),
    /// One value for each question.
    Answer(Vec<Value>),
    /// Allowed on any screen after consent.
    Withdraw,
}
