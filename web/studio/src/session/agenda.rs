//! Keeps the worker on the most urgent thing: a check, the page, backstage, then the graph. It is
//! asked one thing at a time, so whatever changes meanwhile is merged into the next request.

use std::mem::{discriminant, take};
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use plotwright_pddl::{Diagnostic, Location};
use plotwright_protocol::graph::{Answer, Question};
use plotwright_protocol::{Played, Reply, Request, Setup};
use plotwright_story::Package;
use plotwright_story::drawing::{Drawing, Lens};
use plotwright_story::reading::Arrival;
use plotwright_study::definition::holds_story;
use plotwright_ui::WorkerClient;

use super::{Activity, Halt, Report, Session, Shown};
use crate::project::Route;

/// An edit does not wait for work on older files that has run longer than this.
const PATIENCE_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Agenda {
    worker: Option<WorkerClient>,
    /// The request in hand, and when it was made.
    asked: Option<(Request, f64)>,
    pub typing: Option<TimeoutHandle>,

    must_check: bool,
    /// Files without errors that have yet to give a page.
    candidate: Option<Package>,
    /// Set until the page for the route is shown.
    arrival: Option<Arrival>,
    is_backstage_watched: bool,
    /// Whether backstage has yet to be asked about the page that is shown.
    must_go_backstage: bool,
    must_grow: bool,
    nodes: usize,
    /// Questions about the graph, with who asked. Each stays here until it is answered.
    questions: Vec<(Question, Callback<Answer>)>,
}

impl Drop for Agenda {
    fn drop(&mut self) {
        self.typing.iter().for_each(TimeoutHandle::clear);
    }
}

impl Agenda {
    fn stop_worker(&mut self) {
        self.worker = None;
        self.asked = None;
    }
}

fn is_export(question: &Question) -> bool {
    matches!(question, Question::Export(_))
}

impl Session {
    /// Brings everything up to date with the files.
    pub fn resume(self) {
        self.halt.set(None);
        self.plan(|agenda| {
            if agenda.asked.as_ref().is_some_and(|(_, at)| js_sys::Date::now() - at > PATIENCE_MS) {
                agenda.stop_worker();
            }
            agenda.must_check = true;
        });
    }

    /// Doubles the graph.
    pub fn grow(self) {
        let drawn = self.drawing.read_untracked().as_ref().map_or(0, |it| it.nodes.len());
        let explored = self.agenda.read_value().nodes;
        self.change_lens(|lens| {
            lens.nodes = (2 * if lens.merges { explored } else { drawn }).min(Lens::MOST_NODES);
        });
    }

    pub fn change_lens(self, change: impl FnOnce(&mut Lens)) {
        self.lens.update(change);
        self.agenda.write_value().must_grow = true;
        self.go_on();
    }

    /// Asks about the drawing. A question takes the place of an older one of its kind, and lapses
    /// when the drawing changes; but an export waits until the graph has stopped growing.
    pub fn ask(self, question: Question, receive: Callback<Answer>) {
        let is_export = is_export(&question);
        self.plan(|agenda| {
            let is_kept = |old: &Question| match (old, &question) {
                (Question::Export(_), _) => *old != question,
                _ => discriminant(old) != discriminant(&question),
            };
            agenda.questions.retain(|(old, _)| is_kept(old));
            agenda.questions.push((question, receive));
        });
        if is_export {
            self.go_on();
        }
    }

    fn go_on(self) {
        if self.halt.read_untracked().is_some() { self.resume() } else { self.plan(|_| ()) }
    }

    /// Backstage costs nothing while nobody looks at it.
    pub fn watch_backstage(self, is_watched: bool) {
        if !is_watched {
            self.backstage.set(None);
        }
        self.plan(|agenda| {
            agenda.is_backstage_watched = is_watched;
            agenda.must_go_backstage = self.shown.read_untracked().is_some();
        });
    }

    pub fn cancel(self) {
        self.stop(Halt::Cancelled);
    }

    pub(super) fn play(self, arrival: Arrival) {
        self.plan(|agenda| agenda.arrival = Some(arrival));
    }

    fn stop(self, halt: Halt) {
        let project = self.project;
        self.halt.set(Some(halt));
        self.is_stale.set(project.playable.get_untracked() != Some(project.files.get_untracked()));
        let was_turning =
            self.agenda.write_value().arrival.take().is_some_and(|it| it != Arrival::Replay);
        if was_turning && self.shown.read_untracked().is_some() {
            // The page that was asked for never came, so the last one is offered again.
            project.update_route(|route| route.choices = untrack(|| self.followed()));
            self.shown.write().iter_mut().for_each(|shown| shown.arrival = Arrival::Replay);
        }
        self.plan(|agenda| {
            agenda.stop_worker();
            agenda.must_check = false;
            agenda.must_go_backstage = false;
            agenda.candidate = None;
            agenda.questions.clear();
        });
    }

    /// Changes the agenda and, if the worker is free, gives it the next request.
    fn plan(self, change: impl FnOnce(&mut Agenda)) {
        let mut agenda = self.agenda.write_value();
        change(&mut agenda);
        if agenda.asked.is_some() {
            return;
        }
        let (request, activity) = self.next_request(&mut agenda).unzip();
        self.activity.set(activity);
        let Some(request) = request else { return };

        if agenda.worker.is_none() {
            let on_crash = move || self.stop(Halt::Crashed);
            agenda.worker = WorkerClient::start(move |reply| self.receive(reply), on_crash).ok();
        }
        let Some(worker) = &agenda.worker else {
            drop(agenda);
            return self.stop(Halt::Crashed);
        };
        worker.ask(&request);
        agenda.asked = Some((request, js_sys::Date::now()));
    }

