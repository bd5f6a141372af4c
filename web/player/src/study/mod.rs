//! A study, as its participant sees it.

mod arrival;
mod collector;
mod exit;
mod halt;
mod journal;
mod questions;
mod saving;
mod screens;
mod session;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use plotwright_story::Package;
use plotwright_study::publish::Address;
use plotwright_study::record::Timing;
use plotwright_study::screen::Reaction;
use plotwright_study::{Flow, Study};
use plotwright_ui::Attendance;

use crate::pilot::Seat;
use journal::Cover;
use session::{Session, Shown};

pub fn view(
    study: Study,
    package: Package,
    collector: Option<Address>,
    seat: Option<Seat>,
) -> impl IntoView {
    let title = study.title.clone();
    let cover = Cover { study, package, key: None, submission: None };
    let session = Session::new(cover, collector.filter(|_| seat.is_none()));
    spawn_local(session.arrive(seat));

    StoredValue::new_local(Attendance::watch(move |absence| session.note_absence(absence)));
    window_event_listener(ev::storage, move |_| _ = session.yield_to_other_tab());
    window_event_listener(ev::beforeunload, move |event| {
        if session.is_at_risk() {
            event.prevent_default();
        }
    });

    let percent = Memo::new(move |_| {
        session.shown.track();
        session.with_flow(|flow| (flow.progress() * 100.0) as u32)
    });
    // Each showing is built afresh. Otherwise Leptos would patch the last one's elements, and keep
    // what was ticked or typed in them.
    let showings = Memo::new(move |count: Option<&u32>| {
        session.shown.track();
        count.map_or(0, |count| count + 1)
    });
    let screen = move |_| match session.shown.get_untracked() {
        Shown::Waiting => view! { <p class="waiting" role="status">"One moment…"</p> }.into_any(),
        Shown::Screen(screen) => screens::view(session, screen),
        Shown::Ended(exit) => exit::view(session, exit).into_any(),
        Shown::Halted(halt) => halt::view(session, halt).into_any(),
    };
    view! {
        <header class="top">
            <h1>{title}</h1>
            {withdrawal(session)}
            <progress
                aria-label="Progress through the study"
                max="100"
                value=move || percent.get().unwrap_or(0)
                hidden=move || percent.get().is_none()
            />
        </header>
        <main class="study">
            <For each=move || [showings.get()] key=|&showing| showing children=screen />
        </main>
    }
}

fn withdrawal(session: Session) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let can_withdraw = move || {
        session.shown.track();
        session.with_flow(Flow::can_withdraw) == Some(true)
    };
    let open = move |_| {
        session.is_covered.set(dialog.get().is_some_and(|dialog| dialog.show_modal().is_ok()));
    };
    let close = move || dialog.get().iter().for_each(|dialog| dialog.close());
    let on_close = move |_| {
        session.is_covered.set(dialog.get().is_some_and(|dialog| dialog.open()));
        // Left on the button that opened the dialog, the focus would make Space open it again.
        screens::focus();
    };
    let withdraw = move |_| {
        close();
        _ = session.react(Reaction::Withdraw, Timing::default());
    };
    view! {
        <button class="link" hidden=move || !can_withdraw() on:click=open>"Withdraw"</button>
        <dialog node_ref=dialog aria-labelledby="withdrawal" on:close=on_close>
            <h2 id="withdrawal">"Withdraw from the study?"</h2>
            <p>"Your answers will be deleted, and you will not be able to start again."</p>
            <div class="actions">
                <button class="action primary" on:click=move |_| close()>"Stay in the study"</button>
                <button class="action" on:click=withdraw>"Withdraw and delete my answers"</button>
            </div>
        </dialog>
    }
}
