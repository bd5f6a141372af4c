//! The frame of a file: `(define (domain name) (:section ...) ...)`, and sections' `:field` lists.

use super::report::{Report, describe};
use crate::syntax::{Form, Node, Tree, keywords};
use crate::{Span, suggest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Domain,
    Problem,
}

impl Role {
    fn word(self) -> &'static str {
        match self {
            Self::Domain => "domain",
            Self::Problem => "problem",
        }
    }

    fn sections(self) -> &'static [&'static str] {
        match self {
            Self::Domain => keywords::DOMAIN_SECTIONS,
            Self::Problem => keywords::PROBLEM_SECTIONS,
        }
    }

    fn other(self) -> Self {
        match self {
            Self::Domain => Self::Problem,
            Self::Problem => Self::Domain,
        }
    }
}

#[derive(Clone, Default)]
pub struct Outline<'a> {
    pub file: usize,
    pub name: &'a str,
    /// Of `(domain name)` or `(problem name)`.
    pub header: Span,
    /// Misspelt keywords have been corrected.
    sections: Vec<Form<'a>>,
}

impl<'a> Outline<'a> {
    pub fn sections(&self, keywords: &[&str]) -> impl Iterator<Item = Form<'a>> {
        self.sections.iter().copied().filter(|section| keywords.contains(&section.head))
    }
}

/// Reads the current file, which may turn out not to have the role expected of it.
pub fn definition<'a>(
    tree: &'a Tree,
    expected: Role,
    report: &mut Report,
) -> Option<(Role, Outline<'a>)> {
    let word = expected.word();
    let template = format!("a {word} file reads `(define ({word} name) ...)`");
    let is_define = |head| head == "define" || suggest(head, ["define"]).is_some();
    let Some(define) = tree.roots.iter().filter_map(Node::form).find(|form| is_define(form.head))
    else {
        match tree.roots.first() {
            Some(root) => report.expected("`(define ...)`", root, template),
            None => report.error(Span::default(), format!("the {word} file is empty"), template),
        }
        return None;
    };
    if define.head != "define" {
        let message = format!("unknown keyword `{}`", define.head);
        report.error(define.head_span, message, "did you mean `define`?");
    }
    let is_stray = |root: &&Node| {
        root.span != define.span && root.form().is_none_or(|form| form.head != "in-package")
    };
    if let Some(stray) = tree.roots.iter().find(is_stray) {
        let message = format!("{} is outside the definition", describe(stray));
        let hint = "a file holds one `(define ...)`; a comment starts with `;`";
        report.malformed(stray.span, message, hint);
    }

    let mut outline = Outline { file: report.file, header: define.head_span, ..Outline::default() };
    let mut role = expected;
    let mut body = define.arguments;
    match body.split_first() {
        Some((header, rest)) if header.form().is_none_or(|form| !form.head.starts_with(':')) => {
            body = rest;
            outline.header = header.span;
            let form = header.form();
            if form.is_some_and(|form| form.head == expected.other().word()) {
                role = expected.other();
            }
            match form.map(|form| (form.head, form.arguments)) {
                Some((head, [name])) if head == role.word() && name.symbol().is_some() => {
                    outline.name = name.symbol().unwrap_or_default();
                }
                _ => report.expected(&format!("`({} name)`", role.word()), header, template),
            }
        }
        _ => report.malformed(define.head_span, format!("the {word} has no name"), template),
    }
    outline.sections = body.iter().filter_map(|node| section(node, role, report)).collect();
    Some((role, outline))
}

