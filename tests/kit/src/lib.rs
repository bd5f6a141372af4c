//! What the tests of several crates share. Nothing here uses the planner or a manager, so it can
//! serve as an oracle for them.

pub mod checker;
mod corpus;
pub mod ensemble;
pub mod intent;
pub mod levered;
pub mod motivated;
pub mod random;
pub mod reference;

pub use corpus::corpus;
use plotwright_pddl::model::{Model, SchemaId, Step};
use plotwright_pddl::{Source, check};

/// Checks a pair that is expected to have no errors.
pub fn model(domain: &str, problem: &str) -> Model {
    let checked = check(
        Source { name: "domain.pddl", text: domain },
        Source { name: "problem.pddl", text: problem },
    );
    checked.value.unwrap_or_else(|| panic!("{:#?}\n{domain}\n{problem}", checked.diagnostics))
}

/// Reads `(name arg arg)`.
pub fn step(model: &Model, text: &str) -> Step {
    let mut words = text.trim_matches(['(', ')']).split(' ');
    let name = words.next().unwrap();
    Step {
        schema: SchemaId::new(model.schemas.iter().position(|schema| schema.name == name).unwrap()),
        arguments: words.map(|word| model.object_named(word).unwrap()).collect(),
    }
}
