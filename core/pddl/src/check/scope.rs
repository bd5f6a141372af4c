//! The variables of one action, rule, axiom or query, and the terms that name them.

use super::{Checker, IndexMap, Part};
use crate::Span;
use crate::model::{Term, TypeId, Variable, VariableId};
use crate::syntax::Node;

#[derive(Default)]
pub struct Scope<'a> {
    variables: Vec<Variable>,
    /// For each name ever bound, with its `?`: the bindings in force, innermost last.
    bindings: IndexMap<&'a str, Vec<VariableId>>,
    /// For each variable, its entry in `bindings`.
    entries: Vec<usize>,
    reported: rustc_hash::FxHashSet<&'a str>,
}

impl<'a> Scope<'a> {
    pub fn bind(&mut self, name: &'a str, types: Vec<TypeId>) -> VariableId {
        let id = VariableId::new(self.variables.len());
        self.variables.push(Variable { name: name.trim_start_matches('?').into(), types });
        let entry = self.bindings.entry(name);
        self.entries.push(entry.index());
        entry.or_default().push(id);
        id
    }

    pub fn unbind(&mut self, variables: &[VariableId]) {
        for variable in variables {
            self.bindings[self.entries[variable.index()]].pop();
        }
    }

    pub fn find(&self, name: &str) -> Option<VariableId> {
        self.bindings.get(name)?.last().copied()
    }

    pub fn types_of(&self, variable: VariableId) -> &[TypeId] {
        &self.variables[variable.index()].types
    }

    /// Ends the scope, leaving an empty one.
    pub fn take(&mut self) -> Vec<Variable> {
        std::mem::take(self).variables
    }
}

impl<'a> Checker<'a> {
    /// Binds a parenthesised list of variables.
    pub(super) fn bind_list(&mut self, node: &'a Node<'a>) -> Vec<VariableId> {
        let Some(items) = node.list() else {
            self.report.expected("a list of variables", node, "write `(?name - type ...)`");
            return self.bind_all(std::slice::from_ref(node));
        };
        self.bind_all(items)
    }

    pub(super) fn bind_all(&mut self, nodes: &'a [Node<'a>]) -> Vec<VariableId> {
        let mut bound: Vec<VariableId> = Vec::new();
        for group in self.typed_list(nodes) {
            let types = self.resolve_types(&group);
            for (name, span) in group.names {
                if !name.starts_with('?') {
                    let message = format!("variable `{name}` does not start with `?`");
                    let hint = format!("write `?{name}`, or `- {name}` if it is a type");
                    self.report.malformed(span, message, hint);
                } else if name == "?" {
                    let hint = "write the name right after the `?`";
                    self.report.error(span, "`?` has no name", hint);
                } else if bound.first().is_some_and(|&first| self.scope.find(name) >= Some(first)) {
                    let message = format!("variable `{name}` is declared twice");
                    self.report.error(span, message, "give each a name of its own");
                }
                bound.push(self.scope.bind(name, types.clone()));
            }
        }
        bound
    }

    pub(super) fn term(&mut self, node: &'a Node<'a>) -> Option<Term> {
        let Some(name) = node.symbol().filter(|name| !name.starts_with(':') && *name != "-") else {
            let hint = match node.symbol() {
                Some("-") => "types are given only where a name is declared",
                _ => "arguments are plain names; check the parentheses before this",
            };
            self.report.expected("an object or a variable", node, hint);
            return None;
        };
        match self.scope.find(name) {
            Some(variable) => Some(Term::Variable(variable)),
            None if name.starts_with('?') => {
                self.unbound_variable(name, node.span);
                None
            }
            None => self.object(name, node.span).map(Term::Object),
        }
    }

    /// Checks every node, even after one has failed.
    pub(super) fn terms(&mut self, nodes: &'a [Node<'a>]) -> Option<Vec<Term>> {
        let terms: Vec<Term> = nodes.iter().filter_map(|node| self.term(node)).collect();
        (terms.len() == nodes.len()).then_some(terms)
    }

    fn unbound_variable(&mut self, name: &'a str, span: Span) {
        // A declaration that lacks its `?` has been reported already.
        if self.scope.find(&name[1..]).is_some() || !self.scope.reported.insert(name) {
            return;
        }
        let message = format!("unbound variable `{name}`");
        if self.scope.bindings.contains_key(name) {
            let hint = "it is bound only inside its own `forall` or `exists`";
            return self.report.malformed(span, message, hint);
        }
        let fallback = match self.part {
            Part::Domain => "add it to the parameters, or bind it with `forall` or `exists`",
            Part::Init => "facts in `:init` name objects, not variables",
            Part::Goal | Part::Query => "name an object, or bind it with `forall` or `exists`",
        };
        let in_force = self.scope.bindings.iter().filter(|(_, stack)| !stack.is_empty());
        let similar = in_force.map(|(&name, _)| name);
        // Any two one-letter variables are one slip apart.
        let similar = similar.take(if name.chars().count() > 2 { usize::MAX } else { 0 });
        let hint = self.report.hint(name, similar, fallback);
        self.report.error(span, message, hint);
    }
}
