//! One line of an answer, with the place that it is about.

use std::collections::BTreeMap;

use plotwright_pddl::{LineIndex, Location, syntax};
use plotwright_story::Package;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// A note explains the nearest one before it that is less deep.
    pub depth: usize,
    /// Names from the files are in backticks.
    pub text: String,
    pub place: Option<Place>,
    /// Choices from the start that show what it says.
    pub choices: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub column: u32,
    /// In bytes.
    pub offset: u32,
}

impl Note {
    pub(super) fn new(depth: usize, text: impl Into<String>) -> Self {
        Self { depth, text: text.into(), ..Self::default() }
    }

    pub(super) fn at(self, place: Option<Place>) -> Self {
        Self { place, ..self }
    }

    pub(super) fn after(self, choices: Vec<String>) -> Self {
        Self { choices: Some(choices), ..self }
    }
}

/// Turns locations into lines and columns.
pub(super) struct Places {
    pub package: Package,
    lines: BTreeMap<String, LineIndex>,
}

impl Places {
    pub fn new(package: &Package) -> Self {
        let lines = package.files.iter().map(|(name, text)| (name.clone(), LineIndex::new(text)));
        Self { package: package.clone(), lines: lines.collect() }
    }

    pub fn of(&self, location: &Location) -> Option<Place> {
        self.at(&location.file, location.span.start)
    }

    pub fn at(&self, file: &str, offset: u32) -> Option<Place> {
        let position = self.lines.get(file)?.position(offset);
        Some(Place { file: file.to_owned(), line: position.line, column: position.column, offset })
    }

    /// Of the `:init` in the file that holds the goal.
    pub fn of_start(&self, goal: &Location) -> Option<Place> {
        let (tree, _) = syntax::parse(self.package.source(&goal.file)?);
        let mut sections = tree.roots.iter().filter_map(syntax::Node::list).flatten();
        let init = sections.find_map(|node| node.form().filter(|form| form.head == ":init"))?;
        self.at(&goal.file, init.span.start)
    }
}

pub(super) fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few items, and how many more there are.
pub(super) fn some_of(items: &[String], separator: &str) -> String {
    const MOST: usize = 6;
    let first = items[..items.len().min(MOST)].join(separator);
    match items.len().saturating_sub(MOST) {
        0 => first,
        more => format!("{first}, and {more} more"),
    }
}