/// The domain and the problem, whichever file each is in.
pub fn assign_roles<'a>(
    first: Option<(Role, Outline<'a>)>,
    second: Option<(Role, Outline<'a>)>,
    report: &mut Report,
) -> (Option<Outline<'a>>, Option<Outline<'a>>) {
    if let (Some((Role::Problem, problem)), Some((Role::Domain, _))) = (&first, &second) {
        report.file = problem.file;
        let hint = "give the domain first, then the problem";
        report.error(problem.header, "the domain and the problem are swapped", hint);
        return (second.map(|found| found.1), first.map(|found| found.1));
    }
    let mut take = |found: Option<(Role, Outline<'a>)>, expected: Role| {
        let (role, outline) = found?;
        if role == expected {
            return Some(outline);
        }
        report.file = outline.file;
        let (expected, found) = (expected.word(), role.word());
        let message = format!("expected a {expected}, but this file defines a {found}");
        let hint = format!("a {expected} file reads `(define ({expected} name) ...)`");
        report.error(outline.header, message, hint);
        None
    };
    (take(first, Role::Domain), take(second, Role::Problem))
}

fn section<'a>(node: &'a Node, role: Role, report: &mut Report) -> Option<Form<'a>> {
    let known = role.sections();
    let choices = || format!("a {} has the sections {}", role.word(), quoted(known));
    let Some(form) = node.form() else {
        report.expected("a section", node, choices());
        return None;
    };
    let Form { head, head_span, .. } = form;
    if known.contains(&head) {
        return Some(form);
    }
    let unsupported = match head {
        ":durative-action" => Some(("durative actions", "use `:action`, which takes no time")),
        ":process" | ":event" => Some(("processes and events", "use `:action` or `:axiom`")),
        ":constraints" => Some(("constraints", "use preconditions, or add to the goal")),
        ":task" | ":method" | ":htn" => Some(("hierarchical tasks", "use `:action` and `:goal`")),
        _ => None,
    };
    if let Some((features, hint)) = unsupported {
        report.unsupported(head_span, features, head, hint);
    } else if role.other().sections().contains(&head) {
        let message = format!("`{head}` does not belong in a {}", role.word());
        report.error(head_span, message, format!("move it to the {} file", role.other().word()));
        // The names still count as declared, or each use of them would be an error too.
        match head {
            ":objects" => return Some(Form { head: ":constants", ..form }),
            ":constants" => return Some(Form { head: ":objects", ..form }),
            _ => {}
        }
    } else if let Some(meant) = suggest(head, known.iter().copied()) {
        let message = format!("unknown section `{head}`");
        report.error(head_span, message, format!("did you mean `{meant}`?"));
        return Some(Form { head: meant, ..form });
    } else if head.starts_with(':') {
        report.error(head_span, format!("unknown section `{head}`"), choices());
    } else {
        report.expected("a section", node, choices());
    }
    None
}

/// The `:keyword value` pairs of an action or axiom.
pub struct Fields<'a>(Vec<(&'static str, Span, &'a Node<'a>)>);

impl<'a> Fields<'a> {
    pub fn read(nodes: &'a [Node<'a>], known: &[&'static str], report: &mut Report) -> Self {
        let choices = || format!("the fields here are {}", quoted(known));
        let mut fields = Self(Vec::new());
        let starts_field = |node: &Node| {
            node.symbol().is_some_and(|word| {
                word.starts_with(':') || suggest(word, known.iter().copied()).is_some()
            })
        };
        for group in nodes.chunk_by(|_, next| !starts_field(next)) {
            let (key, values) = (&group[0], &group[1..]);
            let Some(word) = key.symbol().filter(|_| starts_field(key)) else {
                report.expected("a field", key, choices());
                continue;
            };
            let exact = known.iter().copied().find(|&field| field == word);
            let field = exact.or_else(|| suggest(word, known.iter().copied()));
            if exact.is_none() {
                let hint = report.hint(word, known.iter().copied(), choices());
                report.error(key.span, format!("unknown field `{word}`"), hint);
            }
            let Some(field) = field else { continue };
            let Some(value) = values.first() else {
                let hint = "write `()` for an empty one, or remove it";
                report.malformed(key.span, format!("`{field}` has no value"), hint);
                continue;
            };
            if let Some(extra) = values.get(1) {
                let message = format!("`{field}` takes one value, but {} follows", describe(extra));
                let hint = match field {
                    ":precondition" | ":effect" | ":context" | ":implies" => {
                        "put all the parts in one `(and ...)`"
                    }
                    _ => "put all the names in one pair of parentheses",
                };
                report.malformed(extra.span, message, hint);
            }
            if fields.get(field).is_some() {
                report.malformed(key.span, format!("`{field}` is given twice"), "merge the two");
            } else {
                fields.0.push((field, key.span, value));
            }
        }
        fields
    }

    pub fn get(&self, field: &str) -> Option<&'a Node<'a>> {
        self.0.iter().find(|entry| entry.0 == field).map(|entry| entry.2)
    }

    pub fn keyword_span(&self, field: &str) -> Option<Span> {
        self.0.iter().find(|entry| entry.0 == field).map(|entry| entry.1)
    }
}

fn quoted(words: &[&str]) -> String {
    format!("`{}`", words.join("`, `"))
}
