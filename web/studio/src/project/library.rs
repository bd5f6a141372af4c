//! Every project in this browser. Opening something adds a project, and never replaces one.

use std::collections::{BTreeMap, HashMap};

use leptos::prelude::*;
use leptos::task;
use plotwright_story::Package;
use plotwright_story::link::Shared;
use plotwright_ui::download;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::cases::part_of;
use super::store::new_id;
use super::{EXAMPLES, Example, Incoming, Part, Route, Store, import};
use crate::views::{View, Views};

const CURRENT_KEY: &str = "current";
const TAB_KEY: &str = "plotwright.current";
const MINUTE_MS: f64 = 60_000.0;

#[wasm_bindgen]
extern "C" {
    /// Both fail on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persist() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persisted() -> Result<JsValue, JsValue>;
}

/// Times are in milliseconds since 1970.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    /// The story's own.
    pub title: String,
    /// What the author has called it in the library, if anything else.
    pub name: Option<String>,
    /// The example that this is a copy of, until it is edited.
    pub example: Option<String>,
    pub edited: Option<f64>,
    pub exported: Option<f64>,
    pub is_edited_since_export: bool,
    pub is_deleted: bool,
}

impl About {
    fn label(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.title)
    }
}

/// A line in the list of stories.
#[derive(Clone, PartialEq)]
pub struct Entry {
    /// What to pass to [`Library::select`].
    pub key: String,
    pub title: String,
    pub is_open: bool,
}

#[derive(Clone, Copy)]
pub struct Library {
    pub store: Store,
    views: Views,
    /// By id, which orders them by age.
    projects: RwSignal<BTreeMap<String, About>>,
    pub current: RwSignal<String>,
    pub import_failure: RwSignal<Option<String>>,
    /// The project that this tab and another have just edited at once.
    pub clashed: RwSignal<Option<String>>,
    /// Whether the browser has promised not to clear the store by itself.
    pub is_persistent: RwSignal<bool>,
    has_asked_to_persist: StoredValue<bool>,
}

impl Library {
    /// Opens the project that this tab last had open, or else the one that any tab did.
    pub fn new(store: Store, views: Views) -> Self {
        Part::check_all(store);
        let library = Self::empty(store, views);
        library.projects.set(list(store));
        let last = tab_storage().and_then(|storage| storage.get_item(TAB_KEY).ok()?);
        library.open(&last.or_else(|| store.read(CURRENT_KEY)).unwrap_or_default());

        Effect::new(move || {
            let id = library.current.get();
            store.write(CURRENT_KEY, &id);
            tab_storage().inspect(|storage| _ = storage.set_item(TAB_KEY, &id));
        });
        let follow = move |_: &(), _: Option<&()>, _: Option<()>| {
            let projects = list(store);
            if library.projects.read_untracked() != projects {
                library.projects.set(projects);
                // Another tab may have deleted the project that is open here.
                library.open(&library.current.get_untracked());
            }
        };
        Effect::watch(move || store.changed.track(), follow, false);
        Effect::new(move || {
            store.displaced.track();
            let displaced = std::mem::take(&mut *store.displaced.write_untracked());
            displaced.into_iter().for_each(|(key, text)| library.rescue(&key, text));
        });
        library.learn_persistence(persisted());
        library
    }

    /// A library of one story, for a reader who has followed a link.
    pub fn of_one(store: Store, views: Views, shared: Shared) -> Self {
        let library = Self::empty(store, views);
        library.add_shared(shared);
        library
    }

    fn empty(store: Store, views: Views) -> Self {
        Self {
            store,
            views,
            projects: RwSignal::default(),
            current: RwSignal::default(),
            import_failure: RwSignal::default(),
            clashed: RwSignal::default(),
            is_persistent: RwSignal::default(),
            has_asked_to_persist: StoredValue::new(false),
        }
    }

    pub fn own(self) -> Vec<Entry> {
        self.entries(|about| about.example.is_none() && !about.is_deleted)
    }

    pub fn deleted(self) -> Vec<Entry> {
        self.entries(|about| about.is_deleted)
    }

