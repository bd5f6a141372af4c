//! Turns intentions into hidden facts, so that the planner needs to know nothing of them.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::Location;
use plotwright_pddl::model::{
    Atom, Attitude, Effect, Fact, Formula, Model, ObjectId, Objective, Predicate, PredicateId,
    Query, Term, Variable, VariableId,
};

use super::doubts::doubtful_start;
use super::expressions::{self, Expression};
use crate::Script;

/// A goal with a variable in the place of each free term. `(intends who goal)` becomes a fact of
/// the shape's predicate, about `who` and those terms, so the same goal is always the same fact.
pub struct Shape {
    pub predicate: PredicateId,
    pub query: Query,
    /// The query's variables that stand for free terms, in order.
    free: Vec<VariableId>,
}

impl Shape {
    /// A value for each of the query's variables, in the goal of an intention fact.
    pub fn binding(&self, intention: &Fact) -> Vec<ObjectId> {
        let mut binding = vec![ObjectId::default(); self.query.variables.len()];
        for (variable, &object) in self.free.iter().zip(&intention.arguments[1..]) {
            binding[variable.index()] = object;
        }
        binding
    }
}

#[derive(Default)]
pub struct Lowering {
    pub shapes: Vec<Shape>,
    pub expressions: Vec<Expression>,
    /// The model's, to which each shape adds one.
    predicates: Vec<Predicate>,
}

impl Lowering {
    /// `starts` begin with the model's own. They gain a last one in which no story begins: it has
    /// whatever a character might wrongly believe, so that grounding allows for that.
    pub fn apply(
        model: &mut Model,
        starts: &mut Vec<Vec<Fact>>,
        script: &Script,
    ) -> Result<Self, Diagnostic> {
        starts.push(doubtful_start(model, script)?);
        let expressions = expressions::declare(model, &starts[1..], script)?;
        let predicates = std::mem::take(&mut model.predicates);
        let mut lowering = Self { shapes: Vec::new(), expressions, predicates };
        for schema in &mut model.schemas {
            lowering.effect(&mut schema.effect, &schema.variables, &schema.location);
        }
        for axiom in &mut model.axioms {
            lowering.effect(&mut axiom.implies, &axiom.variables, &axiom.location);
        }
        for attitude in model.intentions.iter().filter(|it| it.delegate.is_none()) {
            let Objective::Formula(goal) = &attitude.goal else { continue };
            let atom = lowering.intention(attitude.holder, goal, &[], &model.goal.location);
            let fact = fact_of(&atom, &[]);
            starts.iter_mut().chain([&mut model.init]).for_each(|start| start.push(fact.clone()));
        }
        model.predicates = std::mem::take(&mut lowering.predicates);
        Ok(lowering)
    }

    fn effect(&mut self, effect: &mut Effect, variables: &[Variable], at: &Location) {
        match effect {
            Effect::And(parts) => parts.iter_mut().for_each(|it| self.effect(it, variables, at)),
            Effect::When(_, inner, _) | Effect::Forall(_, inner) => {
                self.effect(inner, variables, at)
            }
            Effect::Adopt(attitude) => *effect = self.change(attitude, Effect::Add, variables, at),
            Effect::Abandon(attitude) => {
                *effect = self.change(attitude, Effect::Delete, variables, at)
            }
            Effect::Add(_) | Effect::Delete(_) | Effect::Cost(_) => {}
        }
    }

    fn change(
        &mut self,
        attitude: &Attitude,
        change: fn(Atom) -> Effect,
        variables: &[Variable],
        at: &Location,
    ) -> Effect {
        match &attitude.goal {
            // The intention that comes with a delegation is what links the two characters' steps.
            _ if attitude.delegate.is_some() => Effect::And(Vec::new()),
            Objective::Formula(goal) => {
                change(self.intention(attitude.holder, goal, variables, at))
            }
            &Objective::Variable(variable) => {
                let cases = (0..self.expressions.len()).map(|index| {
                    let (object, goal) =
                        (self.expressions[index].object, self.expressions[index].formula());
                    let is_it = Formula::Equal(Term::Variable(variable), Term::Object(object));
                    let change = change(self.intention(attitude.holder, &goal, &[], at));
                    Effect::When(is_it, Box::new(change), at.clone())
                });
                Effect::And(cases.collect())
            }
        }
    }

