//! The goals that a parameter of type `expression` ranges over, each made an object.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{
    Atom, Effect, Fact, Formula, Model, Object, ObjectId, Objective, PredicateId, Term, TypeId,
    Variable,
};
use plotwright_planner::{Extras, ground};
use rustc_hash::FxHashMap;

use crate::Script;

const MAX_EXPRESSIONS: usize = 1_000;

/// An object that stands for a literal, and is named like it: `(not (alive genie))`.
pub struct Expression {
    pub object: ObjectId,
    pub fact: Fact,
    pub holds: bool,
}

impl Expression {
    pub fn formula(&self) -> Formula {
        let terms = self.fact.arguments.iter().copied().map(Term::Object).collect();
        let atom = Formula::Atom(Atom { predicate: self.fact.predicate, terms });
        if self.holds { atom } else { Formula::Not(Box::new(atom)) }
    }
}

pub fn is_expression(object: &Object) -> bool {
    object.name.starts_with('(')
}

/// Adds an object for each literal that some effect can make true and some condition or goal reads.
pub fn declare(
    model: &mut Model,
    starts: &[Vec<Fact>],
    script: &Script,
) -> Result<Vec<Expression>, Diagnostic> {
    let found = model.types.iter().position(|it| it.name == "expression" && it.members.is_empty());
    let Some(kind) = found.map(TypeId::new) else { return Ok(Vec::new()) };
    let add = |model: &mut Model, name| {
        let object = ObjectId::new(model.objects.len());
        model.objects.push(Object { name, types: vec![kind] });
        model.types[kind.index()].members.push(object);
        object
    };
    // Which facts can change does not depend on which expressions there are, if there is one.
    let mut probe = model.clone();
    add(&mut probe, String::new());
    let facts = ground(&probe, &Extras { starts, queries: &[] })?.facts;

    let uses = Uses::of(model, script);
    let literals = facts.iter().flat_map(|fact| [(fact, true), (fact, false)]);
    let literals: Vec<_> = literals.filter(|&(fact, holds)| uses.is_wanted(fact, holds)).collect();
    if literals.len() > MAX_EXPRESSIONS {
        let takes_one = |variables: &[Variable]| variables.iter().any(|it| it.types == [kind]);
        let schema = model.schemas.iter().find(|schema| takes_one(&schema.variables));
        let message = format!(
            "an `expression` could be any of {} goals, and the limit is {MAX_EXPRESSIONS}",
            literals.len()
        );
        let at = schema.map_or(&model.goal.location, |schema| &schema.location);
        let hint = "write the goal out, as in `(intends ?knight (has ?king ?thing))`";
        return Err(Diagnostic::error(at, message).with_hint(hint));
    }
    let expressions = literals.into_iter().map(|(fact, holds)| {
        let text = model.fact_text(fact);
        let object = add(model, if holds { text } else { format!("(not {text})") });
        Expression { object, fact: fact.clone(), holds }
    });
    Ok(expressions.collect())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Use {
    Made,
    Read,
}

/// The objects that each argument of an atom can be, in order.
type Ranges = Vec<Vec<ObjectId>>;

struct Uses<'m> {
    model: &'m Model,
    atoms: FxHashMap<(Use, PredicateId, bool), Vec<Ranges>>,
}

impl<'m> Uses<'m> {
    fn of(model: &'m Model, script: &Script) -> Self {
        let mut uses = Self { model, atoms: FxHashMap::default() };
        for schema in &model.schemas {
            uses.formula(&schema.precondition, true, &schema.variables);
            uses.effect(&schema.effect, &schema.variables);
        }
        for axiom in &model.axioms {
            uses.formula(&axiom.context, true, &axiom.variables);
            uses.effect(&axiom.implies, &axiom.variables);
        }
        // A derived fact may be wanted either way.
        for (rule, holds) in model.rules.iter().flat_map(|rule| [(rule, true), (rule, false)]) {
            uses.formula(&rule.body, holds, &rule.variables);
        }
        model.intentions.iter().for_each(|attitude| uses.objective(&attitude.goal, &[]));
        let goals = script.goals.iter().map(|goal| &goal.query);
        let conditions = script.goals.iter().flat_map(|goal| &goal.condition);
        let fallbacks = script.fallbacks.iter().map(|fallback| &fallback.goal);
        for query in goals.chain(conditions).chain(fallbacks).chain([&model.goal]) {
            uses.formula(&query.formula, true, &query.variables);
        }
        uses
    }

    fn is_wanted(&self, fact: &Fact, holds: bool) -> bool {
        let fits = |ranges: &Ranges| {
            ranges.iter().zip(&fact.arguments).all(|(range, it)| range.binary_search(it).is_ok())
        };
        [Use::Made, Use::Read].into_iter().all(|kind| {
            self.atoms.get(&(kind, fact.predicate, holds)).is_some_and(|all| all.iter().any(fits))
        })
    }

    fn atom(&mut self, kind: Use, atom: &Atom, holds: bool, variables: &[Variable]) {
        let ranges = atom.terms.iter().map(|term| match *term {
            Term::Object(object) => vec![object],
            Term::Variable(variable) => self.model.range_of(&variables[variable.index()]),
        });
        let ranges = ranges.collect();
        self.atoms.entry((kind, atom.predicate, holds)).or_default().push(ranges);
    }

    fn formula(&mut self, formula: &Formula, holds: bool, variables: &[Variable]) {
        match formula {
            Formula::Atom(atom) => self.atom(Use::Read, atom, holds, variables),
            Formula::Equal(..) => {}
            Formula::Not(inner) => self.formula(inner, !holds, variables),
            Formula::And(parts) | Formula::Or(parts) => {
                parts.iter().for_each(|part| self.formula(part, holds, variables));
            }
            Formula::Exists(_, body) | Formula::Forall(_, body) => {
                self.formula(body, holds, variables)
            }
        }
    }

    fn objective(&mut self, objective: &Objective, variables: &[Variable]) {
        if let Objective::Formula(goal) = objective {
            self.formula(goal, true, variables);
        }
    }

    fn effect(&mut self, effect: &Effect, variables: &[Variable]) {
        match effect {
            Effect::Add(atom) => self.atom(Use::Made, atom, true, variables),
            Effect::Delete(atom) => self.atom(Use::Made, atom, false, variables),
            Effect::And(parts) => parts.iter().for_each(|part| self.effect(part, variables)),
            Effect::When(condition, inner, _) => {
                self.formula(condition, true, variables);
                self.effect(inner, variables);
            }
            Effect::Forall(_, inner) => self.effect(inner, variables),
            Effect::Adopt(attitude) => self.objective(&attitude.goal, variables),
            Effect::Abandon(_) | Effect::Cost(_) => {}
        }
    }
}
