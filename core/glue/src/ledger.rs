//! An environment's state: named facts about entities, of which more may come at any time.
//!
//! No one ground task can cover such a world, since an engine may set any fact. So each question
//! grounds just the step or condition that it asks about, from the facts of the moment.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use plotwright_pddl::model::{
    Atom, Effect, Fact, Formula, Model, Object, ObjectId, Query, Schema, SchemaId, Step, Term,
    Type, TypeId,
};
use plotwright_pddl::{Diagnostic, Location, check_query, did_you_mean};
use plotwright_planner::{Extras, Task, ground, true_facts};

use crate::dialect::{parents, wire_name};
use crate::wire::{Literal, Update, excerpt};

pub const MAX_ENTITIES: usize = 100_000;
const MAX_NEGATIVES: usize = 100_000;

/// Facts, each with the value that an action gives it.
pub type Outcome = Vec<(Fact, bool)>;

/// Names are looked up whatever their case. Ids are those of the model that it was made from.
#[derive(Clone, Debug)]
pub struct Ledger {
    /// Without an initial state; its objects have their [`wire_name`]s.
    model: Model,
    parents: Vec<Vec<TypeId>>,
    /// Each object's spelling, by its name in the model.
    spellings: IndexMap<String, String>,
    records: IndexMap<Fact, bool>,
}

fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let hint = did_you_mean(name, known).map(|hint| format!("; {hint}")).unwrap_or_default();
    format!("unknown {what} `{}`{hint}", excerpt(name))
}

impl Ledger {
    /// Starts from the model's initial state. `domain` is its text, which alone tells which
    /// types a new entity inherits.
    pub fn new(mut model: Model, domain: &str) -> Self {
        let mut spellings = IndexMap::new();
        for object in &mut model.objects {
            object.name = wire_name(&object.name);
            while spellings.contains_key(&object.name) {
                object.name.push('_');
            }
            spellings.insert(object.name.clone(), object.name.clone());
        }
        let records = model.init.drain(..).map(|fact| (fact, true)).collect();
        Self { parents: parents(&model, domain), model, spellings, records }
    }

    /// The world's vocabulary and rules, with every entity so far. Its `init` is empty.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The model, starting from the facts that hold now.
    pub fn snapshot(&self) -> Model {
        Model { init: self.true_facts().cloned().collect(), ..self.model.clone() }
    }

    pub fn parents(&self, kind: TypeId) -> &[TypeId] {
        &self.parents[kind.index()]
    }

    pub fn knows(&self, name: &str) -> bool {
        self.spellings.contains_key(&wire_name(name))
    }

    pub fn entity(&self, name: &str) -> Result<ObjectId, String> {
        let found = self.spellings.get_index_of(&wire_name(name)).map(ObjectId::new);
        found.ok_or_else(|| unknown("entity", name, self.spellings.keys().map(String::as_str)))
    }

    pub fn name(&self, entity: ObjectId) -> &str {
        &self.spellings[entity.index()]
    }

    /// From now on, writes the entity of this name, if there is one, in this letter case.
    pub fn respell(&mut self, name: &str) {
        if let Some(spelling) = self.spellings.get_mut(&wire_name(name)) {
            *spelling = name.replace('-', "_");
        }
    }

    fn kind(&self, name: &str) -> Result<TypeId, String> {
        let names = self.model.types.iter().map(|kind| kind.name.as_str());
        let wanted = wire_name(name);
        let found = names.clone().position(|kind| wire_name(kind) == wanted);
        found.map(TypeId::new).ok_or_else(|| unknown("type", name, names))
    }

    pub fn is_a(&self, entity: ObjectId, kind: &str) -> bool {
        self.kind(kind).is_ok_and(|kind| self.is_member(entity, kind))
    }

    pub fn is_member(&self, entity: ObjectId, kind: TypeId) -> bool {
        self.model.types[kind.index()].members.binary_search(&entity).is_ok()
    }

