//! Balances parentheses, blaming those that the author most likely got wrong.
//!
//! `(define`, sections and fields each belong at a known depth. They cut the text into stretches,
//! and counting tells how many parentheses each has too many or too few. [`clues`] tell which.

use std::borrow::Cow;
use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::clues::{self, Clue, Fix, Frame, Point};
use super::layout::{self, Piece, Word};
use super::lexer::{Lexeme, Token};
use super::{MAX_NESTING, Mistake, lower_case};
use crate::Span;

/// More than anyone reads.
pub(super) const MAX_MISTAKES: usize = 1000;

#[derive(Default)]
pub(super) struct Balanced {
    pub tokens: Vec<Token>,
    pub repaired: Vec<Span>,
    pub mistakes: Vec<Mistake>,
}

pub(super) fn balance(text: &str, tokens: &[Token]) -> Balanced {
    let mut repair = Repair {
        text,
        tokens,
        heads: OnceCell::new(),
        open: Vec::new(),
        in_file: false,
        done: Balanced::default(),
    };
    let pieces: Vec<Piece> = layout::pieces(text, tokens).collect();
    let mut start = 0;
    let mut in_record = false;
    for index in 0..pieces.len() {
        let word_at = |index: usize| pieces.get(index).map_or(Word::Other, |piece| piece.word);
        let is = |index: usize, lexeme| pieces.get(index).is_some_and(|piece| piece.is(lexeme));
        let lacks_open = index == 0 || is(index - 1, Lexeme::Close);
        let head = if is(index, Lexeme::Open) { index + 1 } else { index };
        let starts_list = head > index || lacks_open;
        let depth = match word_at(head) {
            Word::Define if starts_list && (index == 0 || is(head + 1, Lexeme::Open)) => 0,
            word if word.is_section() && starts_list && repair.in_file => 1,
            Word::Field if head == index && in_record && !is(index - 1, Lexeme::Open) => 2,
            _ => continue,
        };
        repair.stretch(&pieces[start..index], depth, pieces.get(index));
        start = index;
        repair.in_file = true;
        in_record = depth > 0;
    }
    repair.stretch(&pieces[start..], 0, None);
    repair.done.mistakes.sort_by_key(|mistake| mistake.span.start);
    repair.done
}

struct Repair<'a> {
    text: &'a str,
    tokens: &'a [Token],
    /// Every symbol that follows a `(`.
    heads: OnceCell<FxHashSet<Cow<'a, str>>>,
    /// The lists open at the end of the tokens that are done.
    open: Vec<Frame>,
    /// Whether the text is a whole file rather than a fragment, so that line numbers hold.
    in_file: bool,
    done: Balanced,
}

