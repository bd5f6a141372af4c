//! The level graph and the planning graph: boxes of HTML over tracks of SVG.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use plotwright_managers::monitor::{LevelMap, PlanGraph, PlanNodeKind, Report};
use plotwright_story::drawing::{Diagram, Point, Track};

fn extent([width, height]: Point) -> String {
    format!("width: {width}px; height: {height}px")
}

fn place([[x, y], size]: [Point; 2]) -> String {
    format!("left: {x}px; top: {y}px; {}", extent(size))
}

pub fn levels(
    map: Memo<LevelMap>,
    report: Signal<Arc<Report>>,
    shown: Memo<usize>,
    picked: RwSignal<Option<usize>>,
) -> AnyView {
    let frame = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let Some(frame) = frame.get() else { return };
        if let Some([[x, y], [width, _]]) = map.read().diagram.boxes.get(shown.get_untracked()) {
            let [wide, high] = [frame.client_width(), frame.client_height()].map(f64::from);
            frame.scroll_to_with_x_and_y(x + (width - wide) / 2.0, y - high / 2.0);
        }
    });
    let contents = move || {
        let LevelMap { titles, path, is_taken, diagram: Diagram { size, boxes, tracks } } =
            map.get();
        let branch = |(at, (Track { path, label: [x, y] }, is_taken)): (usize, (Track, bool))| {
            let runs = move || report.read().branches.get(at).map(|it| it.runs);
            let width =
                move || 1.0 + 5.0 * runs().unwrap_or(0) as f64 / report.read().runs.max(1) as f64;
            let share = move || runs().map(|runs| report.read().share(runs));
            (
                view! { <path d=path class:taken=is_taken class:dashed=move || runs() == Some(0) stroke-width=width /> },
                view! { <text x=x y=y>{share}</text> },
            )
        };
        let (tracks, shares): (Vec<_>, Vec<_>) =
            tracks.into_iter().zip(is_taken).enumerate().map(branch).unzip();
        let level = |(at, (title, frame)): (usize, (String, [Point; 2]))| {
            let order = path.iter().position(|&it| it == at);
            let share = move || report.with(|it| Some(it.share(it.levels.get(at)?.plays)));
            view! {
                <button
                    class="level"
                    class:taken=order.is_some()
                    style=place(frame)
                    title=title.clone()
                    aria-pressed=move || (shown.get() == at).to_string()
                    on:click=move |_| picked.set(Some(at))
                >
                    <span>{title.clone()}</span>
                    <small>{share}</small>
                    {order.map(|order| view! {
                        <b><span class="visually-hidden">"On your path: "</span>{order + 1}</b>
                    })}
                </button>
            }
        };
        view! {
            <div class="diagram" style=extent(size)>
                <svg aria-hidden="true">{tracks}{shares}</svg>
                {titles.into_iter().zip(boxes).enumerate().map(level).collect_view()}
            </div>
        }
    };
    view! { <div class="frame" node_ref=frame>{contents}</div> }.into_any()
}

pub fn plan(PlanGraph { nodes, links, diagram }: &PlanGraph) -> AnyView {
    let track = |(track, &(from, to)): (&Track, &(usize, usize))| {
        let is_kept = nodes[from].layer + 1 < nodes[to].layer;
        view! { <path d=track.path.clone() class:dashed=is_kept /> }
    };
    let node = |at: usize| {
        let (node, frame) = (&nodes[at], diagram.boxes[at]);
        let (class, note) = match node.kind {
            PlanNodeKind::Action => ("step", ""),
            PlanNodeKind::Fact => ("fact", ""),
            PlanNodeKind::Goal => ("fact goal", "Goal: "),
            PlanNodeKind::Unmet => ("fact unmet", "Unmet: "),
        };
        let heading = (at == 0 || nodes[at - 1].layer != node.layer).then(|| {
            let noun = if node.kind == PlanNodeKind::Action { "Actions" } else { "Facts" };
            view! { <h4 style=format!("left: {}px", frame[0][0])>{format!("{noun} {}", node.layer.div_ceil(2))}</h4> }
        });
        view! {
            {heading}
            <code class=class style=place(frame) title=node.text.clone()>
                <span class="visually-hidden">{note}</span>{node.text.clone()}
            </code>
        }
    };
    view! {
        <div class="frame plan-graph" tabindex="0" role="group" aria-label="Planning graph">
            <div class="diagram" style=extent(diagram.size)>
                <svg aria-hidden="true">{diagram.tracks.iter().zip(links).map(track).collect_view()}</svg>
                {(0..nodes.len()).map(node).collect_view()}
            </div>
        </div>
    }
    .into_any()
}
