//! Reading XML against a vocabulary, with every mistake reported in its place.

mod highlight;
pub(crate) mod lexer;
mod text;

use std::ops::Range;
use std::sync::Arc;

use plotwright_pddl::{Diagnostic, Location, Source, did_you_mean};

pub use highlight::highlight_xml;
use lexer::Lexeme;
pub use text::Text;

pub(crate) const MAX_BYTES: usize = 8 << 20;
pub(crate) const MAX_DEPTH: usize = 32;
const MAX_ATTRIBUTES: usize = 64;
/// Readers stop here: more would not be read, and each hint costs a search.
pub const MAX_DIAGNOSTICS: usize = 200;

/// What an element may hold. A vocabulary is a list of these, the root's first.
pub struct Shape {
    pub name: &'static str,
    pub attributes: &'static [Attribute],
    pub content: Content,
}

pub enum Content {
    Text,
    Elements(&'static [&'static str]),
}

pub struct Attribute {
    pub name: &'static str,
    pub required: bool,
    /// Empty if any value will do.
    pub values: &'static [&'static str],
}

impl Attribute {
    pub const fn optional(name: &'static str) -> Self {
        Self { name, required: false, values: &[] }
    }

    pub const fn required(name: &'static str) -> Self {
        Self { name, required: true, values: &[] }
    }

    pub const fn one_of(name: &'static str, values: &'static [&'static str]) -> Self {
        Self { name, required: false, values }
    }
}

pub struct Document<'s> {
    file: Arc<str>,
    source: &'s str,
    /// The length of the byte-order mark and blank lines that the parser was not given.
    skipped: usize,
    tree: roxmltree::Document<'s>,
}

impl<'s> Document<'s> {
    pub fn parse(source: Source<'s>) -> Result<Self, Diagnostic> {
        Self::parse_within(source, MAX_BYTES)
    }

    /// For files of data, which may be longer than any that a person writes.
    pub(crate) fn parse_within(source: Source<'s>, max_bytes: usize) -> Result<Self, Diagnostic> {
        let file: Arc<str> = Arc::from(source.name);
        let source = source.text;
        let at = |range: Range<usize>| Location { file: file.clone(), span: range.into() };
        if let Some((range, message)) = exceeded_limit(source, max_bytes) {
            return Err(Diagnostic::error(&at(range), message));
        }
        let body = source.trim_start_matches('\u{feff}').trim_start();
        let skipped = source.len() - body.len();
        match roxmltree::Document::parse(body) {
            Ok(tree) => Ok(Self { file, source, skipped, tree }),
            Err(error) => {
                let (range, message, hint) = explain(&error, body);
                let place = at(range.start + skipped..range.end + skipped);
                Err(Diagnostic { hint, ..Diagnostic::error(&place, message) })
            }
        }
    }

    pub fn root(&self) -> Element<'_> {
        Element { document: self, node: self.tree.root_element() }
    }

    /// Reports everything that the vocabulary does not allow.
    pub fn check(&self, vocabulary: &[Shape]) -> Vec<Diagnostic> {
        let (root, expected) = (self.root(), vocabulary[0].name);
        if root.name() != expected {
            let message =
                format!("the outermost element is <{}>, but must be <{expected}>", root.name());
            return vec![Diagnostic::error(&root.location(), message)];
        }
        let mut diagnostics = Vec::new();
        root.check(vocabulary, &mut diagnostics);
        diagnostics
    }

    fn location(&self, parsed: Range<usize>) -> Location {
        let span = (parsed.start + self.skipped..parsed.end + self.skipped).into();
        Location { file: self.file.clone(), span }
    }
}

#[derive(Clone, Copy)]
pub struct Element<'d> {
    document: &'d Document<'d>,
    node: roxmltree::Node<'d, 'd>,
}

