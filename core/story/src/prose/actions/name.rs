//! What an action's name says: its verb, and the words that follow.

use plotwright_pddl::model::Term;

use super::{Draft, words};
use crate::prose::clause::Part;
use crate::prose::english::plural_verb;
use crate::prose::lexicon::{Class, VERBS, is, is_adjective, is_any, is_noun};
use crate::prose::nouns::{Kind, kind_of};
use crate::prose::predicates::noun_phrase;
use crate::prose::roles::{Parameter, VAGUE};

/// The verb, as after "they", and the rest of the name.
pub fn split_verb<'w>(
    words: &'w [&'w str],
    subject: Option<&Parameter>,
) -> (String, &'w [&'w str]) {
    let names_subject = |word| subject.is_some_and(|subject| subject.words.contains(word));
    let (verb, rest) = match words {
        [first, verb, rest @ ..]
            if *first == "do" || (names_subject(first) && is_any(verb, VERBS)) =>
        {
            (*verb, rest)
        }
        [first, .., "spell" | "curse" | "charm"]
            if !matches!(
                *first,
                "cast" | "learn" | "break" | "read" | "buy" | "lift" | "take" | "use"
            ) =>
        {
            ("cast", words)
        }
        [only] if is(only, Class::Misfortune) => ("suffer", words),
        [first, ..] if is(first, Class::Particle) => ("go", words),
        [verb, rest @ ..] => (*verb, rest),
        [] => ("act", words),
    };
    let inflected = plural_verb(verb).filter(|plural| is_any(plural, VERBS));
    (inflected.unwrap_or_else(|| verb.to_string()), rest)
}

impl<'r> Draft<'r> {
    /// The parameter that the first words name, and how many words that takes.
    fn referent(&self, name: &[&str]) -> Option<(Term, usize)> {
        let names = |count: usize, p: &Parameter| name[..count].iter().all(|w| p.words.contains(w));
        let mut counts = (1..=name.len().min(3)).rev();
        let exact = counts.find_map(|count| Some((self.find_free(|p| names(count, p))?, count)));
        let loose = || match name[0] {
            "person" | "character" | "someone" => self.find_free(|p| p.kind == Some(Kind::Person)),
            word if VAGUE.contains(&word) => {
                self.find_free(|p| p.kind.is_none_or(|kind| kind == Kind::Thing))
            }
            word if name.len() == 1 && is_noun(word) && !is(word, Class::Mass) => {
                let is_vague =
                    |p: &Parameter| p.words.iter().all(|w| w.len() < 2 || VAGUE.contains(w));
                self.find_free(|p| is_vague(p) && self.roles.is_affected(p.term))
            }
            _ => None,
        };
        exact.or_else(|| Some((loose()?, 1)))
    }

    /// Whether a word only repeats what is known, as `location` does in `move-location`.
    fn is_redundant(&self, word: &str) -> bool {
        let mut used = self.roles.parameters.iter().filter(|p| !self.is_free(p.term));
        VAGUE.contains(&word)
            || matches!(word, "location" | "place" | "person" | "character")
            || (is_noun(word) && used.any(|parameter| parameter.words.contains(&word)))
            || (!self.journeys.is_empty() && kind_of(word) == Some(Kind::Place))
    }

    /// Places the words of the name that follow the verb.
    pub(super) fn read_name(&mut self, mut name: &'r [&'r str]) {
        while let [word, rest @ ..] = name {
            let mut length = 1;
            if is(word, Class::Particle) || (matches!(*word, "on" | "in") && self.is_phrasal()) {
                self.particle = Some(word);
            } else if matches!(*word, "to" | "from") && !self.journeys.is_empty() {
                length = name.len();
            } else if is(word, Class::Preposition) {
                match (rest.is_empty(), self.object.is_some() || !self.named.is_empty()) {
                    (_, false) => self.before_object.push(words(word)),
                    (true, true) => {}
                    (false, true) => match self.referent(rest) {
                        Some((term, count)) => {
                            self.add(word, term);
                            length += count;
                        }
                        None => self.after_object.push(words(word)),
                    },
                }
            } else if let Some(constant) =
                self.roles.constant(word).filter(|_| self.object.is_none() && !VAGUE.contains(word))
            {
                let is_made = self.verb != "take" && self.is_creative();
                self.object =
                    Some(if is_made { Part::New(constant) } else { Part::Name(constant) });
                self.used.push(constant);
            } else if let Some((term, count)) = self.referent(name) {
                self.named.push(term);
                length = count;
            } else if self.is_redundant(word) {
                // It adds nothing.
            } else if rest.is_empty() && is_any(word, VERBS) && self.takes_infinitive() {
                self.after_object.extend([words("to"), words(word)]);
            } else if rest.is_empty() && is_adjective(word) {
                match self.verb.as_str() {
                    "appear" | "seem" | "look" | "become" | "feel" | "act" | "get" | "fall" => {
                        self.object = Some(words(word));
                    }
                    _ => self.after_object.push(words(word)),
                }
            } else {
                let is_small = |word: &&str| is_any(word, &[Class::Preposition, Class::Particle]);
                length += rest.iter().position(is_small).unwrap_or(rest.len());
                let phrase = Part::Words(noun_phrase(&name[..length], !self.is_creative()));
                match self.object.is_none() && self.named.is_empty() {
                    true => self.object = Some(phrase),
                    false => self.after_object.push(phrase),
                }
            }
            name = &name[length..];
        }
    }

    fn takes_infinitive(&self) -> bool {
        let verbs = ["begin", "start", "try", "refuse", "agree", "force", "order", "ask", "help"];
        verbs.contains(&self.verb.as_str())
    }

    fn is_phrasal(&self) -> bool {
        matches!(self.verb.as_str(), "turn" | "switch" | "hand")
    }

    /// Whether the verb's object is something new.
    fn is_creative(&self) -> bool {
        let verbs = ["make", "build", "craft", "cast", "take", "tell", "write", "sing", "suffer"];
        verbs.contains(&self.verb.as_str())
    }
}
