//! A key answers one screen, and must be let go before it answers another.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::window;
use plotwright_ui::is_typing;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// Stops the repeats of a held key before any screen, or any button, hears of them. Some remote
/// desktops do not mark repeats as such, so the keys that are down are tracked too.
pub fn require_release() {
    let down = Rc::new(RefCell::new(Vec::<String>::new()));
    let listen = |name, handle: fn(&KeyboardEvent, &mut Vec<String>)| {
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let down = down.clone();
        EventListener::new_with_options(&window(), name, first, move |event| {
            // Autofill sends key events that are not keyboard events.
            event.dyn_ref().into_iter().for_each(|event| handle(event, &mut down.borrow_mut()));
        })
        .forget();
    };
    listen("keydown", |event, down| {
        let can_answer = event.key() == "Enter" || event.key().chars().count() == 1;
        // macOS reports no release of a key that is pressed with Command.
        if !can_answer || event.meta_key() || event.ctrl_key() || is_typing(event) {
            return;
        }
        if event.repeat() || down.contains(&event.code()) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            down.push(event.code());
        }
    });
    listen("keyup", |event, down| down.retain(|code| *code != event.code()));
    // A key that is let go in another window is never reported.
    EventListener::new(&window(), "blur", move |_| down.borrow_mut().clear()).forget();
}
