//! A page while it is being written.

use std::cell::RefCell;

use plotwright_pddl::model::{Fact, Model, ObjectId, Step};
use rustc_hash::{FxHashMap, FxHashSet};

use super::english::{capital, sentence};
use super::fill::Sight;
use super::nouns::Kind;
use super::predicates::Sense;
use super::{Scene, Select, Writer};
use crate::coverage::Wording;
use crate::script::{ActionRule, FactRule, Script, Seen, usual_title};
use crate::{Ending, Outcome, Page, Paragraph, Passage, Role};

pub struct Sheet<'a> {
    pub writer: &'a Writer,
    pub model: &'a Model,
    pub script: &'a Script,
    pub scene: &'a Scene<'a>,
    pub sight: Sight<'a>,
    /// Where the player is.
    pub here: Option<ObjectId>,
    /// The facts that generated prose has just told of, and need not repeat.
    pub told: FxHashSet<&'a Fact>,
    /// Where the words so far have come from.
    pub wordings: RefCell<Vec<Wording>>,
    paragraphs: Vec<Paragraph>,
    /// Whether the last paragraph can take more.
    is_open: bool,
}

/// An author's prose, filled in.
pub struct Authored {
    pub paragraphs: Vec<String>,
    /// Its offset in the file.
    pub position: u32,
}

impl<'a> Sheet<'a> {
    pub fn new(writer: &'a Writer, model: &'a Model, script: &'a Script, scene: &'a Scene) -> Self {
        let before = Seen::new(scene.before.unwrap_or_default());
        let places = scene.facts.iter().filter_map(|fact| {
            let sense = &writer.senses[fact.predicate.index()];
            let &[who, place] = &*fact.arguments else { return None };
            let is_inside = matches!(sense.placement(), Some("in" | "on" | "inside"));
            let is_place = writer.nouns.of(place).kind == Kind::Place;
            let is_where = Some(who) == writer.player && (is_inside || *sense == Sense::Location);
            is_where.then_some(((is_inside, !is_place), place))
        });
        Self {
            writer,
            model,
            script,
            scene,
            sight: Sight { now: Seen::new(scene.facts), before },
            here: places.min().map(|(_, place)| place),
            told: FxHashSet::default(),
            wordings: RefCell::default(),
            paragraphs: Vec::new(),
            is_open: false,
        }
    }

    pub fn write(mut self) -> (Page, Vec<Wording>) {
        let (scene, model) = (self.scene, self.model);
        let (is_first, is_last) = (scene.before.is_none(), scene.outcome != Outcome::OnTrack);
        if is_first {
            self.opening();
        }
        self.happened();
        if is_first || !is_last {
            self.situation();
        }
        let heading = self.here.map(|place| capital(&self.writer.name(place)));
        let choices = if is_last { Vec::new() } else { self.choices() };
        let events = scene.events.iter().map(|step| model.step_text(step)).collect();
        let (page, wordings) = self.close();
        (Page { heading, choices, events, ..page }, wordings)
    }

    /// The paragraphs and facts, with the ending if the story is over.
    pub fn close(mut self) -> (Page, Vec<Wording>) {
        let ending = (self.scene.outcome != Outcome::OnTrack).then(|| self.ending());
        let facts = self.scene.facts.iter().map(|fact| self.model.fact_text(fact)).collect();
        let page = Page { paragraphs: self.paragraphs, ending, facts, ..Page::default() };
        (page, self.wordings.into_inner())
    }

    pub fn is_blank(&self) -> bool {
        self.paragraphs.is_empty()
    }

    fn opening(&mut self) {
        let writer = self.writer;
        let paragraphs = match (self.sight.pick(&self.script.openings, &[]), writer.player) {
            (Some(opening), _) => {
                self.note(Wording::Authored(opening.position));
                writer.fill(&opening.template, &[], None)
            }
            (None, None) => vec!["Everything that happens here is up to you.".to_string()],
            (None, Some(player)) => match writer.name(player).to_lowercase().as_str() {
                "the player" | "you" | "me" => Vec::new(),
                _ => vec![sentence(&["you are", &writer.name(player)])],
            },
        };
        self.add_prose(Role::Opening, paragraphs, Vec::new());
    }

