//! Labelled controls for the Study and Results views.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use web_sys::HtmlInputElement;

pub fn checkbox(label: &'static str, is_on: Signal<bool>, set: Callback<bool>) -> AnyView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=is_on on:change=move |event| set.run(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}

/// An empty field gives `None`. A number that is out of range, or off the step, is refused.
pub fn number(
    label: &'static str,
    range: RangeInclusive<f64>,
    step: f64,
    value: Signal<Option<f64>>,
    set: Callback<Option<f64>>,
) -> AnyView {
    let on_change = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if input.report_validity() {
            set.run(input.value().parse().ok());
        }
    };
    view! {
        <label class="field">
            {label}
            <input
                type="number"
                min=*range.start()
                max=*range.end()
                step=step
                prop:value=move || value.get().map(|value| value.to_string()).unwrap_or_default()
                on:change=on_change
            />
        </label>
    }
    .into_any()
}

/// A menu of values, each with its name.
pub fn menu<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: impl Fn() -> Vec<(T, String)> + Send + Sync + 'static,
    picked: impl Fn() -> T + Send + Sync + 'static,
    pick: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let options = Memo::new(move |_| options());
    let index = Signal::derive(move || {
        let picked = picked();
        options.read().iter().position(|option| option.0 == picked)
    });
    let names = Signal::derive(move || options.get().into_iter().map(|it| it.1).collect());
    let pick =
        Callback::new(move |index: usize| pick(options.get_untracked().swap_remove(index).0));
    menu_of_names(label, names, index, pick)
}

fn menu_of_names(
    label: &'static str,
    names: Signal<Vec<String>>,
    picked: Signal<Option<usize>>,
    pick: Callback<usize>,
) -> AnyView {
    let option = move |(index, name): (usize, String)| {
        view! { <option value=index prop:selected=move || picked.get() == Some(index)>{name}</option> }
    };
    let on_change =
        move |event| event_target_value(&event).parse().into_iter().for_each(|it| pick.run(it));
    view! {
        <label class="field">
            {label}
            <select class="button" aria-label=label on:change=on_change>
                {move || names.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
