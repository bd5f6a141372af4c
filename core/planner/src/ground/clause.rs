//! Actions, rules and axioms in the one shape that joining needs.

use plotwright_pddl::Location;
use plotwright_pddl::model::{Atom, Formula, Model, ObjectId, SchemaId, Variable, VariableId};

/// A rule's `or`s are multiplied out only this far; the rest stay in its ground conditions.
const MAX_ALTERNATIVES: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Head<'m> {
    Action(SchemaId),
    Derived(&'m Atom),
    Axiom(usize),
}

/// `head` applies to each binding of the body's variables under which the body can hold.
pub(super) struct Clause<'m> {
    pub head: Head<'m>,
    pub body: Body<'m>,
    /// For each variable, quantified ones included, the objects that it ranges over.
    pub ranges: Vec<Vec<ObjectId>>,
    pub location: &'m Location,
}

#[derive(Clone)]
pub(super) struct Body<'m> {
    pub variables: Vec<VariableId>,
    pub conjuncts: Vec<&'m Formula>,
}

pub(super) fn clauses(model: &Model) -> Vec<Clause<'_>> {
    let mut clauses = Vec::new();
    for (index, schema) in model.schemas.iter().enumerate() {
        clauses.push(Clause {
            head: Head::Action(SchemaId::new(index)),
            body: Body::over(schema.arity).and(&schema.precondition),
            ranges: ranges(model, &schema.variables),
            location: &schema.location,
        });
    }
    for (index, axiom) in model.axioms.iter().enumerate() {
        clauses.push(Clause {
            head: Head::Axiom(index),
            body: Body::over(axiom.arity).and(&axiom.context),
            ranges: ranges(model, &axiom.variables),
            location: &axiom.location,
        });
    }
    for rule in &model.rules {
        for body in
            alternatives(vec![Body::over(rule.head.terms.len())], &rule.body, MAX_ALTERNATIVES)
        {
            let (head, location) = (Head::Derived(&rule.head), &rule.location);
            clauses.push(Clause { head, body, ranges: ranges(model, &rule.variables), location });
        }
    }
    clauses
}

pub(super) fn ranges(model: &Model, variables: &[Variable]) -> Vec<Vec<ObjectId>> {
    variables.iter().map(|variable| model.range_of(variable)).collect()
}

impl<'m> Body<'m> {
    fn over(arity: usize) -> Self {
        Self { variables: (0..arity).map(VariableId::new).collect(), conjuncts: Vec::new() }
    }

    fn and(mut self, formula: &'m Formula) -> Self {
        match formula {
            Formula::And(parts) => return parts.iter().fold(self, Self::and),
            _ => self.conjuncts.push(formula),
        }
        self
    }

    /// The atoms that must hold, whatever else does.
    pub fn atoms(&self) -> impl Iterator<Item = &'m Atom> {
        self.conjuncts.iter().filter_map(|conjunct| match conjunct {
            Formula::Atom(atom) => Some(atom),
            _ => None,
        })
    }
}

/// Conjoins `formula` to each body, making at most `limit` of them. It splits `or`s, and lifts
/// `exists` into the bodies' own variables, so that joins find what would otherwise be enumerated.
fn alternatives<'m>(
    mut bodies: Vec<Body<'m>>,
    formula: &'m Formula,
    limit: usize,
) -> Vec<Body<'m>> {
    match formula {
        Formula::And(parts) => {
            // Lifting two `exists` side by side would multiply their ranges, so only one is lifted.
            let lifted = parts.iter().position(has_exists);
            parts.iter().enumerate().fold(bodies, |bodies, (index, part)| {
                if Some(index) == lifted || !has_exists(part) {
                    alternatives(bodies, part, limit)
                } else {
                    bodies.into_iter().map(|body| body.and(part)).collect()
                }
            })
        }
        Formula::Or(parts) if bodies.len() * parts.len() <= limit => parts
            .iter()
            .flat_map(|part| alternatives(bodies.clone(), part, limit / parts.len()))
            .collect(),
        Formula::Exists(variables, inner) => {
            bodies.iter_mut().for_each(|body| body.variables.extend(variables));
            alternatives(bodies, inner, limit)
        }
        _ => bodies.into_iter().map(|body| body.and(formula)).collect(),
    }
}

fn has_exists(formula: &Formula) -> bool {
    match formula {
        Formula::Exists(..) => true,
        Formula::And(parts) | Formula::Or(parts) => parts.iter().any(has_exists),
        _ => false,
    }
}
