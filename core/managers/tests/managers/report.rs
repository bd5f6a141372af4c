//! The story report, and the answers to why something cannot be.

use std::rc::Rc;

use plotwright_managers::report::{Note, Report, Reporter, askable, save_playthrough, why_not};
use plotwright_story::{Outcome, Package, Playthrough};
use plotwright_testkit::random::{Size, story_world, tangled_task};
use plotwright_testkit::reference::Reference;

use crate::support::{play, stage, survival};

const DOMAIN: &str = "(define (domain vault) (:requirements :adl)
  (:types person place thing) (:constants player - person coin key map - thing)
  (:predicates (at ?x ?p) (way ?a ?b) (locked ?p) (has ?x ?y) (sold ?x))
  (:action go :parameters (?who - person ?from ?to - place)
    :precondition (and (at ?who ?from) (way ?from ?to) (not (locked ?to)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action unlock :parameters (?who - person ?here ?door - place)
    :precondition (and (at ?who ?here) (way ?here ?door) (locked ?door) (has ?who key))
    :effect (not (locked ?door)))
  (:action buy :parameters (?who - person ?what - thing)
    :precondition (and (has ?who coin) (sold ?what))
    :effect (and (has ?who ?what) (not (has ?who coin)))))";
const SHOP: &str = "(has player coin) (sold key) (sold map)";

fn vault(init: &str, goal: &str) -> Package {
    let problem = format!(
        "(define (problem night) (:domain vault) (:objects yard hall vault - place)
           (:init (at player yard) (way yard hall) (way hall vault) (locked vault) {init})
           (:goal {goal}))"
    );
    Package::from_files([(Package::DOMAIN, DOMAIN), (Package::PROBLEM, &problem)])
}

fn with(mut package: Package, file: &str, text: &str) -> Package {
    package.files.insert(file.into(), text.into());
    package
}

fn load(package: &Package) -> Rc<plotwright_story::Story> {
    let checked = plotwright_managers::check(package);
    Rc::new(checked.value.unwrap_or_else(|| panic!("{:#?}", checked.diagnostics)))
}

fn finished(package: &Package, effort: u16) -> Reporter {
    let mut reporter = Reporter::new(package, load(package), Some("accommodate".into()), effort);
    while reporter.progress().is_some() {
        reporter.step();
    }
    reporter
}

fn report(package: &Package) -> Report {
    finished(package, 1).report
}

/// Each note's depth, something that it says, and its line.
#[track_caller]
fn assert_says(notes: &[Note], expected: &[(usize, &str, u32)]) {
    assert_eq!(notes.len(), expected.len(), "{notes:#?}");
    for (note, &(depth, words, line)) in notes.iter().zip(expected) {
        let found =
            (note.depth, note.text.contains(words), note.place.as_ref().map_or(0, |it| it.line));
        assert_eq!(found, (depth, true, line), "{words} in {notes:#?}");
    }
}

#[test]
fn a_missing_plan_is_traced_to_its_root() {
    let found = report(&vault("(has player coin)", "(and (at player vault) (has player coin))"));
    assert_eq!(found.solvable, Some(false));
    let chain = [
        (0, "`(at player vault)`, which can never be", 3),
        (1, "`(go player hall vault)` would bring that about", 4),
        (2, "`(unlock player hall vault)` would bring that about", 7),
        (3, "`(buy player key)` would bring that about", 10),
        (4, "`(sold key)` is not true at the start, and no action adds it", 2),
    ];
    assert_says(&found.why_no_plan, &chain);
    let heads = found.never_happens.iter().filter(|it| it.depth == 0).cloned();
    assert_says(
        &heads.collect::<Vec<_>>(),
        &[(0, "`unlock` can never", 7), (0, "`buy` can never", 10)],
    );
}

#[test]
fn goals_that_exclude_each_other_are_named_with_what_is_used_up() {
    let found = report(&vault(SHOP, "(and (at player hall) (has player key) (has player map))"));
    let lost = "`(has player coin)` for good";
    assert_says(&found.why_no_plan, &[(0, "never together", 3), (1, lost, 10), (1, lost, 10)]);
    assert!(!found.why_no_plan[0].text.contains("hall"));
}

