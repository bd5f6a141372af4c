//! The offer to rate a play that has ended.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use plotwright_protocol::cases::{Change, Finished};
use plotwright_story::cases::Question;

use super::Clerk;
use crate::session::Session;
use crate::study::Errands;

#[component]
pub fn RateOffer(session: Session) -> impl IntoView {
    let finished = Memo::new(move |_| session.shown.read().as_ref()?.played.finished.clone());
    move || finished.get().map(|play| untrack(|| offer(session, play)))
}

fn offer(session: Session, play: Box<Finished>) -> AnyView {
    let clerk = Clerk::new(session.project, Errands::new());
    let questions = play.recap.questions();
    let answers = StoredValue::new(vec![None; questions.len()]);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(ratings) = play.recap.ratings(&answers.read_value()) {
            clerk.change(Change::Add(play.clone(), ratings));
        }
    };
    let row = |(index, question): (usize, &Question)| {
        let heading = question.scale.heading();
        let is_first = index == 0 || questions[index - 1].scale.heading() != heading;
        let is_required = question.subject().is_none();
        let option = |(answer, label): (u8, &'static str)| {
            view! {
                <label>
                    <input
                        type="radio"
                        name=format!("rating{index}")
                        required=is_required
                        on:change=move |_| answers.write_value()[index] = Some(answer)
                    />
                    <span>{label}</span>
                </label>
            }
        };
        view! {
            {is_first.then(|| view! { <h3>{heading}</h3> })}
            <fieldset>
                <legend dir="auto">{question.text.clone()}</legend>
                <div class="points">{(1..).zip(question.scale.labels()).map(option).collect_view()}</div>
            </fieldset>
        }
    };
    view! {
        <aside class="rating" aria-label="Rating">
            <details hidden=move || clerk.undo.read().is_some()>
                <summary>"Rate this play"</summary>
                <form autocomplete="off" on:submit=submit>
                    <p>"Your ratings become a case, which the director learns from when you restart. Only the last two are needed."</p>
                    {questions.iter().enumerate().map(row).collect_view()}
                    <button class="button primary" disabled=move || clerk.errands.is_busy.get()>"Add as a case"</button>
                </form>
            </details>
            {clerk.status()}
        </aside>
    }
    .into_any()
}
