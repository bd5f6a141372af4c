//! Saving the playthrough as a test, and how the saved ones fare.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use plotwright_managers::report::{Replayed, save_playthrough};

use super::Desk;
use super::notes::{place_button, play_button};
use crate::editor::with_code;
use crate::notice::{Notice, Tone};

#[component]
pub fn SaveForm(desk: Desk) -> impl IntoView {
    let (session, name, outcome) =
        (desk.session, RwSignal::new(String::new()), RwSignal::new(String::new()));
    let usual_name = move || {
        let played = session.shown.get().map(|shown| shown.played)?;
        let page = || format!("To page {}", played.choices.len() + 1);
        Some(played.page.ending.as_ref().map_or_else(page, |ending| ending.title.clone()))
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(played) = session.shown.get_untracked().map(|shown| shown.played) else { return };
        let typed = Some(name.get_untracked().trim().to_owned()).filter(|it| !it.is_empty());
        let title = typed.or_else(|| untrack(usual_name)).unwrap_or_default();
        let (files, manager) =
            (session.project.files.get_untracked(), desk.manager.get_untracked());
        let ending = played.page.ending.as_ref();
        outcome.set(
            match save_playthrough(&files, &title, manager.as_deref(), &played.choices, ending) {
                Ok((file, text)) => {
                    name.set(String::new());
                    session.project.edit(file.clone(), text);
                    format!("Saved in `{file}`.")
                }
                Err(refusal) => refusal,
            },
        );
    };
    view! {
        <form class="asking" on:submit=save>
            <input aria-label="Name of the playthrough" placeholder=usual_name bind:value=name />
            <button class="button" disabled=move || session.is_stale.get() || session.shown.read().is_none()>
                "Save this playthrough"
            </button>
        </form>
        <p class="said" aria-live="polite">{move || with_code(&outcome.read())}</p>
    }
}

#[component]
pub fn SavedList(desk: Desk) -> impl IntoView {
    let replayed = Memo::new(move |_| desk.replayed.get());
    let row = move |Replayed { name, manager, choices, failure, place }| {
        let (is_broken, play) = (failure.is_some(), play_button(desk, manager, choices, &name));
        view! {
            <li>
                <b class="mark" class:bad=is_broken>{if is_broken { "Broken" } else { "Passes" }}</b>
                <span>{name}{failure.map(|it| view! { <small>{with_code(&it)}</small> })}</span>
                {place_button(desk, place)}
                {play}
            </li>
        }
    };
    view! { <ul class="notes replayed">{move || replayed.get().into_iter().map(row).collect_view()}</ul> }
}

/// Says so, in every view, when a saved playthrough breaks.
#[component]
pub fn TestAlarm(desk: Desk) -> impl IntoView {
    let mistakes = Memo::new(move |_| desk.mistakes.get());
    move || {
        let (first, more) = mistakes.with(|all| Some((all.first()?.clone(), all.len() - 1)))?;
        let more = (more > 0).then(|| format!(" (and {more} more)"));
        let text = format!("In `{}`, {}", first.file, first.message);
        let show = move |_| desk.open(first.file.clone(), first.span.start);
        Some(view! {
            <Notice tone=Tone::Warn>
                <span>{with_code(&text)}{more}"."</span>
                <button class="button" on:click=show>"Show"</button>
            </Notice>
        })
    }
}
