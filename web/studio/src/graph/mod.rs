//! The graph pane: the player's choices as a map to read, and to play from.

mod camera;
mod edges;
mod nodes;
mod paint;
mod pen;
mod scene;
mod surface;
mod viewer;
mod words;

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_story::drawing::{Drawing, Edge, Kind};

use scene::Scene;
use surface::{Surface, ZOOM_STEP};
use viewer::{Preview, Viewer};
use words::{Description, counted};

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

    let is_missing = move || drawing.read().is_none();
    let count = move |kind| drawing.read().as_ref().map_or(0, |drawing| drawing.count(kind));
    let count_edges = move |test: fn(&Edge) -> bool| {
        drawing.read().iter().flat_map(|drawing| &drawing.edges).filter(|edge| test(edge)).count()
    };
    let is_heat_map = move || count_edges(|edge| edge.taken > 0) > 0;
    let revised = move || count_edges(|edge| edge.is_revised);
    let rescued = move || counted(count_edges(|edge| edge.is_rescue), "rescued choice");
    let size = move || {
        let drawing = drawing.get()?;
        let (pages, choices) = (drawing.nodes.len(), drawing.edges.len());
        Some(format!("{} · {}", counted(pages, "page"), counted(choices, "choice")))
    };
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
            .then(|| Description::of(&scene.drawing, &scene.trail, scene.cursor).spoken())
    });
    let tool = move |text: &'static str, name: &'static str, key: char, act: fn(&mut Scene)| {
        view! {
            <button
                class="button quiet"
                aria-label=name
                title=format!("{name} ({key})")
                disabled=is_missing
                on:click=move |_| viewer.change(act)
            >
                {text}
            </button>
        }
    };

    view! {
        <div class="pane-bar graph-bar">
            {overview.unwrap_or_else(|| view! { <h2>"Graph"</h2> }.into_any())}
            {match is_overview {
                true => tool("Start", "Read from the start", '.', Scene::find_player),
                false => tool("Where am I?", "Where am I?", '.', Scene::find_player),
            }}
            {tool("Fit", "Fit the whole graph", '0', Scene::fit)}
            {tool("−", "Zoom out", '-', |scene| scene.zoom(1.0 / ZOOM_STEP))}
            {tool("+", "Zoom in", '+', |scene| scene.zoom(ZOOM_STEP))}
        </div>
        <div class="graph-view" class:stale=stale>
            <Surface viewer on_play />
            {move || notice().map(|notice| view! { <p class="graph-notice">{notice}</p> })}
            {move || preview.get().map(preview_card)}
            <p class="graph-spoken visually-hidden" aria-live="polite">{spoken}</p>
        </div>
        <div class="graph-foot" hidden=is_missing>
            <p class="graph-size">{size}</p>
            <button
                class="button"
                hidden=move || count(Kind::Frontier) == 0 || is_heat_map()
                on:click=move |_| on_grow.run(())
            >
                "Show more"
            </button>
            <ul class="graph-legend" aria-label="Legend">
                {move || match is_overview {
                    true if is_heat_map() => view! { <li class="path">"Thicker: chosen more"</li> }.into_any(),
                    true => view! { <li class="rescued">{rescued}</li> }.into_any(),
                    false => view! { <li class="path">"Your path"</li> }.into_any(),
                }}
                <li class="revised" hidden=move || revised() == 0>
                    {move || format!("{} revised", revised())}
                </li>
                <li class="finished">{move || counted(count(Kind::Finished), "ending")}</li>
                <li class="dead-end">{move || counted(count(Kind::DeadEnd), "dead end")}</li>
                <li class="frontier" hidden=move || count(Kind::Frontier) == 0>
                    {move || format!("{} unexplored", count(Kind::Frontier))}
                </li>
                <li class="return">"Way back"</li>
            </ul>
        </div>
    }
}

fn preview_card(preview: Preview) -> impl IntoView {
    let Preview { description, at: [x, y], reach, is_below } = preview;
    let prompt = if description.is_current {
        "You are here"
    } else {
        "Click or press Enter to play from here"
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
