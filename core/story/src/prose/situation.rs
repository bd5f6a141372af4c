//! The part of a page that tells how things stand.

use plotwright_pddl::model::{Fact, ObjectId};
use rustc_hash::FxHashSet;

use super::english::{list, sentence};
use super::lexicon;
use super::nouns::Kind;
use super::predicates::Sense;
use super::sheet::Sheet;
use super::statements::{Mood, Statement, sentences};
use crate::coverage::Wording;
use crate::script::Form;
use crate::{Passage, Role};

/// Generated paragraphs are broken after this many sentences.
const PARAGRAPH_LENGTH: usize = 8;

/// The order in which generated prose tells of things.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Whereabouts,
    Place,
    Company,
    Sights,
    Others,
    Player,
    Inventory,
    Belongings,
}

impl<'a> Sheet<'a> {
    pub fn situation(&mut self) {
        let described = self.descriptions();
        if self.script.authored_only {
            return;
        }
        let writer = self.writer;
        let is_carried = |fact: &&Fact| {
            writer.senses[fact.predicate.index()] == Sense::Possession
                && Some(fact.arguments[0]) == writer.player
        };
        let carried: FxHashSet<ObjectId> =
            self.scene.facts.iter().filter(is_carried).map(|fact| fact.arguments[1]).collect();

        let (mut statements, mut exits) = (Vec::new(), Vec::new());
        for fact in self.scene.facts.iter().filter(|fact| self.is_worth_telling(fact, &described)) {
            self.note(Wording::GeneratedFact(fact.predicate));
            match writer.senses[fact.predicate.index()] {
                Sense::Way { .. } if fact.arguments.first() == self.here.as_ref() => {
                    exits.push(fact)
                }
                _ => statements.push(self.describe(fact, &carried)),
            }
        }
        statements.extend(self.dead(&described).map(|statement| (Topic::Others, statement)));
        statements.sort_by_key(|(topic, _)| *topic);

        let (mut around, mut own) = (Vec::new(), Vec::new());
        for group in statements.chunk_by(|a, b| a.0 == b.0) {
            let passages =
                sentences(group.iter().map(|(_, statement)| statement.clone()).collect());
            if group[0].0 < Topic::Player { &mut around } else { &mut own }.extend(passages);
        }
        around.extend(self.exits(exits));
        for passages in [around, own] {
            for (index, passage) in passages.into_iter().enumerate() {
                if index % PARAGRAPH_LENGTH == 0 {
                    self.end_paragraph();
                }
                self.add(Role::Situation, passage);
            }
        }
    }

    /// Adds the author's prose for objects and facts, and gives the objects that it describes.
    fn descriptions(&mut self) -> FxHashSet<ObjectId> {
        let mut described = FxHashSet::default();
        let mut items = Vec::new();
        for &object in self.scene.present {
            let rule = self.script.objects.get(&object).map(|rule| (rule, Vec::new()));
            let Some(prose) = self.first_prose(rule, |rule| &rule.texts, Some(object)) else {
                continue;
            };
            described.insert(object);
            if Some(object) == self.here {
                self.add_prose(Role::Situation, prose.paragraphs, Vec::new());
            } else {
                items.push((prose, Vec::new()));
            }
        }
        for fact in self.scene.facts {
            let prose = self.fact_prose(fact, |rule| &rule.texts);
            items.extend(prose.map(|prose| (prose, vec![self.model.fact_text(fact)])));
        }
        self.end_paragraph();
        self.add_in_order(Role::Situation, items);
        described
    }

    fn is_worth_telling(&self, fact: &Fact, described: &FxHashSet<ObjectId>) -> bool {
        if self.told.contains(fact)
            || self.script.fact_rules(fact).any(|(rule, _)| rule.describes())
        {
            return false;
        }
        let player = self.writer.player;
        match (&self.writer.senses[fact.predicate.index()], &*fact.arguments) {
            (Sense::Silent, _) => false,
            (Sense::Sort(sort), &[object]) => {
                let name = self.writer.name(object).to_lowercase();
                let is_repeated = sort.rsplit(' ').next().is_some_and(|word| name.contains(word));
                player.is_some() && !is_repeated && !described.contains(&object)
            }
            (sense, &[thing, place]) if sense.placement().is_some() => {
                !described.contains(&if Some(thing) == player { place } else { thing })
            }
            (sense, _) => sense.state() != Some("alive"),
        }
    }

