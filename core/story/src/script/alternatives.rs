//! Other starts, rules and goals that the author allows.

use plotwright_pddl::Location;
use plotwright_pddl::model::{Axiom, DerivedRule, Fact, Query, Schema};

#[derive(Clone, Debug)]
pub struct Start {
    /// The author's, or else the file's name or the changes made.
    pub name: String,
    pub facts: Vec<Fact>,
    pub location: Location,
}

/// Another domain, in terms of the story's own objects and predicates.
#[derive(Clone, Debug)]
pub struct Library {
    /// The author's, or else the file's name.
    pub name: String,
    pub schemas: Vec<Schema>,
    pub rules: Vec<DerivedRule>,
    pub axioms: Vec<Axiom>,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub struct Fallback {
    /// The author's, or else the goal as written.
    pub name: String,
    pub goal: Query,
}
