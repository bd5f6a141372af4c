//! The authoring studio: editor, graph and play on one screen.

mod app;
mod backstage;
mod compare;
mod editor;
mod graph;
mod job;
mod masthead;
mod notice;
mod panes;
mod play;
mod progress;
mod project;
mod report;
mod results;
mod session;
mod study;
mod tabs;
mod views;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(app::App);
}
