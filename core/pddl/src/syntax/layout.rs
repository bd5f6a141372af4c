//! The evidence by which misplaced parentheses are found: where a token stands on the page, and
//! what a list that starts with it should hold.

use super::lexer::{Lexeme, Token};
use super::{keywords, lower_case};

const TAB_WIDTH: u32 = 4;

/// What a symbol says about the list that it heads, or about what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Define,
    /// A section of `:field value` pairs.
    Record,
    /// A section that holds only lists, such as `:init`.
    ListSection,
    /// Any other section.
    Section,
    Field,
    /// `and` or `or`.
    Junction,
    /// A connective with this many parts, all lists.
    Connective(u8),
    /// An operator with this many parts, which may be lists or names.
    Operator(u8),
    Either,
    Dash,
    Variable,
    Name,
    /// A parenthesis, or a keyword that says nothing.
    Other,
}

impl Word {
    fn of(symbol: &str) -> Self {
        match symbol {
            "define" => Self::Define,
            ":action" | ":special-action" | ":axiom" => Self::Record,
            ":durative-action" | ":process" | ":event" => Self::Record,
            ":init" | ":goal" | ":predicates" | ":functions" | ":derived" => Self::ListSection,
            "and" | "or" => Self::Junction,
            "not" => Self::Connective(1),
            "when" | "imply" | "forall" | "exists" => Self::Connective(2),
            "=" | "increase" | "intends" => Self::Operator(2),
            "delegated" => Self::Operator(3),
            "either" => Self::Either,
            "-" => Self::Dash,
            _ if symbol.starts_with('?') => Self::Variable,
            _ if !symbol.starts_with(':') => Self::Name,
            _ if keywords::is_section(symbol) => Self::Section,
            _ if keywords::is_field(symbol) => Self::Field,
            _ => Self::Other,
        }
    }

    pub fn is_section(self) -> bool {
        matches!(self, Self::Record | Self::ListSection | Self::Section)
    }
}

/// A token with its evidence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub token: Token,
    pub word: Word,
    /// From 1.
    pub line: u32,
    pub column: u32,
    /// The column of the line's first token.
    pub indent: u32,
}

impl Piece {
    pub fn is(&self, lexeme: Lexeme) -> bool {
        self.token.lexeme == lexeme
    }

    pub fn starts_line(&self) -> bool {
        self.column == self.indent
    }
}

pub(super) fn pieces<'a>(text: &'a str, tokens: &'a [Token]) -> impl Iterator<Item = Piece> + 'a {
    let (mut offset, mut line, mut column, mut indent) = (0, 1, 0, None);
    tokens.iter().map(move |&token| {
        let start = token.span.start as usize;
        let mut previous = ' ';
        for character in text[offset..start].chars() {
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => (line, column, indent) = (line + 1, 0, None),
                '\t' => column += TAB_WIDTH - column % TAB_WIDTH,
                '\u{feff}' => {}
                _ => column += 1,
            }
            previous = character;
        }
        offset = start;
        let word = match token.lexeme {
            Lexeme::Symbol => Word::of(&lower_case(&text[token.span.range()])),
            _ => Word::Other,
        };
        Piece { token, word, line, column, indent: *indent.get_or_insert(column) }
    })
}
