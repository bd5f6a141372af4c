//! Records as JSON: one to a file, one to a line, or an array of them.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::pool::Entry;
use crate::record::{Record, VERSION};

/// JSON Lines, one record a line, without platform ids.
pub fn export<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    let line = |record: &Record| {
        let mut record = record.clone();
        record.header.recruit = None;
        write(&record) + "\n"
    };
    records.into_iter().map(line).collect()
}

pub(super) fn write(record: &Record) -> String {
    serde_json::to_string(record).expect("a record's maps have text for keys")
}

pub(super) fn parse(text: &str) -> Result<Record, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let parsed = serde_json::from_str::<Record>(text);
    let version = match &parsed {
        Ok(record) => record.version,
        Err(_) => serde_json::from_str::<Versioned>(text).map_or(VERSION, |only| only.version),
    };
    if version != VERSION {
        return Err(format!("the record is of version {version}, and this reads {VERSION}"));
    }
    parsed.map_err(|error| {
        if error.is_eof() {
            return "the record is cut short".to_owned();
        }
        // On one line of a longer file, the parser's line number would mislead.
        let reason = error.to_string().replace(" at line 1 column ", " at column ");
        format!("this is not a record: {reason}")
    })
}

/// `None` if the text does not look like JSON at all.
pub(super) fn entries(text: &str) -> Option<Vec<Entry>> {
    let entry = |offset, text| Entry { offset, record: parse(text), worker: None };
    if let Some(list) = text.trim_start().strip_prefix('[') {
        let located = |(at, element)| entry(text.len() - list.len() + at, element);
        return Some(elements(list).into_iter().map(located).collect());
    }
    let mut offset = 0;
    let lines = text.split_inclusive(['\n', '\r']).filter_map(|line| {
        offset += line.len();
        // Files that have been joined together can have a byte-order mark on any line.
        let content = line.trim_start_matches('\u{feff}').trim();
        (!content.is_empty()).then_some((offset - line.len(), content))
    });
    let lines: Vec<_> = lines.collect();
    lines.iter().find(|(_, line)| line.starts_with('{'))?;
    Some(if lines[0].1 == "{" || serde_json::from_str::<IgnoredAny>(text).is_ok() {
        vec![entry(lines[0].0, text)]
    } else {
        lines.into_iter().map(|(offset, line)| entry(offset, line)).collect()
    })
}

/// The text of each element that follows an array's `[`, with its offset. If the array is damaged
/// or cut short, the last is all that is left of it.
fn elements(list: &str) -> Vec<(usize, &str)> {
    let (mut elements, mut rest) = (Vec::new(), list.trim_start());
    while rest.trim_end() != "]" {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        let is_sound = matches!(values.next(), Some(Ok(_)));
        let (element, after) =
            rest.split_at(if is_sound { values.byte_offset() } else { rest.len() });
        elements.push((list.len() - rest.len(), element));
        if !is_sound {
            break;
        }
        rest = after.trim_start().trim_start_matches(',').trim_start();
    }
    elements
}
