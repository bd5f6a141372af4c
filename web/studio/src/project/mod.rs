//! One story in the author's hands: its files, the playthrough and the reading times, all saved
//! as they change.

mod import;
mod library;
mod store;

use leptos::ev;
use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_story::reading::Reading;
use serde::{Deserialize, Serialize};

pub use library::{Entry, Library};
pub use store::Store;

/// A project is saved in parts, so that playing in one tab cannot write over editing in another.
#[derive(Clone, Copy)]
enum Part {
    About,
    Files,
    Playable,
    Route,
    Readings,
}

impl Part {
    const ALL: [Self; 5] = [Self::About, Self::Files, Self::Playable, Self::Route, Self::Readings];

    fn prefix(self) -> &'static str {
        match self {
            Self::About => "about.",
            Self::Files => "files.",
            Self::Playable => "playable.",
            Self::Route => "route.",
            Self::Readings => "readings.",
        }
    }

    fn key(self, id: &str) -> String {
        format!("{}{id}", self.prefix())
    }
}

/// Where the author has got to in the story.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Route {
    pub restarts: u32,
    /// After an edit, the story may no longer offer all of these.
    pub choices: Vec<String>,
    /// `None` for the story's own.
    pub manager: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Project {
    pub library: Library,
    id: StoredValue<String>,
    pub files: RwSignal<Package>,
    /// The files as they last were when they could be played.
    pub playable: RwSignal<Option<Package>>,
    pub route: RwSignal<Route>,
    pub readings: RwSignal<Vec<Reading>>,
}

impl Project {
    /// Opens the library's current project.
    pub fn open(library: Library) -> Self {
        let (store, id) = (library.store, library.current.get_untracked());
        let project = Self {
            library,
            files: RwSignal::new(library.files()),
            playable: RwSignal::new(store.read(&Part::Playable.key(&id))),
            route: RwSignal::new(store.read(&Part::Route.key(&id)).unwrap_or_default()),
            readings: RwSignal::new(store.read(&Part::Readings.key(&id)).unwrap_or_default()),
            id: StoredValue::new(id),
        };
        let listener = window_event_listener(ev::storage, move |_| {
            project.adopt(Part::Files, project.files);
            project.adopt(Part::Readings, project.readings);
        });
        on_cleanup(move || listener.remove());
        project
    }

    pub fn edit(self, name: String, text: String) {
        self.files.write().files.insert(name, text);
        self.save(Part::Files, &*self.files.read_untracked());
        self.library.describe(&self.id.read_value(), |about| about.example = None);
    }

    pub fn set_playable(self, package: Package, title: &str) {
        self.save(Part::Playable, &package);
        self.playable.set(Some(package));
        self.library.describe(&self.id.read_value(), |about| about.title = title.to_owned());
    }

    pub fn update_route(self, change: impl FnOnce(&mut Route)) {
        self.route.update(change);
        self.save(Part::Route, &*self.route.read_untracked());
    }

    pub fn update_readings(self, change: impl FnOnce(&mut Vec<Reading>)) {
        self.readings.update(change);
        self.save(Part::Readings, &*self.readings.read_untracked());
    }

    fn save(self, part: Part, value: &impl Serialize) {
        self.library.store.write(&part.key(&self.id.read_value()), value);
    }

    /// Takes up what another tab has saved, so that the next save here does not undo it.
    fn adopt<T>(self, part: Part, signal: RwSignal<T>)
    where
        T: serde::de::DeserializeOwned + PartialEq + Send + Sync + 'static,
    {
        let saved = self.library.store.read(&part.key(&self.id.read_value()));
        if let Some(saved) = saved.filter(|saved| signal.with_untracked(|own| own != saved)) {
            signal.set(saved);
        }
    }
}
