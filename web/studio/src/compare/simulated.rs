//! Every manager, played many times by a simulated player.

use leptos::prelude::*;
use plotwright_managers::PlayerKind;
use plotwright_managers::compare::{Design, report};
use plotwright_protocol::compare::{Answer, Question, Request};
use plotwright_story::Package;
use plotwright_ui::{ChartView, download};

use super::controls::{Menu, TableView};
use crate::job::{Job, JobStatus};
use crate::project::Library;

/// As on the command line, so that both give the same counts.
const TURNS: usize = 200;

#[component]
pub fn Simulated(package: Memo<Option<Package>>, library: Library) -> impl IntoView {
    let (player, runs) = (RwSignal::new(PlayerKind::Uniform), RwSignal::new(200));
    let rows = RwSignal::new(Vec::new());
    let request = move || {
        let players = vec![player.get()];
        let design =
            Design { managers: Vec::new(), players, runs: runs.get(), turns: TURNS, seed: 0 };
        Some(Request { package: package.get()?, question: Question::Simulate(design) })
    };
    let job = Job::new(request, move |answer| match answer {
        Some(Answer::Simulate(done)) if done.len() == rows.read_untracked().len() => {}
        Some(Answer::Simulate(done)) => rows.set(done),
        _ => rows.set(Vec::new()),
    });
    let is_empty = move || rows.read().is_empty();
    let on_download = move |_| {
        let name = format!("{}-managers.csv", library.file_stem());
        download(&name, "text/csv", &report::csv(&rows.read_untracked()));
    };
    view! {
        <section class="compare-simulated">
            <header>
                <h2>"All managers"</h2>
                <JobStatus job label="Simulating" />
                <Menu label="Simulated player" value=player options=&PlayerKind::ALL name=|it| it.name().into() />
                <Menu label="Runs" value=runs options=&[200, 1000, 10_000] name=|runs| runs.to_string() />
                <button class="button" disabled=is_empty on:click=on_download>"Download CSV"</button>
            </header>
            <p>
                {format!("Each run stops at an ending, at a dead end or after {TURNS} choices. ")}
                "Revisions and length are means for a run; variety counts the different ways in which the story was finished."
                {move || player.get().has_tastes().then_some(" Enjoyment, from -1 to 1, follows from each simulated player’s hidden tastes, and needs plot points.")}
                {move || report::caveat(&rows.read()).map(|caveat| format!(" {caveat}."))}
            </p>
            <div class="compare-figures wide" hidden=is_empty>
                <TableView label="Measures" table=Signal::derive(move || report::table(&rows.read())) />
                <ChartView chart=Signal::derive(move || report::chart(&rows.read())) />
            </div>
        </section>
    }
}
