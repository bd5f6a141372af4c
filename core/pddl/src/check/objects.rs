//! Constants, objects and labels, and which part of the text may name which.

use super::types::MAX_TYPES_EACH;
use super::{Checker, IndexMap, Part};
use crate::Span;
use crate::model::{Model, Object, ObjectId, TypeId};
use crate::syntax::Form;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Constant,
    Problem,
    Label,
}

struct Entry {
    origin: Origin,
    types: Vec<TypeId>,
    named_by_domain: bool,
}

impl Entry {
    fn new(origin: Origin) -> Self {
        Self { origin, types: Vec::new(), named_by_domain: false }
    }
}

#[derive(Default)]
pub struct Objects<'a>(IndexMap<&'a str, Entry>);

impl<'a> Objects<'a> {
    /// Just the names, which is all that a query needs.
    pub fn of(model: &'a Model) -> Self {
        let entry = |object: &'a Object| (&*object.name, Entry::new(Origin::Constant));
        Self(model.objects.iter().map(entry).collect())
    }

    pub fn into_model(self) -> Vec<Object> {
        let finish =
            |(name, entry): (&str, Entry)| Object { name: name.into(), types: entry.types };
        self.0.into_iter().map(finish).collect()
    }

    pub fn types_of(&self, object: ObjectId) -> &[TypeId] {
        &self.0[object.index()].types
    }
}

impl<'a> Checker<'a> {
    /// Reports a variable or keyword that stands where `what` is being given a name.
    pub(super) fn check_name(&mut self, name: &str, span: Span, what: &str) -> bool {
        let is_name = !name.starts_with(['?', ':']);
        if !is_name {
            let message = format!("`{name}` cannot be the name of {what}");
            self.report.malformed(span, message, "a name does not start with `?` or `:`");
        }
        is_name
    }

    pub(super) fn declare_objects(&mut self, section: Form<'a>) {
        let origin = if section.head == ":constants" { Origin::Constant } else { Origin::Problem };
        for group in self.typed_list(section.arguments) {
            let types = self.resolve_types(&group);
            for (name, span) in group.names {
                if self.check_name(name, span, "an object") {
                    self.declare_object(name, span, origin, &types);
                }
            }
        }
    }

    fn declare_object(&mut self, name: &'a str, span: Span, origin: Origin, types: &[TypeId]) {
        if self.types.expression.is_some_and(|expression| types.contains(&expression)) {
            let message = format!("`{name}` cannot be an `expression`: that type stands for goals");
            self.report.error(span, message, "declare a type of your own in `:types`");
        }
        if self.objects.0.contains_key(name) {
            let hint = "it is one object, with every type that it is given";
            self.report.warning(span, format!("object `{name}` is declared twice"), hint);
        }
        let entry = self.objects.0.entry(name);
        let id = ObjectId::new(entry.index());
        let entry = entry.or_insert(Entry::new(origin));
        for &kind in types {
            if entry.types.contains(&kind) {
                continue;
            }
            if entry.types.len() == MAX_TYPES_EACH || !self.types.add_member(kind, id) {
                let message = format!("`{name}` is past the limit on objects and their types");
                return self.report.error(span, message, "use fewer objects, or fewer types");
            }
            entry.types.push(kind);
        }
    }

    pub(super) fn object(&mut self, name: &'a str, span: Span) -> Option<ObjectId> {
        let Some((index, _, entry)) = self.objects.0.get_full_mut(name) else {
            return self.undeclared_object(name, span);
        };
        match (self.part, entry.origin) {
            (Part::Domain, Origin::Problem) if !entry.named_by_domain => {
                entry.named_by_domain = true;
                let message = format!("the domain names `{name}`, which only the problem declares");
                let hint = format!("move `{name}` to the domain's `(:constants ...)`");
                self.report.warning(span, message, hint);
            }
            // Without a domain, what looks like a label may be one of its constants.
            (Part::Goal, Origin::Label) if !self.lacks_domain => {
                return self.undeclared_object(name, span);
            }
            _ => {}
        }
        Some(ObjectId::new(index))
    }

    fn undeclared_object(&mut self, name: &'a str, span: Span) -> Option<ObjectId> {
        if self.lacks_problem {
            return None;
        }
        let variable = format!("?{name}");
        let hint = if self.scope.find(&variable).is_some() {
            format!("did you mean `{variable}`?")
        } else {
            let declare = match self.part {
                Part::Domain => format!("declare `{name}` in `(:constants ...)`"),
                _ => format!("declare `{name}` in the problem's `(:objects ...)`"),
            };
            // Labels come last, and are as likely to be slips themselves.
            let named = self.objects.0.iter().take_while(|(_, entry)| {
                entry.origin != Origin::Label || self.part == Part::Domain
            });
            self.report.hint(name, named.map(|(&name, _)| name), declare)
        };
        if self.part != Part::Init {
            self.report.error(span, format!("unknown object `{name}`"), hint);
            return None;
        }
        let message =
            format!("`{name}` is not declared, so it is a label that no parameter ranges over");
        self.report.warning(span, message, hint);
        Some(ObjectId::new(self.objects.0.insert_full(name, Entry::new(Origin::Label)).0))
    }
}
