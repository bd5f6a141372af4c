use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, entries, folder_of, run};

/// A reading study of eight stories, with simulated records in `data.jsonl`.
fn rehearsed(options: &str) -> TempDir {
    let trial = |id| {
        format!(
            r#"<trial id="story-{id}"><p>The ferry has no oars.</p>
                 <target if="consistent">You lean back and drift to the far bank.</target>
                 <target if="inconsistent">You lean back and scull to the far bank.</target>
                 <comprehension answer="yes">Was there a ferry?</comprehension></trial>"#
        )
    };
    let study = format!(
        r#"<study id="ferry" title="Ferries">
             <factor id="outcome" levels="consistent inconsistent" assign="lists"/>
             <analysis max-deviations="4"/>
             <consent><p>You will read stories.</p></consent><block>{}</block></study>"#,
        (0..8).map(trial).collect::<String>()
    );
    let folder = folder_of(&[("study.xml", study.as_bytes())]);
    let paths = [&folder.path().join("data.jsonl"), folder.path()];
    let rehearsal = run(&format!("rehearse {options} --log"), &paths);
    assert_eq!(rehearsal.status, 0, "{}", rehearsal.stderr);
    folder
}

fn analyze(options: &str, folder: &TempDir) -> Run {
    run(&format!("analyze {options}"), &[folder.path()])
}

fn assert_estimates(options: &str, truth: f64) -> f64 {
    let results = analyze("--json", &rehearsed(options)).json();
    let test = &results["reading"]["comparisons"][0]["by_participant"]["test"]["result"];
    let [low, high] = [0, 1].map(|end| test["interval"][end].as_f64().unwrap());
    assert!(low < truth && truth < high && high - low < 200.0, "{test}");
    test["p"].as_f64().unwrap()
}

#[test]
fn a_planted_effect_is_recovered() {
    assert!(assert_estimates("--runs 300 --level inconsistent --effect 250", 250.0) < 0.001);
}

#[test]
fn no_effect_is_found_where_none_was_planted() {
    assert!(assert_estimates("--runs 300", 0.0) > 0.05);
}

#[test]
fn options_override_the_studys_rules_and_those_the_defaults() {
    let folder = rehearsed("--runs 4");
    let limit = |options: &str| {
        let run = run(&format!("analyze --json {options} --study"), &[folder.path(); 2]);
        run.json()["settings"]["outlier_sds"].clone()
    };
    assert_eq!(analyze("--json", &folder).json()["settings"]["outlier_sds"], 3.0);
    assert_eq!(limit(""), 4.0);
    assert_eq!(limit("--max-deviations 2.5"), 2.5);
    assert_eq!(limit("--keep hidden,outliers"), Value::Null);
    for mistake in ["--min-comprehension 50", "--expect nothing", "--participant nobody"] {
        assert_eq!(analyze(mistake, &folder).status, 2, "{mistake}");
    }
}

#[test]
fn it_writes_a_report_tables_and_a_replay() {
    let folder = rehearsed("--runs 6 --drop-out 0");
    let (report, tables) = (folder.path().join("report.html"), folder.path().join("tidy"));
    let printed = run("analyze --report", &[&report, "--csv".as_ref(), &tables, folder.path()]);
    assert!(printed.stdout.starts_with("SIMULATED DATA"), "{}", printed.stderr);
    assert!(fs::read_to_string(report).unwrap().contains("By participant (paired"));
    assert_eq!(entries(&tables).len(), 5);
    assert_eq!(
        fs::read_to_string(tables.join("readings.csv")).unwrap().lines().count(),
        1 + 6 * 16
    );
    let replay = analyze("--participant simulated-0002", &folder).stdout;
    assert_eq!(replay.matches("The ferry has no oars.").count(), 8);
}

#[test]
fn bad_lines_are_named_origins_are_kept_apart_and_data_is_never_written_over() {
    let folder = rehearsed("--runs 3");
    let simulated = fs::read_to_string(folder.path().join("data.jsonl")).unwrap();
    let real = simulated.replace("\"simulated\"", "\"participant\"") + "{\"version\":1,";
    let path = folder.path().join("REAL.JSON");
    fs::write(&path, &real).unwrap();
    assert_eq!(analyze("", &folder).status, 2);

    let chosen = analyze("--json --origin participant", &folder);
    assert!(chosen.stderr.contains("REAL.JSON:4: the record is cut short"), "{}", chosen.stderr);
    assert_eq!(chosen.json()["warnings"][0]["line"], 4);
    assert_eq!(chosen.json()["recruitment"]["total"]["started"], 3);

    assert_eq!(run("analyze --payments", &[&path, &path]).status, 2);
    assert_eq!(run("analyze --report", &[&path, &folder.path().join("data.jsonl")]).status, 2);
    assert_eq!(run("rehearse --log", &[&path, folder.path()]).status, 2);
    assert_eq!(fs::read_to_string(path).unwrap(), real);
}
