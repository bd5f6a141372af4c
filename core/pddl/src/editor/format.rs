//! Lays PDDL out. Only the white space between tokens changes, and the author's line breaks stay.

use crate::Source;
use crate::syntax::lexer::{Lexeme, Token, tokens};
use crate::syntax::{keywords, lower_case, parse};

const WIDTH: usize = 100;
/// Their parts are indented by a step. Those of other lists line up under the first.
const BLOCKS: &[&str] =
    &["define", ":action", ":special-action", ":axiom", ":derived", "exists", "forall", "when"];

/// The line end that a text uses.
pub fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

struct List {
    column: usize,
    /// Where its next line starts.
    indent: usize,
    items: usize,
    aligns: bool,
}

/// Refuses a text whose parentheses do not balance, since its indentation is the clue to why.
pub fn format(text: &str) -> Result<String, String> {
    if let Some(mistake) = parse(Source { name: "", text }).1.first() {
        return Err(format!("Fix this first: {}.", mistake.message));
    }
    let tokens: Vec<Token> = tokens(text).collect();
    let (widths, line_end) = (widths(text, &tokens), line_end(text));
    let spelling = |at: usize| tokens.get(at).map_or("", |token| &text[token.span.range()]);
    let mut output = String::from(if text.starts_with('\u{feff}') { "\u{feff}" } else { "" });
    let (mut lists, mut column) = (Vec::<List>::new(), 0);
    for (at, &Token { lexeme, span }) in tokens.iter().enumerate() {
        let word = lower_case(spelling(at));
        let mut is_on_new_line = false;
        if let Some(previous) = at.checked_sub(1).map(|before| tokens[before]) {
            let gap = &text[previous.span.range().end..span.range().start];
            let opens = lexeme == Lexeme::Open;
            let starts_part = match lists.len() {
                1 => opens && keywords::is_section(&lower_case(spelling(at + 1))),
                2 => keywords::is_field(&word),
                _ => false,
            };
            let overflows =
                opens && previous.lexeme == Lexeme::Close && column + widths[at] >= WIDTH;
            let written = gap.replace("\r\n", "\n").matches(['\n', '\r']).count();
            let breaks = written.min(2).max(usize::from(starts_part || overflows));
            is_on_new_line = breaks > 0;
            let spaces = if is_on_new_line {
                output += &line_end.repeat(breaks);
                column = 0;
                let follows_field = keywords::is_field(&lower_case(spelling(at - 1)));
                lists.last().map_or(0, |list| match lexeme {
                    Lexeme::Close => list.column,
                    _ => list.indent + 2 * usize::from(opens && follows_field),
                })
            } else if lexeme == Lexeme::Comment {
                // Comments at the ends of lines may have been lined up.
                gap.chars().count().max(1)
            } else {
                usize::from(previous.lexeme != Lexeme::Open && lexeme != Lexeme::Close)
            };
            output += &" ".repeat(spaces);
            column += spaces;
        }
        if let Some(list) = lists.last_mut().filter(|_| lexeme != Lexeme::Comment) {
            if list.items == 0 && (lexeme == Lexeme::Open || word.starts_with('?')) {
                list.indent = list.column + 1;
            } else if list.items == 0 {
                list.aligns = !BLOCKS.contains(&&*word);
            } else if list.items == 1 && list.aligns && !is_on_new_line {
                list.indent = column;
            }
            list.items += 1;
        }
        match lexeme {
            Lexeme::Open => {
                lists.push(List { column, indent: column + 2, items: 0, aligns: false })
            }
            Lexeme::Close => drop(lists.pop()),
            _ => {}
        }
        output += spelling(at);
        column += spelling(at).chars().count();
    }
    Ok(output + if tokens.is_empty() { "" } else { line_end })
}

/// For each `(`, the width of its list on one line. That does not depend on the layout, which is
/// why formatting twice changes nothing.
fn widths(text: &str, tokens: &[Token]) -> Vec<usize> {
    let (mut widths, mut open, mut total) = (vec![0; tokens.len()], Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        match token.lexeme {
            Lexeme::Open => open.push((at, total)),
            Lexeme::Symbol => total += text[token.span.range()].chars().count() + 1,
            Lexeme::Close => {
                total += 2;
                if let Some((start, before)) = open.pop() {
                    widths[start] = total - before;
                }
            }
            Lexeme::Comment => {}
        }
    }
    widths
}
