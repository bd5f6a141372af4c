//! The authoring studio: editor, graph and play on one screen.

use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(|| {
        view! {
            <header class="masthead"><h1>"Plotwright"</h1></header>
            <main class="panes">
                <section class="pane" id="pane-write" aria-label="Write"></section>
                <div class="splitter"></div>
                <section class="pane" id="pane-graph" aria-label="Graph"></section>
                <div class="splitter"></div>
                <section class="pane" id="pane-play" aria-label="Play"></section>
            </main>
        }
    });
}
