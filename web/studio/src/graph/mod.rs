//! The graph pane: the player's choices as a map to read, and to play from.

mod camera;
mod crowd;
mod culling;
mod curves;
mod edges;
mod export;
mod inspector;
mod instrument;
mod list;
mod minimap;
mod nodes;
mod paint;
mod pen;
mod plot;
mod presentation;
mod scene;
mod surface;
mod tools;
mod viewer;
mod words;

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_story::drawing::{Drawing, Edge, Kind, View, counted};
use web_sys::KeyboardEvent;

use crate::session::Session;
use inspector::Inspector;
use instrument::Instrument;
use list::List;
pub use minimap::Minimap;
pub use plot::topic_hue;
use presentation::Presentation;
use scene::Scene;
pub use surface::Surface;
use surface::ZOOM_STEP;
use tools::{MergeToggle, Tools};
use viewer::Preview;
pub use viewer::Viewer;
use words::Description;

#[component]
pub fn GraphPane(
    drawing: Signal<Option<Arc<Drawing>>>,
    /// The actions chosen so far.
    choices: Signal<Vec<String>>,
    /// Whether the story has changed since it was drawn.
    stale: Signal<bool>,
    /// Asks to play these choices from the start.
    on_play: Callback<Vec<String>>,
    /// Asks for more of a graph that was cut off.
    on_grow: Callback<()>,
    /// The heading of a pane that stands beside another. It starts on the whole graph, and counts
    /// rescues.
    #[prop(optional)]
    overview: Option<AnyView>,
    /// The session whose drawing it is. With one, the pane has all of its tools.
    #[prop(optional)]
    session: Option<Session>,
) -> impl IntoView {
    let viewer = Viewer::new();
    let is_overview = overview.is_some();
    if is_overview {
        viewer.change(Scene::fit);
    }
    let choices = Memo::new(move |_| choices.get());
    Effect::new(move || {
        let (drawing, choices) = (drawing.get().unwrap_or_default(), choices.get());
        viewer.change(|scene| scene.show(drawing, &choices));
    });

    let instrument = session.map(|session| Instrument::new(session, viewer));
    let is_listing = move || instrument.is_some_and(|it| it.is_listing.get());
    let view = Memo::new(move |_| viewer.scene.read().drawing.view);

    let is_plan = move || view.get() == View::Plan;

    let play = Callback::new(move |node| {
        on_play.run(viewer.scene.with_untracked(|it| it.trail.choices_to(&it.drawing, node)));
    });
    // Picking a page plays from it. Anything else is inspected, as is a page while that is open.
    let select = move |node| {
        let is_selected =
            view.get_untracked() != View::Choices || viewer.scene.read_untracked().is_pinned;
        if is_selected {
            viewer.change(|scene| {
                scene.is_pinned = true;
                scene.select(node);
            });
        }
        is_selected
    };
    let on_pick = Callback::new(move |node| {
        if !select(node) {
            play.run(node);
        }
    });
    let on_pick_row = Callback::new(move |(node, route)| {
        if !select(node) {
            on_play.run(route);
        }
    });
    let steer = Callback::new(move |event: KeyboardEvent| {
        let cursor = viewer.scene.read_untracked().cursor;
        match (instrument, event.key().as_str()) {
            (Some(instrument), "i" | "I") => instrument.toggle_inspector(),
            (Some(instrument), "x" | "X") => instrument.toggle_branch(cursor),
            _ => return false,
        }
        true
    });

    let is_missing = move || drawing.read().is_none();
    let count = move |kind| {
        Memo::new(move |_| drawing.read().as_ref().map_or(0, |drawing| drawing.count(kind)))
    };
    let [endings, dead_ends, unexplored, collapsed] =
        [Kind::Finished, Kind::DeadEnd, Kind::Frontier, Kind::Collapsed].map(count);
    let count_edges = move |test: fn(&Edge) -> bool| {
        drawing.read().iter().flat_map(|drawing| &drawing.edges).filter(|edge| test(edge)).count()
    };
    let is_heat_map = move || count_edges(|edge| edge.taken > 0) > 0;
    let revised = Memo::new(move |_| count_edges(|edge| edge.is_revised));
    let rescued = move || counted(count_edges(|edge| edge.is_rescue), "rescued choice");
    let size = move || drawing.read().as_ref().map(|drawing| drawing.size());
    let beyond = Memo::new(move |_| viewer.scene.read().trail.beyond);
    let notice = move || match (is_missing(), stale.get(), beyond.get()) {
        (true, ..) if is_overview => None,
        (true, ..) => Some("The graph appears once the story runs.".to_owned()),
        (_, true, _) => Some("Out of date".to_owned()),
        (.., 0) => None,
        (.., beyond) => Some(format!("You are {} past what is drawn", counted(beyond, "choice"))),
    };
    let preview = Memo::new(move |_| viewer.preview());
    let spoken = Memo::new(move |_| {
        let scene = viewer.scene.read();
        (scene.shows_cursor && !scene.is_blank())
            .then(|| Description::of(&scene, scene.cursor).spoken())
    });

    view! {
        <div class="pane-bar graph-bar">
            {overview.unwrap_or_else(|| view! { <h2>"Graph"</h2> }.into_any())}
            <CameraButtons viewer is_playing=!is_overview disabled=Signal::derive(is_missing) />
        </div>
        {instrument.map(|instrument| view! { <Tools instrument /> })}
        {instrument.map(|instrument| view! {
            <Show when=is_listing><List instrument on_pick=on_pick_row /></Show>
        })}
        <div class="graph-view" class:stale=stale hidden=is_listing>
            <Surface
                viewer
                label="Story graph. Arrow keys move between pages, and Enter plays from one."
                on_pick
                steer
            />
            <Minimap viewer />
            {move || notice().map(|notice| view! { <p class="graph-notice">{notice}</p> })}
            {move || preview.get().map(preview_card)}
            <p class="graph-spoken visually-hidden" aria-live="polite">{spoken}</p>
        </div>
        {instrument.map(|instrument| view! {
            <Show when=move || instrument.is_inspecting.get()><Inspector instrument on_play=play /></Show>
            <Show when=move || instrument.is_presenting.get()><Presentation instrument /></Show>
        })}
        <div class="graph-foot" hidden=is_missing>
            <p class="graph-size">{size}</p>
            {instrument.map(|instrument| view! { <MergeToggle instrument /> })}
            <button
                class="button"
                hidden=move || unexplored.get() == 0 || is_heat_map()
                on:click=move |_| on_grow.run(())
            >
                "Show more"
            </button>
            <ul class="graph-legend" aria-label="Legend">
                {move || match is_overview {
                    true if is_heat_map() => view! { <li class="path">"Thicker: chosen more"</li> }.into_any(),
                    true => view! { <li class="rescued">{rescued}</li> }.into_any(),
                    false => match view.get() {
                        View::Choices => view! { <li class="path">"Your path"</li> }.into_any(),
                        View::States => view! { <li class="open">"Can be finished"</li> }.into_any(),
                        View::Plan => view! { <li class="link">"One step gives what another needs"</li> }.into_any(),
                    },
                }}
                <li class="revised" hidden=move || revised.get() == 0>
                    {move || format!("{} revised", revised.get())}
                </li>
                <li class="finished" hidden=is_plan>{move || counted(endings.get(), "ending")}</li>
                <li class="dead-end" hidden=is_plan>{move || counted(dead_ends.get(), "dead end")}</li>
                <li class="frontier" hidden=move || unexplored.get() == 0>
                    {move || format!("{} unexplored", unexplored.get())}
                </li>
                <li class="collapsed" hidden=move || collapsed.get() == 0>
                    {move || format!("{} collapsed", collapsed.get())}
                </li>
                <li class="found" hidden=move || viewer.scene.read().found.is_empty()>"Found"</li>
                <li class="return" hidden=is_plan>"Way back"</li>
            </ul>
        </div>
    }
}

