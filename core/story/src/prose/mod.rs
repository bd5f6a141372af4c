//! Turning what the player sees into a page, in the author's words or in generated ones.
//!
//! Nothing here reads the model's initial state or goal, so a page cannot give either away.

mod actions;
mod chapter;
mod choices;
mod clause;
mod debrief;
mod english;
mod failure;
mod fill;
mod happened;
mod lexicon;
mod motives;
mod nouns;
mod outline;
mod predicates;
mod roles;
mod sheet;
mod situation;
mod statements;
mod switches;

use plotwright_pddl::model::{Fact, Model, ObjectId, Step};
use rustc_hash::FxHashSet;

use crate::coverage::Wording;
use crate::script::{ActionRule, Form, Script, Template, Variant};
use crate::{Figure, Outcome, Page, Standing};
use clause::Clause;
use english::sentence;
pub(crate) use english::{capital, list, plural_verb};
use fill::Filling;
pub(crate) use motives::Wish;
use nouns::{Kind, Noun, Nouns};
use outline::Outline;
use predicates::Sense;
use roles::Roles;
use sheet::Sheet;
pub(crate) use switches::ClauseTeller;

/// Everything that a page is written from.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The facts seen on the previous page; `None` on the first.
    pub before: Option<&'a [Fact]>,
    /// Sorted.
    pub present_before: &'a [ObjectId],
    /// What the player just chose. The inner `None` is the built-in wait.
    pub chose: Option<Option<&'a Step>>,
    /// Whether that choice was cancelled.
    pub is_cancelled: bool,
    /// The actions of others that the player witnessed since.
    pub events: &'a [Step],
    /// All the facts now seen, static ones too.
    pub facts: &'a [Fact],
    /// Sorted.
    pub present: &'a [ObjectId],
    /// Whether everything is always present, so that facts with no arguments are seen too.
    pub is_all_present: bool,
    /// `None` is the built-in wait.
    pub choices: &'a [Option<Step>],
    pub outcome: Outcome,
    /// An index into the script's `endings`.
    pub ending: Option<usize>,
    /// Of each of the script's `attributes`, on a closing page.
    pub standings: &'a [Standing],
}

/// Holds what can be worked out once for a story: how to say each object, predicate and action.
/// Its methods take the model and script that it was made from.
#[derive(Clone, Debug)]
pub struct Writer {
    title: String,
    player: Option<ObjectId>,
    nouns: Nouns,
    reader: Noun,
    director: Noun,
    senses: Vec<Sense>,
    mortals: FxHashSet<ObjectId>,
    outlines: Vec<Outline>,
    clauses: Vec<Clause>,
}

impl Writer {
    pub fn new(model: &Model, script: &Script, player: Option<ObjectId>) -> Self {
        let nouns = Nouns::new(model, script, player);
        let outlines: Vec<Outline> = model.schemas.iter().map(Outline::of).collect();
        let senses = predicates::senses(model, &outlines);
        let clauses = model.schemas.iter().zip(&outlines).map(|(schema, outline)| {
            let roles = Roles::new(model, schema, outline, &senses, &nouns);
            actions::guess(schema, &roles, player.is_some())
        });
        let clauses = clauses.collect();
        let domain = || capital(&lexicon::parts(&model.domain_name).join(" "));
        Self {
            title: script.title.clone().unwrap_or_else(domain),
            player,
            nouns,
            reader: Noun::reader(),
            director: Noun::role("director"),
            senses,
            mortals: predicates::mortals(model, &outlines),
            outlines,
            clauses,
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// An object's name with its article, such as "the lamp" or "Wren". It is never "you".
    pub fn name(&self, object: ObjectId) -> String {
        self.nouns.of(object).name()
    }

    pub(crate) fn figure(&self, object: ObjectId) -> Figure {
        match self.nouns.of(object).kind {
            _ if self.player == Some(object) => Figure::Player,
            Kind::Person => Figure::Person,
            Kind::Place => Figure::Place,
            Kind::Thing => Figure::Thing,
        }
    }

    pub fn page(&self, model: &Model, script: &Script, scene: &Scene) -> Page {
        self.write(model, script, scene).0
    }

    /// The page, and where its words came from.
    pub(crate) fn write(
        &self,
        model: &Model,
        script: &Script,
        scene: &Scene,
    ) -> (Page, Vec<Wording>) {
        Sheet::new(self, model, script, scene).write()
    }

    /// A step as one plain sentence, with the author's names but not their prose, which may leave
    /// out what happens.
    pub fn tell_step(&self, model: &Model, _script: &Script, step: &Step) -> String {
        let is_wait = model.schemas[step.schema.index()].name == "wait";
        self.narrate(step, is_wait || self.player.is_none())
    }

    /// A fact, or its absence, as one plain sentence.
    pub fn tell_fact(&self, model: &Model, _script: &Script, fact: &Fact, holds: bool) -> String {
        sentence(&[self.claim(model, fact, holds)])
    }

    /// An action with no subject of its own is the reader's if they chose it.
    fn doer(&self, step: &Step, chosen: bool) -> &Noun {
        match self.clauses[step.schema.index()].subject {
            Some(term) => self.nouns.of(term.resolve(&step.arguments)),
            None if chosen => &self.reader,
            None => &self.director,
        }
    }

    fn narrate(&self, step: &Step, chosen: bool) -> String {
        let (clause, subject) = (&self.clauses[step.schema.index()], self.doer(step, chosen));
        let complement = clause.complement(&self.nouns, &step.arguments);
        sentence(&[subject.form(Form::Definite), subject.agree(&clause.verb), complement])
    }

    /// With no object, the player, or the reader where there is none.
    fn noun(&self, object: Option<ObjectId>) -> &Noun {
        object.or(self.player).map_or(&self.reader, |object| self.nouns.of(object))
    }

    /// An author's words, to go inside a sentence.
    pub(crate) fn phrase(&self, words: &Template, binding: &[ObjectId], topic: ObjectId) -> String {
        Filling { nouns: &self.nouns, binding, topic: self.nouns.of(topic) }.phrase(words)
    }

    fn fill(
        &self,
        template: &Template,
        binding: &[ObjectId],
        topic: Option<ObjectId>,
    ) -> Vec<String> {
        Filling { nouns: &self.nouns, binding, topic: self.noun(topic) }.paragraphs(template)
    }
}

/// Which of a rule's kinds of prose to use.
type Select<R> = fn(&R) -> &[Variant];

const CHOICES: Select<ActionRule> = |rule| &rule.choices;
const FAILURES: Select<ActionRule> = |rule| &rule.failures;
const TEXTS: Select<ActionRule> = |rule| &rule.texts;
