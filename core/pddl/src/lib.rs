//! PDDL text to a checked [`model::Model`], with diagnostics.

mod diagnostic;
pub mod model;

pub use diagnostic::{Diagnostic, Location, Severity, Span};
