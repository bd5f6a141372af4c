//! Conditions with their variables filled in. Unlike a task's, they keep the facts that never
//! change, which are often the very ones at fault.

use plotwright_pddl::Location;
use plotwright_pddl::model::{
    Atom, Effect, Fact, Formula, Model, ObjectId, PredicateId, SchemaId, Term, Variable, VariableId,
};
use rustc_hash::FxHashSet;

/// In negation normal form. A flag of `false` asks for the opposite.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    Fact(Fact, bool),
    Same(ObjectId, ObjectId, bool),
    All(Vec<Need>),
    Any(Vec<Need>),
}

impl Need {
    /// The needs that must all be met.
    pub fn parts(self) -> Vec<Need> {
        match self {
            Self::All(parts) => parts.into_iter().flat_map(Self::parts).collect(),
            other => vec![other],
        }
    }

    /// How far it is from being met: nothing if `fact_cost` is nothing for enough of its facts.
    pub fn cost(&self, fact_cost: &impl Fn(&Fact, bool) -> u64) -> u64 {
        /// No change to the world makes two objects one.
        const HOPELESS: u64 = 1000;
        match self {
            Self::Fact(fact, holds) => fact_cost(fact, *holds),
            Self::Same(a, b, same) => u64::from((a == b) != *same) * HOPELESS,
            Self::All(parts) => parts.iter().map(|part| part.cost(fact_cost)).sum(),
            Self::Any(parts) => parts.iter().map(|it| it.cost(fact_cost)).min().unwrap_or(HOPELESS),
        }
    }
}

/// Something that can happen: an action, an axiom or a derived rule, perhaps under `when` clauses.
#[derive(Clone)]
pub struct Cause<'m> {
    /// `None` for what happens by itself.
    pub schema: Option<SchemaId>,
    pub variables: &'m [Variable],
    /// The variables to be filled in, with their values where those are settled.
    pub open: Vec<(VariableId, Option<ObjectId>)>,
    /// Each with whether it must hold or fail.
    pub conditions: Vec<(&'m Formula, bool)>,
    pub location: &'m Location,
}

impl<'m> Cause<'m> {
    fn new(variables: &'m [Variable], arity: usize, needs: &'m Formula, at: &'m Location) -> Self {
        let open = (0..arity).map(|index| (VariableId::new(index), None)).collect();
        Self { schema: None, variables, open, conditions: vec![(needs, true)], location: at }
    }

    pub fn action(model: &'m Model, id: SchemaId) -> Self {
        let it = &model.schemas[id.index()];
        Self {
            schema: Some(id),
            ..Self::new(&it.variables, it.arity, &it.precondition, &it.location)
        }
    }

    /// Everything that could make a fact hold, or stop holding.
    pub fn all_of(model: &'m Model, fact: &Fact, holds: bool) -> Vec<Self> {
        let actions = model.schemas.iter().enumerate();
        let actions = actions.map(|(id, it)| (Self::action(model, SchemaId::new(id)), &it.effect));
        let axioms = (model.axioms.iter())
            .map(|it| (Self::new(&it.variables, it.arity, &it.context, &it.location), &it.implies));
        let mut pending: Vec<_> = actions.chain(axioms).rev().collect();
        let mut found = Vec::new();
        while let Some((mut cause, effect)) = pending.pop() {
            match effect {
                Effect::Add(atom) if holds => found.extend(cause.matching(model, atom, fact)),
                Effect::Delete(atom) if !holds => found.extend(cause.matching(model, atom, fact)),
                Effect::And(parts) => {
                    pending.extend(parts.iter().rev().map(|it| (cause.clone(), it)))
                }
                Effect::When(condition, inner, location) => {
                    cause.conditions.push((condition, true));
                    pending.push((Self { location, ..cause }, inner));
                }
                Effect::Forall(variables, inner) => {
                    cause.open.extend(variables.iter().map(|&variable| (variable, None)));
                    pending.push((cause, inner));
                }
                _ => {}
            }
        }
        found.extend(model.rules.iter().filter_map(|rule| {
            let cause =
                Self::new(&rule.variables, rule.head.terms.len(), &rule.body, &rule.location);
            Self { conditions: vec![(&rule.body, holds)], ..cause }
                .matching(model, &rule.head, fact)
        }));
        found
    }

    fn matching(mut self, model: &Model, atom: &Atom, fact: &Fact) -> Option<Self> {
        let fits = atom.predicate == fact.predicate
            && atom.terms.iter().zip(&fact.arguments).all(|(term, &object)| match *term {
                Term::Object(own) => own == object,
                Term::Variable(id) => {
                    model.range_of(&self.variables[id.index()]).contains(&object)
                        && (self.open.iter_mut().filter(|(open, _)| *open == id))
                            .all(|(_, value)| *value.get_or_insert(object) == object)
                }
            });
        fits.then_some(self)
    }
}

/// Fills in variables, within a limit on the formulas that it visits.
pub struct Filler<'m> {
    ranges: Vec<Vec<ObjectId>>,
    variables: &'m [Variable],
    pub binding: Vec<ObjectId>,
    pub visits: u64,
}

impl<'m> Filler<'m> {
    const MAX_VISITS: u64 = 200_000;

    pub fn new(model: &Model, variables: &'m [Variable]) -> Self {
        let ranges = variables.iter().map(|variable| model.range_of(variable)).collect();
        Self { ranges, variables, binding: vec![ObjectId::default(); variables.len()], visits: 0 }
    }

