//! Balances parentheses.

use super::Mistake;
use super::lexer::{Lexeme, Token};
use crate::Span;

#[derive(Default)]
pub(super) struct Balanced {
    pub tokens: Vec<Token>,
    pub repaired: Vec<Span>,
    pub mistakes: Vec<Mistake>,
}

pub(super) fn balance(text: &str, tokens: &[Token]) -> Balanced {
    let mut balanced = Balanced::default();
    let mut open = Vec::new();
    for &token in tokens {
        if token.lexeme == Lexeme::Open {
            open.push(token.span);
        } else if token.lexeme == Lexeme::Close && open.pop().is_none() {
            balanced.mistakes.push(Mistake::new(token.span, "unmatched `)`", "remove it"));
            continue;
        }
        balanced.tokens.push(token);
    }
    for span in open {
        balanced.mistakes.push(Mistake::new(span, "`(` is never closed", "add a `)`"));
        balanced
            .tokens
            .push(Token { lexeme: Lexeme::Close, span: (text.len()..text.len()).into() });
    }
    if !balanced.mistakes.is_empty() {
        balanced.repaired.push((0..text.len()).into());
    }
    balanced
}
