//! The two seats that the platform can fill by itself.

mod encounters;
mod environment;
mod manager;
mod planning;

use std::rc::Rc;

use plotwright_pddl::Diagnostic;
use plotwright_story::{Package, Story};

pub use environment::Environment;
pub use manager::{Director, Policy};

fn load(package: &Package) -> Result<Rc<Story>, String> {
    let checked = Story::load(package);
    checked.value.map(Rc::new).ok_or_else(|| {
        let first = checked.diagnostics.into_iter().find(Diagnostic::is_error);
        format!("the story has errors: {}", first.map(|it| it.message).unwrap_or_default())
    })
}
