//! A chart as wide as its container.

use leptos::html::Div;
use leptos::prelude::*;
use plotwright_story::chart::Chart;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

/// Draws the chart again at each new width, so that its text keeps its size.
#[component]
pub fn ChartView(#[prop(into)] chart: Signal<Chart>) -> impl IntoView {
    let (container, width) = (NodeRef::<Div>::new(), RwSignal::new(0));
    container.on_load(move |element| {
        let measured = element.clone();
        // The chart's height follows its width, and an observer may not resize what it observes.
        let on_resize = Closure::<dyn Fn()>::new(move || {
            let measured = measured.client_width();
            request_animation_frame(move || _ = width.try_set(measured));
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| observer.observe(&element));
        width.set(element.client_width());
        let held = StoredValue::new_local((observer, on_resize));
        on_cleanup(move || {
            held.with_value(|held| held.0.iter().for_each(ResizeObserver::disconnect))
        });
    });
    let svg = Memo::new(move |_| match width.get() {
        0 => chart.read().to_svg(),
        width => Chart { width: width.into(), ..chart.get() }.to_svg(),
    });
    view! { <div class="chart" node_ref=container inner_html=move || svg.get()></div> }
}
