use std::path::Path;

use crate::support::{DOMAIN, PROBLEM, folder, run};

#[test]
fn the_monitor_counts_a_story_that_can_be_followed_by_hand() {
    let story = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/stories/harbour-light");
    let json = run("simulate --monitor --runs 40 --json", &[&story]).json();
    assert_eq!([&json["runs"], &json["finished"]], [40, 40]);
    let report = &json["monitor"];

    // Each run takes one of the two branches, and both come up.
    let runs = [0, 1].map(|at| report["branches"][at]["runs"].as_u64().unwrap());
    assert!(runs[0] + runs[1] == 40 && !runs.contains(&0), "{runs:?}");
    assert_eq!([1, 2].map(|at| report["levels"][at]["plays"].as_u64().unwrap()), runs);
    assert_eq!(report["story"]["all"]["levels"]["total"], 80.0);
    assert_eq!(report["story"]["all"]["load_ms"]["samples"], 80);

    // Bo takes the oil and hails Ada. She walks to the shed, the loft and back, and may light up.
    let dusk = &report["levels"][0]["sheet"]["agents"];
    assert_eq!(dusk["bo"]["actions"]["mean"], 2.0);
    assert_eq!(dusk["bo"]["injected_goals"]["mean"], 1.0);
    assert_eq!(dusk["ada"]["interruptions"]["mean"], 1.0);
    assert_eq!([&dusk["ada"]["actions"]["least"], &dusk["ada"]["actions"]["most"]], [4.0, 5.0]);
    assert_eq!(dusk["ada"]["actions"]["total"], (4 * 40 + runs[0]) as f64);

    let text = run("simulate --monitor --runs 2", &[&story]).stdout;
    assert!(text.contains("Repairs tried") && text.contains("Dusk → The Wreck"), "{text}");
}

#[test]
fn the_monitor_refuses_a_story_without_levels() {
    let refused = run("simulate --monitor", &[folder(DOMAIN, PROBLEM).path()]);
    assert_eq!(refused.status, 2);
    assert!(refused.stderr.contains("only a story with levels"), "{}", refused.stderr);
}
