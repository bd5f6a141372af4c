//! The Library view: the author's stories, and templates and examples to start from.

mod gallery;
mod history;
mod modal;
mod notices;
mod opener;
mod shelf;

use leptos::prelude::*;

use crate::project::{EXAMPLES, Library, TEMPLATES};
use gallery::gallery;
pub use modal::{Dialog, Dialogs, Modals};
pub use notices::Notices;
pub use opener::{Pick, accept_drops, opener};
use shelf::{deleted_stories, own_stories};

#[component]
pub fn LibraryView(library: Library, modals: Modals) -> impl IntoView {
    let keeping = move || match library.is_persistent.get() {
        true => {
            "Your stories are kept in this browser, which has agreed not to clear them unless you do."
        }
        false => {
            "Your stories are kept in this browser only, and it may clear them. Download what you want to keep."
        }
    };
    view! {
        <main class="library">
            <section aria-label="Your stories">
                <header>
                    <div><h2>"Your stories"</h2><p>{keeping}</p></div>
                    {opener(library, Pick::Files, "Import files or a zip…", "button")}
                    {opener(library, Pick::Folder, "Import a folder…", "button")}
                </header>
                {own_stories(library, modals)}
                {deleted_stories(library)}
            </section>
            <section aria-label="Templates">
                <h2>"Start a story"</h2>
                <p>"Each template plays as it is, and its comments say what to try next."</p>
                {gallery(TEMPLATES, move |template| library.start_from(template))}
            </section>
            <section aria-label="Examples">
                <h2>"Examples"</h2>
                <p>"Change one, and the changed copy joins your stories."</p>
                {gallery(EXAMPLES, move |example| library.select(example.name))}
            </section>
        </main>
    }
    .into_any()
}

/// A time in milliseconds since 1970, as the browser's language writes it.
fn moment(time: f64, precision: &str) -> String {
    let options = js_sys::Object::new();
    for (name, style) in [("dateStyle", "medium"), ("timeStyle", precision)] {
        _ = js_sys::Reflect::set(&options, &name.into(), &style.into());
    }
    js_sys::Date::new(&time.into()).to_locale_string("default", &options).into()
}
