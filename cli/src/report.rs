//! Results go to standard output; diagnostics and notes to standard error.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use plotwright_pddl::Diagnostic;
use serde::Serialize;

use crate::failure::Result;
use crate::input::Input;

pub fn note(message: &str) {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn text(text: &str) -> Result {
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

pub fn json(value: &impl Serialize) -> Result {
    text(&serde_json::to_string(value)?)
}

/// A JSON number, with no fraction if it is whole.
pub fn number(value: f64) -> serde_json::Value {
    if value.fract() == 0.0 && value <= (1u64 << 53) as f64 {
        (value as u64).into()
    } else {
        value.into()
    }
}

pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn diagnostics(input: &Input, diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(&diagnostic.message));
        if let Some(text) = input.package.files.get(&diagnostic.file) {
            // A byte-order mark takes up no column.
            let body = text.trim_start_matches('\u{FEFF}');
            let shift = |offset: u32| (offset as usize).saturating_sub(text.len() - body.len());
            let mark = AnnotationKind::Primary
                .span(shift(diagnostic.span.start)..shift(diagnostic.span.end));
            group = group.element(
                Snippet::source(body).path(input.path_of(&diagnostic.file)).annotation(mark),
            );
        }
        if let Some(hint) = &diagnostic.hint {
            group = group.element(Level::HELP.message(hint));
        }
        note(&format!("{}\n", Renderer::styled().render(&[group])));
    }
}