    fn describe(&self, fact: &Fact, carried: &FxHashSet<ObjectId>) -> (Topic, Statement) {
        let writer = self.writer;
        let sense = &writer.senses[fact.predicate.index()];
        let mut statement = writer.state(self.model, fact, Mood::Holds, self.here);
        let first = fact.arguments.first().copied();
        let is_here = sense.placement().is_some() && fact.arguments.get(1) == self.here.as_ref();
        let topic = match first {
            _ if matches!(sense, Sense::InHand(_)) => Topic::Inventory,
            None => Topic::Place,
            Some(_) if writer.player.is_none() => match sense {
                Sense::Location => Topic::Company,
                _ => Topic::Others,
            },
            _ if first == writer.player => match sense {
                Sense::Possession => Topic::Inventory,
                _ if is_here => Topic::Whereabouts,
                _ => Topic::Player,
            },
            _ if first == self.here => Topic::Place,
            Some(object) if carried.contains(&object) => Topic::Belongings,
            Some(object) if is_here && self.here.is_some() => match writer.nouns.of(object) {
                noun if noun.kind == Kind::Person => Topic::Company,
                noun => {
                    statement.subject = writer.subject(None);
                    (statement.verb, statement.link) = ("can".to_string(), "see".to_string());
                    statement.object = Some(noun.form(Form::Indefinite));
                    Topic::Sights
                }
            },
            Some(_) => Topic::Others,
        };
        (topic, statement)
    }

    /// Being alive goes without saying, so those who are not need a word.
    fn dead(&self, described: &FxHashSet<ObjectId>) -> impl Iterator<Item = Statement> {
        let character = self.model.predicate_named("character", 1);
        let people = self.scene.present.iter().filter(move |&&object| {
            let declared = &self.model.objects[object.index()];
            let is_typed = declared.types.iter().any(|id| id.index() != 0);
            let is_character = character.is_some_and(|p| self.sight.now.contains(p, &[object]));
            self.writer.nouns.of(object).kind == Kind::Person
                && self.writer.mortals.contains(&object)
                && (is_typed || is_character)
                && !described.contains(&object)
        });
        let alive = self.model.predicate_named("alive", 1);
        people.filter_map(move |&object| {
            let fact = Fact { predicate: alive?, arguments: [object].into() };
            let is_news = !self.sight.now.contains(fact.predicate, &fact.arguments)
                && self.sees(&fact, self.scene.present)
                && !self.told.contains(&fact)
                && self.script.fact_rules(&fact).next().is_none();
            is_news.then(|| self.writer.state(self.model, &fact, Mood::Fails, None))
        })
    }

    fn exits(&self, facts: Vec<&Fact>) -> Vec<Passage> {
        let noun = |fact: &Fact, index: usize| self.writer.nouns.of(fact.arguments[index]);
        let is_door = |fact: &&Fact| {
            fact.arguments.len() == 3 && noun(fact, 2).kind != Kind::Person && {
                let declared = &self.model.objects[fact.arguments[2].index()];
                let types = declared.types.iter().map(|id| &self.model.types[id.index()].name);
                let mut words = types.chain([&declared.name]).flat_map(|name| lexicon::parts(name));
                words.any(|word| lexicon::is(word, lexicon::Class::Portal))
            }
        };
        let (doors, ways): (Vec<&Fact>, Vec<&Fact>) = facts.into_iter().partition(is_door);
        let mut passages = Vec::new();
        for fact in doors {
            let door = noun(fact, 2);
            let text = sentence(&[door.name(), door.agree("lead"), noun(fact, 1).destination()]);
            passages.push(Passage { text, about: vec![self.model.fact_text(fact)] });
        }
        if let Some(first) = ways.first() {
            let outward =
                self.writer.senses[first.predicate.index()] == Sense::Way { outward: true };
            let trips = self.scene.choices.iter().flatten().filter_map(|step| {
                Some(self.writer.clauses[step.schema.index()].trip?.to.resolve(&step.arguments))
            });
            let offered: FxHashSet<ObjectId> = trips.collect();
            let outward = outward || ways.iter().any(|fact| offered.contains(&fact.arguments[1]));
            let mut seen = FxHashSet::default();
            let distinct = ways.iter().filter(|fact| seen.insert(fact.arguments[1]));
            let mut places: Vec<String> =
                distinct.map(|fact| noun(fact, 1).destination()).collect();
            // "Upstairs, to the hall and the yard."
            places.sort_by_key(|place| place.starts_with("to "));
            for place in places.iter_mut().filter(|place| place.starts_with("to ")).skip(1) {
                place.drain(.."to ".len());
            }
            // A link that is written the other way round may not be one that the player can take.
            let lead = match (outward, places.len()) {
                (true, 1) => "a way leads",
                (true, _) => "ways lead",
                (false, _) => "this place connects",
            };
            let about = ways.iter().map(|fact| self.model.fact_text(fact)).collect();
            passages.push(Passage { text: sentence(&[lead, &list(&places, "and")]), about });
        }
        passages
    }
}
