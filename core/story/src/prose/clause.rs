//! A guess at how to say an action, ready for its arguments.

use plotwright_pddl::model::{ObjectId, Term};

use super::english::{join, list};
use super::nouns::Nouns;
use super::roles::Journey;
use crate::script::Form;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Words(String),
    Name(Term),
    /// With "a", as something just made.
    New(Term),
    Names(Vec<Term>),
    /// "in the cellar".
    Site(Term),
    /// "to the cellar".
    Destination(Term),
}

#[derive(Clone, Debug, Default)]
pub struct Clause {
    /// With none, whoever chooses the action does it.
    pub subject: Option<Term>,
    /// As after "they".
    pub verb: String,
    pub parts: Vec<Part>,
    /// Set if all that the subject does is go somewhere.
    pub trip: Option<Journey>,
}

impl Clause {
    pub fn mentions(&self, term: Term) -> bool {
        self.subject == Some(term)
            || self.parts.iter().any(|part| match part {
                Part::Words(_) => false,
                Part::Names(terms) => terms.contains(&term),
                Part::Name(t) | Part::New(t) | Part::Site(t) | Part::Destination(t) => *t == term,
            })
    }

    /// Everything after the verb.
    pub fn complement(&self, nouns: &Nouns, arguments: &[ObjectId]) -> String {
        let subject = self.subject.map(|term| term.resolve(arguments));
        let noun = |term: &Term| nouns.of(term.resolve(arguments));
        let name = |term: &Term| {
            let reflexive = Some(term.resolve(arguments)) == subject;
            noun(term).form(if reflexive { Form::Themselves } else { Form::Definite })
        };
        let words = self.parts.iter().map(|part| match part {
            Part::Words(words) => words.clone(),
            Part::Name(term) => name(term),
            Part::New(term) => noun(term).form(Form::Indefinite),
            Part::Names(terms) => list(&terms.iter().map(name).collect::<Vec<_>>(), "and"),
            Part::Site(term) => noun(term).site(),
            Part::Destination(term) => noun(term).destination(),
        });
        join(&words.collect::<Vec<_>>())
    }
}
