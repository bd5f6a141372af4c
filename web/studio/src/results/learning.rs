//! Turning the plays on show into the story's cases.

use leptos::prelude::*;
use plotwright_protocol::study::Request;

use super::Results;
use crate::cases::Clerk;
use crate::project::Project;

pub fn view(results: Results, project: Project) -> AnyView {
    let clerk = Clerk::new(project, results.errands);
    let learn = move |_| {
        untrack(|| results.data()).into_iter().for_each(|it| clerk.ask(Request::Learn(it)))
    };
    view! {
        <section hidden=move || !results.with(|it| it.has_plays)>
            <h2>"Cases"</h2>
            <div class="row">
                <button class="button" disabled=move || results.errands.is_busy.get() on:click=learn>
                    "Add to the story’s cases"
                </button>
            </div>
            <p>"Rated plays become cases, and every play’s choices are counted. Nothing says who played."</p>
            {clerk.receipt()}
        </section>
    }
    .into_any()
}
