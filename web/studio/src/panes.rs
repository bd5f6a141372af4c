//! Three panes: side by side with splitters between them, or as tabs on a narrow screen. Backstage
//! takes the place of the first two, or is a fourth tab.

use gloo::events::EventListener;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use crate::project::Store;
use crate::tabs::{Tab, Tabs};
use crate::views::{View, Views};

const NARROW: &str = "(max-width: 860px)";
const STORE_KEY: &str = "splits";
const BACKSTAGE_KEY: &str = "backstage";
/// As shares of the window's width.
const DEFAULT_SPLITS: [f64; 2] = [0.37, 0.69];
const LEAST_WIDTH: f64 = 0.15;
const KEY_STEP: f64 = 0.02;

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Write,
    Graph,
    Play,
    Backstage,
}

const PANES: [(Pane, &str); 3] =
    [(Pane::Write, "Write"), (Pane::Graph, "Graph"), (Pane::Play, "Play")];

#[derive(Clone, Copy)]
pub struct Layout {
    store: Store,
    views: Views,
    splits: RwSignal<[f64; 2]>,
    is_narrow: RwSignal<bool>,
    tab: RwSignal<Pane>,
    is_backstage_open: RwSignal<bool>,
}

impl Layout {
    pub fn new(store: Store, views: Views) -> Self {
        let is_narrow = RwSignal::new(false);
        if let Ok(Some(query)) = window().match_media(NARROW) {
            is_narrow.set(query.matches());
            EventListener::new(&query.clone(), "change", move |_| is_narrow.set(query.matches()))
                .forget();
        }
        let splits = RwSignal::new(store.read(STORE_KEY).unwrap_or(DEFAULT_SPLITS));
        let is_backstage_open = RwSignal::new(store.read(BACKSTAGE_KEY).unwrap_or_default());
        Self { store, views, splits, is_narrow, tab: RwSignal::new(Pane::Play), is_backstage_open }
    }

    pub fn covers(self, pane: Pane) -> bool {
        match pane {
            _ if !self.views.shows(View::Write) => true,
            _ if self.is_narrow.get() => self.tab.get() != pane,
            Pane::Write | Pane::Graph => self.is_backstage_open.get(),
            Pane::Backstage => !self.is_backstage_open.get(),
            Pane::Play => false,
        }
    }

    /// Brings a pane into sight, from any view.
    pub fn show(self, pane: Pane) {
        self.tab.set(pane);
        if matches!(pane, Pane::Write | Pane::Graph) && self.is_backstage_open.get_untracked() {
            self.toggle_backstage();
        }
        self.views.go_to(View::Write);
    }

    pub fn toggle_backstage(self) {
        self.is_backstage_open.update(|is_open| *is_open = !*is_open);
        self.store.write(BACKSTAGE_KEY, &self.is_backstage_open.get_untracked());
    }

    /// The left edge of each pane, and the right edge of the last.
    fn edges(self) -> [f64; 4] {
        let [first, second] = self.splits.get();
        [0.0, first, second, 1.0]
    }

    fn move_split(self, index: usize, to: f64) {
        let edges = untrack(|| self.edges());
        self.splits.write()[index] =
            to.min(edges[index + 2] - LEAST_WIDTH).max(edges[index] + LEAST_WIDTH);
        self.store.write(STORE_KEY, &self.splits.get_untracked());
    }
}

#[component]
pub fn Panes(layout: Layout, contents: [AnyView; 3], backstage: AnyView) -> impl IntoView {
    let tab = move |(pane, name): (Pane, &'static str)| {
        view! {
            <Tab is_selected=move || layout.tab.get() == pane on:click=move |_| layout.tab.set(pane)>
                {name}
            </Tab>
        }
    };
    let section = move |(index, content): (usize, AnyView)| {
        let (pane, name) = PANES[index];
        let width = move || 100.0 * (layout.edges()[index + 1] - layout.edges()[index]);
        view! {
            {(index > 0).then(|| view! { <Splitter layout index=index - 1 /> })}
            <section
                class="pane"
                id=format!("pane-{}", name.to_lowercase())
                aria-label=name
                hidden=move || layout.covers(pane)
                style:flex-grow=move || width().to_string()
            >
                {content}
            </section>
        }
    };
    view! {
        <main class="panes">
            <section
                class="pane"
                id="pane-backstage"
                aria-label="Backstage"
                hidden=move || layout.covers(Pane::Backstage)
                style:flex-grow=move || (100.0 * layout.edges()[2]).to_string()
            >
                {backstage}
            </section>
            {contents.into_iter().enumerate().map(section).collect_view()}
        </main>
        <nav class="pane-tabs" hidden=move || !layout.is_narrow.get()>
            <Tabs label="Panes">{PANES.map(tab)}{tab((Pane::Backstage, "Backstage"))}</Tabs>
        </nav>
    }
}

#[component]
fn Splitter(layout: Layout, index: usize) -> impl IntoView {
    let position = move || layout.splits.get()[index];
    let on_key = move |event: KeyboardEvent| {
        let to = match event.key().as_str() {
            "ArrowLeft" => untrack(position) - KEY_STEP,
            "ArrowRight" => untrack(position) + KEY_STEP,
            "Home" => 0.0,
            "End" => 1.0,
            _ => return,
        };
        event.prevent_default();
        layout.move_split(index, to);
    };
    let on_press = |event: PointerEvent| {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let on_move = move |event: PointerEvent| {
        if event_target::<Element>(&event).has_pointer_capture(event.pointer_id()) {
            let width = gloo::utils::body().client_width();
            layout.move_split(index, f64::from(event.client_x()) / f64::from(width));
        }
    };
    view! {
        <div
            class="splitter"
            role="separator"
            tabindex="0"
            aria-orientation="vertical"
            aria-label=format!("Between {} and {}", PANES[index].1, PANES[index + 1].1)
            aria-valuenow=move || (100.0 * position()).round()
            hidden=move || layout.is_narrow.get() || layout.covers(PANES[index + 1].0)
            on:keydown=on_key
            on:pointerdown=on_press
            on:pointermove=on_move
            on:dblclick=move |_| layout.move_split(index, DEFAULT_SPLITS[index])
        ></div>
    }
}
