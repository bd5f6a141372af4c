//! A lane for each character, and the graph of the plan that is picked in one.

use leptos::prelude::*;
use plotwright_managers::monitor::{Lane, Mark, MarkKind, Timeline};

use super::diagrams;

pub fn view(timeline: Signal<Timeline>) -> AnyView {
    let contents = move || {
        let Timeline { turns, lanes, plans, .. } = timeline.get();
        if lanes.is_empty() {
            return view! { <p>"Nobody has been in this level in your playthrough. Play to it in Write to see its timeline."</p> }.into_any();
        }
        let picked = RwSignal::new(0);
        let head = |turn| {
            view! { <th scope="col">{if turn == 0 { "Start".into() } else { format!("Turn {turn}") }}</th> }
        };
        let lane = |Lane { name, marks }| {
            let cell = |turn| {
                let marks = marks.iter().filter(|it| it.turn == turn);
                view! { <td>{marks.map(|it| mark(it.clone(), picked)).collect_view()}</td> }
            };
            view! { <tr><th scope="row">{name}</th>{(0..=turns).map(cell).collect_view()}</tr> }
        };
        let plan = move || {
            plans.get(picked.get()).map(|(about, graph)| view! {
                <h3>"Planning graph"</h3>
                <p>
                    <span role="status">{about.clone()}</span>
                    " The actions of one set are independent, and a dashed line keeps a fact for later."
                </p>
                {diagrams::plan(graph)}
            })
        };
        view! {
            <p>"What each character wanted, planned and did in your playthrough. Pick a plan to see its graph."</p>
            <div class="frame timeline" tabindex="0" role="group" aria-label="Lanes">
                <table>
                    <thead><tr><th scope="col">"Character"</th>{(0..=turns).map(head).collect_view()}</tr></thead>
                    <tbody>{lanes.into_iter().map(lane).collect_view()}</tbody>
                </table>
            </div>
            {plan}
        }
        .into_any()
    };
    contents.into_any()
}

fn mark(Mark { kind, label, text, plan, .. }: Mark, picked: RwSignal<usize>) -> AnyView {
    let class = match kind {
        MarkKind::Goal => "event wants",
        MarkKind::Plan => "event plans",
        MarkKind::Repair => "event repairs",
        MarkKind::Action => "event acts",
        MarkKind::Idle => "event idles",
        MarkKind::Choice => "event decides",
        MarkKind::Interruption => "event interrupted",
        MarkKind::Failure => "event fails",
    };
    let words = view! { <b>{label}</b>" "{text} };
    match plan {
        Some(plan) => view! {
            <button class=class aria-pressed=move || (picked.get() == plan).to_string() on:click=move |_| picked.set(plan)>
                {words}
            </button>
        }
        .into_any(),
        None => view! { <div class=class>{words}</div> }.into_any(),
    }
}
