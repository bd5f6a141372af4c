//! What `story.xml` says, checked against the model. The format is in `docs/story-xml.md`.

mod alternatives;
mod attributes;
mod battles;
mod condition;
pub(crate) mod conduct;
mod drama;
mod files;
mod import;
pub(crate) mod levels;
mod minds;
mod names;
mod notes;
mod pattern;
mod pruning;
mod read;
pub(crate) mod settings;
mod template;
mod vocabulary;
mod worlds;

use std::collections::BTreeMap;

use plotwright_pddl::Location;
use plotwright_pddl::model::{Fact, Model, ObjectId, PredicateId, Query, SchemaId, Step};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Outcome;
pub use alternatives::{Fallback, Library, Start};
pub use attributes::{AttributeRule, Disclosure};
pub(crate) use condition::{Condition, Seen, predicates_in};
pub(crate) use import::widen;
pub use minds::Goal;
pub(crate) use minds::{News, Tell};
pub(crate) use notes::{Note, Reference};
pub(crate) use pattern::Pattern;
pub use pruning::{PruningRules, PruningStage};
pub(crate) use template::{Form, Piece, Template};
pub use vocabulary::VOCABULARY;

/// The default is that of a bare PDDL pair.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub title: Option<String>,
    pub author: Option<String>,
    pub summary: Option<String>,
    pub player: Option<ObjectId>,
    /// In lower case, and not yet known to name a manager.
    pub manager: Option<(String, Location)>,
    pub always_wait: bool,
    /// Endings and dead ends, in the file's order.
    pub endings: Vec<EndingRule>,
    pub attributes: Vec<AttributeRule>,
    pub debrief: Disclosure,
    pub starts: Vec<Start>,
    /// Their schemas are numbered on from the domain's.
    pub libraries: Vec<Library>,
    pub fallbacks: Vec<Fallback>,
    /// The `when` clauses that are never switched off, by their place in a schema, from 0.
    pub fixed: FxHashSet<(SchemaId, usize)>,
    /// Replaces the usual rule of presence. Its free variables are the observer and the thing.
    pub presence: Option<Query>,
    pub pruning: PruningRules,
    /// Characters' goals, in the file's order.
    pub goals: Vec<Goal>,
    pub(crate) direction: drama::Directions,
    pub(crate) conduct: conduct::Conduct,
    pub(crate) levels: Vec<levels::LevelRule>,
    /// The facts that beliefs cover, or do not.
    believed: FxHashMap<PredicateId, Vec<(Pattern, bool)>>,
    /// What characters believe at the start.
    pub(crate) first_beliefs: Vec<(ObjectId, Fact)>,
    pub(crate) tells: BTreeMap<SchemaId, Vec<Tell>>,
    /// Facts that are always seen, or never.
    visibility: FxHashMap<PredicateId, Vec<(Pattern, bool)>>,
    /// Whether facts get no generated prose.
    pub(crate) authored_only: bool,
    pub(crate) openings: Vec<Variant>,
    /// Of a level.
    pub(crate) closings: Vec<Variant>,
    pub(crate) objects: FxHashMap<ObjectId, ObjectRule>,
    facts: FxHashMap<PredicateId, Vec<FactRule>>,
    /// `None` is the built-in wait.
    actions: FxHashMap<Option<SchemaId>, Vec<ActionRule>>,
}

#[derive(Clone, Debug)]
pub struct EndingRule {
    /// The outcome's usual title, if the author gave none.
    pub title: String,
    pub outcome: Outcome,
    /// To be judged on the whole final world.
    pub condition: Option<Query>,
    /// What a study records for a play that ends here.
    pub score: Option<f64>,
    pub location: Location,
    pub(crate) text: Template,
}

