//! One participant's record, told in words.

use plotwright_story::Outcome;
use serde::{Deserialize, Serialize};

use super::recruitment::{group, trial_name};
use crate::record::{Answer, Event, Exit, Origin, Record, Timing, Trial, Value, What};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub pseudonym: String,
    pub origin: Origin,
    pub group: String,
    pub scenes: Vec<Scene>,
}

/// A trial, or what lies between two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub title: String,
    pub trial: Option<Trial>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Such as `Read` or `Chose`.
    pub verb: String,
    pub text: String,
    pub ms: Option<f64>,
    /// Such as `target` or `after a reload`.
    pub notes: Vec<String>,
}

impl Replay {
    pub fn of(record: &Record) -> Self {
        let scene = |events: &[Event]| {
            let trial = events[0].trial.clone();
            let title = trial.as_ref().map_or("Outside the trials".to_owned(), |trial| {
                format!("{}: {}, {}", trial_name(trial), trial.item, trial.condition)
            });
            Scene { title, trial, steps: events.iter().flat_map(|e| steps(&e.what)).collect() }
        };
        Self {
            pseudonym: record.header.pseudonym.clone(),
            origin: record.header.origin,
            group: group(record),
            scenes: record.events.chunk_by(|a, b| a.trial == b.trial).map(scene).collect(),
        }
    }
}

impl Step {
    fn new(verb: &str, text: &str) -> Self {
        Self { verb: verb.to_owned(), text: text.to_owned(), ms: None, notes: Vec::new() }
    }

    fn noting(mut self, applies: bool, note: &str) -> Self {
        self.notes.extend(applies.then(|| note.to_owned()));
        self
    }

    fn timed(self, timing: &Timing) -> Self {
        Self { ms: Some(timing.ms), ..self }
            .noting(timing.hidden_ms > 0.0, "hidden")
            .noting(timing.blurred_ms > 0.0, "out of focus")
            .noting(timing.is_after_reload, "after a reload")
    }
}

fn steps(what: &What) -> Vec<Step> {
    vec![match what {
        What::Loaded { .. } => Step::new("Opened", "the study"),
        What::Consented(agreed) => Step::new(if *agreed { "Gave" } else { "Declined" }, "consent"),
        What::Continued { screen, timing } => Step::new("Passed", screen).timed(timing),
        What::Read { text, is_target, shows_revision, timing } => Step::new("Read", text)
            .noting(*is_target, "target")
            .noting(*shows_revision, "shows a revision")
            .timed(timing),
        What::Chose { options, chosen, action, timing, .. } => {
            Step::new("Chose", options.get(*chosen).unwrap_or(action)).timed(timing)
        }
        What::Answered { answers, timing } => {
            return answers.iter().map(|answer| answered(answer).timed(timing)).collect();
        }
        What::TrialEnded { outcome, ending, score, attributes, .. } => {
            let outcome = match outcome {
                Outcome::Finished => "the end",
                Outcome::OnTrack => "the last turn",
                Outcome::DeadEnd => "a dead end",
            };
            let standings = (attributes.iter())
                .map(|(name, standing)| format!("{name}: {}", standing.verdict().to_lowercase()));
            let notes =
                score.iter().map(|score| format!("score {score}")).chain(standings).collect();
            Step { notes, ..Step::new("Reached", ending.as_deref().unwrap_or(outcome)) }
        }
        What::Away { is_hidden, ms } => {
            let left = if *is_hidden { "the page hidden" } else { "the page out of focus" };
            Step { ms: Some(*ms), ..Step::new("Left", left) }
        }
        What::Exited(Exit::Finished) => Step::new("Finished", "the study"),
        What::Exited(Exit::FailedCheck) => Step::new("Stopped", "after failing a check"),
        What::Exited(Exit::NoConsent) => Step::new("Stopped", "without consenting"),
        What::Exited(Exit::Withdrew) => Step::new("Withdrew", "and had their data deleted"),
    }]
}

fn answered(answer: &Answer) -> Step {
    let given = response(answer).unwrap_or("(skipped)");
    let about = answer.about.as_ref().map(|about| format!(" ({about})")).unwrap_or_default();
    Step::new("Answered", &format!("{}{about} → {given}", answer.text))
        .noting(answer.is_correct == Some(true), "right")
        .noting(answer.is_correct == Some(false), "wrong")
}

pub(super) fn response(answer: &Answer) -> Option<&str> {
    match &answer.value {
        Value::Option(index) => answer.options.get(*index).map(String::as_str),
        Value::Text(text) => Some(text),
        Value::Skipped => None,
    }
}
