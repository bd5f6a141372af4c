//! Picks the manager that steers the story.

use leptos::prelude::*;
use leptos::{ev, html};

use crate::session::Session;

#[component]
pub fn ManagerPicker(session: Session) -> impl IntoView {
    let menu = NodeRef::<html::Div>::new();
    let picked = Memo::new(move |_| session.project.route.read().manager.clone());
    let roster = Memo::new(move |_| session.roster.get());

    let option = move |value: Option<String>, name: String, summary: String| {
        let own = value.clone();
        // The arrow keys click too, and must be able to move on through the list.
        let close = move |event: ev::MouseEvent| {
            if let Some(menu) = menu.get_untracked().filter(|_| event.detail() > 0) {
                _ = menu.hide_popover();
            }
        };
        view! {
            <label on:click=close>
                <input
                    type="radio"
                    name="manager"
                    prop:checked=move || picked.read() == own
                    on:change=move |_| session.pick_manager(value.clone())
                />
                <strong>{name}</strong>
                <span>{summary}</span>
            </label>
        }
    };
    let options = move || {
        let roster = roster.get();
        let own = match (roster.own, roster.is_own_named) {
            (Some(own), true) => format!("This story names {own}."),
            (Some(own), false) => {
                format!("This story names none, so it gets {own}, with your rules kept fixed.")
            }
            (None, _) => "The one that story.xml names, or else the default.".to_owned(),
        };
        let named = |(name, summary): (String, String)| option(Some(name.clone()), name, summary);
        let own = option(None, "The story’s own".to_owned(), own);
        (own, roster.managers.into_iter().map(named).collect_view())
    };
    let name = move || picked.get().or_else(|| roster.get().own).unwrap_or("Manager".to_owned());
    view! {
        <button class="button manager" popovertarget="managers" title="Pick the experience manager">
            <span class="visually-hidden">"Manager: "</span>
            <span>{name}</span>
        </button>
        <div id="managers" popover="auto" role="radiogroup" aria-label="Experience manager" node_ref=menu>
            <p>"The manager steers everything but the player. Pick another, and your choices are replayed under it."</p>
            {options}
        </div>
    }
}
