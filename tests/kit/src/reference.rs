//! PDDL's semantics, read straight off the model: slow, and plain enough to be right by sight.

use std::collections::{BTreeMap, BTreeSet};

use plotwright_pddl::model::{
    Atom, Cost, Effect, Fact, Formula, Model, ObjectId, Query, SchemaId, Step, Term, Variable,
    VariableId,
};

pub type Facts = BTreeSet<Fact>;

pub struct Reference<'m>(pub &'m Model);

#[derive(Default)]
struct Changes {
    adds: Vec<Fact>,
    deletes: Vec<Fact>,
    cost: f64,
}

/// The variables in scope, and their values.
#[derive(Clone)]
pub(crate) struct Scope<'m> {
    variables: &'m [Variable],
    pub values: Vec<ObjectId>,
}

/// Every reachable state, with the cost and target of each edge. Endings have no edges.
pub struct Graph {
    pub states: Vec<Facts>,
    pub edges: Vec<Vec<(f64, usize)>>,
    pub is_ending: Vec<bool>,
}

impl<'m> Reference<'m> {
    pub fn start(&self) -> Facts {
        self.settled(self.0.init.iter().cloned().collect())
    }

    pub fn satisfies(&self, query: &'m Query, state: &Facts) -> bool {
        self.holds(&query.formula, &Scope::new(&query.variables, &[]), state)
    }

    pub fn enabled(&self, state: &Facts) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, schema) in self.0.schemas.iter().enumerate() {
            let mut scopes = vec![Scope::new(&schema.variables, &[])];
            for variable in (0..schema.arity).map(VariableId::new) {
                scopes = scopes.iter().flat_map(|scope| self.bind(&[variable], scope)).collect();
                // Trying every combination to the end would take too long on the corpus.
                for atom in required_atoms(&schema.precondition)
                    .filter(|atom| last_variable(atom) == Some(variable))
                {
                    scopes.retain(|scope| state.contains(&scope.fact(atom)));
                }
            }
            for scope in scopes {
                if self.holds(&schema.precondition, &scope, state) {
                    steps.push(Step {
                        schema: SchemaId::new(index),
                        arguments: scope.values[..schema.arity].into(),
                    });
                }
            }
        }
        steps
    }

    /// The state after a step, and the step's cost.
    pub fn apply(&self, step: &Step, state: &Facts) -> (Facts, f64) {
        let schema = &self.0.schemas[step.schema.index()];
        let (after, cost) =
            self.changed(&schema.effect, &Scope::new(&schema.variables, &step.arguments), state);
        (self.settled(after), if self.0.has_costs { cost } else { 1.0 })
    }

    pub fn allows(&self, step: &Step, state: &Facts) -> bool {
        let schema = &self.0.schemas[step.schema.index()];
        let mut arguments = step.arguments.iter().zip(&schema.variables);
        arguments.all(|(object, variable)| self.0.range_of(variable).contains(object))
            && self.holds(
                &schema.precondition,
                &Scope::new(&schema.variables, &step.arguments),
                state,
            )
    }

    /// The cost of a plan, or `None` if it is not valid.
    pub fn validate<'s>(&self, steps: impl IntoIterator<Item = &'s Step>) -> Option<f64> {
        let (mut state, mut total) = (self.start(), 0.0);
        for step in steps {
            if !self.allows(step, &state) {
                return None;
            }
            let (after, cost) = self.apply(step, &state);
            (state, total) = (after, total + cost);
        }
        self.satisfies(&self.0.goal, &state).then_some(total)
    }

    /// `None` if there are more than `limit` states.
    pub fn graph(&self, limit: usize) -> Option<Graph> {
        let mut graph =
            Graph { states: vec![self.start()], edges: Vec::new(), is_ending: Vec::new() };
        let mut ids = BTreeMap::from([(self.start(), 0)]);
        while let Some(state) = graph.states.get(graph.edges.len()).cloned() {
            let is_ending = self.satisfies(&self.0.goal, &state);
            let steps = if is_ending { Vec::new() } else { self.enabled(&state) };
            let edges = steps.iter().map(|step| {
                let (after, cost) = self.apply(step, &state);
                let id = *ids.entry(after.clone()).or_insert_with(|| {
                    graph.states.push(after);
                    graph.states.len() - 1
                });
                (cost, id)
            });
            graph.edges.push(edges.collect());
            graph.is_ending.push(is_ending);
            if graph.states.len() > limit {
                return None;
            }
        }
        Some(graph)
    }

    /// Recomputes derived facts, and fires axioms in order until nothing changes.
    pub fn settled(&self, state: Facts) -> Facts {
        let mut state = self.derived(state);
        loop {
            let before = state.clone();
            for axiom in &self.0.axioms {
                for scope in self.first(axiom.arity, &axiom.variables) {
                    if self.holds(&axiom.context, &scope, &before)
                        && self.holds(&axiom.context, &scope, &state)
                    {
                        state = self.derived(self.changed(&axiom.implies, &scope, &state).0);
                    }
                }
            }
            if state == before {
                return state;
            }
        }
    }

    pub(crate) fn derived(&self, mut state: Facts) -> Facts {
        let stratum = |predicate: plotwright_pddl::model::PredicateId| {
            self.0.predicates[predicate.index()].stratum
        };
        state.retain(|fact| stratum(fact.predicate).is_none());
        for level in
            self.0.rules.iter().map(|rule| stratum(rule.head.predicate)).collect::<BTreeSet<_>>()
        {
            let mut grew = true;
            while std::mem::take(&mut grew) {
                for rule in self.0.rules.iter().filter(|rule| stratum(rule.head.predicate) == level)
                {
                    for scope in self.first(rule.head.terms.len(), &rule.variables) {
                        if self.holds(&rule.body, &scope, &state) {
                            grew |= state.insert(scope.fact(&rule.head));
                        }
                    }
                }
            }
        }
        state
    }

    pub(crate) fn holds(&self, formula: &Formula, scope: &Scope<'m>, state: &Facts) -> bool {
        match formula {
            Formula::Atom(atom) => state.contains(&scope.fact(atom)),
            Formula::Equal(a, b) => a.resolve(&scope.values) == b.resolve(&scope.values),
            Formula::Not(inner) => !self.holds(inner, scope, state),
            Formula::And(parts) => parts.iter().all(|part| self.holds(part, scope, state)),
            Formula::Or(parts) => parts.iter().any(|part| self.holds(part, scope, state)),
            Formula::Exists(ids, body) => {
                self.bind(ids, scope).iter().any(|s| self.holds(body, s, state))
            }
            Formula::Forall(ids, body) => {
                self.bind(ids, scope).iter().all(|s| self.holds(body, s, state))
            }
        }
    }

    fn changed(&self, effect: &Effect, scope: &Scope<'m>, state: &Facts) -> (Facts, f64) {
        let mut changes = Changes::default();
        self.gather(effect, scope, state, &mut changes);
        let kept = state.iter().filter(|fact| !changes.deletes.contains(fact)).cloned();
        (kept.chain(changes.adds.iter().cloned()).collect(), changes.cost)
    }

    fn gather(&self, effect: &Effect, scope: &Scope<'m>, state: &Facts, out: &mut Changes) {
        match effect {
            Effect::Add(atom) => out.adds.push(scope.fact(atom)),
            Effect::Delete(atom) => out.deletes.push(scope.fact(atom)),
            Effect::And(parts) => {
                parts.iter().for_each(|part| self.gather(part, scope, state, out))
            }
            Effect::When(condition, inner, _) if self.holds(condition, scope, state) => {
                self.gather(inner, scope, state, out);
            }
            Effect::Forall(ids, inner) => {
                self.bind(ids, scope).iter().for_each(|s| self.gather(inner, s, state, out))
            }
            Effect::Cost(Cost::Constant(cost)) => out.cost += cost,
            Effect::Cost(Cost::Function(function, terms)) => {
                let arguments: Vec<ObjectId> =
                    terms.iter().map(|term| term.resolve(&scope.values)).collect();
                let mut values = self.0.function_values.iter();
                out.cost += values
                    .find(|v| v.function == *function && v.arguments == arguments)
                    .unwrap()
                    .value;
            }
            Effect::When(..) | Effect::Adopt(_) | Effect::Abandon(_) => {}
        }
    }

    /// Every binding of the first `count` variables.
    pub(crate) fn first(&self, count: usize, variables: &'m [Variable]) -> Vec<Scope<'m>> {
        self.bind(&(0..count).map(VariableId::new).collect::<Vec<_>>(), &Scope::new(variables, &[]))
    }

    pub(crate) fn bind(&self, ids: &[VariableId], scope: &Scope<'m>) -> Vec<Scope<'m>> {
        ids.iter().fold(vec![scope.clone()], |scopes, id| {
            let range = self.0.range_of(&scope.variables[id.index()]);
            let with = |scope: &Scope<'m>, object| {
                let mut scope = scope.clone();
                scope.values[id.index()] = object;
                scope
            };
            scopes
                .iter()
                .flat_map(|scope| range.iter().map(move |&object| with(scope, object)))
                .collect()
        })
    }
}