#[test]
fn a_choice_that_is_not_on_offer_is_explained() {
    let package = vault(SHOP, "(or (at player vault) (and (at player hall) (has player map)))");
    let mut stage = stage(&load(&package), "accommodate");
    assert_eq!(askable(stage.story())[2].parameters[1].1, ["coin", "key", "map"]);
    let mut ask = |choices: &[&str], action| {
        let playthrough = play(&mut stage, choices);
        why_not(&package, &mut stage, &playthrough, action)
    };
    assert_says(&ask(&[], "(GO)").unwrap(), &[(0, "`(go player yard hall)` is on offer", 4)]);
    let key =
        [(0, "not on offer", 7), (1, "(has player key)", 7), (2, ": `(buy player key)`.", 10)];
    assert_says(&ask(&["(go player yard hall)"], "(unlock ?who ?here vault)").unwrap(), &key);
    // Grounding drops this one.
    let coin =
        [(0, "not on offer", 10), (1, "can never be", 10), (2, "`(sold coin)` is not true now", 0)];
    assert_says(&ask(&[], "(buy player coin)").unwrap(), &coin);
    let spent = ask(&["(buy player map)"], "(buy player key)").unwrap();
    assert!(spent[1].text.contains("`(has player coin)`, which can never be from here"));
    for (action, refusal) in
        [("(buyy)", "`buy`"), ("(buy player hall)", "wrong type"), ("", "write")]
    {
        assert!(ask(&[], action).unwrap_err().contains(refusal));
    }
}

#[test]
fn shares_dead_ends_and_prose_are_reported() {
    let script = r#"<story>
      <action is="(buy ?who key)"><choice>Buy the key</choice><text>It is heavy.</text></action>
      <action is="(buy ?who coin)"><text>A coin for a coin.</text></action>
      <ending title="Lost" if="(has player map)">Never.</ending>
      <ending title="Rich">At last.</ending></story>"#;
    let found = report(&with(vault(SHOP, "(at player vault)"), Package::SCRIPT, script));
    let shares = found.shares.unwrap();
    let rows: Vec<_> =
        shares.endings.iter().map(|it| format!("{} {}", it.title, it.percent())).collect();
    assert_eq!(
        (shares.runs, rows.join(", ")),
        (None, "Lost never, Rich 50.0%, A dead end 50.0%".into())
    );
    assert_says(&found.dead_ends, &[(0, "by `(buy player map)`, in 1 choice.", 10)]);
    assert_says(
        &found.unshown_prose,
        &[(0, "`<text>` A coin for a coin.", 3), (0, "`<ending>` Never.", 4)],
    );
    for words in ["`go` is shown", "`buy` is shown", "no `<dead-end>` applies"] {
        assert!(found.missing_prose.iter().any(|it| it.text.contains(words)), "{words}");
    }
    assert!(found.complete && found.unsettled.is_empty() && found.stuck.is_empty());
}

