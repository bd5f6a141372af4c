//! Text to a tree of s-expressions with spans. Parsing never fails: mistakes become diagnostics.

mod clues;
pub(crate) mod keywords;
mod layout;
pub(crate) mod lexer;
mod repair;

use std::borrow::Cow;

use crate::{Diagnostic, Location, Source, Span};
use lexer::{Lexeme, Token};

pub const MAX_FILE_BYTES: usize = 16 << 20;
pub const MAX_NESTING: usize = 200;
pub const MAX_NAME_BYTES: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Tree<'a> {
    pub roots: Vec<Node<'a>>,
    pub comments: Vec<Span>,
    /// The stretches, in order, whose parentheses did not balance, so that their shape is a guess.
    pub repaired: Vec<Span>,
}

#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub span: Span,
    pub kind: NodeKind<'a>,
}

#[derive(Clone, Debug)]
pub enum NodeKind<'a> {
    /// A name, `?variable`, `:keyword` or number, in lower case.
    Symbol(Cow<'a, str>),
    List(Vec<Node<'a>>),
}

impl<'a> Node<'a> {
    pub fn symbol(&self) -> Option<&str> {
        match &self.kind {
            NodeKind::Symbol(symbol) => Some(symbol),
            NodeKind::List(_) => None,
        }
    }

    pub fn list(&self) -> Option<&[Node<'a>]> {
        match &self.kind {
            NodeKind::Symbol(_) => None,
            NodeKind::List(items) => Some(items),
        }
    }

    /// The node as `(head argument ...)`, if it is a list that starts with a symbol.
    pub fn form(&self) -> Option<Form<'_>> {
        let (first, arguments) = self.list()?.split_first()?;
        Some(Form { head: first.symbol()?, head_span: first.span, arguments, span: self.span })
    }
}

/// A view of a list that starts with a symbol.
#[derive(Clone, Copy, Debug)]
pub struct Form<'a> {
    pub head: &'a str,
    pub head_span: Span,
    pub arguments: &'a [Node<'a>],
    pub span: Span,
}

/// A text that is past one of the limits gives an empty tree and one error.
pub fn parse(source: Source<'_>) -> (Tree<'_>, Vec<Diagnostic>) {
    let file: std::sync::Arc<str> = source.name.into();
    let (tree, mistakes) = read(source.text).unwrap_or_else(|past| (Tree::default(), vec![past]));
    let diagnose = |Mistake { span, message, hint }| {
        Diagnostic::error(&Location { file: file.clone(), span }, message).with_hint(hint)
    };
    (tree, mistakes.into_iter().map(diagnose).collect())
}

struct Mistake {
    span: Span,
    message: String,
    hint: String,
}

impl Mistake {
    fn new(span: Span, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { span, message: message.into(), hint: hint.into() }
    }
}

fn read(text: &str) -> Result<(Tree<'_>, Vec<Mistake>), Mistake> {
    if text.len() > MAX_FILE_BYTES {
        let message = format!("the file is larger than {} MB", MAX_FILE_BYTES >> 20);
        return Err(Mistake::new(Span::default(), message, "check that this is the right file"));
    }
    if let Some(at) = text.find('\0') {
        let message = "the file is not plain text: it holds a NUL character";
        return Err(Mistake::new((at..at + 1).into(), message, "save it as UTF-8 text"));
    }
    let mut comments = Vec::new();
    let mut tokens = Vec::new();
    let mut open = Vec::new();
    for token in lexer::tokens(text) {
        match token.lexeme {
            Lexeme::Open => open.push(token.span),
            Lexeme::Close => drop(open.pop()),
            _ => {}
        }
        // Short of this, the depth may come from forgotten `)` and go away with them.
        if open.len() > MAX_NESTING + repair::MAX_MISTAKES {
            return Err(too_deep(open[MAX_NESTING]));
        }
        if token.lexeme == Lexeme::Comment {
            comments.push(token.span);
        } else if token.span.range().len() > MAX_NAME_BYTES {
            let message = format!("this name is longer than {MAX_NAME_BYTES} bytes");
            return Err(Mistake::new(token.span, message, "shorten it"));
        } else {
            tokens.push(token);
        }
    }
    let balanced = repair::balance(text, &tokens);
    let roots = build(text, &balanced.tokens)?;
    Ok((Tree { roots, comments, repaired: balanced.repaired }, balanced.mistakes))
}

fn build<'a>(text: &'a str, tokens: &[Token]) -> Result<Vec<Node<'a>>, Mistake> {
    let mut nodes = Vec::new();
    // For each open list: where it starts in the text, and where its items start in `nodes`.
    let mut open = Vec::new();
    for &Token { lexeme, span } in tokens {
        if lexeme == Lexeme::Symbol {
            nodes.push(Node { span, kind: NodeKind::Symbol(lower_case(&text[span.range()])) });
        } else if lexeme == Lexeme::Open {
            if open.len() == MAX_NESTING {
                return Err(too_deep(span));
            }
            open.push((span.start, nodes.len()));
        } else if let Some((start, first)) = open.pop() {
            let kind = NodeKind::List(nodes.drain(first..).collect());
            nodes.push(Node { span: Span { start, end: span.end }, kind });
        }
    }
    Ok(nodes)
}

fn too_deep(span: Span) -> Mistake {
    let message = format!("parentheses are nested more than {MAX_NESTING} deep");
    Mistake::new(span, message, "flatten the formula: `and` and `or` take any number of parts")
}

pub(crate) fn lower_case(symbol: &str) -> Cow<'_, str> {
    if symbol.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        Cow::Borrowed(symbol)
    } else {
        Cow::Owned(symbol.to_lowercase())
    }
}

/// The value of a symbol written as a number. `inf` and `nan` are names.
pub(crate) fn number(symbol: &str) -> Option<f64> {
    symbol.parse().ok().filter(|value: &f64| value.is_finite())
}
