//! Narrows each variable's range to the objects that static facts leave possible.
//!
//! Joins do this for a precondition's plain atoms. This reaches those under `or` and quantifiers,
//! which would otherwise be tried for every object of their type.

use plotwright_pddl::model::{Formula, ObjectId, PredicateId, Term, VariableId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::clause::Clause;
use super::facts::FactTable;

/// A predicate and an argument position.
type Column = (PredicateId, usize);

/// By variable: columns, in one of which its value must occur.
type Demands = FxHashMap<VariableId, Vec<Column>>;

struct Narrower<'a> {
    facts: &'a FactTable,
    occurrences: &'a FxHashSet<(Column, ObjectId)>,
    ranges: &'a mut [Vec<ObjectId>],
}

pub(super) fn narrow(clauses: &mut [Clause], facts: &FactTable) {
    let statics = facts.facts.iter().filter(|fact| facts.is_static(fact.predicate));
    let occurrences = statics.flat_map(|fact| {
        fact.arguments.iter().enumerate().map(|(at, &object)| ((fact.predicate, at), object))
    });
    let occurrences = &occurrences.collect();
    for Clause { body, ranges, .. } in clauses {
        let mut narrower = Narrower { facts, occurrences, ranges };
        for conjunct in body.conjuncts.iter().filter(|it| !matches!(it, Formula::Atom(_))) {
            let [_, if_true] = narrower.demands(conjunct);
            if_true.into_iter().for_each(|(variable, columns)| narrower.keep(variable, &columns));
        }
    }
}

impl Narrower<'_> {
    fn keep(&mut self, variable: VariableId, columns: &[Column]) {
        let occurs =
            |&it: &ObjectId| columns.iter().any(|&at| self.occurrences.contains(&(at, it)));
        self.ranges[variable.index()].retain(occurs);
    }

    /// What a formula demands of its free variables in order to be false, and to be true. It narrows
    /// the quantified ones on the way.
    fn demands(&mut self, formula: &Formula) -> [Demands; 2] {
        match formula {
            Formula::Atom(atom) if self.facts.is_static(atom.predicate) => {
                let each = atom.terms.iter().enumerate().filter_map(|(at, term)| match term {
                    Term::Variable(variable) => Some((*variable, vec![(atom.predicate, at)])),
                    Term::Object(_) => None,
                });
                [Demands::default(), each.collect()]
            }
            Formula::Atom(_) | Formula::Equal(..) => Default::default(),
            Formula::Not(inner) => {
                let [if_false, if_true] = self.demands(inner);
                [if_true, if_false]
            }
            Formula::And(parts) | Formula::Or(parts) => {
                // The truth value that all the parts must share; for the other, one part is enough.
                let shared = usize::from(matches!(formula, Formula::And(_)));
                let mut parts = parts.iter().map(|part| self.demands(part));
                let mut whole = parts.next().unwrap_or_default();
                for mut part in parts {
                    whole[shared].extend(std::mem::take(&mut part[shared]));
                    whole[1 - shared].retain(|variable, columns| {
                        part[1 - shared].remove(variable).map(|more| columns.extend(more)).is_some()
                    });
                }
                whole
            }
            Formula::Exists(variables, body) | Formula::Forall(variables, body) => {
                // Only a witness of `exists`, or a counterexample to `forall`, makes a difference.
                let telling = usize::from(matches!(formula, Formula::Exists(..)));
                let mut whole = self.demands(body);
                whole[1 - telling].clear();
                for variable in variables {
                    if let Some(columns) = whole[telling].remove(variable) {
                        self.keep(*variable, &columns);
                    }
                }
                whole
            }
        }
    }
}
