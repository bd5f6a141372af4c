//! Joins a story's alternatives into one model, with a switch on each.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{
    Atom, Effect, Fact, Formula, Model, Predicate, PredicateId, Query, SchemaId,
};
use plotwright_planner::{Condition, Extras, FactId, Literal, Task, ground};
use rustc_hash::{FxHashMap, FxHashSet};

use super::roots::Bases;
use super::{Latitude, Rank, SWITCH_PREFIX, Switch, clauses};
use crate::Story;
use crate::minds::Lowering;
use crate::prose::ClauseTeller;
use crate::script::{Fallback, Library, Start};

pub struct Wiring<'s> {
    story: &'s Story,
    starts: &'s [Start],
    libraries: Vec<(&'s Library, PredicateId)>,
    /// By schema, and by place among its `when` clauses.
    clauses: Vec<((SchemaId, usize), PredicateId)>,
    fallbacks: Vec<(&'s Fallback, PredicateId)>,
    /// Has the libraries' actions and the switches, but nothing that reads a switch. Prose is
    /// written from this, so it cannot depend on one.
    pub model: Model,
}

impl<'s> Wiring<'s> {
    pub fn new(story: &'s Story, latitude: Latitude) -> Self {
        let (script, mut model) = (&story.script, story.model.clone());
        let mut declare = || {
            let name = format!("{SWITCH_PREFIX}{}", model.predicates.len());
            model.predicates.push(Predicate { name, arity: 0, stratum: None });
            PredicateId::new(model.predicates.len() - 1)
        };
        let libraries = script.libraries.iter().filter(|_| latitude.libraries);
        let libraries: Vec<_> = libraries.map(|library| (library, declare())).collect();
        let all = story.model.schemas.iter().enumerate().flat_map(|(index, schema)| {
            (0..clauses(&schema.effect).len()).map(move |clause| (SchemaId::new(index), clause))
        });
        let free = all.filter(|clause| latitude.clauses && !script.fixed.contains(clause));
        let clauses = free.map(|clause| (clause, declare())).collect();
        let fallbacks = script.fallbacks.iter().filter(|_| latitude.fallbacks);
        let fallbacks = fallbacks.map(|fallback| (fallback, declare())).collect();
        for (library, _) in &libraries {
            model.schemas.extend_from_slice(&library.schemas);
            model.rules.extend_from_slice(&library.rules);
            model.axioms.extend_from_slice(&library.axioms);
        }
        let starts = if latitude.starts { &script.starts[..] } else { &[] };
        Self { story, starts, libraries, clauses, fallbacks, model }
    }

    pub fn is_empty(&self) -> bool {
        self.starts.is_empty() && self.model.predicates.len() == self.story.model.predicates.len()
    }

    /// The number of schemas in the domain, then in each library.
    pub fn library_sizes(&self) -> Vec<usize> {
        let sizes = self.libraries.iter().map(|(library, _)| library.schemas.len());
        [self.story.model.schemas.len()].into_iter().chain(sizes).collect()
    }

    /// With `minds`, the model gains the predicates and objects that stand for intentions.
    pub fn ground(
        &mut self,
        minds: bool,
    ) -> Result<(Task, Vec<Switch>, Option<Lowering>), Diagnostic> {
        let (mut wired, mut starts) = (self.wired(), self.starts());
        let start_count = starts.len();
        let lowering = minds.then(|| Lowering::apply(&mut wired, &mut starts, &self.story.script));
        let lowering = lowering.transpose()?;
        self.model.types.clone_from(&wired.types);
        self.model.objects.clone_from(&wired.objects);
        self.model.predicates.clone_from(&wired.predicates);

        let mut queries = self.story.script.ending_queries();
        let endings = queries.len();
        queries.extend(self.fallbacks.iter().map(|(fallback, _)| fallback.goal.clone()));
        let queries: Vec<&Query> = queries.iter().collect();
        let extras = Extras { starts: &starts[1..], queries: &queries };
        let mut task = ground(&wired, &extras)?;
        task.starts.truncate(start_count);

        let goals = task.queries.split_off(endings);
        let mut options = vec![std::mem::take(&mut task.goal)];
        for (mut goal, &(_, switch)) in goals.into_iter().zip(&self.fallbacks) {
            let fact = fact_of(&task, switch);
            options[0].literals.push(Literal::new(fact, false));
            goal.literals.push(Literal::new(fact, true));
            options.push(goal);
        }
        task.goal = Condition::any(options);
        let switches = self.switches(&task);
        Ok((task, switches, lowering))
    }

    /// Every start under the domain, then under each library; and one more that has the other
    /// switches on, so that grounding does not take them for constants.
    fn starts(&self) -> Vec<Vec<Fact>> {
        let on = |&predicate: &PredicateId| Fact { predicate, arguments: [].into() };
        let init = &self.model.init;
        let mut starts = Vec::new();
        for library in [None].into_iter().chain(self.libraries.iter().map(|it| Some(on(&it.1)))) {
            for facts in [init].into_iter().chain(self.starts.iter().map(|start| &start.facts)) {
                starts.push(facts.iter().chain(&library).cloned().collect());
            }
        }
        let others = self.clauses.iter().map(|it| &it.1);
        let others: Vec<Fact> =
            others.chain(self.fallbacks.iter().map(|it| &it.1)).map(on).collect();
        starts.extend((!others.is_empty()).then(|| [&init[..], &others].concat()));
        starts
    }

    pub fn bases<'t>(&self, task: &'t Task) -> Bases<'t> {
        let each = 1 + self.starts.len();
        Bases {
            under_domain: &task.starts[..each],
            under_libraries: &task.starts[each..][..each * self.libraries.len()],
            clauses: self.live_clauses(task).map(|(_, fact)| fact).collect(),
        }
    }

    /// The model in which each clause, action, rule and axiom asks whether it is in force.
    fn wired(&self) -> Model {
        let mut model = self.model.clone();
        let domain = &self.story.model;
        let switches: FxHashMap<_, _> = self.clauses.iter().copied().collect();
        for (index, schema) in model.schemas.iter_mut().enumerate() {
            let mut each = (0..).map(|at| switches.get(&(SchemaId::new(index), at)).copied());
            wire_clauses(&mut schema.effect, &mut each);
        }
        if self.libraries.is_empty() {
            return model;
        }
        let own = Formula::And(self.libraries.iter().map(|&(_, switch)| is_off(switch)).collect());
        let mut parts = vec![(own, domain.schemas.len(), domain.rules.len(), domain.axioms.len())];
        parts.extend(self.libraries.iter().map(|&(it, switch)| {
            (is_on(switch), it.schemas.len(), it.rules.len(), it.axioms.len())
        }));
        let mut schemas = model.schemas.iter_mut().map(|schema| &mut schema.precondition);
        let mut rules = model.rules.iter_mut().map(|rule| &mut rule.body);
        let mut axioms = model.axioms.iter_mut().map(|axiom| &mut axiom.context);
        for (in_force, schema_count, rule_count, axiom_count) in parts {
            (schemas.by_ref().take(schema_count))
                .chain(rules.by_ref().take(rule_count))
                .chain(axioms.by_ref().take(axiom_count))
                .for_each(|formula| require(formula, in_force.clone()));
        }
        model
    }

    /// The clauses that some ground action has.
    fn live_clauses(&self, task: &Task) -> impl Iterator<Item = ((SchemaId, usize), FactId)> {
        let effects = task.actions.iter().flat_map(|action| &action.effects);
        let read = effects.flat_map(|effect| &effect.condition.literals).map(|it| it.fact());
        let read: FxHashSet<FactId> = read.collect();
        let facts = self.clauses.iter().map(|&(clause, switch)| (clause, fact_of(task, switch)));
        facts.filter(move |(_, fact)| read.contains(fact))
    }

    fn switches(&self, task: &Task) -> Vec<Switch> {
        let story = self.story;
        let change = Rank { goal: 0, changes: 1 };
        let mut switches = Vec::new();
        for &(library, switch) in &self.libraries {
            switches.push(Switch {
                fact: fact_of(task, switch),
                description: format!("The rules are those of {}", library.name),
                otherwise: format!("The rules are not those of {}", library.name),
                location: library.location.clone(),
                rank: change,
            });
        }
        let teller = ClauseTeller::new(&story.model, &story.script, story.cast.player);
        for ((id, index), fact) in self.live_clauses(task) {
            let schema = &story.model.schemas[id.index()];
            let (condition, location) = clauses(&schema.effect)[index];
            let line = story.domain_lines.position(location.span.start).line;
            let [description, otherwise] = [false, true].map(|works| {
                format!("{} ({}, line {line})", teller.clause(id, condition, works), schema.name)
            });
            let location = location.clone();
            switches.push(Switch { fact, description, otherwise, location, rank: change });
        }
        for (&(fallback, switch), goal) in self.fallbacks.iter().zip(1..) {
            switches.push(Switch {
                fact: fact_of(task, switch),
                description: format!("The goal has fallen back to {}", fallback.name),
                otherwise: format!("The goal has not fallen back to {}", fallback.name),
                location: fallback.goal.location.clone(),
                rank: Rank { goal, changes: 0 },
            });
        }
        switches
    }
}

fn fact_of(task: &Task, switch: PredicateId) -> FactId {
    let found = task.facts.iter().rposition(|fact| fact.predicate == switch);
    FactId::new(found.expect("each switch is on in one start and off in another"))
}

fn is_on(switch: PredicateId) -> Formula {
    Formula::Atom(Atom { predicate: switch, terms: Vec::new() })
}

fn is_off(switch: PredicateId) -> Formula {
    Formula::Not(Box::new(is_on(switch)))
}

fn require(formula: &mut Formula, also: Formula) {
    *formula = Formula::And(vec![std::mem::take(formula), also]);
}

/// `switches` has an entry for each `when`, in the order written.
fn wire_clauses(effect: &mut Effect, switches: &mut impl Iterator<Item = Option<PredicateId>>) {
    match effect {
        Effect::And(parts) => parts.iter_mut().for_each(|part| wire_clauses(part, switches)),
        Effect::Forall(_, inner) => wire_clauses(inner, switches),
        Effect::When(condition, inner, _) => {
            if let Some(switch) = switches.next().flatten() {
                require(condition, is_off(switch));
            }
            wire_clauses(inner, switches);
        }
        _ => {}
    }
}
