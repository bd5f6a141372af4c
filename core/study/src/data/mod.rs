//! Records in and out: exports, downloads, Mechanical Turk's results and the payment list.

mod form;
mod json;
mod mturk;
mod payments;
mod pool;

pub use form::{decode, encode, form_fields};
pub use json::export;
pub use payments::{Payee, payment_list};
pub use pool::{Pool, Selection};

use plotwright_pddl::{Checked, Source};
use serde::{Deserialize, Serialize};

use crate::record::{Origin, Record};

/// The most that hosts should read at once.
pub const MAX_BYTES: u64 = 1 << 30;

/// The records of one study and one origin, one for each participant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dataset {
    pub study: String,
    pub origin: Origin,
    /// In order of pseudonym, and without platform ids.
    pub records: Vec<Record>,
    /// Everyone whose platform id is known, even if their record could not be read.
    pub payees: Vec<Payee>,
}

impl Dataset {
    pub fn record(&self, pseudonym: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.header.pseudonym == pseudonym)
    }
}

/// Reads files of any of the formats. What cannot be read is a warning, and the rest is kept.
/// To choose among several studies or origins, use a [`Pool`].
pub fn read<'a>(files: impl IntoIterator<Item = Source<'a>>) -> Checked<Dataset> {
    let mut pool = Pool::default();
    files.into_iter().for_each(|file| pool.add_file(file));
    pool.select(&Selection::default())
}

/// A plain variant's name, as a record spells it.
pub fn name_of(variant: impl Serialize) -> String {
    serde_json::to_value(variant).and_then(serde_json::from_value).unwrap_or_default()
}
