//! Decoded text that remembers where each part of it was written.

use std::ops::Range;
use std::sync::Arc;

use plotwright_pddl::{Diagnostic, Location};

use super::lexer::{CDATA_END, CDATA_START};

pub struct Text {
    value: String,
    file: Arc<str>,
    /// Pairs of offsets, in the value and in the file, from which the two run in step. Entities,
    /// line ends, comments and CDATA markers each start a new run.
    runs: Vec<(usize, usize)>,
}

impl Text {
    pub(super) fn empty(at: &Location) -> Self {
        let runs = vec![(0, at.span.start as usize)];
        Self { value: String::new(), file: at.file.clone(), runs }
    }

    /// Adds text that the parser decoded from `source`, starting at `position`.
    pub(super) fn append(&mut self, decoded: &str, source: &str, mut position: usize) {
        let rest = |position: usize| source.get(position..).unwrap_or_default();
        let mut literal = false;
        for character in decoded.chars() {
            loop {
                let marker = if literal { CDATA_END } else { CDATA_START };
                if !rest(position).starts_with(marker) {
                    break;
                }
                position += marker.len();
                literal = !literal;
            }
            self.align(position);
            self.value.push(character);
            position += match rest(position) {
                rest if rest.starts_with("\r\n") => 2,
                rest if rest.starts_with('&') && !literal => rest.find(';').unwrap_or(0) + 1,
                rest => rest.chars().next().map_or(0, char::len_utf8),
            };
        }
        self.align(position);
    }

    fn align(&mut self, position: usize) {
        if self.position(self.value.len()) != position {
            self.runs.push((self.value.len(), position));
        }
    }

    fn position(&self, offset: usize) -> usize {
        let last = self.runs[self.runs.len() - 1];
        let (start, position) = match offset >= last.0 {
            true => last,
            false => self.runs[self.runs.partition_point(|run| run.0 <= offset) - 1],
        };
        position + offset.min(self.value.len()) - start
    }

    pub fn as_str(&self) -> &str {
        &self.value
    }

    /// With each run of white space as one space, and none at the ends.
    pub fn collapsed(&self) -> String {
        self.value.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn number(&self) -> Result<f64, Diagnostic> {
        let text = self.value.trim();
        text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| {
            Diagnostic::error(&self.location(), format!("`{text}` is not a number"))
                .with_hint("write it like `3` or `2.5`")
        })
    }

    /// Where a range of the decoded text is in the file.
    pub fn locate(&self, range: Range<usize>) -> Location {
        let span = (self.position(range.start)..self.position(range.end)).into();
        Location { file: self.file.clone(), span }
    }

    /// Where a slice of [`Self::as_str`] is in the file.
    pub fn locate_slice(&self, slice: &str) -> Location {
        let start = slice.as_ptr().addr() - self.value.as_ptr().addr();
        self.locate(start..start + slice.len())
    }

    pub fn location(&self) -> Location {
        self.locate(0..self.value.len())
    }

    pub(super) fn first_word(&self) -> Option<Location> {
        self.value.split_whitespace().next().map(|word| self.locate_slice(word))
    }
}
