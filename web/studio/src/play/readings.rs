//! Each page's reading time, as a chart and a table.

use leptos::prelude::*;
use plotwright_story::chart::{Axis, Bars, Chart, Colour, Plot, Series, Unit};
use plotwright_story::reading::{Arrival, Reading, to_csv};
use plotwright_ui::{ChartView, download};

use crate::project::Project;

/// The CSV has them all.
const MOST_SHOWN: usize = 60;

#[component]
pub fn Readings(project: Project) -> impl IntoView {
    let readings = project.readings;
    let count = move || readings.read().len();
    let first_shown = move || count().saturating_sub(MOST_SHOWN);
    let recent = move || readings.read()[first_shown()..].to_vec();
    let chart = Signal::derive(move || chart(&recent()));
    let on_download = move |_| {
        let name = format!("{}-reading-times.csv", project.library.file_stem());
        download(&name, "text/csv", &to_csv(&readings.read_untracked()));
    };
    let on_clear = move |_| {
        if window().confirm_with_message("Clear this story’s reading times?") == Ok(true) {
            project.update_readings(Vec::clear);
        }
    };
    let empty =
        || view! { <p class="hint">"Each page is timed from its paint to your choice."</p> };
    view! {
        <details class="drawer readings" open=is_roomy()>
            <summary>
                "Reading times"
                <span class="count">{move || match count() {
                    0 => String::new(),
                    1 => "1 page".to_owned(),
                    count @ ..=MOST_SHOWN => format!("{count} pages"),
                    count => format!("last {MOST_SHOWN} of {count} pages"),
                }}</span>
            </summary>
            <Show when=move || { count() > 0 } fallback=empty>
                <div class="drawer-actions">
                    <button class="button quiet" on:click=on_clear>"Clear"</button>
                    <button class="button" on:click=on_download>"Download CSV"</button>
                </div>
                <ChartView chart />
                <div class="rows" tabindex="0" role="group" aria-label="Reading times, newest first">
                    <table>
                        <thead>
                            <tr>
                                <th>"Page"</th>
                                <th>"Choice"</th>
                                <th class="number">"Words"</th>
                                <th class="number">"Time"</th>
                            </tr>
                        </thead>
                        <tbody>
                            <For
                                each=move || recent().into_iter().zip(first_shown()..count()).rev()
                                key=|(_, index)| *index
                                children=|(reading, _)| row(reading)
                            />
                        </tbody>
                    </table>
                </div>
            </Show>
        </details>
    }
}

/// Whether the drawer can start open and still leave the page enough of the screen.
fn is_roomy() -> bool {
    let query = window().match_media("(min-width: 861px) and (min-height: 700px)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

fn seconds(milliseconds: f64) -> String {
    format!("{:.2} s", milliseconds / 1000.0)
}

fn chart(readings: &[Reading]) -> Chart {
    let timings = || readings.iter().map(|reading| reading.timing);
    let seen = timings().map(|timing| (timing.ms - timing.hidden_ms) / 1000.0);
    let mut series = vec![Series::new("in view", seen).coloured(Colour::Accent)];
    if timings().any(|timing| timing.was_hidden()) {
        let hidden = timings().map(|timing| timing.hidden_ms / 1000.0);
        series.push(Series::new("hidden", hidden).coloured(Colour::Muted));
    }
    let categories = readings.iter().map(|reading| reading.page.to_string()).collect();
    let bars = Bars { categories, series, is_stacked: true, ..Bars::default() };
    Chart {
        shows_title: false,
        value: Axis::new("", Unit::Symbol("s")),
        height: 60.0,
        ..Chart::new("Seconds spent on each page", Plot::Bars(bars))
    }
}

fn row(Reading { page, words, arrived_by, chose, timing, .. }: Reading) -> impl IntoView {
    let arrival = match arrived_by {
        Arrival::Start | Arrival::Choice => None,
        other => Some(format!("after {}", other.name())),
    };
    let hidden = timing.was_hidden().then(|| format!("hidden {}", seconds(timing.hidden_ms)));
    let flags = [arrival, hidden].into_iter().flatten();
    view! {
        <tr>
            <td>{page}</td>
            <td>{chose.text}{flags.map(|flag| view! { " "<mark>{flag}</mark> }).collect_view()}</td>
            <td class="number">{words}</td>
            <td class="number">{seconds(timing.ms)}</td>
        </tr>
    }
}