#[component]
pub fn CameraButtons(viewer: Viewer, is_playing: bool, disabled: Signal<bool>) -> impl IntoView {
    let tool = move |text: &'static str, name: &'static str, key: char, act: fn(&mut Scene)| {
        view! {
            <button
                class="button quiet"
                aria-label=name
                title=format!("{name} ({key})")
                disabled=disabled
                on:click=move |_| viewer.change(act)
            >
                {text}
            </button>
        }
    };
    view! {
        {match is_playing {
            true => tool("Where am I?", "Where am I?", '.', Scene::find_player),
            false => tool("Start", "Read from the start", '.', Scene::find_player),
        }}
        {tool("Fit", "Fit the whole graph", '0', Scene::fit)}
        {tool("−", "Zoom out", '-', |scene| scene.zoom(1.0 / ZOOM_STEP))}
        {tool("+", "Zoom in", '+', |scene| scene.zoom(ZOOM_STEP))}
    }
}

fn preview_card(preview: Preview) -> impl IntoView {
    let Preview { description, at: [x, y], reach, is_below } = preview;
    let prompt = match (description.is_playable, description.is_current) {
        (true, true) => "You are here",
        (true, false) => "Click or press Enter to play from here",
        (false, _) => "Click or press Enter to inspect it",
    };
    view! {
        <div
            class="graph-preview"
            class:below=is_below
            style=format!("--x: {x}px; --y: {y}px; --reach: {reach}px")
            aria-hidden="true"
        >
            <header><strong>{description.title}</strong><span>{description.standing}</span></header>
            {description.choice.map(|choice| view! { <p class="graph-choice">{choice}</p> })}
            <p class="graph-prose">{description.prose}</p>
            <footer>{prompt}</footer>
        </div>
    }
}
