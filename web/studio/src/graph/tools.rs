//! The row of tools above the graph: the view, search, and the ways into the other tools.

use leptos::prelude::*;
use plotwright_protocol::graph::{Answer, Question};
use plotwright_story::drawing::{Lens, View};
use web_sys::KeyboardEvent;

use super::export::ExportMenu;
use super::instrument::Instrument;

const VIEW_NAMES: [&str; 3] = ["Player’s choices", "All states", "Plan"];

#[component]
pub fn Tools(instrument: Instrument) -> impl IntoView {
    let Instrument { session, is_listing, is_inspecting, is_presenting, .. } = instrument;
    let is_missing = move || session.drawing.read().is_none();
    let pick_view = move |event| {
        let name = event_target_value(&event);
        let view = View::ALL.into_iter().find(|view| view.name() == name).unwrap_or_default();
        session.change_lens(|lens| *lens = Lens::new(view, true));
    };
    let option = move |(view, text): (View, &'static str)| {
        let is_off = move || view == View::States && session.has_levels();
        let text = move || if is_off() { "All states: not with levels" } else { text };
        view! { <option value=view.name() disabled=is_off>{text}</option> }
    };
    view! {
        <div class="graph-tools">
            <select class="button" aria-label="Graph view" on:change=pick_view>
                {View::ALL.into_iter().zip(VIEW_NAMES).map(option).collect_view()}
            </select>
            <div class="graph-buttons">
                <button
                    class="button quiet"
                    title="Inspect a node (I)"
                    aria-pressed=move || is_inspecting.get().to_string()
                    disabled=is_missing
                    on:click=move |_| instrument.toggle_inspector()
                >
                    "Inspect"
                </button>
                <button
                    class="button quiet"
                    title="Show the graph as a list"
                    aria-pressed=move || is_listing.get().to_string()
                    disabled=is_missing
                    on:click=move |_| is_listing.update(|it| *it = !*it)
                >
                    "List"
                </button>
                <button class="button quiet" disabled=is_missing on:click=move |_| is_presenting.set(true)>
                    "Present"
                </button>
                <button class="button quiet" disabled=is_missing popovertarget="graph-export">"Export"</button>
            </div>
            <Search instrument />
        </div>
        <ExportMenu instrument />
    }
}

#[component]
pub fn MergeToggle(instrument: Instrument) -> impl IntoView {
    let session = instrument.session;
    let set = move |event| {
        session.change_lens(|lens| *lens = Lens::new(lens.view, event_target_checked(&event)));
    };
    view! {
        <label class="graph-merge" hidden=move || session.lens.read().view == View::Plan>
            <input type="checkbox" prop:checked=move || session.lens.read().merges on:change=set />
            "Merge equal states"
        </label>
    }
}

#[component]
fn Search(instrument: Instrument) -> impl IntoView {
    let viewer = instrument.viewer;
    let query = RwSignal::new(String::new());
    // The number of matches, once it is known, and which of them was gone to last.
    let count = RwSignal::new(None::<usize>);
    let visited = RwSignal::new(None::<usize>);
    let is_empty = move || query.read().trim().is_empty();

    let receive = Callback::new(move |answer| {
        if let (Answer::Found(bytes), false) = (answer, untrack(is_empty)) {
            let nodes: Vec<u32> =
                bytes.as_chunks().0.iter().map(|it| u32::from_le_bytes(*it)).collect();
            count.set(Some(nodes.len()));
            visited.set(None);
            viewer.change(|scene| scene.mark_found(nodes));
        }
    });
    Effect::new(move || {
        instrument.epoch.get();
        if !is_empty() {
            instrument.ask(Question::Search(query.get()), receive);
        } else if count.get_untracked().is_some() {
            count.set(None);
            viewer.change(|scene| scene.mark_found(Vec::new()));
        }
    });
    let go = move |is_back: bool| {
        viewer.change(|scene| {
            let Some(last) = scene.found.len().checked_sub(1) else { return };
            let next = match (visited.get_untracked(), is_back) {
                (Some(at), false) if at < last => at + 1,
                (_, false) => 0,
                (Some(at @ 1..), true) => (at - 1).min(last),
                (_, true) => last,
            };
            visited.set(Some(next));
            scene.is_pinned = true;
            scene.go_to(scene.found[next]);
        });
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            go(event.shift_key());
        }
    };
    let status = move || match (count.get(), visited.get()) {
        (None, _) => String::new(),
        (Some(0), _) => "No match".to_owned(),
        (Some(count), None) => format!("{count} found"),
        (Some(count), Some(at)) => format!("{} of {count}", at + 1),
    };
    let has_none = move || count.get().unwrap_or(0) == 0;
    let arrow = move |text: &'static str, name: &'static str, is_back| {
        view! {
            <button class="button quiet" aria-label=name hidden=has_none on:click=move |_| go(is_back)>
                {text}
            </button>
        }
    };
    view! {
        <div class="graph-search" role="search">
            <input
                type="search"
                aria-label="Search the graph"
                placeholder="Find a fact or an action"
                title="Words of a fact or an action, in order. Part several with commas."
                on:input=move |event| query.set(event_target_value(&event))
                on:keydown=on_key
            />
            <span role="status">{status}</span>
            {arrow("‹", "Previous match", true)}
            {arrow("›", "Next match", false)}
        </div>
    }
}
