//! Plain words for what is under the pointer, and a file's table of contents.

use super::index::{Index, Kind, Slot, Word, signature, typed};
use crate::Span;

const KEYWORDS: &str = include_str!("keywords.txt");
const REQUIREMENTS: &str = include_str!("requirements.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Of the word explained.
    pub span: Span,
    /// As code.
    pub title: String,
    /// Code is in backticks.
    pub paragraphs: Vec<String>,
}

/// A line of an outline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub label: String,
    pub detail: String,
    pub depth: u8,
    pub offset: u32,
}

/// Finds the line of a glossary that reads `key = text`, or `key, key = text`.
pub fn look_up(glossary: &'static str, key: &str) -> Option<&'static str> {
    let mut entries = glossary.lines().filter_map(|line| line.split_once(" = "));
    entries.find(|(keys, _)| keys.split(", ").any(|it| it == key)).map(|(_, text)| text)
}

pub(super) fn meaning(keyword: &str) -> Option<&'static str> {
    look_up(KEYWORDS, keyword).or_else(|| look_up(REQUIREMENTS, keyword))
}

pub(super) fn requirements() -> impl Iterator<Item = &'static str> {
    REQUIREMENTS.lines().filter_map(|line| line.split(' ').next())
}

impl Index<'_> {
    pub fn explain(&self, word: &Word) -> Option<Explanation> {
        let (span, name) = (word.at.span, &word.name);
        let definition = self.definition(word);
        let is_built_in = matches!(word.kind, Kind::Keyword | Kind::Type | Kind::Function);
        if let Some(text) = meaning(name).filter(|_| is_built_in && definition.is_none()) {
            return Some(Explanation { span, title: name.clone(), paragraphs: vec![text.into()] });
        }
        let what = match word.kind {
            Kind::Keyword => return None,
            Kind::Domain => "The name of the rules, by which a problem asks for them.",
            Kind::Type => "A type: a kind of thing.",
            Kind::Object => "An object: one person, place or thing in the story.",
            Kind::Predicate => "A predicate: a fact that is either true or false at each moment.",
            Kind::Function => "A number that an action's cost is taken from.",
            Kind::Action => "An action: something that can happen.",
            Kind::Variable => "A variable: a blank that is filled in with an object.",
            Kind::Factor => "A factor: something that the study varies.",
            Kind::Level => "A level: one of the values of a factor.",
            Kind::Scene => "A level: one scene of an ensemble story.",
            Kind::Army => "An army: soldiers whose losses last from level to level.",
        };
        let mut paragraphs = vec![what.to_owned()];
        paragraphs.extend(definition.and_then(|it| self.comment_on(it)));
        if let (Slot::Argument { of, .. }, Some(parameter)) = (&word.slot, self.parameter(word)) {
            let (parameter, of) = (typed(&parameter.name, &parameter.types), &self.words[*of].name);
            paragraphs.push(format!("Here it fills `{parameter}` of `{of}`."));
        }
        if definition.is_none() {
            paragraphs.push("It is not declared.".to_owned());
        }
        Some(Explanation { span, title: self.declaration(definition.unwrap_or(word)), paragraphs })
    }

    fn declaration(&self, word: &Word) -> String {
        match (word.kind, &word.declares) {
            (Kind::Predicate | Kind::Function | Kind::Action, Some(it)) => {
                signature(&word.name, &it.parameters)
            }
            _ => typed(&word.name, self.types_of(word)),
        }
    }

    /// The author's comment at the end of a declaration's line, or else directly above it.
    fn comment_on(&self, word: &Word) -> Option<String> {
        if word.kind == Kind::Variable {
            return None;
        }
        let (before, after) = self.text(&word.at.file).split_at(word.at.span.range().start);
        let comment = |line: &str| {
            Some(line.trim_start().strip_prefix(';')?.trim_start_matches(';').trim().to_owned())
        };
        let line = after.lines().next()?;
        if let Some(start) = line.find(';') {
            return comment(&line[start..]);
        }
        let mut above: Vec<_> = before.rsplit('\n').skip(1).map_while(comment).collect();
        above.reverse();
        (!above.is_empty()).then(|| above.join(" "))
    }

    /// The sections of a PDDL file, each followed by what it declares.
    pub fn outline(&self, file: &str) -> Vec<Heading> {
        let heading = |word: &Word| {
            let (depth, detail) = match (word.kind, &word.slot) {
                (_, Slot::Section(_)) if word.name.ends_with("action") => return None,
                (_, Slot::Section(_)) if word.name.starts_with(':') => (0, String::new()),
                (Kind::Variable, _) => return None,
                (kind, _) => {
                    let declared = word.declares.as_ref()?;
                    let names =
                        declared.parameters.iter().map(|it| &it.name).chain(&declared.types);
                    let detail = names.fold(kind.noun().to_owned(), |text, it| text + " " + it);
                    (u8::from(!matches!(kind, Kind::Action | Kind::Domain)), detail)
                }
            };
            let label = self.spelling(word).to_owned();
            Some(Heading { label, detail, depth, offset: word.at.span.start })
        };
        self.words.iter().filter(|word| *word.at.file == *file).filter_map(heading).collect()
    }
}
