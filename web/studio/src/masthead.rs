//! The top bar: which story is open, and getting stories in and out.

use leptos::prelude::*;

use crate::library::{Dialog, Modals, Pick, opener};
use crate::panes::Layout;
use crate::project::{Entry, Library};
use crate::tour::Tour;
use crate::views::{ViewLinks, Views};

#[component]
pub fn Masthead(library: Library, views: Views, modals: Modals, layout: Layout) -> impl IntoView {
    let open = move |dialog| move |_| modals.open(dialog, library.current.get_untracked());
    view! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" width="24" height="24" />"Plotwright"</h1>
            <ViewLinks views />
            <select
                class="button"
                aria-label="Story"
                on:change=move |event| library.select(&event_target_value(&event))
            >
                {move || group("Your stories", library.own())}
                {move || group("Examples", library.examples())}
            </select>
            <div class="file-actions">
                {opener(library, Pick::Files, "Open…", "button quiet spare")}
                <button class="button quiet spare" on:click=open(Dialog::History)>"Snapshots"</button>
                <button
                    class="button quiet"
                    title="Export the story as a zip"
                    on:click=move |_| library.export(&library.current.get_untracked())
                >
                    "Download"
                </button>
                <button class="button quiet" on:click=open(Dialog::Share)>"Share"</button>
                <Tour layout />
            </div>
        </header>
    }
}

fn group(label: &'static str, entries: Vec<Entry>) -> impl IntoView {
    let option = |entry: Entry| {
        view! { <option value=entry.key prop:selected=entry.is_open>{entry.title}</option> }
    };
    (!entries.is_empty()).then(|| {
        view! { <optgroup label=label>{entries.into_iter().map(option).collect_view()}</optgroup> }
    })
}