/// Prose, and when it applies.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    /// On this page.
    pub now: Option<Condition>,
    /// On the previous page.
    pub before: Option<Condition>,
    pub template: Template,
    /// Its offset in the file, which orders descriptions on a page.
    pub position: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pronoun {
    You,
    He,
    She,
    It,
    They,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ObjectRule {
    pub name: Option<String>,
    pub pronoun: Option<Pronoun>,
    pub plural: Option<bool>,
    pub proper: Option<bool>,
    pub icon: Option<String>,
    pub texts: Vec<Variant>,
}

#[derive(Clone, Debug)]
pub(crate) struct FactRule {
    pattern: Pattern,
    pub texts: Vec<Variant>,
    pub begins: Vec<Variant>,
    pub ends: Vec<Variant>,
}

#[derive(Clone, Debug)]
pub(crate) struct ActionRule {
    pattern: Pattern,
    by_director: bool,
    pub choices: Vec<Variant>,
    pub texts: Vec<Variant>,
    pub failures: Vec<Variant>,
    pub questions: Vec<Variant>,
    pub refusals: Vec<Variant>,
}

impl FactRule {
    /// Whether the rule takes the place of generated prose while the fact holds.
    pub fn describes(&self) -> bool {
        !self.texts.is_empty() || (self.begins.is_empty() && self.ends.is_empty())
    }
}

impl Script {
    /// The object that the reader plays.
    pub(crate) fn player_in(&self, model: &Model) -> Option<ObjectId> {
        if !self.levels.is_empty() {
            return None;
        }
        let marks = model.predicate_named("player", 1);
        let marked = || model.init.iter().find(|fact| Some(fact.predicate) == marks);
        (self.player)
            .or_else(|| marked().map(|fact| fact.arguments[0]))
            .or_else(|| model.object_named("player"))
    }

    /// The offset in the file of each piece of prose that has words, in order.
    pub fn prose_positions(&self) -> Vec<u32> {
        let objects = self.objects.values().map(|rule| &rule.texts);
        let facts = self.facts.values().flatten().flat_map(|it| [&it.texts, &it.begins, &it.ends]);
        let actions = self.actions.values().flatten();
        let actions = actions
            .flat_map(|it| [&it.choices, &it.texts, &it.failures, &it.questions, &it.refusals]);
        let variants =
            objects.chain(facts).chain(actions).chain([&self.openings, &self.closings]).flatten();
        let worded = variants.filter(|it| !it.template.is_empty()).map(|it| it.position);
        let endings = self.endings.iter().map(|ending| ending.location.span.start);
        let mut positions: Vec<u32> = worded.chain(endings).collect();
        positions.extend(self.levels.iter().flat_map(|level| level.script.prose_positions()));
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// When each ending applies.
    pub(crate) fn ending_queries(&self) -> Vec<Query> {
        self.endings.iter().map(|ending| ending.condition.clone().unwrap_or_default()).collect()
    }

    /// Whether a fact is seen, if the author has settled that whatever is present.
    pub(crate) fn visibility(&self, fact: &Fact) -> Option<bool> {
        let mut rules = self.visibility.get(&fact.predicate)?.iter();
        rules.find(|(pattern, _)| pattern.bind(&fact.arguments).is_some()).map(|rule| rule.1)
    }

    /// Whether the author gives the step to the director.
    pub fn is_directors(&self, step: &Step) -> bool {
        self.action_rules(Some(step)).any(|(rule, _)| rule.by_director)
    }

    /// Whether the author wrote any text that could tell of the step.
    pub fn has_prose(&self, step: &Step) -> bool {
        for variant in self.action_rules(Some(step)).flat_map(|(rule, _)| &rule.texts) {
            if !variant.template.is_empty() {
                return true;
            }
            if variant.now.is_none() && variant.before.is_none() {
                break;
            }
        }
        false
    }

    /// The rules that match a step or the built-in wait, each with the values of its variables.
    pub(crate) fn action_rules(
        &self,
        step: Option<&Step>,
    ) -> impl Iterator<Item = (&ActionRule, Vec<ObjectId>)> {
        let arguments = step.map_or(&[][..], |step| &step.arguments);
        let rules = self.actions.get(&step.map(|step| step.schema)).into_iter().flatten();
        rules.filter_map(move |rule| Some((rule, rule.pattern.bind(arguments)?)))
    }

    pub(crate) fn fact_rules(
        &self,
        fact: &Fact,
    ) -> impl Iterator<Item = (&FactRule, Vec<ObjectId>)> {
        let rules = self.facts.get(&fact.predicate).into_iter().flatten();
        rules.filter_map(|rule| Some((rule, rule.pattern.bind(&fact.arguments)?)))
    }
}

/// The title of an ending that the author has not named.
pub fn usual_title(outcome: Outcome) -> &'static str {
    if outcome == Outcome::DeadEnd { "A dead end" } else { "The end" }
}
