//! The top bar: which story is open, and getting stories in and out.

use leptos::html;
use leptos::prelude::*;
use plotwright_ui::download;
use web_sys::HtmlInputElement;

use crate::project::{Entry, Library};
use crate::views::{ViewLinks, Views};

#[component]
pub fn Masthead(library: Library, views: Views) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    let on_pick = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        library.import(input.files());
        // Or picking the same files again would not count as a change.
        input.set_value("");
    };
    let on_download = move |_| {
        let name = format!("{}.zip", library.file_stem());
        download(&name, "application/zip", &library.files().to_zip());
    };
    let is_own = move || library.own().iter().any(|entry| entry.is_open);
    let on_delete = move |_| {
        let question = "Delete this story, its reading times and its pilot runs from this browser?";
        if window().confirm_with_message(question) == Ok(true) {
            library.delete_current();
        }
    };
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
                <button
                    class="button quiet"
                    title="Open a domain and a problem, with or without a story.xml; a study.xml; or a zip. You can also drop them here."
                    on:click=move |_| picker.get_untracked().iter().for_each(|input| input.click())
                >
                    "Open…"
                </button>
                <input type="file" multiple hidden node_ref=picker on:change=on_pick />
                <button class="button quiet" title="Download the story as a zip" on:click=on_download>
                    "Download"
                </button>
                <button class="button quiet" hidden=move || !is_own() on:click=on_delete>
                    "Delete"
                </button>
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
