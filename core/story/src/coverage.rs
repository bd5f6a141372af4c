//! Where a page's words come from, so that an author can learn what is unused or unwritten.

use plotwright_pddl::model::{PredicateId, SchemaId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wording {
    /// The prose at this offset in `story.xml`.
    Authored(u32),
    GeneratedChoice(SchemaId),
    GeneratedDeed(SchemaId),
    GeneratedFact(PredicateId),
}
