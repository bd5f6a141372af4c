//! A study's design at a glance.

use leptos::prelude::*;
use plotwright_protocol::study::{Reply, Request};
use plotwright_study::Study;
use plotwright_study::definition::{Assign, Part, Reading};

use super::{ErrandStatus, Errands, Sound};

#[component]
pub fn Design(sound: Memo<Option<Sound>>) -> impl IntoView {
    let errands = Errands::new();
    let length = RwSignal::new(None::<(usize, f64)>);
    Effect::new(move || {
        let Some(Sound { package, .. }) = sound.get() else { return };
        errands.ask(Request::Estimate(package), move |reply| {
            if let Reply::Estimate { trials, minutes } = reply {
                length.set(Some((trials, minutes)));
            }
        });
    });
    let estimated =
        move |show: fn((usize, f64)) -> String| move || length.get().map_or("…".into(), show);
    let summary = move |Sound { study, .. }| {
        let rows = outline(&study).into_iter();
        view! {
            <h2>{study.title.clone()}</h2>
            <p>"Study "<code>{study.id.clone()}</code>", revision "<code>{study.revision.clone()}</code></p>
            <ul class="tiles">
                <li><b>{study.cells()}</b>{if study.cells() == 1 { " cell" } else { " cells" }}</li>
                <li>
                    <b>{estimated(|(trials, _)| trials.to_string())}</b>
                    {move || if matches!(length.get(), Some((1, _))) { " trial each" } else { " trials each" }}
                </li>
                <li><b>{estimated(|(_, minutes)| format!("{} min", minutes.ceil()))}</b>" for a simulated reader"</li>
            </ul>
            <dl>{rows.map(|(term, text)| view! { <dt>{term}</dt><dd>{text}</dd> }).collect_view()}</dl>
        }
    };
    view! {
        <section class="design" hidden=move || sound.read().is_none()>
            {move || sound.get().map(summary)}
            <ErrandStatus errands label="Estimating the length" />
        </section>
    }
    .into_any()
}

fn outline(study: &Study) -> Vec<(&'static str, String)> {
    let factors = study.design.iter().map(|factor| {
        let assigned = match factor.assign {
            Assign::Between => "between participants",
            Assign::Lists => "in counterbalanced lists",
            Assign::Within => "within participants",
        };
        ("Factor", format!("{}, {assigned}: {}", factor.id, factor.levels.join(", ")))
    });
    let parts: Vec<_> = study.parts.iter().map(part_name).collect();
    factors.chain([("Flow", parts.join(" → "))]).collect()
}

fn part_name(part: &Part) -> String {
    match part {
        Part::Consent(notice) | Part::Notice(notice) => notice.name.clone(),
        Part::Tutorial => "tutorial".into(),
        Part::Form(_) => "questions".into(),
        Part::Block(block) => {
            let count = block.items.len();
            let purpose = if block.is_practice { "practice" } else { "test" };
            let stories = if count == 1 { "story" } else { "stories" };
            let unit = if block.reading == Reading::Sentence { "sentence" } else { "page" };
            let order = if block.is_shuffled { ", shuffled" } else { "" };
            format!("{count} {purpose} {stories} (by {unit}{order})")
        }
    }
}
