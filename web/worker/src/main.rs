//! Checks, plays and graphs stories off the main thread.

mod compare;
mod engine;

use gloo::events::EventListener;
use plotwright_protocol::Reply;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: &Reply) {
    let message = serde_wasm_bindgen::to_value(reply).expect("a reply is plain data");
    scope().post_message(&message).expect("plain data can be posted");
}

fn main() {
    console_error_panic_hook::set_once();
    let mut engine = engine::Engine::default();
    EventListener::new(&scope(), "message", move |event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        let request = serde_wasm_bindgen::from_value(message).expect("the page sends requests");
        send(&engine.answer(request, js_sys::Date::now));
    })
    .forget();
    send(&Reply::Ready);
}
