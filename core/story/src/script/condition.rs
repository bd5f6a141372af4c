//! Conditions on prose, judged on the facts of one page.

use plotwright_pddl::model::{
    Atom, Fact, Formula, Model, ObjectId, PredicateId, Query, VariableId,
};
use rustc_hash::FxHashSet;

/// The most atoms that judging a condition once may look up.
pub const MAX_WORK: u64 = 1_000_000;

/// The facts of a page. Any other fact counts as false.
#[derive(Default)]
pub struct Seen<'a>(FxHashSet<(PredicateId, &'a [ObjectId])>);

impl<'a> Seen<'a> {
    pub fn new(facts: &'a [Fact]) -> Self {
        Self::of(facts.iter())
    }

    pub fn of(facts: impl Iterator<Item = &'a Fact>) -> Self {
        Self(facts.map(|fact| (fact.predicate, &*fact.arguments)).collect())
    }

    pub fn contains(&self, predicate: PredicateId, arguments: &[ObjectId]) -> bool {
        self.0.contains(&(predicate, arguments))
    }
}

#[derive(Clone, Debug)]
pub struct Condition {
    formula: Formula,
    /// The objects that each quantified variable ranges over; none for the pattern's variables.
    ranges: Vec<Vec<ObjectId>>,
}

impl Condition {
    pub fn new(model: &Model, query: Query, free: usize) -> Self {
        let mut ranges = vec![Vec::new(); free];
        ranges.extend(query.variables.iter().skip(free).map(|variable| model.range_of(variable)));
        Self { formula: query.formula, ranges }
    }

    /// The number of atoms that judging it looks up, at worst.
    pub fn work(&self) -> u64 {
        self.work_of(&self.formula)
    }

    fn work_of(&self, formula: &Formula) -> u64 {
        match formula {
            Formula::Atom(_) | Formula::Equal(..) => 1,
            Formula::Not(inner) => self.work_of(inner),
            Formula::And(parts) | Formula::Or(parts) => {
                parts.iter().map(|part| self.work_of(part)).fold(1, u64::saturating_add)
            }
            Formula::Exists(variables, body) | Formula::Forall(variables, body) => {
                // Counting at least two for each variable also bounds the depth of recursion.
                let sizes = variables.iter().map(|v| self.ranges[v.index()].len().max(2) as u64);
                sizes.fold(self.work_of(body), u64::saturating_mul)
            }
        }
    }

    pub fn predicates(&self) -> Vec<PredicateId> {
        predicates_in(&self.formula)
    }

    pub fn holds(&self, seen: &Seen, free: &[ObjectId]) -> bool {
        let mut binding = free.to_vec();
        binding.resize(self.ranges.len(), ObjectId::default());
        self.judge(&self.formula, seen, &mut binding)
    }

    fn judge(&self, formula: &Formula, seen: &Seen, binding: &mut [ObjectId]) -> bool {
        match formula {
            Formula::Atom(atom) => {
                let arguments: Vec<_> = atom.terms.iter().map(|t| t.resolve(binding)).collect();
                seen.contains(atom.predicate, &arguments)
            }
            Formula::Equal(left, right) => left.resolve(binding) == right.resolve(binding),
            Formula::Not(inner) => !self.judge(inner, seen, binding),
            Formula::And(parts) => parts.iter().all(|part| self.judge(part, seen, binding)),
            Formula::Or(parts) => parts.iter().any(|part| self.judge(part, seen, binding)),
            Formula::Exists(variables, body) => self.finds(true, variables, body, seen, binding),
            Formula::Forall(variables, body) => !self.finds(false, variables, body, seen, binding),
        }
    }

    /// Whether some values of the variables give the body the wanted truth.
    fn finds(
        &self,
        wanted: bool,
        variables: &[VariableId],
        body: &Formula,
        seen: &Seen,
        binding: &mut [ObjectId],
    ) -> bool {
        let Some((first, rest)) = variables.split_first() else {
            return self.judge(body, seen, binding) == wanted;
        };
        self.ranges[first.index()].iter().any(|&object| {
            binding[first.index()] = object;
            self.finds(wanted, rest, body, seen, binding)
        })
    }
}

pub fn predicates_in(formula: &Formula) -> Vec<PredicateId> {
    atoms_in(formula).into_iter().map(|atom| atom.predicate).collect()
}

pub fn atoms_in(formula: &Formula) -> Vec<&Atom> {
    let (mut found, mut pending) = (Vec::new(), vec![formula]);
    while let Some(formula) = pending.pop() {
        match formula {
            Formula::Atom(atom) => found.push(atom),
            Formula::Equal(..) => {}
            Formula::And(parts) | Formula::Or(parts) => pending.extend(parts),
            Formula::Not(inner) | Formula::Exists(_, inner) | Formula::Forall(_, inner) => {
                pending.push(inner);
            }
        }
    }
    found
}
