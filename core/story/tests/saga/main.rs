//! Stories with levels: how they are read and ground, and the mistakes that they can have.

mod grounding;
mod mistakes;

use plotwright_story::{Package, Story};

fn raid() -> Package {
    Package::from_files([
        ("story.xml", include_str!("raid/story.xml")),
        ("domain.pddl", include_str!("raid/domain.pddl")),
        ("problem.pddl", include_str!("raid/problem.pddl")),
        ("tower/domain.pddl", include_str!("raid/tower/domain.pddl")),
        ("tower/problem.pddl", include_str!("raid/tower/problem.pddl")),
    ])
}

/// The story with each first text of its script replaced by the second.
fn edited(changes: &[(&str, &str)]) -> Package {
    let mut package = raid();
    let script = package.files.get_mut("story.xml").unwrap();
    for (old, new) in changes {
        assert!(script.contains(old), "{old}");
        *script = script.replacen(old, new, 1);
    }
    package
}

fn load(package: &Package) -> Story {
    let checked = Story::load(package);
    assert_eq!(checked.diagnostics, []);
    checked.value.unwrap()
}
