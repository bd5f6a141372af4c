//! Lines of an answer, with buttons that go to their places and play their choices.

use leptos::prelude::*;
use plotwright_managers::report::{Note, Place};

use super::Desk;
use crate::editor::with_code;

/// A file can hold thousands of pieces of unused prose.
const MOST_LISTED: usize = 200;

#[component]
pub fn Notes(desk: Desk, notes: Vec<Note>) -> impl IntoView {
    let more = notes.len().saturating_sub(MOST_LISTED);
    let row = move |Note { depth, text, place, choices }| {
        view! {
            <li class:because={depth > 0} style=format!("--depth: {}", depth.min(6))>
                <span>{with_code(&text)}</span>
                {place_button(desk, place)}
                {choices.map(|it| play_button(desk, desk.manager.get_untracked(), it, &text))}
            </li>
        }
    };
    view! {
        <ul class="notes">
            {notes.into_iter().take(MOST_LISTED).map(row).collect_view()}
            {(more > 0).then(|| view! { <li>{format!("And {more} more.")}</li> })}
        </ul>
    }
}

pub fn place_button(desk: Desk, place: Option<Place>) -> Option<AnyView> {
    let Place { file, line, offset, .. } = place?;
    let label = format!("{file}:{line}");
    let open = move |_| desk.open(file.clone(), offset);
    Some(view! { <button class="spot" on:click=open>{label}</button> }.into_any())
}

pub fn play_button(
    desk: Desk,
    manager: Option<String>,
    choices: Vec<String>,
    what: &str,
) -> AnyView {
    let (label, way) = (format!("Play: {}", what.replace('`', "")), choices.join("\n"));
    let play = move |_| desk.play(manager.clone(), choices.clone());
    view! { <button class="button" aria-label=label title=way on:click=play>"Play"</button> }
        .into_any()
}
