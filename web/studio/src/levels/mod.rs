//! The Levels view: an ensemble story's graph, one level's timeline and plans, and the monitor.

mod diagrams;
mod monitor;
mod timeline;

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_managers::monitor::{LevelMap, Timeline};
use plotwright_protocol::levels::{self, Answer, Question};
use plotwright_protocol::{Reply, Request, Setup};

use crate::compare::Menu;
use crate::job::{Job, JobStatus, Work};
use crate::notice::{Notice, Tone};
use crate::session::Session;
use crate::views::{View, Views};

impl Work for levels::Request {
    type Answer = Answer;
    const KEEPS_WORKER: bool = true;

    fn request(self) -> Request {
        Request::Levels(self)
    }

    fn read(reply: Reply) -> Option<(Option<f64>, Answer)> {
        let Reply::Levels(reply) = reply else { return None };
        Some((reply.progress, reply.answer))
    }
}

#[component]
pub fn LevelsView(session: Session, views: Views) -> impl IntoView {
    // Edits and choices start no work here until this view is shown again.
    let play = Memo::new(move |last: Option<&Option<(Setup, Vec<String>)>>| {
        if !views.shows(View::Levels) {
            return last.cloned().flatten();
        }
        let package = session.project.playable.get().filter(|_| views.fits(View::Levels))?;
        let manager = session.project.route.read().manager.clone();
        Some((Setup { manager, ..package.into() }, session.followed()))
    });
    let (picked, runs) = (RwSignal::new(None), RwSignal::new(200));
    Effect::watch(move || play.track(), move |_, _, _| picked.set(None), false);

    let (latest, timeline) =
        (RwSignal::new(LevelMap::default()), RwSignal::new(Timeline::default()));
    let map = Memo::new(move |_| latest.get());
    let course = move || {
        let (setup, choices) = play.get()?;
        Some(levels::Request { setup, question: Question::Course { choices, level: picked.get() } })
    };
    let course = Job::new(course, move |answer| {
        if let Some(Answer::Course(map, lanes)) = answer {
            latest.set(*map);
            timeline.set(lanes);
        }
    });
    let report = RwSignal::new(Arc::default());
    let simulation = move || {
        let question = Question::Monitor { runs: runs.get() };
        Some(levels::Request { setup: play.get()?.0, question })
    };
    let simulation = Job::new(simulation, move |answer| match answer {
        Some(Answer::Monitor(so_far)) => report.set(Arc::new(so_far)),
        _ => report.set(Arc::default()),
    });
    let level = Memo::new(move |_| timeline.read().level);
    let title =
        Signal::derive(move || map.read().titles.get(level.get()).cloned().unwrap_or_default());

    let placeholder = move || {
        let text = move || match (session.shown.read().is_some(), session.is_stale.get()) {
            (true, _) => {
                "This story has no levels. Give it some in story.xml, or play it under the ensemble manager."
            }
            (false, true) => "The levels will appear here once the story’s errors are fixed.",
            (false, false) => "Setting the stage…",
        };
        view! { <main><p class="placeholder">{text}</p></main> }
    };
    view! {
        <Show when=move || play.read().is_some() fallback=placeholder>
            <Show when=move || session.is_stale.get()>
                <Notice tone=Tone::Warn>
                    <span>"The story has errors, so this shows the last version that ran."</span>
                </Notice>
            </Show>
            <main class="levels">
                <section class="level-map" aria-label="Level graph">
                    <header>
                        <h2>"Levels"</h2>
                        <JobStatus job=simulation label="Simulating" />
                        <Menu label="Simulated runs" value=runs options=&[200, 1000, 10_000] name=|runs| runs.to_string() />
                    </header>
                    <p>
                        <b>"Your path"</b>
                        " is numbered. Shares are of simulated runs, which decide each choice at random."
                    </p>
                    {diagrams::levels(map, report.into(), level, picked)}
                </section>
                <div class="level-details">
                    <section aria-label="Timeline">
                        <header>
                            <h2>{title}</h2>
                            <JobStatus job=course label="Replaying" />
                        </header>
                        {timeline::view(timeline.into())}
                    </section>
                    {monitor::view(report.into(), level, session.project.library)}
                </div>
            </main>
        </Show>
    }
}
