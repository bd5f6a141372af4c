//! What the studio's worker and the player's have in common.

use gloo::events::EventListener;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: &impl Serialize) {
    let message = serde_wasm_bindgen::to_value(reply).expect("a reply is plain data");
    scope().post_message(&message).expect("plain data can be posted");
}

/// Gives each request one reply, for as long as the worker lives.
pub fn serve<Request: DeserializeOwned, Reply: Serialize>(
    mut answer: impl FnMut(Request) -> Reply + 'static,
) {
    console_error_panic_hook::set_once();
    EventListener::new(&scope(), "message", move |event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        send(&answer(serde_wasm_bindgen::from_value(message).expect("the page sends requests")));
    })
    .forget();
    // Requests made before now would have been lost, so the page waits for this.
    send(&"ready");
}