    fn next_request(self, agenda: &mut Agenda) -> Option<(Request, Activity)> {
        if take(&mut agenda.must_check) {
            return Some((Request::Check(self.project.files.get_untracked()), Activity::Checking));
        }
        let package = agenda.candidate.clone().or_else(|| self.project.playable.get_untracked());
        let Route { choices, manager, .. } = self.project.route.get_untracked();
        let setup = Setup { manager, ..self.project.as_played(package?).into() };
        if agenda.arrival.is_some() {
            return Some((Request::Play { setup, choices }, Activity::Planning));
        }
        if agenda.is_backstage_watched && take(&mut agenda.must_go_backstage) {
            return Some((Request::Backstage { setup, choices }, Activity::Planning));
        }
        if self.halt.read_untracked().is_some() {
            return None;
        }
        let mut questions = agenda.questions.iter().map(|(question, _)| question);
        if let Some(question) = questions.find(|it| !(agenda.must_grow && is_export(it))).cloned() {
            let activity =
                if is_export(&question) { Activity::Exporting } else { Activity::Planning };
            return Some((Request::Graph { setup, question }, activity));
        }
        let lens = self.lens.get_untracked();
        let activity =
            Activity::Growing { nodes: agenda.nodes.min(lens.nodes), target: lens.nodes };
        agenda.must_grow.then_some((Request::Grow { setup, choices, lens }, activity))
    }

    fn receive(self, reply: Reply) {
        self.plan(|agenda| match (agenda.asked.take().map(|(request, _)| request), reply) {
            (
                Some(Request::Check(package)),
                Reply::Checked { diagnostics, is_sound, study, roster },
            ) => {
                if let Some(study) = study.as_ref().filter(|_| !holds_story(&package)) {
                    let folder = study.story_folders().first().copied().unwrap_or_default();
                    self.project.story_folder.set(package.folder_prefix(folder));
                    self.project.set_title(&study.title);
                }
                self.roster.set(roster);
                agenda.candidate = is_sound.then(|| package.clone());
                self.report.set(Some(Report { package, diagnostics, study: study.map(Arc::from) }));
                self.after_check(agenda);
            }
            (Some(Request::Play { setup, choices }), Reply::Played(played)) => {
                if let Some(package) = agenda.candidate.take() {
                    self.project.set_playable(package, &played.title);
                    self.is_stale.set(false);
                }
                // Otherwise the author has moved on, and the newer route is played next.
                let route = self.project.route.get_untracked();
                if (choices, setup.manager) == (route.choices, route.manager) {
                    self.show(agenda, played);
                }
            }
            (_, Reply::Backstage(backstage)) => {
                let show = move || _ = self.backstage.try_set(Some(Arc::new(backstage)));
                // The page gets its frame first.
                request_animation_frame(move || set_timeout(show, Duration::ZERO));
            }
            (Some(Request::Grow { lens, .. }), Reply::Grown { nodes, is_done, drawing }) => {
                agenda.nodes = nodes;
                agenda.must_grow = !is_done || self.lens.read_untracked() != lens;
                if let Some(drawing) = drawing.and_then(|bytes| Drawing::from_bytes(&bytes)) {
                    agenda.questions.retain(|(question, _)| is_export(question));
                    self.drawing.set(Some(Arc::new(drawing)));
                }
            }
            (_, Reply::Graph(Answer::NotYet)) => {}
            (Some(Request::Graph { question, .. }), Reply::Graph(answer)) => {
                if let Some(at) = agenda.questions.iter().position(|(it, _)| *it == question) {
                    agenda.questions.remove(at).1.try_run(answer);
                }
            }
            (Some(Request::Play { setup, .. }), Reply::Refused(reason))
                if setup.manager.is_some() =>
            {
                self.project.update_route(|route| route.manager = None);
                self.refusal.set(Some(reason));
            }
            (_, Reply::Refused(reason)) => self.refuse(agenda, reason),
            _ => unreachable!("each request has its own reply"),
        });
    }

    /// Replays the route through new files, or through the last good ones if nothing is shown yet.
    fn after_check(self, agenda: &mut Agenda) {
        let is_first = self.shown.read_untracked().is_none();
        if agenda.candidate.is_none() {
            self.is_stale.set(true);
        }
        if agenda.candidate.is_some() || is_first {
            let is_start = is_first && self.project.route.read_untracked().choices.is_empty();
            agenda.arrival.get_or_insert(if is_start { Arrival::Start } else { Arrival::Replay });
        }
    }

    fn show(self, agenda: &mut Agenda, played: Played) {
        if let Some(arrival) = agenda.arrival.take() {
            self.shown.set(Some(Shown { played, arrival }));
            agenda.must_go_backstage = true;
            agenda.must_grow = true;
        }
    }

    fn refuse(self, agenda: &mut Agenda, reason: String) {
        self.is_stale.set(true);
        if agenda.candidate.take().is_none() {
            // Not even the last good files play: they were saved by another release.
            self.project.playable.set(None);
        } else if let Some(report) = self.report.write().as_mut() {
            let has_xml = report.package.files.contains_key(Package::SCRIPT);
            let file = if has_xml { Package::SCRIPT } else { Package::PROBLEM };
            let at = Location { file: file.into(), ..Location::default() };
            report.diagnostics.insert(0, Diagnostic::error(&at, reason));
        }
    }
}
