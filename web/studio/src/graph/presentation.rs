//! The graph for a lecture hall: the whole window, large type, and one step at a time.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use plotwright_story::drawing::{Folded, View};
use web_sys::KeyboardEvent;

use super::instrument::Instrument;
use super::scene::Scene;
use super::surface::Surface;
use super::viewer::Viewer;
use super::words::Description;

/// Each step is laid out afresh, on the page's own thread.
const MOST_STEPS: usize = 500;

#[component]
pub fn Presentation(instrument: Instrument) -> impl IntoView {
    let viewer = Viewer::new();
    viewer.change(Scene::enlarge);
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some((dialog, canvas)) = dialog.get().zip(viewer.canvas.get()) {
            _ = dialog.show_modal();
            _ = canvas.focus();
        }
    });
    let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());

    let last = Memo::new(move |_| instrument.drawing().growth_steps().min(MOST_STEPS));
    let step = RwSignal::new(0usize);
    let go_to = move |wished: usize| step.set(wished.min(last.get_untracked()));
    Effect::new(move || {
        let (Folded { drawing, origins }, node) = instrument.drawing().grown(step.get());
        instrument.shown_elsewhere.set(origins);
        viewer.change(|scene| {
            scene.show(Arc::new(drawing), &[]);
            scene.attend(node);
        });
    });
    Effect::new(move || {
        instrument.captioned.track();
        let (origins, source) =
            (instrument.shown_elsewhere.get(), instrument.viewer.scene.read_untracked());
        let known = origins
            .iter()
            .zip(0..)
            .filter_map(|(origin, node)| Some((node, source.captions.get(origin)?.clone())));
        viewer.change(|scene| scene.captions = known.collect());
    });

    // The step by which the next node to be followed, and the rest of its layer, have been.
    let end_of_layer = move || {
        let (drawing, now) = untrack(|| (instrument.drawing(), step.get()));
        let layers = drawing.edges.chunk_by(|a, b| a.from == b.from);
        let mut layers = layers.map(|edges| drawing.node(edges[0].from).layer).skip(now);
        let layer = layers.next().filter(|_| drawing.view != View::Plan);
        now + 1 + layers.take_while(|&it| Some(it) == layer).count()
    };
    let steer = Callback::new(move |event: KeyboardEvent| {
        let now = step.get_untracked();
        match event.key().as_str() {
            "ArrowRight" | "PageDown" | " " | "Enter" => go_to(now + 1),
            "ArrowLeft" | "ArrowUp" | "PageUp" | "Backspace" => go_to(now.saturating_sub(1)),
            "ArrowDown" => go_to(end_of_layer()),
            "Home" => go_to(0),
            "End" => go_to(usize::MAX),
            "." => viewer.change(Scene::enlarge),
            "Escape" => close(),
            _ => return false,
        }
        true
    });
    let description = Memo::new(move |_| {
        let scene = viewer.scene.read();
        (!scene.drawing.nodes.is_empty()).then(|| Description::of(&scene, scene.cursor))
    });
    // The keys go on working after a click on a button.
    let press = move |text: &'static str, act: Box<dyn Fn()>| {
        let on_click = move |_| {
            act();
            viewer.canvas.get_untracked().map(|canvas| canvas.focus());
        };
        view! { <button class="button" on:click=on_click>{text}</button> }
    };
    view! {
        <dialog
            class="presentation"
            aria-label="Presentation"
            node_ref=dialog
            on:close=move |_| instrument.is_presenting.set(false)
        >
            <header>
                <h2>{move || instrument.session.shown.get().map(|shown| shown.played.title)}</h2>
                <p class="presentation-step">{move || format!("Step {} of {}", step.get(), last.get())}</p>
                {press("Back", Box::new(move || go_to(step.get_untracked().saturating_sub(1))))}
                {press("Next", Box::new(move || go_to(step.get_untracked() + 1)))}
                <button class="button" on:click=move |_| close()>"Close"</button>
            </header>
            <div class="graph-view">
                <Surface
                    viewer
                    label="Story graph. Space grows it by a step, and Escape closes it."
                    on_pick=Callback::new(move |node| viewer.change(|scene| scene.attend(node)))
                    steer
                />
            </div>
            <footer>
                <div aria-live="polite">
                    <h3>{move || description.get().map(|it| it.title)}</h3>
                    <p>{move || description.get().map(|it| it.prose)}</p>
                </div>
                <small>"Space or → next · ← back · ↓ a whole column · 0 see all · . close up · Esc leave"</small>
            </footer>
        </dialog>
    }
}
