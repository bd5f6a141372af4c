//! Collects diagnostics, and bounds what a hopeless file can cost.

use std::sync::Arc;

use crate::syntax::{self, Node, NodeKind, Tree};
use crate::{Checked, Diagnostic, Location, Severity, Source, Span};

/// Of each severity, in each file.
const MAX_DIAGNOSTICS: usize = 100;
/// How many pairs of characters all searches for a suggestion may compare, together.
const SUGGESTION_BUDGET: usize = 10_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: usize,
    pub span: Span,
}

#[derive(Clone)]
struct File {
    name: Arc<str>,
    repaired: Vec<Span>,
    diagnostics: Vec<Diagnostic>,
    /// By severity.
    counts: [usize; 2],
}

#[derive(Clone, Default)]
pub struct Report {
    files: Vec<File>,
    /// The file that spans refer to.
    pub file: usize,
    comparisons: usize,
}

impl Report {
    /// Parses a file and makes it the current one. Gives nothing for a file that was refused.
    pub fn parse<'a>(&mut self, source: Source<'a>) -> Option<Tree<'a>> {
        let (mut tree, diagnostics) = syntax::parse(source);
        let refused = tree.roots.is_empty() && !diagnostics.is_empty();
        self.file = self.files.len();
        self.files.push(File {
            name: source.name.into(),
            repaired: std::mem::take(&mut tree.repaired),
            diagnostics: Vec::new(),
            counts: [0; 2],
        });
        diagnostics.into_iter().for_each(|diagnostic| self.add(diagnostic));
        (!refused).then_some(tree)
    }

    pub fn place(&self, span: Span) -> Place {
        Place { file: self.file, span }
    }

    /// Makes the place's file the current one.
    pub fn visit(&mut self, place: Place) -> Span {
        self.file = place.file;
        place.span
    }

    pub fn location(&self, span: Span) -> Location {
        Location { file: self.files[self.file].name.clone(), span }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.add(Diagnostic::error(&self.location(span), message).with_hint(hint));
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.add(Diagnostic::warning(&self.location(span), message).with_hint(hint));
    }

    /// An error of shape, which is left out where a misplaced parenthesis already explains it.
    pub fn malformed(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        if !self.is_repaired(span) {
            self.error(span, message, hint);
        }
    }

    pub fn expected(&mut self, what: &str, found: &Node, hint: impl Into<String>) {
        self.malformed(found.span, format!("expected {what}, found {}", describe(found)), hint);
    }

    pub fn unsupported(&mut self, span: Span, features: &str, word: &str, hint: &str) {
        self.malformed(span, format!("{features} (`{word}`) are not supported"), hint);
    }

    pub fn is_repaired(&self, span: Span) -> bool {
        let repaired = &self.files[self.file].repaired;
        let next = repaired.partition_point(|stretch| stretch.end <= span.start);
        repaired.get(next).is_some_and(|stretch| stretch.start <= span.start)
    }

    /// "Did you mean", or else the fallback.
    pub fn hint<'a>(
        &mut self,
        name: &str,
        candidates: impl IntoIterator<Item = &'a str>,
        fallback: impl Into<String>,
    ) -> String {
        let affordable = candidates.into_iter().take_while(|candidate| {
            self.comparisons = self.comparisons.saturating_add(name.len() * candidate.len() + 16);
            self.comparisons < SUGGESTION_BUDGET
        });
        crate::did_you_mean(name, affordable).unwrap_or_else(|| fallback.into())
    }

    fn add(&mut self, diagnostic: Diagnostic) {
        let file = &mut self.files[self.file];
        let count = &mut file.counts[diagnostic.severity as usize];
        *count += 1;
        if *count <= MAX_DIAGNOSTICS {
            file.diagnostics.push(diagnostic);
        } else if *count == MAX_DIAGNOSTICS + 1 {
            let kind = if diagnostic.is_error() { "errors" } else { "warnings" };
            file.diagnostics.push(Diagnostic {
                message: format!("more than {MAX_DIAGNOSTICS} {kind}: the rest are not shown"),
                hint: Some("fix the others first".into()),
                ..diagnostic
            });
        }
    }

    pub fn drop_warnings(&mut self) {
        for file in &mut self.files {
            file.diagnostics.retain(|diagnostic| diagnostic.severity != Severity::Warning);
        }
    }

    pub fn finish<T>(self, value: T) -> Checked<T> {
        let mut diagnostics = Vec::new();
        for mut file in self.files {
            file.diagnostics.sort_by_key(|diagnostic| (diagnostic.span.start, diagnostic.severity));
            diagnostics.append(&mut file.diagnostics);
        }
        let value = (!diagnostics.iter().any(Diagnostic::is_error)).then_some(value);
        Checked { value, diagnostics }
    }
}

/// A node, as short as a message can name it.
pub fn describe(node: &Node) -> String {
    match (&node.kind, node.form()) {
        (NodeKind::Symbol(symbol), _) => format!("`{symbol}`"),
        (_, Some(form)) if form.arguments.is_empty() => format!("`({})`", form.head),
        (_, Some(form)) => format!("`({} ...)`", form.head),
        (NodeKind::List(items), None) if items.is_empty() => "`()`".into(),
        (NodeKind::List(_), None) => "`((...) ...)`".into(),
    }
}

/// "1 argument", "2 arguments".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
