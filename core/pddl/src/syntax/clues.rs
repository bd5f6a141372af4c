//! Signs that a parenthesis is missing or stray at some point. They are consulted only in a
//! stretch known to be unbalanced, so odd layout alone is never a mistake.

use super::layout::{Piece, Word};
use super::lexer::Lexeme::{Close, Open, Symbol};

/// A list that is open at the point being examined.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub open: Piece,
    pub head: Option<Piece>,
    /// The head included.
    pub items: usize,
    /// Whether the first part starts a line without being indented, so indentation tells nothing.
    pub is_flush: bool,
}

impl Frame {
    pub fn word(&self) -> Word {
        self.head.map_or(Word::Other, |head| head.word)
    }

    fn is_formula(&self) -> bool {
        !self.word().is_section() && !matches!(self.word(), Word::Define | Word::Other)
    }

    fn is_full(&self) -> bool {
        matches!(self.word(), Word::Connective(n) | Word::Operator(n) if self.items > n.into())
    }

    /// Whether the list could end here.
    fn is_complete(&self) -> bool {
        match self.word() {
            Word::Connective(_) | Word::Operator(_) => self.is_full(),
            Word::Junction => self.items > 1,
            _ => true,
        }
    }

    fn holds_only_names(&self) -> bool {
        matches!(self.word(), Word::Name | Word::Variable | Word::Either)
    }

    fn holds_only_lists(&self) -> bool {
        matches!(
            self.word(),
            Word::Junction | Word::Connective(_) | Word::ListSection | Word::Define
        )
    }
}

pub(super) struct Point<'a> {
    /// The innermost open list.
    pub list: &'a Frame,
    pub parent: Option<&'a Frame>,
    pub behind: &'a [Piece],
    pub here: &'a Piece,
    pub ahead: &'a [Piece],
    /// Whether anything but `)` is left in the stretch.
    pub more_follows: bool,
    /// Whether the symbol here is the head of a list anywhere in the text.
    pub is_known_head: &'a dyn Fn() -> bool,
}

