//! The graph of plot points, and its legend.

use leptos::prelude::*;
use plotwright_story::drawing::counted;

use super::Board;
use crate::graph::{CameraButtons, Minimap, Surface};

pub fn view(board: Board) -> AnyView {
    let viewer = board.viewer;
    let size = move || {
        let points = counted(board.plot.read().points.len(), "plot point");
        format!("{} of {points} met in this playthrough", board.met.read().len())
    };
    let spoken = move || {
        let (point, plot) = (board.selected.get()?, board.plot.read());
        let name = &plot.points.get(point)?.name;
        let met = if board.met.read().contains(&point) { ", met" } else { "" };
        Some(format!("{name}{met}. {}", plot.explain(point).join(" ")))
    };
    view! {
        <div class="pane-bar graph-bar">
            <h3>{size}</h3>
            <CameraButtons viewer is_playing=false disabled=Signal::stored(false) />
        </div>
        <div class="graph-view">
            <Surface
                viewer
                label="Graph of plot points. Arrow keys move between them."
                on_pick=Callback::new(move |node| viewer.change(|scene| scene.select(node)))
                steer=Callback::new(|_| false)
            />
            <Minimap viewer />
            <p class="graph-spoken visually-hidden" aria-live="polite">{spoken}</p>
        </div>
        <div class="graph-foot">
            <ul class="graph-legend" aria-label="Legend">
                <li class="and">"Needed first"</li>
                <li class="or">"One way of several"</li>
                <li class="dead-end">"Can rule out"</li>
                <li class="met">"Met"</li>
                <li><i>"Above a point:"</i>" its levers"</li>
            </ul>
        </div>
    }
    .into_any()
}
