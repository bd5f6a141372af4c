//! The reference interpreter, extended to intentions and to why each thing changes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use plotwright_pddl::model::{
    Attitude, Effect, Fact, Model, ObjectId, Objective, Step, VariableId,
};

use super::claim::{Claim, Literals, Matter};
use crate::reference::{Facts, Reference, Scope};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct World {
    pub facts: Facts,
    intentions: BTreeSet<Matter>,
}

/// A step, with the goals that stand for its parameters of type `expression`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Act {
    pub step: Step,
    pub(super) expressions: BTreeMap<VariableId, Claim>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Goal {
    pub holder: ObjectId,
    pub wanted: Rc<Claim>,
    pub held: Claim,
}

/// What a step needed and changed, counting the axioms that it set off. Derived facts stand aside
/// for what supports them.
#[derive(Default)]
pub(super) struct Transition {
    pub needs: Literals,
    /// Each literal that became true, with the conditions of the `when` clauses or axioms that gave it.
    pub changes: BTreeMap<(Matter, bool), Literals>,
}

pub struct Rules<'m> {
    reference: Reference<'m>,
    /// Goals that come from outside the model.
    pub given: Vec<Goal>,
}

/// One effect being applied: each result, with its conditions.
type Results = Vec<((Matter, bool), Literals)>;

impl From<Step> for Act {
    fn from(step: Step) -> Self {
        Self { step, expressions: BTreeMap::new() }
    }
}

impl World {
    pub(super) fn has(&self, matter: &Matter) -> bool {
        match matter {
            Matter::Fact(fact) => self.facts.contains(fact),
            Matter::Intends(..) => self.intentions.contains(matter),
        }
    }

    fn set(&mut self, matter: &Matter, value: bool) {
        match (matter, value) {
            (Matter::Fact(fact), true) => self.facts.insert(fact.clone()),
            (Matter::Fact(fact), false) => self.facts.remove(fact),
            (_, true) => self.intentions.insert(matter.clone()),
            (_, false) => self.intentions.remove(matter),
        };
    }

    /// What is true here and was not before.
    fn gains_over<'w>(&'w self, before: &'w Self) -> impl Iterator<Item = Matter> {
        let facts = self.facts.difference(&before.facts).cloned().map(Matter::Fact);
        facts.chain(self.intentions.difference(&before.intentions).cloned())
    }
}

impl Goal {
    pub(super) fn is_pending(&self, world: &World) -> bool {
        self.held.holds(world) && !self.wanted.holds(world)
    }
}

impl Transition {
    pub fn alters(&self, matter: &Matter) -> bool {
        self.changes.keys().any(|(changed, _)| changed == matter)
    }
}

impl<'m> Rules<'m> {
    pub(super) fn new(model: &'m Model) -> Self {
        Self { reference: Reference(model), given: Vec::new() }
    }

