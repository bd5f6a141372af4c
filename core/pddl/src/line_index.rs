//! Byte offsets to the positions that people and editors count in.

use serde::{Deserialize, Serialize};

/// Both count from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// A place in the text, measured three ways.
#[derive(Clone, Copy, Debug, Default)]
struct Offsets {
    bytes: u32,
    characters: u32,
    utf16: u32,
}

/// Answers in logarithmic time. An offset past the end of the text means its end, and one inside
/// a character means that character's start.
#[derive(Clone, Debug)]
pub struct LineIndex {
    line_starts: Vec<u32>,
    /// The start and end of each character that is not ASCII.
    wide: Vec<(Offsets, Offsets)>,
    length: u32,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let first = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut line_starts = vec![first as u32];
        let mut wide = Vec::new();
        let mut start = Offsets::default();
        for character in text.chars() {
            let end = Offsets {
                bytes: start.bytes + character.len_utf8() as u32,
                characters: start.characters + 1,
                utf16: start.utf16 + character.len_utf16() as u32,
            };
            match character {
                '\r' if text[end.bytes as usize..].starts_with('\n') => {}
                '\r' | '\n' => line_starts.push(end.bytes),
                _ if !character.is_ascii() => wide.push((start, end)),
                _ => {}
            }
            start = end;
        }
        Self { line_starts, wide, length: start.bytes }
    }

    /// A byte-order mark takes up no column. LF, CRLF and CR each end a line.
    pub fn position(&self, byte: u32) -> Position {
        let byte = byte.max(self.line_starts[0]);
        let line = self.line_starts.partition_point(|&start| start <= byte);
        let before = self.offsets(self.line_starts[line - 1]).characters;
        Position { line: line as u32, column: self.offsets(byte).characters - before + 1 }
    }

    /// The index into the same text held as a JavaScript string.
    pub fn utf16_offset(&self, byte: u32) -> u32 {
        self.offsets(byte).utf16
    }

    fn offsets(&self, byte: u32) -> Offsets {
        let bytes = byte.min(self.length);
        let begun = self.wide.partition_point(|(start, _)| start.bytes <= bytes);
        let (start, end) = self.wide[..begun].last().copied().unwrap_or_default();
        match bytes.checked_sub(end.bytes) {
            Some(ascii) => {
                Offsets { bytes, characters: end.characters + ascii, utf16: end.utf16 + ascii }
            }
            None => start,
        }
    }
}
