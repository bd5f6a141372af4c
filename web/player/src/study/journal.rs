//! A participant's session in the browser's storage, which one tab at a time may write.
//!
//! Each event has a key of its own, so saving one costs the same however long the record is.

use plotwright_story::Package;
use plotwright_study::Study;
use plotwright_study::publish::Address;
use plotwright_study::record::{Event, Record};
use plotwright_study::recruit::Visitor;
use serde::{Deserialize, Serialize};

use crate::browser::{Shelf, random_hex};

const COVER: &str = "cover";
const OWNER: &str = "owner";
const ACKNOWLEDGED: &str = "acknowledged";

/// What does not change in a session. With the study kept here, a participant can finish the
/// revision that they began, whatever is published meanwhile.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cover {
    pub study: Study,
    pub package: Package,
    /// The collector's, if there is one.
    pub key: Option<String>,
    /// The platform's submission that this session is for.
    pub submission: Option<String>,
}

pub struct Saved {
    pub cover: Cover,
    pub record: Record,
    pub acknowledged: usize,
}

/// The default keeps nothing.
#[derive(Default)]
pub struct Journal {
    shelf: Shelf,
    tab: String,
    /// How many events it holds; `None` if it holds no session.
    length: Option<usize>,
}

impl Journal {
    /// Takes the session over from any other tab.
    pub fn open(study: &str, collector: Option<&Address>, visitor: &Visitor) -> Self {
        let Visitor { recruit, origin, .. } = visitor;
        let name = (study, collector, origin, recruit.platform, &recruit.participant);
        let (shelf, tab) = (Shelf::open(&name), random_hex(16));
        // If storage is full, an earlier tab's claim must not stand.
        shelf.remove(OWNER);
        shelf.write(OWNER, &tab);
        Self { shelf, tab, length: None }
    }

    pub fn is_taken_over(&self) -> bool {
        self.shelf.read::<String>(OWNER).is_some_and(|owner| owner != self.tab)
    }

    pub fn read(&self) -> Option<Saved> {
        let (cover, mut record): (Cover, Record) = self.shelf.read(COVER)?;
        record.events = (0..).map_while(|index| self.shelf.read(&event_name(index))).collect();
        let acknowledged = self.shelf.read(ACKNOWLEDGED).unwrap_or(0).min(record.events.len());
        Some(Saved { cover, record, acknowledged })
    }

    /// Makes this the saved session. What it has in common with the last is never out of storage.
    pub fn rewrite(&mut self, cover: &Cover, record: &Record, acknowledged: usize) {
        let blank =
            Record { version: record.version, header: record.header.clone(), events: vec![] };
        let mut surplus = record.events.len();
        while self.shelf.remove(&event_name(surplus)) {
            surplus += 1;
        }
        self.length = self.shelf.write(COVER, &(cover, blank)).then_some(0);
        self.acknowledge(acknowledged);
        self.extend(&record.events);
    }

    /// Saves those of the events that are new, for as long as there is room.
    pub fn extend(&mut self, events: &[Event]) {
        while let Some(index) = self.length.filter(|&length| length < events.len())
            && self.shelf.write(&event_name(index), &events[index])
        {
            self.length = Some(index + 1);
        }
    }

    pub fn holds(&self, events: usize) -> bool {
        self.length == Some(events)
    }

    pub fn acknowledge(&self, count: usize) {
        self.shelf.write(ACKNOWLEDGED, &count);
    }
}

fn event_name(index: usize) -> String {
    format!("event.{index}")
}