    /// Stories of one name are numbered by age.
    fn entries(self, is_wanted: fn(&About) -> bool) -> Vec<Entry> {
        let mut seen = HashMap::new();
        let projects = self.projects.read();
        let entries = projects.iter().filter(|(_, about)| is_wanted(about)).map(|(id, about)| {
            let label = about.label();
            let count = *seen.entry(label).and_modify(|count| *count += 1).or_insert(1);
            let title = if count == 1 { label.to_owned() } else { format!("{label} ({count})") };
            Entry { is_open: *self.current.read() == *id, key: id.clone(), title }
        });
        entries.collect()
    }

    pub fn examples(self) -> Vec<Entry> {
        let open = self.about(&self.current.read()).example;
        let entry = |example: &Example| Entry {
            key: example.name.to_owned(),
            title: example.title.to_owned(),
            is_open: open.as_deref() == Some(example.name),
        };
        EXAMPLES.iter().map(entry).collect()
    }

    pub fn about(self, id: &str) -> About {
        self.projects.read().get(id).cloned().unwrap_or_default()
    }

    pub fn label(self, id: &str) -> String {
        untrack(|| self.about(id)).label().to_owned()
    }

    pub fn files(self, id: &str) -> Package {
        self.with_cases(id, self.store.read(&Part::Files.key(id)).unwrap_or_default())
    }

    /// A project's files, with its manager and its choices so far.
    pub fn shared(self, id: &str) -> Shared {
        let route: Route = self.store.read(&Part::Route.key(id)).unwrap_or_default();
        Shared { package: self.files(id), manager: route.manager, choices: route.choices }
    }

    /// Whether the files have changed since they last could be played.
    pub fn is_stale(self, id: &str) -> bool {
        let playable = self.store.read(&Part::Playable.key(id));
        playable.is_some_and(|it| self.with_cases(id, it) != self.files(id))
    }

    /// Shows a project by its id, or an example by its name.
    pub fn select(self, key: &str) {
        self.open(key);
        if untrack(|| self.views.shows(View::Library)) {
            self.views.go_to(View::Write);
        }
    }

    pub fn start_from(self, template: &Example) {
        self.select(&self.add(template.package(), template.title));
    }

    pub fn import(self, incoming: Incoming) {
        task::spawn_local(async move {
            match import::stories(incoming).await {
                Ok(stories) => {
                    self.import_failure.set(None);
                    stories.into_iter().for_each(|(name, it)| self.select(&self.add(it, &name)));
                }
                Err(reason) => self.import_failure.set(Some(reason)),
            }
        });
    }

    pub fn add_shared(self, Shared { package, manager, choices }: Shared) {
        let id = self.add(package, "Shared story");
        self.store.write(&Part::Route.key(&id), &Route { restarts: 0, choices, manager });
        self.open(&id);
    }

    /// Adds these files under the project's name, marked as a copy.
    pub fn duplicate(self, id: &str, package: Package) -> String {
        let copy = self.add(package, &untrack(|| self.about(id)).title);
        self.rename(&copy, &format!("{} (copy)", self.label(id)));
        copy
    }

    /// With an empty name, it goes by the story's title again.
    pub fn rename(self, id: &str, name: &str) {
        let name = name.trim();
        self.describe(id, |about| {
            about.name = (!name.is_empty() && name != about.title).then(|| name.to_owned());
        });
    }

    /// A deleted project keeps all of its records until it is erased.
    pub fn set_deleted(self, id: &str, is_deleted: bool) {
        self.describe(id, |about| about.is_deleted = is_deleted);
        self.open(&self.current.get_untracked());
    }

    pub fn erase(self, id: &str) {
        let keys = Part::ALL.into_iter().flat_map(|part| self.store.keys(&part.key(id)));
        keys.for_each(|key| self.store.remove(&key));
        self.projects.write().remove(id);
    }

