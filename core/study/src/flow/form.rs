//! A screen of questions, as one participant gets it.

use plotwright_story::cases;

use super::FlowError;
use super::agenda::version_name;
use crate::definition::{Form, Query, Study, shown};
use crate::record::{Answer, QuestionKind, Value};
use crate::screen::{Input, Question, Screen};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub title: String,
    pub context: Vec<String>,
    pub about: Option<String>,
    pub asked: Vec<Asked>,
    pub is_keyed: bool,
}

#[derive(Clone, Debug)]
pub struct Asked {
    /// With the options as they are recorded.
    pub query: Query,
    /// The options as they are shown, each with its index among those recorded.
    pub labels: Vec<(String, usize)>,
    /// Set if it is one of those that rate a play.
    pub rated: Option<cases::Question>,
}

impl Sheet {
    /// `None` if no question applies. `rounds` are the versions in the order played.
    pub fn of(
        study: &Study,
        form: &Form,
        levels: &[String],
        rounds: &[Vec<String>],
    ) -> Option<Self> {
        let ask = |query: &Query| {
            let mut query = query.clone();
            let mut labels: Vec<_> = query.options.iter().cloned().zip(0..).collect();
            if query.kind == QuestionKind::Preference {
                let versions = study.versions();
                let places = rounds.iter().filter_map(|it| versions.iter().position(|v| v == it));
                labels = (0..).map(version_name).zip(places).collect();
                query.options = versions.iter().map(|levels| levels.join("+")).collect();
            }
            Asked { query, labels, rated: None }
        };
        let asked: Vec<Asked> = shown(&form.queries, levels).map(ask).collect();
        (!asked.is_empty()).then(|| Self {
            title: form.title.clone(),
            context: shown(&form.paragraphs, levels).cloned().collect(),
            about: None,
            asked,
            is_keyed: form.is_keyed,
        })
    }

    pub fn screen(&self) -> Screen {
        match &self.asked[..] {
            [asked] if self.is_keyed => {
                Screen::Choice { prompt: asked.query.text.clone(), options: asked.options() }
            }
            asked => Screen::Questions {
                title: self.title.clone(),
                context: self.context.clone(),
                questions: asked.iter().map(Asked::question).collect(),
            },
        }
    }

    pub fn answers(&self, values: Vec<Value>) -> Result<Vec<Answer>, FlowError> {
        if values.len() != self.asked.len() {
            return Err(FlowError::Unfit);
        }
        let answer = |(index, (asked, value)): (usize, (&Asked, Value))| {
            let (query, value) = (&asked.query, asked.recorded(value)?);
            if query.is_required && value == Value::Skipped {
                return Err(FlowError::Unanswered(index));
            }
            let subject = asked.rated.as_ref().and_then(|it| it.subject());
            Ok(Answer {
                question: query.id.clone(),
                text: query.text.clone(),
                kind: query.kind,
                about: subject.map(str::to_owned).or_else(|| self.about.clone()),
                options: query.options.clone(),
                is_correct: query.correct.map(|correct| value == Value::Option(correct)),
                value,
            })
        };
        self.asked.iter().zip(values).enumerate().map(answer).collect()
    }
}

impl Asked {
    fn options(&self) -> Vec<String> {
        self.labels.iter().map(|(label, _)| label.clone()).collect()
    }

    fn question(&self) -> Question {
        let input = match self.query.kind {
            _ if self.rated.is_some() => Input::Rating(self.options()),
            QuestionKind::Text => Input::Text { max_chars: Study::MAX_ANSWER_CHARS },
            // A check has to look like the items around it.
            QuestionKind::Likert | QuestionKind::Attention => Input::Scale(self.options()),
            _ => Input::OneOf(self.options()),
        };
        let text = self.rated.as_ref().map_or(&self.query.text, |it| &it.text).clone();
        Question { text, input, is_required: self.query.is_required }
    }

    fn recorded(&self, value: Value) -> Result<Value, FlowError> {
        match value {
            Value::Option(shown) => {
                self.labels.get(shown).map(|&(_, it)| Value::Option(it)).ok_or(FlowError::Unfit)
            }
            Value::Text(text) if text.trim().is_empty() => Ok(Value::Skipped),
            Value::Text(text)
                if self.query.kind != QuestionKind::Text
                    || text.chars().count() > Study::MAX_ANSWER_CHARS =>
            {
                Err(FlowError::Unfit)
            }
            value => Ok(value),
        }
    }
}
