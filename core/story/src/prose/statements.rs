//! Facts as statements, and statements gathered into sentences.

use indexmap::IndexMap;
use plotwright_pddl::model::{Fact, Model, ObjectId};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Writer;
use super::english::{join, list, sentence, singular_verb};
use super::lexicon::{self, Class, is};
use super::nouns::Kind;
use super::predicates::Sense;
use crate::Passage;
use crate::script::Form;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mood {
    Holds,
    Fails,
    Began,
    Ended,
}

impl Mood {
    pub fn of(holds: bool) -> Self {
        if holds { Self::Holds } else { Self::Fails }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    pub text: String,
    pub plural: bool,
}

impl Subject {
    fn phrase(text: &str) -> Self {
        Self {
            text: text.to_string(),
            plural: text.rsplit(' ').next().is_some_and(lexicon::is_plural),
        }
    }
}

#[derive(Clone)]
pub struct Statement {
    pub subject: Subject,
    /// As after "they".
    pub verb: String,
    pub mood: Mood,
    pub link: String,
    /// Statements that differ only in this become one, with a list.
    pub object: Option<String>,
    pub about: String,
}

impl Writer {
    pub(super) fn subject(&self, object: Option<ObjectId>) -> Subject {
        let noun = self.noun(object);
        Subject { text: noun.form(Form::Definite), plural: noun.takes_plural(Form::Definite) }
    }

