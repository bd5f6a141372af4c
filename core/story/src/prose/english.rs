//! Spelling rules: lists, capitals, articles and the two forms of a verb.

use std::borrow::Borrow;

/// Verbs whose forms after "she" and after "they" follow no rule.
const IRREGULAR: [(&str, &str); 4] =
    [("is", "are"), ("was", "were"), ("has", "have"), ("can", "can")];

/// Verbs whose final `e` would be taken for part of the ending.
const SILENT_E: [&str; 13] = [
    "die", "lie", "tie", "untie", "retie", "vie", "belie", "ache", "cache", "tiptoe", "canoe",
    "hoe", "shoe",
];

/// "a", "a and b", "a, b and c".
pub fn list<S: Borrow<str>>(items: &[S], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.borrow().to_string(),
        [most @ .., last] => format!("{} {conjunction} {}", most.join(", "), last.borrow()),
    }
}

pub fn capital(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

/// Joins the words that are not empty.
pub fn join<S: Borrow<str>>(words: &[S]) -> String {
    words
        .iter()
        .map(Borrow::borrow)
        .filter(|word| !word.is_empty())
        .collect::<Vec<&str>>()
        .join(" ")
}

pub fn sentence<S: Borrow<str>>(words: &[S]) -> String {
    capital(&join(words)) + "."
}

/// "a" or "an", by the sound that the name starts with.
pub fn indefinite_article(name: &str) -> &'static str {
    let word = name.split([' ', '-']).next().unwrap_or_default();
    let starts = |prefixes: &[&str]| prefixes.iter().any(|p| word.to_lowercase().starts_with(p));
    let vowel = if word.contains(char::is_lowercase) {
        let like_you = starts(&[
            "eu", "ewe", "one", "unic", "unif", "unio", "uniq", "unit", "univ", "us", "ut",
        ]);
        starts(&["hour", "honest", "hono", "heir"])
            || (starts(&["a", "e", "i", "o", "u"]) && !like_you)
    } else {
        word.starts_with(['A', 'E', 'F', 'H', 'I', 'L', 'M', 'N', 'O', 'R', 'S', 'X', '8'])
    };
    if vowel { "an" } else { "a" }
}

/// The form after "she", from the form after "they".
pub fn singular_verb(plural: &str) -> String {
    if let Some((singular, _)) = IRREGULAR.iter().find(|forms| forms.1 == plural) {
        return singular.to_string();
    }
    match plural.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "sh", "ch", "x", "z", "o"].iter().any(|end| plural.ends_with(end)) => {
            format!("{plural}es")
        }
        _ => format!("{plural}s"),
    }
}

/// The form after "they", if the word can be the form after "she".
pub fn plural_verb(singular: &str) -> Option<String> {
    for not in ["n't", "n’t"] {
        if let Some(verb) = singular.strip_suffix(not) {
            return Some(plural_verb(verb)? + not);
        }
    }
    if let Some((_, plural)) = IRREGULAR.iter().find(|forms| forms.0 == singular) {
        return Some(plural.to_string());
    }
    let stem = singular.strip_suffix('s').filter(|stem| stem.len() > 1)?;
    if stem.ends_with('s') || !stem.chars().all(|c| c.is_alphabetic() || c == '-') {
        return None;
    }
    let added_e = ["sse", "she", "che", "xe", "zze", "tze", "oe", "focuse"];
    Some(match stem.strip_suffix("ie") {
        _ if SILENT_E.contains(&stem) => stem.to_string(),
        Some(start) => format!("{start}y"),
        None if added_e.iter().any(|end| stem.ends_with(end)) => stem[..stem.len() - 1].to_string(),
        None => stem.to_string(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_turn_both_ways() {
        let pairs = "walks walk, goes go, does do, is are, has have, tries try, says say, dies die, \
                     unties untie, passes pass, pushes push, watches watch, aches ache, fixes fix, \
                     closes close, freezes freeze, buzzes buzz, tiptoes tiptoe, focuses focus";
        for (singular, plural) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            assert_eq!(plural_verb(singular).as_deref(), Some(plural));
            assert_eq!(singular_verb(plural), singular);
        }
        assert_eq!(plural_verb("doesn't").as_deref(), Some("don't"));
        assert_eq!(plural_verb("walk"), None);
        assert_eq!(plural_verb("pass"), None);
    }

    #[test]
    fn articles_follow_sound() {
        for name in ["a key", "an oar", "an hour", "a uniform", "an umbrella", "an MP5", "a PP7"] {
            let (article, noun) = name.split_once(' ').unwrap();
            assert_eq!(indefinite_article(noun), article, "{name}");
        }
    }
}
