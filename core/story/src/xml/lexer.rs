//! Splits any text, however broken, into the parts of XML.

use std::ops::Range;

pub const CDATA_START: &str = "<![CDATA[";
pub const CDATA_END: &str = "]]>";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lexeme {
    /// A comment or a processing instruction.
    Comment,
    /// `<name`
    Open,
    /// `</name`
    Close,
    /// `>`
    End,
    /// `/>`
    EmptyEnd,
    AttributeName,
    /// With its quotes.
    Value,
    Text,
    Other,
}

pub fn name_length(text: &str) -> usize {
    text.find(|c: char| c.is_ascii_whitespace() || "<>/=\"'".contains(c)).unwrap_or(text.len())
}

pub fn lex(text: &str) -> impl Iterator<Item = (Lexeme, Range<usize>)> {
    let (mut position, mut in_tag) = (0, false);
    std::iter::from_fn(move || {
        let rest = &text[position..];
        let first = rest.chars().next()?;
        let through = |start: usize, end: &str| {
            rest[start..].find(end).map_or(rest.len(), |offset| start + offset + end.len())
        };
        let (lexeme, length) = match first {
            '<' if rest.starts_with("<!--") => (Lexeme::Comment, through(4, "-->")),
            '<' if rest.starts_with("<?") => (Lexeme::Comment, through(2, "?>")),
            '<' if rest.starts_with(CDATA_START) => (Lexeme::Text, through(2, CDATA_END)),
            '<' if rest.starts_with("<!") => (Lexeme::Other, 2),
            '<' if rest.starts_with("</") => (Lexeme::Close, 2 + name_length(&rest[2..])),
            '<' => (Lexeme::Open, 1 + name_length(&rest[1..])),
            _ if !in_tag => (Lexeme::Text, rest.find('<').unwrap_or(rest.len())),
            '>' => (Lexeme::End, 1),
            '/' if rest.starts_with("/>") => (Lexeme::EmptyEnd, 2),
            // No value holds a `<`, so one that is left open stops at the next tag.
            '"' | '\'' => match rest[1..].find([first, '<']) {
                Some(end) => {
                    (Lexeme::Value, 1 + end + usize::from(rest[1 + end..].starts_with(first)))
                }
                None => (Lexeme::Value, rest.len()),
            },
            _ => match name_length(rest) {
                0 => (Lexeme::Other, 1),
                length => (Lexeme::AttributeName, length),
            },
        };
        in_tag = match lexeme {
            Lexeme::Open | Lexeme::Close => true,
            Lexeme::End | Lexeme::EmptyEnd | Lexeme::Comment | Lexeme::Text => false,
            _ => in_tag,
        };
        position += length;
        Some((lexeme, position - length..position))
    })
}

/// The name of the last element that is opened and never closed.
pub fn innermost_open(text: &str) -> Option<Range<usize>> {
    let mut open = Vec::new();
    for (lexeme, range) in lex(text) {
        match lexeme {
            Lexeme::Open => open.push(range.start + 1..range.end),
            Lexeme::Close | Lexeme::EmptyEnd => drop(open.pop()),
            _ => {}
        }
    }
    open.pop()
}
