//! Versioned JSON records. They are all held in memory, so reading never waits, and each change is
//! sent to the backend at once. What the backend refuses is tried again with the next change.

mod backend;
mod sync;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::BroadcastChannel;

use backend::{Backend, IndexedDb, Memory};

const VERSION: u32 = 1;
/// An unreadable record moves to a key that starts with this before its own key is used again.
const ASIDE: &str = "unreadable.";

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    value: T,
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    /// Nothing will be saved while this page is open.
    Unavailable,
    Full,
    Other(String),
}

/// A backend, and all that it held when it was opened.
pub struct Opened {
    backend: Rc<dyn Backend>,
    records: BTreeMap<String, String>,
    is_durable: bool,
}

impl Opened {
    pub fn in_memory() -> Self {
        Self { backend: Rc::new(Memory::default()), records: BTreeMap::new(), is_durable: false }
    }

    pub async fn in_browser() -> Self {
        let open = async {
            let backend = IndexedDb::open().await?;
            let records = backend.load().await?;
            Ok::<_, String>(Self { backend: Rc::new(backend), records, is_durable: true })
        };
        open.await.unwrap_or_else(|_| Self::in_memory())
    }
}

struct Change {
    /// `None` removes the record.
    text: Option<String>,
    is_sent: bool,
}

struct State {
    backend: Rc<dyn Backend>,
    /// What the backend was last known to hold.
    saved: BTreeMap<String, String>,
    unsaved: BTreeMap<String, Change>,
    other_tabs: Option<BroadcastChannel>,
}

#[derive(Clone, Copy)]
pub struct Store {
    state: StoredValue<State, LocalStorage>,
    pub failure: RwSignal<Option<Failure>>,
    /// The keys of the records that could not be read.
    pub unreadable: RwSignal<BTreeSet<String>>,
    /// Notified when records change behind the back of whatever has them open.
    pub changed: Trigger,
    /// Keys and texts that another tab had saved, and that this one wrote over without having seen.
    pub displaced: RwSignal<Vec<(String, String)>>,
}

impl Store {
    pub fn new(Opened { backend, records, is_durable }: Opened) -> Self {
        let aside = records.keys().filter(|key| key.starts_with(ASIDE)).cloned().collect();
        let state = State { backend, saved: records, unsaved: BTreeMap::new(), other_tabs: None };
        let store = Self {
            state: StoredValue::new_local(state),
            failure: RwSignal::new((!is_durable).then_some(Failure::Unavailable)),
            unreadable: RwSignal::new(aside),
            changed: Trigger::new(),
            displaced: RwSignal::default(),
        };
        if is_durable {
            store.follow_other_tabs();
        }
        store
    }

    /// Whether closing the page now would lose something.
    pub fn is_at_risk(self) -> bool {
        self.failure.read_untracked().is_some() || !self.state.read_value().unsaved.is_empty()
    }

    /// `None` if there is no such record, or if it cannot be read, which is then reported.
    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        let value = parse(&self.text(key)?);
        if value.is_none() && !self.unreadable.read_untracked().contains(key) {
            self.unreadable.write().insert(key.to_owned());
        }
        value
    }

    pub fn write(self, key: &str, value: &impl Serialize) {
        let text = serde_json::to_string(&Envelope { version: VERSION, value });
        let (text, before) = (text.expect("records are plain data"), self.text(key));
        if before.as_ref() == Some(&text) {
            return;
        }
        if let Some(before) = before.filter(|_| self.unreadable.read_untracked().contains(key)) {
            self.unreadable.write().remove(key);
            self.set_aside(key, before);
        }
        self.change(key, Some(text));
    }

    /// Leaves a record that could not be read.
    pub fn remove(self, key: &str) {
        if !self.unreadable.read_untracked().contains(key) {
            self.change(key, None);
        }
    }

    /// In order.
    pub fn keys(self, prefix: &str) -> Vec<String> {
        let state = self.state.read_value();
        let is_there =
            |key: &&String| state.unsaved.get(*key).is_none_or(|change| change.text.is_some());
        let keys = state.saved.keys().chain(state.unsaved.keys());
        let keys = keys.filter(|key| key.starts_with(prefix)).filter(is_there);
        keys.cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn set_aside(self, key: &str, text: String) {
        let key = format!("{ASIDE}{key}.{}", new_id());
        self.change(&key, Some(text));
        self.unreadable.write().insert(key);
    }

    /// One JSON object, with each record's text under its key.
    pub fn export_unreadable(self) -> Vec<u8> {
        let keys = self.unreadable.get_untracked();
        let texts: BTreeMap<_, _> = keys.iter().map(|key| (key, self.text(key))).collect();
        serde_json::to_vec_pretty(&texts).expect("records are plain data")
    }

    pub fn remove_unreadable(self) {
        let keys = std::mem::take(&mut *self.unreadable.write());
        keys.iter().for_each(|key| self.remove(key));
    }

    fn text(self, key: &str) -> Option<String> {
        let state = self.state.read_value();
        state.unsaved.get(key).map_or_else(|| state.saved.get(key).cloned(), |it| it.text.clone())
    }

    fn change(self, key: &str, text: Option<String>) {
        self.state.write_value().unsaved.insert(key.to_owned(), Change { text, is_sent: false });
        self.flush();
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Envelope { version, value } = serde_json::from_str(text).ok()?;
    (version == VERSION).then_some(value)
}

/// Ids sort by age, and differ between tabs.
pub fn new_id() -> String {
    let (time, chance) = (js_sys::Date::now(), js_sys::Math::random());
    format!("{:012x}-{:08x}", time as u64, (chance * f64::from(u32::MAX)) as u32)
}