    /// Says any fact. `here` is where the player is.
    pub(super) fn state(
        &self,
        model: &Model,
        fact: &Fact,
        mut mood: Mood,
        here: Option<ObjectId>,
    ) -> Statement {
        let sense = &self.senses[fact.predicate.index()];
        let arguments = &fact.arguments;
        let noun = |index: usize| self.nouns.of(arguments[index]);
        let name = |index: usize| {
            let reflexive = index > 0 && arguments[index] == arguments[0];
            noun(index).form(if reflexive { Form::Themselves } else { Form::Definite })
        };
        let owned = |verb: &str, link: &str| (verb.to_string(), link.to_string());
        let mut subject = self.subject(arguments.first().copied());
        let mut object = (arguments.len() > 1).then(|| name(1));
        let (verb, mut link) = match sense {
            Sense::Location => {
                object = None;
                let is_here = Some(arguments[1]) == here && !noun(0).is_you();
                owned("are", &if is_here { "here".to_string() } else { noun(1).site() })
            }
            Sense::Possession => {
                object = Some(noun(1).form(Form::Indefinite));
                let carries = noun(0).kind == Kind::Person && mood == Mood::Holds;
                if carries { owned("are", "carrying") } else { owned("have", "") }
            }
            Sense::InHand(gerund) => {
                (subject, object) = (self.subject(None), Some(noun(0).form(Form::Indefinite)));
                owned("are", gerund)
            }
            Sense::Hosts(thing) => {
                subject = Subject::phrase(thing);
                owned("are", &noun(0).site())
            }
            Sense::Way { .. } => owned("are", "connected to"),
            Sense::Sort(sort) => owned("are", sort),
            Sense::Attribute(attribute) => {
                let text = match noun(0).is_you() {
                    true => format!("your {attribute}"),
                    false => format!("the {attribute} of {}", name(0)),
                };
                subject = Subject { text, ..Subject::phrase(attribute) };
                let value = &model.objects[arguments[1].index()].name;
                if is(value, Class::Adjective) {
                    object = Some(value.clone());
                }
                owned("are", "")
            }
            Sense::Circumstance { subject: text, complement } => {
                subject = Subject::phrase(text);
                owned("are", complement)
            }
            Sense::Deed { participle, by_first: true } => owned("have", participle),
            Sense::Deed { participle, .. } => match noun(1).kind {
                Kind::Person if arguments[0] != arguments[1] => {
                    (subject, object) = (self.subject(Some(arguments[1])), Some(name(0)));
                    owned("have", participle)
                }
                Kind::Person => owned("have", participle),
                Kind::Thing => owned("are", &format!("{participle} with")),
                Kind::Place => {
                    object = Some(noun(1).site());
                    owned("are", participle)
                }
            },
            Sense::Clause { verb, link } => owned(verb, link),
            Sense::Silent => {
                let words = lexicon::parts(&model.predicates[fact.predicate.index()].name);
                match arguments.len() {
                    0 => subject = Subject::phrase("it"),
                    1 => {}
                    _ => object = Some(format!("of {}", name(1))),
                }
                owned("are", &format!("marked as {}", words.join(" ")))
            }
        };
        if let Some(opposite) = sense.opposite().filter(|_| arguments.len() == 1) {
            (link, mood) = match mood {
                Mood::Fails => (opposite.to_string(), Mood::Holds),
                Mood::Ended => (opposite.to_string(), Mood::Began),
                _ => (link, mood),
            };
        }
        // All but the last argument join the link, so that a list is of one argument alone.
        for index in 2..arguments.len() {
            let is_place = |index: usize| noun(index).kind == Kind::Place;
            let (preposition, next) = match sense {
                Sense::Way { .. } => ("by", name(index)),
                _ if link == "between" => ("and", name(index)),
                _ if is_place(index) && is_place(index - 1) => ("", noun(index).destination()),
                _ if is_place(index) => ("", noun(index).site()),
                _ => ("with", name(index)),
            };
            link = join(&[&link, &object.replace(next).unwrap_or_default(), preposition]);
        }
        Statement { subject, verb, mood, link, object, about: model.fact_text(fact) }
    }
}

type Groups<K, V> = IndexMap<K, (Vec<V>, Vec<String>), FxBuildHasher>;

fn gather<K: Eq + std::hash::Hash, V>(
    items: impl IntoIterator<Item = (K, Option<V>, Vec<String>)>,
) -> Groups<K, V> {
    let mut groups = Groups::default();
    for (key, value, about) in items {
        let group = groups.entry(key).or_default();
        group.0.extend(value);
        group.1.extend(about);
    }
    groups
}

/// Joins statements that share all but their object, then those that share all but their subject,
/// then the plain states of one subject.
pub fn sentences(mut statements: Vec<Statement>) -> Vec<Passage> {
    // "Tied by the rope" says "tied" already.
    let start =
        |s: &Statement| (s.subject.clone(), s.mood, s.link.split(' ').next().map(String::from));
    let fuller: FxHashSet<_> =
        statements.iter().filter(|s| s.object.is_some()).map(start).collect();
    statements
        .retain(|s| s.object.is_some() || s.link.contains(' ') || !fuller.contains(&start(s)));

    let by_object = gather(
        statements
            .into_iter()
            .map(|s| ((s.subject, s.verb, s.mood, s.link), s.object, vec![s.about])),
    );
    let by_subject = gather(by_object.into_iter().map(|(key, (objects, about))| {
        let (subject, verb, mood, link) = key;
        let complement = join(&[link, list(&objects, "and")]);
        ((verb, mood, complement, objects.is_empty()), Some(subject), about)
    }));
    let by_state = gather(by_subject.into_iter().enumerate().map(|(index, (key, group))| {
        let ((verb, mood, complement, is_plain), (mut subjects, about)) = (key, group);
        subjects.sort_by_key(|subject| subject.text != "you");
        let names: Vec<&str> = subjects.iter().map(|subject| subject.text.as_str()).collect();
        let plural = subjects.len() > 1 || subjects[0].plural;
        let subject = Subject { text: list(&names, "and"), plural };
        let is_noun = complement.starts_with("a ") || complement.starts_with("an ");
        let apart =
            (!is_plain || is_noun || verb != "are" || complement == "here").then_some(index);
        ((subject, verb, mood, apart), Some(complement), about)
    }));
    let passages =
        by_state.into_iter().map(|((subject, verb, mood, _), (mut complements, about))| {
            complements.sort_by_key(|complement| complement.contains(' '));
            let complement = list(&complements, "and");
            let verb = verb_phrase(&verb, subject.plural, mood, &complement);
            Passage { text: sentence(&[subject.text, verb, complement]), about }
        });
    passages.collect()
}

pub fn verb_phrase(verb: &str, plural: bool, mood: Mood, complement: &str) -> String {
    let agree = |verb: &str| if plural { verb.to_string() } else { singular_verb(verb) };
    let next = complement.split(' ').next().unwrap_or_default();
    let is_perfect = verb == "have" && (is(next, Class::Perfect) || lexicon::is_participle(next));
    let is_auxiliary = is_perfect || verb == "are" || verb == "can";
    match mood {
        Mood::Holds => agree(verb),
        Mood::Began if is_perfect => agree(verb),
        Mood::Began if is_auxiliary => agree(verb) + " now",
        Mood::Began => format!("now {}", agree(verb)),
        Mood::Ended if is_auxiliary => agree(verb) + " no longer",
        Mood::Ended => format!("no longer {}", agree(verb)),
        Mood::Fails if verb == "can" => "cannot".to_string(),
        Mood::Fails if is_auxiliary => agree(verb) + " not",
        Mood::Fails => format!("{} not {verb}", agree("do")),
    }
}
