//! One participant's way through a study.
//!
//! Only events move a [`Flow`] on. A reaction is first written as events, which are then followed
//! just as those of a stored record are, so a resumed flow cannot differ from an unbroken one.

mod agenda;
mod form;
mod generated;
mod prompt;
mod rating;
mod scripted;
mod sentences;
mod stages;
mod trial;
mod unshown;

use std::fmt;
use std::sync::Arc;

use plotwright_story::cases::Recap;
use plotwright_story::{Page, Standing};
use serde::{Deserialize, Serialize};

use crate::definition::Study;
use crate::record::{self, Event, Exit, Header, Play, QuestionKind, Record, Timing, Trial, What};
use crate::screen::{Reaction, Screen};
use agenda::Task;
pub(crate) use form::Asked;
pub use generated::trial_page;
pub(crate) use prompt::Prompt;
pub(crate) use sentences::sentences;
pub use stages::Stages;
use trial::Progress;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Show(Screen),
    /// The host makes these choices in the story, and gives [`Flow::supply`] the [`trial_page`].
    NeedPage {
        play: Play,
        choices: Vec<String>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrialPage {
    pub page: Page,
    /// The passages that first show the result of a revision or an intervention, counted from 0
    /// through the whole page.
    pub revised: Vec<usize>,
    /// The ending's score.
    pub score: Option<f64>,
    /// Each knowledge attribute by name, once the story is over.
    #[serde(default)]
    pub attributes: Vec<(String, Standing)>,
    /// What there would be to rate if the play ended here. `None` if the story has no plot points.
    #[serde(default)]
    pub recap: Option<Recap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlowError {
    /// The reaction does not answer the screen.
    Unfit,
    /// The required question with this index has no answer.
    Unanswered(usize),
    /// The record comes from another study, revision or version of the format.
    OtherStudy,
    /// The event with this index could not have happened where it stands.
    OutOfPlace(usize),
}

impl fmt::Display for FlowError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unfit => write!(out, "that does not answer this screen"),
            Self::Unanswered(index) => write!(out, "question {} needs an answer", index + 1),
            Self::OtherStudy => write!(out, "the data comes from another version of the study"),
            Self::OutOfPlace(index) => write!(out, "event {index} does not fit the study"),
        }
    }
}

impl std::error::Error for FlowError {}

#[derive(Clone, Debug)]
pub struct Flow {
    study: Arc<Study>,
    record: Record,
    agenda: Vec<Task>,
    /// An index into the agenda.
    position: usize,
    trials_ended: u32,
    trial: Progress,
    has_consented: bool,
    has_declined: bool,
    failed_checks: u32,
    exit: Option<Exit>,
}

/// What has to happen next.
enum Due<'a> {
    Prompt(Prompt<'a>),
    /// The page that follows this many of the trial's choices.
    Page(Play, usize),
    /// It needs nothing from the participant.
    Event(What),
}

impl Flow {
    pub fn new(study: impl Into<Arc<Study>>, header: Header) -> Self {
        let study = study.into();
        Self {
            agenda: agenda::of(&study, header.assignment),
            study,
            record: Record { version: record::VERSION, header, events: Vec::new() },
            position: 0,
            trials_ended: 0,
            trial: Progress::default(),
            has_consented: false,
            has_declined: false,
            failed_checks: 0,
            exit: None,
        }
    }

    /// Carries on where a record stops. Only pages of the trial under way are asked for again.
    pub fn resume(study: impl Into<Arc<Study>>, record: Record) -> Result<Self, FlowError> {
        let (study, Record { version, header, events }) = (study.into(), record);
        if (version, &header.study, &header.revision)
            != (record::VERSION, &study.id, &study.revision)
        {
            return Err(FlowError::OtherStudy);
        }
        let mut flow = Self::new(study, header);
        for (index, event) in events.iter().enumerate() {
            flow.follow(&event.what).ok_or(FlowError::OutOfPlace(index))?;
        }
        flow.record.events = events;
        flow.settle();
        Ok(flow)
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    /// It only ever grows, even on a withdrawal: whoever stores it does the deleting. Any method
    /// that changes the flow may add to it, [`Self::resume`] and [`Self::supply`] included.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn next(&self) -> Step {
        match self.due() {
            Due::Prompt(prompt) => Step::Show(prompt.screen()),
            Due::Page(play, turn) => {
                Step::NeedPage { play, choices: self.trial.choices[..turn].to_vec() }
            }
            Due::Event(_) => unreachable!("every change settles the flow"),
        }
    }

    /// Answers [`Step::NeedPage`]. A page that was not asked for is ignored.
    pub fn supply(&mut self, page: TrialPage) {
        if let Due::Page(_, turn) = self.due() {
            self.trial.pages.insert(turn, page);
            self.settle();
        }
    }

