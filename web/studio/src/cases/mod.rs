//! The story's cases: rating a play, and the list of them.

mod list;
mod rate;

use leptos::prelude::*;
use plotwright_protocol::cases::{Change, Changed};
use plotwright_protocol::study::{Reply, Request};
use plotwright_story::Package;

use crate::project::Project;
use crate::study::{ErrandStatus, Errands};
pub use list::CaseList;
pub use rate::RateOffer;

/// Has a worker change the cases, and keeps the way back.
#[derive(Clone, Copy)]
pub struct Clerk {
    project: Project,
    errands: Errands,
    summary: RwSignal<String>,
    /// The cases before and after the last change.
    undo: RwSignal<Option<[Package; 2]>>,
}

impl Clerk {
    pub fn new(project: Project, errands: Errands) -> Self {
        Self { project, errands, summary: RwSignal::default(), undo: RwSignal::default() }
    }

    /// The request must be about the files as they are now.
    pub fn ask(self, request: Request) {
        let before = untrack(|| self.project.cases());
        self.errands.ask(request, move |reply| {
            let Reply::CasesChanged(Changed { files, summary }) = reply else { return };
            if untrack(|| self.project.cases()) != before {
                let reason = "The cases were changed meanwhile. Try again.";
                return self.errands.failure.set(Some(reason.to_owned()));
            }
            let mut after = before.clone();
            after.files.extend(files);
            self.apply(after, summary);
        });
    }

    fn change(self, change: Change) {
        let file = untrack(|| own_file(self.project));
        self.ask(Request::ChangeCases { file, change });
    }

    fn apply(self, after: Package, summary: String) {
        let before = untrack(|| self.project.cases());
        let is_change = before != after;
        if is_change {
            self.project.set_cases(after.clone());
        }
        self.undo.set(is_change.then_some([before, after]));
        self.summary.set(summary);
    }

    /// What was last done, with a button to undo it for as long as nothing else has been.
    pub fn receipt(self) -> impl IntoView {
        let can_undo =
            move || self.undo.read().as_ref().is_some_and(|[_, it]| *it == self.project.cases());
        let said = NodeRef::<leptos::html::Span>::new();
        let undo = move |_| {
            let Some([before, _]) = self.undo.get_untracked() else { return };
            self.project.set_cases(before);
            self.undo.set(None);
            self.summary.set("Undone.".to_owned());
        };
        // The button that was pressed is often gone, and the keyboard would lose its place.
        let follow = move |_: &(), _: Option<&()>, _: Option<()>| {
            said.get_untracked().iter().for_each(|said| _ = said.focus());
        };
        Effect::watch(move || self.summary.track(), follow, false);
        view! {
            <p class="receipt">
                <span role="status" tabindex="-1" node_ref=said>{self.summary}</span>
                <button class="button" hidden=move || !can_undo() on:click=undo>"Undo this"</button>
            </p>
        }
    }

    fn status(self) -> impl IntoView {
        view! { <ErrandStatus errands=self.errands label="Reading the cases" />{self.receipt()} }
    }
}

/// The name and text of the cases of the story that the studio plays. A study with no story of its
/// own is shown by the first that it plays.
fn own_file(project: Project) -> (String, String) {
    let name = project.story_folder.get() + Package::CASES;
    let files = project.files.read();
    files.source(&name).map_or((name.clone(), String::new()), |it| (it.name.into(), it.text.into()))
}