    /// An entity that exists already gains the type.
    pub fn add_entity(&mut self, name: &str, kind: &str) -> Result<Update, String> {
        let id = self.kind(kind)?;
        let is_plain = |c: char| !c.is_whitespace() && !c.is_control() && !"()?:;,\"".contains(c);
        if name.is_empty() || !name.chars().all(is_plain) {
            return Err(format!("`{}` cannot be the name of an entity", excerpt(name)));
        }
        if self.spellings.len() >= MAX_ENTITIES {
            return Err(format!("a world holds at most {MAX_ENTITIES} entities"));
        }
        let entry = self.spellings.entry(wire_name(name));
        let entity = ObjectId::new(entry.index());
        if entity.index() == self.model.objects.len() {
            self.model.objects.push(Object { name: entry.key().clone(), types: Vec::new() });
        }
        entry.or_insert_with(|| name.replace('-', "_"));
        if !self.is_member(entity, id) {
            self.model.objects[entity.index()].types.push(id);
        }
        let mut kinds = vec![id, TypeId(0)];
        while let Some(kind) = kinds.pop() {
            let members = &mut self.model.types[kind.index()].members;
            if let Err(place) = members.binary_search(&entity) {
                members.insert(place, entity);
                kinds.extend(&self.parents[kind.index()]);
            }
        }
        Ok(Update::NewEntity { name: self.name(entity).into(), kind: wire_name(kind) })
    }

    fn entities(&self, names: &[impl AsRef<str>]) -> Result<Box<[ObjectId]>, String> {
        names.iter().map(|name| self.entity(name.as_ref())).collect()
    }

    pub fn fact(&self, predicate: &str, arguments: &[impl AsRef<str>]) -> Result<Fact, String> {
        let count = arguments.len();
        let found = self.model.predicate_named(&predicate.to_lowercase(), count);
        let predicate = found.ok_or_else(|| {
            format!("no predicate `{}` takes {count} argument(s)", excerpt(predicate))
        })?;
        Ok(Fact { predicate, arguments: self.entities(arguments)? })
    }

    pub fn literal(&self, fact: &Fact, holds: bool) -> Literal {
        Literal {
            holds,
            predicate: self.model.predicates[fact.predicate.index()].name.clone(),
            arguments: fact.arguments.iter().map(|&entity| self.name(entity).into()).collect(),
        }
    }

    /// Every fact recorded so far, true or false, oldest first.
    pub fn records(&self) -> impl Iterator<Item = (&Fact, bool)> {
        self.records.iter().map(|(fact, &holds)| (fact, holds))
    }

    pub fn true_facts(&self) -> impl Iterator<Item = &Fact> {
        self.records().filter_map(|(fact, holds)| holds.then_some(fact))
    }

    /// A fact that was never recorded is false.
    pub fn holds(&self, fact: &Fact) -> bool {
        self.records.get(fact) == Some(&true)
    }

    /// Records a fact, and gives the update that tells a manager so.
    pub fn set(&mut self, fact: Fact, holds: bool) -> Update {
        let literal = self.literal(&fact, holds);
        match self.records.insert(fact, holds) {
            Some(_) => Update::Changed(literal),
            None => Update::New(literal),
        }
    }

    /// Follows an update from an environment.
    pub fn absorb(&mut self, update: &Update) -> Result<(), String> {
        match update {
            Update::NewEntity { name, kind } => self.add_entity(name, kind).map(drop),
            Update::New(literal) | Update::Changed(literal) => {
                let fact = self.fact(&literal.predicate, &literal.arguments)?;
                self.records.insert(fact, literal.holds);
                Ok(())
            }
        }
    }

    /// Records as false whatever a precondition denies and nothing has stated: the original
    /// managers take a negative precondition to hold only then.
    pub fn record_negatives(&mut self) {
        let room = self.records.len() + MAX_NEGATIVES;
        for schema in &self.model.schemas {
            let mut denied = Vec::new();
            denied_atoms(&schema.precondition, false, &mut denied);
            denied.retain(|atom| self.model.predicates[atom.predicate.index()].stratum.is_none());
            for atom in denied {
                let instances = instances(&self.model, schema, atom);
                for fact in instances.take(room - self.records.len()) {
                    self.records.entry(fact).or_insert(false);
                }
            }
        }
    }

