//! The menus and tables of the Compare view.

use leptos::prelude::*;
use plotwright_managers::compare::report::Table;

/// A labelled menu of fixed values.
#[component]
pub fn Menu<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    value: RwSignal<T>,
    options: &'static [T],
    name: fn(T) -> String,
) -> impl IntoView {
    let option = move |&it: &T| {
        view! { <option prop:selected=move || value.get() == it>{name(it)}</option> }
    };
    let on_change = move |event| {
        let picked = event_target_value(&event);
        options.iter().filter(|&&it| name(it) == picked).for_each(|&it| value.set(it));
    };
    view! {
        <label>
            {label}
            <select class="button" aria-label=label on:change=on_change>
                {options.iter().map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
pub fn TableView(label: &'static str, table: Signal<Table>) -> impl IntoView {
    let contents = move || {
        let Table { columns, names, rows } = table.get();
        let head = |text| view! { <th scope="col">{text}</th> };
        let cell = move |(at, text)| match at < names {
            true => view! { <th scope="row">{text}</th> }.into_any(),
            false => view! { <td>{text}</td> }.into_any(),
        };
        let row = |row: Vec<String>| view! { <tr>{row.into_iter().enumerate().map(cell).collect_view()}</tr> };
        view! {
            <thead><tr>{columns.into_iter().map(head).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        }
    };
    view! {
        <div class="figures" tabindex="0" role="group" aria-label=label>
            <table>{contents}</table>
        </div>
    }
}
