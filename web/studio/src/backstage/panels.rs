//! The cards that a manager fills with thoughts of its own.

use leptos::prelude::*;
use plotwright_story::chart::Unit;
use plotwright_story::panel::{Group, Mark, Panel, Row, Tone};

use super::Card;

pub fn cards(panels: &[Panel]) -> impl IntoView + use<> {
    let card = |panel: &Panel| {
        let groups = panel.groups.iter().map(group).collect_view();
        view! { <Card title=panel.title.clone() caption=panel.note.clone()>{groups}</Card> }
    };
    let cards = panels.iter().map(card).collect_view();
    (!panels.is_empty()).then(|| view! { <div class="panels">{cards}</div> })
}

fn group(group: &Group) -> AnyView {
    let bar = |value: f64| {
        let [from, to] = group.bar(value);
        view! {
            <span class="gauge" class:negative={value < 0.0} style=format!("--from: {from}; --to: {to}")>
                {Unit::Number.write(value)}
            </span>
        }
    };
    let row = |row: &Row| {
        view! {
            <li>
                <span class="label">{row.label.clone()}</span>
                {row.mark.as_ref().map(tag)}
                {row.value.map(bar)}
                {row.detail.clone().map(|detail| view! { <span class="detail">{detail}</span> })}
            </li>
        }
    };
    let title = Some(group.title.clone()).filter(|title| !title.is_empty());
    view! {
        {title.clone().map(|title| view! { <h4>{title}</h4> })}
        <ul class="rows" aria-label=title>{group.rows.iter().map(row).collect_view()}</ul>
    }
    .into_any()
}

fn tag(mark: &Mark) -> impl IntoView + use<> {
    let class = match mark.tone {
        Tone::Chosen => "tag chosen",
        Tone::Done => "tag done",
        Tone::Wrong => "tag wrong",
        Tone::Idle => "tag",
    };
    view! { <span class=class>{mark.text.clone()}</span> }
}
