//! Reads how an ensemble behaves: who its characters are, what actions ask of them, and where
//! their goals come from.

use std::collections::BTreeMap;

use plotwright_pddl::model::{Atom, ObjectId, PredicateId, Query, SchemaId, Term};

use super::pattern::Scope;
use super::read::Reader;
use super::{Pattern, Template};
use crate::saga::{Army, Decider, EnsembleRules};
use crate::xml::{Element, MAX_DIAGNOSTICS};

const MAX_TURNS: u32 = 10_000;
const MAX_SECONDS: u32 = 1_000_000_000;
pub(super) const MAX_STRENGTH: u32 = 1_000_000;
pub const USUAL_STRENGTH: u32 = 10;

/// Of the whole story, or of one level.
#[derive(Clone, Debug, Default)]
pub struct Conduct {
    pub rules: EnsembleRules,
    pub traits: BTreeMap<ObjectId, Traits>,
    pub deeds: BTreeMap<SchemaId, Vec<DeedRule>>,
    pub inspirations: BTreeMap<PredicateId, Vec<Inspiration>>,
    /// Their one variable is the agent.
    pub idle: Vec<Aim>,
    pub armies: Vec<Army>,
}

#[derive(Clone, Debug)]
pub struct Traits {
    pub time: Option<u32>,
    pub side: Option<ObjectId>,
    pub strength: Option<u32>,
    pub idles: Option<bool>,
    /// On the record.
    pub joins: Option<Query>,
}

/// What one `<action>` says. Its variables are those of the pattern.
#[derive(Clone, Debug)]
pub struct DeedRule {
    pub pattern: Pattern,
    pub seconds: Option<u32>,
    pub interrupts: Option<bool>,
    pub is_duel: Option<bool>,
    pub chance: Option<u32>,
    pub decider: Option<Decider>,
    pub involves: Option<Vec<Term>>,
    pub otherwise: Vec<(Atom, bool)>,
}

/// A goal with variables.
#[derive(Clone, Debug)]
pub struct Aim {
    pub query: Query,
    pub held: Option<Query>,
    pub priority: i32,
    pub words: Template,
}

#[derive(Clone, Debug)]
pub struct Inspiration {
    pub pattern: Pattern,
    pub who: Term,
    pub aim: Aim,
}

fn flag(element: Element, name: &str) -> Option<bool> {
    element.value(name).map(|_| element.has(name, "yes"))
}

fn has_any(element: Element, attributes: &[&str]) -> bool {
    attributes.iter().any(|name| element.value(name).is_some())
}

