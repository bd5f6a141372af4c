//! The part of a page that tells what was done, and what came of it.

use plotwright_pddl::model::{Fact, ObjectId, Step, Term};
use rustc_hash::FxHashSet;

use super::english::sentence;
use super::lexicon::{self, Class, is};
use super::outline::Change;
use super::predicates::Sense;
use super::sheet::Sheet;
use super::statements::{Mood, sentences};
use super::{FAILURES, TEXTS};
use crate::Role;
use crate::coverage::Wording;
use crate::script::Form;

/// A fact that the player saw become true or false.
#[derive(Clone, Copy)]
struct Difference<'a> {
    fact: &'a Fact,
    holds: bool,
    /// The effect that explains it, if the player witnessed one.
    cause: Option<&'a Change>,
}

impl<'a> Sheet<'a> {
    pub fn happened(&mut self) {
        let scene = self.scene;
        let steps: Vec<Option<&Step>> =
            scene.chose.into_iter().chain(scene.events.iter().map(Some)).collect();
        // A cancelled step did nothing, so it explains nothing.
        let mut taken = steps.clone();
        if scene.is_cancelled && scene.chose.is_some() {
            taken[0] = None;
        }
        // The last list is for differences that no step explains.
        let mut outcomes = vec![Vec::new(); steps.len() + 1];
        for (fact, holds) in self.differences() {
            let cause = taken.iter().enumerate().rev().find_map(|(index, step)| {
                let Step { schema, arguments } = (*step)?;
                let mut changes = self.writer.outlines[schema.index()].changes.iter();
                Some((index, changes.find(|change| change.explains(fact, holds, arguments))?))
            });
            let index = cause.map_or(steps.len(), |(index, _)| index);
            outcomes[index].push(Difference { fact, holds, cause: cause.map(|(_, cause)| cause) });
        }
        let is_still = steps.len() == 1
            && outcomes.iter().all(Vec::is_empty)
            && scene.present == scene.present_before;

        let mut last_authored = false;
        for (index, &step) in steps.iter().enumerate() {
            let chosen = index == 0 && scene.chose.is_some();
            let is_cancelled = chosen && scene.is_cancelled;
            let has_failed = is_cancelled || self.has_failed(&taken, index);
            let failure = has_failed.then(|| self.action_prose(step, FAILURES)).flatten();
            let usual = || self.action_prose(step, TEXTS).filter(|_| !is_cancelled);
            let authored = failure.or_else(usual).map(|prose| prose.paragraphs);
            let is_authored = authored.is_some();
            if is_authored || last_authored || (index == 1 && scene.chose.is_some()) {
                self.end_paragraph();
            }
            last_authored = is_authored;
            let paragraphs = authored.unwrap_or_else(|| match step {
                None => vec!["You wait.".to_string()],
                Some(step)
                    if !chosen && (step.arguments.is_empty() || self.script.is_directors(step)) =>
                {
                    Vec::new()
                }
                Some(step) if has_failed => vec![self.writer.narrate_failure(step, chosen)],
                Some(step) if chosen && is_still && self.would_show(step) => {
                    vec![self.writer.narrate(step, true) + " Nothing seems to change."]
                }
                Some(step) => {
                    vec![self.passing(step).unwrap_or_else(|| self.writer.narrate(step, chosen))]
                }
            });
            if let Some(step) =
                step.filter(|_| !is_authored && !is_cancelled && !paragraphs.is_empty())
            {
                self.note(Wording::GeneratedDeed(step.schema));
            }
            self.add_prose(Role::Happened, paragraphs, vec![self.step_text(step)]);
            self.outcomes(&outcomes[index], step, is_authored);
        }
        self.outcomes(&outcomes[steps.len()], None, false);
    }

    /// The facts that changed, among those whose truth is seen on both pages.
    fn differences(&self) -> Vec<(&'a Fact, bool)> {
        let scene = self.scene;
        let Some(before) = scene.before else { return Vec::new() };
        let ended = before.iter().filter(|f| !self.sight.now.contains(f.predicate, &f.arguments));
        let begun =
            scene.facts.iter().filter(|f| !self.sight.before.contains(f.predicate, &f.arguments));
        let all = ended.map(|fact| (fact, false)).chain(begun.map(|fact| (fact, true)));
        let pages = [scene.present_before, scene.present];
        all.filter(|(fact, _)| pages.iter().all(|present| self.sees(fact, present))).collect()
    }

    /// Whether the step has effects, and the player would see each that it is sure to have.
    fn would_show(&self, step: &Step) -> bool {
        let changes = &self.writer.outlines[step.schema.index()].changes;
        let is_seen = |change: &Change| {
            let arguments = change.atom.terms.iter().map(|term| term.resolve(&step.arguments));
            let fact = Fact { predicate: change.atom.predicate, arguments: arguments.collect() };
            self.sees(&fact, self.scene.present)
        };
        !changes.is_empty() && changes.iter().filter(|change| change.certain).all(is_seen)
    }

