//! Says why the study cannot go on, and what to do about it.

use leptos::prelude::*;

use super::screens::{contact, sheet};
use super::session::{Halt, Session};

pub fn view(session: Session, halt: Halt) -> AnyView {
    let button = |label: &'static str, act: fn(Session)| {
        Some(view! {
            <div class="actions">
                <button class="action primary" on:click=move |_| act(session)>{label}</button>
            </div>
        })
    };
    let reload: fn(Session) = |_| _ = window().location().reload();
    let (kind, title, cause, advice, action) = match halt {
        Halt::Preview => (
            "preview",
            "Accept the HIT to begin",
            None,
            "This is a preview, and nothing is being recorded. Once you accept the HIT, you can read \
             what the study involves and decide whether to take part.",
            None,
        ),
        Halt::BadLink(why) => (
            "bad-link",
            "This link is incomplete",
            Some(why),
            "Please open the study from the site where you found it, so that you can be credited.",
            None,
        ),
        Halt::Repeat => (
            "repeat",
            "You have already taken part",
            None,
            "Each person can do this study once. If you began it in another browser, go on there. \
             Otherwise, please return the task.",
            None,
        ),
        Halt::Offline => (
            "offline",
            "Connecting…",
            None,
            "The study’s server cannot be reached. Please check your connection. This page keeps \
             trying, and will go on by itself.",
            None,
        ),
        Halt::Refused(why) => (
            "refused",
            "The study cannot be opened",
            Some(format!("Reason: {why}")),
            "If this happens again, please tell the researcher.",
            button("Try again", reload),
        ),
        Halt::OtherTab => (
            "other-tab",
            "The study is open in another tab",
            None,
            "You can go on there, or bring it back here. Nothing has been lost.",
            button("Continue here", reload),
        ),
        Halt::Expired => (
            "expired",
            "This session has expired",
            None,
            "You were away for longer than the study allows. Please return the task, or write to \
             the researcher.",
            None,
        ),
        Halt::Stalled(why) => (
            "stalled",
            "The story is held up",
            Some(why),
            "You have not lost your place.",
            button("Try again", Session::advance),
        ),
    };
    let paragraphs = cause.into_iter().chain([advice.to_owned()]).collect();
    sheet(kind, title.to_owned(), paragraphs, (action, contact(session)).into_any())
}
