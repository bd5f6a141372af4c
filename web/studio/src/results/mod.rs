//! The Results view: one source of records at a time, and the report on it.

mod exclusions;
mod exports;
mod imported;
mod learning;
mod live;
mod map;
mod replay;
mod simulated;

use leptos::ev::DragEvent;
use leptos::prelude::*;
use plotwright_protocol::study::{Data, Findings, Reply, Request, Section, Source};
use plotwright_study::analysis::Settings;
use plotwright_study::data::{self, Selection};

use crate::project::Project;
use crate::session::Session;
use crate::study::{Collector, ErrandStatus, Errands, StudyErrors, menu, sound_study};
use crate::tabs::{Tab, Tabs};
use crate::views::{View, Views};
use imported::Imported;
use live::Live;

const MOST_PROBLEMS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Feed {
    Collector,
    Files,
    Pilots,
    Simulated,
}

const FEEDS: [(Feed, &str); 4] = [
    (Feed::Collector, "Collector"),
    (Feed::Files, "Files"),
    (Feed::Pilots, "Pilots"),
    (Feed::Simulated, "Simulated"),
];

/// What the parts of the view share.
#[derive(Clone, Copy)]
struct Results {
    errands: Errands,
    /// The findings, with the data that they are of.
    shown: RwSignal<Option<(Data, Findings)>>,
}

impl Results {
    fn data(self) -> Option<Data> {
        self.shown.read().as_ref().map(|shown| shown.0.clone())
    }

    fn with<T: Default>(self, read: impl FnOnce(&Findings) -> T) -> T {
        self.shown.read().as_ref().map(|shown| read(&shown.1)).unwrap_or_default()
    }
}

#[component]
pub fn ResultsView(session: Session, views: Views, collector: Collector) -> impl IntoView {
    let project = session.project;
    let sound = sound_study(session, views, View::Results);
    let has_pilots = !project.pilots.read_untracked().is_empty();
    let feed = RwSignal::new(match project.collector.read_untracked().is_empty() {
        false => Feed::Collector,
        true if has_pilots => Feed::Pilots,
        true => Feed::Simulated,
    });
    let is_watched =
        Signal::derive(move || views.shows(View::Results) && feed.get() == Feed::Collector);
    let (live, imported) = (Live::new(sound, is_watched), Imported::new());
    let population = RwSignal::new(None);
    let selection = RwSignal::new(Selection::default());
    let settings = RwSignal::new(Settings::default());
    let rules = Memo::new(move |last| {
        sound.get().map(|it| it.study.exclusions).or(last.copied()).unwrap_or_default()
    });
    Effect::new(move || settings.set(rules.get().into()));

    let data = Memo::new(move |last: Option<&Option<Data>>| {
        if !views.shows(View::Results) {
            return last.cloned().flatten();
        }
        let files =
            |files: Vec<_>| (!files.is_empty()).then(|| Source::Files(files, selection.get()));
        let named = |name: &str, text: String| {
            files(Vec::from_iter((!text.is_empty()).then(|| (name.to_owned(), text))))
        };
        let source = match feed.get() {
            Feed::Collector => named("collector", live.records.get()),
            Feed::Files => files(imported.files.get()),
            Feed::Pilots => named("pilots", data::export(project.pilots.read().iter())),
            Feed::Simulated => population.get().map(Source::Simulated),
        };
        Some(Data { source: source?, package: project.files.get(), settings: settings.get() })
    });
    let results = Results { errands: Errands::new(), shown: RwSignal::default() };
    let analyse = move || {
        results
            .errands
            .forget(|request| !matches!(request, Request::Export { .. } | Request::Learn(_)));
        results.errands.failure.set(None);
        let Some(data) = data.get() else { return results.shown.set(None) };
        results.errands.ask(Request::Analyse(data.clone()), move |reply| {
            if let Reply::Findings(findings) = reply {
                results.shown.set(Some((data, *findings)));
            }
        });
    };
    Effect::new(analyse);
    // A selection belongs to the records that it was made among.
    let start_over = move || {
        selection.set(Selection::default());
        results.shown.set(None);
    };
    let origin = Memo::new(move |_| match feed.get() {
        Feed::Files => (Feed::Files, imported.files.read().len()),
        Feed::Collector => (Feed::Collector, live.origin.get() as usize),
        other => (other, 0),
    });
    Effect::watch(move || origin.track(), move |_, _, _| start_over(), false);

    let tab = move |(of, name): (Feed, &'static str)| {
        view! { <Tab is_selected=move || feed.get() == of on:click=move |_| feed.set(of)>{name}</Tab> }
    };
    let panel = move |of: Feed, content: AnyView| {
        view! { <div class="source" role="tabpanel" hidden=move || feed.get() != of>{content}</div> }
    };
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        event.stop_propagation();
        imported.add(event.data_transfer().and_then(|data| data.files()));
        feed.set(Feed::Files);
    };
    let is_empty = move || results.shown.read().is_none();
    let has_failed = move || results.errands.failure.read().is_some();
    let payments = Signal::derive(move || live.connection.get().filter(|_| is_watched.get()));
    view! {
        <StudyErrors session />
        <main class="results" on:drop=on_drop>
            <div class="desk">
                <section>
                    <h2>"Data"</h2>
                    <Tabs label="Source">{FEEDS.map(tab)}</Tabs>
                    {panel(Feed::Collector, live.view(collector))}
                    {panel(Feed::Files, imported.view())}
                    {panel(Feed::Pilots, pilots(project))}
                    {panel(Feed::Simulated, simulated::view(sound, population))}
                    {selectors(results, selection)}
                </section>
                {exclusions::view(settings, sound)}
                {learning::view(results, project)}
                {exports::view(results, payments, sound)}
            </div>
            <article class="report" aria-busy=move || results.errands.is_busy.get().to_string()>
                <ErrandStatus errands=results.errands label="Analysing" />
                <button class="button" hidden=move || !has_failed() on:click=move |_| untrack(analyse)>"Try again"</button>
                <p class="placeholder" hidden=move || data.read().is_some()>
                    "There are no records here yet. To see the whole analysis before you recruit, simulate some participants."
                </p>
                <div hidden=is_empty class:outdated=has_failed>{report(results, session, views)}</div>
            </article>
        </main>
    }
}