impl<'d> Element<'d> {
    pub fn name(self) -> &'d str {
        self.node.tag_name().name()
    }

    /// Of the name in the opening tag.
    pub fn location(self) -> Location {
        let start = self.node.range().start + 1;
        let tag = &self.document.tree.input_text()[start..];
        self.document.location(start..start + lexer::name_length(tag))
    }

    pub fn children(self) -> impl Iterator<Item = Element<'d>> {
        let elements = self.node.children().filter(roxmltree::Node::is_element);
        elements.map(move |node| Self { node, ..self })
    }

    /// The children with one name.
    pub fn named(self, name: &str) -> impl Iterator<Item = Element<'d>> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn attribute(self, name: &str) -> Option<Text> {
        let attribute = self.attributes().find(|attribute| attribute.name() == name)?;
        let at = self.document.location(attribute.range_value());
        let mut text = Text::empty(&at);
        text.append(attribute.value(), self.document.source, at.span.start as usize);
        Some(text)
    }

    /// An attribute without the cost of knowing where its parts are.
    pub(crate) fn value(self, name: &str) -> Option<&'d str> {
        self.attributes().find(|attribute| attribute.name() == name).map(|it| it.value())
    }

    /// Whether an attribute has this one of its enumerated values.
    pub fn has(self, name: &str, value: &str) -> bool {
        self.value(name).is_some_and(|text| text.trim().eq_ignore_ascii_case(value))
    }

    /// The text directly inside, without comments.
    pub fn text(self) -> Text {
        let mut text = Text::empty(&self.location());
        for node in self.node.children().filter(roxmltree::Node::is_text) {
            let start = node.range().start + self.document.skipped;
            text.append(node.text().unwrap_or_default(), self.document.source, start);
        }
        text
    }

    /// Attributes in a namespace, such as `xsi:noNamespaceSchemaLocation`, are for other tools.
    fn attributes(self) -> impl Iterator<Item = roxmltree::Attribute<'d, 'd>> {
        self.node.attributes().filter(|attribute| attribute.namespace().is_none())
    }

    fn check(self, vocabulary: &[Shape], diagnostics: &mut Vec<Diagnostic>) {
        let name = self.name();
        let Some(shape) = vocabulary.iter().find(|shape| shape.name == name) else { return };
        self.check_attributes(shape, diagnostics);
        let allowed = match shape.content {
            Content::Text => &[],
            Content::Elements(allowed) => {
                if let Some(at) = self.text().first_word() {
                    let error = Diagnostic::error(&at, format!("<{name}> cannot hold text"));
                    diagnostics.push(error.with_hint(match allowed {
                        [] => "it takes only attributes".to_string(),
                        _ => format!("put it in {}", either(allowed)),
                    }));
                }
                allowed
            }
        };
        for child in self.children() {
            if diagnostics.len() >= MAX_DIAGNOSTICS {
                return;
            }
            if allowed.contains(&child.name()) {
                child.check(vocabulary, diagnostics);
                continue;
            }
            let hint = match shape.content {
                Content::Text => {
                    format!("<{name}> holds plain text; write `&lt;` for a less-than sign")
                }
                _ => nearest(child.name(), allowed),
            };
            let message = format!("<{name}> cannot hold <{}>", child.name());
            diagnostics.push(Diagnostic::error(&child.location(), message).with_hint(hint));
        }
    }

    fn check_attributes(self, shape: &Shape, diagnostics: &mut Vec<Diagnostic>) {
        let element = shape.name;
        let names: Vec<&str> = shape.attributes.iter().map(|known| known.name).collect();
        for attribute in self.attributes() {
            let (name, value) = (attribute.name(), attribute.value().trim());
            let (range, message, hint) = match shape.attributes.iter().find(|a| a.name == name) {
                None => (
                    attribute.range_qname(),
                    format!("<{element}> has no attribute `{name}`"),
                    nearest(name, &names),
                ),
                Some(Attribute { values: [], .. }) => continue,
                Some(known) if known.values.iter().any(|v| v.eq_ignore_ascii_case(value)) => {
                    continue;
                }
                Some(known) => (
                    attribute.range_value(),
                    format!("`{name}` cannot be `{value}`"),
                    format!("use {}", either(known.values)),
                ),
            };
            let at = self.document.location(range);
            diagnostics.push(Diagnostic::error(&at, message).with_hint(hint));
        }
        for Attribute { name, .. } in shape.attributes.iter().filter(|known| known.required) {
            if self.value(name).is_none() {
                let message = format!("<{element}> needs the attribute `{name}`");
                let hint = format!("write <{element} {name}=\"...\">");
                diagnostics.push(Diagnostic::error(&self.location(), message).with_hint(hint));
            }
        }
    }
}

