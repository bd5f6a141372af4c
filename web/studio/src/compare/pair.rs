//! Two managers side by side.

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_managers::Survival;
use plotwright_managers::compare::report;
use plotwright_protocol::Roster;
use plotwright_protocol::compare::{Answer, Question, Request};
use plotwright_story::Package;
use plotwright_story::drawing::Drawing;
use plotwright_ui::ChartView;

use super::controls::{Menu, TableView};
use crate::graph::GraphPane;
use crate::job::{Job, JobStatus};

const FIRST_NODES: usize = 120;
const FIRST_PAIR: [&str; 2] = ["accommodate", "perceptual"];

#[component]
pub fn Pair(
    package: Memo<Option<Package>>,
    roster: Signal<Roster>,
    /// Asks to play these choices under this manager.
    on_play: Callback<(String, Vec<String>)>,
) -> impl IntoView {
    let managers = RwSignal::new(FIRST_PAIR.map(String::from));
    let (nodes, turns) = (RwSignal::new(FIRST_NODES), RwSignal::new(7));
    let drawings = RwSignal::<Option<[Arc<Drawing>; 2]>>::default();
    let survivals = RwSignal::<[Survival; 2]>::default();
    let request = move || {
        let question =
            Question::Pair { managers: managers.get(), nodes: nodes.get(), turns: turns.get() };
        Some(Request { package: package.get()?, question })
    };
    let job = Job::new(request, move |answer| match answer {
        Some(Answer::Pair { drawings: drawn, survivals: counted }) => {
            if let Some(drawn) = drawn {
                drawings.set(Some(drawn.map(Arc::new)));
            }
            survivals.set(*counted);
        }
        _ => {
            drawings.set(None);
            survivals.set(Default::default());
        }
    });

    let side = move |side: usize| {
        let label = ["First manager", "Second manager"][side];
        let option = move |(name, summary): (String, String)| {
            let text = name.clone();
            view! { <option title=summary prop:selected=move || managers.read()[side] == name>{text}</option> }
        };
        let picker = view! {
            <select
                class="button"
                aria-label=label
                on:change=move |event| managers.write()[side] = event_target_value(&event)
            >
                {move || roster.get().managers.into_iter().map(option).collect_view()}
            </select>
        };
        view! {
            <div class="pane" role="group" aria-label=format!("{label}’s graph")>
                <GraphPane
                    overview=picker.into_any()
                    drawing=Signal::derive(move || drawings.get().map(|both| both[side].clone()))
                    choices=Signal::stored(Vec::new())
                    stale=Signal::stored(false)
                    on_play=Callback::new(move |choices| {
                        on_play.run((managers.get_untracked()[side].clone(), choices));
                    })
                    on_grow=Callback::new(move |()| *nodes.write() *= 2)
                />
            </div>
        }
    };
    let figures = Memo::new(move |_| {
        let (managers, survivals) = (managers.read(), survivals.read());
        let named = [0, 1].map(|side| (managers[side].as_str(), &survivals[side]));
        (report::branch_table(&named), report::survival_chart(&named))
    });
    let caveat = move || {
        let survivals = survivals.read();
        let counted = survivals[1].branches.len();
        let is_short = job.is_idle() && (1..turns.get()).contains(&counted);
        let is_unproved = counted > 0 && survivals.iter().any(|it| !it.is_proved);
        [
            is_short.then_some(" Later turns would take too much memory to count."),
            is_unproved.then_some(" Some searches ran out of budget, so these are upper bounds."),
        ]
    };
    view! {
        <section class="compare-pair">
            <header>
                <h2>"Two managers, side by side"</h2>
                <JobStatus job label="Comparing two managers" />
            </header>
            <p>
                "A choice is "<strong class="rescued">"rescued"</strong>
                " if the story goes on under one manager and is at a dead end under the other. Click a page to play that branch."
            </p>
            <div class="compare-graphs">{[0, 1].map(side)}</div>
            <header>
                <h2>"Survival"</h2>
                <Menu label="Turns" value=turns options=&[7, 12, 20] name=|turns| turns.to_string() />
            </header>
            <p>
                "A branch is a sequence of choices after which the story can still be finished, or just has been."
                {caveat}
            </p>
            <div class="compare-figures">
                <TableView label="Branches" table=Signal::derive(move || figures.get().0) />
                <ChartView chart=Signal::derive(move || figures.get().1) />
            </div>
        </section>
    }
}
