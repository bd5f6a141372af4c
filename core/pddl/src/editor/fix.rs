//! Edits that would put a diagnostic right.

use super::index::{Index, Kind, Parameter, Slot, Word, signature, typed};
use super::{Change, Edit, touches};
use crate::{Diagnostic, Location};

impl Index<'_> {
    /// The likeliest comes first. The diagnostic must be of the indexed text.
    pub fn fixes(&self, diagnostic: &Diagnostic) -> Vec<Change> {
        let at = Location { file: diagnostic.file.as_str().into(), span: diagnostic.span };
        let hint = diagnostic.hint.as_deref().unwrap_or_default();
        let between = |start: &str, end: &str| Some(hint.strip_prefix(start)?.split_once(end)?.0);
        let word = self.word_at(&at.file, at.span.start);
        let mut fixes = Vec::new();
        if let Some(meant) = between("did you mean `", "`?") {
            let edit = Edit { at: at.clone(), text: meant.to_owned() };
            fixes.push((format!("Change to `{meant}`"), Some(edit)));
        }
        if let Some((requirement, word)) = between("add `", "` to `:requirements`").zip(word) {
            let edit = self.add_to(&word.story, "domain", ":requirements", requirement);
            fixes.push((format!("Add the requirement `{requirement}`"), edit));
        } else if let Some(word) = word.filter(|it| it.at == at && self.definition(it).is_none()) {
            fixes.extend(self.declaration_for(word));
        }
        let change =
            |(title, edit): (String, Option<Edit>)| Some(Change { title, edits: vec![edit?] });
        fixes.into_iter().filter_map(change).collect()
    }

    /// Guesses the types from the way in which the word is used.
    fn declaration_for(&self, word: &Word) -> Option<(String, Option<Edit>)> {
        let Word { story, at, .. } = word;
        let is_in_domain =
            self.sections.iter().any(|it| it.keyword == "domain" && it.at.file == at.file);
        let with_type = typed(self.spelling(word), self.types_of(word));
        let (entry, role, keyword) = match word.kind {
            Kind::Predicate if word.is_head => (
                signature(self.spelling(word), &self.parameters_for(word)?),
                "domain",
                ":predicates",
            ),
            Kind::Type => (self.spelling(word).to_owned(), "domain", ":types"),
            Kind::Object if is_in_domain => (with_type, "domain", ":constants"),
            Kind::Object => (with_type, "problem", ":objects"),
            Kind::Variable => {
                let mut before = self.sections.iter().filter(|it| it.at.file == at.file);
                let owner = before.clone().rfind(|it| touches(it.at.span, at.span.start))?;
                let list = before.find(|it| {
                    it.keyword == ":parameters" && touches(owner.at.span, it.at.span.start)
                })?;
                return Some((
                    format!("Add the parameter `{with_type}`"),
                    Some(self.add(list, &with_type)),
                ));
            }
            _ => return None,
        };
        Some((format!("Declare `{entry}`"), self.add_to(story, role, keyword, &entry)))
    }

    /// Nothing for a misspelt connective, whose parts are not arguments.
    fn parameters_for(&self, predicate: &Word) -> Option<Vec<Parameter>> {
        let mut parameters: Vec<Parameter> = Vec::new();
        let mut end = predicate.at.span.range().end;
        for word in &self.words {
            let Slot::Argument { of, position } = word.slot else { continue };
            if self.words[of].at != predicate.at {
                continue;
            }
            let types = self.types_of(word).to_vec();
            let mut name = match (word.kind, types.first()) {
                (Kind::Variable, _) => word.name.clone(),
                (_, kind) => format!("?{}", kind.map_or("what", String::as_str)),
            };
            if parameters.iter().any(|it| it.name == name) {
                name += &(position + 1).to_string();
            }
            parameters.push(Parameter { name, types });
            end = word.at.span.range().end;
        }
        (!self.text(&predicate.at.file)[end..].trim_start().starts_with('(')).then_some(parameters)
    }
}
