//! Patterns such as `(move ?who cellar ?from)`, and the names that they bring into scope.

use plotwright_pddl::model::{Model, ObjectId, Term, VariableId};
use plotwright_pddl::{Diagnostic, did_you_mean};

use super::names::Names;
use crate::xml::{Text, nearest};

const MAX_ARGUMENTS: usize = 64;

/// The arguments of a pattern. Variables are numbered in order of first appearance.
#[derive(Clone, Debug, Default)]
pub struct Pattern(Vec<Term>);

impl Pattern {
    pub fn arity(&self) -> usize {
        self.0.len()
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    /// One that matches any arguments.
    pub fn any(arity: usize) -> Self {
        Self((0..arity).map(|index| Term::Variable(VariableId::new(index))).collect())
    }

    /// The place of the first argument that is this term.
    pub fn position(&self, term: Term) -> Option<usize> {
        self.0.iter().position(|&it| it == term)
    }

    /// The values of the variables, if the arguments match.
    pub fn bind(&self, arguments: &[ObjectId]) -> Option<Vec<ObjectId>> {
        self.extend(Vec::new(), arguments)
    }

    /// The same, for a pattern that was declared where these values were bound already.
    pub fn extend(
        &self,
        mut binding: Vec<ObjectId>,
        arguments: &[ObjectId],
    ) -> Option<Vec<ObjectId>> {
        for (term, &argument) in self.0.iter().zip(arguments) {
            if *term == Term::Variable(VariableId::new(binding.len())) {
                binding.push(argument);
            } else if term.resolve(&binding) != argument {
                return None;
            }
        }
        Some(binding)
    }
}

/// What prose and conditions may refer to.
#[derive(Clone)]
pub struct Scope<'m> {
    /// Without one, the names of objects go unchecked.
    pub model: Option<&'m Model>,
    pub names: &'m Names<'m>,
    /// Without question marks.
    pub variables: Vec<String>,
}

impl Scope<'_> {
    /// Reads a pattern and declares its variables. Gives its name, as a slice of the text.
    pub fn declare<'t>(
        &mut self,
        text: &'t Text,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<(&'t str, Pattern)> {
        let inside = text.as_str().trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let flat = inside.filter(|inside| !inside.contains(['(', ')'])).unwrap_or_default();
        let words: Vec<&str> = flat.split_whitespace().collect();
        let Some((name, arguments)) = words.split_first().filter(|_| words.len() <= MAX_ARGUMENTS)
        else {
            let message = "a pattern is one name and its arguments, in parentheses";
            let hint = "write it like `(move ?who cellar)`; conditions go in `if`";
            diagnostics.push(Diagnostic::error(&text.location(), message).with_hint(hint));
            return None;
        };
        let mut terms = Vec::new();
        for word in arguments {
            let term = match word.strip_prefix('?') {
                Some(variable) => {
                    if !self.variables.contains(&variable.to_lowercase()) {
                        self.variables.push(variable.to_lowercase());
                    }
                    self.variable(word, text)
                }
                None => self.object(word, text).map(Term::Object),
            };
            terms.push(term.unwrap_or_else(|error| {
                diagnostics.push(error);
                Term::Object(ObjectId::default())
            }));
        }
        Some((name, Pattern(terms)))
    }

    /// Looks up `?name`, which is a slice of the text.
    pub fn variable(&self, word: &str, text: &Text) -> Result<Term, Diagnostic> {
        let name = word[1..].to_lowercase();
        if let Some(index) = self.variables.iter().position(|variable| *variable == name) {
            return Ok(Term::Variable(VariableId::new(index)));
        }
        let known: Vec<String> = self.variables.iter().map(|name| format!("?{name}")).collect();
        let hint = match known.is_empty() {
            true => "there are no variables here; name an object, as in `{@wren}`".to_string(),
            false => nearest(word, &known.iter().map(String::as_str).collect::<Vec<_>>()),
        };
        let message = format!("unknown variable `{word}`");
        Err(Diagnostic::error(&text.locate_slice(word), message).with_hint(hint))
    }

    /// Looks up an object's name, which is a slice of the text.
    pub fn object(&self, word: &str, text: &Text) -> Result<ObjectId, Diagnostic> {
        let Some(model) = self.model else { return Ok(ObjectId::default()) };
        self.names.objects.get(word.to_lowercase().as_str()).copied().ok_or_else(|| {
            let names = model.objects.iter().map(|object| object.name.as_str());
            unknown("object", word, text, names, "declare it in the problem's `:objects`")
        })
    }
}

/// The error for a slice of the text that is none of the names.
pub fn unknown<'n>(
    kind: &str,
    word: &str,
    text: &Text,
    names: impl Iterator<Item = &'n str>,
    advice: &str,
) -> Diagnostic {
    let hint = did_you_mean(&word.to_lowercase(), names).unwrap_or_else(|| advice.to_string());
    Diagnostic::error(&text.locate_slice(word), format!("unknown {kind} `{word}`")).with_hint(hint)
}
