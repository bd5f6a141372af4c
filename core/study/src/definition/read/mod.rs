//! From `study.xml` to a [`Study`].

mod block;
mod form;
mod play;
mod settings;
mod syllables;
mod targets;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use plotwright_pddl::{Checked, Diagnostic, Location, Source};
use plotwright_story::check_encoding;
use plotwright_story::xml::{Document, Element, MAX_DIAGNOSTICS, Text, nearest};

use super::load::Stories;
use super::{Assign, Factor, Notice, Part, Query, Study, VOCABULARY, When};

/// The study's `revision` is left to the caller.
pub(super) fn study(source: Source, stories: &mut Stories) -> Checked<Study> {
    let refuse = |diagnostics| Checked { value: None, diagnostics };
    let document = match check_encoding(source, None).and_then(|()| Document::parse(source)) {
        Ok(document) => document,
        Err(error) => return refuse(vec![error]),
    };
    let (root, diagnostics) = (document.root(), document.check(VOCABULARY));
    if root.name() != VOCABULARY[0].name {
        return refuse(diagnostics);
    }
    let mut reader = Reader { diagnostics, ..Reader::default() };
    let study = reader.study(root, stories);
    let Reader { mut diagnostics, has_broken_story, .. } = reader;
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    diagnostics.dedup();
    let is_sound = !has_broken_story && !diagnostics.iter().any(Diagnostic::is_error);
    Checked { value: is_sound.then_some(study), diagnostics }
}

/// Skips whatever the vocabulary does not allow, which has been reported already.
#[derive(Default)]
struct Reader {
    diagnostics: Vec<Diagnostic>,
    design: Vec<Factor>,
    /// The factors that the block being read varies.
    varied: Vec<usize>,
    /// The factors that make a difference to the story being read, and to anything so far.
    felt_here: BTreeSet<usize>,
    felt: BTreeSet<usize>,
    item_ids: BTreeSet<String>,
    /// The first question with each id.
    queries: BTreeMap<String, Query>,
    /// Each target outside practice, with its syllables.
    targets: Vec<(Location, u32)>,
    /// Whether a participant has met every within-participant version by now.
    has_met_versions: bool,
    has_broken_story: bool,
}

impl Reader {
    fn study(&mut self, root: Element, stories: &mut Stories) -> Study {
        let factors = self.factors(root);
        let id = self.name(root, "id").unwrap_or_default();
        let study = Study {
            version: Study::VERSION,
            title: self.attribute_words(root, "title").unwrap_or_default(),
            revision: String::new(),
            contact: self.attribute_words(root, "contact"),
            resume_hours: self.number(root, "resume-hours", 0.1..=8760.0).unwrap_or(24.0),
            completions: self.completions(root, &id),
            exclusions: self.exclusions(root),
            parts: self.parts(root, stories),
            design: self.design.clone(),
            id,
        };
        self.review_design(&study, &factors);
        self.review_lengths();
        study
    }

    fn parts(&mut self, root: Element, stories: &mut Stories) -> Vec<Part> {
        let mut parts = Vec::new();
        for element in root.children() {
            parts.push(match element.name() {
                "consent" => {
                    if !parts.is_empty() {
                        let hint = "have one <consent>, above every other screen";
                        self.error(&element.location(), "consent must come first", hint);
                    }
                    Part::Consent(self.notice(element, "Consent to take part"))
                }
                "tutorial" => Part::Tutorial,
                "instructions" => Part::Notice(self.notice(element, "Instructions")),
                "debrief" => Part::Notice(self.notice(element, "About this study")),
                "questions" => Part::Form(self.form(element, None)),
                "block" => Part::Block(self.block(element, stories)),
                _ => continue,
            });
        }
        if !parts.iter().any(|part| matches!(part, Part::Consent(_))) {
            let hint = "start with <consent><p>...</p></consent>";
            self.error(&root.location(), "the study never asks for consent", hint);
        }
        parts
    }

    fn notice(&mut self, element: Element, usual_title: &str) -> Notice {
        let paragraphs = self.paragraphs(element);
        if paragraphs.is_empty() {
            self.lacks(element, "text", "add a <p>");
        }
        let title = self.attribute_words(element, "title").unwrap_or_else(|| usual_title.into());
        Notice { name: element.name().into(), title, paragraphs }
    }

    fn paragraphs(&mut self, parent: Element) -> Vec<When<String>> {
        let paragraph = |p| When { levels: self.levels(p), then: self.words(p) };
        named(parent, "p").map(paragraph).collect()
    }

