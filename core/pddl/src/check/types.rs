//! The type hierarchy, and lists of the form `a b - type c - (either one other)`.

use rustc_hash::FxHashMap;

use super::report::Place;
use super::{Checker, IndexMap, Part};
use crate::Span;
use crate::model::{Model, ObjectId, Type, TypeId};
use crate::syntax::{Form, Node};

pub const OBJECT: TypeId = TypeId(0);
const EXPRESSION: &str = "expression";
/// The most types that one `either`, one object or one type's ancestry can hold.
pub const MAX_TYPES_EACH: usize = 100;
/// An object is listed under every ancestor of its type. This bounds those lists, together.
const MAX_MEMBERSHIPS: usize = 20_000_000;

#[derive(Default)]
struct Entry {
    place: Place,
    parents: Vec<TypeId>,
    /// Includes the type itself.
    ancestors: Vec<TypeId>,
    members: Vec<ObjectId>,
}

pub struct Types<'a> {
    table: IndexMap<&'a str, Entry>,
    any_declared: bool,
    memberships: usize,
    /// Glaive's built-in type, once it has been named.
    pub expression: Option<TypeId>,
    overlaps: FxHashMap<(TypeId, TypeId), bool>,
}

impl Default for Types<'_> {
    fn default() -> Self {
        let table = [("object", Entry::default())].into_iter().collect();
        Self {
            table,
            any_declared: false,
            memberships: 0,
            expression: None,
            overlaps: FxHashMap::default(),
        }
    }
}

impl<'a> Types<'a> {
    /// Just the names, which is all that a query needs.
    pub fn of(model: &'a Model) -> Self {
        let table = model.types.iter().map(|kind| (&*kind.name, Entry::default())).collect();
        Self { table, any_declared: true, ..Self::default() }
    }

    pub fn into_model(self) -> Vec<Type> {
        let finish =
            |(name, Entry { members, .. }): (&str, Entry)| Type { name: name.into(), members };
        self.table.into_iter().map(finish).collect()
    }

    fn intern(&mut self, name: &'a str, place: Place) -> TypeId {
        let entry = self.table.entry(name);
        let id = TypeId::new(entry.index());
        entry.or_insert_with(|| Entry { place, ancestors: vec![id, OBJECT], ..Entry::default() });
        id
    }

    /// Returns whether there was room.
    pub fn add_member(&mut self, kind: TypeId, object: ObjectId) -> bool {
        let count = self.table[kind.index()].ancestors.len();
        if self.memberships + count > MAX_MEMBERSHIPS {
            return false;
        }
        self.memberships += count;
        for index in 0..count {
            let ancestor = self.table[kind.index()].ancestors[index];
            self.table[ancestor.index()].members.push(object);
        }
        true
    }

    /// Call once every object is declared.
    pub fn sort_members(&mut self) {
        for Entry { members, .. } in self.table.values_mut() {
            members.sort();
            members.dedup();
        }
    }

    pub fn is_subtype(&self, kind: TypeId, ancestor: TypeId) -> bool {
        self.table[kind.index()].ancestors.contains(&ancestor)
    }

    /// Whether one object could be of both types.
    pub fn overlap(&mut self, one: TypeId, other: TypeId) -> bool {
        if self.is_subtype(one, other) || self.is_subtype(other, one) {
            return true;
        }
        *self.overlaps.entry((one, other)).or_insert_with(|| {
            let mut lists = [one, other].map(|kind| &self.table[kind.index()].members);
            lists.sort_by_key(|members| members.len());
            lists[0].iter().any(|member| lists[1].binary_search(member).is_ok())
        })
    }

    /// "`one` or `other`".
    pub fn describe(&self, types: &[TypeId]) -> String {
        let name = |id: &TypeId| format!("`{}`", self.table.keys()[id.index()]);
        types.iter().map(name).collect::<Vec<_>>().join(" or ")
    }
}