/// A hint for a name that is not one of a short list.
pub fn nearest(name: &str, known: &[&str]) -> String {
    match did_you_mean(name, known.iter().copied()) {
        Some(hint) => hint,
        None if known.is_empty() => "remove it".to_string(),
        None => format!("use {}", either(known)),
    }
}

fn either(names: &[&str]) -> String {
    let quoted: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    crate::prose::list(&quoted, "or")
}

/// Checked before parsing, since the parser recurses on elements and compares attributes in pairs.
fn exceeded_limit(source: &str, max_bytes: usize) -> Option<(Range<usize>, String)> {
    if source.len() > max_bytes {
        return Some((0..0, format!("the file is longer than {} MB", max_bytes >> 20)));
    }
    let (mut depth, mut attributes) = (0_usize, 0);
    for (lexeme, range) in lexer::lex(source) {
        match lexeme {
            Lexeme::Open => (depth, attributes) = (depth + 1, 0),
            Lexeme::Close | Lexeme::EmptyEnd => depth = depth.saturating_sub(1),
            Lexeme::Value => attributes += 1,
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Some((range, format!("elements are nested more than {MAX_DEPTH} deep")));
        }
        if attributes > MAX_ATTRIBUTES {
            return Some((range, format!("an element has more than {MAX_ATTRIBUTES} attributes")));
        }
    }
    None
}

/// The place, message and hint for malformed XML.
fn explain(error: &roxmltree::Error, body: &str) -> (Range<usize>, String, Option<String>) {
    use roxmltree::Error::*;
    let position = error.pos();
    let lines = body.split_inclusive('\n').take(position.row as usize - 1);
    let line_start: usize = lines.map(str::len).sum();
    let character = body[line_start..].char_indices().nth(position.col as usize - 1);
    let here = character.map_or(body.len()..body.len(), |(offset, character)| {
        line_start + offset..line_start + offset + character.len_utf8()
    });
    let hint = |text: &str| Some(text.to_string());
    match error {
        UnexpectedCloseTag(open, found, _) => (
            here,
            format!("</{found}> comes while <{open}> is still open"),
            Some(format!("close it first with </{open}>")),
        ),
        UnclosedRootNode | UnexpectedEndOfStream => {
            let name = lexer::innermost_open(body).unwrap_or(here);
            let message = format!("the file ends before <{}> is closed", &body[name.clone()]);
            (name, message, None)
        }
        NoRootNode => (here, "the file has no XML element".to_string(), None),
        DtdDetected => {
            let start = body.find("<!DOCTYPE").unwrap_or_default();
            (start..start, "a DTD is not allowed".to_string(), hint("remove the <!DOCTYPE>"))
        }
        UnknownEntityReference(name, _) => {
            (here, format!("unknown entity `&{name};`"), hint("type the character itself"))
        }
        MalformedEntityReference(_) => {
            (here, "`&` must start an entity".to_string(), hint("write `&amp;` for an ampersand"))
        }
        _ => {
            let cause = error.to_string().replace(&format!(" at {position}"), "");
            let advice = "check the quotes and angle brackets; in text, write `&lt;` for `<`";
            (here, format!("malformed XML: {cause}"), hint(advice))
        }
    }
}
