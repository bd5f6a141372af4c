//! The canvas, and what mouse, wheel, touch and keyboard do on it.

use leptos::prelude::*;
use plotwright_story::drawing::Point;
use web_sys::{FocusEvent, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::camera::distance;
use super::scene::{Scene, Step};
use super::viewer::Viewer;

pub const ZOOM_STEP: f64 = 1.4;
/// How far a pointer may stray, in pixels, and still make a click.
const CLICK_SLOP: f64 = 6.0;
const KEY_PAN: f64 = 80.0;

/// The pointers that are down, with where each was last.
#[derive(Default)]
struct Grip {
    pointers: Vec<(i32, Point)>,
    has_dragged: bool,
}

impl Grip {
    /// Pans with one pointer, and pinches with two.
    fn move_to(&mut self, id: i32, to: Point, scene: &mut Scene) {
        let Some(index) = self.pointers.iter().position(|pointer| pointer.0 == id) else { return };
        let from = self.pointers[index].1;
        self.has_dragged |= distance(from, to) > CLICK_SLOP;
        if !self.has_dragged {
            return;
        }
        self.pointers[index].1 = to;
        match self.pointers.iter().find(|pointer| pointer.0 != id) {
            None => scene.drag([to[0] - from[0], to[1] - from[1]], 1.0, to),
            Some(&(_, other)) => scene.drag(
                [0, 1].map(|axis| (to[axis] - from[axis]) / 2.0),
                distance(to, other).max(1.0) / distance(from, other).max(1.0),
                [0, 1].map(|axis| (to[axis] + other[axis]) / 2.0),
            ),
        }
    }
}

fn point(event: &MouseEvent) -> Point {
    [event.offset_x(), event.offset_y()].map(f64::from)
}

/// Returns whether the key means anything here.
fn press(event: &KeyboardEvent, scene: &mut Scene) -> bool {
    let mut arrow = |step, by: Point| {
        if event.shift_key() { scene.drag(by, 1.0, by) } else { scene.step(step) }
    };
    match event.key().as_str() {
        "ArrowRight" => arrow(Step::Onward, [-KEY_PAN, 0.0]),
        "ArrowLeft" => arrow(Step::Back, [KEY_PAN, 0.0]),
        "ArrowUp" => arrow(Step::Up, [0.0, KEY_PAN]),
        "ArrowDown" => arrow(Step::Down, [0.0, -KEY_PAN]),
        "Home" => scene.step(Step::Start),
        "+" | "=" => scene.zoom(ZOOM_STEP),
        "-" | "_" => scene.zoom(1.0 / ZOOM_STEP),
        "0" => scene.fit(),
        "." => scene.find_player(),
        "Escape" => (scene.shows_cursor, scene.hovered) = (false, None),
        _ => return false,
    }
    true
}

#[component]
pub fn Surface(
    viewer: Viewer,
    label: &'static str,
    /// A node was clicked, or Enter was pressed on it.
    on_pick: Callback<u32>,
    /// Has the first say on each key, and returns whether it took it.
    steer: Callback<KeyboardEvent, bool>,
    /// An edge was clicked.
    #[prop(optional)]
    on_pick_edge: Option<Callback<u32>>,
) -> impl IntoView {
    let grip = StoredValue::new(Grip::default());
    let pick = move |find: &dyn Fn(&Scene) -> Option<u32>| {
        if let Some(node) = viewer.scene.with_untracked(find) {
            on_pick.run(node);
        }
    };
    let on_down = move |event: PointerEvent| {
        if event.button() != 0 {
            return;
        }
        _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
        grip.update_value(|grip| {
            grip.has_dragged = !grip.pointers.is_empty();
            grip.pointers.push((event.pointer_id(), point(&event)));
        });
        viewer.change(|scene| scene.shows_cursor = false);
    };
    let on_move = move |event: PointerEvent| {
        let mut grip = grip.write_value();
        if !grip.pointers.is_empty() {
            return viewer.change(|scene| grip.move_to(event.pointer_id(), point(&event), scene));
        }
        let node = viewer.scene.read_untracked().node_at(point(&event));
        if node != viewer.scene.read_untracked().hovered {
            viewer.change(|scene| scene.hovered = node);
        }
    };
    let release = move |event: PointerEvent| {
        grip.write_value().pointers.retain(|pointer| pointer.0 != event.pointer_id());
    };
    let on_click = move |event: MouseEvent| {
        // The first click of two has moved the graph, so the second would hit some other node.
        if grip.read_value().has_dragged || event.detail() > 1 {
            return;
        }
        let at = point(&event);
        let Some(on_pick_edge) =
            on_pick_edge.filter(|_| viewer.scene.read_untracked().node_at(at).is_none())
        else {
            return pick(&|scene| scene.node_at(at));
        };
        if let Some(edge) = viewer.scene.with_untracked(|scene| scene.edge_at(at)) {
            on_pick_edge.run(edge);
        }
    };
    let on_wheel = move |event: WheelEvent| {
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        // A pinch on a trackpad comes as a wheel with Ctrl held, in small steps.
        let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
        let factor = (-event.delta_y() * unit * rate).clamp(-0.5, 0.5).exp();
        viewer.change(|scene| scene.drag([-event.delta_x() * unit, 0.0], factor, point(&event)));
    };
    let on_key = move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        if steer.run(event.clone()) {
            return event.prevent_default();
        }
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            return pick(&|scene| (!scene.is_blank()).then_some(scene.cursor));
        }
        viewer.change(|scene| {
            if press(&event, scene) {
                event.prevent_default();
            }
        });
    };
    let on_focus = move |event: FocusEvent| {
        let by_keyboard = event_target::<web_sys::Element>(&event).matches(":focus-visible");
        viewer.change(|scene| scene.shows_cursor = by_keyboard == Ok(true));
    };

    view! {
        <canvas
            node_ref=viewer.canvas
            class:on-node=move || viewer.scene.read().hovered.is_some()
            tabindex="0"
            role="application"
            aria-label=label
            on:pointerdown=on_down
            on:pointermove=on_move
            on:pointerup=release
            on:pointercancel=release
            on:pointerleave=move |_| viewer.change(|scene| scene.hovered = None)
            on:click=on_click
            on:wheel=on_wheel
            on:keydown=on_key
            on:focus=on_focus
            on:blur=move |_| viewer.change(|scene| scene.shows_cursor = false)
        ></canvas>
    }
}
