//! Stories that travel in a link: making one, and following one.

mod form;
mod visit;

use leptos::ev;
use leptos::prelude::*;
use plotwright_story::link::{Link, Opening};
use wasm_bindgen::JsValue;

use crate::project::Library;
pub use form::share_form;
pub use visit::Visit;

/// The link in the page's address, if there is one.
pub fn addressed() -> Option<Link> {
    Link::parse(&window().location().hash().ok()?)
}

/// Whether the link is shown by itself, without the studio and its storage.
pub fn is_visit(link: &Link) -> bool {
    link.opening != Opening::Editor || link.is_embedded
}

/// Adds the story of each link to the editor that this page is sent to.
pub fn follow_links(library: Library) {
    let follow = move || {
        let Some(link) = addressed() else { return };
        if is_visit(&link) {
            _ = window().location().reload();
            return;
        }
        match link.unpack() {
            Ok(shared) => library.add_shared(shared),
            Err(error) => {
                library.import_failure.set(Some(format!("Could not open that: {error}.")))
            }
        }
        // Or each reload would add the story again.
        if let Ok(history) = window().history() {
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some("#write"));
        }
    };
    follow();
    window_event_listener(ev::hashchange, move |_| follow());
}
