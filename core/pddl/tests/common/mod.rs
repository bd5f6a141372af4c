use plotwright_pddl::model::Model;
use plotwright_pddl::{Checked, Source};

pub const DOMAIN: &str = include_str!("../fixtures/domain.pddl");
pub const PROBLEM: &str = include_str!("../fixtures/problem.pddl");

/// Checks a pair, and asserts what must hold for any input.
pub fn check(domain: &str, problem: &str) -> Checked<Model> {
    let checked = plotwright_pddl::check(
        Source { name: "domain", text: domain },
        Source { name: "problem", text: problem },
    );
    let diagnostics = &checked.diagnostics;
    assert_eq!(checked.value.is_none(), diagnostics.iter().any(|found| found.is_error()));
    assert!(diagnostics.is_sorted_by_key(|found| (&found.file, found.span.start)));
    for found in diagnostics {
        let text = if found.file == "domain" { domain } else { problem };
        assert!(text.get(found.span.range()).is_some(), "{found:?} is outside\n{text}");
        assert!(found.hint.is_some(), "{found:?}");
    }
    checked
}
