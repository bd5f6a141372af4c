//! Puts the screen together.

use leptos::prelude::*;
use plotwright_protocol::Features;

use crate::backstage::BackstagePane;
use crate::cases::CaseList;
use crate::compare::CompareView;
use crate::drama::DramaView;
use crate::editor::EditorPane;
use crate::glue::GlueView;
use crate::graph::GraphPane;
use crate::levels::LevelsView;
use crate::library::{Dialogs, LibraryView, Modals, Notices, accept_drops};
use crate::masthead::Masthead;
use crate::notice::{Notice, Tone};
use crate::panes::{Layout, Pane, Panes};
use crate::play::PlayPane;
use crate::progress::Progress;
use crate::project::{Library, Opened, Project, Store};
use crate::pruning::PruningView;
use crate::report::{Desk, ReportView, TestAlarm, TestDrawer};
use crate::results::ResultsView;
use crate::session::{Halt, Session};
use crate::share::follow_links;
use crate::study::{Collector, ScriptedView, StudyView};
use crate::views::{View, ViewSlot, Views};

#[component]
pub fn App(opened: Opened) -> impl IntoView {
    let store = Store::new(opened);
    let views = Views::new();
    let library = Library::new(store, views);
    let layout = Layout::new(store, views);
    let modals = Modals::default();
    accept_drops(library);
    follow_links(library);

    // Each project gets a session, and so a worker, of its own.
    let workspace = move || {
        library.current.track();
        let session = untrack(|| Session::open(Project::open(library)));
        view! { <Workspace views layout session /> }
    };
    view! {
        <Masthead library views modals layout />
        <Notices library modals />
        <Dialogs library modals />
        {workspace}
        <ViewSlot views of=View::Library><LibraryView library modals /></ViewSlot>
    }
}

#[component]
fn Workspace(views: Views, layout: Layout, session: Session) -> impl IntoView {
    let halt = move || {
        session.halt.get().map(|halt| {
            let reason = match halt {
                Halt::Cancelled => "Planning was cancelled.",
                Halt::Crashed => "The planner stopped unexpectedly; it may have run out of memory.",
            };
            view! {
                <Notice tone=Tone::Warn>
                    <span>{reason}" Your files are untouched."</span>
                    <button class="button" on:click=move |_| session.resume()>"Try again"</button>
                </Notice>
            }
        })
    };
    // The links stay as they are while the story has errors.
    views.features.set(Features::default());
    Effect::new(move || {
        let is_ensemble = session.project.route.read().manager.as_deref() == Some("ensemble");
        let roster = session.roster.read();
        let is_ensemble = is_ensemble || roster.own.as_deref() == Some("ensemble");
        if let Some(it) = roster.features {
            views.features.set(Features { levels: it.levels || is_ensemble, ..it });
        }
    });
    let collector = Collector::new(session.project);
    let desk = Desk::new(session, layout);
    let has_world = session.project.has_world();
    let write = move || match has_world {
        true => view! { <WriteView layout session desk /> }.into_any(),
        false => view! { <ScriptedView session views /> }.into_any(),
    };
    let scripted = |lack: &'static str| {
        view! { <main><p class="placeholder">"This study’s stories are scripted, so "{lack}"."</p></main> }
            .into_any()
    };
    let compare = move || match has_world {
        true => view! { <CompareView session views /> }.into_any(),
        false => scripted("there are no managers to compare"),
    };
    let pruning = move || match has_world {
        true => view! { <PruningView session views /> }.into_any(),
        false => scripted("there is no graph to prune"),
    };
    let drama = move || match has_world {
        true => view! { <DramaView session views /> }.into_any(),
        false => scripted("there is no plot to direct"),
    };
    view! {
        <Progress session />
        {halt}
        <TestAlarm desk />
        <ViewSlot views of=View::Write>{write()}</ViewSlot>
        <ViewSlot views of=View::Report><ReportView desk views /></ViewSlot>
        <ViewSlot views of=View::Levels><LevelsView session views /></ViewSlot>
        <ViewSlot views of=View::Pruning>{pruning()}</ViewSlot>
        <ViewSlot views of=View::Drama>{drama()}</ViewSlot>
        <ViewSlot views of=View::Compare>{compare()}</ViewSlot>
        <ViewSlot views of=View::Study><StudyView session views collector /></ViewSlot>
        <ViewSlot views of=View::Results><ResultsView session views collector /></ViewSlot>
        <ViewSlot views of=View::Glue>
            <GlueView project=session.project is_covered=Signal::derive(move || !views.shows(View::Glue)) />
        </ViewSlot>
        <ViewSlot views of=View::Cases>
            <main class="desk"><CaseList project=session.project is_shown=Signal::derive(move || views.shows(View::Cases)) /></main>
        </ViewSlot>
    }
}

#[component]
fn WriteView(layout: Layout, session: Session, desk: Desk) -> impl IntoView {
    let write = view! { <EditorPane session /> };
    let graph = view! {
        <GraphPane
            session
            drawing=session.drawing.into()
            choices=Signal::derive(move || session.followed())
            stale=session.is_stale.into()
            on_play=Callback::new(move |choices| session.jump(choices))
            on_grow=Callback::new(move |()| session.grow())
        />
    };
    Effect::new(move || session.watch_backstage(!layout.covers(Pane::Backstage)));
    let backstage = view! { <BackstagePane session /> };
    let play = view! { <PlayPane session layout /><TestDrawer desk /> };
    view! {
        <Panes layout contents=[write.into_any(), graph.into_any(), play.into_any()] backstage=backstage.into_any() />
    }
}
