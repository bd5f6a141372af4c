//! The author's own stories, and the deleted ones.

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use super::{Dialog, Modals, moment};
use crate::project::{About, Entry, Library};

pub fn own_stories(library: Library, modals: Modals) -> AnyView {
    let entries = Memo::new(move |_| library.own());
    let ids = move || entries.get().into_iter().rev().map(|entry| entry.key).collect::<Vec<_>>();
    let last_deleted = RwSignal::new(None::<String>);
    let undo = move || {
        let id = last_deleted.get().filter(|id| library.about(id).is_deleted)?;
        let button = NodeRef::<html::Button>::new();
        // The button that was pressed has gone with its story.
        button.on_load(|button| request_animation_frame(move || _ = button.focus()));
        Some(view! {
            <div class="notice" role="status">
                <span>{format!("“{}” is deleted.", library.label(&id))}</span>
                <button class="button" node_ref=button on:click=move |_| library.set_deleted(&id, false)>
                    "Undo"
                </button>
            </div>
        })
    };
    let row = move |id: String| {
        let own = id.clone();
        let entry = Memo::new(move |_| entries.read().iter().find(|it| it.key == own).cloned());
        story(library, modals, StoredValue::new(id), entry, last_deleted)
    };
    view! {
        {undo}
        <ul class="shelf" hidden=move || entries.read().is_empty()>
            <For each=ids key=String::clone children=row />
        </ul>
        <p class="bare-shelf" hidden=move || !entries.read().is_empty()>
            "Nothing here yet. Start from a template, or drop files, a folder or a zip anywhere on this window."
        </p>
    }
    .into_any()
}

fn story(
    library: Library,
    modals: Modals,
    id: StoredValue<String>,
    entry: Memo<Option<Entry>>,
    last_deleted: RwSignal<Option<String>>,
) -> AnyView {
    let title = move || entry.get().map(|entry| entry.title);
    let about = Memo::new(move |_| library.about(&id.read_value()));
    let edited = move || about.get().edited.map(|time| format!("Edited {}", moment(time, "short")));
    let is_exported = move || about.with(|it| it.exported.is_some() && !it.is_edited_since_export);
    let action = move |name: &'static str, act: Box<dyn Fn(String)>| {
        view! { <button class="button quiet" on:click=move |_| act(id.get_value())>{name}</button> }
    };
    let dialog = |dialog| Box::new(move |id| modals.open(dialog, id));
    let delete = move |id: String| {
        library.set_deleted(&id, true);
        last_deleted.set(Some(id));
    };
    view! {
        <li aria-label=title class:open=move || entry.get().is_some_and(|entry| entry.is_open)>
            <div>
                <h3><button on:click=move |_| library.select(&id.get_value())>{title}</button></h3>
                <p>
                    <span>{edited}</span>
                    <span class:unexported=move || !is_exported()>{move || exported(&about.read())}</span>
                </p>
            </div>
            <div class="story-actions">
                {action("Rename", dialog(Dialog::Rename))}
                {action("Duplicate", Box::new(move |id| _ = library.duplicate(&id, library.files(&id))))}
                {action("Snapshots", dialog(Dialog::History))}
                {action("Share", dialog(Dialog::Share))}
                {action("Download", Box::new(move |id| library.export(&id)))}
                {action("Delete", Box::new(delete))}
            </div>
        </li>
    }
    .into_any()
}

fn exported(about: &About) -> String {
    let since = if about.is_edited_since_export { ", and edited since" } else { "" };
    let last = |time| format!("Last exported {}{since}", moment(time, "short"));
    about.exported.map_or("Never exported".to_owned(), last)
}

pub fn rename_form(library: Library, id: String, close: Callback<()>) -> AnyView {
    let name = RwSignal::new(library.label(&id));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        library.rename(&id, &name.get_untracked());
        close.run(());
    };
    view! {
        <p>"This is its name in your library. Readers see the title in story.xml; leave the name empty to use that."</p>
        <form class="line" on:submit=on_submit>
            <input aria-label="Name" maxlength="200" autofocus bind:value=name />
            <button class="button primary">"Rename"</button>
        </form>
    }
    .into_any()
}

pub fn deleted_stories(library: Library) -> AnyView {
    let entries = Memo::new(move |_| library.deleted());
    let row = move |Entry { key, title, .. }| {
        let id = StoredValue::new(key);
        let question = format!(
            "Erase “{title}” with its snapshots, reading times and pilot runs? This cannot be undone."
        );
        let erase = move |_| {
            if window().confirm_with_message(&question) == Ok(true) {
                library.erase(&id.get_value());
            }
        };
        view! {
            <li>
                <div>{title}</div>
                <div class="story-actions">
                    <button class="button quiet" on:click=move |_| library.set_deleted(&id.get_value(), false)>
                        "Put back"
                    </button>
                    <button class="button quiet" on:click=erase>"Erase"</button>
                </div>
            </li>
        }
    };
    view! {
        <details class="deleted" hidden=move || entries.read().is_empty()>
            <summary>{move || format!("Deleted stories ({})", entries.read().len())}</summary>
            <ul class="shelf">{move || entries.get().into_iter().map(row).collect_view()}</ul>
        </details>
    }
    .into_any()
}
