//! What the worker is doing, and a way to stop it.

use leptos::prelude::*;

use crate::session::{Activity, Session};

#[component]
pub fn Progress(session: Session) -> impl IntoView {
    let text = move || match session.activity.get() {
        None => String::new(),
        Some(Activity::Checking) => "Checking the story…".to_owned(),
        Some(Activity::Planning) => "Planning…".to_owned(),
        Some(Activity::Exporting) => "Exporting…".to_owned(),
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