    pub fn schema(&self, name: &str) -> Result<SchemaId, String> {
        let names = self.model.schemas.iter().map(|schema| schema.name.as_str());
        let wanted = name.to_lowercase();
        let found = names.clone().position(|schema| schema == wanted);
        found.map(SchemaId::new).ok_or_else(|| unknown("action", name, names))
    }

    /// Looks up an action and its arguments, which must be of the right number and types.
    pub fn step(&self, name: &str, arguments: &[impl AsRef<str>]) -> Result<Step, String> {
        let id = self.schema(name)?;
        let Schema { arity, variables, .. } = &self.model.schemas[id.index()];
        if *arity != arguments.len() {
            return Err(format!("`{name}` takes {arity} argument(s), not {}", arguments.len()));
        }
        let arguments = self.entities(arguments)?;
        for (&entity, variable) in arguments.iter().zip(variables) {
            if !variable.types.iter().any(|&kind| self.is_member(entity, kind)) {
                let (entity, variable) = (self.name(entity), &variable.name);
                return Err(format!("`{entity}` is of the wrong type for `?{variable}`"));
            }
        }
        Ok(Step { schema: id, arguments })
    }

    /// The facts that a step would set, or why it cannot be taken now.
    pub fn outcome(&self, step: &Step) -> Result<Outcome, String> {
        let schema = self.model.schemas[step.schema.index()].clone();
        let arguments: Vec<_> = step.arguments.iter().copied().map(Some).collect();
        let outcome = self.outcomes(schema, &arguments)?.next();
        outcome.unwrap_or_else(|| {
            Err(format!("the precondition of {} does not hold", self.model.step_text(step)))
        })
    }

    /// The facts set by an action that has happened, of whose arguments only some are known.
    /// The precondition picks the others. If it cannot hold, they must make no difference.
    pub fn observed(&self, id: SchemaId, known: &[Option<ObjectId>]) -> Result<Outcome, String> {
        let schema = &self.model.schemas[id.index()];
        if let Some(outcome) = self.outcomes(schema.clone(), known)?.next() {
            return outcome;
        }
        let unchecked = Schema { precondition: Formula::default(), ..schema.clone() };
        let mut outcomes = self.outcomes(unchecked, known)?;
        let first = outcomes.next().filter(|first| outcomes.all(|other| other == *first));
        first.unwrap_or_else(|| Err(format!("cannot tell the arguments of `{}`", schema.name)))
    }

    /// What would follow from each way of taking an action now with the known arguments.
    fn outcomes(
        &self,
        mut schema: Schema,
        known: &[Option<ObjectId>],
    ) -> Result<impl Iterator<Item = Result<Outcome, String>>, String> {
        let mut model = Model { goal: Query::default(), ..self.snapshot() };
        for (variable, entity) in schema.variables.iter_mut().zip(known) {
            if let &Some(entity) = entity {
                variable.types = vec![TypeId::new(model.types.len())];
                model.types.push(Type { name: String::new(), members: vec![entity] });
            }
        }
        model.schemas = vec![schema];
        let task = ground(&model, &Extras::default()).map_err(explain)?;
        let before: BTreeSet<Fact> = model.init.drain(..).collect();
        Ok(task.enabled(&task.starts[0]).into_iter().map(move |action| {
            let after = stated_facts(&task, &task.apply(action, &task.starts[0]));
            task.fault().map_or(Ok(()), |fault| Err(explain(fault)))?;
            // As in the original, what the action names is reported even if it was so already.
            let mut named = Vec::new();
            let arguments = &task.action(action).step.arguments;
            plain_effects(&model.schemas[0].effect, arguments, &mut named);
            let facts = named.iter().chain(before.symmetric_difference(&after));
            let values: IndexMap<_, _> = facts.map(|fact| (fact, after.contains(fact))).collect();
            Ok(values.into_iter().map(|(fact, holds)| (fact.clone(), holds)).collect())
        }))
    }

