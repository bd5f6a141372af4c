//! Checks, plays and graphs stories off the main thread.

mod cases;
mod compare;
mod drama;
mod engine;
mod graph;
mod levels;
mod pruning;
mod report;
mod study;

use wasm_bindgen::JsCast;

fn main() {
    let scope = js_sys::global().unchecked_into::<web_sys::WorkerGlobalScope>();
    let clock = scope.performance().expect("a worker has a clock");
    let mut engine = engine::Engine::default();
    plotwright_worker::serve(move |request| engine.answer(request, || clock.now()));
}
