//! The Study view: a study's design, piloting it, and publishing it or a plain story.

mod collector;
mod design;
mod errands;
mod fields;
mod links;
mod pilot;
mod publish;

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_study::Study;

pub use collector::{Collector, CollectorFields, Connection};
pub use errands::{ErrandStatus, Errands};
pub use fields::{checkbox, menu, number};
pub use links::copyable;

use crate::editor::EditorPane;
use crate::notice::{Notice, Tone};
use crate::session::Session;
use crate::views::{View, Views};
use design::Design;
use pilot::Pilot;
use publish::Publish;

/// A study without errors, and the files that it was read from.
#[derive(Clone, PartialEq)]
pub struct Sound {
    pub study: Arc<Study>,
    pub package: Package,
}

/// The open study. Edits start no work in a view until it is shown again.
pub fn sound_study(session: Session, views: Views, of: View) -> Memo<Option<Sound>> {
    Memo::new(move |last: Option<&Option<Sound>>| {
        if !views.shows(of) {
            return last.cloned().flatten();
        }
        let report = session.report.get()?;
        Some(Sound { study: report.study?, package: report.package })
    })
}

#[component]
pub fn StudyErrors(session: Session) -> impl IntoView {
    let has_errors = move || {
        let report = session.report.read();
        report.as_ref().is_some_and(|it| Study::is_in(&it.package) && it.study.is_none())
    };
    view! {
        <Show when=has_errors>
            <Notice tone=Tone::Warn>
                <span>"The study has errors. They are listed under "<a href="#write">"the editor"</a>"."</span>
            </Notice>
        </Show>
    }
}

#[component]
pub fn StudyView(session: Session, views: Views, collector: Collector) -> impl IntoView {
    let project = session.project;
    let sound = sound_study(session, views, View::Study);
    let is_study = Memo::new(move |_| Study::is_in(&project.files.read()));
    let invitation = move || {
        view! {
            <section>
                <h2>"Run a study on this story"</h2>
                <p>
                    "A study takes participants from consent to a completion code, and records what they read, choose and answer. "
                    "The starter runs as it is; change it in study.xml."
                </p>
                <button class="button primary" on:click=move |_| project.add_study()>"Add a study"</button>
            </section>
        }
    };
    view! {
        <StudyErrors session />
        <main class="desk study">
            <div>
                <Show when=move || is_study.get() fallback=invitation>
                    <Design sound />
                    <Pilot project sound />
                </Show>
            </div>
            <div><Publish session sound is_study collector /></div>
        </main>
    }
}

/// The Write view of a study of scripted stories, which has no world to graph or to play.
#[component]
pub fn ScriptedView(session: Session, views: Views) -> impl IntoView {
    let current = sound_study(session, views, View::Write);
    // A half-typed tag should not blank the pane beside it.
    let sound =
        Memo::new(move |last: Option<&Option<Sound>>| current.get().or(last.cloned().flatten()));
    view! {
        <main class="panes scripted">
            <section class="pane" aria-label="Write"><EditorPane session /></section>
            <section class="desk" aria-label="Study">
                <Show when=move || current.read().is_none() && sound.read().is_some()>
                    <Notice tone=Tone::Warn>
                        <span><strong>"Out of date. "</strong>"This is the last version without errors."</span>
                    </Notice>
                </Show>
                <Design sound />
                <Pilot project=session.project sound />
            </section>
        </main>
    }
}
