//! Guessing what a predicate means from its name and from how actions use it.

use plotwright_pddl::model::{Model, ObjectId, Term, TypeId};
use rustc_hash::FxHashSet;

use super::english::{indefinite_article, join, plural_verb};
use super::lexicon::{
    self, Class, NOUNS, VERBS, is, is_adjective, is_any, is_gerund, is_noun, is_participle,
    is_plural,
};
use super::nouns::{Kind, kind_of};
use super::outline::Outline;

const OPPOSITES: [(&str, &str); 7] = [
    ("alive", "dead"),
    ("locked", "unlocked"),
    ("open", "closed"),
    ("closed", "open"),
    ("asleep", "awake"),
    ("awake", "asleep"),
    ("lit", "out"),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Sense {
    /// Bookkeeping, such as `(player x)` or `(type x door)`.
    Silent,
    /// The first argument is at the second.
    Location,
    /// The first argument has the second.
    Possession,
    /// Two places are joined. It is `outward` if some action goes from the first to the second.
    Way { outward: bool },
    /// What sort of thing the argument is, for good: "a sword".
    Sort(String),
    /// The reader has the argument in hand: "holding".
    InHand(String),
    /// The argument is where something is: "the lift".
    Hosts(String),
    /// "The colour of x is y."
    Attribute(String),
    /// Something with no arguments: "the hand" is "empty".
    Circumstance { subject: String, complement: String },
    /// The first argument, the verb, the link, and then any other arguments.
    Clause { verb: String, link: String },
    /// A participle and no preposition: "has rescued y", "has been used by y", "is buried at y".
    Deed { participle: String, by_first: bool },
}

impl Sense {
    /// "in", "on" and the like, if it says where its first argument is.
    pub fn placement(&self) -> Option<&str> {
        match self {
            Self::Location => Some("at"),
            Self::Clause { verb, link } if verb == "are" && is(link, Class::Preposition) => {
                Some(link)
            }
            _ => None,
        }
    }

    /// The complement, if this is a plain state such as "locked".
    pub fn state(&self) -> Option<&str> {
        match self {
            Self::Clause { verb, link } if verb == "are" => Some(link),
            _ => None,
        }
    }

    pub fn opposite(&self) -> Option<&'static str> {
        OPPOSITES.iter().find(|pair| Some(pair.0) == self.state()).map(|pair| pair.1)
    }
}

pub fn senses(model: &Model, outlines: &[Outline]) -> Vec<Sense> {
    let mut uses = vec![Use::default(); model.predicates.len()];
    let mut axioms = Outline::default();
    model.axioms.iter().for_each(|axiom| axioms.apply(&axiom.implies, false));
    let actor = Term::Variable(Default::default());
    for outline in outlines.iter().chain([&axioms]) {
        for change in &outline.changes {
            let usage = &mut uses[change.atom.predicate.index()];
            usage.changes = true;
            usage.by_first |= change.adds && change.atom.terms.first() == Some(&actor);
        }
        let is_left =
            |place| outline.changes.iter().any(|c| !c.adds && c.atom.terms.last() == Some(place));
        for need in &outline.needs {
            uses[need.predicate.index()].outward |= need.terms.first().is_some_and(is_left);
        }
    }
    let senses = model.predicates.iter().zip(uses).map(|(predicate, mut usage)| {
        usage.changes |= predicate.stratum.is_some();
        let mut words = lexicon::phrase(&predicate.name);
        if words.len() > 1 && words[0] == "is" {
            words.remove(0);
        }
        match predicate.arity {
            0 => circumstance(&words, usage),
            1 => property(&words, usage),
            _ => relation(&words, predicate.arity, usage),
        }
    });
    senses.collect()
}