#[test]
fn waiting_is_advised_where_the_plan_needs_a_pass() {
    let domain = "(define (domain tea) (:requirements :adl) (:constants player cook)
      (:predicates (hot) (poured) (gone))
      (:action boil :parameters (?who) :precondition (and (= ?who cook) (not (gone))) :effect (hot))
      (:action pour :parameters (?who) :precondition (and (= ?who cook) (hot) (not (gone))) :effect (poured))
      (:action leave :parameters (?who) :precondition (= ?who player) :effect (gone)))";
    let problem = "(define (problem noon) (:domain tea) (:init) (:goal (poured)))";
    let package = Package::from_files([(Package::DOMAIN, domain), (Package::PROBLEM, problem)]);
    assert_says(
        &report(&package).stuck,
        &[(0, "From the first page", 0), (1, "would help: `(wait)`", 0)],
    );
    assert_eq!(report(&with(package, Package::SCRIPT, r#"<story wait="always"/>"#)).stuck, []);
}

#[test]
fn a_saved_playthrough_passes_until_the_story_breaks_it() {
    let package = vault(SHOP, "(at player vault)");
    let mut stage = stage(&load(&package), "accommodate");
    let way = [
        "(buy player key)",
        "(go player yard hall)",
        "(unlock player hall vault)",
        "(go player hall vault)",
    ];
    let (name, way) = ("<Key> & \"ключ\"", way.map(String::from));
    let ending = Playthrough::replay(&mut stage, &way).page(&stage).ending;
    let (file, text) = save_playthrough(&package, name, None, &way, ending.as_ref()).unwrap();
    let text =
        format!("\u{feff}<!-- Mine. -->{}", text.replace('\n', "\r\n").replace("(buy", "( BUY "));
    let package = with(package, &file, &text);
    let (_, text) = save_playthrough(&package, "Start", Some("remove"), &[], None).unwrap();
    assert!(text.contains("Mine."));

    let passed = finished(&with(package.clone(), &file, &text), 0);
    assert_eq!((passed.diagnostics.len(), passed.report.playthroughs.len()), (0, 2));
    assert_eq!(passed.report.playthroughs[0].name, name);
    let renamed = with(package.clone(), Package::SCRIPT, r#"<story><ending title="In"/></story>"#);
    for (story, line, words) in [
        (renamed, 2, "should come to the ending “The end”, but comes to the ending “In”"),
        (vault("(has player key)", "(at player vault)"), 3, "`(buy player key)` is not on offer"),
        (vault(SHOP, "(at player hall)"), 5, "after only 2 choices"),
    ] {
        let broken = finished(&with(story, &file, &text), 0);
        assert!(broken.diagnostics[0].message.contains(words), "{:?}", broken.diagnostics);
        assert_eq!(broken.report.playthroughs[0].place.as_ref().unwrap().line, line);
    }
    let newer = with(package, &file, &text.replace("version=\"1\"", "version=\"2\""));
    assert!(finished(&newer, 0).diagnostics[0].message.contains("`version`"));
    assert!(save_playthrough(&newer, "More", None, &[], None).is_err());
}

fn pair((domain, problem): (String, String)) -> Package {
    Package::from_files([(Package::DOMAIN, domain), (Package::PROBLEM, problem)])
}

#[test]
fn what_is_called_impossible_is_so_for_the_reference_interpreter() {
    let (mut unsolvable, mut never) = (0, 0);
    for package in (0..60).map(|seed| pair(tangled_task(seed))) {
        let Some(story) = plotwright_managers::check(&package).value else { continue };
        let reference = Reference(&story.model);
        let Some(graph) = reference.graph(300) else { continue };
        let found = report(&package);
        assert_eq!(found.solvable, Some(graph.is_ending.contains(&true)));
        assert_eq!(found.why_no_plan.is_empty(), found.solvable == Some(true));
        unsolvable += usize::from(!found.why_no_plan.is_empty());
        let steps: Vec<_> = graph.states.iter().flat_map(|it| reference.enabled(it)).collect();
        for note in found.never_happens.iter().filter(|it| it.text.ends_with("can never happen.")) {
            let name = note.text.split('`').nth(1).unwrap();
            assert!(steps.iter().all(|it| story.model.schemas[it.schema.index()].name != name));
            never += 1;
        }
    }
    assert!(unsolvable > 0 && never > 0, "{unsolvable} and {never}");
}

#[test]
fn exact_shares_agree_with_the_tree_and_each_way_can_be_played() {
    for seed in 0..4 {
        let package = pair(story_world(seed, Size { characters: 2, places: 3, things: 2 }));
        let (found, mut stage) = (report(&package), stage(&load(&package), "accommodate"));
        let shares = found.shares.unwrap();
        let finishing = shares.endings.iter().filter(|it| it.outcome == Outcome::Finished);
        let share: f64 = finishing.map(|it| it.share.value).sum();
        assert_eq!(shares.runs, None);
        assert!((share - survival(&mut stage, 200).finished()).abs() < 1e-9);
        for way in found.dead_ends.iter().filter_map(|it| it.choices.as_ref()) {
            assert_eq!(Playthrough::replay(&mut stage, way).outcome(&stage), Outcome::DeadEnd);
        }
    }
}

#[test]
fn a_large_world_is_simulated_and_says_so() {
    let found = report(&pair(story_world(1, Size { characters: 6, places: 20, things: 30 })));
    assert!(!found.complete && found.shares.is_some_and(|it| it.runs.is_some()));
    assert!(found.unsettled.iter().any(|it| it.text.contains("too many pages")));
}
