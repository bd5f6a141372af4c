//! Ties a scene to its canvas: any change is painted on the next frame, and nothing else is.

use gloo::events::EventListener;
use gloo::utils::window;
use leptos::html::Canvas;
use leptos::prelude::*;
use plotwright_story::drawing::{Point, position};
use wasm_bindgen::prelude::*;
use web_sys::{MediaQueryList, ResizeObserver};

use super::paint::paint;
use super::pen::{Pen, Wrapped};
use super::scene::Scene;
use super::words::Description;

/// The time in which the camera covers all but 1/e of its way.
const GLIDE_MS: f64 = 70.0;

#[derive(Clone, PartialEq)]
pub struct Preview {
    pub description: Description,
    /// The point of the screen that it hangs below, or stands above.
    pub at: Point,
    /// How far it keeps from that point.
    pub reach: f64,
    pub is_below: bool,
}

#[derive(Clone, Copy)]
pub struct Viewer {
    pub canvas: NodeRef<Canvas>,
    /// Notifies of every change, and of every frame in which the camera moves.
    pub scene: RwSignal<Scene>,
    wrapped: StoredValue<Wrapped>,
    is_frame_due: StoredValue<bool>,
}

impl Viewer {
    pub fn new() -> Self {
        let viewer = Self {
            canvas: NodeRef::new(),
            scene: RwSignal::default(),
            wrapped: StoredValue::default(),
            is_frame_due: StoredValue::new(false),
        };
        viewer.canvas.on_load(move |canvas| viewer.watch(&canvas));
        viewer
    }

    pub fn change(self, change: impl FnOnce(&mut Scene)) {
        self.scene.update(change);
        if self.is_frame_due.try_update_value(|due| std::mem::replace(due, true)) == Some(false) {
            let asked = js_sys::Date::now();
            request_animation_frame(move || self.frame(js_sys::Date::now() - asked));
        }
    }

    pub fn preview(self) -> Option<Preview> {
        let scene = self.scene.read();
        // The current page is in the play pane already, and the selected one in the inspector.
        let is_told = |node| scene.is_pinned || node == scene.trail.end;
        let node = scene.inspected().filter(|&node| scene.hovered.is_some() || !is_told(node))?;
        let camera = &scene.camera;
        let mut at = camera.on_screen(position(scene.drawing.node(node)));
        let mut reach = camera.node_radius()[1];
        let mut is_below = at[1] < camera.screen[1] / 2.0;
        // The keyboard's preview keeps to the far edge, clear of the nodes that come next.
        if scene.hovered.is_none() {
            is_below = at[1] > camera.screen[1] * 0.6;
            at = [camera.screen[0] / 2.0, if is_below { 0.0 } else { camera.screen[1] }];
            reach = 0.0;
        }
        Some(Preview { description: Description::of(&scene, node), at, reach, is_below })
    }

    fn frame(self, elapsed_ms: f64) {
        let Some(canvas) = self.canvas.try_get_untracked().flatten() else { return };
        self.is_frame_due.set_value(false);
        if self.scene.with_untracked(|scene| !scene.is_blank() && scene.camera != scene.goal) {
            let is_still = media("(prefers-reduced-motion)").is_some_and(|query| query.matches());
            let share = if is_still { 1.0 } else { 1.0 - (-elapsed_ms.max(4.0) / GLIDE_MS).exp() };
            self.change(|scene| scene.camera.approach(&scene.goal, share));
        }
        let scene = self.scene.read_untracked();
        let mut wrapped = self.wrapped.write_value();
        if let Some(pen) = Pen::new(&canvas, scene.camera.screen, &mut wrapped)
            && !scene.is_blank()
        {
            paint(pen, &scene);
        }
    }

    /// Repaints when the canvas changes size, or the page its colours or pixel density.
    fn watch(self, canvas: &web_sys::HtmlCanvasElement) {
        let measured = canvas.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || {
            let size = measured.get_bounding_client_rect();
            self.change(|scene| scene.resize([size.width(), size.height()]));
            // Waiting for the next frame would show the old picture stretched.
            self.frame(0.0);
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| observer.observe(canvas));
        let density = format!("(resolution: {}dppx)", window().device_pixel_ratio());
        let listeners = ["(prefers-color-scheme: dark)", &density].map(|query| {
            Some(EventListener::new(&media(query)?.into(), "change", move |_| self.change(|_| ())))
        });
        let held = StoredValue::new_local((observer, on_resize, listeners));
        on_cleanup(move || {
            held.with_value(|held| held.0.iter().for_each(ResizeObserver::disconnect))
        });
    }
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}
