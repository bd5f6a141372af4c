//! Who is owed. This is the only export that holds platform ids.

use plotwright_story::spreadsheet::{text_cell, to_csv};
use serde::{Deserialize, Serialize};

use super::name_of;
use crate::record::{Exit, Record, Recruit, VERSION};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payee {
    pub recruit: Recruit,
    /// `None` if they have not reached an exit, or their record could not be read.
    pub exit: Option<Exit>,
    pub is_unreadable: bool,
}

impl Payee {
    pub fn of(record: &Record) -> Option<Self> {
        let recruit = record.header.recruit.clone()?;
        Some(Self { recruit, exit: record.exit(), is_unreadable: false })
    }
}

/// CSV of every payee, whatever the analysis excludes. It leaves out pseudonyms, so that it
/// cannot be joined to the data. `code` gives the study's completion code for an exit.
pub fn payment_list(payees: &[Payee], code: impl Fn(Exit) -> Option<String>) -> Vec<u8> {
    let row = |Payee { recruit, exit, is_unreadable }: &Payee| {
        let no_exit = if *is_unreadable { "unreadable" } else { "unfinished" };
        [
            VERSION.to_string(),
            name_of(recruit.platform),
            text_cell(&recruit.participant),
            text_cell(recruit.submission.as_deref().unwrap_or_default()),
            text_cell(recruit.batch.as_deref().unwrap_or_default()),
            exit.map_or(no_exit.to_owned(), name_of),
            text_cell(&exit.and_then(&code).unwrap_or_default()),
        ]
    };
    let columns = ["format", "platform", "participant_id", "submission", "batch", "exit", "code"];
    to_csv(columns, payees.iter().map(row))
}