    pub(super) fn model(&self) -> &'m Model {
        self.reference.0
    }

    pub fn start(&self) -> World {
        let (model, scope) = (self.model(), Scope::new(&[], &[]));
        let intention = |attitude| self.intention(attitude, &scope, &BTreeMap::new());
        self.settled(World {
            facts: model.init.iter().cloned().collect(),
            intentions: model.intentions.iter().filter_map(intention).collect(),
        })
    }

    /// Brings derived facts and axioms up to date.
    pub fn settled(&self, mut world: World) -> World {
        self.settle(&mut world, &mut Results::new());
        world
    }

    pub fn is_ending(&self, world: &World) -> bool {
        self.reference.satisfies(&self.model().goal, &world.facts)
    }

    pub fn enabled(&self, world: &World) -> Vec<Act> {
        self.reference.enabled(&world.facts).into_iter().map(Act::from).collect()
    }

    pub fn after(&self, world: &World, act: &Act) -> Option<World> {
        self.take(world, act).map(|(after, _)| after)
    }

    /// Its agents; or its first argument, in a domain that never names any.
    pub fn consenting(&self, act: &Act) -> BTreeSet<ObjectId> {
        let (schemas, arguments) = (&self.model().schemas, &act.step.arguments);
        if schemas.iter().all(|schema| schema.agents.is_none()) {
            return arguments.first().copied().into_iter().collect();
        }
        let agents = schemas[act.step.schema.index()].agents.iter().flatten();
        agents.map(|agent| agent.resolve(arguments)).collect()
    }

    pub(super) fn goals(&self, world: &World, who: ObjectId) -> BTreeSet<Goal> {
        let intended = world.intentions.iter().filter_map(|matter| {
            let Matter::Intends(holder, wanted) = matter else { return None };
            let held = Claim::Is(matter.clone(), true);
            Some(Goal { holder: *holder, wanted: wanted.clone(), held })
        });
        intended.chain(self.given.iter().cloned()).filter(|goal| goal.holder == who).collect()
    }

    /// What a claim rests on, through any derived facts.
    pub(super) fn support(&self, claim: &Claim, world: &World) -> Literals {
        let (mut found, mut pending) = (Literals::new(), claim.grounds(world));
        while let Some(literal) = pending.pop() {
            if found.insert(literal.clone())
                && let (Matter::Fact(fact), value) = literal
            {
                let body = self.definition(&fact);
                pending.extend(if value { body } else { body.negated() }.grounds(world));
            }
        }
        found
    }

    fn is_derived(&self, matter: &Matter) -> bool {
        let Matter::Fact(fact) = matter else { return false };
        self.model().predicates[fact.predicate.index()].stratum.is_some()
    }

    fn definition(&self, fact: &Fact) -> Claim {
        let rules = self.model().rules.iter().filter(|rule| rule.head.predicate == fact.predicate);
        Claim::any(rules.map(|rule| {
            Claim::of(&self.reference, &rule.body, &Scope::new(&rule.variables, &fact.arguments))
        }))
    }

    pub(super) fn take(&self, before: &World, act: &Act) -> Option<(World, Transition)> {
        let schema = &self.model().schemas[act.step.schema.index()];
        let is_typed = act.step.arguments.iter().enumerate().all(|(index, object)| {
            act.expressions.contains_key(&VariableId::new(index))
                || self.model().range_of(&schema.variables[index]).contains(object)
        });
        let scope = Scope::new(&schema.variables, &act.step.arguments);
        if !is_typed || !self.reference.holds(&schema.precondition, &scope, &before.facts) {
            return None;
        }
        let needs = self.support(&Claim::of(&self.reference, &schema.precondition, &scope), before);
        let mut results = self.results(&schema.effect, &scope, &act.expressions, before);
        let mut after = self.changed(before, &results);
        self.settle(&mut after, &mut results);

        let gained = after.gains_over(before).map(|matter| (matter, true));
        let lost = before.gains_over(&after).map(|matter| (matter, false));
        let changes =
            gained.chain(lost).filter(|(matter, _)| !self.is_derived(matter)).map(|literal| {
                let givers = results.iter().filter(|(result, _)| *result == literal);
                let causes = givers.flat_map(|(_, causes)| causes.clone()).collect();
                (literal, causes)
            });
        let changes = changes.collect();
        Some((after, Transition { needs, changes }))
    }

    /// Fires axioms in order until nothing changes, noting their results.
    fn settle(&self, world: &mut World, results: &mut Results) {
        world.facts = self.reference.derived(std::mem::take(&mut world.facts));
        loop {
            let before = world.clone();
            for axiom in &self.model().axioms {
                for scope in self.reference.first(axiom.arity, &axiom.variables) {
                    let holds =
                        |at: &World| self.reference.holds(&axiom.context, &scope, &at.facts);
                    if !holds(&before) || !holds(world) {
                        continue;
                    }
                    let implied = self.results(&axiom.implies, &scope, &BTreeMap::new(), world);
                    let after = self.changed(world, &implied);
                    if after != *world {
                        let context = Claim::of(&self.reference, &axiom.context, &scope);
                        let context = self.support(&context, world);
                        for (result, mut causes) in implied {
                            causes.extend(context.clone());
                            // Whatever brought one of these about is a cause too.
                            let earlier = results.iter().filter(|(it, _)| causes.contains(it));
                            let remote: Literals = earlier.flat_map(|it| it.1.clone()).collect();
                            causes.extend(remote);
                            results.push((result, causes));
                        }
                        *world = after;
                    }
                }
            }
            if *world == before {
                return;
            }
        }
    }

    fn changed(&self, before: &World, results: &Results) -> World {
        let mut after = before.clone();
        for sign in [false, true] {
            let literals = results.iter().map(|(literal, _)| literal);
            literals.filter(|(_, value)| *value == sign).for_each(|(m, _)| after.set(m, sign));
        }
        World { facts: self.reference.derived(after.facts), ..after }
    }

    fn results(
        &self,
        effect: &Effect,
        scope: &Scope<'m>,
        expressions: &BTreeMap<VariableId, Claim>,
        world: &World,
    ) -> Results {
        let of = |effect, scope: &Scope<'m>| self.results(effect, scope, expressions, world);
        let plainly = |matter: Option<Matter>, value| {
            matter.map(|matter| ((matter, value), Literals::new())).into_iter().collect()
        };
        match effect {
            Effect::Add(atom) => plainly(Some(Matter::Fact(scope.fact(atom))), true),
            Effect::Delete(atom) => plainly(Some(Matter::Fact(scope.fact(atom))), false),
            Effect::Adopt(attitude) => plainly(self.intention(attitude, scope, expressions), true),
            Effect::Abandon(attitude) => {
                plainly(self.intention(attitude, scope, expressions), false)
            }
            Effect::And(parts) => parts.iter().flat_map(|part| of(part, scope)).collect(),
            Effect::Forall(ids, inner) => {
                self.reference.bind(ids, scope).iter().flat_map(|scope| of(inner, scope)).collect()
            }
            Effect::When(condition, inner, _)
                if self.reference.holds(condition, scope, &world.facts) =>
            {
                let support = self.support(&Claim::of(&self.reference, condition, scope), world);
                let mut results = of(inner, scope);
                results.iter_mut().for_each(|(_, causes)| causes.extend(support.clone()));
                results
            }
            Effect::When(..) | Effect::Cost(_) => Results::new(),
        }
    }

    /// `None` for `delegated`, which no condition can mention.
    fn intention(
        &self,
        attitude: &Attitude,
        scope: &Scope<'m>,
        expressions: &BTreeMap<VariableId, Claim>,
    ) -> Option<Matter> {
        let wanted = match &attitude.goal {
            Objective::Formula(formula) => Claim::of(&self.reference, formula, scope),
            Objective::Variable(variable) => expressions[variable].clone(),
        };
        let holder = attitude.holder.resolve(&scope.values);
        attitude.delegate.is_none().then(|| Matter::Intends(holder, Rc::new(wanted)))
    }
}