fn required_atoms(formula: &Formula) -> impl Iterator<Item = &Atom> {
    let parts =
        if let Formula::And(parts) = formula { parts } else { std::slice::from_ref(formula) };
    parts.iter().filter_map(|part| if let Formula::Atom(atom) = part { Some(atom) } else { None })
}

fn last_variable(atom: &Atom) -> Option<VariableId> {
    atom.terms
        .iter()
        .filter_map(|term| if let Term::Variable(id) = term { Some(*id) } else { None })
        .max()
}

impl<'m> Scope<'m> {
    pub(crate) fn new(variables: &'m [Variable], known: &[ObjectId]) -> Self {
        let mut values = known.to_vec();
        values.resize(variables.len(), ObjectId(0));
        Self { variables, values }
    }

    pub(crate) fn fact(&self, atom: &Atom) -> Fact {
        Fact {
            predicate: atom.predicate,
            arguments: atom.terms.iter().map(|t| t.resolve(&self.values)).collect(),
        }
    }
}

impl Graph {
    /// Each state's least cost to an ending, by Bellman and Ford. `cost_of` weighs an edge's cost.
    pub fn costs(&self, cost_of: impl Fn(f64) -> f64) -> Vec<f64> {
        let mut costs: Vec<f64> =
            self.is_ending.iter().map(|&is| if is { 0.0 } else { f64::INFINITY }).collect();
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for (state, edges) in self.edges.iter().enumerate() {
                for &(cost, to) in edges {
                    if cost_of(cost) + costs[to] < costs[state] {
                        (costs[state], improved) = (cost_of(cost) + costs[to], true);
                    }
                }
            }
        }
        costs
    }
}
