//! One story in the author's hands: its files, the playthrough, the reading times and the pilot
//! runs, all saved as they change.

mod cases;
mod examples;
mod import;
mod incoming;
mod library;
mod part;
mod snapshots;
mod store;

use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_story::reading::Reading;
use plotwright_study::Study;
use plotwright_study::definition::holds_story;
use plotwright_study::record::Record;
use serde::{Deserialize, Serialize};

use cases::part_of;
pub use examples::{EXAMPLES, Example, TEMPLATES};
pub use incoming::Incoming;
pub use library::{About, Entry, Library};
use part::Part;
pub use snapshots::{Occasion, Snapshot};
pub use store::{Failure, Opened, Store};

const NEW_STUDY: &str = include_str!("../editor/new-study.xml");
const SNAPSHOT_INTERVAL_MS: f64 = 5.0 * 60_000.0;
/// An edit that removes this many bytes may be an accident, and gets a snapshot first.
const LARGE_DELETION: usize = 500;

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
    /// When the last automatic snapshot was taken, if since the project was opened.
    last_snapshot: StoredValue<f64>,
    pub files: RwSignal<Package>,
    /// The files as they last were when they could be played.
    pub playable: RwSignal<Option<Package>>,
    /// See [`Part::EarlierCases`].
    earlier_cases: RwSignal<Option<Package>>,
    /// What the paths of the played story's files start with.
    pub story_folder: RwSignal<String>,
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
        let playable = store.read(&Part::Playable.key(&id));
        let project = Self {
            library,
            files: RwSignal::new(library.files(&id)),
            playable: RwSignal::new(playable.map(|it| library.with_cases(&id, it))),
            earlier_cases: RwSignal::new(store.read(&Part::EarlierCases.key(&id))),
            story_folder: RwSignal::default(),
            route: RwSignal::new(store.read(&Part::Route.key(&id)).unwrap_or_default()),
            readings: RwSignal::new(store.read(&Part::Readings.key(&id)).unwrap_or_default()),
            pilots: RwSignal::new(store.read(&Part::Pilots.key(&id)).unwrap_or_default()),
            collector: RwSignal::new(store.read(&Part::Collector.key(&id)).unwrap_or_default()),
            id: StoredValue::new(id),
            last_snapshot: StoredValue::new(0.0),
        };
        let follow = move |_: &(), _: Option<&()>, _: Option<()>| {
            let id = project.id.get_value();
            let files = store.read(&Part::Files.key(&id)).map(|it| library.with_cases(&id, it));
            adopt(files, project.files);
            adopt(store.read(&Part::Readings.key(&id)), project.readings);
            adopt(store.read(&Part::Pilots.key(&id)), project.pilots);
        };
        Effect::watch(move || store.changed.track(), follow, false);
        project
    }

    pub fn edit(self, name: String, text: String) {
        let length = self.files.read_untracked().files.get(&name).map_or(0, String::len);
        self.before_edit(length.saturating_sub(text.len()));
        let (id, is_cases) = (self.id.get_value(), Package::is_cases(&name));
        self.files.write().files.insert(name, text);
        // A project from an earlier release has any cases among its other files.
        if is_cases || !self.library.has_cases(&id) {
            self.library.write_cases(&id, &self.files.read_untracked());
        }
        self.save(Part::Files, &part_of(&self.files.read_untracked(), false));
        self.library.note_edit(&id);
    }

    fn before_edit(self, bytes_removed: usize) {
        let now = js_sys::Date::now();
        let is_due = now - self.last_snapshot.get_value() > SNAPSHOT_INTERVAL_MS;
        if is_due || bytes_removed >= LARGE_DELETION {
            let (id, files) = (self.id.get_value(), self.files.get_untracked());
            self.library.take_snapshot(&id, files, Occasion::Automatic);
            self.last_snapshot.set_value(now);
        }
    }

    pub fn has_world(self) -> bool {
        has_world(&self.files.read_untracked())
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
        self.save(Part::Playable, &part_of(&package, false));
        self.playable.set(Some(package));
    }

    pub fn set_title(self, title: &str) {
        self.library.describe(&self.id.read_value(), |about| about.title = title.to_owned());
    }

    pub fn update_route(self, change: impl FnOnce(&mut Route)) {
        self.route.update(change);
        if self.route.read_untracked().choices.is_empty() {
            self.forget_earlier_cases();
        }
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
}

/// Takes up what another tab has saved, so that the next save here does not undo it.
fn adopt<T: PartialEq + Send + Sync + 'static>(saved: Option<T>, signal: RwSignal<T>) {
    if let Some(saved) = saved.filter(|saved| signal.with_untracked(|own| own != saved)) {
        signal.set(saved);
    }
}

/// False for a study of scripted stories alone.
pub fn has_world(package: &Package) -> bool {
    package.files.keys().any(|name| name.to_lowercase().ends_with(".pddl"))
        || !Study::is_in(package)
}
