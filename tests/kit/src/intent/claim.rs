//! Formulas without variables, over facts and intentions.

use std::collections::BTreeSet;
use std::rc::Rc;

use plotwright_pddl::model::{Fact, Formula, ObjectId};

use super::World;
use crate::reference::{Reference, Scope};

/// Something that is true or false in a world.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Matter {
    Fact(Fact),
    Intends(ObjectId, Rc<Claim>),
}

pub(super) type Literals = BTreeSet<(Matter, bool)>;

/// Negation is only on the leaves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Claim {
    Is(Matter, bool),
    All(BTreeSet<Claim>),
    Any(BTreeSet<Claim>),
}

impl Claim {
    pub(super) fn of<'m>(reference: &Reference<'m>, formula: &Formula, scope: &Scope<'m>) -> Self {
        let of = |formula, scope: &Scope<'m>| Self::of(reference, formula, scope);
        match formula {
            Formula::Atom(atom) => Self::Is(Matter::Fact(scope.fact(atom)), true),
            Formula::Equal(a, b) if a.resolve(&scope.values) == b.resolve(&scope.values) => {
                Self::all([])
            }
            Formula::Equal(..) => Self::any([]),
            Formula::Not(inner) => of(inner, scope).negated(),
            Formula::And(parts) => Self::all(parts.iter().map(|part| of(part, scope))),
            Formula::Or(parts) => Self::any(parts.iter().map(|part| of(part, scope))),
            Formula::Forall(ids, body) => {
                Self::all(reference.bind(ids, scope).iter().map(|scope| of(body, scope)))
            }
            Formula::Exists(ids, body) => {
                Self::any(reference.bind(ids, scope).iter().map(|scope| of(body, scope)))
            }
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::All(parts.into_iter().collect())
    }

    pub(super) fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Any(parts.into_iter().collect())
    }

    pub(super) fn negated(&self) -> Self {
        match self {
            Self::Is(matter, value) => Self::Is(matter.clone(), !value),
            Self::All(parts) => Self::any(parts.iter().map(Self::negated)),
            Self::Any(parts) => Self::all(parts.iter().map(Self::negated)),
        }
    }

    pub fn holds(&self, world: &World) -> bool {
        match self {
            Self::Is(matter, value) => world.has(matter) == *value,
            Self::All(parts) => parts.iter().all(|part| part.holds(world)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(world)),
        }
    }

    /// The literals of every way in which it holds.
    pub(super) fn grounds(&self, world: &World) -> Vec<(Matter, bool)> {
        match self {
            _ if !self.holds(world) => Vec::new(),
            Self::Is(matter, value) => vec![(matter.clone(), *value)],
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().flat_map(|part| part.grounds(world)).collect()
            }
        }
    }
}