    /// The first of these variables that no object can fill.
    pub fn unfillable(&self, cause: &Cause) -> Option<&'m Variable> {
        let (id, _) = cause.open.iter().find(|(id, _)| self.ranges[id.index()].is_empty())?;
        Some(&self.variables[id.index()])
    }

    /// `None` past the limit.
    pub fn need(&mut self, formula: &Formula, holds: bool) -> Option<Need> {
        self.visits += 1;
        if self.visits > Self::MAX_VISITS {
            return None;
        }
        let is_all = matches!(formula, Formula::And(_) | Formula::Forall(..)) == holds;
        let mut parts = Vec::new();
        match formula {
            Formula::Atom(Atom { predicate, terms }) => {
                let arguments = terms.iter().map(|term| term.resolve(&self.binding)).collect();
                return Some(Need::Fact(Fact { predicate: *predicate, arguments }, holds));
            }
            Formula::Equal(a, b) => {
                return Some(Need::Same(a.resolve(&self.binding), b.resolve(&self.binding), holds));
            }
            Formula::Not(inner) => return self.need(inner, !holds),
            Formula::And(inner) | Formula::Or(inner) => {
                parts = inner.iter().map(|it| self.need(it, holds)).collect::<Option<_>>()?;
            }
            Formula::Exists(variables, body) | Formula::Forall(variables, body) => {
                let sizes = variables.iter().map(|id| self.ranges[id.index()].len());
                for mut number in 0..sizes.fold(1, usize::saturating_mul) {
                    for id in variables {
                        let range = &self.ranges[id.index()];
                        self.binding[id.index()] = range[number % range.len()];
                        number /= range.len();
                    }
                    parts.push(self.need(body, holds)?);
                }
            }
        }
        Some(match parts.len() {
            1 => parts.remove(0),
            _ if is_all => Need::All(parts),
            _ => Need::Any(parts),
        })
    }

    /// The way to fill in a cause that comes nearest to being possible, of those tried within the
    /// limit.
    pub fn nearest(
        &mut self,
        cause: &Cause,
        cost: &impl Fn(&Fact, bool) -> u64,
    ) -> Option<Attempt> {
        // Each condition is judged as soon as its variables have values, to cut poor starts short.
        let mut stages = vec![Vec::new(); cause.open.len() + 1];
        let mut pending: Vec<_> = cause.conditions.iter().rev().copied().collect();
        while let Some((formula, holds)) = pending.pop() {
            match formula {
                Formula::And(parts) if holds => {
                    pending.extend(parts.iter().rev().map(|it| (it, true)))
                }
                _ => {
                    let last = cause.open.iter().rposition(|&(id, _)| mentions(formula, id));
                    stages[last.map_or(0, |last| last + 1)].push((formula, holds));
                }
            }
        }
        let mut hunt = Hunt { cause, stages, cost, needs: Vec::new(), best: None };
        hunt.descend(self, 0, 0);
        hunt.best
    }
}

/// A cause with every variable filled in.
pub struct Attempt {
    pub binding: Vec<ObjectId>,
    pub needs: Vec<Need>,
    pub cost: u64,
}

struct Hunt<'a, C> {
    cause: &'a Cause<'a>,
    stages: Vec<Vec<(&'a Formula, bool)>>,
    cost: &'a C,
    needs: Vec<Need>,
    best: Option<Attempt>,
}

impl<C: Fn(&Fact, bool) -> u64> Hunt<'_, C> {
    /// `None` once there is no more to be gained or no more may be tried.
    fn descend(&mut self, filler: &mut Filler, stage: usize, mut cost: u64) -> Option<()> {
        let kept = self.needs.len();
        for &(formula, holds) in &self.stages[stage] {
            let need = filler.need(formula, holds)?;
            cost += need.cost(self.cost);
            self.needs.push(need);
        }
        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            if let Some(&(id, value)) = self.cause.open.get(stage) {
                for object in value.map_or_else(|| filler.ranges[id.index()].clone(), |it| vec![it])
                {
                    filler.visits += 1;
                    (filler.visits <= Filler::MAX_VISITS).then_some(())?;
                    filler.binding[id.index()] = object;
                    self.descend(filler, stage + 1, cost)?;
                }
            } else {
                let needs = Need::All(self.needs.clone()).parts();
                self.best = Some(Attempt { binding: filler.binding.clone(), needs, cost });
                (cost > 0).then_some(())?;
            }
        }
        self.needs.truncate(kept);
        Some(())
    }
}

fn mentions(formula: &Formula, variable: VariableId) -> bool {
    let term = Term::Variable(variable);
    match formula {
        Formula::Atom(atom) => atom.terms.contains(&term),
        Formula::Equal(a, b) => *a == term || *b == term,
        Formula::And(parts) | Formula::Or(parts) => parts.iter().any(|it| mentions(it, variable)),
        Formula::Not(inner) | Formula::Exists(_, inner) | Formula::Forall(_, inner) => {
            mentions(inner, variable)
        }
    }
}

pub fn changed_predicates(model: &Model) -> FxHashSet<PredicateId> {
    let mut changed: FxHashSet<_> = model.rules.iter().map(|rule| rule.head.predicate).collect();
    let axioms = model.axioms.iter().map(|axiom| &axiom.implies);
    let mut pending: Vec<_> = model.schemas.iter().map(|it| &it.effect).chain(axioms).collect();
    while let Some(effect) = pending.pop() {
        match effect {
            Effect::Add(atom) | Effect::Delete(atom) => changed.extend([atom.predicate]),
            Effect::And(parts) => pending.extend(parts),
            Effect::When(_, inner, _) | Effect::Forall(_, inner) => pending.push(inner),
            _ => {}
        }
    }
    changed
}