/// The objects that some action requires to be `alive`, and so are dead if they are not.
pub fn mortals(model: &Model, outlines: &[Outline]) -> FxHashSet<ObjectId> {
    let alive = model.predicate_named("alive", 1);
    let mut types = FxHashSet::default();
    for (schema, outline) in model.schemas.iter().zip(outlines) {
        for need in outline.needs.iter().filter(|need| Some(need.predicate) == alive) {
            if let Term::Variable(variable) = need.terms[0] {
                types.extend(&schema.variables[variable.index()].types);
            }
        }
    }
    types.into_iter().flat_map(|id: TypeId| model.types[id.index()].members.clone()).collect()
}

#[derive(Clone, Copy, Default)]
struct Use {
    changes: bool,
    /// Some action makes it true of its own actor.
    by_first: bool,
    /// Some action needs it, and leaves its first argument.
    outward: bool,
}

fn clause(verb: &str, link: &[&str]) -> Sense {
    Sense::Clause { verb: verb.to_string(), link: join(link) }
}

/// Words with an article in front, if they end in a noun that takes one.
pub fn noun_phrase(words: &[&str], definite: bool) -> String {
    let (text, last) = (words.join(" "), words.last().copied().unwrap_or_default());
    let has_article = words.iter().any(|word| matches!(*word, "a" | "an" | "the" | "no"));
    if has_article || !is_noun(last) || is(last, Class::Mass) {
        text
    } else if definite {
        format!("the {text}")
    } else if is_plural(last) {
        text
    } else {
        format!("{} {text}", indefinite_article(&text))
    }
}

/// The form after "they", if the word is a verb in the present tense.
fn finite_verb(word: &str, arity: usize) -> Option<String> {
    let is_known = |verb: &str| verb == "can" || is_any(verb, VERBS);
    match plural_verb(word) {
        Some(verb) if is_known(&verb) => Some(verb),
        Some(verb) if arity > 1 && !is_noun(word) && !is_adjective(word) => Some(verb),
        _ => {
            let only_verb = !is_noun(word) && !is_adjective(word);
            (arity > 1 && is_known(word) && only_verb || word == "have").then(|| word.to_string())
        }
    }
}

fn circumstance(words: &[&str], usage: Use) -> Sense {
    let (subject, complement) = match words
        .iter()
        .position(|word| is_adjective(word) || is_any(word, &[Class::Preposition, Class::Particle]))
    {
        Some(at) => {
            let subject: Vec<&str> = words[..at].iter().copied().filter(|w| *w != "is").collect();
            let subject =
                if subject.is_empty() { "it".into() } else { format!("the {}", subject.join(" ")) };
            (subject, words[at..].join(" "))
        }
        None if !usage.changes => return Sense::Silent,
        None if matches!(words, ["day" | "night" | "morning" | "evening" | "dawn" | "dusk"]) => {
            ("it".to_string(), words.join(" "))
        }
        None => ("there".to_string(), noun_phrase(words, false)),
    };
    Sense::Circumstance { subject, complement }
}

fn property(words: &[&str], usage: Use) -> Sense {
    let (first, rest, last) = (words[0], &words[1..], words[words.len() - 1]);
    if let Some(verb) = finite_verb(first, 1) {
        return match (verb.as_str(), rest) {
            ("have", []) => Sense::InHand("carrying".to_string()),
            ("know", []) => clause("are", &["in the know"]),
            ("can", _) => clause("can", rest),
            _ => clause(&verb, &[&noun_phrase(rest, verb != "have")]),
        };
    }
    match words {
        ["player" | "character" | "thing" | "object" | "obj" | "item" | "location" | "place"] => {
            Sense::Silent
        }
        ["holding" | "carrying" | "wearing"] => Sense::InHand(first.to_string()),
        ["at"] => clause("are", &["the current place"]),
        [thing @ .., "at"] if is_noun(first) => Sense::Hosts(noun_phrase(thing, true)),
        ["at", ..] if kind_of(last) != Some(Kind::Place) => Sense::Hosts(noun_phrase(rest, false)),
        [_] if is(first, Class::Perfect) => clause("have", words),
        [_, next, ..] if is_participle(first) && is_any(next, NOUNS) => {
            clause("have", &[first, &noun_phrase(rest, true)])
        }
        [_, _, ..] if is(first, Class::Preposition) => {
            clause("are", &[first, &noun_phrase(rest, true)])
        }
        ["no", ..] => clause("have", words),
        [_, _, ..] if is_any(first, NOUNS) && !is_adjective(first) && is_adjective(last) => {
            clause("have", &[&noun_phrase(&words[..words.len() - 1], true), last])
        }
        _ if is_adjective(last) || (is_adjective(first) && !is_noun(last)) => clause("are", words),
        _ if words.iter().any(|word| is_any(word, &[Class::Preposition, Class::Particle])) => {
            clause("are", words)
        }
        _ if !usage.changes => {
            let name = words.join(" ");
            let article = if is(last, Class::Mass) { "" } else { indefinite_article(&name) };
            Sense::Sort(join(&[article, &name]))
        }
        _ => clause("are", &[&noun_phrase(words, false)]),
    }
}

