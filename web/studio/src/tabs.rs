//! A row of tabs, which the arrow keys move along.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[component]
pub fn Tabs(label: &'static str, children: Children) -> impl IntoView {
    let on_key = |event: KeyboardEvent| {
        let tab = event_target::<HtmlElement>(&event);
        let Some(row) = tab.parent_element() else { return };
        let next = match event.key().as_str() {
            "ArrowRight" => tab.next_element_sibling().or(row.first_element_child()),
            "ArrowLeft" => tab.previous_element_sibling().or(row.last_element_child()),
            _ => None,
        };
        if let Some(next) = next.map(JsCast::unchecked_into::<HtmlElement>) {
            _ = next.focus();
            next.click();
        }
    };
    view! { <div class="tabs" role="tablist" aria-label=label on:keydown=on_key>{children()}</div> }
}

#[component]
pub fn Tab(#[prop(into)] is_selected: Signal<bool>, children: Children) -> impl IntoView {
    view! {
        <button
            role="tab"
            aria-selected=move || is_selected.get().to_string()
            tabindex=move || if is_selected.get() { 0 } else { -1 }
        >
            {children()}
        </button>
    }
}
