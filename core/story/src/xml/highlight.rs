//! Syntax colours for the editor.

use std::ops::Range;

use plotwright_pddl::{Span, TokenKind};

use super::lexer::{Lexeme, lex};

const CONNECTIVES: [&str; 7] = ["and", "or", "not", "imply", "exists", "forall", "="];

/// The coloured parts of a file, in order and without overlap. The file may be half written.
pub fn highlight_xml(text: &str) -> Vec<(Span, TokenKind)> {
    let mut colours = Colours { text, tokens: Vec::new() };
    for (lexeme, range) in lex(text) {
        match lexeme {
            Lexeme::Comment => colours.add(range, TokenKind::Comment),
            Lexeme::Open | Lexeme::Close => {
                let name = range.start + if lexeme == Lexeme::Open { 1 } else { 2 };
                colours.add(range.start..name, TokenKind::Paren);
                colours.add(name..range.end, TokenKind::Keyword);
            }
            Lexeme::End | Lexeme::EmptyEnd => colours.add(range, TokenKind::Paren),
            Lexeme::AttributeName => colours.add(range, TokenKind::Type),
            Lexeme::Value => colours.value(range),
            Lexeme::Text => colours.prose(range),
            Lexeme::Other => {}
        }
    }
    colours.tokens
}

struct Colours<'t> {
    text: &'t str,
    tokens: Vec<(Span, TokenKind)>,
}

impl Colours<'_> {
    fn add(&mut self, range: Range<usize>, kind: TokenKind) {
        if !range.is_empty() {
            self.tokens.push((range.into(), kind));
        }
    }

    fn value(&mut self, range: Range<usize>) {
        let quoted = &self.text[range.clone()];
        let inside = quoted[1..].strip_suffix(&quoted[..1]).unwrap_or(&quoted[1..]);
        if inside.trim_start().starts_with('(') {
            self.formula(range.start + 1..range.start + 1 + inside.len());
        } else if !inside.is_empty() && inside.bytes().all(|b| b.is_ascii_digit() || b == b'.') {
            self.add(range, TokenKind::Number);
        } else {
            self.add(range, TokenKind::Definition);
        }
    }

    fn formula(&mut self, range: Range<usize>) {
        let mut previous = "";
        for range in words(self.text, range, ['(', ')']) {
            let word = &self.text[range.clone()];
            let is_connective = || CONNECTIVES.iter().any(|c| c.eq_ignore_ascii_case(word));
            let kind = match (previous, word) {
                (_, "(" | ")") => TokenKind::Paren,
                (_, "-") => TokenKind::Operator,
                _ if word.starts_with('?') => TokenKind::Variable,
                ("(", _) if is_connective() => TokenKind::Operator,
                ("(", _) => TokenKind::Predicate,
                ("-", _) => TokenKind::Type,
                _ => TokenKind::Object,
            };
            self.add(range, kind);
            previous = word;
        }
    }

    fn prose(&mut self, range: Range<usize>) {
        let (mut inside, mut escaped) = (false, false);
        for range in words(self.text, range, ['{', '}']) {
            let word = &self.text[range.clone()];
            if std::mem::take(&mut escaped) {
                continue;
            }
            let kind = match word {
                "{" if self.text[range.end..].starts_with('{') => {
                    escaped = true;
                    continue;
                }
                "{" => TokenKind::Paren,
                _ if !inside => continue,
                "}" => TokenKind::Paren,
                _ if word.starts_with('?') => TokenKind::Variable,
                _ if word.starts_with('@') => TokenKind::Object,
                _ => TokenKind::Operator,
            };
            inside = word != "}";
            self.add(range, kind);
        }
    }
}

/// Each bracket, and each run of other characters between white space.
fn words(
    text: &str,
    Range { mut start, end }: Range<usize>,
    brackets: [char; 2],
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        start += text[start..end].find(|c: char| !c.is_whitespace())?;
        let stop = text[start..end].find(|c: char| c.is_whitespace() || brackets.contains(&c));
        let length = stop.map_or(end - start, |length| length.max(1));
        start += length;
        Some(start - length..start)
    })
}