    /// Takes a step if its precondition holds.
    pub fn apply(&mut self, step: &Step) -> Result<Vec<Update>, String> {
        Ok(self.outcome(step)?.into_iter().map(|(fact, holds)| self.set(fact, holds)).collect())
    }

    /// A PDDL condition, with its entities spelt as on the wire.
    pub fn respelt(&self, condition: &str) -> String {
        let is_break = |c: char| c.is_whitespace() || c == '(' || c == ')';
        let mut text = String::new();
        for piece in condition.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            let is_head = text.trim_end().ends_with('(');
            let spelling = self.spellings.get(&wire_name(word)).filter(|_| !is_head);
            text.push_str(spelling.filter(|_| word.contains('-')).map_or(word, String::as_str));
            text.push_str(&piece[word.len()..]);
        }
        text
    }

    /// Whether a PDDL condition, such as an encounter's, holds now.
    pub fn satisfies(&self, condition: &str) -> Result<bool, String> {
        let checked = check_query(&self.model, &self.respelt(condition), &Location::default(), &[]);
        let Some(goal) = checked.value else {
            let errors = checked.diagnostics.into_iter().filter(Diagnostic::is_error);
            return Err(errors.map(explain).collect::<Vec<_>>().join("; "));
        };
        let model = Model { goal, schemas: Vec::new(), ..self.snapshot() };
        let task = ground(&model, &Extras::default()).map_err(explain)?;
        Ok(task.goal.holds(&task.starts[0]))
    }
}

fn explain(diagnostic: Diagnostic) -> String {
    diagnostic.message
}

/// The facts that hold in a state, other than the derived ones.
fn stated_facts(task: &Task, state: &[u64]) -> BTreeSet<Fact> {
    let stated = true_facts(state).filter(|&fact| !task.is_derived(fact));
    stated.map(|fact| &task.facts[fact.index()]).chain(&task.constants).cloned().collect()
}

/// The facts that an effect sets whatever the state, in the order written.
fn plain_effects(effect: &Effect, binding: &[ObjectId], facts: &mut Vec<Fact>) {
    match effect {
        Effect::Add(atom) | Effect::Delete(atom) => facts.push(Fact {
            predicate: atom.predicate,
            arguments: atom.terms.iter().map(|term| term.resolve(binding)).collect(),
        }),
        Effect::And(parts) => parts.iter().for_each(|part| plain_effects(part, binding, facts)),
        _ => {}
    }
}

fn denied_atoms<'a>(formula: &'a Formula, is_denied: bool, atoms: &mut Vec<&'a Atom>) {
    match formula {
        Formula::Atom(atom) if is_denied => atoms.push(atom),
        Formula::Atom(_) | Formula::Equal(..) => {}
        Formula::Not(inner) => denied_atoms(inner, !is_denied, atoms),
        Formula::And(parts) | Formula::Or(parts) => {
            parts.iter().for_each(|part| denied_atoms(part, is_denied, atoms));
        }
        Formula::Exists(_, body) | Formula::Forall(_, body) => denied_atoms(body, is_denied, atoms),
    }
}

/// Every fact that an atom of a schema can stand for.
fn instances(model: &Model, schema: &Schema, atom: &Atom) -> impl Iterator<Item = Fact> {
    let range = |term: &Term| match *term {
        Term::Object(object) => vec![object],
        Term::Variable(variable) => model.range_of(&schema.variables[variable.index()]),
    };
    let ranges: Vec<Vec<ObjectId>> = atom.terms.iter().map(range).collect();
    let count = ranges.iter().fold(1usize, |count, range| count.saturating_mul(range.len()));
    (0..count).map(move |mut index| {
        let pick = |range: &Vec<ObjectId>| {
            let object = range[index % range.len()];
            index /= range.len();
            object
        };
        Fact { predicate: atom.predicate, arguments: ranges.iter().map(pick).collect() }
    })
}
