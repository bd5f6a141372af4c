//! A page of the story as prose and links, timed from its paint to the choice.

use gloo::events::EventListener;
use leptos::prelude::*;
use leptos::{ev, html};
use plotwright_story::reading::Timing;
use plotwright_story::{Choice, Ending, Outcome, Page, Paragraph, Role};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::clock::ReadingClock;

#[component]
pub fn PageView(
    /// Each notification is a new showing, which takes one choice.
    #[prop(into)]
    page: Signal<Page>,
    /// Whether the host has put the page out of sight.
    #[prop(into)]
    is_covered: Signal<bool>,
    #[prop(into)] on_choose: Callback<(Choice, Timing)>,
) -> impl IntoView {
    let article = NodeRef::<html::Article>::new();
    let clock = StoredValue::new_local(None::<ReadingClock>);
    let is_hidden = move || is_covered.get_untracked() || document().hidden();
    let note_visibility = move || {
        clock.update_value(|clock| clock.iter_mut().for_each(|it| it.set_hidden(is_hidden())));
    };
    Effect::watch(move || is_covered.get(), move |_, _, _| note_visibility(), false);
    StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| {
        note_visibility();
    }));

    let choose = move |index: usize, event: &Event| {
        let Some(choice) = page.with_untracked(|page| page.choices.get(index).cloned()) else {
            return;
        };
        // With the clock gone, a second click while the next page is on its way does nothing.
        let Some(clock) = clock.write_value().take() else { return };
        // The link is about to go, and would take the focus with it.
        if let Some(article) = article.get_untracked() {
            let options = web_sys::FocusOptions::new();
            options.set_prevent_scroll(true);
            _ = article.focus_with_options(&options);
        }
        on_choose.run((choice, clock.stop(event)));
    };
    let keys = window_event_listener(ev::keydown, move |event| {
        if let Some(index) = choice_for_key(&event).filter(|_| !is_hidden()) {
            choose(index, &event);
        }
    });
    on_cleanup(move || keys.remove());

    let contents = move || {
        let Page { heading, paragraphs, choices, ending, .. } = page.get();
        clock.set_value(Some(ReadingClock::start(is_hidden())));
        let link = |(index, choice): (usize, Choice)| {
            let key = (index < 9).then(|| (index + 1).to_string());
            view! {
                <li>
                    <button
                        class="choice"
                        data-action=choice.action
                        aria-keyshortcuts=key.clone()
                        on:click=move |event| choose(index, &event)
                    >
                        <kbd aria-hidden="true">{key.clone()}</kbd>
                        <span>{choice.text}</span>
                    </button>
                </li>
            }
        };
        view! {
            {heading.map(|heading| view! { <h3>{heading}</h3> })}
            {paragraphs.iter().map(paragraph).collect_view()}
            {ending.map(closing)}
            <ol class="choices" aria-label="Choices" hidden=choices.is_empty()>
                {choices.clone().into_iter().enumerate().map(link).collect_view()}
            </ol>
        }
    };
    view! {
        <article class="page" tabindex="-1" aria-live="polite" aria-atomic="true" node_ref=article>
            {contents}
        </article>
    }
}

/// Keys 1 to 9 choose, unless they are held down or meant for something else.
fn choice_for_key(event: &KeyboardEvent) -> Option<usize> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    let is_typing =
        matches!(target.closest("input, textarea, select, [contenteditable]"), Ok(Some(_)));
    if is_typing || event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    event.key().parse::<usize>().ok()?.checked_sub(1)
}

fn paragraph(paragraph: &Paragraph) -> impl IntoView + use<> {
    let class = match paragraph.role {
        Role::Opening => "opening",
        Role::Happened => "happened",
        Role::Situation => "situation",
        Role::Ending => "last-words",
    };
    view! { <p class=class>{paragraph.text()}</p> }
}

fn closing(ending: Ending) -> impl IntoView {
    let is_dead_end = ending.outcome == Outcome::DeadEnd;
    let kind = if is_dead_end { "Dead end" } else { "The end" };
    let title = (!ending.title.eq_ignore_ascii_case(kind)).then_some(ending.title);
    view! {
        <footer class="ending" class:dead-end=is_dead_end>
            <span>{kind}</span>
            {title.map(|title| view! { <strong>{title}</strong> })}
        </footer>
    }
}
