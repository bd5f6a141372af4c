//! When the browser presented a text, by the Element Timing API.
//!
//! It reports on new elements that have an `elementtiming` attribute. Browsers without it ignore
//! the request.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

// web-sys has no binding for an element's timing.
#[wasm_bindgen]
extern "C" {
    type PerformanceObserver;
    #[wasm_bindgen(constructor)]
    fn new(on_entries: &Closure<dyn Fn(Entries)>) -> PerformanceObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &PerformanceObserver, options: &JsValue);
    #[wasm_bindgen(method)]
    fn disconnect(this: &PerformanceObserver);

    type Entries;
    #[wasm_bindgen(method, js_name = getEntries)]
    fn list(this: &Entries) -> Vec<ElementTiming>;

    type ElementTiming;
    #[wasm_bindgen(method, getter, js_name = renderTime)]
    fn render_time(this: &ElementTiming) -> f64;
}

#[derive(Serialize)]
struct Options {
    #[serde(rename = "type")]
    entry_type: &'static str,
}

pub struct Presentation {
    time: Rc<Cell<Option<f64>>>,
    observer: PerformanceObserver,
    _on_entries: Closure<dyn Fn(Entries)>,
}

impl Presentation {
    /// Watches for a text presented after `start`.
    pub fn after(start: f64) -> Self {
        let time = Rc::new(Cell::new(None));
        let _on_entries = Closure::<dyn Fn(Entries)>::new({
            let time = time.clone();
            // The last is taken, because the report on the previous text may come late.
            move |entries: Entries| {
                let last = entries.list().last().map(ElementTiming::render_time);
                time.set(last.filter(|&last| last >= start).or(time.get()));
            }
        });
        let observer = PerformanceObserver::new(&_on_entries);
        let options = serde_wasm_bindgen::to_value(&Options { entry_type: "element" });
        observer.observe(&options.expect("the options are plain data"));
        Self { time, observer, _on_entries }
    }

    pub fn time(&self) -> Option<f64> {
        self.time.get()
    }
}

impl Drop for Presentation {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
