//! The selected state: each of its edges, with why it stays or goes, and what characters think.

use leptos::html::Section;
use leptos::prelude::*;
use plotwright_managers::pruning::{Motive, Step};
use plotwright_protocol::pruning::Pruned;
use plotwright_story::drawing::{Drawing, Fate, Kind};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Shears;
use crate::backstage::panels;

pub fn view(shears: Shears) -> AnyView {
    let scene = shears.viewer.scene;
    let at = Memo::new(move |_| (scene.read().epoch, scene.read().cursor));
    let picked = Memo::new(move |_| scene.read().picked_edge);
    let section = NodeRef::<Section>::new();
    Effect::new(move || {
        picked.track();
        request_animation_frame(move || {
            _ = section.try_get_untracked().flatten().map(reveal_picked)
        });
    });
    let contents = move || {
        let (_, node) = at.get();
        let (pruned, drawing) =
            (shears.pruned.get_untracked()?, scene.read_untracked().drawing.clone());
        let state = pruned.excerpt.states.get(node as usize)?;
        let caption = drawing.caption(node, None);
        let standing = match drawing.node(node).kind {
            _ if drawing.node(node).is_gone => {
                let stage = pruned.steps[usize::from(state.lasts)].stage;
                Some(format!("Out of reach since {}.", Step::title(stage)))
            }
            Kind::Finished => Some("An ending.".into()),
            Kind::DeadEnd => Some("A dead end: no ending can be reached from here.".into()),
            _ => None,
        };
        let is_closed = !state.is_open;
        let rows =
            drawing.edges_from(node).map(|edge| row(shears, &pruned, &drawing, edge, picked));
        Some(view! {
            <h3 aria-live="polite">{caption.title}</h3>
            <p class="caption">{caption.hint}</p>
            {standing.map(|text| view! { <p class="standing">{text}</p> })}
            {is_closed.then(|| view! {
                <button class="button" on:click=move |_| shears.open(node)>"Show its edges"</button>
            })}
            <ul class="edges" aria-label="Edges">{rows.collect_view()}</ul>
            {panels::cards(&state.minds)}
        })
    };
    view! { <section node_ref=section class="backstage pruning-inspector" aria-label="Selected state" tabindex="0">{contents}</section> }
        .into_any()
}

/// Scrolls the section, and not the page, as little as will show the selected edge's row.
fn reveal_picked(section: HtmlElement) -> Option<()> {
    let row = section.query_selector("li:has(> [aria-expanded=true])").ok()??;
    let row: HtmlElement = row.unchecked_into();
    let least = row.offset_top() + row.offset_height() - section.client_height();
    section.set_scroll_top(section.scroll_top().max(least).min(row.offset_top()));
    Some(())
}

fn row(
    shears: Shears,
    pruned: &Pruned,
    drawing: &Drawing,
    edge: u32,
    picked: Memo<Option<u32>>,
) -> AnyView {
    let (drawn, note) = (drawing.edge(edge), &pruned.excerpt.edges[edge as usize]);
    let remover = note.removed_at.and_then(|step| pruned.steps[usize::from(step)].stage);
    let has_gone = note.removed_at.is_some_and(|at| usize::from(at) <= shears.step.get_untracked());
    let (class, tag) = match (drawn.fate, remover) {
        (Some(Fate::Cut), Some(stage)) => ("cut", stage.title()),
        (_, Some(stage)) if has_gone => ("gone", stage.title()),
        (Some(Fate::Gone), _) => ("gone", "out of reach"),
        (Some(Fate::Players), _) => ("players", "player"),
        _ => ("kept", "stays"),
    };
    let verdict = match remover {
        Some(stage) if has_gone => {
            format!("Removed by {}, which {}", stage.title(), stage.summary().to_lowercase())
        }
        Some(stage) => format!("It stays for now. {} will remove it.", stage.title()),
        None if note.is_players => "This is the player’s action, so no stage removes it.".into(),
        None => "No stage removes it.".into(),
    };
    let is_picked = move || picked.get() == Some(edge);
    let toggle = move |_| match is_picked() {
        true => shears.viewer.change(|scene| scene.picked_edge = None),
        false => shears.pick_edge(edge),
    };
    let to = drawn.to;
    let follow = move |_| {
        shears.open(to);
        // The button is about to go, and the keyboard should not be left nowhere.
        _ = shears.viewer.canvas.get().map(|canvas| canvas.focus());
    };
    view! {
        <li class=class>
            <button aria-expanded=move || is_picked().to_string() on:click=toggle>
                <span>{drawing.text(drawn.label).to_owned()}</span>
                <span class="tag">{tag}</span>
            </button>
            <div class="why" hidden=move || !is_picked()>
                <p class="verdict">{verdict}</p>
                {note.reasons.iter().map(reason).collect_view()}
                <p>
                    <code>{drawing.text(drawn.action).to_owned()}</code>
                    <button class="button" on:click=follow>"Follow"</button>
                </p>
            </div>
        </li>
    }
    .into_any()
}

fn reason(reason: &Motive) -> impl IntoView + use<> {
    let steps = reason.plan.iter().map(|step| view! { <li>{step.clone()}</li> }).collect_view();
    view! {
        <p class="reason">{reason.text.clone()}</p>
        <h4>"The plan in mind"</h4>
        <ol>{steps}</ol>
    }
}
