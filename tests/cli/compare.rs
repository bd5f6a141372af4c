use serde_json::{Value, json};

use crate::support::{DOMAIN, PROBLEM, folder, folder_of, run};

fn column(rows: &Value, name: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn rows_agree_with_simulate() {
    let story = folder(DOMAIN, PROBLEM);
    let options = "--json --runs 200 --seed 5";
    let rows = run(&format!("compare {options}"), &[story.path()]).json();
    // All but `ensemble`, since nobody has a goal.
    assert_eq!(rows.as_array().unwrap().len(), plotwright_managers::MANAGERS.len() - 1);
    for row in rows.as_array().unwrap() {
        let manager = row["manager"].as_str().unwrap();
        let tally = run(&format!("simulate {options} -m {manager}"), &[story.path()]).json();
        for name in ["runs", "finished", "on_track", "dead_end"] {
            assert_eq!(row[name], tally[name], "{manager} {name}");
        }
    }
}

#[test]
fn a_domain_and_its_problem_are_one_story_among_others() {
    let (a, b) = (folder(DOMAIN, &PROBLEM.replace("(at penny quay)", "")), folder(DOMAIN, PROBLEM));
    let paths = [a.path(), &b.path().join("domain.pddl"), &b.path().join("problem.pddl")];
    let words = "compare --json --runs 9 --managers Accommodate --players cooperative,contrary";
    let rows = run(words, &paths).json();
    assert_eq!(column(&rows, "finished"), json!([0, 0, 9, 0]));
    assert_eq!(column(&rows, "player")[3], "contrary");
    assert_ne!(rows[0]["story"], rows[2]["story"], "equal titles are told apart");
}

#[test]
fn the_table_the_csv_and_the_chart_keep_a_title_as_text() {
    let story = folder_of(&[
        ("domain.pddl", DOMAIN.as_bytes()),
        ("problem.pddl", PROBLEM.as_bytes()),
        ("story.xml", br#"<story version="1" title="=1&lt;2"/>"#),
    ]);
    let (other, out) = (folder(DOMAIN, PROBLEM), folder_of(&[]));
    let (csv, chart) = (out.path().join("out.csv"), out.path().join("out.svg"));
    let paths = [csv.as_path(), "--chart".as_ref(), &chart, story.path(), other.path()];
    let compared = run("compare --runs 10 -m remove --csv", &paths);
    let first = compared.stdout.lines().nth(1).expect(&compared.stderr);
    assert!(first.starts_with("=1<2") && first.contains("100.0% (72.2–100.0)"), "{first}");
    let [csv, chart] = [csv, chart].map(|path| std::fs::read_to_string(path).unwrap());
    assert!(csv.contains("\n1,'=1<2,remove,uniform,10,10,0,0,0,1.000000,0.722467,"), "{csv}");
    assert!(chart.contains("remove · =1&lt;2, finished: 100% (72.2% to 100%)"), "{chart}");
}

#[test]
fn bad_input_and_budgets_have_their_statuses() {
    let story = folder(DOMAIN, PROBLEM);
    let misspelt = run("compare -m remove,perceptal", &[story.path()]);
    assert_eq!((misspelt.status, misspelt.stdout.as_str()), (2, ""));
    assert!(misspelt.stderr.contains("perceptual"));
    let lone = run("compare", &[&story.path().join("domain.pddl"), story.path()]);
    assert!(lone.status == 2 && lone.stderr.contains("DOMAIN PROBLEM"));
    let unsaved = run("compare -m remove --csv", &[&story.path().join("no/a.csv"), story.path()]);
    assert!(unsaved.status == 2 && unsaved.stdout.contains("remove"));
    assert_eq!(run("compare --max-time 0", &[story.path()]).status, 3);
}
