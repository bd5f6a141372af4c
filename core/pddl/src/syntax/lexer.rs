//! Text to tokens. Every text has a tokenisation.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    Open,
    Close,
    Symbol,
    Comment,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub lexeme: Lexeme,
    pub span: Span,
}

/// Includes the invisible characters that editors and web pages leave in a text.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{feff}' | '\u{200b}')
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_blank);
        let start = text.len() - rest.len();
        let mut characters = rest.chars();
        let first = characters.next()?;
        let tail = characters.as_str();
        let (lexeme, more) = match first {
            '(' => (Lexeme::Open, Some(0)),
            ')' => (Lexeme::Close, Some(0)),
            ';' => (Lexeme::Comment, tail.find(['\n', '\r'])),
            // `?who -person` means `?who - person`.
            '-' if tail.starts_with(char::is_alphabetic) => (Lexeme::Symbol, Some(0)),
            _ => (Lexeme::Symbol, tail.find(|c| matches!(c, '(' | ')' | ';' | '?') || is_blank(c))),
        };
        rest = &tail[more.unwrap_or(tail.len())..];
        Some(Token { lexeme, span: (start..text.len() - rest.len()).into() })
    })
}
