//! The Compare view: two managers' graphs and survival, then all managers under simulated play.

mod controls;
mod pair;
mod simulated;

use leptos::prelude::*;
use plotwright_protocol::{Reply, Request, compare};

use crate::job::Work;
use crate::notice::{Notice, Tone};
use crate::session::Session;
use crate::views::{View, Views};
pub use controls::{Menu, TableView};
use pair::Pair;
use simulated::Simulated;

impl Work for compare::Request {
    type Answer = compare::Answer;
    const KEEPS_WORKER: bool = false;

    fn request(self) -> Request {
        Request::Compare(self)
    }

    fn read(reply: Reply) -> Option<(Option<f64>, Self::Answer)> {
        let Reply::Compared(reply) = reply else { return None };
        Some((reply.progress, reply.answer))
    }
}

#[component]
pub fn CompareView(session: Session, views: Views) -> impl IntoView {
    // Edits start no work here until this view is shown again.
    let package = Memo::new(move |last: Option<&Option<_>>| match views.shows(View::Compare) {
        true => session.project.playable.get(),
        false => last.cloned().flatten(),
    });
    let on_play = Callback::new(move |(manager, choices)| {
        session.play_under(manager, choices);
        views.go_to(View::Write);
    });
    let alone = || {
        view! {
            <section>
                <header><h2>"Two managers"</h2></header>
                <p>"Only one manager can run this story, because it has levels."</p>
            </section>
        }
    };
    view! {
        <Show when=move || session.is_stale.get()>
            <Notice tone=Tone::Warn>
                <span>{move || match package.read().is_some() {
                    true => "The story has errors, so this compares the last version that ran.",
                    false => "The story has errors. Correct them to compare managers.",
                }}</span>
            </Notice>
        </Show>
        <main class="compare">
            <Show when=move || !session.has_levels() fallback=alone>
                <Pair package roster=session.roster.into() on_play />
            </Show>
            <Simulated package library=session.project.library />
        </main>
    }
}
