//! A bar chart that fills its container.

use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// Under the bar, where there is room.
    pub label: String,
    /// Shown on hover.
    pub description: String,
    pub value: f64,
    /// The part of the value that is in doubt, drawn hatched.
    pub flagged: f64,
}

#[component]
pub fn BarChart(
    #[prop(into)] bars: Signal<Vec<Bar>>,
    /// What the chart shows, for those who cannot see it.
    label: &'static str,
    unit: &'static str,
) -> impl IntoView {
    let contents = move || {
        let bars = bars.get();
        let top = round_up(bars.iter().map(|bar| bar.value).fold(0.0, f64::max));
        let tick = |share: f64| view! { <span>{format!("{} {unit}", top * share)}</span> };
        let column = |bar: Bar| {
            let height = |value: f64| format!("{:.2}%", 100.0 * value / top);
            view! {
                <div class="bar" title=bar.description>
                    <i class="flagged" style:height=height(bar.flagged)></i>
                    <i style:height=height(bar.value - bar.flagged)></i>
                    <span>{bar.label}</span>
                </div>
            }
        };
        view! {
            <div class="axis">{[1.0, 0.5, 0.0].map(tick)}</div>
            <div class="bars">{bars.into_iter().map(column).collect_view()}</div>
        }
    };
    view! { <div class="chart" role="img" aria-label=label>{contents}</div> }
}

/// The least of 1, 2, 4, 6, 10, 20... that is no less than `value`.
fn round_up(value: f64) -> f64 {
    let power = 10_f64.powf(value.max(1.0).log10().floor());
    let mut steps = [1.0, 2.0, 4.0, 6.0].into_iter().map(|step| step * power);
    steps.find(|&top| top >= value).unwrap_or(10.0 * power)
}
