//! What an action needs and does, flattened for guessing at its meaning.

use plotwright_pddl::model::{Atom, Effect, Fact, Formula, ObjectId, Schema, Term};

#[derive(Clone, Debug)]
pub struct Change {
    pub atom: Atom,
    pub adds: bool,
    /// Whether it is outside every `when` and `forall`.
    pub certain: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The atoms that the precondition, or the condition of a `when`, plainly requires.
    pub needs: Vec<Atom>,
    pub changes: Vec<Change>,
}

impl Outline {
    pub fn of(schema: &Schema) -> Self {
        let mut outline = Self::default();
        outline.require(&schema.precondition);
        outline.apply(&schema.effect, true);
        outline
    }

    fn require(&mut self, formula: &Formula) {
        match formula {
            Formula::Atom(atom) => self.needs.push(atom.clone()),
            Formula::And(parts) => parts.iter().for_each(|part| self.require(part)),
            _ => {}
        }
    }

    pub fn apply(&mut self, effect: &Effect, certain: bool) {
        match effect {
            Effect::Add(atom) | Effect::Delete(atom) => {
                let adds = matches!(effect, Effect::Add(_));
                self.changes.push(Change { atom: atom.clone(), adds, certain });
            }
            Effect::And(parts) => parts.iter().for_each(|part| self.apply(part, certain)),
            Effect::When(condition, body, _) => {
                self.require(condition);
                self.apply(body, false);
            }
            Effect::Forall(_, body) => self.apply(body, false),
            Effect::Cost(_) | Effect::Adopt(_) | Effect::Abandon(_) => {}
        }
    }
}

impl Change {
    /// Whether this could be what made the fact true or false, in a step with these arguments.
    pub fn explains(&self, fact: &Fact, holds: bool, arguments: &[ObjectId]) -> bool {
        let matches = |(term, object): (&Term, &ObjectId)| match term {
            Term::Variable(variable) if variable.index() >= arguments.len() => true,
            term => term.resolve(arguments) == *object,
        };
        self.adds == holds
            && self.atom.predicate == fact.predicate
            && self.atom.terms.iter().zip(&fact.arguments).all(matches)
    }
}
