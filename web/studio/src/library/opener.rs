//! The ways in for files: pickers, and a drop anywhere on the window.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::HtmlInputElement;

use crate::project::{Incoming, Library};

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Files,
    Folder,
}

pub fn opener(library: Library, pick: Pick, label: &'static str, class: &'static str) -> AnyView {
    let picker = NodeRef::<html::Input>::new();
    let on_click = move |_| {
        if let Some(input) = picker.get_untracked() {
            input.set_webkitdirectory(pick == Pick::Folder);
            input.click();
        }
    };
    let on_pick = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(files) = input.files().filter(|files| files.length() > 0) {
            library.import(Incoming::picked(&files));
        }
        // Or picking the same files again would not count as a change.
        input.set_value("");
    };
    view! {
        <button class=class title="Adds a story, and never replaces one. You can also drop files, a folder or a zip here." on:click=on_click>
            {label}
        </button>
        <input type="file" multiple hidden node_ref=picker on:change=on_pick />
    }
    .into_any()
}

/// Left alone, the browser would leave the studio to show a dropped file.
pub fn accept_drops(library: Library) {
    let files = |event: &ev::DragEvent| {
        let data = event.data_transfer().filter(|it| it.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        Some(data)
    };
    window_event_listener(ev::dragover, move |event| _ = files(&event));
    window_event_listener(ev::drop, move |event| {
        if let Some(data) = files(&event) {
            library.import(Incoming::dropped(&data));
        }
    });
}