impl Reader<'_> {
    pub fn conduct(&mut self, parent: Element) {
        if let Some(extra) = parent.named("ensemble").nth(1) {
            self.error(
                &extra.location(),
                "the story already has an <ensemble>".into(),
                "merge the two",
            );
        }
        for element in parent.children() {
            match element.name() {
                _ if self.diagnostics.len() >= MAX_DIAGNOSTICS => break,
                "ensemble" => self.ensemble(element),
                "object" => self.traits(element),
                "action" => self.deed(element),
                "fact" => element.named("inspires").for_each(|it| self.inspires(element, it)),
                "army" => self.army(element),
                "idle" => {
                    let scope = Scope { variables: vec!["agent".into()], ..self.scope() };
                    let aim = self.aim(element, &scope);
                    self.script.conduct.idle.extend(aim);
                }
                _ => {}
            }
        }
    }

    fn ensemble(&mut self, element: Element) {
        let max_turns = self.whole(element, "max-turns", 1..=MAX_TURNS);
        self.script.conduct.rules = EnsembleRules {
            all_at_once: element.has("goals", "all"),
            repairs: !element.has("replan", "scratch"),
            max_turns: max_turns.unwrap_or(EnsembleRules::default().max_turns),
        };
    }

    /// The object that an attribute names.
    pub fn object_in(&mut self, element: Element, attribute: &str) -> Option<ObjectId> {
        let text = element.attribute(attribute)?;
        self.report(self.scope().object(text.as_str().trim(), &text))
    }

    /// A condition with no free variables.
    pub fn query_in(&mut self, element: Element, attribute: &str) -> Option<Query> {
        self.query(&element.attribute(attribute)?, &self.scope())
    }

    /// What an element's `without` makes false, then what its `with` makes true.
    pub fn changes(&mut self, element: Element, variables: &[String]) -> Vec<(Atom, bool)> {
        let mut changes = Vec::new();
        for (name, holds) in [("without", false), ("with", true)] {
            if let Some((text, model)) = element.attribute(name).zip(self.model) {
                changes
                    .extend(self.atoms(model, &text, variables).into_iter().map(|it| (it, holds)));
            }
        }
        if element.name() != "level" && !has_any(element, &["with", "without"]) {
            let message = format!("this <{}> changes nothing", element.name());
            self.error(&element.location(), message, "list facts in `with` or `without`");
        }
        changes
    }

    fn traits(&mut self, element: Element) {
        if !has_any(element, &["time", "side", "strength", "idles", "joins"]) {
            return;
        }
        let traits = Traits {
            time: self.whole(element, "time", 0..=MAX_SECONDS),
            side: self.object_in(element, "side"),
            strength: self.whole(element, "strength", 1..=MAX_STRENGTH),
            idles: flag(element, "idles"),
            joins: self.query_in(element, "joins"),
        };
        let id = element.attribute("id");
        let who = id.and_then(|id| self.scope().object(id.as_str().trim(), &id).ok());
        self.script.conduct.traits.extend(who.map(|who| (who, traits)));
    }

    fn deed(&mut self, element: Element) {
        let has = |name| element.named(name).next().is_some();
        let attributes = ["takes", "interrupts", "duel", "chance", "decided-by", "involves"];
        if !has_any(element, &attributes) && !has("otherwise") && !has("question") {
            return;
        }
        let Some((scope, pattern, found)) = self.subject(element, &self.names.actions) else {
            return;
        };
        let involves = element.attribute("involves").map(|text| {
            let words = text.as_str().split([',', ' ']).filter(|word| !word.is_empty());
            let terms = words.map(|word| match word.starts_with('?') {
                true => scope.variable(word, &text),
                false => scope.object(word, &text).map(Term::Object),
            });
            self.report(terms.collect()).unwrap_or_default()
        });
        let is_players = element.has("decided-by", "player") || has("question");
        let rule = DeedRule {
            pattern,
            seconds: self.whole(element, "takes", 0..=MAX_SECONDS),
            interrupts: flag(element, "interrupts"),
            is_duel: flag(element, "duel"),
            chance: self.whole(element, "chance", 1..=100),
            decider: (element.has("decided-by", "oracle").then_some(Decider::Oracle))
                .or(is_players.then_some(Decider::Player)),
            involves,
            otherwise: (element.named("otherwise"))
                .flat_map(|it| self.changes(it, &scope.variables))
                .collect(),
        };
        for index in found.into_iter().filter(|&index| index != self.names.wait) {
            self.script.conduct.deeds.entry(SchemaId::new(index)).or_default().push(rule.clone());
        }
    }

    fn inspires(&mut self, fact: Element, element: Element) {
        let Some((scope, pattern, found)) = self.subject(fact, &self.names.predicates) else {
            return;
        };
        if self.diagnostics.len() >= MAX_DIAGNOSTICS {
            return;
        }
        let who = element.attribute("who").and_then(|text| self.term(&text, &scope));
        let (Some(aim), Some(who)) = (self.aim(element, &scope), who) else { return };
        if let Some(&index) = found.first() {
            let rules = self.script.conduct.inspirations.entry(PredicateId::new(index));
            rules.or_default().push(Inspiration { pattern, who, aim });
        }
    }

    fn aim(&mut self, element: Element, scope: &Scope) -> Option<Aim> {
        let [query, held] = ["goal", "if"].map(|it| self.query(&element.attribute(it)?, scope));
        let priority = self.priority(element);
        let words = Template::read(&element.text(), scope, &mut self.diagnostics);
        Some(Aim { query: query?, held, priority, words })
    }
}
