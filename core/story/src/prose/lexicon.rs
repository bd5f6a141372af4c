//! A small dictionary of everyday English, and the words inside PDDL names.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// The sections of `lexicon.txt`, in order. A word may be in several.
#[derive(Clone, Copy)]
pub enum Class {
    /// People, animals and monsters.
    Person,
    /// Members of a people, who take a capital.
    Nation,
    /// Things that act.
    Machine,
    /// Places, by their preposition.
    In,
    On,
    At,
    /// Places that take no preposition.
    Adverb,
    Portal,
    Thing,
    Mass,
    Misfortune,
    Attribute,
    Adjective,
    /// Irregular past participles.
    Participle,
    /// Participles that follow "has" and not "is".
    Perfect,
    Verb,
    Motion,
    /// Verbs for what happens to their subject.
    Involuntary,
    /// Verbs for what is done at a place and not to it.
    Stationary,
    Preposition,
    Particle,
}

use Class::*;

pub const PLACES: &[Class] = &[In, On, At, Adverb];
pub const VERBS: &[Class] = &[Verb, Motion, Involuntary, Stationary];
pub const NOUNS: &[Class] =
    &[Person, Nation, Machine, In, On, At, Portal, Thing, Mass, Misfortune, Attribute];

static WORDS: LazyLock<FxHashMap<&str, u32>> = LazyLock::new(|| {
    let mut words = FxHashMap::default();
    for (class, section) in include_str!("lexicon.txt").split('[').skip(1).enumerate() {
        for word in section.split_whitespace().skip(1) {
            *words.entry(word).or_default() |= 1 << class;
        }
    }
    words
});

/// Longer words are not searched for parts.
const LONGEST_COMPOUND: usize = 24;

pub fn is(word: &str, class: Class) -> bool {
    is_any(word, &[class])
}

pub fn is_any(word: &str, classes: &[Class]) -> bool {
    WORDS.get(word).is_some_and(|bits| classes.iter().any(|&class| bits & (1 << class as u32) != 0))
}

/// The known noun of which the word is the regular plural, or else the word.
pub fn singular(word: &str) -> &str {
    let stems = [
        word.strip_suffix('s'),
        word.strip_suffix("es").filter(|stem| stem.ends_with(['x', 'h', 's'])),
    ];
    stems.into_iter().flatten().find(|stem| is_any(stem, NOUNS)).unwrap_or(word)
}

pub fn is_plural(word: &str) -> bool {
    let irregular = ["children", "men", "women", "people", "police", "thieves", "wolves"];
    irregular.contains(&word) || (singular(word) != word && !word.ends_with("roads"))
}

/// Whether the word is a known noun, or ends like one.
pub fn is_noun(word: &str) -> bool {
    let endings = ["tion", "ment", "room", "house", "yard", "way", "ery", "ory", "ator", "ist"];
    is_any(singular(word), NOUNS) || ends_with_any(word, &endings)
}

pub fn is_participle(word: &str) -> bool {
    let regular = word.len() > 3 && word.ends_with("ed") && !is_any(word, NOUNS);
    is(word, Participle) || (regular && !is_any(word, VERBS))
}

pub fn is_gerund(word: &str) -> bool {
    word.len() > 4 && word.ends_with("ing") && !is_any(word, NOUNS) && !is_any(word, VERBS)
}

pub fn is_adjective(word: &str) -> bool {
    let endings = ["ous", "ful", "able", "ible", "less", "ive"];
    is(word, Adjective)
        || is_participle(word)
        || is_gerund(word)
        || (ends_with_any(word, &endings) && !is_any(word, NOUNS))
}

fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.len() > ending.len() + 2 && word.ends_with(ending))
}

/// The parts of a name between hyphens and underscores. There is always at least one.
pub fn parts(name: &str) -> Vec<&str> {
    let parts: Vec<&str> = name.split(['-', '_']).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { vec![name] } else { parts }
}

/// Splits an unknown word in two, where the halves pass a test.
pub fn split_compound(word: &str, fits: impl Fn(&str, &str) -> bool) -> Vec<&str> {
    if !WORDS.contains_key(singular(word)) && word.is_ascii() && word.len() <= LONGEST_COMPOUND {
        let mut halves = (2..word.len().saturating_sub(1)).rev().map(|at| word.split_at(at));
        if let Some((first, second)) = halves.find(|(first, second)| fits(first, second)) {
            return vec![first, second];
        }
    }
    vec![word]
}

/// The words of an action's or predicate's name, which are often run together, as in `pickup`.
pub fn phrase(name: &str) -> Vec<&str> {
    let fits = |first: &str, second: &str| {
        let verb = is_any(first.strip_suffix('s').unwrap_or(first), VERBS) || is_any(first, VERBS);
        let small = is_any(second, &[Preposition, Particle]);
        let noun = is_any(second, NOUNS);
        (small && (verb || is_participle(first) || is(first, Adjective)))
            || (verb && second.len() > 3 && (noun || is_any(second, VERBS)))
            || (noun && matches!(first, "on" | "in" | "at" | "no" | "is" | "has"))
            || (is(second, Adjective) && (first == "is" || is(first, Thing)))
    };
    parts(name).into_iter().flat_map(|part| split_compound(part, fits)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sections_line_up_with_classes() {
        assert_eq!(include_str!("lexicon.txt").matches('[').count(), Particle as usize + 1);
        assert!(
            is("baker", Person) && is("gold", Mass) && is("swim", Motion) && is("up", Particle)
        );
    }

    #[test]
    fn words_that_are_run_together_come_apart() {
        assert_eq!(phrase("putdown"), ["put", "down"]);
        assert_eq!(phrase("guardedby"), ["guarded", "by"]);
        assert_eq!(phrase("onshelf"), ["on", "shelf"]);
        assert_eq!(phrase("interrogate_suspect"), ["interrogate", "suspect"]);
    }
}
