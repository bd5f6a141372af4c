//! The drawn part of the graph, with the stage in hand above it.

use leptos::prelude::*;
use plotwright_managers::pruning::Step;
use plotwright_story::PruningStage;
use plotwright_story::drawing::counted;
use web_sys::KeyboardEvent;

use super::{Destination, Shears};
use crate::graph::{CameraButtons, Minimap, Surface};

pub fn view(shears: Shears) -> AnyView {
    let viewer = shears.viewer;
    let steps = Memo::new(move |_| shears.pruned.get().map_or(Vec::new(), |it| it.steps.clone()));
    let step = Memo::new(move |_| steps.read().get(shears.step.get()).cloned().unwrap_or_default());
    let steer = Callback::new(move |event: KeyboardEvent| {
        match event.key().as_str() {
            "[" | "PageUp" => shears.step_by(-1),
            "]" | "PageDown" => shears.step_by(1),
            _ => return false,
        }
        true
    });
    let summary = move || {
        let whole = "Everything that anyone could do, whether or not they have a reason to.";
        step.read().stage.map_or(whole, PruningStage::summary)
    };
    let example = move || {
        let button = |route| {
            let visit = move |_| shears.visit(Destination::Edge(Clone::clone(&route)));
            view! { <button class="button" on:click=visit>"Show an edge it removes"</button> }
        };
        let Step { stage, example, .. } = step.get();
        let idle = (stage.is_some() && example.is_none()).then_some("It removes nothing here.");
        (example.map(button), idle.map(|text| view! { <span>{text}</span> }))
    };
    let dead_ends = move || {
        let button = |route| {
            let visit = move |_| shears.visit(Destination::State(Clone::clone(&route)));
            view! { <button class="button" on:click=visit>"Show the nearest"</button> }
        };
        let Step { dead_ends, nearest_dead_end, .. } = step.get();
        view! {
            <span class="dead-ends">{counted(dead_ends, "dead end")}" can be reached."</span>
            {nearest_dead_end.map(button)}
        }
    };
    let size = Memo::new(move |_| viewer.scene.read().drawing.nodes.len());
    let fold = move |_| {
        shears.opened.set(Vec::new());
        shears.destination.set(Some(Destination::State(Vec::new())));
    };

    view! {
        <section class="pruning-map" aria-label="Graph">
            <div class="pane-bar graph-bar">
                <button
                    class="button"
                    aria-label="Previous stage"
                    title="Previous stage ([)"
                    aria-disabled=move || (shears.step.get() == 0).to_string()
                    on:click=move |_| shears.step_by(-1)
                >
                    "‹"
                </button>
                <button
                    class="button"
                    aria-label="Next stage"
                    title="Next stage (])"
                    aria-disabled=move || (shears.step.get() + 1 == steps.read().len()).to_string()
                    on:click=move |_| shears.step_by(1)
                >
                    "›"
                </button>
                <h3 aria-live="polite">{move || Step::title(step.read().stage)}</h3>
                <CameraButtons viewer is_playing=false disabled=Signal::stored(false) />
            </div>
            <div class="stage-note">
                <p>{summary}</p>
                <p>{example}{dead_ends}</p>
            </div>
            <div class="graph-view">
                <Surface
                    viewer
                    label="State graph. Arrow keys move between states, Enter opens one, and the square brackets change the stage."
                    on_pick=Callback::new(move |node| shears.open(node))
                    on_pick_edge=Callback::new(move |edge| shears.pick_edge(edge))
                    steer
                />
                <Minimap viewer />
            </div>
            <div class="graph-foot">
                <p class="graph-size">
                    {move || counted(size.get(), "state")}" drawn. Click a dashed one to go on."
                </p>
                <button class="button" disabled=move || shears.opened.read().is_empty() on:click=fold>
                    "Close all"
                </button>
                <ul class="graph-legend" aria-label="Legend">
                    <li class="players">"The player’s"</li>
                    <li class="kept">"A character’s"</li>
                    <li class="cut">"Removed by this stage"</li>
                    <li class="gone">"Removed before, or out of reach"</li>
                </ul>
            </div>
        </section>
    }
    .into_any()
}
