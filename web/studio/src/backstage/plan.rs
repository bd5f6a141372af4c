//! The plan as a column of steps, with its causal links as arcs in the margin.

use std::collections::BTreeMap;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use plotwright_story::backstage::{Backstage, PlanStep};

use super::Card;

/// All the links between two rows. Row 0 is the present, and the last is the goal.
#[derive(Clone, Default)]
struct Span {
    from: usize,
    to: usize,
    facts: Vec<String>,
    is_threatened: bool,
}

impl Span {
    fn reading(&self, goal: usize) -> String {
        let source = match self.from {
            0 => "Already true".to_owned(),
            step => format!("Made true by step {step}"),
        };
        let target = if self.to == goal { "the goal".into() } else { format!("step {}", self.to) };
        format!("{source}, and needed by {target}: {}", self.facts.join(" "))
    }
}

fn spans(backstage: &Backstage, goal: usize) -> Vec<Span> {
    let mut spans = BTreeMap::new();
    for (index, link) in backstage.links.iter().enumerate() {
        let (from, to) = (link.from.map_or(0, |at| at + 1), link.to.map_or(goal, |at| at + 1));
        let span = spans.entry((to, from)).or_insert(Span { from, to, ..Span::default() });
        span.facts.push(link.text.clone());
        span.is_threatened |= backstage.choices.iter().any(|note| note.breaks.contains(&index));
    }
    spans.into_values().collect()
}

pub fn card(backstage: &Backstage) -> impl IntoView + use<> {
    let absent = |text: &'static str| view! { <p class="absent">{text}</p> }.into_any();
    let body = match backstage.plan.as_deref() {
        Some([]) => absent("The goal holds, so nothing is left to do."),
        Some(steps) => diagram(steps, spans(backstage, steps.len() + 1)).into_any(),
        None if backstage.choices.is_empty() => {
            absent("There is none. No world open to this manager can be finished.")
        }
        None => absent("None was found within the budget. The manager tries again next turn."),
    };
    view! {
        <Card
            title="Plan"
            caption="One way to the goal from here. Each arc is a causal link: a fact that must stay true until a later step needs it. A choice on this page could break a dashed one."
        >
            {body}
        </Card>
    }
}

fn diagram(steps: &[PlanStep], spans: Vec<Span>) -> impl IntoView + use<> {
    let (goal, count) = (steps.len() + 1, spans.len());
    let chosen = RwSignal::new(None::<usize>);
    let arc = |(index, span): (usize, &Span)| {
        // Longer links swing wider, so that they pass outside the shorter ones.
        let width = 100.0 * ((span.to - span.from) as f64 / goal as f64).powf(0.7);
        let curve = "M1 0A1 1 0 0 0 1 2";
        view! {
            <svg
                class="arc"
                class:threatened=span.is_threatened
                class:chosen=move || chosen.get() == Some(index)
                style=format!("grid-row: {} / {}; width: {width:.1}%", span.from + 1, span.to + 1)
                viewBox="0 0 1 2"
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path d=curve />
                <path class="reach" d=curve on:pointerenter=move |_| chosen.set(Some(index)) />
            </svg>
        }
    };
    let arcs = spans.iter().enumerate().map(arc).collect_view();

    let spans = StoredValue::new(spans);
    let span = Signal::derive(move || chosen.get().map(|index| spans.read_value()[index].clone()));
    let row = move |at: usize, class: &'static str, text: String| {
        let is_linked = move || span.read().as_ref().is_some_and(|it| it.from == at || it.to == at);
        view! {
            <div class=format!("step {class}") class:linked=is_linked style=format!("grid-row: {}", at + 1)>
                <span class="ordinal">{(0 < at && at < goal).then_some(at)}</span>
                <span>{text}</span>
                {(class == "players").then(|| view! { <span class="tag">"player"</span> })}
            </div>
        }
    };
    let step = |(at, step): (usize, &PlanStep)| {
        row(at, if step.is_players { "players" } else { "others" }, step.text.clone())
    };
    let on_key = move |event: KeyboardEvent| {
        let index = match (event.key().as_str(), chosen.get_untracked()) {
            ("ArrowDown" | "ArrowRight", Some(index)) => (index + 1) % count,
            ("ArrowUp" | "ArrowLeft", Some(index)) => (index + count - 1) % count,
            _ => return,
        };
        event.prevent_default();
        chosen.set(Some(index));
    };
    let reading = move || match &*span.read() {
        Some(span) => span.reading(goal),
        None => "Point at an arc to read it, or tab here and use the arrow keys.".to_owned(),
    };
    view! {
        <div
            class="plan"
            role="group"
            aria-label="Steps and causal links"
            tabindex="0"
            on:focus=move |_| chosen.update(|chosen| *chosen = chosen.or((count > 0).then_some(0)))
            on:keydown=on_key
        >
            {row(0, "end", "Now".to_owned())}
            {(1..).zip(steps).map(step).collect_view()}
            {row(goal, "end", "Goal".to_owned())}
            {arcs}
        </div>
        <p class="link-reading" class:chosen=move || chosen.read().is_some() aria-live="polite" hidden=count == 0>
            {reading}
        </p>
    }
}