fn relation(words: &[&str], arity: usize, usage: Use) -> Sense {
    let (first, rest, last) = (words[0], &words[1..], words[words.len() - 1]);
    let ends_open = is(last, Class::Preposition);
    match words {
        ["type" | "is" | "isa" | "kind" | "a"] | ["no", ..] if !usage.changes => {
            return Sense::Silent;
        }
        ["at", ..] | ["located" | "location", ..] if arity == 2 => return Sense::Location,
        [_, "at"] if arity == 2 && is_noun(first) => return Sense::Location,
        ["has" | "have" | "holding" | "holds" | "carrying" | "carries"] if arity == 2 => {
            return Sense::Possession;
        }
        [
            "connected" | "connects" | "connection" | "conn" | "adjacent" | "adj" | "path" | "road"
            | "route" | "link" | "exit" | "door" | "passage" | "way" | "neighbor" | "neighbour",
        ]
        | ["connected" | "adjacent" | "path" | "exit", "to"] => {
            return Sense::Way { outward: usage.outward };
        }
        [_, _, ..] if is(first, Class::Preposition) && !ends_open => {
            return clause("are", &[first]);
        }
        _ => {}
    }
    if let Some(verb) = finite_verb(first, arity) {
        return match rest {
            [.., noun] if verb != "can" && is_noun(noun) => {
                clause(&verb, &[&noun_phrase(rest, true), "of"])
            }
            _ => clause(&verb, rest),
        };
    }
    let is_role = kind_of(first) == Some(Kind::Person);
    match words {
        [noun, "of"] if !is_adjective(noun) => clause("are", &["the", noun, "of"]),
        _ if ends_open || is_gerund(first) => clause("are", words),
        [_] if is_participle(first) => {
            Sense::Deed { participle: first.to_string(), by_first: usage.by_first }
        }
        ["friends" | "enemies" | "allies" | "partners" | "rivals"] => {
            clause("are", &[first, "with"])
        }
        [_] if is_plural(first) && arity == 2 => Sense::Attribute(first.to_string()),
        [_] if is_role || (first.ends_with("or") && !is(first, Class::Attribute)) => {
            clause("are", &["the", first, "of"])
        }
        ["visible" | "reachable" | "far" | "safe" | "free"] => clause("are", &[first, "from"]),
        ["afraid" | "aware" | "fond" | "jealous" | "full"] => clause("are", &[first, "of"]),
        ["next" | "close" | "loyal" | "hostile" | "kind"] => clause("are", &[first, "to"]),
        [_] if is_adjective(first) => clause("are", &[first, "with"]),
        _ if arity == 2 && !is_adjective(first) => Sense::Attribute(words.join(" ")),
        _ if is_noun(last) => clause("have", &["the", &words.join(" ")]),
        _ => clause("are", &[&words.join(" "), "of"]),
    }
}
