//! Fills in a clause's variables, folding away static facts and expanding quantifiers.

use plotwright_pddl::model::{
    self, Atom, Cost, Formula, FunctionId, Model, ObjectId, Query, Step, VariableId,
};
use rustc_hash::FxHashMap;

use super::clause::{Clause, Head, ranges};
use super::facts::FactTable;
use super::{MAX_GROUND_ACTIONS, Meter, TooLarge};
use crate::task::{Axiom, Rule};
use crate::{Action, Condition, Effect, FactId, Literal};

/// The parts of a task, still in the fact table's provisional ids.
#[derive(Default)]
pub(super) struct Instances {
    pub actions: Vec<Action>,
    pub rules: Vec<Rule>,
    pub axioms: Vec<(FiringOrder, Axiom)>,
}

/// An axiom's place in the domain, then its arguments.
type FiringOrder = (usize, Box<[ObjectId]>);

pub(super) struct Instantiator<'m> {
    model: &'m Model,
    pub facts: FactTable,
    pub meter: Meter,
    pub instances: Instances,
    costs: FxHashMap<(FunctionId, &'m [ObjectId]), f64>,
    arguments: Vec<ObjectId>,
}

/// The variables of the formula being filled in.
struct Scope<'a> {
    ranges: &'a [Vec<ObjectId>],
    binding: &'a mut [ObjectId],
}

/// Whether to go on with the next binding.
type Proceed = Result<bool, TooLarge>;

impl<'m> Instantiator<'m> {
    pub fn new(model: &'m Model, facts: FactTable) -> Self {
        let values = model.function_values.iter();
        let costs = values.map(|v| ((v.function, v.arguments.as_slice()), v.value)).collect();
        let (meter, instances) = Default::default();
        Self { model, facts, meter, instances, costs, arguments: Vec::new() }
    }

    pub fn find(&mut self, atom: &Atom, binding: &[ObjectId]) -> Option<FactId> {
        self.resolve(&atom.terms, binding);
        self.facts.find(atom.predicate, &self.arguments)
    }

    fn intern(&mut self, atom: &Atom, binding: &[ObjectId]) -> FactId {
        self.resolve(&atom.terms, binding);
        let fact = self.facts.intern(atom.predicate, &self.arguments);
        self.meter.facts = self.facts.facts.len();
        self.meter.size += 1;
        fact
    }

    fn resolve(&mut self, terms: &[model::Term], binding: &[ObjectId]) {
        self.arguments.clear();
        self.arguments.extend(terms.iter().map(|term| term.resolve(binding)));
    }

    /// The query under each binding of its free variables.
    pub fn query_each(
        &mut self,
        query: &Query,
        bindings: &[impl AsRef<[ObjectId]>],
    ) -> Result<Vec<Condition>, TooLarge> {
        let ranges = ranges(self.model, &query.variables);
        let mut scope = Scope { ranges: &ranges, binding: &mut vec![ObjectId(0); ranges.len()] };
        let conditions = bindings.iter().map(|free| {
            scope.binding[..free.as_ref().len()].copy_from_slice(free.as_ref());
            let mut condition = Condition::default();
            let possible = self.conjoin(&query.formula, true, &mut scope, &mut condition)?;
            Ok(if possible { condition } else { Condition::never() })
        });
        conditions.collect()
    }

    /// Records the clause under one binding, unless its body can never hold.
    pub fn instance(&mut self, clause: &Clause, binding: &mut [ObjectId]) -> Result<(), TooLarge> {
        let scope = &mut Scope { ranges: &clause.ranges, binding };
        let mut condition = Condition::default();
        let size_before = self.meter.size;
        for conjunct in &clause.body.conjuncts {
            let is_joined =
                matches!(conjunct, Formula::Atom(atom) if self.facts.is_static(atom.predicate));
            if !is_joined && !self.conjoin(conjunct, true, scope, &mut condition)? {
                self.meter.size = size_before;
                return Ok(());
            }
        }
        self.meter.size += 2;
        match clause.head {
            Head::Action(id) => {
                let schema = &self.model.schemas[id.index()];
                // An action whose cost is undefined cannot be taken.
                let Some(cost) = self.cost(&schema.effect, scope.binding) else { return Ok(()) };
                if self.instances.actions.len() == MAX_GROUND_ACTIONS {
                    return Err(TooLarge);
                }
                let action = Action {
                    step: Step { schema: id, arguments: scope.binding[..schema.arity].into() },
                    precondition: condition,
                    effects: self.effects(&schema.effect, scope)?,
                    cost: if self.model.has_costs { cost } else { 1.0 },
                };
                self.instances.actions.push(action);
            }
            Head::Derived(atom) => {
                let head = self.intern(atom, scope.binding);
                self.facts.reach(head);
                let stratum = self.model.predicates[atom.predicate.index()].stratum.unwrap_or(0);
                self.instances.rules.push(Rule { head, body: condition, stratum });
            }
            Head::Axiom(index) => {
                let axiom = &self.model.axioms[index];
                let order = (index, scope.binding[..axiom.arity].into());
                let effects = self.effects(&axiom.implies, scope)?;
                let location = axiom.location.clone();
                self.instances
                    .axioms
                    .push((order, Axiom { context: condition, effects, location }));
            }
        }
        Ok(())
    }

