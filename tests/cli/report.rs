//! The story report, `--why` and saved playthroughs.

use serde_json::json;

use crate::support::{DOMAIN, PROBLEM, folder, run};

#[test]
fn check_prints_the_report() {
    let story = folder(DOMAIN, PROBLEM);
    let printed = run("check", &[story.path()]);
    assert_eq!(printed.status, 0);
    for words in ["50.0%  The end", "Ways into dead ends", "> (walk player quay boat)"] {
        assert!(printed.stdout.contains(words), "{}", printed.stdout);
    }
    let report = &run("check --json", &[story.path()]).json()["report"];
    assert_eq!(report["dead_ends"][0]["choices"], json!(["(walk player quay boat)"]));
    assert_eq!(report["dead_ends"][0]["place"]["file"], json!(story.path().join("domain.pddl")));
    assert!(!run("check --effort 0", &[story.path()]).stdout.contains("Endings"));
}

#[test]
fn plan_and_check_say_why_there_is_no_plan() {
    let story = folder(DOMAIN, &PROBLEM.replace("(coin penny)", ""));
    let cause = "`(coin penny)` is not true at the start";
    let (planned, checked) = (run("plan", &[story.path()]), run("check", &[story.path()]));
    assert_eq!((planned.status, planned.stdout.as_str(), checked.status), (1, "", 0));
    assert!(planned.stderr.contains(cause) && planned.stderr.contains("problem.pddl:3:3"));
    assert!(checked.stdout.contains(cause));
}

#[test]
fn check_says_why_a_choice_is_not_on_offer() {
    let story = folder(DOMAIN, PROBLEM);
    let ask = |action: &str| {
        let rest = [action, "--after", "(take player penny quay)"].map(std::path::Path::new);
        run("check --why", &[&rest[..], &[story.path()]].concat())
    };
    assert!(ask("(take player penny quay)").stdout.contains("`(at penny quay)`, which can never"));
    assert_eq!(ask("(swim)").status, 2);
}

#[test]
fn a_broken_playthrough_fails_the_check_in_its_place() {
    let story = folder(DOMAIN, PROBLEM);
    let check = |thing: &str| {
        let text = format!(
            "<playthroughs version='1'><playthrough name='Fare' outcome='finished'>
<choose>(take player {thing} quay)</choose><choose>(walk player quay boat)</choose>
</playthrough></playthroughs>"
        );
        std::fs::write(story.path().join("Playthroughs.XML"), text).unwrap();
        run("check --json", &[story.path()])
    };
    assert_eq!(check("penny").status, 0);
    let broken = check("peny");
    let diagnostics = broken.json()["diagnostics"].clone();
    let error =
        diagnostics.as_array().unwrap().iter().find(|it| it["severity"] == "error").unwrap();
    assert_eq!((broken.status, &error["line"], &error["column"]), (2, &json!(2), &json!(2)));
}
