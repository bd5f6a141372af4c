use std::path::Path;

use serde_json::{Value, json};

use crate::support::{DOMAIN, PROBLEM, entries, folder, run, run_with_input};

#[test]
fn check_places_every_mistake() {
    let story = folder(
        &DOMAIN.replace("(has ?who ?thing)", "(has ?who ?thign)"),
        &PROBLEM.replace("(at player boat)", "(at player baot)"),
    );
    let checked = run("check --json", &[story.path()]);
    assert_eq!(checked.status, 2);
    let errors: Vec<Value> = checked.json()["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|d| d["severity"] == "error")
        .cloned()
        .collect();
    let places: Vec<_> = errors
        .iter()
        .map(|error| (error["line"].as_u64().unwrap(), error["column"].as_u64().unwrap()))
        .collect();
    assert_eq!(places, [(8, 53), (4, 26)]);
    assert!(errors[1]["file"].as_str().unwrap().ends_with("problem.pddl"));
    assert!(errors[1]["message"].as_str().unwrap().contains("did you mean `boat`"));

    let shown = run("plan", &[story.path()]);
    assert_eq!((shown.status, shown.stdout.as_str()), (2, ""));
    assert!(shown.stderr.contains("problem.pddl:4:26"), "{}", shown.stderr);
}

#[test]
fn plan_prints_one_action_a_line() {
    let story = folder(DOMAIN, PROBLEM);
    assert_eq!(
        run("plan", &[story.path()]).stdout,
        "(take player penny quay)\n(walk player quay boat)\n"
    );
    assert_eq!(run("plan --optimal --json", &[story.path()]).json()["cost"], 2);
}

#[test]
fn exit_statuses_tell_unsolvable_from_out_of_budget() {
    let impossible = folder(DOMAIN, &PROBLEM.replace("(has player penny)", "(at player quay)"));
    let unsolvable = run("plan --json", &[impossible.path()]);
    assert_eq!((unsolvable.status, &unsolvable.json()["plan"]), (1, &Value::Null));

    let stopped = run("graph --json --max-time 0", &[impossible.path()]);
    assert_eq!((stopped.status, &stopped.json()["complete"]), (3, &json!(false)));
    assert_eq!(run("tree --manager acommodate", &[impossible.path()]).status, 2);
}

#[test]
fn a_limit_stops_a_run_or_a_turn_part_way() {
    // It takes 40 choices to finish, and with so much sand about, 30 turns fill a megabyte.
    let domain = "(define (domain stones) (:types stone sand) (:predicates (turned ?x))
      (:action turn :parameters (?x - stone) :precondition (not (turned ?x)) :effect (turned ?x)))";
    let many = |kind, count| (0..count).map(|n| format!("{kind}{n} ")).collect::<String>();
    let (stones, sand) = (many("stone", 40), many("sand", 35_000));
    let problem = format!(
        "(define (problem p) (:domain stones) (:objects {stones} - stone {sand} - sand)
           (:goal (forall (?x - stone) (turned ?x))))"
    );
    let story = folder(domain, &problem);
    let stopped = |command: &str| {
        let words = format!("{command} --json --manager accommodate --max-memory 1");
        let stopped = run(&words, &[story.path()]);
        assert_eq!(stopped.status, 3, "{command}: {}", stopped.stderr);
        stopped.json()
    };
    assert_eq!(stopped("simulate")["runs"], 0);
    assert_eq!(stopped("simulate --turns 1 --player cooperative")["runs"], 0);
    assert_eq!(stopped("tree")["branches"], json!([]));
}

#[test]
fn graph_and_tree_count_a_small_story() {
    let story = folder(DOMAIN, PROBLEM);
    let counts = json!({"states": 4, "edges": 3, "endings": 1, "finishable": 3, "expanded": 4, "complete": true});
    assert_eq!(run("graph --json", &[story.path()]).json(), counts);
    let tree = run("tree --json --manager accommodate --turns 3", &[story.path()]).json();
    assert_eq!(
        (&tree["branches"], &tree["on_track"]),
        (&json!([1, 1, 0]), &json!([0.5, 0.5, 0.5]))
    );
}

#[test]
fn simulate_logs_what_was_shown_and_repeats_with_its_seed() {
    let story = folder(DOMAIN, PROBLEM);
    let log = story.path().join("runs.jsonl");
    let simulate = |seed| {
        let tally =
            run(&format!("simulate --json --runs 200 --seed {seed} --log"), &[&log, story.path()])
                .json();
        (tally, std::fs::read_to_string(&log).unwrap())
    };
    let (tally, lines) = simulate(1);
    let runs: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let finished = runs.iter().filter(|run| run["outcome"] == "finished").count();
    assert!((70..130).contains(&finished));
    assert_eq!(
        (&tally["finished"], &tally["dead_end"]),
        (&json!(finished), &json!(200 - finished))
    );
    for pages in runs.iter().map(|run| run["pages"].as_array().unwrap()) {
        let (last, earlier) = pages.split_last().unwrap();
        assert!(last["chose"].is_null());
        assert!(
            earlier.iter().all(|page| page["choices"].as_array().unwrap().contains(&page["chose"]))
        );
    }
    assert_eq!(simulate(1).1, lines);
    assert_ne!(simulate(2).1, lines);
}

#[test]
fn play_takes_numbers_actions_and_undo() {
    let story = folder(DOMAIN, PROBLEM);
    let played =
        run_with_input("play", &[story.path()], "99\n2\nundo\n(TAKE player penny quay)\r\n1\n");
    assert_eq!(played.status, 0);
    assert!(played.stderr.contains("not one of the choices"));
    assert!(played.stdout.contains("The end"), "{}", played.stdout);
    assert!(run_with_input("play", &[story.path()], "1\n").stdout.contains("*** Dead end ***"));
}

#[test]
fn the_example_stories_are_clean_and_can_be_finished() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../stories");
    let stories = [entries(&folder), entries(&folder.join("templates"))].concat();
    assert!(stories.len() >= 3);
    for story in stories.iter().filter(|story| story.join("domain.pddl").exists()) {
        assert_eq!(run("check --json", &[story]).json()["diagnostics"], json!([]), "{story:?}");
        let tally = run("simulate --json --runs 300 --turns 2000", &[story]).json();
        assert!(
            tally["finished"].as_u64() > Some(0) && tally["on_track"] == 0,
            "{story:?}: {tally}"
        );
    }
}