impl Repair<'_> {
    /// Takes in `original`, mended so that `depth` lists are open at `next`.
    fn stretch(&mut self, original: &[Piece], depth: usize, next: Option<&Piece>) {
        let mistakes = self.done.mistakes.len();
        let mut pieces = Cow::Borrowed(original);
        if let Some(first) = original.first().filter(|first| self.lacks_open(first)) {
            pieces.to_mut().insert(0, self.open_before(first));
        }
        let count = |lexeme| pieces.iter().filter(|piece| piece.is(lexeme)).count();
        let (opens, closes) = (self.open.len() + count(Lexeme::Open), depth + count(Lexeme::Close));
        let mut faults = opens.abs_diff(closes);
        for &clue in if opens > closes { clues::UNCLOSED } else { clues::UNOPENED } {
            if (1..MAX_NESTING).contains(&faults) {
                pieces = self.follow(clue, &pieces, depth, &mut faults).into();
            }
        }
        self.settle(&pieces, depth, next);
        if let (Some(first), Some(last)) = (original.first(), original.last())
            && self.done.mistakes.len() > mistakes
        {
            self.done.repaired.push(Span { end: last.token.span.end, ..first.token.span });
        }
    }

    fn lacks_open(&self, first: &Piece) -> bool {
        self.in_file && (first.word.is_section() || first.word == Word::Define)
    }

    /// Applies the clue's fix wherever it shows, until there are no more faults.
    fn follow(
        &mut self,
        clue: Clue,
        pieces: &[Piece],
        depth: usize,
        faults: &mut usize,
    ) -> Vec<Piece> {
        let (shows, fix) = clue;
        let content = pieces.iter().rposition(|piece| !piece.is(Lexeme::Close)).unwrap_or(0);
        let floor = if fix == Fix::CloseBefore { depth } else { 0 };
        let mut open = self.open.clone();
        let mut mended: Vec<Piece> = Vec::with_capacity(pieces.len() + *faults);
        let mut index = 0;
        while let Some(here) = pieces.get(index) {
            let list = open.last().filter(|_| *faults > 0 && open.len() > floor);
            let list = list.filter(|list| {
                let is_top = list.word() == Word::Define && index == 0;
                let point = Point {
                    list,
                    parent: open.iter().nth_back(1),
                    behind: &mended,
                    here,
                    ahead: &pieces[index + 1..],
                    more_follows: index < content,
                    is_known_head: &|| self.is_known_head(here),
                };
                !is_top && shows(&point)
            });
            *faults -= usize::from(list.is_some());
            let piece = match (list, fix) {
                (None, _) => {
                    index += 1;
                    *here
                }
                (Some(list), Fix::CloseBefore) => self.close(list, mended.last(), Some(here)),
                (Some(_), Fix::OpenBefore) => self.open_before(here),
                (Some(_), Fix::Remove) => {
                    self.stray(here);
                    index += 1;
                    continue;
                }
            };
            advance(&mut open, piece);
            mended.push(piece);
        }
        mended
    }

    /// Accepts the pieces. Faults that no clue explained are put at the end of the stretch.
    fn settle(&mut self, pieces: &[Piece], depth: usize, next: Option<&Piece>) {
        let content = pieces.iter().rposition(|piece| !piece.is(Lexeme::Close));
        for (index, piece) in pieces.iter().enumerate() {
            let floor = if Some(index) > content { depth } else { depth.min(1) };
            if piece.is(Lexeme::Close) && self.open.len() <= floor {
                self.stray(piece);
            } else {
                self.accept(*piece);
            }
        }
        while let Some(&list) = self.open.get(depth..).and_then(<[_]>::last) {
            let close = self.close(&list, pieces.last(), next);
            self.accept(close);
        }
    }

    fn accept(&mut self, piece: Piece) {
        self.done.tokens.push(piece.token);
        advance(&mut self.open, piece);
    }

    fn close(&mut self, list: &Frame, previous: Option<&Piece>, next: Option<&Piece>) -> Piece {
        let previous = previous.unwrap_or(&list.open);
        let head = list.head.unwrap_or(list.open).token.span;
        let name = list.head.map_or("", |head| self.spelling(&head));
        let hint = match next {
            Some(next) if !next.starts_line() || !self.in_file => {
                format!("add a `)` after `{}`", self.excerpt(list, previous))
            }
            _ if self.in_file => format!("add a `)` at the end of line {}", previous.line),
            _ => "add a `)` at the end".into(),
        };
        let span = Span { end: head.end, ..list.open.token.span };
        self.report(Mistake::new(span, format!("`({name}` is never closed"), hint));
        let end = previous.token.span.end;
        let token = Token { lexeme: Lexeme::Close, span: Span { start: end, end } };
        Piece { token, word: Word::Other, column: previous.column + 1, ..*previous }
    }

    fn open_before(&mut self, piece: &Piece) -> Piece {
        let name = self.spelling(piece);
        let message = format!("a `(` is missing before `{name}`");
        self.report(Mistake::new(piece.token.span, message, format!("write `({name}`")));
        let start = piece.token.span.start;
        let token = Token { lexeme: Lexeme::Open, span: Span { start, end: start } };
        Piece { token, word: Word::Other, ..*piece }
    }

    fn stray(&mut self, piece: &Piece) {
        let (stray, mate) = if piece.is(Lexeme::Open) { ('(', ')') } else { (')', '(') };
        let hint = format!("remove it, or add the `{mate}` that it should match");
        self.report(Mistake::new(
            piece.token.span,
            format!("there is one `{stray}` too many"),
            hint,
        ));
    }

    fn report(&mut self, mistake: Mistake) {
        if self.done.mistakes.len() < MAX_MISTAKES {
            self.done.mistakes.push(mistake);
        }
    }

    fn is_known_head(&self, piece: &Piece) -> bool {
        let heads = self.heads.get_or_init(|| {
            let opening = self.tokens.windows(2).filter(|pair| pair[0].lexeme == Lexeme::Open);
            opening.map(|pair| lower_case(&self.text[pair[1].span.range()])).collect()
        });
        heads.contains(&*lower_case(self.spelling(piece)))
    }

    fn spelling(&self, piece: &Piece) -> &str {
        &self.text[piece.token.span.range()]
    }

    /// The end of the list's text, up to and including `last`.
    fn excerpt(&self, list: &Frame, last: &Piece) -> &str {
        const LONGEST: usize = 30;
        let end = last.token.span.end as usize;
        let start = (list.open.token.span.start as usize).max(end.saturating_sub(LONGEST));
        let tail = &self.text[self.text.ceil_char_boundary(start)..end];
        tail.rsplit(['\n', '\r']).next().unwrap_or(tail).trim_start()
    }
}

fn advance(open: &mut Vec<Frame>, piece: Piece) {
    if piece.is(Lexeme::Close) {
        open.pop();
        return;
    }
    if let Some(list) = open.last_mut() {
        match list.items {
            0 if piece.is(Lexeme::Symbol) => list.head = Some(piece),
            1 => list.is_flush = piece.line > list.open.line && piece.indent <= list.open.indent,
            _ => {}
        }
        list.items += 1;
    }
    if piece.is(Lexeme::Open) {
        open.push(Frame { open: piece, head: None, items: 0, is_flush: false });
    }
}