impl Point<'_> {
    fn follows(&self, word: Word) -> bool {
        self.behind.last().is_some_and(|previous| previous.word == word)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fix {
    CloseBefore,
    OpenBefore,
    Remove,
}

pub(super) type Clue = (fn(&Point) -> bool, Fix);

/// For a stretch with too few `)`, the surest first.
pub(super) const UNCLOSED: &[Clue] = &[
    (doubled, Fix::Remove),
    (list_inside_atom, Fix::CloseBefore),
    (second_type, Fix::CloseBefore),
    (condition_swallows_effect, Fix::CloseBefore),
    // After the true place all three show falsely, so the earliest of any of them wins.
    (|at| dedented(at) || one_part_too_many(at) || left_of_its_list(at), Fix::CloseBefore),
];

/// For a stretch with too many `)`, the surest first.
pub(super) const UNOPENED: &[Clue] = &[
    (head_among_parts, Fix::OpenBefore),
    (cuts_off_names, Fix::Remove),
    (name_among_lists, Fix::OpenBefore),
    (cuts_off_parts, Fix::Remove),
    (next_line_is_inside, Fix::Remove),
    (ends_value_early, Fix::Remove),
];

/// `((at ?x ?y)`
fn doubled(Point { here, ahead, .. }: &Point) -> bool {
    here.is(Open) && ahead.first().is_some_and(|next| next.is(Open))
}

/// `(at ?x ?y (alive ?x)`
fn list_inside_atom(point: &Point) -> bool {
    point.here.is(Open) && !point.follows(Word::Dash) && point.list.holds_only_names()
}

/// `(fare ?to - shore - number`
fn second_type(Point { list, behind, here, .. }: &Point) -> bool {
    let is_typed = matches!(behind, [.., dash, _] if dash.word == Word::Dash);
    here.word == Word::Dash && is_typed && list.holds_only_names()
}

/// `(when (and (a) (b) (effect)))`
fn condition_swallows_effect(point: &Point) -> bool {
    let is_first_part = |parent: &Frame| parent.word() == Word::Connective(2) && parent.items == 2;
    if !(point.here.is(Open) && point.list.is_complete() && point.parent.is_some_and(is_first_part))
    {
        return false;
    }
    let mut depth = 1;
    let end = point.ahead.iter().position(|piece| {
        depth += i32::from(piece.is(Open)) - i32::from(piece.is(Close));
        depth == 0
    });
    let after = end.and_then(|end| point.ahead.get(end + 1..end + 3));
    after.is_some_and(|after| after.iter().all(|piece| piece.is(Close)))
}

/// A line that is indented too little to be inside the list.
fn dedented(Point { list, here, .. }: &Point) -> bool {
    let is_outside = if here.is(Close) {
        here.indent < list.open.indent
    } else {
        here.is(Open) && list.is_formula() && here.indent <= list.open.indent
    };
    is_outside && here.starts_line() && list.is_complete() && !list.is_flush
}

/// `(not (a) (b)`
fn one_part_too_many(point: &Point) -> bool {
    point.here.is(Open) && point.list.is_full()
}

/// Like [`dedented`], for parts that are aligned under a list that starts in mid-line.
fn left_of_its_list(Point { list, parent, here, .. }: &Point) -> bool {
    let is_nested = list.is_formula() && parent.is_some_and(Frame::is_formula);
    let is_left = here.starts_line() && here.column <= list.open.column;
    here.is(Open) && is_nested && is_left && list.is_complete() && !list.is_flush
}

/// `(at ?x) ?y)`
fn cuts_off_names(point @ Point { list, parent, here, ahead, .. }: &Point) -> bool {
    let is_argument = match ahead {
        [next, ..] if next.word == Word::Variable => true,
        [next, ..] if next.word == Word::Dash => point.follows(Word::Variable),
        [next, after, ..] => next.word == Word::Name && !next.starts_line() && after.is(Close),
        _ => false,
    };
    let takes_names = list.holds_only_names() || matches!(list.word(), Word::Operator(_));
    let is_list_expected =
        |parent: &Frame| parent.holds_only_lists() || parent.word() == Word::Record;
    here.is(Close) && is_argument && takes_names && parent.is_some_and(is_list_expected)
}

/// `(and (a) not (b)))`
fn head_among_parts(point: &Point) -> bool {
    let Point { list, here, .. } = point;
    let is_goal = matches!(list.word(), Word::Operator(_)) && list.items == 2;
    match here.word {
        Word::Either => point.follows(Word::Dash),
        Word::Junction | Word::Connective(_) | Word::Operator(_) => list.items > 0,
        Word::Name => (is_goal || name_among_lists(point)) && (point.is_known_head)(),
        _ => point.follows(Word::Field) && here.is(Symbol),
    }
}

/// `(and (a) at ?x ?y))`
fn name_among_lists(point: &Point) -> bool {
    let is_type = point.here.word == Word::Dash || point.follows(Word::Dash);
    let wants_list = point.follows(Word::Field) || point.list.holds_only_lists();
    point.here.is(Symbol) && wants_list && !is_type
}

/// `(when (a)) (b))`
fn cuts_off_parts(point: &Point) -> bool {
    point.here.is(Close) && point.more_follows && !point.list.is_complete()
}

/// A `)` at the end of a line, when the next line is indented as if the list went on.
fn next_line_is_inside(Point { list, here, ahead, .. }: &Point) -> bool {
    let Some(next) = ahead.first().filter(|next| next.starts_line()) else { return false };
    let is_inside = if next.is(Close) {
        next.indent >= list.open.indent && !here.starts_line() && list.open.line < here.line
    } else {
        next.column > list.open.column && !list.is_full()
    };
    here.is(Close) && is_inside && !list.holds_only_names()
}

/// `:effect (and (a)) (b))`
fn ends_value_early(Point { list, parent, here, more_follows, .. }: &Point) -> bool {
    let has_no_siblings = |parent: &Frame| parent.word() == Word::Record || parent.is_full();
    let is_last = list.word().is_section() || parent.is_none_or(has_no_siblings);
    here.is(Close) && *more_follows && is_last && !list.is_full() && list.word() != Word::Name
}
