//! Checks, plays and graphs stories off the main thread.

mod cases;
mod compare;
mod engine;
mod graph;
mod pruning;
mod report;
mod study;

fn main() {
    let mut engine = engine::Engine::default();
    plotwright_worker::serve(move |request| engine.answer(request, js_sys::Date::now));
}
