//! An open project and all that the worker has made of it. The panes read its signals and call
//! its methods; `agenda` decides what to ask the worker.

mod agenda;

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use plotwright_pddl::Diagnostic;
use plotwright_protocol::{Played, Roster};
use plotwright_story::backstage::Backstage;
use plotwright_story::drawing::{Drawing, Lens};
use plotwright_story::reading::{Arrival, Reading, Timing};
use plotwright_story::{Choice, Package};
use plotwright_study::Study;

use crate::project::Project;
use agenda::Agenda;

/// How long typing must pause before the worker checks, plays and graphs the story.
const TYPING_PAUSE: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Checking,
    Planning,
    Exporting,
    Growing { nodes: usize, target: usize },
}

/// Why checking and graphing have stopped until the next edit.
#[derive(Clone, Copy)]
pub enum Halt {
    Cancelled,
    Crashed,
}

/// Diagnostics, with the files that their spans refer to.
#[derive(Clone)]
pub struct Report {
    pub package: Package,
    pub diagnostics: Vec<Diagnostic>,
    /// Set if the files hold a study without errors.
    pub study: Option<Arc<Study>>,
}

#[derive(Clone)]
pub struct Shown {
    pub played: Played,
    pub arrival: Arrival,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub project: Project,
    pub report: RwSignal<Option<Report>>,
    pub shown: RwSignal<Option<Shown>>,
    pub drawing: RwSignal<Option<Arc<Drawing>>>,
    /// What is to be drawn. Change it with [`Session::change_lens`].
    pub lens: RwSignal<Lens>,
    /// `None` unless it is being watched. It comes a moment after its page.
    pub backstage: RwSignal<Option<Arc<Backstage>>>,
    pub roster: RwSignal<Roster>,
    /// Why the manager that was picked could not take the story.
    pub refusal: RwSignal<Option<String>>,
    /// Whether the files cannot be played as they are, so that page and graph are of older ones.
    pub is_stale: RwSignal<bool>,
    pub activity: RwSignal<Option<Activity>>,
    pub halt: RwSignal<Option<Halt>>,
    /// A file and a byte offset for the editor to go to. It clears this once it has.
    pub spot: RwSignal<Option<(String, u32)>>,
    agenda: StoredValue<Agenda, LocalStorage>,
}

impl Session {
    pub fn open(project: Project) -> Self {
        let session = Self {
            project,
            report: RwSignal::default(),
            shown: RwSignal::default(),
            drawing: RwSignal::default(),
            lens: RwSignal::default(),
            backstage: RwSignal::default(),
            roster: RwSignal::default(),
            refusal: RwSignal::default(),
            is_stale: RwSignal::default(),
            activity: RwSignal::default(),
            halt: RwSignal::default(),
            spot: RwSignal::default(),
            agenda: StoredValue::new_local(Agenda::default()),
        };
        session.resume();

        let files = session.project.files;
        let after_edit = move |_: &(), _: Option<&()>, _: Option<()>| {
            // Another story may have been opened by the end of the pause.
            let resume = move || _ = (!session.agenda.is_disposed()).then(|| session.resume());
            if let Ok(timer) = set_timeout_with_handle(resume, TYPING_PAUSE) {
                session.agenda.write_value().typing.replace(timer).inspect(|old| old.clear());
            }
        };
        Effect::watch(move || files.track(), after_edit, false);
        session
    }

    /// The choices that led to the page that is shown.
    pub fn followed(self) -> Vec<String> {
        self.shown.read().as_ref().map(|shown| shown.played.choices.clone()).unwrap_or_default()
    }

    pub fn has_levels(self) -> bool {
        self.roster.read().features.is_some_and(|it| it.levels)
    }

    pub fn choose(self, choice: Choice, timing: Timing) {
        let Some(Shown { played, arrival }) = self.shown.get_untracked() else { return };
        let reading = Reading {
            playthrough: self.project.route.read_untracked().restarts + 1,
            page: played.choices.len() + 1,
            words: played.page.word_count(),
            heading: played.page.heading,
            arrived_by: arrival,
            chose: choice.clone(),
            timing,
        };
        self.go([played.choices, vec![choice.action]].concat(), Arrival::Choice);
        self.project.update_readings(|readings| readings.push(reading));
    }

    pub fn undo(self) {
        let mut choices = untrack(|| self.followed());
        // An earlier undo may still be on its way.
        choices.truncate(self.project.route.read_untracked().choices.len());
        choices.pop();
        self.go(choices, Arrival::Undo);
    }

    pub fn restart(self) {
        self.project.update_route(|route| route.restarts += 1);
        self.go(Vec::new(), Arrival::Start);
    }

    /// Plays these choices from the start, under a manager.
    pub fn play_under(self, manager: String, choices: Vec<String>) {
        self.project.update_route(|route| route.choices = choices);
        self.pick_manager(Some(manager));
    }

    pub fn jump(self, choices: Vec<String>) {
        self.go(choices, Arrival::Jump);
    }

    /// Replays the choices under a manager, or with `None` under the story's own.
    pub fn pick_manager(self, manager: Option<String>) {
        self.project.update_route(|route| route.manager = manager);
        self.refusal.set(None);
        self.resume();
        self.play(Arrival::Replay);
    }

    fn go(self, choices: Vec<String>, arrival: Arrival) {
        self.project.update_route(|route| route.choices = choices);
        self.play(arrival);
    }
}
