//! PDDL text to a checked [`model::Model`], with diagnostics.

mod check;
mod diagnostic;
pub mod editor;
mod highlight;
mod line_index;
pub mod model;
mod suggest;
pub mod syntax;

pub use check::{check, check_each, check_query};
pub use diagnostic::{Diagnostic, Location, Severity, Span};
pub use highlight::{TokenKind, highlight};
pub use line_index::{LineIndex, Position};
pub use suggest::{did_you_mean, suggest};

/// A file's text, and the name by which diagnostics refer to it.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// The result of checking some text.
#[derive(Clone, Debug)]
pub struct Checked<T> {
    /// `None` exactly when one of the diagnostics is an error.
    pub value: Option<T>,
    /// In order of file, then position.
    pub diagnostics: Vec<Diagnostic>,
}
