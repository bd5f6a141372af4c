//! Reads `<level>`, and checks that conditions on the record ask only for what is in it.

use plotwright_pddl::model::{Atom, Fact, Model, PredicateId, Query, Term};
use plotwright_pddl::{Location, did_you_mean};
use rustc_hash::FxHashMap;

pub use super::battles::BattleRule;
use super::condition::atoms_in;
use super::names::resolve;
use super::pattern::unknown;
use super::read::{Reader, words};
use super::{Pattern, Script};
use crate::minds::fact_of;
use crate::saga::Needs;
use crate::xml::{Element, MAX_DIAGNOSTICS};

pub const MAX_LEVELS: usize = 500;

/// These belong to stories in which the reader plays a character.
const NOT_WITH_LEVELS: [&str; 10] = [
    "start",
    "library",
    "fallback",
    "fixed",
    "perception",
    "pruning",
    "drama",
    "plot-point",
    "style",
    "dead-end",
];

#[derive(Clone, Debug, Default)]
pub struct LevelRule {
    pub name: String,
    pub location: Location,
    /// What applies to this level alone.
    pub script: Script,
    pub next: Vec<usize>,
    pub needs: Needs,
    /// To its problem's initial state.
    pub changes: Vec<(Fact, bool)>,
    pub milestones: Vec<Milestone>,
    /// Each with whether it is important.
    pub triggers: Vec<(Query, bool)>,
    pub carries: Vec<(Query, Vec<(Fact, bool)>)>,
    pub groups: Vec<(usize, i32)>,
    pub battle: Option<BattleRule>,
}

#[derive(Clone, Debug)]
pub struct Milestone {
    pub predicate: PredicateId,
    pub pattern: Pattern,
    /// What it stands for, if not for itself. Its free variables are the pattern's.
    pub condition: Option<Query>,
    /// `None` if the author did not write it.
    pub location: Option<Location>,
}

impl Milestone {
    /// Stores every fact of a predicate.
    pub fn all(model: &Model, predicate: PredicateId) -> Self {
        let pattern = Pattern::any(model.predicates[predicate.index()].arity);
        Self { predicate, pattern, condition: None, location: None }
    }

    fn may_store(&self, atom: &Atom) -> bool {
        let differ = |pair| matches!(pair, (&Term::Object(a), &Term::Object(b)) if a != b);
        !self.pattern.terms().iter().zip(&atom.terms).any(differ)
    }
}

fn key(element: Element, attribute: &str) -> String {
    words(element, attribute).unwrap_or_default().to_lowercase()
}

