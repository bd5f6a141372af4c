//! A project is saved in parts, so that playing in one tab cannot write over editing in another.

use plotwright_story::Package;
use plotwright_story::reading::Reading;
use plotwright_study::record::Record;

use super::{About, Route, Snapshot, Store};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    About,
    Files,
    Cases,
    /// Those that the play under way began with, if they have changed since.
    EarlierCases,
    Playable,
    Route,
    Readings,
    Pilots,
    Collector,
    /// There are many, each with its own id after the project's.
    Snapshot,
}

impl Part {
    pub const ALL: [Self; 10] = [
        Self::About,
        Self::Files,
        Self::Cases,
        Self::EarlierCases,
        Self::Playable,
        Self::Route,
        Self::Readings,
        Self::Pilots,
        Self::Collector,
        Self::Snapshot,
    ];

    pub fn prefix(self) -> &'static str {
        match self {
            Self::About => "about.",
            Self::Files => "files.",
            Self::Cases => "cases.",
            Self::EarlierCases => "earlier-cases.",
            Self::Playable => "playable.",
            Self::Route => "route.",
            Self::Readings => "readings.",
            Self::Pilots => "pilots.",
            Self::Collector => "collector.",
            Self::Snapshot => "snapshot.",
        }
    }

    pub fn key(self, id: &str) -> String {
        format!("{}{id}", self.prefix())
    }

    /// The part and the id in a key.
    pub fn of(key: &str) -> Option<(Self, &str)> {
        Self::ALL.into_iter().find_map(|part| Some((part, key.strip_prefix(part.prefix())?)))
    }

    /// Reads every record, so that the store reports those that cannot be read.
    pub fn check_all(store: Store) {
        for key in store.keys("") {
            match Self::of(&key).map(|(part, _)| part) {
                Some(Self::About) => _ = store.read::<About>(&key),
                Some(Self::Files | Self::Cases | Self::EarlierCases | Self::Playable) => {
                    _ = store.read::<Package>(&key)
                }
                Some(Self::Route) => _ = store.read::<Route>(&key),
                Some(Self::Readings) => _ = store.read::<Vec<Reading>>(&key),
                Some(Self::Pilots) => _ = store.read::<Vec<Record>>(&key),
                Some(Self::Collector) => _ = store.read::<String>(&key),
                Some(Self::Snapshot) => _ = store.read::<Snapshot>(&key),
                None => {}
            }
        }
    }
}
