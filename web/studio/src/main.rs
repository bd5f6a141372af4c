//! The authoring studio: editor, graph and play on one screen.

mod app;
mod backstage;
mod cases;
mod compare;
mod drama;
mod editor;
mod glue;
mod graph;
mod job;
mod levels;
mod library;
mod masthead;
mod notice;
mod panes;
mod play;
mod progress;
mod project;
mod pruning;
mod report;
mod results;
mod session;
mod share;
mod study;
mod tabs;
mod tour;
mod views;

use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    match share::addressed().filter(share::is_visit) {
        Some(link) => mount_to_body(|| view! { <share::Visit link /> }),
        None => wasm_bindgen_futures::spawn_local(async {
            let opened = project::Opened::in_browser().await;
            mount_to_body(|| view! { <app::App opened /> });
        }),
    }
}
