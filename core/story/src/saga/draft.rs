//! Grounds each level's task, with room for every fact that the record or the manager may set.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{
    Atom, Effect, Fact, Formula, Model, ObjectId, Predicate, PredicateId, Schema, SchemaId, Term,
    VariableId,
};
use plotwright_planner::{Condition, Extras, FactId, Grounder, Literal, Task, ground};
use rustc_hash::FxHashSet;

use super::characters::changed_by;
use super::layers::Layers;
use super::{FateNames, fact};
use crate::Script;
use crate::minds::fact_of;
use crate::script::conduct::{DeedRule, Traits};
use crate::script::levels::{LevelRule, Milestone};
use crate::script::settings::Setting;
use crate::script::widen;

/// That one milestone with variables and an `if` may stand for.
const MAX_NAMED_FACTS: usize = 100_000;

pub struct Draft {
    /// Its schemas are the level's alone. The task's steps have the story's ids.
    pub model: Model,
    pub task: Task,
    pub agents: Vec<ObjectId>,
    /// The first facts that go if the agent whom they are about does not join.
    pub personal: Vec<Fact>,
    /// Each with when it is true, if it ever is.
    pub stored: Vec<(Fact, Option<Condition>)>,
    /// The facts of the record that it was ground for.
    inherited: FxHashSet<Fact>,
}

pub struct Drafter<'s> {
    model: &'s Model,
    script: &'s Script,
    names: FateNames,
    everyone: &'s BTreeSet<ObjectId>,
    /// The predicates that some action changes, and `at`.
    changeable: FxHashSet<PredicateId>,
}