    /// Records a reaction to the screen. After an error, nothing has changed.
    pub fn react(
        &mut self,
        reaction: Reaction,
        timing: Timing,
        wall_ms: f64,
    ) -> Result<(), FlowError> {
        let events = match (reaction, self.due()) {
            (Reaction::Withdraw, _) if self.can_withdraw() => vec![What::Exited(Exit::Withdrew)],
            (reaction, Due::Prompt(prompt)) => {
                let is_generated = self.trial().is_some_and(|trial| trial.play.is_some());
                prompt.answer(reaction, timing, is_generated)?
            }
            _ => return Err(FlowError::Unfit),
        };
        for what in events {
            self.append(what, wall_ms);
        }
        self.settle();
        Ok(())
    }

    /// Records [`What::Loaded`] or [`What::Away`], unless the participant has left. Any other
    /// event is the flow's own to write, and is ignored.
    pub fn note(&mut self, what: What, wall_ms: f64) {
        if matches!(what, What::Loaded { .. } | What::Away { .. }) && self.exit.is_none() {
            self.append(what, wall_ms);
        }
    }

    /// From consent onwards, even after finishing.
    pub fn can_withdraw(&self) -> bool {
        self.has_consented && self.exit != Some(Exit::Withdrew)
    }

    /// From 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        if self.exit.is_some() {
            return 1.0;
        }
        let weigh = |tasks: &[Task]| tasks.iter().map(Task::weight).sum::<f32>();
        let within = self.agenda.get(self.position).map_or(0.0, Task::weight) * self.trial.share();
        (weigh(&self.agenda[..self.position]) + within) / weigh(&self.agenda)
    }

    /// The trial under way.
    pub fn trial(&self) -> Option<Trial> {
        let Some(Task::Trial(planned)) = self.agenda.get(self.position) else { return None };
        self.exit.is_none().then(|| planned.label(&self.study, self.trials_ended))
    }

    /// The screen, with what a participant is not told about it.
    pub(crate) fn prompt(&self) -> Option<Prompt<'_>> {
        if let Due::Prompt(prompt) = self.due() { Some(prompt) } else { None }
    }

    fn due(&self) -> Due<'_> {
        if let Some(exit) = self.exit {
            return Due::Prompt(Prompt::Done(exit));
        }
        let task = self.agenda.get(self.position).filter(|_| !self.has_declined);
        match task {
            Some(Task::Plain { name, screen }) => Due::Prompt(Prompt::Plain { name, screen }),
            Some(Task::Form(sheet)) => Due::Prompt(Prompt::Form(sheet.clone())),
            Some(Task::Again { .. }) => Due::Prompt(Prompt::Again),
            Some(Task::Trial(planned)) => self.trial.due(&self.study, planned),
            None if self.has_declined => Due::Event(What::Exited(Exit::NoConsent)),
            None if self.failed_checks > self.study.exclusions.max_failed_checks => {
                Due::Event(What::Exited(Exit::FailedCheck))
            }
            None => Due::Event(What::Exited(Exit::Finished)),
        }
    }

    /// Writes the events that follow from those so far.
    fn settle(&mut self) {
        while let Due::Event(what) = self.due() {
            self.append(what, self.record.events.last().map_or(0.0, |event| event.at));
        }
    }

    fn append(&mut self, what: What, at: f64) {
        let trial = self.trial().filter(|_| !matches!(what, What::Exited(_)));
        self.follow(&what).expect("a flow's own events fit it");
        self.record.events.push(Event { at, trial, what });
    }

    /// Moves on past an event, or gives `None` if it is out of place. This needs no pages.
    fn follow(&mut self, what: &What) -> Option<()> {
        if let What::Answered { answers, .. } = what {
            let checks = answers.iter().filter(|answer| answer.kind == QuestionKind::Attention);
            self.failed_checks += checks.filter(|it| it.is_correct == Some(false)).count() as u32;
        }
        match (self.agenda.get(self.position), what) {
            (_, What::Loaded { .. } | What::Away { .. }) => {}
            (_, What::Exited(exit)) => self.exit = Some(*exit),
            (Some(Task::Plain { screen: Screen::Consent { .. }, .. }), what) => {
                let What::Consented(has_consented) = *what else { return None };
                (self.has_consented, self.has_declined) = (has_consented, !has_consented);
                self.position += 1;
            }
            (Some(Task::Plain { .. }), What::Continued { .. })
            | (Some(Task::Form(_)), What::Answered { .. })
            | (Some(Task::Again { .. }), What::Chose { chosen: 0, .. }) => self.position += 1,
            (Some(Task::Again { end }), What::Chose { .. }) => self.position = *end,
            (Some(Task::Trial(_)), What::TrialEnded { .. }) => {
                self.trial = Progress::default();
                self.trials_ended += 1;
                self.position += 1;
            }
            (Some(Task::Trial(_)), what) => self.trial.follow(what)?,
            _ => return None,
        }
        Some(())
    }
}
