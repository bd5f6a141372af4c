//! Gives something a new name everywhere, unless that would change what the story means.

use super::index::{Index, Kind, Slot, Word};
use super::{Change, Edit, touches};
use crate::LineIndex;
use crate::syntax::{MAX_NAME_BYTES, keywords, number};

fn is_reserved(name: &str, kind: Kind) -> bool {
    match kind {
        Kind::Keyword => true,
        Kind::Type => ["object", "either", "expression", "number"].contains(&name),
        Kind::Action => name == "wait",
        Kind::Factor => name == "manager",
        Kind::Predicate | Kind::Function => {
            keywords::CONNECTIVES.contains(&name)
                || ["define", "increase", "intends", "delegated", "total-cost"].contains(&name)
        }
        _ => false,
    }
}

impl Index<'_> {
    /// Says why not, if a word cannot be renamed to anything.
    pub fn can_rename(&self, word: &Word) -> Result<(), String> {
        let name = &word.name;
        let is_presumed = self.definition(word).is_some_and(|it| it.at.span.range().is_empty());
        let is_own_action = word.kind == Kind::Action && self.definition(word).is_some();
        if is_presumed || (is_reserved(name, word.kind) && !is_own_action) {
            Err(format!("`{name}` is part of the language, and cannot be renamed."))
        } else if word.kind == Kind::Variable && word.binder.is_none() {
            Err(format!("`{name}` is not declared here, so its other uses cannot be told."))
        } else {
            Ok(())
        }
    }

    /// A variable's new name may leave out the `?`.
    pub fn rename(&self, word: &Word, name: &str) -> Result<Change, String> {
        self.can_rename(word)?;
        let mark = if word.kind == Kind::Variable { "?" } else { "" };
        let bare = name.trim().strip_prefix(mark).unwrap_or(name.trim());
        // Marks and joiners are part of names in many scripts.
        let fits = |c: char| {
            c.is_alphanumeric()
                || "-_.".contains(c)
                || !(c.is_ascii()
                    || c.is_whitespace()
                    || c.is_control()
                    || "’\u{feff}\u{200b}".contains(c))
        };
        if !bare.starts_with(char::is_alphanumeric)
            || !bare.chars().all(fits)
            || number(bare).is_some()
        {
            return Err(
                "A name is one word of letters, digits and hyphens, such as `old-mill`.".into()
            );
        }
        if bare.len() >= MAX_NAME_BYTES {
            return Err(format!("A name must be shorter than {MAX_NAME_BYTES} bytes."));
        }
        let name = format!("{mark}{bare}");
        let lower = name.to_lowercase();
        if lower != word.name {
            self.refuse_clash(word, &lower)?;
        }
        let edit = |mention: &Word| {
            let text = match mention.slot {
                Slot::Prose => {
                    format!("{mark}{}", in_case_of(&self.spelling(mention)[mark.len()..], bare))
                }
                _ => name.clone(),
            };
            Edit { at: mention.at.clone(), text }
        };
        let title = format!("Rename `{}` to `{name}`", self.spelling(word));
        Ok(Change { title, edits: self.references(word).map(edit).collect() })
    }

    fn refuse_clash(&self, word: &Word, name: &str) -> Result<(), String> {
        if is_reserved(name, word.kind) {
            return Err(format!("`{name}` is part of the language. Pick another name."));
        }
        let scope = word.binder.and_then(|it| self.words[it].declares.as_ref()).map(|it| it.scope);
        let clashes = |other: &&Word| {
            let is_near =
                |scope| other.at.file == word.at.file && touches(scope, other.at.span.start);
            (other.kind, &*other.name, &other.story) == (word.kind, name, &word.story)
                && scope.is_none_or(is_near)
        };
        let Some(Word { at, .. }) = self.words.iter().find(clashes) else { return Ok(()) };
        let line = LineIndex::new(self.text(&at.file)).position(at.span.start).line;
        let noun = word.kind.noun();
        Err(format!(
            "The {noun} `{name}` is already on line {line} of {}. Pick another name.",
            at.file
        ))
    }
}

/// `{?Who}` asks for a capital in the prose, and `{?who}` does not.
fn in_case_of(old: &str, new: &str) -> String {
    let lower = new.to_lowercase();
    let mut letters = lower.chars();
    let Some(first) = letters.next().filter(|_| old.starts_with(char::is_uppercase)) else {
        return lower;
    };
    let capital: String = first.to_uppercase().chain(letters).collect();
    // The capital of `ß` is `SS`, which would be another name.
    if capital.to_lowercase() == lower { capital } else { lower }
}
