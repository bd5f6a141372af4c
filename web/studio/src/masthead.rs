//! The top bar: which story is open, getting stories in and out, and what the worker is doing.

use leptos::html;
use leptos::prelude::*;
use plotwright_ui::download;
use web_sys::HtmlInputElement;

use crate::project::{Entry, Library};
use crate::session::{Activity, Session};

#[component]
pub fn Masthead(library: Library, session: Session) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    let on_pick = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        library.import(input.files());
        // Or picking the same files again would not count as a change.
        input.set_value("");
    };
    let on_download = move |_| {
        let name = format!("{}.zip", session.project.file_stem());
        download(&name, "application/zip", &session.project.files.read_untracked().to_zip());
    };
    let is_own = move || library.own().iter().any(|entry| entry.is_open);
    let on_delete = move |_| {
        let question = "Delete this story and its reading times from this browser?";
        if window().confirm_with_message(question) == Ok(true) {
            library.delete_current();
        }
    };
    view! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" width="24" height="24" />"Plotwright"</h1>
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
                    title="Open a domain and a problem, with or without a story.xml, or a zip. You can also drop them here."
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
            <Progress session />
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

#[component]
fn Progress(session: Session) -> impl IntoView {
    let text = move || match session.activity.get() {
        None => String::new(),
        Some(Activity::Checking) => "Checking the story…".to_owned(),
        Some(Activity::Planning) => "Planning…".to_owned(),
        Some(Activity::Growing { nodes, target }) => format!("Graphing: {nodes} of {target}"),
    };
    view! {
        <Show when=move || session.activity.read().is_some()>
            <div class="progress">
                <span class="spinner" role="progressbar" aria-label=text></span>
                <span aria-hidden="true">{text}</span>
                <button class="button" on:click=move |_| session.cancel()>"Cancel"</button>
            </div>
        </Show>
    }
}
