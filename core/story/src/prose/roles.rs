//! The part that each parameter plays in an action, read from its name, its type and the effects.

use plotwright_pddl::model::{Atom, Model, Schema, Term, VariableId};

use super::lexicon::{self, Class, is};
use super::nouns::{Kind, Nouns, kind_of};
use super::outline::{Change, Outline};
use super::predicates::Sense;
use crate::minds::is_expression;

/// Words that say nothing of what a thing is.
pub const VAGUE: [&str; 5] = ["thing", "item", "object", "obj", "something"];

/// Something changes place. With no mover, it is whatever the domain is about.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    pub mover: Option<Term>,
    pub from: Term,
    pub to: Term,
}

pub struct Parameter<'m> {
    pub term: Term,
    /// Those of its name, of its types, and of the sorts that the precondition asks for.
    pub words: Vec<&'m str>,
    pub kind: Option<Kind>,
}

impl Parameter<'_> {
    pub fn is(&self, class: Class) -> bool {
        self.words.iter().any(|word| is(word, class))
    }
}

pub struct Roles<'m> {
    pub model: &'m Model,
    pub parameters: Vec<Parameter<'m>>,
    /// The parameters that stand for goals, which are not among the others.
    pub objectives: Vec<Term>,
    outline: &'m Outline,
    senses: &'m [Sense],
}

impl<'m> Roles<'m> {
    pub fn new(
        model: &'m Model,
        schema: &'m Schema,
        outline: &'m Outline,
        senses: &'m [Sense],
        nouns: &Nouns,
    ) -> Self {
        let parameters =
            schema.variables[..schema.arity].iter().enumerate().map(|(index, variable)| {
                let term = Term::Variable(VariableId::new(index));
                let types = variable.types.iter().filter(|id| id.index() != 0);
                let types = types.map(|id| &model.types[id.index()]);
                let sorts = outline.needs.iter().filter(|need| {
                    let sense = &senses[need.predicate.index()];
                    need.terms == [term] && matches!(sense, Sense::Sort(_) | Sense::Silent)
                });
                let sorts = sorts.map(|need| &model.predicates[need.predicate.index()].name);
                let names = types.clone().map(|declared| &declared.name).chain(sorts);
                let words: Vec<&str> =
                    names.chain([&variable.name]).flat_map(|name| lexicon::parts(name)).collect();
                let member = types.flat_map(|declared| declared.members.last()).next();
                let named = || words.iter().find_map(|word| kind_of(word));
                let kind = member.map(|&object| nouns.of(object).kind).or_else(named);
                Parameter { term, words, kind }
            });
        let is_objective = |term: Term| {
            let Term::Variable(variable) = term else { return false };
            let range = model.range_of(&schema.variables[variable.index()]);
            range.first().is_some_and(|object| is_expression(&model.objects[object.index()]))
        };
        let (objectives, parameters): (Vec<_>, _) =
            parameters.partition(|it| is_objective(it.term));
        let objectives = objectives.into_iter().map(|parameter| parameter.term).collect();
        Self { model, parameters, objectives, outline, senses }
    }

    fn sense(&self, atom: &Atom) -> &'m Sense {
        &self.senses[atom.predicate.index()]
    }

    pub fn kind(&self, term: Term) -> Option<Kind> {
        self.parameters.iter().find(|parameter| parameter.term == term)?.kind
    }

    /// The additions or deletions, but for those with quantified variables.
    fn changes(&self, adds: bool) -> impl Iterator<Item = &'m Change> + use<'m> {
        let arity = self.parameters.len();
        let is_bound = move |term: &Term| !matches!(term, Term::Variable(v) if v.index() >= arity);
        let changes = self.outline.changes.iter().filter(move |change| change.adds == adds);
        changes.filter(move |change| change.atom.terms.iter().all(is_bound))
    }

    fn effects(&self, adds: bool) -> impl Iterator<Item = &'m Atom> + use<'m> {
        self.changes(adds).map(|change| &change.atom)
    }

    pub fn journeys(&self) -> Vec<Journey> {
        let is_location = |atom: &&Atom| {
            let name = lexicon::parts(&self.model.predicates[atom.predicate.index()].name);
            let is_place = atom.terms.last().is_some_and(|&t| self.kind(t) == Some(Kind::Place));
            name.contains(&"at")
                || *self.sense(atom) == Sense::Location
                || (is_place && self.sense(atom).placement().is_some())
        };
        let journeys = self.effects(true).filter(is_location).filter_map(|added| {
            let (&to, mover) = added.terms.split_last()?;
            let left = self.effects(false).find(|deleted| {
                deleted.predicate == added.predicate && deleted.terms.starts_with(mover)
            })?;
            Some(Journey { mover: mover.first().copied(), from: *left.terms.last()?, to })
        });
        journeys.collect()
    }

    /// Where the precondition says that something is.
    pub fn whereabouts(&self, of: Term) -> Option<Term> {
        let mut placed =
            self.outline.needs.iter().filter(|need| self.sense(need).placement().is_some());
        placed.find(|need| need.terms.len() == 2 && need.terms[0] == of).map(|need| need.terms[1])
    }

    /// Each thing that is put somewhere (or taken from it), the preposition, and the place.
    pub fn placements(&self, adds: bool) -> impl Iterator<Item = (Term, &'m str, Term)> {
        let sure = self.changes(adds).filter(|change| change.certain).map(|change| &change.atom);
        sure.filter_map(|atom| match atom.terms[..] {
            [thing, place] => Some((thing, self.sense(atom).placement()?, place)),
            _ => None,
        })
    }

    /// Each holder who gains (or loses) a thing, and the thing.
    pub fn possessions(&self, gained: bool) -> impl Iterator<Item = (Term, Term)> {
        let held = self.effects(gained).filter(|atom| *self.sense(atom) == Sense::Possession);
        held.map(|atom| (atom.terms[0], atom.terms[1]))
    }

    pub fn must_hold(&self, holder: Option<Term>, thing: Term) -> bool {
        self.outline.needs.iter().any(|need| match self.sense(need) {
            Sense::Possession => Some(need.terms[0]) == holder && need.terms[1] == thing,
            Sense::InHand(_) => need.terms[0] == thing,
            _ => false,
        })
    }

    /// Whether an effect is about it.
    pub fn is_affected(&self, term: Term) -> bool {
        self.effects(true).chain(self.effects(false)).any(|atom| atom.terms.first() == Some(&term))
    }

    /// An object with this name that the action mentions.
    pub fn constant(&self, name: &str) -> Option<Term> {
        let atoms = self.effects(true).chain(self.effects(false)).chain(&self.outline.needs);
        let is_named = |term: &Term| matches!(term, Term::Object(object) if self.model.objects[object.index()].name == name);
        atoms.flat_map(|atom| atom.terms.iter().copied()).find(is_named)
    }
}
