//! `cases.xml`, and adding to it.

use plotwright_pddl::{Diagnostic, Source};
use plotwright_story::cases::{Case, Cases, Learner, Moment, Rated, Ratings, Recap};
use plotwright_story::direction::Experience;
use plotwright_story::{Outcome, PageLog, RunLog};

const STORED: &str = include_str!("version-1.xml");

fn read(text: &str) -> Result<Cases, Diagnostic> {
    Cases::read(Source { name: "cases.xml", text })
}

/// A play in which each page offers `(a)`, `(b)`, `(c)` and `(d)`.
fn play(choices: &[&str], seed: u64) -> (RunLog, Recap) {
    let page = |chose: &&str| PageLog {
        events: Vec::new(),
        facts: Vec::new(),
        choices: ["(a)", "(b)", "(c)", "(d)"].map(String::from).into(),
        chose: Some(chose.to_string()),
    };
    let pages = choices.iter().map(page).collect();
    let moment = |name: &str| vec![Moment { name: name.into(), text: name.into(), turn: 1 }];
    let recap = Recap {
        choices: choices.iter().map(|it| it.to_string()).collect(),
        points: moment(&format!("Точка <{}>", seed % 3)),
        deeds: moment("(hint)"),
        experience: None,
    };
    (RunLog { version: 1, seed, outcome: Outcome::Finished, pages }, recap)
}

fn random_cases(seeds: std::ops::Range<u64>) -> Cases {
    let mut cases = Cases::default();
    let mut learner = Learner::new(&mut cases);
    for seed in seeds {
        let mut rng = fastrand::Rng::with_seed(seed);
        let choices: Vec<_> = (0..9).map(|_| ["(a)", "(b)", "(c)"][rng.usize(..3)]).collect();
        let (log, recap) = play(&choices, seed);
        learner.count(&log, 0);
        let (points, overall) = (vec![Some(rng.f64() * 2.0 - 1.0)], rng.f64());
        learner.rate(&recap, &Ratings { points, overall, ..Ratings::default() });
    }
    cases
}

#[test]
fn the_stored_format_is_read_and_written_back_the_same() {
    let cases = read(STORED).unwrap();
    assert_eq!(cases.points, ["Tom & the \"diary\""]);
    let first = Case {
        trace: vec![0, 1],
        points: vec![Rated { what: 0, turn: 1, rating: Some(-0.5) }],
        deeds: vec![Rated { what: 2, turn: 0, rating: None }],
        overall: 0.5,
        confidence: 0.75,
        experience: Some(Experience::Novice),
        seconds: Some(41.0),
        is_simulated: false,
    };
    assert_eq!((&cases.cases[0], cases.cases[1].is_simulated), (&first, true));
    assert_eq!(cases.to_xml(), STORED);
    let as_saved = STORED.replace('\n', "\r\n").replace("(creak)", "(Creak)");
    assert_eq!(read(&format!("\u{feff}\r\n{as_saved}")), Ok(cases));
}

#[test]
fn a_mistake_is_named_in_its_place() {
    for (from, to, marked, message) in [
        ("version=\"1\"", "version=\"2\" new=\"\"", "2", "of version 2"),
        ("trace=\"0 1\"", "trace=\"0 7\"", "7", "no <action> number `7`"),
        ("0@1:-0.5", "1@1", "1@1", "no <point> number `1`"),
        ("0@1:-0.5", "0@3", "0@3", "past the end"),
        ("0@1:-0.5", "0:1", "0:1", "number@turn:rating"),
        ("0@1:-0.5", "0@1:NaN", "0@1:NaN", "from -1 to 1"),
        ("0.75", "1.5", "1.5", "from 0 to 1"),
        ("0.8333", "-1", "-1", "0 or more"),
        ("novice", "novise", "novise", "cannot be `novise`"),
    ] {
        let text = STORED.replacen(from, to, 1);
        let error = read(&text).unwrap_err();
        assert!(error.message.contains(message), "{error:?}");
        assert_eq!(&text[error.span.range()], marked);
    }
}

#[test]
fn choices_are_counted_against_chance_and_each_play_once() {
    let mut cases = Cases::default();
    let mut learner = Learner::new(&mut cases);
    let (log, recap) = play(&["(a)", "(a)", "(b)"], 0);
    let ratings = recap.ratings(&[Some(1), None, Some(4), Some(3)]).unwrap();
    // The third is another player's, who chose alike.
    for mark in [0, 0, 1] {
        learner.count(&log, mark);
        learner.rate(&recap, &ratings);
    }
    let counts: Vec<_> = cases.actions.iter().map(|it| (it.chosen, it.expected)).collect();
    assert_eq!(counts, [(4.0, 1.5), (2.0, 1.5), (0.0, 1.5), (0.0, 1.5), (0.0, 0.0)]);
    let [case] = &cases.cases[..] else { panic!("{cases:?}") };
    assert_eq!((case.points[0].rating, case.deeds[0].rating), (Some(-1.0), None));
    assert_eq!((case.overall, case.confidence), (0.5, 0.5));
    assert_eq!(recap.ratings(&[Some(1), None, None, Some(3)]), None);
}

#[test]
fn a_repeated_hint_is_asked_about_once() {
    let deed = |name: &str| Moment { name: name.into(), text: name.into(), turn: 0 };
    let recap = Recap { deeds: ["(x)", "(x)", "(y)"].map(deed).into(), ..Recap::default() };
    assert_eq!(recap.questions().len(), 4);
    let ratings = recap.ratings(&[1, 5, 3, 3].map(Some)).unwrap();
    assert_eq!(ratings.deeds, [Some(-1.0), None, Some(1.0)]);
}

#[test]
fn merging_two_files_is_the_same_as_learning_all_their_plays() {
    let stored = |seeds| read(&random_cases(seeds).to_xml()).unwrap();
    let (mut merged, later) = (stored(0..100), stored(100..200));
    assert_eq!(merged.merge(&later).cases, 100);
    assert!(merged.merge(&later).is_nothing());
    assert_eq!(merged, random_cases(0..200));
}
