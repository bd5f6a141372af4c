//! Predicate declarations, and atoms checked against them.

use super::outline::Outline;
use super::report::{Place, count};
use super::{Checker, IndexMap, Part};
use crate::model::{Atom, Model, Predicate, PredicateId, Term, TypeId};
use crate::syntax::{Form, Node, keywords};

/// Arguments' types are not compared with more overloads than this, to keep checking linear.
const MAX_COMPARED_OVERLOADS: usize = 16;

/// The types that each argument may have.
type Signature = Vec<Vec<TypeId>>;

#[derive(Default)]
pub struct Entry {
    overloads: Vec<Signature>,
    pub stratum: Option<u32>,
}

#[derive(Default)]
pub struct Predicates<'a> {
    /// By name and argument count.
    pub table: IndexMap<(&'a str, usize), Entry>,
    /// The argument count of each name's first declaration.
    declared: IndexMap<&'a str, usize>,
    /// Declarations that give only a name, as in a domain that declares `(at)` for `(at ?x ?y)`.
    bare: IndexMap<&'a str, Place>,
    /// The place and argument count of each use of a name that has no full declaration.
    inferred: IndexMap<&'a str, Vec<(Place, usize)>>,
}

impl<'a> Predicates<'a> {
    pub fn of(model: &'a Model) -> Self {
        let keys = || model.predicates.iter().map(|predicate| (&*predicate.name, predicate.arity));
        let table = keys().map(|key| (key, Entry::default())).collect();
        Self { table, declared: keys().collect(), ..Self::default() }
    }

    pub fn into_model(self) -> Vec<Predicate> {
        let finish = |((name, arity), Entry { stratum, .. }): ((&str, usize), Entry)| Predicate {
            name: name.into(),
            arity,
            stratum,
        };
        self.table.into_iter().map(finish).collect()
    }

    pub fn is_declared(&self, name: &str) -> bool {
        self.declared.contains_key(name)
    }

    pub fn name(&self, predicate: PredicateId) -> &'a str {
        self.table.keys()[predicate.index()].0
    }

    pub fn is_derived(&self, predicate: PredicateId) -> bool {
        self.table[predicate.index()].stratum.is_some()
    }

    fn intern(&mut self, name: &'a str, arity: usize) -> PredicateId {
        let entry = self.table.entry((name, arity));
        let id = PredicateId::new(entry.index());
        entry.or_default();
        id
    }
}

impl<'a> Checker<'a> {
    pub(super) fn declare_predicates(&mut self, domain: &Outline<'a>) {
        self.report.file = domain.file;
        let nodes = || domain.sections(&[":predicates"]).flat_map(|section| section.arguments);
        let all_bare = nodes().filter_map(Node::form).all(|form| form.arguments.is_empty());
        for node in nodes() {
            let Some(form) = node.form() else {
                self.report.expected("a predicate", node, "declare it as `(name ?a ?b - type)`");
                continue;
            };
            if keywords::CONNECTIVES.contains(&form.head) {
                let message = format!("`{}` cannot be the name of a predicate", form.head);
                self.report.malformed(form.head_span, message, "it is a word of the language");
            } else if !self.check_name(form.head, form.head_span, "a predicate") {
                continue;
            } else if all_bare {
                self.predicates.bare.insert(form.head, self.report.place(form.head_span));
            } else {
                let signature = self.signature(form);
                self.predicates.declared.entry(form.head).or_insert(signature.len());
                let id = self.predicates.intern(form.head, signature.len());
                self.predicates.table[id.index()].overloads.push(signature);
            }
        }
    }

    /// The parameters of a declaration, whose names do not matter.
    pub(super) fn signature(&mut self, declaration: Form<'a>) -> Signature {
        let mut signature = Vec::new();
        for group in self.typed_list(declaration.arguments) {
            let types = self.resolve_types(&group);
            for (name, span) in group.names {
                if !name.starts_with('?') {
                    let message = format!(
                        "`{name}` in the declaration of `{}` is read as a parameter",
                        declaration.head
                    );
                    let hint = format!("write `?{name}`, or `- {name}` if it is a type");
                    self.report.warning(span, message, hint);
                }
                signature.push(types.clone());
            }
        }
        signature
    }

    /// The predicate that a form names, if it takes that many arguments.
    pub(super) fn predicate(&mut self, form: Form<'a>, arity: usize) -> Option<PredicateId> {
        let name = form.head;
        if let Some(&declared) = self.predicates.declared.get(name) {
            let found = self.predicates.table.get_index_of(&(name, arity));
            if found.is_none() {
                self.wrong_argument_count(form, declared, arity);
            }
            return found.map(PredicateId::new);
        }
        if self.part == Part::Query {
            let names = self.predicates.declared.keys().copied();
            let hint = self.report.hint(name, names, "use one of the domain's predicates");
            self.report.error(form.head_span, format!("unknown predicate `{name}`"), hint);
            return None;
        }
        let place = self.report.place(form.head_span);
        self.predicates.inferred.entry(name).or_default().push((place, arity));
        Some(self.predicates.intern(name, arity))
    }

