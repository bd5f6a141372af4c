//! Earlier versions of a project's files, and the rescue of what two tabs wrote over each other.

use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_story::reading::Reading;
use plotwright_study::record::Record;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::store::{new_id, parse};
use super::{About, Library, Part};

/// How many automatic snapshots a project keeps, and how much text they may hold beyond the newest.
const MAX_AUTOMATIC: usize = 30;
const MAX_AUTOMATIC_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    Automatic,
    Asked,
    BeforeRestoring,
    OtherTab,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    /// In milliseconds since 1970.
    pub taken: f64,
    pub occasion: Occasion,
    pub package: Package,
}

impl Library {
    /// With their keys, the newest first.
    pub fn snapshots(self, id: &str) -> Vec<(String, Snapshot)> {
        let keys = self.store.keys(&Part::Snapshot.key(id)).into_iter().rev();
        keys.filter_map(|key| self.store.read(&key).map(|snapshot| (key, snapshot))).collect()
    }

    pub fn take_snapshot(self, id: &str, package: Package, occasion: Occasion) {
        let mut earlier = self.snapshots(id);
        let is_repeat = earlier.first().is_some_and(|(_, newest)| newest.package == package);
        if is_repeat && occasion == Occasion::Automatic {
            return;
        }
        let snapshot = Snapshot { taken: js_sys::Date::now(), occasion, package };
        self.store.write(&format!("{}.{}", Part::Snapshot.key(id), new_id()), &snapshot);

        // An old one that is saved is worth more than a new one that is not.
        if occasion == Occasion::Automatic && self.store.failure.read_untracked().is_none() {
            earlier.retain(|(_, snapshot)| snapshot.occasion == Occasion::Automatic);
            let mut bytes = 0;
            for (index, (key, snapshot)) in earlier.iter().enumerate() {
                bytes += snapshot.package.files.values().map(String::len).sum::<usize>();
                if index + 1 >= MAX_AUTOMATIC || bytes > MAX_AUTOMATIC_BYTES {
                    self.store.remove(key);
                }
            }
        }
    }

    pub fn restore(self, id: &str, package: Package) {
        self.take_snapshot(id, self.files(id), Occasion::BeforeRestoring);
        self.write_files(id, package);
        self.note_edit(id);
        // Afresh even if it is open, since files may have come or gone.
        self.current.notify();
        self.select(id);
    }

    /// Keeps what another tab had saved under a key before this one wrote over it.
    pub(super) fn rescue(self, key: &str, text: String) {
        let Some((part, id)) = Part::of(key) else { return };
        let is_kept = match part {
            Part::Files => parse(&text).map(|package| {
                self.keep_theirs(id, self.with_cases(id, package));
            }),
            Part::Cases => parse(&text).map(|theirs: Package| {
                let mut package = self.files(id);
                package.files.extend(theirs.files);
                self.keep_theirs(id, package);
            }),
            Part::Readings => parse(&text).map(|theirs| self.merge::<Reading>(key, theirs)),
            Part::Pilots => parse(&text).map(|theirs| self.merge::<Record>(key, theirs)),
            // Work that passed for an unedited example again would be hidden, and then replaced.
            Part::About => parse(&text).map(|theirs: About| {
                self.describe(id, |ours| ours.example = ours.example.take().and(theirs.example));
            }),
            _ => return,
        };
        if is_kept.is_none() {
            self.store.set_aside(key, text);
        }
    }

    fn keep_theirs(self, id: &str, package: Package) {
        self.take_snapshot(id, package, Occasion::OtherTab);
        self.clashed.set(Some(id.to_owned()));
    }

    fn merge<T: PartialEq + Serialize + DeserializeOwned>(self, key: &str, mut theirs: Vec<T>) {
        let mut ours: Vec<T> = self.store.read(key).unwrap_or_default();
        theirs.retain(|item| !ours.contains(item));
        ours.append(&mut theirs);
        self.store.write(key, &ours);
        self.store.changed.notify();
    }
}
