//! Colours for an editor, from the tokens alone, so that half-written text has them too.

use serde::{Deserialize, Serialize};

use crate::Span;
use crate::syntax::lexer::{self, Lexeme};
use crate::syntax::{MAX_FILE_BYTES, keywords, lower_case, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TokenKind {
    Comment,
    Keyword,
    Operator,
    Variable,
    Type,
    /// The name being defined.
    Definition,
    Predicate,
    Object,
    Number,
    Paren,
}

const OPERATORS: &[&str] =
    &["=", "either", "increase", "intends", "delegated", "<", ">", "<=", ">=", "+", "*", "/"];

/// Every token of the text, in order. A text past the size limit has none.
pub fn highlight(text: &str) -> Vec<(Span, TokenKind)> {
    if text.len() > MAX_FILE_BYTES {
        return Vec::new();
    }
    let mut context = Context::default();
    let classify = |lexer::Token { lexeme, span }| {
        if lexeme == Lexeme::Comment {
            return (span, TokenKind::Comment);
        }
        let word = lower_case(&text[span.range()]);
        let kind = if lexeme == Lexeme::Symbol { context.kind_of(&word) } else { TokenKind::Paren };
        context.advance(word, kind);
        (span, kind)
    };
    lexer::tokens(text).map(classify).collect()
}

#[derive(Default)]
struct Context<'a> {
    /// The latest keyword.
    keyword: std::borrow::Cow<'a, str>,
    previous: std::borrow::Cow<'a, str>,
    /// Whether no list has opened since that keyword, other than the one that is opening now.
    is_first_list: bool,
    in_either: bool,
}

impl<'a> Context<'a> {
    fn kind_of(&self, word: &str) -> TokenKind {
        let is_head = self.previous == "(";
        match (&*self.keyword, word) {
            _ if word.starts_with(':') => TokenKind::Keyword,
            _ if word.starts_with('?') => TokenKind::Variable,
            (_, "define") if is_head => TokenKind::Keyword,
            ("define", "domain" | "problem") if is_head => TokenKind::Keyword,
            (":metric", "minimize" | "maximize") => TokenKind::Keyword,
            (_, "-") => TokenKind::Operator,
            _ if is_head
                && (keywords::CONNECTIVES.contains(&word) || OPERATORS.contains(&word)) =>
            {
                TokenKind::Operator
            }
            _ if self.previous == "-" || self.in_either => TokenKind::Type,
            (":types", _) => TokenKind::Type,
            ("domain" | "problem" | ":action" | ":special-action", _) => TokenKind::Definition,
            (":predicates" | ":functions", _) if is_head => TokenKind::Definition,
            (":derived", _) if is_head && self.is_first_list => TokenKind::Definition,
            (":agents" | ":consent", _) => TokenKind::Object,
            _ if is_head => TokenKind::Predicate,
            _ if number(word).is_some() => TokenKind::Number,
            _ => TokenKind::Object,
        }
    }

    fn advance(&mut self, word: std::borrow::Cow<'a, str>, kind: TokenKind) {
        match kind {
            TokenKind::Keyword => {
                self.keyword = word.clone();
                self.is_first_list = true;
                self.in_either = false;
            }
            TokenKind::Paren => self.in_either = false,
            _ => {
                self.is_first_list = false;
                self.in_either |= kind == TokenKind::Operator && word == "either";
            }
        }
        self.previous = word;
    }
}
