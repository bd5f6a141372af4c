//! Warnings about the keeping of stories, shown above every view.

use leptos::ev;
use leptos::prelude::*;
use plotwright_ui::download;

use super::{Dialog, Modals};
use crate::notice::{Notice, Tone};
use crate::project::{Failure, Library, Store};

#[component]
pub fn Notices(library: Library, modals: Modals) -> impl IntoView {
    let store = library.store;
    window_event_listener(ev::beforeunload, move |event| {
        if store.is_at_risk() {
            event.prevent_default();
        }
    });
    let failure = Memo::new(move |_| store.failure.get());
    let unreadable = Memo::new(move |_| store.unreadable.read().len());
    view! {
        {move || failure.get().map(|failure| not_saved(library, failure))}
        {move || (unreadable.get() > 0).then(|| not_read(store, unreadable.get()))}
        {move || library.clashed.get().map(|id| clash(library, modals, id))}
        {move || library.import_failure.get().map(|reason| {
            let dismiss = action("Dismiss", move || library.import_failure.set(None));
            notice(Tone::Bad, String::new(), reason, vec![dismiss])
        })}
    }
    .into_any()
}

fn not_saved(library: Library, failure: Failure) -> AnyView {
    let export = move || library.export(&library.current.get_untracked());
    let mut actions = vec![action("Download this story", export)];
    if failure != Failure::Unavailable {
        actions.push(action("Try again", move || library.store.flush()));
    }
    let cause = match failure {
        Failure::Unavailable => "This browser’s storage is blocked or cannot be opened.".to_owned(),
        Failure::Full => {
            "This browser’s storage is full; erasing old stories or snapshots makes room."
                .to_owned()
        }
        Failure::Other(cause) => format!("This browser’s storage failed ({cause})."),
    };
    let text = format!("{cause} Download your work before you close this tab.");
    notice(Tone::Bad, "Your work is not being saved. ".to_owned(), text, actions)
}

fn not_read(store: Store, count: usize) -> AnyView {
    let export =
        move || download("unreadable-records.json", "application/json", &store.export_unreadable());
    let erase = move || {
        let question = "Erase the records that cannot be read? This cannot be undone.";
        if window().confirm_with_message(question) == Ok(true) {
            store.remove_unreadable();
        }
    };
    let records = if count == 1 { "record" } else { "records" };
    notice(
        Tone::Warn,
        format!("{count} saved {records} cannot be read. "),
        "The cause may be damage, or a newer release of Plotwright. Nothing has been removed."
            .into(),
        vec![action("Download the records", export), action("Erase", erase)],
    )
}

fn clash(library: Library, modals: Modals, id: String) -> AnyView {
    let lead = format!("“{}” was edited in two tabs at once. ", library.label(&id));
    let actions = vec![
        action("See the snapshots", move || modals.open(Dialog::History, id.clone())),
        action("Dismiss", move || library.clashed.set(None)),
    ];
    notice(Tone::Warn, lead, "The other tab’s version is kept as a snapshot.".into(), actions)
}

fn action(name: &'static str, act: impl Fn() + 'static) -> AnyView {
    view! { <button class="button" on:click=move |_| act()>{name}</button> }.into_any()
}

fn notice(tone: Tone, lead: String, text: String, actions: Vec<AnyView>) -> AnyView {
    view! {
        <Notice tone>
            <span><strong>{lead}</strong>{text}</span>
            <span class="notice-actions">{actions}</span>
        </Notice>
    }
    .into_any()
}