/// Names that share a type.
pub struct Group<'a> {
    pub names: Vec<(&'a str, Span)>,
    /// Several for `either`; none if no type is given.
    pub types: Vec<(&'a str, Span)>,
}

impl<'a> Checker<'a> {
    pub(super) fn typed_list(&mut self, nodes: &'a [Node<'a>]) -> Vec<Group<'a>> {
        const USAGE: &str = "write names, then their type: `a b - type`";
        let mut groups = Vec::new();
        let mut names = Vec::new();
        let mut nodes = nodes.iter();
        while let Some(node) = nodes.next() {
            match node.symbol() {
                None => self.report.expected("a name", node, USAGE),
                Some("-") => {
                    self.require(":typing", "- type", node.span);
                    let Some(kind) = nodes.next() else {
                        self.report.malformed(node.span, "`-` has no type after it", USAGE);
                        break;
                    };
                    let types = self.type_names(kind);
                    groups.push(Group { names: std::mem::take(&mut names), types });
                }
                Some(name) => names.push((name, node.span)),
            }
        }
        groups.push(Group { names, types: Vec::new() });
        groups
    }

    fn type_names(&mut self, node: &'a Node<'a>) -> Vec<(&'a str, Span)> {
        const USAGE: &str = "write a type's name, or `(either one other)`";
        let choices = match node.form() {
            Some(Form { head: "either", arguments: choices @ [_, ..], .. }) => choices,
            _ => std::slice::from_ref(node),
        };
        if choices.len() > MAX_TYPES_EACH {
            let message = format!("`either` has more than {MAX_TYPES_EACH} types");
            self.report.error(node.span, message, "give them a parent type, and use that");
            return Vec::new();
        }
        let name = |choice: &'a Node<'a>| {
            let name = choice.symbol().filter(|name| !name.starts_with(['?', ':']) && *name != "-");
            if name.is_none() {
                self.report.expected("a type", choice, USAGE);
            }
            Some((name?, choice.span))
        };
        choices.iter().filter_map(name).collect()
    }

    pub(super) fn declare_types(&mut self, section: Form<'a>) {
        for group in self.typed_list(section.arguments) {
            let mut intern = |names: &[(&'a str, Span)]| -> Vec<TypeId> {
                let intern = |&(name, span)| self.types.intern(name, self.report.place(span));
                names.iter().map(intern).collect()
            };
            let (children, parents) = (intern(&group.names), intern(&group.types));
            for (child, (name, span)) in children.into_iter().zip(group.names) {
                self.check_name(name, span, "a type");
                self.require(":typing", ":types", section.head_span);
                self.types.any_declared = true;
                // Nothing is above `object`, though a type said to be so is still declared.
                if child != OBJECT {
                    self.types.table[child.index()].parents.extend(&parents);
                }
            }
        }
    }

    pub(super) fn find_ancestors(&mut self) {
        for entry in self.types.table.values_mut() {
            entry.parents.sort();
            entry.parents.dedup();
        }
        let (mut cycle_reported, mut depth_reported) = (false, false);
        for index in 0..self.types.table.len() {
            let id = TypeId::new(index);
            let mut ancestors = vec![id];
            let mut in_cycle = false;
            let mut visited = 0;
            while visited < ancestors.len() && ancestors.len() <= MAX_TYPES_EACH {
                let parents = &self.types.table[ancestors[visited].index()].parents;
                for &parent in parents.iter().take(MAX_TYPES_EACH + 1).chain(&[OBJECT]) {
                    in_cycle |= parent == id && visited > 0;
                    if !ancestors.contains(&parent) {
                        ancestors.push(parent);
                    }
                }
                visited += 1;
            }
            let name = self.types.table.keys()[index];
            let span = self.types.table[index].place.span;
            if ancestors.len() > MAX_TYPES_EACH && !std::mem::replace(&mut depth_reported, true) {
                let message = format!("type `{name}` has {MAX_TYPES_EACH} or more ancestors");
                self.report.error(span, message, "flatten the hierarchy");
            }
            if in_cycle && !std::mem::replace(&mut cycle_reported, true) {
                let hint = "the types in the cycle all have the same objects; remove one link";
                self.report.warning(span, format!("type `{name}` is its own ancestor"), hint);
            }
            self.types.table[index].ancestors = ancestors;
        }
    }

    /// The types of a group's names. One that is unknown leaves none, which matches everything.
    pub(super) fn resolve_types(&mut self, group: &Group<'a>) -> Vec<TypeId> {
        if group.types.is_empty() {
            return vec![OBJECT];
        }
        let resolved: Vec<_> =
            group.types.iter().map(|&(name, span)| self.resolve_type(name, span)).collect();
        resolved.into_iter().collect::<Option<_>>().unwrap_or_default()
    }

    fn resolve_type(&mut self, name: &'a str, span: Span) -> Option<TypeId> {
        if let Some(index) = self.types.table.get_index_of(name) {
            return Some(TypeId::new(index));
        }
        let place = self.report.place(span);
        if name == EXPRESSION && self.part != Part::Query {
            self.types.expression = Some(self.types.intern(name, place));
            return self.types.expression;
        }
        let declare = format!("add `{name}` to the domain's `(:types ...)`");
        if self.types.any_declared {
            let hint = self.report.hint(name, self.types.table.keys().copied(), declare);
            self.report.error(span, format!("unknown type `{name}`"), hint);
            return None;
        }
        self.report.warning(span, format!("type `{name}` is not declared"), declare);
        Some(self.types.intern(name, place))
    }
}
