//! The Glue view: playing under an outside manager, and replaying the platform's logs.

mod live;
mod replay;

use leptos::prelude::*;

use crate::project::Project;

#[component]
pub fn GlueView(project: Project, is_covered: Signal<bool>) -> impl IntoView {
    view! { <main class="desk glue">{live::view(project, is_covered)}{replay::view()}</main> }
}

fn failure(why: RwSignal<Option<String>>) -> impl IntoView {
    move || why.get().map(|why| view! { <p class="failure" role="alert">{why}</p> })
}
