//! The whole graph in small, with the part that is in view. Pressing on it moves the view there.

use std::fmt::Write;

use leptos::prelude::*;
use plotwright_story::drawing::{PITCH, Point};
use web_sys::PointerEvent;

use super::crowd::LANES;
use super::pen::Colour;
use super::viewer::Viewer;

const SIZE: Point = [112.0, 72.0];
const GRAIN: f64 = 2.0;

#[component]
pub fn Minimap(viewer: Viewer) -> impl IntoView {
    let version = Memo::new(move |_| {
        let scene = viewer.scene.read();
        (scene.epoch, scene.found.len())
    });
    let dots = move || {
        version.get();
        let scene = viewer.scene.read_untracked();
        let extent = scene.drawing.extent();
        let unit = [0, 1].map(|axis| SIZE[axis] / (extent[axis] / PITCH[axis] + 1.0));
        let colours = LANES.iter().map(|lane| lane.1).chain([Colour::Warn]);
        let crowds = scene.lanes.iter().chain([&scene.found_crowd]).zip(colours);
        let paths = crowds.map(|(crowd, colour)| {
            let mut path = String::new();
            for layer in (0..scene.drawing.layers.len()).step_by((1.0 / unit[0]).ceil() as usize) {
                let x = (layer as f64 + 0.5) * unit[0];
                for run in crowd.runs(layer, f64::MIN..f64::MAX, GRAIN / unit[1]) {
                    let [top, bottom] = run.map(|offset| (offset + 0.5) * unit[1]);
                    _ = write!(path, "M{x:.1} {top:.1}V{bottom:.1}");
                }
            }
            view! { <path d=path stroke=format!("var({})", colour.token()) /> }
        });
        paths.collect_view()
    };
    let window = Memo::new(move |_| viewer.scene.read().camera.share_in_view());
    let style = move || {
        let [[left, top], [right, bottom]] = window.get().map(|it| it.map(|share| 100.0 * share));
        let (width, height) = (right - left, bottom - top);
        format!("left: {left:.1}%; top: {top:.1}%; width: {width:.1}%; height: {height:.1}%")
    };
    let shows_all = move || {
        let [least, most] = window.get();
        viewer.scene.read().is_blank() || (0..2).all(|axis| most[axis] - least[axis] > 0.9)
    };
    let go = move |event: PointerEvent| {
        if event.buttons() == 1 {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            let at = [event.offset_x(), event.offset_y()].map(f64::from);
            viewer.change(|scene| scene.look_at([0, 1].map(|axis| at[axis] / SIZE[axis])));
        }
    };
    view! {
        <div
            class="graph-minimap"
            aria-hidden="true"
            hidden=shows_all
            on:pointerdown=go
            on:pointermove=go
        >
            <svg width=SIZE[0] height=SIZE[1]>{dots}</svg>
            <div style=style></div>
        </div>
    }
}
