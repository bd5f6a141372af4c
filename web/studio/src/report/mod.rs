//! Answers to an author's questions: the Report view, and a drawer for testing the page in play.

mod notes;
mod overview;
mod saved;
mod why;

use leptos::prelude::*;
use plotwright_managers::report::Replayed;
use plotwright_pddl::Diagnostic;
use plotwright_protocol::report::{self, Answer, Question};
use plotwright_protocol::{Reply, Request, Setup};
use plotwright_story::Package;

use crate::job::{Job, JobStatus, Work};
use crate::panes::{Layout, Pane};
use crate::session::Session;
pub use overview::ReportView;
pub use saved::TestAlarm;
use saved::{SaveForm, SavedList};
use why::WhyForm;

impl Work for report::Request {
    type Answer = Answer;
    const KEEPS_WORKER: bool = true;

    fn request(self) -> Request {
        Request::Report(self)
    }

    fn read(reply: Reply) -> Option<(Option<f64>, Answer)> {
        let Reply::Report(reply) = reply else { return None };
        Some((reply.progress, reply.answer))
    }
}

/// What the view and the drawer share. It re-runs the saved playthroughs after each edit, whichever
/// view is shown.
#[derive(Clone, Copy)]
pub struct Desk {
    session: Session,
    layout: Layout,
    manager: Memo<Option<String>>,
    /// A place to go to as soon as the editor is in sight.
    wanted: RwSignal<Option<(String, u32)>>,
    rerun: Job<report::Request>,
    replayed: RwSignal<Vec<Replayed>>,
    mistakes: RwSignal<Vec<Diagnostic>>,
}

impl Desk {
    pub fn new(session: Session, layout: Layout) -> Self {
        let (replayed, mistakes) = (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()));
        let request = move || {
            let package = session.project.playable.get();
            let package = package.filter(|it| it.source(Package::PLAYTHROUGHS).is_some())?;
            Some(report::Request {
                setup: package.into(),
                question: Question::Report { effort: 0 },
            })
        };
        // The last results stay up until there are new ones, so that nothing flickers.
        let rerun = Job::new(request, move |answer| match answer {
            Some(Answer::Report(report, diagnostics)) => {
                replayed.set(report.playthroughs);
                mistakes.set(diagnostics);
            }
            _ if untrack(request).is_none() => {
                replayed.set(Vec::new());
                mistakes.set(Vec::new());
            }
            _ => {}
        });
        let wanted = RwSignal::new(None);
        Effect::new(move || {
            if let Some(spot) = wanted.get().filter(|_| !layout.covers(Pane::Write)) {
                wanted.set(None);
                request_animation_frame(move || _ = session.spot.try_set(Some(spot)));
            }
        });
        let manager = Memo::new(move |_| session.project.route.read().manager.clone());
        Self { session, layout, manager, wanted, rerun, replayed, mistakes }
    }

    /// The last version that could be played, under the manager that the author has picked.
    fn setup(self) -> Option<Setup> {
        Some(Setup { manager: self.manager.get(), ..self.session.project.playable.get()?.into() })
    }

    fn open(self, file: String, offset: u32) {
        self.wanted.set(Some((file, offset)));
        self.layout.show(Pane::Write);
    }

    fn play(self, manager: Option<String>, choices: Vec<String>) {
        if manager != self.manager.get_untracked() {
            self.session.pick_manager(manager);
        }
        self.session.jump(choices);
        self.layout.show(Pane::Play);
    }
}

#[component]
pub fn TestDrawer(desk: Desk) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let broken = move || desk.replayed.read().iter().filter(|it| it.failure.is_some()).count();
    let tally = move || match (desk.replayed.read().len(), broken()) {
        (0, _) => String::new(),
        (all, 0) => format!("{all} saved, none broken"),
        (all, broken) => format!("{all} saved, {broken} broken"),
    };
    view! {
        <details
            class="drawer testing"
            on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))
        >
            <summary>"Ask and test"<span class="tally" class:bad=move || { broken() > 0 }>{tally}</span></summary>
            <div class="testing-body">
                <WhyForm desk is_open />
                <header>
                    <h3>"Saved playthroughs"</h3>
                    <JobStatus job=desk.rerun label="Running the saved playthroughs" />
                </header>
                <SaveForm desk />
                <SavedList desk />
            </div>
        </details>
    }
}
