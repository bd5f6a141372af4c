//! All about the selected node: its page, what changed, and the way to it.

use leptos::prelude::*;
use plotwright_protocol::graph::{Answer, Question};
use plotwright_story::drawing::{Change, Inspection, View, counted};

use super::instrument::{Instrument, branch_verb};
use super::words::Description;

#[component]
pub fn Inspector(instrument: Instrument, on_play: Callback<u32>) -> impl IntoView {
    let viewer = instrument.viewer;
    // The drawing, the node, and the edges that lead to it.
    let subject = Memo::new(move |_| {
        let scene = viewer.scene.read();
        let edges =
            if scene.drawing.nodes.is_empty() { Vec::new() } else { scene.way_to(scene.cursor) };
        (scene.epoch, scene.cursor, edges)
    });
    let node = move || subject.read().1;
    let description = Memo::new(move |_| {
        let scene = viewer.scene.read();
        (!scene.drawing.nodes.is_empty()).then(|| Description::of(&scene, scene.cursor))
    });
    let inspection = RwSignal::new(None::<Inspection>);
    let receive = Callback::new(move |answer| {
        if let Answer::Inspection(found) = answer {
            inspection.set(Some(found));
        }
    });
    Effect::new(move || {
        let (_, node, edges) = subject.get();
        inspection.set(None);
        instrument.ask(Question::Inspect { node, edge: edges.last().copied() }, receive);
    });

    let way = move || {
        let (drawing, (_, _, edges)) = (instrument.drawing(), subject.get());
        let is_plan = drawing.view == View::Plan;
        let step = |&edge: &u32| {
            let edge = drawing.edge(edge);
            let target = if is_plan { edge.from } else { edge.to };
            let note = match is_plan {
                true => drawing.caption(edge.from, None).title,
                false => drawing.text(edge.action).to_owned(),
            };
            view! {
                <li>
                    <button on:click=move |_| viewer.change(|scene| scene.go_to(target))>
                        {drawing.text(edge.label).to_owned()}
                    </button>
                    " "<code>{note}</code>
                </li>
            }
        };
        (!edges.is_empty()).then(|| {
            view! {
                <h4>{if is_plan { "What it needs" } else { "The way here" }}</h4>
                <ol class="graph-way">{edges.iter().map(step).collect_view()}</ol>
            }
        })
    };
    let verb = move || branch_verb(&instrument.drawing(), node());
    view! {
        <section class="graph-inspector" aria-label="Selected node">
            <header>
                <div class="graph-heading">
                    <h3>{move || description.get().map(|it| it.title)}</h3>
                    <span>{move || description.get().map(|it| it.standing)}</span>
                </div>
                <button
                    class="button"
                    hidden=move || instrument.drawing().view != View::Choices
                    on:click=move |_| on_play.run(untrack(node))
                >
                    "Play from here"
                </button>
                <button
                    class="button"
                    title="Expand or collapse (X)"
                    hidden=move || verb().is_none()
                    on:click=move |_| instrument.toggle_branch(untrack(node))
                >
                    {verb}
                </button>
                <button
                    class="button quiet"
                    aria-label="Close the inspector"
                    on:click=move |_| instrument.toggle_inspector()
                >
                    "✕"
                </button>
            </header>
            <div class="graph-findings" tabindex="0" role="group" aria-label="Details">
                {move || inspection.get().map(|it| findings(it, description.get().map(|it| it.prose)))}
                {way}
            </div>
        </section>
    }
}

/// `summary` stands in where there is no page.
fn findings(
    Inspection { page, changes, facts }: Inspection,
    summary: Option<String>,
) -> impl IntoView {
    let prose: Vec<String> = match page {
        Some(page) => page.paragraphs.iter().map(|paragraph| paragraph.text()).collect(),
        None => summary.into_iter().collect(),
    };
    let change = |Change { holds, fact, sentence }| {
        let fact = if holds { fact } else { format!("(not {fact})") };
        view! { <li class:gained=holds>{sentence}" "<code>{fact}</code></li> }
    };
    let changes = (!changes.is_empty()).then(|| {
        view! {
            <h4>"What changed"</h4>
            <ul class="graph-changes">{changes.into_iter().map(change).collect_view()}</ul>
        }
    });
    view! {
        {prose.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
        {changes}
        <details>
            <summary>{format!("The world here: {}", counted(facts.len(), "fact"))}</summary>
            <code>{facts.join("\n")}</code>
        </details>
    }
}
