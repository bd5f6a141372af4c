//! The elements of XML that may be half written.

use std::ops::Range;

use plotwright_pddl::Span;

use crate::xml::lexer::{Lexeme, lex};
use crate::xml::{MAX_BYTES, MAX_DEPTH};

pub struct Pair<'a> {
    pub name: &'a str,
    pub name_span: Span,
    /// Inside the quotes.
    pub value: Option<Span>,
}

pub struct Tag<'a> {
    pub name: &'a str,
    pub name_span: Span,
    /// As far as the element reaches. One that is left open ends with its parent.
    pub span: Span,
    pub parent: Option<usize>,
    pub depth: usize,
    pub attributes: Vec<Pair<'a>>,
    /// The text directly inside.
    pub prose: Vec<Span>,
    /// `</name`
    pub close: Option<Span>,
}

pub struct Tags<'a> {
    pub text: &'a str,
    /// In the order in which they open.
    pub all: Vec<Tag<'a>>,
}

impl<'a> Tags<'a> {
    /// A text past the size limit has none.
    pub fn read(text: &'a str) -> Self {
        let (mut all, mut open) = (Vec::<Tag>::new(), Vec::<usize>::new());
        // The tag whose `>` has not come yet. If it never does, the element holds nothing.
        let mut unfinished = None;
        for (lexeme, range) in lex(if text.len() > MAX_BYTES { "" } else { text }) {
            let (word, span) = (&text[range.clone()], Span::from(range));
            match (lexeme, unfinished) {
                (Lexeme::Open, _) => {
                    unfinished = Some(all.len());
                    all.push(Tag {
                        name: &word[1..],
                        name_span: Span { start: span.start + 1, ..span },
                        span,
                        parent: open.last().copied(),
                        depth: open.len(),
                        attributes: Vec::new(),
                        prose: Vec::new(),
                        close: None,
                    });
                }
                (Lexeme::Close, _) => {
                    unfinished = None;
                    if let Some(depth) = open.iter().rposition(|&tag| all[tag].name == &word[2..]) {
                        all[open[depth]].close = Some(span);
                        open.drain(depth..).for_each(|tag| all[tag].span.end = span.end);
                    }
                }
                (Lexeme::End, Some(tag)) if open.len() < MAX_DEPTH => {
                    open.push(tag);
                    all[tag].span.end = text.len() as u32;
                    unfinished = None;
                }
                (Lexeme::End | Lexeme::EmptyEnd, _) => unfinished = None,
                (Lexeme::AttributeName, Some(tag)) => {
                    all[tag].attributes.push(Pair { name: word, name_span: span, value: None });
                }
                (Lexeme::Value, Some(tag)) => {
                    let is_closed = word.len() > 1 && word.ends_with(&word[..1]);
                    let inside =
                        Span { start: span.start + 1, end: span.end - u32::from(is_closed) };
                    all[tag].span.end = span.end;
                    if let Some(pair) = all[tag].attributes.last_mut() {
                        pair.value.get_or_insert(inside);
                    }
                }
                (Lexeme::Text, _) => {
                    open.last().into_iter().for_each(|&tag| all[tag].prose.push(span))
                }
                _ => {}
            }
        }
        Self { text, all }
    }

    /// Each word inside `{...}`. A brace that is not closed reaches the end of its line.
    pub fn placeholder_words(&self, prose: Span) -> Vec<Range<usize>> {
        let (mut words, mut rest) = (Vec::new(), &self.text[prose.range()]);
        while let Some((_, after)) = rest.split_once('{') {
            rest = after;
            if let Some(after_literal) = rest.strip_prefix('{') {
                rest = after_literal;
                continue;
            }
            let end = rest.find(['{', '}']).filter(|&at| rest[at..].starts_with('}'));
            let end = end.or_else(|| rest.find(['{', '\n'])).unwrap_or(rest.len());
            let mut start = prose.range().end - rest.len();
            for word in rest[..end].split_inclusive(char::is_whitespace) {
                let name = word.trim_end();
                let owner = ["'s", "’s", "&apos;s"].iter().find_map(|it| name.strip_suffix(it));
                words.push(start..start + owner.unwrap_or(name).len());
                start += word.len();
            }
        }
        words
    }
}