    /// The levels that an element's `if` names.
    fn levels(&mut self, element: Element) -> Vec<String> {
        let Some(text) = element.attribute("if") else { return Vec::new() };
        let (mut levels, mut factors) = (Vec::new(), Vec::new());
        for word in text.as_str().split_whitespace() {
            let (at, level) = (text.locate_slice(word), word.to_lowercase());
            let Some(index) = self.design.iter().position(|it| it.levels.contains(&level)) else {
                if !self.is_full() {
                    let known = self.design.iter().flat_map(|factor| &factor.levels);
                    let hint = match &known.map(String::as_str).collect::<Vec<_>>()[..] {
                        [] => "declare it in a <factor>".into(),
                        known => nearest(&level, known),
                    };
                    self.error(&at, format!("no factor has the level `{level}`"), &hint);
                }
                continue;
            };
            let Factor { id, assign, .. } = self.design[index].clone();
            if assign != Assign::Between && !self.varied.contains(&index) {
                let hint = format!("use it in a block whose `factors` include `{id}`");
                self.error(&at, format!("`{level}` is never in force here"), &hint);
            } else if factors.contains(&index) {
                let message = format!("two levels of `{id}` are never in force together");
                self.error(&at, message, "write the element once for each level");
            }
            self.feel(index);
            factors.push(index);
            levels.push(level);
        }
        levels
    }

    fn feel(&mut self, factor: usize) {
        self.felt.insert(factor);
        self.felt_here.insert(factor);
    }

    fn words(&mut self, element: Element) -> String {
        let words = element.text().collapsed();
        if words.trim().is_empty() {
            self.lacks(element, "text", "write some, or remove it");
        }
        words
    }

    fn attribute_words(&mut self, element: Element, attribute: &str) -> Option<String> {
        let text = element.attribute(attribute)?;
        if text.as_str().trim().is_empty() {
            self.error(&text.location(), format!("`{attribute}` is empty"), "write something");
        }
        Some(text.collapsed())
    }

    fn name(&mut self, element: Element, attribute: &str) -> Option<String> {
        let text = element.attribute(attribute)?;
        Some(self.slug(&text, text.as_str().trim()))
    }

    /// A slice of a text, as a name that is safe in a URL, a file name and a spreadsheet.
    fn slug(&mut self, text: &Text, word: &str) -> String {
        let is_plain = word.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        if !is_plain || word.is_empty() || word.starts_with('-') || word.len() > 64 {
            let hint = "use up to 64 letters from a to z, digits and hyphens, as in `night-ferry`";
            self.error(&text.locate_slice(word), format!("`{word}` cannot be a name"), hint);
        }
        word.to_lowercase()
    }

    fn number(&mut self, element: Element, name: &str, range: RangeInclusive<f64>) -> Option<f64> {
        let text = element.attribute(name)?;
        let number = text.number().map_err(|error| self.report(error)).ok()?;
        if !range.contains(&number) {
            let hint = format!("use a number from {} to {}", range.start(), range.end());
            self.error(&text.location(), format!("`{name}` is out of range"), &hint);
            return None;
        }
        Some(number)
    }

    fn count(&mut self, element: Element, name: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self.number(element, name, (*range.start()).into()..=(*range.end()).into())?;
        if number.fract() != 0.0 {
            let at = element.attribute(name)?.location();
            self.error(&at, format!("`{name}` must be a whole number"), "round it");
        }
        Some(number as u32)
    }

    fn lacks(&mut self, element: Element, what: &str, hint: &str) {
        self.error(&element.location(), format!("<{}> has no {what}", element.name()), hint);
    }

    fn error(&mut self, at: &Location, message: impl Into<String>, hint: &str) {
        self.report(Diagnostic::error(at, message).with_hint(hint));
    }

    /// Warnings stop early, so that they never crowd out an error.
    fn warn(&mut self, at: &Location, message: String, hint: &str) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS / 2 {
            self.report(Diagnostic::warning(at, message).with_hint(hint));
        }
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        if !self.is_full() {
            self.diagnostics.push(diagnostic);
        }
    }

    fn is_full(&self) -> bool {
        self.diagnostics.len() >= MAX_DIAGNOSTICS
    }
}

fn named<'d>(parent: Element<'d>, name: &'static str) -> impl Iterator<Item = Element<'d>> {
    parent.children().filter(move |child| child.name() == name)
}
