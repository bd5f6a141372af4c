//! One story in the author's hands: its files, the playthrough, the reading times and the pilot
//! runs, all saved as they change.

mod import;
mod library;
mod store;

use leptos::ev;
use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_story::reading::Reading;
use plotwright_study::Study;
use plotwright_study::definition::holds_story;
use plotwright_study::record::Record;
use serde::{Deserialize, Serialize};

pub use library::{Entry, Library};
pub use store::Store;

const NEW_STUDY: &str = include_str!("../editor/new-study.xml");

/// A project is saved in parts, so that playing in one tab cannot write over editing in another.
#[derive(Clone, Copy)]
enum Part {
    About,
    Files,
    Playable,
    Route,
    Readings,
    Pilots,
    Collector,
}

impl Part {
    const ALL: [Self; 7] = [
        Self::About,
        Self::Files,
        Self::Playable,
        Self::Route,
        Self::Readings,
        Self::Pilots,
        Self::Collector,
    ];

    fn prefix(self) -> &'static str {
        match self {
            Self::About => "about.",
            Self::Files => "files.",
            Self::Playable => "playable.",
            Self::Route => "route.",
            Self::Readings => "readings.",
            Self::Pilots => "pilots.",
            Self::Collector => "collector.",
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
    pub pilots: RwSignal<Vec<Record>>,
    /// The collector's address, as it was typed.
    pub collector: RwSignal<String>,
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
            pilots: RwSignal::new(store.read(&Part::Pilots.key(&id)).unwrap_or_default()),
            collector: RwSignal::new(store.read(&Part::Collector.key(&id)).unwrap_or_default()),
            id: StoredValue::new(id),
        };
        let listener = window_event_listener(ev::storage, move |_| {
            project.adopt(Part::Files, project.files);
            project.adopt(Part::Readings, project.readings);
            project.adopt(Part::Pilots, project.pilots);
        });
        on_cleanup(move || listener.remove());
        project
    }

    pub fn edit(self, name: String, text: String) {
        self.files.write().files.insert(name, text);
        self.save(Part::Files, &*self.files.read_untracked());
        self.library.describe(&self.id.read_value(), |about| about.example = None);
    }

    /// False for a study of scripted stories alone.
    pub fn has_world(self) -> bool {
        let package = self.files.read_untracked();
        package.files.keys().any(|name| name.to_lowercase().ends_with(".pddl"))
            || !Study::is_in(&package)
    }

    /// Adds the starter. Its id comes from the title, so that two studies' data stay apart.
    pub fn add_study(self) {
        let stem = self.library.file_stem();
        let words = stem.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let id = words.take(3).chain(["study"]).collect::<Vec<_>>().join("-");
        self.edit(Study::FILE.to_owned(), NEW_STUDY.replacen("my-study", &id, 1));
    }

    pub fn set_playable(self, package: Package, title: &str) {
        if holds_story(&package) {
            self.set_title(title);
        }
        self.save(Part::Playable, &package);
        self.playable.set(Some(package));
    }

    pub fn set_title(self, title: &str) {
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

    pub fn update_pilots(self, change: impl FnOnce(&mut Vec<Record>)) {
        self.pilots.update(change);
        self.save(Part::Pilots, &*self.pilots.read_untracked());
    }

    pub fn set_collector(self, address: String) {
        self.save(Part::Collector, &address);
        self.collector.set(address);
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
