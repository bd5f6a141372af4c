//! Reads `<drama>`, `<plot-point>` and `<style>`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use plotwright_pddl::model::{ObjectId, Query, SchemaId, Step};

use super::Note;
use super::read::{Reader, words};
use crate::direction::{DramaRules, Feature, Hints, MAX_PLOT_POINTS, MAX_STYLES, USUAL_STYLES};
use crate::xml::{Element, Text, nearest};

const GUIDELINES: [&str; 3] = ["thought-flow", "activity-flow", "manipulation"];

/// A story's direction as written, before grounding.
#[derive(Clone, Debug, Default)]
pub(crate) struct Directions {
    pub rules: DramaRules,
    pub plot_points: Vec<PointRule>,
    pub topics: Vec<String>,
    /// The author's own.
    styles: Vec<String>,
    pub notes: BTreeMap<SchemaId, Vec<Note>>,
}

#[derive(Clone, Debug)]
pub(crate) struct PointRule {
    pub name: String,
    pub topic: Option<usize>,
    pub place: Option<ObjectId>,
    pub query: Query,
}

impl Directions {
    pub fn styles(&self) -> impl Iterator<Item = &str> {
        let usual = USUAL_STYLES.into_iter().filter(|_| self.styles.is_empty());
        self.styles.iter().map(String::as_str).chain(usual)
    }

    /// The notes that match a step, each with the values of its variables.
    pub fn notes(&self, step: &Step) -> impl Iterator<Item = (&Note, Vec<ObjectId>)> {
        let notes = self.notes.get(&step.schema).into_iter().flatten();
        notes.filter_map(|note| Some((note, note.pattern.bind(&step.arguments)?)))
    }
}

/// Names that differ only in letter case, or in what parts their words, are one name.
pub fn is_same_name(a: &str, b: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "-");
    plain(a) == plain(b)
}

impl Reader<'_> {
    pub fn drama(&mut self, story: Element) {
        let named = |name| story.children().filter(move |child| child.name() == name);
        for (name, most) in [("drama", 1), ("plot-point", MAX_PLOT_POINTS), ("style", MAX_STYLES)] {
            if let Some(extra) = named(name).nth(most) {
                let message = match most {
                    1 => format!("the story already has a <{name}>"),
                    _ => format!("a story may have at most {most} <{name}> elements"),
                };
                return self.error(&extra.location(), message, "merge some of them");
            }
        }
        named("drama").for_each(|element| self.drama_rules(element));
        named("plot-point").for_each(|element| self.plot_point(element));
        named("style").for_each(|element| self.style(element));
        named("action").for_each(|element| self.note(element));
    }

    fn drama_rules(&mut self, element: Element) {
        let usual = DramaRules::default();
        let plies = self.whole(element, "plies", 1..=DramaRules::MAX_PLIES);
        let neighbours = self.whole(element, "neighbours", 1..=1_000);
        let lost_after = self.whole(element, "lost-after", 1..=1_000);
        let hints = element.attribute("hints").and_then(|text| Hints::named(text.as_str()));
        let features = element.attribute("features").map(|text| self.features(&text));
        let guidelines = GUIDELINES.map(|name| self.guideline(element.attribute(name)?, name));
        self.script.direction.rules = DramaRules {
            plies: plies.unwrap_or(usual.plies),
            neighbours: neighbours.unwrap_or(usual.neighbours),
            lost_after: lost_after.unwrap_or(usual.lost_after),
            hints: hints.unwrap_or(usual.hints),
            features: features.unwrap_or(usual.features),
            guidelines: std::array::from_fn(|at| guidelines[at].unwrap_or(usual.guidelines[at])),
        };
    }

    fn features(&mut self, text: &Text) -> Vec<Feature> {
        let mut features = Vec::new();
        let words = text.as_str().split(|c: char| c == ',' || c.is_whitespace());
        for word in words.filter(|word| !word.is_empty()) {
            let Some(feature) = Feature::named(word) else {
                let message = format!("there is no feature called `{word}`");
                self.error(&text.locate_slice(word), message, &nearest(word, Feature::NAMES));
                return features;
            };
            if !features.contains(&feature) {
                features.push(feature);
            }
        }
        if features.is_empty() {
            let message = "`features` names nothing by which to compare players".to_string();
            self.error(&text.location(), message, &nearest("", Feature::NAMES));
        }
        features
    }

    fn guideline(&mut self, text: Text, name: &str) -> Option<f64> {
        let weight = self.report(text.number())?;
        if !(0.0..=1_000.0).contains(&weight) {
            let message = format!("`{name}` must be a number from 0 to 1000");
            self.error(&text.location(), message, "the usual is 1, and 0 ignores the guideline");
        }
        Some(weight)
    }

    /// An attribute that counts something.
    pub fn whole<T>(&mut self, element: Element, name: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let text = element.attribute(name)?;
        let number = text.as_str().trim().parse().ok().filter(|number| range.contains(number));
        if number.is_none() {
            let (least, most) = range.into_inner();
            let message = format!("`{name}` must be a whole number from {least} to {most}");
            self.error(&text.location(), message, "write it in digits alone");
        }
        number
    }

    /// An element's name, unless it is blank or taken.
    pub fn new_name(
        &mut self,
        element: Element,
        is_taken: impl Fn(&Self, &str) -> bool,
    ) -> Option<String> {
        let at = element.attribute("name")?.location();
        let (name, kind) = (words(element, "name"), element.name());
        match &name {
            None => self.error(&at, format!("a <{kind}> needs a name"), "a few words will do"),
            Some(name) if is_taken(self, name) => {
                let message = format!("there is already a <{kind}> named `{name}`");
                self.error(&at, message, "each is known by its name, so give this one another");
            }
            Some(_) => return name,
        }
        None
    }

    fn plot_point(&mut self, element: Element) {
        let name = self.new_name(element, |reader, name| {
            reader.script.direction.plot_points.iter().any(|it| is_same_name(&it.name, name))
        });
        let scope = self.scope();
        let query = element.attribute("is").and_then(|text| self.query(&text, &scope));
        let place = element.attribute("place");
        let place = place.and_then(|text| self.report(scope.object(text.as_str().trim(), &text)));
        let direction = &mut self.script.direction;
        let topic = words(element, "topic").map(|topic| {
            let known = direction.topics.iter().position(|it| is_same_name(it, &topic));
            known.unwrap_or_else(|| {
                direction.topics.push(topic);
                direction.topics.len() - 1
            })
        });
        let query = query.unwrap_or_default();
        direction.plot_points.extend(name.map(|name| PointRule { name, topic, place, query }));
    }

    fn style(&mut self, element: Element) {
        let name = self.new_name(element, |reader, name| {
            reader.script.direction.styles.iter().any(|it| is_same_name(it, name))
        });
        self.script.direction.styles.extend(name);
    }
}