    /// Adds `formula`, or its negation, to `into`. Returns false if that can never hold.
    fn conjoin(
        &mut self,
        formula: &Formula,
        positive: bool,
        scope: &mut Scope,
        into: &mut Condition,
    ) -> Proceed {
        self.meter.step()?;
        let is_conjunction = match formula {
            Formula::Atom(atom) if self.facts.is_static(atom.predicate) => {
                return Ok(self.find(atom, scope.binding).is_some() == positive);
            }
            Formula::Atom(atom) => {
                into.literals.push(Literal::new(self.intern(atom, scope.binding), positive));
                return Ok(true);
            }
            Formula::Equal(a, b) => {
                return Ok((a.resolve(scope.binding) == b.resolve(scope.binding)) == positive);
            }
            Formula::Not(inner) => return self.conjoin(inner, !positive, scope, into),
            Formula::And(_) | Formula::Forall(..) => positive,
            Formula::Or(_) | Formula::Exists(..) => !positive,
        };
        if is_conjunction {
            return self.each_part(formula, scope, &mut |this, part, scope| {
                this.conjoin(part, positive, scope, into)
            });
        }
        let mut options = Vec::new();
        let is_open = self.each_part(formula, scope, &mut |this, part, scope| {
            let mut option = Condition::default();
            if !this.conjoin(part, positive, scope, &mut option)? {
                return Ok(true);
            }
            let is_certain = option.is_always_true();
            options.push(option);
            Ok(!is_certain)
        })?;
        Ok(!is_open || into.require_any(options))
    }

    /// Visits a connective's parts, or a quantifier's body under each binding.
    fn each_part(
        &mut self,
        formula: &Formula,
        scope: &mut Scope,
        visit: &mut dyn FnMut(&mut Self, &Formula, &mut Scope) -> Proceed,
    ) -> Proceed {
        match formula {
            Formula::And(parts) | Formula::Or(parts) => {
                for part in parts {
                    if !visit(self, part, scope)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            Formula::Exists(variables, body) | Formula::Forall(variables, body) => {
                self.each_binding(variables, scope, &mut |this, scope| visit(this, body, scope))
            }
            _ => visit(self, formula, scope),
        }
    }

    fn each_binding(
        &mut self,
        variables: &[VariableId],
        scope: &mut Scope,
        visit: &mut dyn FnMut(&mut Self, &mut Scope) -> Proceed,
    ) -> Proceed {
        let Some((variable, rest)) = variables.split_first() else { return visit(self, scope) };
        for &object in &scope.ranges[variable.index()] {
            self.meter.step()?;
            scope.binding[variable.index()] = object;
            if !self.each_binding(rest, scope, visit)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn effects(
        &mut self,
        effect: &model::Effect,
        scope: &mut Scope,
    ) -> Result<Vec<Effect>, TooLarge> {
        let mut effects = vec![Effect::default()];
        self.collect(effect, 0, scope, &mut effects)?;
        Ok(effects)
    }

    /// Adds what `effect` does to `effects[current]`, and an entry for each `when` within it.
    fn collect(
        &mut self,
        effect: &model::Effect,
        current: usize,
        scope: &mut Scope,
        effects: &mut Vec<Effect>,
    ) -> Result<(), TooLarge> {
        match effect {
            model::Effect::Add(atom) => {
                let fact = self.intern(atom, scope.binding);
                self.facts.reach(fact);
                effects[current].adds.push(fact);
            }
            model::Effect::Delete(atom) => {
                effects[current].deletes.push(self.intern(atom, scope.binding))
            }
            model::Effect::And(parts) => {
                for part in parts {
                    self.collect(part, current, scope, effects)?;
                }
            }
            model::Effect::When(formula, inner, _) => {
                let mut condition = effects[current].condition.clone();
                if self.conjoin(formula, true, scope, &mut condition)? {
                    self.meter.size += 8;
                    effects.push(Effect { condition, ..Effect::default() });
                    self.collect(inner, effects.len() - 1, scope, effects)?;
                }
            }
            model::Effect::Forall(variables, inner) => {
                self.each_binding(variables, scope, &mut |this, scope| {
                    this.collect(inner, current, scope, effects).map(|()| true)
                })?;
            }
            model::Effect::Cost(_) | model::Effect::Adopt(_) | model::Effect::Abandon(_) => {}
        }
        Ok(())
    }

    fn cost(&mut self, effect: &model::Effect, binding: &[ObjectId]) -> Option<f64> {
        match effect {
            model::Effect::And(parts) => {
                parts.iter().try_fold(0.0, |sum, part| Some(sum + self.cost(part, binding)?))
            }
            model::Effect::Cost(Cost::Constant(cost)) => Some(*cost),
            model::Effect::Cost(Cost::Function(function, terms)) => {
                self.resolve(terms, binding);
                self.costs.get(&(*function, self.arguments.as_slice())).copied()
            }
            _ => Some(0.0),
        }
    }
}
