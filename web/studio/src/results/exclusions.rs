//! The settings that say who and what the analysis leaves out.

use leptos::prelude::*;
use plotwright_study::analysis::Settings;
use plotwright_study::definition::Assign;

use crate::study::{Sound, checkbox, menu, number};

pub fn view(settings: RwSignal<Settings>, sound: Memo<Option<Sound>>) -> AnyView {
    let flag = move |label, part: fn(&mut Settings) -> &mut bool| {
        let is_on = Signal::derive(move || *part(&mut settings.get()));
        checkbox(label, is_on, Callback::new(move |is_on| *part(&mut settings.write()) = is_on))
    };
    type Get = fn(&Settings) -> Option<f64>;
    let limit = move |label, range, step, get: Get, set: fn(&mut Settings, Option<f64>)| {
        let value = Signal::derive(move || get(&settings.read()));
        number(label, range, step, value, Callback::new(move |it| set(&mut settings.write(), it)))
    };
    let rules = [
        limit(
            "Least comprehension (%)",
            0.0..=100.0,
            0.1,
            |it| Some((it.min_comprehension * 1000.0).round() / 10.0),
            |it, percent| it.min_comprehension = percent.unwrap_or(0.0) / 100.0,
        ),
        limit(
            "Most failed checks",
            0.0..=1000.0,
            1.0,
            |it| it.max_failed_checks.map(f64::from),
            |it, count| it.max_failed_checks = count.map(|count| count as u32),
        ),
        limit(
            "Outliers beyond (SD)",
            0.1..=100.0,
            0.1,
            |it| it.outlier_sds,
            |it, sds| it.outlier_sds = sds,
        ),
        limit(
            "Shortest time (ms)",
            0.0..=60_000.0,
            1.0,
            |it| Some(it.min_ms),
            |it, ms| it.min_ms = ms.unwrap_or(0.0),
        ),
        flag("Drop unfinished sessions", |it| &mut it.drops_unfinished),
        flag("Drop times with the page hidden", |it| &mut it.drops_hidden),
        flag("Drop times after a reload", |it| &mut it.drops_reloaded),
        flag("Drop times out of focus", |it| &mut it.drops_blurred),
    ];
    let predictions = move || {
        let design = sound.get().map(|it| it.study.design.clone()).unwrap_or_default();
        let within = design.into_iter().filter(|factor| factor.assign == Assign::Within);
        let levels = within.flat_map(|factor| factor.levels).map(|it| (Some(it.clone()), it));
        [(None, "None (two-sided)".to_owned())].into_iter().chain(levels).collect::<Vec<_>>()
    };
    view! {
        <section>
            <h2>"Exclusion rules"</h2>
            <p>"Empty a field to turn its rule off."</p>
            {rules}
            <div hidden=move || predictions().len() < 2>
                {menu("Predicted preference", predictions, move || settings.get().expected, move |it| settings.write().expected = it)}
            </div>
        </section>
    }
    .into_any()
}
