//! The studio's main views. The address's hash says which is shown, so that links, reloading and
//! the Back button all work.
//!
//! To add one, list it in [`VIEWS`] and put a [`ViewSlot`] for it in `app.rs`.

use leptos::ev;
use leptos::prelude::*;
use plotwright_protocol::Features;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Library,
    Write,
    Report,
    Levels,
    Pruning,
    Drama,
    Compare,
    Study,
    Results,
    Cases,
    Glue,
}

/// Each view, with its hash and its name.
const VIEWS: [(View, &str, &str); 11] = [
    (View::Library, "#library", "Library"),
    (View::Write, "#write", "Write"),
    (View::Report, "#report", "Report"),
    (View::Levels, "#levels", "Levels"),
    (View::Pruning, "#pruning", "Pruning"),
    (View::Drama, "#drama", "Drama"),
    (View::Compare, "#compare", "Compare"),
    (View::Study, "#study", "Study"),
    (View::Results, "#results", "Results"),
    (View::Cases, "#cases", "Cases"),
    (View::Glue, "#glue", "Glue"),
];

#[derive(Clone, Copy)]
pub struct Views {
    current: RwSignal<View>,
    /// Those of the open story, when it last had no errors.
    pub features: RwSignal<Features>,
}

impl Views {
    pub fn new() -> Self {
        let addressed = || {
            let hash = window().location().hash().unwrap_or_default();
            VIEWS.into_iter().find(|entry| entry.1 == hash).map_or(View::Write, |entry| entry.0)
        };
        let current = RwSignal::new(addressed());
        window_event_listener(ev::hashchange, move |_| current.set(addressed()));
        Self { current, features: RwSignal::default() }
    }

    pub fn shows(self, view: View) -> bool {
        self.current.get() == view
    }

    /// Whether a view has anything to show of the open story.
    pub fn fits(self, view: View) -> bool {
        let Features { levels, goals, drama, cases } = self.features.get();
        match view {
            View::Levels => levels,
            View::Pruning => goals && !levels,
            View::Drama => drama,
            View::Cases => cases,
            _ => true,
        }
    }

    pub fn go_to(self, view: View) {
        for (_, hash, _) in VIEWS.into_iter().filter(|entry| entry.0 == view) {
            _ = window().location().set_hash(hash);
        }
    }
}

#[component]
pub fn ViewLinks(views: Views) -> impl IntoView {
    let link = move |(view, hash, name): (View, &'static str, &'static str)| {
        let is_hidden = move || !views.shows(view) && !views.fits(view);
        view! { <a href=hash hidden=is_hidden aria-current=move || views.shows(view).then_some("page")>{name}</a> }
    };
    view! { <nav class="views" aria-label="Views">{VIEWS.map(link)}</nav> }
}

/// Builds its children when their view is first shown, and keeps them while another is.
#[component]
pub fn ViewSlot(views: Views, of: View, children: ChildrenFn) -> impl IntoView {
    let was_shown = Memo::new(move |before| before == Some(&true) || views.shows(of));
    view! {
        <div class="view" hidden=move || !views.shows(of)>
            {move || was_shown.get().then(|| untrack(|| children()))}
        </div>
    }
}
