//! Blocks, and the stories in them.

use std::collections::BTreeSet;

use plotwright_story::xml::{Element, nearest};

use super::syllables::syllables;
use super::{Reader, named};
use crate::definition::load::Stories;
use crate::definition::{Assign, Beat, Block, Branch, Item, Reading, Telling, When};
use crate::flow::sentences;

const MAX_ITEMS: usize = 1000;
const MAX_PLAYS: u32 = 100;

impl Reader {
    pub(super) fn block(&mut self, element: Element, stories: &mut Stories) -> Block {
        let is_practice = element.has("practice", "yes");
        self.varied = self.block_factors(element, is_practice);
        let timed_before = self.targets.len();
        let mut items = Vec::new();
        for child in element.children().filter(|it| matches!(it.name(), "trial" | "play")) {
            if self.item_ids.len() == MAX_ITEMS {
                let message = format!("the study has more than {MAX_ITEMS} stories");
                self.error(&child.location(), message, "split it into several studies");
                break;
            }
            items.push((child, self.item(child, stories), std::mem::take(&mut self.felt_here)));
        }
        if items.is_empty() {
            self.lacks(element, "stories", "add a <trial> or a <play>");
        }
        if is_practice {
            self.targets.truncate(timed_before);
        }
        let is_timed = self.targets.len() > timed_before;
        for (child, item, felt) in &items {
            if let Telling::Scripted(beats) = &item.telling {
                self.review_paths(*child, beats, felt, is_timed);
            }
        }
        let factors = std::mem::take(&mut self.varied);
        let mut within =
            (0..self.design.len()).filter(|&it| self.design[it].assign == Assign::Within);
        self.has_met_versions |=
            within.clone().next().is_some() && within.all(|factor| factors.contains(&factor));
        Block {
            is_practice,
            is_shuffled: element.has("order", "shuffled"),
            reading: if element.has("reading", "page") { Reading::Page } else { Reading::Sentence },
            factors,
            items: items.into_iter().map(|(_, item, _)| item).collect(),
        }
    }

    fn block_factors(&mut self, element: Element, is_practice: bool) -> Vec<usize> {
        let Some(text) = element.attribute("factors") else {
            return (0..self.design.len()).filter(|_| !is_practice).collect();
        };
        let mut factors = BTreeSet::new();
        for word in text.as_str().split_whitespace() {
            let ids: Vec<&str> = self.design.iter().map(|factor| factor.id.as_str()).collect();
            match ids.iter().position(|id| id.eq_ignore_ascii_case(word)) {
                Some(index) => drop(factors.insert(index)),
                None => {
                    let (message, hint) =
                        (format!("there is no factor `{word}`"), nearest(word, &ids));
                    self.error(&text.locate_slice(word), message, &hint);
                }
            }
        }
        factors.into_iter().collect()
    }

    fn item(&mut self, element: Element, stories: &mut Stories) -> Item {
        self.felt_here.clear();
        let id = self.name(element, "id").unwrap_or_default();
        if !self.item_ids.insert(id.clone()) && !id.is_empty() {
            let message = format!("there is already a story called `{id}`");
            self.error(&element.location(), message, "give each its own `id`");
        }
        let (telling, worlds) = if element.name() == "play" {
            let (generated, worlds) = self.play(element, stories);
            (Telling::Generated(generated), Some(worlds))
        } else {
            let beats = self.beats(element);
            if beats.is_empty() {
                self.lacks(element, "story", "add a <p>");
            }
            (Telling::Scripted(beats), None)
        };
        let ratings = named(element, "ratings").next();
        let is_plain = worlds.iter().flatten().any(|it| it.direction.plot_points.is_empty());
        if let Some(ratings) = ratings.filter(|_| is_plain) {
            let hint = "add a <plot-point> to its story.xml";
            self.error(&ratings.location(), "this story has no plot points to rate", hint);
        }
        let min_plays = self.count(element, "plays", 1..=MAX_PLAYS).unwrap_or(1);
        let revisits = named(element, "revisit").map(|it| self.revisit(it, &id, worlds.as_deref()));
        Item {
            is_rated: ratings.is_some(),
            revisits: revisits.collect(),
            forms: self.item_forms(element, &id),
            title: self.attribute_words(element, "title"),
            telling,
            min_plays,
            max_plays: self.count(element, "max-plays", min_plays..=MAX_PLAYS).unwrap_or(min_plays),
            id,
        }
    }

    fn beats(&mut self, parent: Element) -> Vec<When<Beat>> {
        let mut beats = Vec::new();
        let mut has_asked = false;
        for element in parent.children() {
            let then = match element.name() {
                "p" if element.has("split", "no") => Beat::Prose(vec![self.words(element)]),
                "p" => Beat::Prose(sentences(&self.words(element))),
                "target" => self.target(element),
                "choice" => self.fork(element),
                name => {
                    has_asked |= matches!(name, "revisit" | "questions" | "comprehension");
                    continue;
                }
            };
            if has_asked {
                let hint = "questions are asked after the story, so put them last";
                self.error(&element.location(), "the story goes on after a question", hint);
            }
            beats.push(When { levels: self.levels(element), then });
        }
        beats
    }

    fn target(&mut self, element: Element) -> Beat {
        let text = self.words(element);
        let length = self.count(element, "syllables", 1..=1000).unwrap_or_else(|| syllables(&text));
        self.targets.push((element.location(), length));
        Beat::Target(text)
    }

    fn fork(&mut self, element: Element) -> Beat {
        let (mut branches, mut ids) = (Vec::new(), BTreeSet::new());
        for (number, option) in (1..).zip(named(element, "option")) {
            let id = self.name(option, "id").unwrap_or_else(|| format!("{number}"));
            if !ids.insert(id.clone()) {
                let message = format!("this choice already has an option `{id}`");
                self.error(&option.location(), message, "give each its own `id`");
            }
            let text = self.attribute_words(option, "text").unwrap_or_default();
            let then = Branch { id, text, beats: self.beats(option) };
            branches.push(When { levels: self.levels(option), then });
        }
        let prompt = self.attribute_words(element, "prompt");
        Beat::Fork { prompt: prompt.unwrap_or_else(|| Beat::USUAL_PROMPT.into()), branches }
    }
}