    /// Someone else's journey, as seen from one of its ends.
    fn passing(&self, step: &Step) -> Option<String> {
        let clause = &self.writer.clauses[step.schema.index()];
        let trip =
            clause.trip.filter(|_| matches!(clause.verb.as_str(), "go" | "walk" | "travel"))?;
        let object = |term: Term| term.resolve(&step.arguments);
        let mover = self.writer.nouns.of(object(trip.mover?));
        let (verb, link, place) = match self.here.filter(|_| !mover.is_you())? {
            here if here == object(trip.to) => ("arrive", "from", trip.from),
            here if here == object(trip.from) => ("go", "off", trip.to),
            _ => return None,
        };
        let place = self.writer.nouns.of(object(place));
        let place = if verb == "go" { place.destination() } else { place.name() };
        Some(sentence(&[mover.form(Form::Definite), mover.agree(verb), link.to_string(), place]))
    }

    fn outcomes(&mut self, differences: &[Difference<'a>], step: Option<&Step>, is_authored: bool) {
        let (writer, script) = (self.writer, self.script);
        let sense = |fact: &Fact| &writer.senses[fact.predicate.index()];
        let placed = differences
            .iter()
            .filter(|d| d.holds)
            .filter_map(|d| placed_thing(sense(d.fact), &d.fact.arguments));
        let placed: FxHashSet<ObjectId> = placed.collect();
        let (mut authored, mut statements) = (Vec::new(), Vec::new());
        for &Difference { fact, holds, cause } in differences {
            let prose = self.fact_prose(fact, if holds { |r| &r.begins } else { |r| &r.ends });
            authored.extend(prose.map(|prose| (prose, vec![self.model.fact_text(fact)])));
            let is_silent = is_authored
                || script.authored_only
                || script.fact_rules(fact).next().is_some()
                || *sense(fact) == Sense::Silent
                // Saying where a thing is now says that it has left.
                || (!holds && placed_thing(sense(fact), &fact.arguments).is_some_and(|t| placed.contains(&t)));
            if is_silent {
                continue;
            }
            let is_obvious =
                step.zip(cause).is_some_and(|(step, cause)| self.is_obvious(step, cause));
            if !is_obvious {
                let mood = if holds { Mood::Began } else { Mood::Ended };
                statements.push(writer.state(self.model, fact, mood, self.here));
            }
            let is_own_move = writer.player.is_some()
                && *sense(fact) == Sense::Location
                && fact.arguments.first() == writer.player.as_ref();
            if is_own_move || (!is_obvious && *sense(fact) != Sense::Possession) {
                self.told.insert(fact);
            }
        }
        self.add_in_order(Role::Happened, authored);
        // "No longer closed" and "now open" are one piece of news.
        let mut said = FxHashSet::default();
        statements.retain(|s| {
            said.insert((
                s.subject.clone(),
                s.verb.clone(),
                s.mood,
                s.link.clone(),
                s.object.clone(),
            ))
        });
        for passage in sentences(statements) {
            self.add(Role::Happened, passage);
        }
    }

    /// Whether the sentence for a step has told of this effect already.
    fn is_obvious(&self, step: &Step, cause: &Change) -> bool {
        let sense = &self.writer.senses[cause.atom.predicate.index()];
        let clause = &self.writer.clauses[step.schema.index()];
        let action = lexicon::phrase(&self.model.schemas[step.schema.index()].name);
        let predicate = lexicon::phrase(&self.model.predicates[cause.atom.predicate.index()].name);
        let echoes = |word: &&str| {
            !is(word, Class::Preposition) && action.iter().any(|other| stem(other) == stem(word))
        };
        // With everything in view, the situation shows what no longer holds.
        let is_in_view = self.writer.player.is_none() && !cause.adds && sense.opposite().is_none();
        cause.certain
            && (is_in_view
                || placed_thing(sense, &cause.atom.terms)
                    .is_some_and(|thing| clause.mentions(thing))
                || predicate.first().into_iter().chain(&sense.opposite()).any(echoes))
    }
}

/// The argument whose whereabouts a predicate gives.
fn placed_thing<T: Copy>(sense: &Sense, arguments: &[T]) -> Option<T> {
    match sense {
        Sense::Possession => arguments.get(1).copied(),
        Sense::InHand(_) | Sense::Hosts(_) => arguments.first().copied(),
        _ => sense.placement().and(arguments.first().copied()),
    }
}

/// What "unlock", "locks" and "locked" have in common.
fn stem(word: &str) -> &str {
    let word = ["un", "dis"].iter().find_map(|prefix| word.strip_prefix(prefix)).unwrap_or(word);
    ["ing", "ed", "es", "e", "s"]
        .iter()
        .find_map(|suffix| word.strip_suffix(suffix))
        .unwrap_or(word)
}
