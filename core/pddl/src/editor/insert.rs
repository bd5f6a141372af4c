//! Finds the place for something new, so that the author does not have to.

use std::sync::Arc;

use super::index::{Index, Kind};
use super::{Edit, line_end};
use crate::syntax::Node;
use crate::{Location, Span};

pub(super) const ACTION: &str = "(:action ${name}\n\t:parameters (?who - ${object})\n\t:precondition (and ${})\n\t:effect (and ${}))";

/// In the order that other planners expect.
const ORDER: &[&str] =
    &[":domain", ":requirements", ":types", ":constants", ":objects", ":predicates"];

/// Text to fill in. In its edit, `${name}` is a blank with a default, blanks of one name are filled
/// together, and a tab is one step of indentation from the margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    pub title: &'static str,
    pub edit: Edit,
}

pub(super) fn field(default: &str) -> String {
    format!("${{{}}}", default.replace(['{', '}'], ""))
}

/// A list that can be added to. A whole definition has the keyword `domain` or `problem`.
pub(super) struct Section {
    pub keyword: String,
    pub at: Location,
    pub story: Arc<str>,
    /// Of its items, its keyword included.
    items: Vec<Span>,
    /// Whether its last names would take the type of a name added after them.
    ends_untyped: bool,
}

impl Section {
    pub fn new(keyword: &str, at: Location, story: Arc<str>, items: &[Node]) -> Self {
        let ends_untyped = match items {
            [.., dash, _] if dash.symbol() == Some("-") => false,
            [.., last] => last.symbol().is_some_and(|name| !name.starts_with(':')),
            [] => false,
        };
        let items = items.iter().map(|item| item.span).collect();
        Self { keyword: keyword.to_owned(), at, story, items, ends_untyped }
    }
}

impl Index<'_> {
    /// New parts for a story's domain and problem.
    pub fn snippets(&self, story: &str) -> Vec<Snippet> {
        let parameter = |kind, name: Option<&str>, position: usize| {
            let mut declared = self.declared(story, kind);
            let (_, found) = declared.find(|(it, _)| name.is_none_or(|name| it.name == name))?;
            found.parameters.get(position)?.types.first()
        };
        let or_object = |found: Option<&String>| field(found.map_or("object", String::as_str));
        let person = or_object(parameter(Kind::Action, None, 0));
        let place = or_object(parameter(Kind::Predicate, Some("at"), 1));
        let object = |text: String| self.add_to(story, "problem", ":objects", &text);
        let action = self.root(story, "domain").map(|root| {
            let text =
                format!("\n\n\t{}", ACTION.replace("${object}", &person).replace('\n', "\n\t"));
            self.after(root, root.items.last(), text)
        });
        let snippets = [
            ("An action", action),
            ("A character", object(format!("${{name}} - {person}"))),
            ("A place", object(format!("${{name}} - {place}"))),
            (
                "A kind of fact",
                self.add_to(
                    story,
                    "domain",
                    ":predicates",
                    &format!("(${{name}} ?who - {person})"),
                ),
            ),
            ("A fact at the start", self.add_to(story, "problem", ":init", "(${})")),
        ];
        snippets
            .into_iter()
            .filter_map(|(title, edit)| Some(Snippet { title, edit: edit? }))
            .collect()
    }

    fn root(&self, story: &str, role: &str) -> Option<&Section> {
        let roots = self.sections.iter().filter(|it| it.keyword == role && *it.story == *story);
        // Libraries and other starts have names of their own.
        roots.min_by_key(|it| !it.at.file.to_lowercase().ends_with(&format!("{role}.pddl")))
    }

    /// Adds an entry to a section of the story's `domain` or `problem`, starting it if need be.
    pub(super) fn add_to(
        &self,
        story: &str,
        role: &str,
        keyword: &str,
        entry: &str,
    ) -> Option<Edit> {
        let root = self.root(story, role)?;
        let mut sections = self.sections.iter().filter(|it| it.at.file == root.at.file);
        if let Some(section) = sections.clone().find(|it| it.keyword == keyword) {
            return Some(self.add(section, entry));
        }
        let earlier: Vec<_> = ORDER.iter().take_while(|it| **it != keyword).collect();
        let previous = sections.rfind(|it| earlier.contains(&&&*it.keyword)).map(|it| &it.at.span);
        let end = line_end(self.text(&root.at.file));
        Some(self.after(
            root,
            previous.or(root.items.get(1)),
            format!("{end}  ({keyword} {entry})"),
        ))
    }

    pub(super) fn add(&self, section: &Section, entry: &str) -> Edit {
        let text = self.text(&section.at.file);
        let is_typed = entry.contains(" - ") && !entry.starts_with('(');
        let guard = if is_typed && section.ends_untyped { " - object" } else { "" };
        let last = section.items.last();
        let before = &text[..last.map_or(0, |item| item.range().start)];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let gap = if last.is_none() {
            String::new()
        } else if line_start > section.at.span.range().start && section.keyword != ":requirements" {
            let line = &before[line_start..];
            format!("{}{}", line_end(text), &line[..line.len() - line.trim_start().len()])
        } else {
            " ".to_owned()
        };
        self.after(section, last, format!("{guard}{gap}{entry}"))
    }

    fn after(&self, section: &Section, item: Option<&Span>, text: String) -> Edit {
        let start = item.map_or(section.at.span.start + 1, |item| item.end);
        Edit { at: Location { span: Span { start, end: start }, ..section.at.clone() }, text }
    }
}
