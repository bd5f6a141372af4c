//! What could be written at the cursor.

use super::explain::{meaning, requirements};
use super::index::{Declaration, Index, Kind, Slot, Word, signature};
use super::insert::{ACTION, field};
use super::touches;

/// Put at the cursor before indexing, so that there is a word there even if nothing is typed yet.
pub const STAND_IN: &str = "x";

/// Other systems' words, which are read but not offered.
const BORROWED: &[&str] = &[":special-action", ":consent"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    /// A type or a signature.
    pub detail: String,
    pub help: String,
    /// What is written, as in a [`Snippet`](super::Snippet), but indented from the cursor's line.
    pub template: String,
}

impl Completion {
    pub fn plain(label: &str, help: &str) -> Self {
        let (detail, help) = (String::new(), help.to_owned());
        Self { label: label.to_owned(), detail, help, template: label.to_owned() }
    }

    pub fn writing(self, template: impl Into<String>) -> Self {
        Self { template: template.into(), ..self }
    }
}

impl Index<'_> {
    /// What could take the place of a word, likeliest first.
    pub fn completions(&self, word: &Word) -> Vec<Completion> {
        let keyword = |name: &&str| Completion::plain(name, meaning(name).unwrap_or_default());
        let forms = |names: &[&str]| -> Vec<Completion> {
            names.iter().map(|name| self.as_form(word, keyword(name), body(name))).collect()
        };
        let facts = || self.atoms(word, Kind::Predicate);
        let mut found = match &word.slot {
            Slot::Root => forms(&["define"]),
            Slot::Section(known) => forms(known),
            Slot::Field(known) => known.iter().map(keyword).collect(),
            Slot::Requirement => requirements().map(|name| keyword(&name)).collect(),
            Slot::Condition => {
                [facts(), forms(&["and", "or", "not", "imply", "exists", "forall", "="])].concat()
            }
            Slot::Effect => [facts(), forms(&["and", "not", "when", "forall"])].concat(),
            Slot::Atom if word.kind == Kind::Keyword => facts(),
            Slot::Atom => self.atoms(word, word.kind),
            Slot::Argument { .. } | Slot::Term | Slot::Prose => self.terms(word),
            Slot::Name if word.declares.is_some() => Vec::new(),
            Slot::Name => self.names(word),
        };
        let mut seen = rustc_hash::FxHashSet::default();
        found.retain(|it| !BORROWED.contains(&&*it.label) && seen.insert(it.label.clone()));
        found
    }

    fn names(&self, word: &Word) -> Vec<Completion> {
        let mut names = Vec::new();
        for (declared, declaration) in self.declared(&word.story, word.kind) {
            names.push(self.name(declared, &declaration.types));
            if word.kind == Kind::Type {
                names.extend(declaration.types.iter().map(|parent| Completion::plain(parent, "")));
            }
        }
        names.extend((word.kind == Kind::Type).then(|| Completion::plain("object", "")));
        names
    }

    fn name(&self, word: &Word, types: &[String]) -> Completion {
        let spelling = Some(self.spelling(word)).filter(|it| !it.is_empty());
        let plain = Completion::plain(spelling.unwrap_or(&word.name), "");
        Completion { detail: types.join(" or "), ..plain }
    }

    fn atoms(&self, word: &Word, kind: Kind) -> Vec<Completion> {
        let offer = |(declared, Declaration { parameters, .. }): (&Word, &Declaration)| {
            let fields: String =
                parameters.iter().map(|it| format!(" {}", field(&it.name))).collect();
            let signature = signature("", parameters);
            let detail = signature[1..signature.len() - 1].trim().to_owned();
            self.as_form(word, Completion { detail, ..self.name(declared, &[]) }, &fields)
        };
        self.declared(&word.story, kind).map(offer).collect()
    }

    /// Adds the arguments and parentheses that the text does not have yet.
    fn as_form(&self, word: &Word, completion: Completion, arguments: &str) -> Completion {
        let after = &self.text(&word.at.file)[word.at.span.range().end..];
        let label = &completion.label;
        let template = match word.is_head {
            false => format!("({label}{arguments})"),
            true if after.starts_with(')') => format!("{label}{arguments}"),
            true => label.clone(),
        };
        completion.writing(template)
    }

    /// The variables in scope and the objects, of a type that fits.
    fn terms(&self, word: &Word) -> Vec<Completion> {
        let wanted = self.parameter(word).map_or(&[][..], |parameter| &parameter.types);
        let takes_any = wanted.is_empty() || wanted.iter().any(|name| name == "object");
        let [below, above] = [false, true].map(|up| self.relatives(&word.story, wanted, up));
        let mut terms = Vec::new();
        let is_prose = word.slot == Slot::Prose;
        if !is_prose || word.kind == Kind::Variable {
            for (variable, declaration) in self.declared(&word.story, Kind::Variable) {
                let is_near = variable.at.file == word.at.file && variable.at != word.at;
                if !is_near || !touches(declaration.scope, word.at.span.start) {
                    continue;
                }
                let types = self.types_of(variable);
                let overlaps =
                    |it: &String| it == "object" || below.contains(&**it) || above.contains(&**it);
                if takes_any || types.is_empty() || types.iter().any(overlaps) {
                    terms.push(self.name(variable, types));
                }
            }
        }
        if word.kind == Kind::Object {
            // A domain should name only its own constants.
            let is_domain =
                self.sections.iter().any(|it| it.keyword == "domain" && it.at.file == word.at.file);
            for (object, Declaration { types, .. }) in self.declared(&word.story, Kind::Object) {
                let fits = takes_any || types.iter().any(|it| below.contains(&**it));
                if fits && (!is_domain || object.at.file == word.at.file) {
                    terms.push(self.name(object, types));
                }
            }
        }
        terms
    }
}

/// What follows a keyword in a new form.
fn body(keyword: &str) -> &'static str {
    match keyword {
        "define" => {
            " (domain ${my-story})\n\t(:requirements :strips :typing)\n\t(:types person place)\n\t(:predicates\n\t\t(at ?who - person ?where - place))${}"
        }
        ":action" => &ACTION["(:action".len()..ACTION.len() - 1],
        ":derived" => " (${name} ${?x})\n\t(${})",
        ":axiom" => "\n\t:vars (${?x})\n\t:context (${})\n\t:implies (${})",
        ":metric" => " minimize (total-cost)",
        "exists" | "forall" => " (${?x} - ${object}) (${})",
        "when" | "imply" => " (${}) (${})",
        "and" | "or" | "not" | ":goal" | ":init" | ":predicates" | ":functions" => " (${})",
        _ => " ${}",
    }
}
