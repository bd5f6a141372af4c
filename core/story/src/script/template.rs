//! Prose with placeholders.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::Term;

use super::pattern::Scope;
use crate::prose::plural_verb;
use crate::xml::{MAX_DIAGNOSTICS, Text};

#[derive(Clone, Debug, Default)]
pub struct Template {
    pub paragraphs: Vec<Vec<Piece>>,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Words(String),
    /// With no term, it stands for whatever the prose is about.
    Noun {
        form: Form,
        term: Option<Term>,
        capital: bool,
    },
    /// With no term, it agrees with the subject of its sentence.
    Verb {
        singular: String,
        plural: String,
        term: Option<Term>,
    },
}

/// A way to refer to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Definite,
    Indefinite,
    Bare,
    Possessive,
    They,
    Them,
    Their,
    Theirs,
    Themselves,
}

const FORMS: [(&str, Form); 8] = [
    ("a", Form::Indefinite),
    ("an", Form::Indefinite),
    ("name", Form::Bare),
    ("they", Form::They),
    ("them", Form::Them),
    ("their", Form::Their),
    ("theirs", Form::Theirs),
    ("themselves", Form::Themselves),
];

impl Template {
    pub fn is_empty(&self) -> bool {
        self.paragraphs.is_empty()
    }

    pub(super) fn read(text: &Text, scope: &Scope, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let paragraphs = paragraphs(text.as_str());
        let read = |paragraph| read_paragraph(paragraph, text, scope, diagnostics);
        Self { paragraphs: paragraphs.into_iter().map(read).collect() }
    }
}

/// The trimmed slices between blank lines.
fn paragraphs(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut start, mut end) = (0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        if line.trim().is_empty() || end == text.len() {
            found.push(text[start..end].trim());
            start = end;
        }
    }
    found.retain(|paragraph| !paragraph.is_empty());
    found
}

fn read_paragraph(
    mut rest: &str,
    text: &Text,
    scope: &Scope,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let Some(first) = rest.chars().next().filter(|_| diagnostics.len() < MAX_DIAGNOSTICS) {
        let mut length = first.len_utf8();
        if rest.starts_with("{{") || rest.starts_with("}}") {
            push_character(&mut pieces, first);
            length = 2;
        } else if first == '{' || first == '}' {
            let end = rest[1..].find(['{', '}']).map(|offset| offset + 1);
            let piece = match end.filter(|&end| first == '{' && rest[end..].starts_with('}')) {
                Some(end) => {
                    length = end + 1;
                    read_placeholder(&rest[..length], text, scope)
                }
                None => {
                    let message = format!("this `{first}` has no partner");
                    let hint = format!("write `{first}{first}` for a brace in the prose");
                    Err(Diagnostic::error(&text.locate_slice(&rest[..1]), message).with_hint(hint))
                }
            };
            match piece {
                Ok(piece) => pieces.push(piece),
                Err(error) => diagnostics.push(error),
            }
        } else {
            push_character(&mut pieces, first);
        }
        rest = &rest[length..];
    }
    pieces
}

fn push_character(pieces: &mut Vec<Piece>, character: char) {
    let character = if character.is_ascii_whitespace() { ' ' } else { character };
    match pieces.last_mut() {
        Some(Piece::Words(words)) if character == ' ' && words.ends_with(' ') => {}
        Some(Piece::Words(words)) => words.push(character),
        _ => pieces.push(Piece::Words(character.to_string())),
    }
}

fn read_placeholder(whole: &str, text: &Text, scope: &Scope) -> Result<Piece, Diagnostic> {
    let is_term = |word: &str| word.starts_with(['?', '@']);
    let term = |word: &str| match word.strip_prefix('@') {
        Some(name) => scope.object(name, text).map(Term::Object),
        None => scope.variable(word, text),
    };
    let has_capital =
        |word: &str| word.trim_start_matches(['?', '@']).starts_with(char::is_uppercase);
    let mistake = |hint: String| {
        let message = format!("`{whole}` is not a placeholder");
        Err(Diagnostic::error(&text.locate_slice(whole), message).with_hint(hint))
    };
    let words: Vec<&str> = whole[1..whole.len() - 1].split_whitespace().collect();
    let (word, term) = match words[..] {
        [word] if is_term(word) => {
            let owner = word.strip_suffix("'s").or(word.strip_suffix("’s"));
            let form = if owner.is_some() { Form::Possessive } else { Form::Definite };
            let term = Some(term(owner.unwrap_or(word))?);
            return Ok(Piece::Noun { form, term, capital: has_capital(word) });
        }
        [word] => (word, None),
        [word, of] if is_term(of) && !is_term(word) => (word, Some(term(of)?)),
        _ => return mistake("write it like `{?who}`, `{a ?thing}` or `{their ?who}`".into()),
    };
    let lower = word.to_lowercase();
    if let Some(&(_, form)) = FORMS.iter().find(|(name, _)| *name == lower) {
        return Ok(Piece::Noun { form, term, capital: has_capital(word) });
    }
    let hint = match lower.as_str() {
        "he" | "she" | "it" | "you" => "write `they`, which suits itself to the object".into(),
        "him" | "her" | "his" | "its" | "your" => "write `them` or `their`".into(),
        "hers" | "yours" => "write `theirs`".into(),
        "himself" | "herself" | "itself" | "yourself" => "write `themselves`".into(),
        _ if term.is_none() && scope.variables.contains(&lower) && !lower.ends_with('s') => {
            format!("did you mean `{{?{word}}}`?")
        }
        _ => match plural_verb(&lower) {
            Some(plural) => {
                let plural =
                    if has_capital(word) { crate::prose::capital(&plural) } else { plural };
                return Ok(Piece::Verb { singular: word.to_string(), plural, term });
            }
            None if scope.names.objects.contains_key(lower.as_str()) => {
                format!("did you mean `{{@{word}}}`?")
            }
            None => "write a verb as it follows \"she\", such as `{walks}`; a variable as \
                     `{?who}`; an object as `{@wren}`"
                .into(),
        },
    };
    mistake(hint)
}
