//! A screen, together with what each reaction to it means.

use plotwright_story::{Choice, Page};

use super::FlowError;
use super::form::Sheet;
use crate::record::{Exit, Timing, Value, What};
use crate::screen::{Reaction, Screen};

pub enum Prompt<'a> {
    Plain {
        name: &'a str,
        screen: &'a Screen,
    },
    /// The pause before a story.
    Ready {
        title: String,
        paragraphs: Vec<String>,
    },
    Sentence(Line),
    Choice {
        prompt: String,
        choices: Vec<Choice>,
    },
    /// `unread` is the whole text, unless its reading is on record already.
    Page {
        page: Page,
        unread: Option<Line>,
    },
    Form(Sheet),
    Again,
    Done(Exit),
}

/// Text whose reading is timed as one.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub is_target: bool,
    pub shows_revision: bool,
}

impl Line {
    fn read(self, timing: Timing) -> What {
        let Self { text, is_target, shows_revision } = self;
        What::Read { text, is_target, shows_revision, timing }
    }
}

impl Prompt<'_> {
    pub fn screen(self) -> Screen {
        match self {
            Self::Plain { screen, .. } => screen.clone(),
            Self::Ready { title, paragraphs } => Screen::Text { title, paragraphs },
            Self::Sentence(line) => Screen::Sentence(line.text),
            Self::Choice { prompt, choices } => Screen::Choice { prompt, options: texts(&choices) },
            Self::Page { page, .. } => Screen::Page(page),
            Self::Form(sheet) => sheet.screen(),
            Self::Again => Screen::Choice {
                prompt: "Would you like to play this once more?".into(),
                options: texts(&again()),
            },
            Self::Done(exit) => Screen::Done(exit),
        }
    }

    pub fn answer(
        self,
        reaction: Reaction,
        timing: Timing,
        is_generated: bool,
    ) -> Result<Vec<What>, FlowError> {
        let continued = |name: &str| What::Continued { screen: name.to_owned(), timing };
        let answered = |answers| What::Answered { answers, timing };
        let chose = |choices: &[Choice], chosen: usize| {
            let action = choices.get(chosen).ok_or(FlowError::Unfit)?.action.clone();
            let named = choices.iter().filter(|_| is_generated);
            let offered = named.map(|choice| choice.action.clone()).collect();
            Ok(What::Chose { options: texts(choices), chosen, action, offered, timing })
        };
        let event = match (self, reaction) {
            (Self::Plain { name, screen }, reaction) => match (screen, reaction) {
                (Screen::Consent { .. }, Reaction::Consent(is_given)) => What::Consented(is_given),
                (Screen::Text { .. } | Screen::Sentence(_), Reaction::Continue)
                | (Screen::Choice { .. }, Reaction::Choose(0 | 1)) => continued(name),
                _ => return Err(FlowError::Unfit),
            },
            (Self::Ready { .. }, Reaction::Continue) => continued("ready"),
            (Self::Sentence(line), Reaction::Continue) => line.read(timing),
            (Self::Choice { choices, .. }, Reaction::Choose(chosen)) => chose(&choices, chosen)?,
            (Self::Again, Reaction::Choose(chosen)) => chose(&again(), chosen)?,
            (Self::Page { page, unread }, Reaction::Choose(chosen)) => {
                let read = unread.map(|line| line.read(timing));
                return Ok(read.into_iter().chain([chose(&page.choices, chosen)?]).collect());
            }
            (Self::Page { page, unread: Some(line) }, Reaction::Continue)
                if page.choices.is_empty() =>
            {
                line.read(timing)
            }
            (Self::Form(sheet), Reaction::Choose(chosen)) if sheet.is_keyed => {
                answered(sheet.answers(vec![Value::Option(chosen)])?)
            }
            (Self::Form(sheet), Reaction::Answer(values)) => answered(sheet.answers(values)?),
            _ => return Err(FlowError::Unfit),
        };
        Ok(vec![event])
    }
}

fn again() -> [Choice; 2] {
    [("again", "Play again"), ("stop", "Move on")]
        .map(|(action, text)| Choice { action: action.into(), text: text.into() })
}

fn texts(choices: &[Choice]) -> Vec<String> {
    choices.iter().map(|choice| choice.text.clone()).collect()
}