    pub(super) fn wrong_argument_count(&mut self, form: Form, declared: usize, given: usize) {
        let name = form.head;
        let message =
            format!("`{name}` takes {}, but has {given} here", count(declared, "argument"));
        let verb = if given < declared { "add" } else { "remove" };
        let change = count(declared.abs_diff(given), "argument");
        let hint = format!("{verb} {change}, or change the declaration of `{name}`");
        self.report.error(form.span, message, hint);
    }

    pub(super) fn atom(&mut self, form: Form<'a>) -> Option<Atom> {
        if !self.check_name(form.head, form.head_span, "a predicate") {
            return None;
        }
        if form.arguments.iter().any(|node| node.list().is_some()) {
            self.nested_atom(form);
            return None;
        }
        if let Some(dash) = form.arguments.iter().find(|node| node.symbol() == Some("-")) {
            self.term(dash);
            return None;
        }
        let predicate = self.predicate(form, form.arguments.len());
        let atom = Atom { terms: self.terms(form.arguments)?, predicate: predicate? };
        self.check_argument_types(&atom, form);
        Some(atom)
    }

    /// Reports a list among the arguments: a misspelt connective, or a misplaced parenthesis.
    fn nested_atom(&mut self, form: Form<'a>) {
        let connectives = keywords::CONNECTIVES.iter().copied();
        if self.predicates.is_declared(form.head) || form.arguments[0].list().is_none() {
            if let Some(list) = form.arguments.iter().find(|node| node.list().is_some()) {
                self.term(list);
            }
        } else {
            let fallback = "use `and`, `or`, `not`, `imply`, `exists`, `forall` or `when`";
            let hint = self.report.hint(form.head, connectives, fallback);
            self.report.malformed(
                form.head_span,
                format!("unknown operator `{}`", form.head),
                hint,
            );
        }
    }

    fn check_argument_types(&mut self, atom: &Atom, form: Form) {
        let overloads = &self.predicates.table[atom.predicate.index()].overloads;
        if overloads.len() > MAX_COMPARED_OVERLOADS {
            return;
        }
        let mut mismatch = None;
        for signature in overloads {
            let mut arguments = atom.terms.iter().zip(signature).enumerate();
            let found = arguments.find_map(|(position, (&term, wanted))| {
                let given = match term {
                    Term::Object(object) => self.objects.types_of(object),
                    Term::Variable(variable) => self.scope.types_of(variable),
                };
                let fits = given.iter().any(|&given| {
                    wanted.iter().any(|&wanted| match term {
                        Term::Object(_) => self.types.is_subtype(given, wanted),
                        Term::Variable(_) => self.types.overlap(given, wanted),
                    })
                });
                let is_known = !given.is_empty() && !wanted.is_empty();
                (is_known && !fits).then_some((position, given, wanted))
            });
            if found.is_none() {
                return;
            }
            // The overload that fits for longest is the likeliest to be meant.
            mismatch = mismatch.max(found);
        }
        let Some((position, given, wanted)) = mismatch else { return };
        let argument = &form.arguments[position];
        let message = format!(
            "`{}` has type {}, but argument {} of `{}` takes {}",
            argument.symbol().unwrap_or_default(),
            self.types.describe(given),
            position + 1,
            form.head,
            self.types.describe(wanted),
        );
        let hint = "check the order of the arguments, or widen the type in `:predicates`";
        self.report.warning(argument.span, message, hint);
    }

    /// With no declaration to go by, the argument count that most uses have is the right one.
    pub(super) fn reconcile_undeclared_predicates(&mut self) {
        let mut inferred = std::mem::take(&mut self.predicates.inferred);
        for (name, uses) in &mut inferred {
            uses.sort();
            let mut votes = IndexMap::<usize, usize>::default();
            uses.iter().for_each(|&(_, arity)| *votes.entry(arity).or_default() += 1);
            let winner = votes.iter().rev().max_by_key(|&(_, votes)| votes);
            let usual = winner.map_or(0, |(&arity, _)| arity);
            let arguments = count(usual, "argument");
            let parameters: String = (1..=usual.min(26) as u8)
                .map(|letter| format!(" ?{}", char::from(b'a' + letter - 1)))
                .collect();
            let declare = format!("declare `({name}{parameters})` in `(:predicates ...)`");

            for &(place, arity) in uses.iter().filter(|&&(_, arity)| arity != usual) {
                let span = self.report.visit(place);
                let message = format!("`{name}` has {arguments} elsewhere, but {arity} here");
                self.report.error(span, message, format!("make the uses agree, and {declare}"));
            }
            match self.predicates.bare.get(name) {
                Some(_) if usual == 0 => {}
                Some(&place) => {
                    let span = self.report.visit(place);
                    let message = format!("`{name}` is declared bare, but used with {arguments}");
                    self.report.warning(span, message, declare);
                }
                None => {
                    let span = self.report.visit(uses[0].0);
                    let names = self.predicates.declared.keys().chain(self.predicates.bare.keys());
                    let hint = self.report.hint(name, names.copied(), declare);
                    self.report.warning(span, format!("predicate `{name}` is not declared"), hint);
                }
            }
        }
        for name in std::mem::take(&mut self.predicates.bare).into_keys() {
            if !inferred.contains_key(name) {
                self.predicates.intern(name, 0);
            }
        }
    }
}
