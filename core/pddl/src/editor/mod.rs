//! What an editor asks about PDDL. Every answer comes from an [`Index`] of the syntax tree, never
//! from the checked model, so that half-written text gets answers too.

mod complete;
mod explain;
mod fix;
mod format;
mod index;
mod insert;
mod rename;
mod walk;

pub use complete::{Completion, STAND_IN};
pub use explain::{Explanation, Heading, look_up};
pub use format::{format, line_end};
pub use index::{Declaration, Index, Kind, Parameter, Slot, Word};
pub use insert::Snippet;
pub use walk::{Fragment, Walker};

pub use crate::syntax::lexer::is_blank;
use crate::{Location, Span};

/// Text to put in the place of a span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub at: Location,
    pub text: String,
}

/// Edits that belong together, and do not overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub title: String,
    pub edits: Vec<Edit>,
}

impl Change {
    /// A file's text as the change leaves it.
    pub fn apply(&self, file: &str, text: &str) -> String {
        let mut edits: Vec<_> = self.edits.iter().filter(|edit| *edit.at.file == *file).collect();
        edits.sort_by_key(|edit| edit.at.span);
        let (mut changed, mut done) = (String::new(), 0);
        for Edit { at, text: new } in edits {
            changed.extend([&text[done..at.span.range().start], new]);
            done = at.span.range().end;
        }
        changed + &text[done..]
    }
}

/// Whether a cursor is inside a span, or at either end of it.
pub fn touches(span: Span, offset: u32) -> bool {
    (span.start..=span.end).contains(&offset)
}
