//! A form of questions.

use leptos::prelude::*;
use plotwright_study::FlowError;
use plotwright_study::record::Value;
use plotwright_study::screen::{Input, Question, Reaction};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, SubmitEvent};

use super::screens::Responder;

pub fn view(responder: Responder, questions: Vec<Question>) -> impl IntoView {
    let values = StoredValue::new(vec![Value::Skipped; questions.len()]);
    let missing = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let answered = responder.try_answer(Reaction::Answer(values.get_value()), &event);
        if let Err(FlowError::Unanswered(index)) = answered {
            missing.set(Some(index));
            if let Ok(Some(input)) = document().query_selector(&format!("[name=q{index}]")) {
                _ = input.unchecked_into::<HtmlElement>().focus();
            }
        }
    };
    let question = |(index, Question { text, input, is_required }): (usize, Question)| {
        let set = move |value| {
            values.write_value()[index] = value;
            missing.update(|missing| _ = missing.take_if(|missing| *missing == index));
        };
        let (name, label) = (format!("q{index}"), format!("label{index}"));
        let options = |class: &'static str, options: Vec<String>| {
            let option = |(option, text): (usize, String)| {
                view! {
                    <label>
                        <input type="radio" name=name.clone() on:change=move |_| set(Value::Option(option)) />
                        <span dir="auto">{text}</span>
                    </label>
                }
            };
            let options = options.into_iter().enumerate().map(option).collect_view();
            view! { <div class=class>{options}</div> }.into_any()
        };
        let control = match input {
            Input::Scale(points) if points.len() <= MOST_IN_A_ROW => {
                options("options scale", points)
            }
            Input::Rating(points) => options("options scale rating", points),
            Input::Scale(texts) | Input::OneOf(texts) => options("options", texts),
            Input::Text { max_chars } => view! {
                <textarea
                    name=name.clone()
                    rows="4"
                    dir="auto"
                    maxlength=max_chars
                    aria-labelledby=label.clone()
                    on:input=move |event| set(typed(event_target_value(&event)))
                />
            }
            .into_any(),
        };
        let is_missing = move || missing.get() == Some(index);
        view! {
            <fieldset class:missing=is_missing>
                <legend id=label dir="auto">
                    {text}{(!is_required).then(|| view! { <small>" (optional)"</small> })}
                </legend>
                {control}
                <p class="error" role="alert">{move || is_missing().then_some("Please answer this question.")}</p>
            </fieldset>
        }
    };
    view! {
        <form autocomplete="off" on:submit=submit>
            {questions.into_iter().enumerate().map(question).collect_view()}
            <div class="actions"><button class="action primary">"Continue"</button></div>
        </form>
    }
}

/// The labels of a longer scale would not fit across the page.
const MOST_IN_A_ROW: usize = 11;

fn typed(text: String) -> Value {
    if text.trim().is_empty() { Value::Skipped } else { Value::Text(text) }
}
