//! Every word of a project's files, and what it names.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::insert::Section;
use super::touches;
use crate::{Location, Span};

/// Names of different kinds never clash: a type and a predicate may both be `place`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Keyword,
    Domain,
    Type,
    Object,
    Predicate,
    Function,
    Action,
    Variable,
    /// Of a study.
    Factor,
    /// Of a study's factor.
    Level,
    /// A level of a story.
    Scene,
    Army,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Keyword => "keyword",
            Self::Domain => "domain",
            Self::Type => "type",
            Self::Object => "object",
            Self::Predicate => "predicate",
            Self::Function => "function",
            Self::Action => "action",
            Self::Variable => "variable",
            Self::Factor => "factor",
            Self::Level | Self::Scene => "level",
            Self::Army => "army",
        }
    }
}

/// What belongs where a word stands, whatever has been written there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A name of the word's own kind.
    Name,
    Root,
    Section(&'static [&'static str]),
    Field(&'static [&'static str]),
    Requirement,
    Condition,
    Effect,
    /// A predicate, function or action with its arguments, and nothing built from them.
    Atom,
    /// Of the atom whose first word has the index `of`.
    Argument {
        of: usize,
        position: usize,
    },
    /// An object or variable of any type.
    Term,
    /// A placeholder in prose, where a capital letter has meaning.
    Prose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    /// It takes any of these. None means any object.
    pub types: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Declaration {
    /// For a variable, where it can be used.
    pub scope: Span,
    /// An object's or variable's types, or a type's parents.
    pub types: Vec<String>,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub at: Location,
    /// The folder of the story whose names it uses.
    pub story: Arc<str>,
    /// In lower case.
    pub name: String,
    pub kind: Kind,
    pub slot: Slot,
    /// Whether it comes first in a list.
    pub is_head: bool,
    /// For a variable, the index of the word that binds it.
    pub binder: Option<usize>,
    pub declares: Option<Box<Declaration>>,
}

impl Word {
    fn is_same(&self, other: &Self) -> bool {
        (self.kind, self.binder, &self.name, &self.story)
            == (other.kind, other.binder, &other.name, &other.story)
    }
}

#[derive(Default)]
pub struct Index<'a> {
    pub words: Vec<Word>,
    pub(super) texts: FxHashMap<&'a str, &'a str>,
    pub(super) sections: Vec<Section>,
}

impl<'a> Index<'a> {
    pub fn text(&self, file: &str) -> &'a str {
        self.texts.get(file).copied().unwrap_or_default()
    }

    /// As it was typed.
    pub fn spelling(&self, word: &Word) -> &'a str {
        &self.text(&word.at.file)[word.at.span.range()]
    }

    pub fn word_at(&self, file: &str, offset: u32) -> Option<&Word> {
        let is_there = |word: &&Word| touches(word.at.span, offset) && *word.at.file == *file;
        self.words.iter().filter(is_there).max_by_key(|word| word.at.span.start)
    }

    /// Every mention of what a word names, its declarations included.
    pub fn references<'s>(&'s self, word: &'s Word) -> impl Iterator<Item = &'s Word> {
        let is_unbound = word.kind == Kind::Variable && word.binder.is_none();
        let is_name = word.kind != Kind::Keyword && !is_unbound;
        self.words.iter().filter(move |other| is_name && word.is_same(other))
    }

    /// The declaration in the word's own file, or else the first.
    pub fn definition<'s>(&'s self, word: &'s Word) -> Option<&'s Word> {
        let declarations = self.references(word).filter(|other| other.declares.is_some());
        declarations.min_by_key(|other| other.at.file != word.at.file)
    }

    pub(super) fn declared<'s>(
        &'s self,
        story: &'s str,
        kind: Kind,
    ) -> impl Iterator<Item = (&'s Word, &'s Declaration)> {
        let of_kind = self.words.iter().filter(move |it| it.kind == kind && *it.story == *story);
        of_kind.filter_map(|word| Some((word, word.declares.as_deref()?)))
    }

    /// The parameter that a word is the argument for.
    pub(super) fn parameter(&self, word: &Word) -> Option<&Parameter> {
        let Slot::Argument { of, position } = word.slot else { return None };
        self.definition(&self.words[of])?.declares.as_ref()?.parameters.get(position)
    }

    /// A pattern's variable has the type of the parameter that it stands for.
    pub(super) fn types_of<'s>(&'s self, word: &'s Word) -> &'s [String] {
        let word = self.definition(word).unwrap_or(word);
        match (self.parameter(word), &word.declares) {
            (Some(parameter), _) => &parameter.types,
            (None, Some(declaration)) => &declaration.types,
            (None, None) => &[],
        }
    }

    /// These types and every type under them, or with `is_upward` above them.
    pub(super) fn relatives<'s>(
        &'s self,
        story: &'s str,
        types: &'s [String],
        is_upward: bool,
    ) -> FxHashSet<&'s str> {
        let mut links = FxHashMap::<&str, Vec<&str>>::default();
        for (child, declaration) in self.declared(story, Kind::Type) {
            for parent in &declaration.types {
                let (from, to) =
                    if is_upward { (&child.name, parent) } else { (parent, &child.name) };
                links.entry(from).or_default().push(to);
            }
        }
        let mut found = FxHashSet::default();
        let mut open: Vec<&str> = types.iter().map(String::as_str).collect();
        while let Some(next) = open.pop() {
            if found.insert(next) {
                open.extend(links.get(next).into_iter().flatten());
            }
        }
        found
    }
}

/// `name - type`, as it would be declared.
pub(super) fn typed(name: &str, types: &[String]) -> String {
    match types {
        [] => name.to_owned(),
        [only] => format!("{name} - {only}"),
        _ => format!("{name} - (either {})", types.join(" ")),
    }
}

/// `(name ?a - type ...)`.
pub(super) fn signature(name: &str, parameters: &[Parameter]) -> String {
    let last_typed = parameters.iter().rposition(|parameter| !parameter.types.is_empty());
    let mut text = format!("({name}");
    for (position, Parameter { name, types }) in parameters.iter().enumerate() {
        text.push(' ');
        text += &typed(name, types);
        // Or it would take the type of the next parameter.
        if types.is_empty() && Some(position) < last_typed {
            text += " - object";
        }
    }
    text + ")"
}