    fn ending(&mut self) -> Ending {
        let outcome = self.scene.outcome;
        let rule = self.scene.ending.and_then(|index| self.script.endings.get(index));
        rule.inspect(|rule| self.note(Wording::Authored(rule.location.span.start)));
        let paragraphs = match rule {
            Some(rule) => self.writer.fill(&rule.text, &[], None),
            None if outcome == Outcome::Finished => {
                vec!["And so the story comes to its end.".into()]
            }
            None => vec!["There is no longer any way for this story to reach its end.".into()],
        };
        self.add_prose(Role::Ending, paragraphs, Vec::new());
        let title = rule.map_or(usual_title(outcome), |rule| &rule.title).to_string();
        Ending { outcome, title, debrief: self.writer.debrief(self.script, self.scene) }
    }

    /// Whether the truth of a fact is seen while these objects are present.
    pub fn sees(&self, fact: &Fact, present: &[ObjectId]) -> bool {
        self.script.visibility(fact).unwrap_or_else(|| {
            self.scene.is_all_present
                || fact.arguments.first().is_some_and(|it| present.binary_search(it).is_ok())
        })
    }

    pub fn step_text(&self, step: Option<&Step>) -> String {
        step.map_or("(wait)".to_string(), |step| self.model.step_text(step))
    }

    pub fn action_prose(
        &self,
        step: Option<&Step>,
        select: Select<ActionRule>,
    ) -> Option<Authored> {
        let topic = step.and_then(|step| step.arguments.first().copied());
        self.first_prose(self.script.action_rules(step), select, topic)
    }

    pub fn fact_prose(&self, fact: &Fact, select: Select<FactRule>) -> Option<Authored> {
        self.first_prose(self.script.fact_rules(fact), select, fact.arguments.first().copied())
    }

    pub fn first_prose<'r, R: 'r>(
        &self,
        rules: impl IntoIterator<Item = (&'r R, Vec<ObjectId>)>,
        select: Select<R>,
        topic: Option<ObjectId>,
    ) -> Option<Authored> {
        rules.into_iter().find_map(|(rule, binding)| {
            let variant = self.sight.pick(select(rule), &binding)?;
            self.note(Wording::Authored(variant.position));
            let paragraphs = self.writer.fill(&variant.template, &binding, topic);
            Some(Authored { paragraphs, position: variant.position })
        })
    }

    pub fn note(&self, wording: Wording) {
        self.wordings.borrow_mut().push(wording);
    }

    pub fn end_paragraph(&mut self) {
        self.is_open = false;
    }

    pub fn add(&mut self, role: Role, passage: Passage) {
        match self.paragraphs.last_mut().filter(|last| self.is_open && last.role == role) {
            Some(last) => last.passages.push(passage),
            None => self.paragraphs.push(Paragraph { role, passages: vec![passage] }),
        }
        self.is_open = true;
    }

    /// The first paragraph goes on from the one that is open.
    pub fn add_prose(&mut self, role: Role, paragraphs: Vec<String>, about: Vec<String>) {
        for (index, text) in paragraphs.into_iter().enumerate() {
            self.is_open &= index == 0;
            self.add(role, Passage { text, about: about.clone() });
        }
    }

    /// Adds prose in the file's order, saying once whatever reads the same for several facts.
    pub fn add_in_order(&mut self, role: Role, mut items: Vec<(Authored, Vec<String>)>) {
        items.sort_by_key(|(prose, _)| prose.position);
        let mut distinct: Vec<(Vec<String>, Vec<String>)> = Vec::new();
        let mut places = FxHashMap::default();
        for (Authored { paragraphs, .. }, about) in items {
            let place = *places.entry(paragraphs.clone()).or_insert(distinct.len());
            match distinct.get_mut(place) {
                Some(same) => same.1.extend(about),
                None => distinct.push((paragraphs, about)),
            }
        }
        for (paragraphs, about) in distinct {
            self.add_prose(role, paragraphs, about);
        }
    }
}