/// The first of a character's traits that is given: in the level, or else in the story.
pub fn trait_of<'s, T>(
    scripts: [&'s Script; 2],
    who: ObjectId,
    select: impl Fn(&'s Traits) -> Option<T>,
) -> Option<T> {
    scripts.into_iter().find_map(|script| select(script.conduct.traits.get(&who)?))
}

impl<'s> Drafter<'s> {
    pub fn new(
        model: &'s Model,
        script: &'s Script,
        names: FateNames,
        everyone: &'s BTreeSet<ObjectId>,
    ) -> Self {
        let changed = model.schemas.iter().flat_map(|schema| changed_by(&schema.effect));
        let changeable =
            changed.map(|it| it.predicate).chain(model.predicate_named("at", 2)).collect();
        Self { model, script, names, everyone, changeable }
    }

    /// What a level can store depends on what it inherits, so one may need grounding again when
    /// another turns out to store more.
    pub fn all(&self, settings: &[Rc<Setting>], layers: &Layers) -> Result<Vec<Draft>, Diagnostic> {
        let levels = &self.script.levels;
        let mut storers = self.foreseen();
        let mut order: Vec<usize> = (0..levels.len()).collect();
        order.sort_by_key(|&level| layers.earliest[level].unwrap_or(usize::MAX));
        let mut drafts: Vec<Option<Draft>> = levels.iter().map(|_| None).collect();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &level in &order {
                let is_earlier = |&by: &usize| layers.may_precede(by, level);
                let inherited =
                    storers.iter().filter(|it| it.1.iter().any(is_earlier)).map(|it| it.0);
                let suits =
                    |draft: &Draft| inherited.clone().all(|it| draft.inherited.contains(it));
                if drafts[level].as_ref().is_some_and(suits) {
                    continue;
                }
                let draft =
                    self.level(&levels[level], &settings[level], inherited.cloned().collect())?;
                for (fact, _) in draft.stored.iter().filter(|it| it.1.is_some()) {
                    has_grown |= storers.entry(fact.clone()).or_default().insert(level);
                }
                drafts[level] = Some(draft);
            }
        }
        Ok(drafts.into_iter().flatten().collect())
    }

    /// The levels that name each fact as a milestone. Knowing them spares most second groundings.
    fn foreseen(&self) -> BTreeMap<Fact, BTreeSet<usize>> {
        let mut storers = BTreeMap::<Fact, BTreeSet<usize>>::new();
        for (index, level) in self.script.levels.iter().enumerate() {
            for milestone in level.milestones.iter().filter(|it| variable_count(it) == 0) {
                storers.entry(fact_of(&atom_of(milestone), &[])).or_default().insert(index);
            }
        }
        storers
    }

    fn level(
        &self,
        rule: &LevelRule,
        setting: &Setting,
        inherited: Vec<Fact>,
    ) -> Result<Draft, Diagnostic> {
        let mut model = setting.model.clone();
        widen(&mut model, self.model);
        let changed: FxHashSet<&Fact> = rule.changes.iter().map(|it| &it.0).collect();
        model.init.retain(|fact| !changed.contains(fact));
        model.init.extend(rule.changes.iter().filter(|it| it.1).map(|it| it.0.clone()));
        let carried = |holds| {
            let changes = rule.carries.iter().flat_map(|carry| &carry.1);
            changes.filter(move |it| it.1 == holds).map(|it| &it.0)
        };
        let first: Vec<&Fact> = model.init.iter().chain(carried(true)).collect();
        let agents = self.agents(rule, &model, &first);

        let scripts = [&rule.script, self.script];
        let may_be_absent = |who: &ObjectId| {
            agents.binary_search(who).is_ok()
                && (trait_of(scripts, *who, |it| it.joins.as_ref()).is_some()
                    || inherited.binary_search(&fact(self.names.dead, &[*who])).is_ok())
        };
        let personal = first.iter().filter(|it| {
            self.changeable.contains(&it.predicate)
                && it.arguments.first().is_some_and(may_be_absent)
        });
        let personal: Vec<Fact> = personal.map(|&it| it.clone()).collect();
        let removable: FxHashSet<&Fact> = personal.iter().chain(carried(false)).collect();
        let fewest = model.init.iter().filter(|it| !removable.contains(it)).cloned().collect();
        let mut most: Vec<Fact> = first.into_iter().chain(&inherited).cloned().collect();
        most.extend(self.battle_facts(rule, &agents));
        most.retain(|it| model.predicates[it.predicate.index()].stratum.is_none());

        self.add_fates(&mut model, scripts, setting.first_schema);
        let mut task = ground(&model, &Extras { starts: &[most, fewest], queries: &[] })?;
        task.starts.truncate(1);
        task.actions.iter_mut().for_each(|it| it.step.schema.0 += setting.first_schema as u32);

        let deaths = Milestone::all(&model, self.names.dead);
        let mut stored = Vec::new();
        let mut grounder = None;
        for milestone in [&deaths].into_iter().chain(&rule.milestones) {
            let Some(query) = &milestone.condition else {
                stored.extend(matching(&task, milestone));
                continue;
            };
            let bindings = self.bindings(milestone)?;
            let grounder = grounder.get_or_insert_with(|| Grounder::new(&model, &task));
            let atom = atom_of(milestone);
            let facts = bindings.iter().map(|binding| fact_of(&atom, binding));
            stored.extend(facts.zip(grounder.each(query, &bindings)?));
        }
        let inherited: FxHashSet<Fact> = inherited.into_iter().collect();
        Ok(Draft { model, task, agents, personal, stored, inherited })
    }

    /// The living characters that the level's first facts are about, or that it has an `<object>` for.
    fn agents(&self, rule: &LevelRule, model: &Model, first: &[&Fact]) -> Vec<ObjectId> {
        let subjects = first.iter().filter_map(|fact| fact.arguments.first().copied());
        let mut agents: BTreeSet<ObjectId> =
            subjects.chain(rule.script.objects.keys().copied()).collect();
        agents.extend(model.intentions.iter().map(|it| it.holder.resolve(&[])));
        if self.script.levels.len() == 1 {
            agents.extend(self.script.goals.iter().map(|goal| goal.holder));
        }
        for fact in model.init.iter().filter(|fact| fact.predicate == self.names.dead) {
            agents.remove(&fact.arguments[0]);
        }
        agents.intersection(self.everyone).copied().collect()
    }

    fn battle_facts(&self, rule: &LevelRule, agents: &[ObjectId]) -> Vec<Fact> {
        let Some(battle) = &rule.battle else { return Vec::new() };
        let sides = battle.sides.each_ref().map(|side| side.object);
        let mut facts: Vec<Fact> = sides.map(|side| fact(self.names.retreated, &[side])).into();
        for &who in agents {
            let side = trait_of([&rule.script, self.script], who, |it| it.side);
            if let Some(own) = sides.iter().position(|&it| Some(it) == side) {
                facts.extend([
                    fact(self.names.dead, &[who]),
                    fact(self.names.slain, &[who, sides[1 - own]]),
                ]);
            }
        }
        facts
    }

    /// Gives each action the facts of its fallbacks and duels, under a condition that never holds.
    /// Grounding then counts those facts as changeable, and drops the effects.
    fn add_fates(&self, model: &mut Model, scripts: [&Script; 2], first_schema: usize) {
        let never = Atom { predicate: PredicateId::new(model.predicates.len()), terms: Vec::new() };
        model.predicates.push(Predicate { name: String::new(), arity: 0, stratum: None });
        for index in 0..model.schemas.len() {
            let id = SchemaId::new(first_schema + index);
            let rules = || scripts.into_iter().flat_map(|it| it.conduct.deeds.get(&id)).flatten();
            let schema = &model.schemas[index];
            let mut fates: Vec<Effect> = rules()
                .filter(|it| !it.otherwise.is_empty())
                .map(|it| fallback(schema, it))
                .collect();
            if rules().any(|rule| rule.is_duel == Some(true)) {
                let named = rules().flat_map(|rule| rule.involves.iter().flatten());
                fates.extend(self.duels(model, schema, named.copied()));
            }
            if !fates.is_empty() {
                fates.push(Effect::Delete(never.clone()));
                let Schema { effect, location, .. } = &mut model.schemas[index];
                let (never, fates) = (Formula::Atom(never.clone()), Box::new(Effect::And(fates)));
                let usual = std::mem::replace(effect, Effect::And(Vec::new()));
                *effect = Effect::And(vec![usual, Effect::When(never, fates, location.clone())]);
            }
        }
    }

    /// That any character in an action beats any other.
    fn duels(
        &self,
        model: &Model,
        schema: &Schema,
        named: impl Iterator<Item = Term>,
    ) -> Vec<Effect> {
        let is_character = |&index: &usize| {
            model.range_of(&schema.variables[index]).iter().any(|it| self.everyone.contains(it))
        };
        let mut terms: Vec<Term> = (0..schema.arity).filter(is_character).map(parameter).collect();
        let named = named.chain(schema.agents.iter().flatten().copied());
        terms.extend(named.filter(|term| matches!(term, Term::Object(_))));
        let pairs = terms.iter().flat_map(|&a| terms.iter().map(move |&b| vec![a, b]));
        let pairs = pairs.filter(|pair| pair[0] != pair[1]);
        pairs.map(|terms| Effect::Add(Atom { predicate: self.names.won_duel, terms })).collect()
    }

    /// Every way to fill in a milestone's variables.
    fn bindings(&self, milestone: &Milestone) -> Result<Vec<Vec<ObjectId>>, Diagnostic> {
        let (objects, variables) = (self.model.objects.len(), variable_count(milestone));
        let count = objects.saturating_pow(variables);
        if count > MAX_NAMED_FACTS {
            let message = format!("this milestone stands for more than {MAX_NAMED_FACTS} facts");
            let at = milestone.location.clone().unwrap_or_default();
            return Err(Diagnostic::error(&at, message).with_hint("use fewer variables"));
        }
        let digits = |number: usize| {
            (0..variables)
                .map(|place| ObjectId::new(number / objects.pow(place) % objects))
                .collect()
        };
        Ok((0..count).map(digits).collect())
    }
}

