//! Which choices a few words could mean.

use crate::legend::{GOING, terms, words};
use crate::{Choice, Page};

const FILLERS: [&str; 9] = ["the", "a", "an", "to", "at", "with", "of", "and", "s"];

const SYNONYMS: [&[&str]; 10] = [
    &GOING,
    &["take", "get", "grab", "pick", "pickup"],
    &["talk", "speak"],
    &["wait", "z"],
    &["north", "n"],
    &["south", "s"],
    &["east", "e"],
    &["west", "w"],
    &["up", "u"],
    &["down", "d"],
];

/// How well a typed word fits a choice, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Synonym,
    Start,
}

pub fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word)
}

/// Whether the line is the choice's whole text or its whole action.
pub fn is_spelt_out(line: &str, choice: &Choice) -> bool {
    let plain = |text: &str| {
        let text = text.to_lowercase().replace(['(', ')', '.'], " ");
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    !line.is_empty() && [&choice.action, &choice.text].iter().any(|it| plain(it) == plain(line))
}

/// The choices that every typed word fits, or those of them that are fitted best.
pub fn best<'a>(
    typed: &[String],
    offers: impl Iterator<Item = (usize, &'a Choice)>,
    page: &Page,
) -> Vec<(usize, &'a Choice)> {
    // A last `s` may be south.
    let is_meant =
        |word: &&String| !is_filler(word) || (*word == "s" && typed.last() == Some(word));
    let typed: Vec<&String> = typed.iter().filter(is_meant).collect();
    // Most actions name the place where they start, but "go hall" never means leaving the hall.
    let origin = page.place().filter(|_| typed.len() < 3).map(|place| place.id.as_str());
    let fits = offers.filter_map(|offer| {
        let known = vocabulary(offer.1, origin, page);
        let each: Option<Vec<Fit>> = typed.iter().map(|word| fit(word, &known)).collect();
        Some((each?.into_iter().max()?, offer))
    });
    let fits: Vec<_> = fits.collect();
    let best = fits.iter().map(|(fit, _)| *fit).min();
    fits.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, offer)| offer).collect()
}

fn vocabulary(choice: &Choice, origin: Option<&str>, page: &Page) -> Vec<String> {
    let mut known = words(&choice.text);
    for term in terms(&choice.action).into_iter().filter(|&term| Some(term) != origin) {
        known.extend(words(term));
        known.extend(page.mention(term).into_iter().flat_map(|it| words(&it.name)));
    }
    known.retain(|word| word != "s");
    known
}

fn fit(word: &str, known: &[String]) -> Option<Fit> {
    let has = |word: &str| known.iter().any(|it| it == word);
    if has(word) {
        Some(Fit::Whole)
    } else if SYNONYMS.iter().any(|same| same.contains(&word) && same.iter().any(|it| has(it))) {
        Some(Fit::Synonym)
    } else {
        let is_start = word.chars().count() > 1 && known.iter().any(|it| it.starts_with(word));
        is_start.then_some(Fit::Start)
    }
}