    pub fn export(self, id: &str) {
        download(&format!("{}.zip", self.stem(id)), "application/zip", &self.files(id).to_zip());
        self.describe(id, |about| {
            about.exported = Some(js_sys::Date::now());
            about.is_edited_since_export = false;
        });
    }

    /// The current project's name, as the start of a download's name.
    pub fn file_stem(self) -> String {
        self.stem(&self.current.get_untracked())
    }

    fn stem(self, id: &str) -> String {
        let label = self.label(id);
        let words = label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
        if stem.is_empty() { "story".to_owned() } else { stem }
    }

    pub(super) fn note_edit(self, id: &str) {
        self.describe(id, |about| {
            about.example = None;
            // To the minute, or every key press would write one more record.
            about.edited = Some((js_sys::Date::now() / MINUTE_MS).floor() * MINUTE_MS);
            about.is_edited_since_export = true;
        });
        // Some browsers ask the user, so this waits until there is work to keep.
        if self.store.failure.read_untracked().is_none() && !self.has_asked_to_persist.get_value() {
            self.has_asked_to_persist.set_value(true);
            self.learn_persistence(persist());
        }
    }

    fn learn_persistence(self, answer: impl Future<Output = Result<JsValue, JsValue>> + 'static) {
        task::spawn_local(async move {
            self.is_persistent.set(answer.await.is_ok_and(|it| it.is_truthy()));
        });
    }

    pub(super) fn describe(self, id: &str, change: impl FnOnce(&mut About)) {
        let Some(before) = self.projects.read_untracked().get(id).cloned() else { return };
        let mut about = before.clone();
        change(&mut about);
        if about != before {
            self.store.write(&Part::About.key(id), &about);
            self.projects.write().insert(id.to_owned(), about);
        }
    }

    /// Opens a project by its id, or an example by its name, or else the first example.
    fn open(self, key: &str) {
        let is_project = self.projects.read_untracked().get(key).is_some_and(|it| !it.is_deleted);
        let id = if is_project { key.to_owned() } else { self.copy_of_example(key) };
        if self.current.read_untracked() != id {
            self.current.set(id);
        }
    }

    /// The id of a project that holds the example unedited, made if there is none.
    fn copy_of_example(self, name: &str) -> String {
        let example = EXAMPLES.iter().find(|example| example.name == name).unwrap_or(&EXAMPLES[0]);
        let (title, name) = (example.title.to_owned(), Some(example.name.to_owned()));
        let projects = self.projects.get_untracked();
        match projects.into_iter().find(|(_, copy)| copy.example == name) {
            Some((id, _)) => {
                // The example may have been improved since.
                self.write_files(&id, example.package());
                id
            }
            None => {
                self.insert(example.package(), About { title, example: name, ..About::default() })
            }
        }
    }

    fn add(self, package: Package, title: &str) -> String {
        let id = self.insert(package, About { title: title.to_owned(), ..About::default() });
        self.note_edit(&id);
        id
    }

    fn insert(self, package: Package, about: About) -> String {
        let id = new_id();
        self.write_files(&id, package);
        self.store.write(&Part::About.key(&id), &about);
        self.projects.write().insert(id.clone(), about);
        id
    }

    /// The editor turns every line end into `\n`. Doing so first keeps all positions in step.
    pub(super) fn write_files(self, id: &str, mut package: Package) {
        for text in package.files.values_mut() {
            *text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        self.write_cases(id, &package);
        self.store.write(&Part::Files.key(id), &part_of(&package, false));
    }
}

/// `None` where the browser blocks storage.
fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok().flatten()
}

/// Whatever has files that can be read is a project, even if the rest of it is lost.
fn list(store: Store) -> BTreeMap<String, About> {
    let mut keys = store.keys(Part::Files.prefix());
    keys.retain(|key| !store.unreadable.read_untracked().contains(key));
    let recovered = || About { title: "Recovered story".to_owned(), ..About::default() };
    let ids = keys.iter().filter_map(|key| Part::of(key)).map(|(_, id)| id);
    ids.map(|id| (id.to_owned(), store.read(&Part::About.key(id)).unwrap_or_else(recovered)))
        .collect()
}
