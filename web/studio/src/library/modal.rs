//! The dialogs about one story, of which one is open at a time.

use leptos::html;
use leptos::prelude::*;

use super::history::history;
use super::shelf::rename_form;
use crate::project::Library;
use crate::share::share_form;

#[derive(Clone, Copy)]
pub enum Dialog {
    Rename,
    History,
    Share,
}

/// The dialog that is open, and the id of its project.
#[derive(Clone, Copy, Default)]
pub struct Modals(RwSignal<Option<(Dialog, String)>>);

impl Modals {
    pub fn open(self, dialog: Dialog, id: String) {
        self.0.set(Some((dialog, id)));
    }
}

#[component]
pub fn Dialogs(library: Library, modals: Modals) -> impl IntoView {
    let frame = move |(dialog, id): (Dialog, String)| {
        let element = NodeRef::<html::Dialog>::new();
        Effect::new(move || element.get().iter().for_each(|element| _ = element.show_modal()));
        let close =
            Callback::new(move |()| element.get_untracked().iter().for_each(|it| it.close()));
        let label = library.label(&id);
        let (heading, content) = match dialog {
            Dialog::Rename => (format!("Rename “{label}”"), rename_form(library, id, close)),
            Dialog::History => (format!("Snapshots of “{label}”"), history(library, id, close)),
            Dialog::Share => (format!("Share “{label}”"), share_form(library, &id)),
        };
        let name = heading.clone();
        view! {
            // A number key would otherwise make a choice in the story behind.
            <dialog class="modal" aria-label=name node_ref=element on:keydown=|event| event.stop_propagation()>
                <header>
                    <h2>{heading}</h2>
                    <button class="button quiet" on:click=move |_| close.run(())>"Close"</button>
                </header>
                {content}
            </dialog>
        }
    };
    // In a list keyed by nothing that repeats, so that each opening gets a new element.
    let count = StoredValue::new(0_u32);
    let opened = move || {
        count.update_value(|count| *count += 1);
        modals.0.get().map(|opened| (count.get_value(), opened))
    };
    view! { <For each=opened key=|it| it.0 children=move |it| untrack(|| frame(it.1)) /> }
        .into_any()
}
