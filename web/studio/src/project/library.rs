//! Every project in this browser, and the examples. Opening something adds a project, and never
//! replaces one.

use std::collections::{BTreeMap, HashMap};

use leptos::prelude::*;
use leptos::{ev, task};
use plotwright_story::Package;
use serde::{Deserialize, Serialize};
use web_sys::FileList;

use super::{Part, Store, import};

const CURRENT_KEY: &str = "current";

struct Example {
    name: &'static str,
    title: &'static str,
    files: &'static [(&'static str, &'static str)],
}

const EXAMPLES: &[Example] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct About {
    pub title: String,
    /// The example that this is a copy of, until it is edited.
    pub example: Option<String>,
}

/// A line in the list of stories.
pub struct Entry {
    /// What to pass to [`Library::select`].
    pub key: String,
    pub title: String,
    pub is_open: bool,
}

#[derive(Clone, Copy)]
pub struct Library {
    pub(super) store: Store,
    /// By id, which orders them by age.
    projects: RwSignal<BTreeMap<String, About>>,
    pub current: RwSignal<String>,
    pub import_failure: RwSignal<Option<String>>,
}

impl Library {
    pub fn new(store: Store) -> Self {
        let library = Self {
            store,
            projects: RwSignal::new(list(store)),
            current: RwSignal::default(),
            import_failure: RwSignal::default(),
        };
        let last = store.read::<String>(CURRENT_KEY);
        library.select(last.as_deref().unwrap_or_default());
        window_event_listener(ev::storage, move |_| {
            library.projects.set(list(store));
            // Another tab may have deleted the project that is open here.
            library.select(&library.current.get_untracked());
        });
        library
    }

    pub fn own(self) -> Vec<Entry> {
        let mut seen = HashMap::new();
        let projects = self.projects.get();
        let own = projects.into_iter().filter(|(_, about)| about.example.is_none());
        own.map(|(id, About { title, .. })| {
            let count = *seen.entry(title.clone()).and_modify(|count| *count += 1).or_insert(1);
            let title = if count == 1 { title } else { format!("{title} ({count})") };
            Entry { is_open: self.current.read() == id, key: id, title }
        })
        .collect()
    }

    pub fn examples(self) -> Vec<Entry> {
        let projects = self.projects.read();
        let open = projects.get(&*self.current.read()).and_then(|about| about.example.as_deref());
        let entry = |example: &Example| Entry {
            key: example.name.to_owned(),
            title: example.title.to_owned(),
            is_open: open == Some(example.name),
        };
        EXAMPLES.iter().map(entry).collect()
    }

    /// Opens a project by its id, or an example by its name, or else the first example.
    pub fn select(self, key: &str) {
        let is_project = self.projects.read_untracked().contains_key(key);
        self.open(if is_project { key.to_owned() } else { self.copy_of_example(key) });
    }

    pub fn import(self, files: Option<FileList>) {
        let files = files.map(gloo::file::FileList::from).map(|list| list.to_vec());
        let Some(files) = files.filter(|files| !files.is_empty()) else { return };
        task::spawn_local(async move {
            let package = import::package(&files).await;
            self.import_failure.set(package.as_ref().err().cloned());
            if let Ok(package) = package {
                self.open(self.add(package, About { title: files[0].name(), example: None }));
            }
        });
    }

    pub fn delete_current(self) {
        let id = self.current.get_untracked();
        Part::ALL.iter().for_each(|part| self.store.remove(&part.key(&id)));
        self.projects.write().remove(&id);
        self.select(&id);
    }

    /// The current project's files.
    pub fn files(self) -> Package {
        self.store.read(&Part::Files.key(&self.current.read_untracked())).unwrap_or_default()
    }

    /// The current project's title, as the start of a download's name.
    pub fn file_stem(self) -> String {
        let projects = self.projects.read_untracked();
        let title = projects.get(&*self.current.read_untracked()).map_or("", |about| &about.title);
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
        if stem.is_empty() { "story".to_owned() } else { stem }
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

    fn open(self, id: String) {
        if self.current.read_untracked() != id {
            self.store.write(CURRENT_KEY, &id);
            self.current.set(id);
        }
    }

    /// The id of a project that holds the example unedited, made if there is none.
    fn copy_of_example(self, name: &str) -> String {
        let example = EXAMPLES.iter().find(|example| example.name == name).unwrap_or(&EXAMPLES[0]);
        let about = About { title: example.title.into(), example: Some(example.name.into()) };
        let files = example.files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned()));
        let package = Package::from_files(files);

        let projects = self.projects.get_untracked();
        match projects.into_iter().find(|(_, copy)| copy.example == about.example) {
            Some((id, _)) => {
                // The example may have been improved since.
                self.write_files(&id, package);
                id
            }
            None => self.add(package, about),
        }
    }

    fn add(self, package: Package, about: About) -> String {
        let (time, chance) = (js_sys::Date::now(), js_sys::Math::random());
        let id = format!("{:012x}-{:08x}", time as u64, (chance * f64::from(u32::MAX)) as u32);
        self.write_files(&id, package);
        self.store.write(&Part::About.key(&id), &about);
        self.projects.write().insert(id.clone(), about);
        id
    }

    /// The editor turns every line end into `\n`. Doing so first keeps all positions in step.
    fn write_files(self, id: &str, mut package: Package) {
        for text in package.files.values_mut() {
            *text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        self.store.write(&Part::Files.key(id), &package);
    }
}

fn list(store: Store) -> BTreeMap<String, About> {
    let about =
        |key: &String| Some((key.strip_prefix(Part::About.prefix())?.to_owned(), store.read(key)?));
    store.keys().iter().filter_map(about).collect()
}
