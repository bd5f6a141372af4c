//! The Report view.

use leptos::prelude::*;
use plotwright_managers::report::{Report, Share, Shares};
use plotwright_protocol::report::{Answer, Question, Request};
use plotwright_story::Outcome;

use super::Desk;
use super::notes::{Notes, place_button, play_button};
use super::saved::SavedList;
use crate::job::{Job, JobStatus};
use crate::notice::{Notice, Tone};
use crate::views::{View, Views};

/// Each request to look harder multiplies the effort by this, up to its square.
const HARDER: u16 = 4;

#[component]
pub fn ReportView(desk: Desk, views: Views) -> impl IntoView {
    // Edits start no work here until this view is shown again.
    let setup = Memo::new(move |last: Option<&Option<_>>| match views.shows(View::Report) {
        true => desk.setup(),
        false => last.cloned().flatten(),
    });
    let (effort, latest) = (RwSignal::new(1), RwSignal::new(None::<Report>));
    let request = move || {
        Some(Request { setup: setup.get()?, question: Question::Report { effort: effort.get() } })
    };
    let job = Job::new(request, move |answer| match answer {
        Some(Answer::Report(report, _)) => latest.set(Some(*report)),
        _ => latest.set(None),
    });
    let report = Memo::new(move |_| latest.get());
    let is_settled = move || report.read().as_ref().is_none_or(|it| it.unsettled.is_empty());
    let verdict = move || {
        let report = report.get()?;
        let plan = match report.solvable {
            Some(true) => "The goal can be reached. ",
            Some(false) => "The goal cannot be reached from the start. ",
            None => "",
        };
        Some(view! { <p class="verdict">{plan}"Played under "<code>{report.manager}</code>"."</p> })
    };
    view! {
        <Show when=move || desk.session.is_stale.get()>
            <Notice tone=Tone::Warn>
                <span>{move || match setup.read().is_some() {
                    true => "The story has errors, so this is a report on the last version that ran.",
                    false => "The story has errors. Correct them to see its report.",
                }}</span>
            </Notice>
        </Show>
        <main class="findings" aria-busy=move || (!job.is_idle()).to_string()>
            <div>
                <header>
                    <h2>"Story report"</h2>
                    <JobStatus job label="Drawing up the report" />
                    <button
                        class="button"
                        hidden=move || { is_settled() || !job.is_idle() || effort.get() > HARDER }
                        on:click=move |_| *effort.write() *= HARDER
                    >
                        "Look harder"
                    </button>
                </header>
                {verdict}
                {move || report.get().map(|report| sections(desk, report, job.is_idle()))}
                <section aria-label="Saved playthroughs">
                    <h3>"Saved playthroughs"</h3>
                    <p>"Save one from “Ask and test”, under the page in play. Each is run again after every edit."</p>
                    <SavedList desk />
                </section>
            </div>
        </main>
    }
}

fn sections(desk: Desk, report: Report, is_done: bool) -> impl IntoView {
    let all = report.sections().into_iter().filter(|(_, notes)| !notes.is_empty());
    let mut sections: Vec<AnyView> = all
        .map(|(heading, notes)| {
            let notes = notes.to_vec();
            view! { <section aria-label=heading><h3>{heading}</h3><Notes desk notes /></section> }
                .into_any()
        })
        .collect();
    let is_clean = is_done && report.solvable == Some(true) && report.complete;
    let clean = [
        ("dead ends", &report.dead_ends),
        ("actions that never happen", &report.never_happens),
        ("missing prose", &report.missing_prose),
        ("unused prose", &report.unshown_prose),
    ];
    let clean = clean.iter().filter(|(_, notes)| is_clean && notes.is_empty());
    let clean: Vec<_> = clean.map(|(what, _)| view! { <li>{format!("No {what}")}</li> }).collect();
    if let Some(shares) = report.shares {
        sections.insert(usize::from(!report.why_no_plan.is_empty()), endings(desk, shares));
    }
    let is_hidden = clean.is_empty() || !report.unsettled.is_empty();
    view! { <ul class="all-clear" hidden=is_hidden>{clean}</ul>{sections} }
}

fn endings(desk: Desk, shares: Shares) -> AnyView {
    let method = shares.method();
    let row = move |ending: Share| {
        let percent = ending.percent();
        let Share { title, outcome, share, place, choices } = ending;
        let (class, kind) = match outcome {
            Outcome::Finished => ("finished", None),
            Outcome::DeadEnd => ("dead", place.as_ref().map(|_| "dead end")),
            Outcome::OnTrack => ("going", None),
        };
        let play = choices.map(|it| play_button(desk, desk.manager.get_untracked(), it, &title));
        view! {
            <li class=class>
                <span class="title">{title}" "<small>{kind}</small></span>
                <span class="track" aria-hidden="true"><span style:width=format!("{}%", 100.0 * share.value)></span></span>
                <span class="percent">{percent}</span>
                <span class="where">{place_button(desk, place)}</span>
                <span class="go">{play}</span>
            </li>
        }
    };
    view! {
        <section aria-label="Endings">
            <h3>"Endings"</h3>
            <p>{method}</p>
            <ul class="shares">{shares.endings.into_iter().map(row).collect_view()}</ul>
        </section>
    }
    .into_any()
}