fn report(results: Results, session: Session, views: Views) -> AnyView {
    let problems = move || {
        let problems = results.with(|it| it.holdings.problems.clone());
        let (count, rows) = (problems.len(), problems.into_iter().take(MOST_PROBLEMS));
        (count > 0).then(|| {
            view! {
                <details class="unread" open>
                    <summary>{format!("Warnings about the data ({count})")}</summary>
                    <ul>{rows.map(|problem| view! { <li>{problem}</li> }).collect_view()}</ul>
                </details>
            }
        })
    };
    view! {
        {move || results.with(|it| it.warning.clone()).map(|text| view! { <p class="warning">{text}</p> })}
        <h1>{move || results.with(|it| it.title.clone())}</h1>
        {problems}
        // Keyed by content, so that a refresh leaves alone what is unfolded in unchanged sections.
        <For
            each=move || results.with(|it| it.sections.clone())
            key=|section| section.html.clone()
            children=|Section { title, html }| view! { <section><h2>{title}</h2><div inner_html=html></div></section> }
        />
        {map::view(results, session, views)}
        {replay::view(results)}
    }
    .into_any()
}

/// Menus for when the records are of several studies, origins or revisions.
fn selectors(results: Results, selection: RwSignal<Selection>) -> AnyView {
    let kinds = move || {
        let kinds = results.with(|it| it.holdings.kinds.clone()).into_iter();
        let name = |(study, origin): &(String, _)| format!("{study} ({})", data::name_of(origin));
        kinds.map(|kind| (Some(kind.clone()), name(&kind))).collect::<Vec<_>>()
    };
    let kind = move || results.with(|it| Some((it.study.clone(), it.origin)));
    let pick_kind = move |kind: Option<_>| {
        let (study, origin) = kind.unzip();
        selection.set(Selection { study, origin, revision: None });
    };
    let revisions = move || {
        let each = results.with(|it| it.holdings.revisions.clone()).into_iter();
        let each = each.map(|revision| (Some(revision.clone()), revision));
        [(None, "All".to_owned())].into_iter().chain(each).collect::<Vec<_>>()
    };
    view! {
        <div hidden=move || kinds().len() < 2>{menu("Records", kinds, kind, pick_kind)}</div>
        <div hidden=move || revisions().len() < 3>
            {menu("Revision", revisions, move || selection.get().revision, move |it| selection.write().revision = it)}
        </div>
    }
    .into_any()
}

fn pilots(project: Project) -> AnyView {
    let on_delete = move |_| {
        if window().confirm_with_message("Delete this study’s pilot runs from this browser?")
            == Ok(true)
        {
            project.update_pilots(Vec::clear);
        }
    };
    view! {
        <p>
            "Runs made in the "<a href="#study">"Study view"</a>", and kept in this browser: "
            {move || project.pilots.read().len()}"."
        </p>
        <button class="button" disabled=move || project.pilots.read().is_empty() on:click=on_delete>
            "Delete the pilot runs"
        </button>
    }
    .into_any()
}
