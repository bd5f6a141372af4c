//! The graph as an outline, for the keyboard and for screen readers.

use std::collections::HashSet;

use leptos::attr::custom::custom_attribute;
use leptos::html;
use leptos::prelude::*;
use plotwright_story::drawing::{Drawing, Kind, Route, View};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::instrument::Instrument;
use super::words;

#[derive(Clone, PartialEq)]
struct Row {
    node: u32,
    edge: Option<u32>,
    route: Route,
    /// `None` if nothing follows it.
    is_open: Option<bool>,
}

/// A plan is listed in order. Otherwise each open row is followed by a row for each of its edges.
fn rows(drawing: &Drawing, open: &HashSet<Route>) -> Vec<Row> {
    let row = |node, edge, route: Route| {
        let is_cut = matches!(drawing.node(node).kind, Kind::Frontier | Kind::Collapsed);
        let has_edges = !drawing.edges_from(node).is_empty();
        let goes_on = drawing.view != View::Plan && (is_cut || has_edges);
        Row { node, edge, is_open: goes_on.then(|| has_edges && open.contains(&route)), route }
    };
    let roots = if drawing.view == View::Plan { usize::MAX } else { 1 };
    let roots = (0..drawing.nodes.len().min(roots) as u32).rev();
    let mut pending: Vec<Row> = roots.map(|node| row(node, None, Route::new())).collect();
    let mut rows = Vec::new();
    while let Some(next) = pending.pop() {
        for index in drawing.edges_from(next.node).rev().filter(|_| next.is_open == Some(true)) {
            let edge = drawing.edge(index);
            let route = [&next.route[..], &[drawing.text(edge.action).to_owned()]].concat();
            pending.push(row(edge.to, Some(index), route));
        }
        rows.push(next);
    }
    rows
}

#[component]
pub fn List(instrument: Instrument, on_pick: Callback<(u32, Route)>) -> impl IntoView {
    let viewer = instrument.viewer;
    let open = RwSignal::new(HashSet::from([Route::new()]));
    let rows = Memo::new(move |_| rows(&instrument.drawing(), &open.read()));
    let wished = RwSignal::new(0usize);
    let active = Memo::new(move |_| wished.get().min(rows.read().len().saturating_sub(1)));
    let tree = NodeRef::<html::Ul>::new();
    Effect::new(move || {
        instrument.is_presenting.track();
        instrument.shown_elsewhere.set(rows.read().iter().map(|row| row.node).collect());
    });

    let move_to = move |index: usize| {
        let Some(node) = rows.read_untracked().get(index).map(|row| row.node) else { return };
        wished.set(index);
        viewer.change(|scene| scene.select(node));
        let Some(tree) = tree.get_untracked() else { return };
        if let Ok(Some(item)) = tree.query_selector(&format!("#graph-row-{index}")) {
            let item: HtmlElement = item.unchecked_into();
            let least = item.offset_top() + item.offset_height() - tree.client_height();
            tree.set_scroll_top(tree.scroll_top().max(least).min(item.offset_top()));
        }
    };
    let toggle = move |row: Row| match row.is_open {
        Some(true) => _ = open.write().remove(&row.route),
        Some(false) => {
            let kind = untrack(|| instrument.drawing().node(row.node).kind);
            if matches!(kind, Kind::Frontier | Kind::Collapsed) {
                instrument.toggle_branch(row.node);
            }
            open.write().insert(row.route);
        }
        None => {}
    };
    let on_key = move |event: KeyboardEvent| {
        let (at, rows) = (active.get_untracked(), rows.get_untracked());
        let Some(row) = rows.get(at).cloned() else { return };
        match (event.key().as_str(), row.is_open) {
            ("ArrowDown", _) | ("ArrowRight", Some(true)) => move_to(at + 1),
            ("ArrowUp", _) => move_to(at.saturating_sub(1)),
            ("ArrowRight", _) | ("ArrowLeft", Some(true)) => toggle(row),
            ("ArrowLeft", _) => {
                move_to(
                    rows[..at]
                        .iter()
                        .rposition(|it| it.route.len() < row.route.len())
                        .unwrap_or(at),
                );
            }
            ("Home", _) => move_to(0),
            ("End", _) => move_to(rows.len() - 1),
            ("Enter" | " ", _) => on_pick.run((row.node, row.route)),
            _ => return,
        }
        event.prevent_default();
    };
    let items = move || {
        instrument.captioned.track();
        instrument.epoch.get();
        let (rows, scene) = (rows.get(), viewer.scene.read_untracked());
        let drawing = &scene.drawing;
        let item = |(index, row): (usize, Row)| {
            let caption = scene.caption(row.node, row.edge);
            let label = match row.edge {
                Some(edge) => drawing.text(drawing.edge(edge).label).to_owned(),
                None if drawing.view == View::Plan => caption.hint,
                None => "The start".to_owned(),
            };
            let place = format!("{}, {}", caption.title, words::outlook(drawing, row.node));
            let (depth, kind) = (row.route.len(), drawing.node(row.node).kind);
            view! {
                <li
                    id=format!("graph-row-{index}")
                    role="treeitem"
                    class:finished=kind == Kind::Finished
                    class:dead-end=kind == Kind::DeadEnd
                    style=format!("--depth: {depth}")
                    {..custom_attribute("aria-level", (depth + 1).to_string())}
                    aria-expanded=row.is_open.map(|it| it.to_string())
                    aria-selected=move || (active.get() == index).to_string()
                    on:click=move |_| {
                        move_to(index);
                        toggle(row.clone());
                    }
                >
                    {label}" "<span>{place}</span>
                </li>
            }
        };
        rows.into_iter().enumerate().map(item).collect_view()
    };
    view! {
        <ul
            class="graph-list"
            role="tree"
            tabindex="0"
            aria-label="The graph as a list"
            aria-activedescendant=move || format!("graph-row-{}", active.get())
            node_ref=tree
            on:keydown=on_key
        >
            {items}
        </ul>
    }
}
