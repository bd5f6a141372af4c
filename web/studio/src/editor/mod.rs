//! The pane in which the story's files are written.

mod assistant;
mod bridge;
mod commands;
mod host;
mod problems;
mod prompt;
mod proofreading;

use leptos::html;
use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_study::Study;
use plotwright_study::definition::holds_story;

use crate::session::Session;
use crate::tabs::{Tab, Tabs};
use assistant::{Assistant, Deed};
use bridge::Mounted;
pub use problems::with_code;
use problems::{Problem, Problems};
use prompt::{Remarks, Tools};

const NEW_SCRIPT: &str = include_str!("new-story.xml");

#[component]
pub fn EditorPane(session: Session) -> impl IntoView {
    let project = session.project;
    let selected = RwSignal::new(String::new());
    // Cases can be megabytes long, so they get a tab only when a problem in them is visited.
    let names = Memo::new(move |_| {
        let has_tab = |name: &&String| !Package::is_cases(name) || selected.read() == **name;
        project.files.read().files.keys().filter(has_tab).cloned().collect::<Vec<_>>()
    });
    let at_top = names.get_untracked().into_iter().find(|name| !name.contains('/'));
    selected.set(at_top.unwrap_or_default());
    let report = Memo::new(move |_| {
        Some(proofreading::current(session.report.read().as_ref()?, &project.files.read()))
    });
    let problems = Memo::new(move |_| report.read().as_ref().map(problems::locate));

    let host = NodeRef::<html::Div>::new();
    let mounted = RwSignal::new_local(None::<Mounted>);
    let (prompt, remark) = (RwSignal::new(None), RwSignal::new(None));
    let assistant = Assistant { files: project.files, selected, problems, mounted, prompt, remark };
    Effect::new(move || {
        let on_edit = move |name, text| {
            remark.set(None);
            project.edit(name, text);
        };
        mounted.set(host.get().map(|host| Mounted::new(&host, on_edit, assistant.into())));
    });
    Effect::new(move || {
        let Some(Mounted { editor, .. }) = &*mounted.read() else { return };
        for name in names.get() {
            let text = project.files.read().files.get(&name).cloned();
            text.inspect(|text| editor.set_text(&name, text));
        }
        editor.show(&selected.get());
    });
    Effect::new(move || {
        if let (Some(mounted), Some(report), Some(problems)) =
            (&*mounted.read(), report.get(), problems.get())
        {
            let files = report.package.files.iter().filter(|it| names.read().contains(it.0));
            files.for_each(|(name, text)| mounted.mark(name, text, &problems));
        }
    });

    Effect::new(move || {
        if let Some((file, offset)) = session.spot.get().filter(|_| mounted.read().is_some()) {
            untrack(|| assistant.perform(Deed::Visit(file, offset)));
            session.spot.set(None);
        }
    });
    let add_story_xml = move |_| {
        project.edit(Package::SCRIPT.to_owned(), NEW_SCRIPT.to_owned());
        selected.set(Package::SCRIPT.to_owned());
    };
    let add_study_xml = move |_| {
        project.add_study();
        selected.set(Study::FILE.to_owned());
    };
    let tab = move |name: String| {
        let name = StoredValue::new(name);
        let is_wrong = move |Problem { diagnostic, .. }: &Problem| {
            diagnostic.is_error() && name.read_value() == diagnostic.file
        };
        view! {
            <Tab
                is_selected=move || selected.get() == name.get_value()
                class:has-errors=move || problems.read().iter().flatten().any(is_wrong)
                on:click=move |_| selected.set(name.get_value())
            >
                {name.get_value()}
            </Tab>
        }
    };
    view! {
        <div class="pane-bar files">
            <Tabs label="Files">
                <For each=move || names.get() key=String::clone children=tab />
            </Tabs>
            <button
                class="button quiet"
                title="Give the story a title, names and prose of your own"
                hidden=move || project.files.with(|it| it.source(Package::SCRIPT).is_some() || !holds_story(it))
                on:click=add_story_xml
            >
                "Add story.xml"
            </button>
            <button
                class="button quiet add-study"
                title="Run a study on this story"
                hidden=move || project.files.with(|it| it.source(Package::SCRIPT).is_none() || Study::is_in(it))
                on:click=add_study_xml
            >
                "Add study.xml"
            </button>
        </div>
        <Tools assistant />
        <div class="editor" role="tabpanel" aria-label="Editor" node_ref=host></div>
        <Remarks assistant />
        <Problems assistant report />
    }
}