impl Reader<'_> {
    pub fn levels(&mut self, story: Element) {
        let elements: Vec<Element> = story.named("level").collect();
        if let Some(extra) = elements.get(MAX_LEVELS) {
            let message = format!("a story may have at most {MAX_LEVELS} levels");
            return self.error(&extra.location(), message, "merge some of them");
        } else if elements.is_empty() {
            return;
        }
        self.refuse_players_parts(story);
        let names: Vec<String> = elements.iter().map(|&it| key(it, "name")).collect();
        let mut groups = FxHashMap::default();
        for (index, &element) in elements.iter().enumerate() {
            if self.diagnostics.len() >= MAX_DIAGNOSTICS {
                return;
            }
            let level = self.level(element, index, &names, &mut groups);
            self.script.levels.push(level);
        }
        // A milestone with a mistake in it would be missed by everything that asks for it.
        if let Some(model) = self.model.filter(|_| self.diagnostics.iter().all(|it| !it.is_error()))
        {
            self.check_record(model);
        }
    }

    fn refuse_players_parts(&mut self, story: Element) {
        if let Some(player) = story.attribute("player") {
            let hint = "remove it; the reader can follow any character";
            self.error(&player.location(), "a story with levels has no player".into(), hint);
        }
        for element in NOT_WITH_LEVELS.iter().filter_map(|name| story.named(name).next()) {
            let message = format!("<{}> has no use in a story with levels", element.name());
            self.error(&element.location(), message, "remove it");
        }
    }

    fn level(
        &mut self,
        element: Element,
        index: usize,
        names: &[String],
        groups: &mut FxHashMap<String, usize>,
    ) -> LevelRule {
        let name = names[index].clone();
        let location = element.attribute("name").map_or(element.location(), |it| it.location());
        if element.value("name").is_some() && (name.is_empty() || name.contains([' ', ','])) {
            let hint = "join its words with hyphens, and put the rest in `title`";
            self.error(&location, "a level's name is one word".into(), hint);
        } else if !name.is_empty() && names[..index].contains(&name) {
            let message = format!("there is already a <level> named `{name}`");
            self.error(&location, message, "give this one another name");
        }
        let storys = std::mem::take(&mut self.script);
        self.story(element);
        self.minds(element);
        self.conduct(element);
        let script = std::mem::replace(&mut self.script, storys);

        let needs = match key(element, "needs").as_str() {
            "all" => Needs::All,
            "important" => Needs::Important,
            _ => Needs::Any,
        };
        let (next, changes) = (self.next(element, names), self.ground_changes(element));
        let battle = self.battle(element);
        let mut level = LevelRule {
            name,
            location,
            script,
            next,
            needs,
            changes,
            battle,
            ..LevelRule::default()
        };
        for child in element.children() {
            match child.name() {
                _ if self.diagnostics.len() >= MAX_DIAGNOSTICS => break,
                "milestone" => level.milestones.extend(self.milestone(child)),
                "trigger" => {
                    let query = self.query_in(child, "if");
                    level.triggers.extend(query.map(|it| (it, child.has("important", "yes"))));
                }
                "carry" => {
                    let (query, changes) = (self.query_in(child, "if"), self.ground_changes(child));
                    level.carries.extend(query.map(|query| (query, changes)));
                }
                "excludes" => {
                    let unused = groups.len();
                    let group = *groups.entry(key(child, "group")).or_insert(unused);
                    level.groups.push((group, self.priority(child)));
                }
                _ => {}
            }
        }
        if needs == Needs::Important
            && element.named("trigger").all(|it| !it.has("important", "yes"))
        {
            let message = "this level needs its important triggers, but has none".to_string();
            self.warn(&level.location, message, "give a <trigger> important=\"yes\"");
        }
        level
    }

    fn ground_changes(&mut self, element: Element) -> Vec<(Fact, bool)> {
        self.changes(element, &[])
            .iter()
            .map(|(atom, holds)| (fact_of(atom, &[]), *holds))
            .collect()
    }

    fn next(&mut self, level: Element, names: &[String]) -> Vec<usize> {
        let Some(text) = level.attribute("next") else { return Vec::new() };
        let mut next = Vec::new();
        for word in text.as_str().split([',', ' ']).filter(|word| !word.is_empty()) {
            let name = word.to_lowercase();
            match names.iter().position(|it| *it == name) {
                _ if self.diagnostics.len() >= MAX_DIAGNOSTICS => break,
                Some(index) if next.contains(&index) => {}
                Some(index) => next.push(index),
                None => {
                    let (names, advice) =
                        (names.iter().map(String::as_str), "add a <level> of that name");
                    self.diagnostics.push(unknown("level", word, &text, names, advice));
                }
            }
        }
        next
    }

    fn milestone(&mut self, element: Element) -> Option<Milestone> {
        let (is, mut scope) = (element.attribute("is")?, self.scope());
        let (name, pattern) = scope.declare(&is, &mut self.diagnostics)?;
        let condition = element.attribute("if").and_then(|text| self.query(&text, &scope));
        self.model?;
        let found =
            self.report(resolve("predicate", name, &pattern, &is, &self.names.predicates))?;
        let (predicate, location) = (PredicateId::new(found[0]), Some(is.location()));
        Some(Milestone { predicate, pattern, condition, location })
    }

    fn check_record(&mut self, model: &Model) {
        let script = std::mem::take(&mut self.script);
        let mut stored = FxHashMap::<PredicateId, Vec<&Milestone>>::default();
        for milestone in script.levels.iter().flat_map(|level| &level.milestones) {
            stored.entry(milestone.predicate).or_default().push(milestone);
        }
        let dead = model.predicate_named("dead", 1);
        let is_stored = |atom: &&Atom| {
            let mut milestones = stored.get(&atom.predicate).into_iter().flatten();
            Some(atom.predicate) == dead || milestones.any(|it| it.may_store(atom))
        };
        let unstored = script.record_queries().into_iter().filter_map(|query| {
            Some((query, atoms_in(&query.formula).into_iter().find(|it| !is_stored(it))?))
        });
        for (query, atom) in unstored.take(MAX_DIAGNOSTICS) {
            let name = &model.predicates[atom.predicate.index()].name;
            let terms = atom.terms.iter().map(|term| match term {
                Term::Object(object) => format!(" {}", model.objects[object.index()].name),
                Term::Variable(variable) => format!(" ?{}", query.variables[variable.index()].name),
            });
            let fact = format!("({name}{})", terms.collect::<String>());
            let others = model.predicates.iter().enumerate().filter(|(index, it)| {
                it.name != *name && stored.contains_key(&PredicateId::new(*index))
            });
            let hint = did_you_mean(name, others.map(|(_, it)| it.name.as_str()))
                .unwrap_or_else(|| format!("add <milestone is=\"{fact}\"/> to an earlier level"));
            let message = format!("no level stores `{fact}`, so it is never in the record");
            self.error(&query.location, message, &hint);
        }
        self.script = script;
    }
}

impl Script {
    /// Every condition that is judged on the record.
    pub(crate) fn record_queries(&self) -> Vec<&Query> {
        let mut queries: Vec<&Query> = self.endings.iter().flat_map(|it| &it.condition).collect();
        queries.extend(self.attributes.iter().flat_map(|it| it.known.iter().chain(&it.not_known)));
        queries.extend(self.conduct.traits.values().flat_map(|it| &it.joins));
        for level in &self.levels {
            queries.extend(level.script.record_queries());
            queries.extend(level.triggers.iter().map(|it| &it.0));
            queries.extend(level.carries.iter().map(|it| &it.0));
            let sides = level.battle.iter().flat_map(|battle| &battle.sides);
            queries.extend(sides.flat_map(|side| &side.troops).map(|it| &it.2));
        }
        queries
    }
}