    fn intention(
        &mut self,
        holder: Term,
        goal: &Formula,
        outer: &[Variable],
        at: &Location,
    ) -> Atom {
        let mut abstraction = Abstraction { outer, terms: vec![holder], ..Abstraction::default() };
        let formula = abstraction.formula(goal);
        let Abstraction { variables, free, terms, .. } = abstraction;
        let same = self.shapes.iter().find(|shape| {
            let mut pairs = shape.query.variables.iter().zip(&variables);
            shape.query.formula == formula && pairs.all(|(one, other)| one.types == other.types)
        });
        let predicate = same.map(|shape| shape.predicate).unwrap_or_else(|| {
            let predicate = PredicateId::new(self.predicates.len());
            // The space makes it hidden.
            let name = format!("intends {}", self.shapes.len());
            self.predicates.push(Predicate { name, arity: terms.len(), stratum: None });
            let query = Query { variables, formula, location: at.clone() };
            self.shapes.push(Shape { predicate, query, free });
            predicate
        });
        Atom { predicate, terms }
    }
}

pub fn fact_of(atom: &Atom, binding: &[ObjectId]) -> Fact {
    let arguments = atom.terms.iter().map(|term| term.resolve(binding)).collect();
    Fact { predicate: atom.predicate, arguments }
}

/// Numbers a goal's variables afresh, in order of appearance, with one for each free term.
#[derive(Default)]
struct Abstraction<'a> {
    outer: &'a [Variable],
    variables: Vec<Variable>,
    free: Vec<VariableId>,
    terms: Vec<Term>,
    /// The old and new numbers of the goal's own quantified variables.
    bound: Vec<(VariableId, VariableId)>,
}

impl Abstraction<'_> {
    fn formula(&mut self, formula: &Formula) -> Formula {
        match formula {
            Formula::Atom(atom) => {
                let terms = atom.terms.iter().map(|&term| self.term(term)).collect();
                Formula::Atom(Atom { predicate: atom.predicate, terms })
            }
            &Formula::Equal(left, right) => Formula::Equal(self.term(left), self.term(right)),
            Formula::Not(inner) => Formula::Not(Box::new(self.formula(inner))),
            Formula::And(parts) | Formula::Or(parts) if parts.len() == 1 => self.formula(&parts[0]),
            Formula::And(parts) => Formula::And(parts.iter().map(|it| self.formula(it)).collect()),
            Formula::Or(parts) => Formula::Or(parts.iter().map(|it| self.formula(it)).collect()),
            Formula::Exists(ids, body) => {
                Formula::Exists(self.bind(ids), Box::new(self.formula(body)))
            }
            Formula::Forall(ids, body) => {
                Formula::Forall(self.bind(ids), Box::new(self.formula(body)))
            }
        }
    }

    fn declare(&mut self, variable: Variable) -> VariableId {
        self.variables.push(variable);
        VariableId::new(self.variables.len() - 1)
    }

    fn bind(&mut self, ids: &[VariableId]) -> Vec<VariableId> {
        let renumbered = ids.iter().map(|&old| {
            let new = self.declare(self.outer[old.index()].clone());
            self.bound.push((old, new));
            new
        });
        renumbered.collect()
    }

    fn term(&mut self, term: Term) -> Term {
        let bound = self.bound.iter().find(|pair| Term::Variable(pair.0) == term);
        Term::Variable(bound.map(|pair| pair.1).unwrap_or_else(|| {
            let variable = self.declare(Variable { name: String::new(), types: Vec::new() });
            self.free.push(variable);
            self.terms.push(term);
            variable
        }))
    }
}
