//! The story's cases, to inspect, delete and download.

use leptos::prelude::*;
use plotwright_protocol::cases::{Change, Listing, PAGE_LENGTH};
use plotwright_protocol::study::{Reply, Request};
use plotwright_story::Package;
use plotwright_story::cases::{Case, Entry, Liking, Overview};
use plotwright_study::data::name_of;
use plotwright_ui::download;

use super::{Clerk, own_file};
use crate::project::Project;
use crate::study::Errands;

/// A section for a `.desk`. It reads the cases only while `is_shown`.
#[component]
pub fn CaseList(project: Project, is_shown: Signal<bool>) -> impl IntoView {
    let clerk = Clerk::new(project, Errands::new());
    let file = Memo::new(move |last: Option<&(String, String)>| match (is_shown.get(), last) {
        (false, Some(last)) => last.clone(),
        _ => own_file(project),
    });
    let (page, listing) = (RwSignal::new(0), RwSignal::new(None::<Listing>));
    Effect::new(move || {
        let request = Request::ListCases { file: file.get(), page: page.get() };
        clerk.errands.ask(request, move |reply| {
            if let Reply::Cases(found) = reply {
                listing.set(Some(*found));
            }
        });
    });
    let overview = move || listing.read().as_ref().map(|it| it.overview.clone());
    let count = move |of: fn(Overview) -> usize| overview().map_or(0, of);
    let shown_page = move || listing.read().as_ref().map_or(0, |it| it.page);
    let pages = move || count(|it| it.cases).div_ceil(PAGE_LENGTH);
    let has_no_file = move || file.read().1.is_empty();

    let save =
        move |_| download(Package::CASES, "application/xml", file.read_untracked().1.as_bytes());
    let clear = move |_| {
        let mut rest = untrack(|| project.cases());
        rest.files.remove(&file.read_untracked().0);
        clerk.apply(rest, "Deleted every case and count.".to_owned());
    };
    let rows = move || {
        let cases = listing.get().map(|it| it.cases).unwrap_or_default().into_iter();
        cases.map(|(index, case, entries)| row(clerk, index, case, entries)).collect_view()
    };
    view! {
        <section class="cases" aria-labelledby="cases-title">
            <h2 id="cases-title">"Cases"</h2>
            <p class="tally">{move || overview().map(|it| it.sentence())}</p>
            <p hidden=move || { count(|it| it.cases) > 0 }>
                "A case is a rated play. Finish a story with plot points and choose “Rate this play”, or add a study’s ratings from "
                <a href="#results">"Results"</a>"."
            </p>
            <div class="row" hidden=has_no_file>
                <button class="button" on:click=save>"Download cases.xml"</button>
                <button
                    class="button"
                    hidden=move || count(|it| it.simulated) == 0
                    on:click=move |_| clerk.change(Change::DeleteSimulated)
                >
                    "Delete the simulated"
                </button>
                <button class="button" on:click=clear>"Delete all"</button>
            </div>
            {clerk.status()}
            {move || overview().map(|it| (likings("Plot point", it.points), likings("Director’s action", it.deeds)))}
            <ul class="case-rows">{rows}</ul>
            <div class="row" hidden=move || pages() < 2>
                <button class="button" disabled=move || shown_page() == 0 on:click=move |_| page.set(shown_page() - 1)>
                    "Newer"
                </button>
                <span>{move || format!("Page {} of {}", shown_page() + 1, pages())}</span>
                <button class="button" disabled=move || { shown_page() + 1 >= pages() } on:click=move |_| page.set(shown_page() + 1)>
                    "Older"
                </button>
            </div>
        </section>
    }
}

fn signed(rating: f64) -> AnyView {
    let (is_liked, is_disliked) = (rating > 0.0, rating < 0.0);
    let text = format!("{rating:+.2}").replace('-', "−");
    view! { <b class="liking" class:liked=is_liked class:disliked=is_disliked>{text}</b> }
        .into_any()
}

fn likings(kind: &'static str, likings: Vec<Liking>) -> Option<AnyView> {
    let row = |Liking { name, ratings, mean }| {
        view! { <tr><th scope="row">{name}</th><td>{ratings}</td><td>{signed(mean)}</td></tr> }
    };
    (!likings.is_empty()).then(|| {
        view! {
            <details class="likings">
                <summary>{format!("{kind}s, the best liked first")}</summary>
                <table>
                    <thead><tr><th>{kind}</th><th>"Ratings"</th><th>"Mean, −1 to 1"</th></tr></thead>
                    <tbody>{likings.into_iter().map(row).collect_view()}</tbody>
                </table>
            </details>
        }
        .into_any()
    })
}

fn row(clerk: Clerk, index: usize, case: Case, entries: Vec<Entry>) -> AnyView {
    let facts = [
        Some(format!("{} choices", case.trace.len())),
        Some(format!("{:.0}% sure", 100.0 * case.confidence)),
        case.experience.map(name_of),
        case.seconds.map(|seconds| format!("{:.1} min", seconds / 60.0)),
    ];
    let step = |entry| {
        let (class, kind, name, rating) = match entry {
            Entry::Choice(name) => ("choice", "Chose", name, None),
            Entry::Point(name, rating) => ("point", "Plot point", name, rating),
            Entry::Deed(name, rating) => ("deed", "Director", name, rating),
        };
        view! { <li class=class><small>{kind}</small><span>{name}</span>{rating.map(signed)}</li> }
    };
    let is_open = RwSignal::new(false);
    let steps = move || is_open.get().then(|| entries.iter().cloned().map(step).collect_view());
    let name = format!("Case {}", index + 1);
    view! {
        <li>
            <details on:toggle=move |_| is_open.set(true)>
                <summary>
                    <strong>{name.clone()}</strong>" "{signed(case.overall)}" "
                    <span>{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>" "
                    {case.is_simulated.then(|| view! { <em class="simulated">"Simulated"</em> })}
                </summary>
                <ol>{steps}</ol>
            </details>
            <button
                class="button quiet"
                aria-label=format!("Delete {}", name.to_lowercase())
                disabled=move || clerk.errands.is_busy.get()
                on:click=move |_| clerk.change(Change::Delete(index))
            >
                "Delete"
            </button>
        </li>
    }
    .into_any()
}
