//! JSON in the browser's local storage. What cannot be saved there is kept in memory, and tried
//! again with each later change.

use std::collections::{BTreeMap, BTreeSet};

use leptos::ev;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

/// With the version in every key, no release misreads or writes over another's records.
const PREFIX: &str = "plotwright.v1.";

#[derive(Clone, Copy)]
pub struct Store {
    unsaved: RwSignal<BTreeMap<String, String>>,
}

/// `None` where the browser blocks storage.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl Store {
    pub fn new() -> Self {
        let store = Self { unsaved: RwSignal::default() };
        window_event_listener(ev::beforeunload, move |event| {
            if untrack(|| store.is_failing()) {
                event.prevent_default();
            }
        });
        store
    }

    pub fn is_failing(self) -> bool {
        !self.unsaved.read().is_empty()
    }

    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        let unsaved = self.unsaved.read_untracked().get(key).cloned();
        let json = unsaved.or_else(|| storage()?.get_item(&format!("{PREFIX}{key}")).ok()?)?;
        serde_json::from_str(&json).ok()
    }

    pub fn write(self, key: &str, value: &impl Serialize) {
        let json = serde_json::to_string(value).expect("records are plain data");
        self.unsaved.write().insert(key.to_owned(), json);
        self.flush();
    }

    pub fn remove(self, key: &str) {
        self.unsaved.write().remove(key);
        if let Some(storage) = storage() {
            _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
        self.flush();
    }

    pub fn keys(self) -> BTreeSet<String> {
        let saved = storage().into_iter().flat_map(|storage| {
            (0..storage.length().unwrap_or(0)).filter_map(move |index| storage.key(index).ok()?)
        });
        let ours = saved.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        ours.chain(self.unsaved.read_untracked().keys().cloned()).collect()
    }

    fn flush(self) {
        let Some(storage) = storage() else { return };
        let save = |key: &str, json: &str| storage.set_item(&format!("{PREFIX}{key}"), json);
        self.unsaved.write().retain(|key, json| save(key, json).is_err());
    }
}