fn parameter(index: usize) -> Term {
    Term::Variable(VariableId::new(index))
}

/// A rule's `<otherwise>` as an effect of the schema.
fn fallback(schema: &Schema, rule: &DeedRule) -> Effect {
    let restated = |term: &Term| match term {
        Term::Object(_) => *term,
        Term::Variable(_) => rule.pattern.position(*term).map_or(*term, parameter),
    };
    let terms = rule.pattern.terms().iter().enumerate();
    let fits =
        terms.map(|(index, term)| Formula::Equal(parameter(index), restated(term))).collect();
    let changes = rule.otherwise.iter().map(|(atom, holds)| {
        let atom =
            Atom { predicate: atom.predicate, terms: atom.terms.iter().map(restated).collect() };
        if *holds { Effect::Add(atom) } else { Effect::Delete(atom) }
    });
    Effect::When(
        Formula::And(fits),
        Box::new(Effect::And(changes.collect())),
        schema.location.clone(),
    )
}

fn atom_of(milestone: &Milestone) -> Atom {
    Atom { predicate: milestone.predicate, terms: milestone.pattern.terms().to_vec() }
}

fn variable_count(milestone: &Milestone) -> u32 {
    let counts = milestone.pattern.terms().iter().map(|term| match term {
        Term::Variable(variable) => variable.0 + 1,
        Term::Object(_) => 0,
    });
    counts.max().unwrap_or(0)
}

/// The task's facts that fit a milestone, and when each holds.
fn matching(task: &Task, milestone: &Milestone) -> impl Iterator<Item = (Fact, Option<Condition>)> {
    let changeable = task.facts.iter().zip((0..).map(|id| Some(Literal::new(FactId(id), true))));
    let all = changeable.chain(task.constants.iter().map(|fact| (fact, None)));
    let fitting = all.filter(|(fact, _)| {
        fact.predicate == milestone.predicate && milestone.pattern.bind(&fact.arguments).is_some()
    });
    fitting.map(|(fact, literal)| {
        let literals = literal.into_iter().collect();
        (fact.clone(), Some(Condition { literals, ..Condition::default() }))
    })
}
