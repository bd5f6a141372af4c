//! Mechanical Turk's batch results, as downloaded or as a spreadsheet saves them again.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::form::{decode, field_name};
use super::pool::Entry;
use crate::record::{Platform, Recruit};

/// People put titles and notes above the header.
const MAX_ROWS_ABOVE: usize = 20;

/// `None` if there is no `Answer.data` column.
pub(super) fn entries(text: &str) -> Option<Vec<Entry>> {
    b",;\t".iter().find_map(|&delimiter| entries_with(text, delimiter))
}

fn entries_with(text: &str, delimiter: u8) -> Option<Vec<Entry>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // With text in memory and rows of any length, reading cannot fail.
    let mut rows = builder.from_reader(text.as_bytes()).into_records().flatten();
    let mut columns = rows.by_ref().take(MAX_ROWS_ABOVE).find_map(|row| Columns::of(&row))?;
    let mut entries = Vec::new();
    for row in rows.filter(|row| row.iter().any(|cell| !cell.is_empty())) {
        // Batches that have been joined together each bring their header.
        if let Some(next) = Columns::of(&row) {
            columns = next;
            continue;
        }
        // A row's position is that of any line ends before it.
        let start = row.position().map_or(0, |position| position.byte() as usize);
        let offset = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
        let data: String = columns.data.iter().filter_map(|&at| cell(&row, at)).collect();
        let record =
            if data.is_empty() { Err("`Answer.data` is empty".to_owned()) } else { decode(&data) };
        entries.push(Entry { offset, record, worker: columns.worker(&row) });
    }
    Some(entries)
}

struct Columns {
    data: Vec<usize>,
    /// Of the worker, the assignment and the HIT.
    ids: [Option<usize>; 3],
}

impl Columns {
    fn of(header: &StringRecord) -> Option<Self> {
        let find = |name: &str| header.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        let data: Vec<_> =
            (0..).map_while(|index| find(&format!("Answer.{}", field_name(index)))).collect();
        (!data.is_empty())
            .then(|| Self { data, ids: ["WorkerId", "AssignmentId", "HITId"].map(find) })
    }

    fn worker(&self, row: &StringRecord) -> Option<Recruit> {
        let [worker, submission, batch] = self.ids.map(|at| Some(cell(row, at?)?.to_owned()));
        Some(Recruit { platform: Platform::Mturk, participant: worker?, submission, batch })
    }
}

/// Mechanical Turk writes `{}` for a field that was not submitted.
fn cell(row: &StringRecord, at: usize) -> Option<&str> {
    row.get(at).filter(|cell| !matches!(*cell, "" | "{}"))
}
