//! The words of the language.

pub const DOMAIN_SECTIONS: &[&str] = &[
    ":requirements",
    ":types",
    ":constants",
    ":predicates",
    ":functions",
    ":action",
    ":special-action",
    ":derived",
    ":axiom",
];

pub const PROBLEM_SECTIONS: &[&str] =
    &[":domain", ":requirements", ":objects", ":init", ":goal", ":metric"];

pub const ACTION_FIELDS: &[&str] =
    &[":parameters", ":precondition", ":effect", ":agents", ":consent"];

pub const AXIOM_FIELDS: &[&str] = &[":vars", ":context", ":implies"];

/// The words that build conditions and effects out of smaller ones.
pub const CONNECTIVES: &[&str] = &["and", "or", "not", "imply", "exists", "forall", "when"];

pub fn is_section(word: &str) -> bool {
    DOMAIN_SECTIONS.contains(&word) || PROBLEM_SECTIONS.contains(&word)
}

pub fn is_field(word: &str) -> bool {
    ACTION_FIELDS.contains(&word) || AXIOM_FIELDS.contains(&word)
}
