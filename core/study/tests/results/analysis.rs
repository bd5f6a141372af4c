use plotwright_study::analysis::*;
use plotwright_study::record::QuestionKind::{Attention, Comprehension};
use plotwright_study::record::{Answer, Exit, QuestionKind, Record, Timing};
use plotwright_study::stats::{self, Undefined};

use crate::support::*;

fn analyse(records: impl IntoIterator<Item = Record>) -> Analysis {
    Analysis::of(&dataset(records), &Settings::default())
}

#[test]
fn each_participant_is_excluded_for_one_reason_that_can_be_turned_off() {
    let marked = |name, marks: &[bool]| {
        let practising = person(name).trial("practice", "same", 0);
        marks.iter().fold(practising, |p, &mark| p.marked(Comprehension, mark))
    };
    let data = dataset([
        marked("half", &[true, false]).finishes(),
        marked("third", &[true, false, false]).finishes(),
        marked("careless", &[false]).marked(Attention, false).exits(Exit::FailedCheck),
        marked("left", &[true]).record,
        person("early").record,
        person("withdrew").exits(Exit::Withdrew),
        person("declined").exits(Exit::NoConsent),
    ]);
    let analysis = Analysis::of(&data, &Settings::default());
    assert_eq!(Vec::from_iter(analysis.exclusions.participants.values()), [&1, &1, &2, &1, &1]);
    let Counts { started, finished, analysed, .. } = analysis.recruitment.groups["list A"];
    assert_eq!((started, finished, analysed), (7, 2, 1));
    let places = [("After consent".into(), 1), ("Trial 1 (practice)".into(), 1)];
    assert_eq!(analysis.recruitment.left_at, places);

    let (drops_unfinished, max_failed_checks, min_comprehension) = (false, Some(1), 0.0);
    let lenient =
        Settings { drops_unfinished, max_failed_checks, min_comprehension, ..Settings::default() };
    assert_eq!(Analysis::of(&data, &lenient).exclusions.participants_kept, 5);
}

#[test]
fn flagged_times_are_dropped_before_outliers_are_sought() {
    let odd = [
        Timing { hidden_ms: 5.0, ..timed(900_000.0) },
        Timing { is_after_reload: true, ..timed(1000.0) },
        Timing { blurred_ms: 5.0, ..timed(1000.0) },
        timed(2.0),
        timed(9000.0),
    ];
    let timings = (0..20).map(|step| timed(1000.0 + f64::from(step))).chain(odd);
    let practised = person("a").trial("practice", "same", 0).target(timed(50_000.0));
    let reader = timings.fold(practised.trial("quay", "same", 0), Person::target);
    let exclusions = analyse([reader.finishes()]).exclusions;
    use TimeExclusion::*;
    assert_eq!(exclusions.times, [Hidden, Reloaded, Implausible, Outlier].map(|r| (r, 1)).into());
    assert_eq!(exclusions.times_kept, 21);
}

#[test]
fn reading_times_are_paired_by_participant_and_by_item() {
    // Two lists; each row is a participant, and each column an item.
    let times = [[1000.0, 1500.0, 1200.0], [2300.0, 2100.0, 2700.0], [900.0, 1000.0, 700.0]];
    let records = times.iter().enumerate().map(|(who, times)| {
        let read = |p: Person, (item, &ms)| {
            p.trial(item, ["a", "b"][(who + item) % 2], 0).target(timed(ms))
        };
        times.iter().enumerate().fold(person(who), read).finishes()
    });
    let comparison = analyse(records).reading.unwrap().comparisons.remove(0);
    let by_participant = stats::one_sample_t(&[400.0, 400.0, 200.0]);
    assert_eq!(comparison.by_participant.test, by_participant.into());
    assert_eq!(comparison.by_item.test, stats::one_sample_t(&[1350.0, -850.0, 1750.0]).into());
    assert_eq!(comparison.pooled.result().unwrap().estimate, 1875.0 - 1180.0);
}

#[test]
fn between_participants_times_and_ratings_use_each_persons_mean() {
    let people = [("a", [1, 2]), ("a", [2, 2]), ("a", [3, 5]), ("b", [5, 4]), ("b", [4, 4])];
    let analysis = analyse(people.iter().enumerate().map(|(who, (condition, points))| {
        let about = |at: usize| Answer { about: Some(at.to_string()), ..rating(points[at]) };
        let reader = person(who).trial("quay", condition, 0).target(timed(500.0 + who as f64));
        reader.answers(about(0)).after_trials().answers(about(1)).finishes()
    }));
    let comparison = &analysis.reading.unwrap().comparisons[0];
    assert!(!comparison.by_participant.is_paired);
    assert_eq!(comparison.by_participant.test, comparison.pooled);
    assert_eq!(comparison.by_item.test, Finding::Undefined(Undefined::TooFew));

    let [whole, first, _] = &analysis.ratings[..] else { panic!() };
    let test = |b, a| stats::mann_whitney(b, a).map(RatingTest::MannWhitney).into();
    assert_eq!(whole.question.tallies[0].counts, [1, 3, 1, 0, 1]);
    assert_eq!(whole.comparisons[0].test, test(&[4.5, 4.0][..], &[1.5, 2.0, 4.0][..]));
    assert_eq!(first.comparisons[0].test, test(&[5.0, 4.0], &[1.0, 2.0, 3.0]));
}

#[test]
fn ratings_by_the_same_people_are_paired() {
    let analysis = analyse([[1, 2], [2, 5], [3, 4]].iter().enumerate().map(|(who, &[a, b])| {
        person(who)
            .trial(1, "a", 0)
            .answers(rating(a))
            .trial(1, "b", 0)
            .answers(rating(b))
            .finishes()
    }));
    let paired = stats::one_sample_t(&[1.0, 3.0, 1.0]).map(RatingTest::Paired);
    assert_eq!(analysis.ratings[0].comparisons[0].test, paired.into());
}

#[test]
fn preferences_are_corrected_together() {
    let records = (0..20).map(|who| {
        let vote = |p: Person, (id, wins)| {
            p.answers(answer(
                QuestionKind::Preference,
                id,
                &["old", "new"],
                usize::from(who < wins),
            ))
        };
        [("a", 16), ("b", 13), ("c", 18), ("d", 16)].into_iter().fold(person(who), vote).finishes()
    });
    let settings = Settings { expected: Some("new".into()), ..Settings::default() };
    let preferences = Analysis::of(&dataset(records), &settings).preferences;
    let adjusted: Vec<_> =
        preferences.iter().map(|p| format!("{:.4}", p.adjusted_p.unwrap())).collect();
    assert_eq!(adjusted, ["0.0079", "0.1316", "0.0008", "0.0079"]);
    assert_eq!(preferences[0].counts, [16, 4]);
}

#[test]
fn repeated_plays_give_slopes_and_paths() {
    let scores: [&[f64]; 3] = [&[1.0, 2.0, 3.0], &[0.0, 4.0], &[9.0]];
    let analysis = analyse(scores.iter().enumerate().map(|(who, scores)| {
        let play = |p: Person, (repeat, &score)| {
            let way = if score > 2.0 { "Row" } else { "Swim" };
            p.trial("quay", "a", repeat).chooses("Go").chooses(way).scores(score)
        };
        (0..).zip(*scores).fold(person(who), play).finishes()
    }));
    let learning = &analysis.learning[0];
    let slope = learning.slope.result().unwrap();
    assert_eq!(format!("{:.6} {:.6} {}", slope.estimate, slope.t, slope.df), "2.500000 1.666667 1");
    assert_eq!(Vec::from_iter(learning.curve.iter().map(|at| at.1.n)), [3, 2, 1]);
    let routes = analysis.paths[0].routes.iter().map(|r| (r.actions.concat(), r.count));
    assert_eq!(Vec::from_iter(routes), [("(Go)(Swim)".into(), 3), ("(Go)(Row)".into(), 3)]);
    let json = serde_json::to_string(&analysis).unwrap();
    assert_eq!(serde_json::from_str::<Analysis>(&json).unwrap(), analysis);
}

#[test]
fn knowledge_is_the_share_known_of_what_each_play_observed() {
    use plotwright_story::Standing::{Known as K, NotKnown as N, Unobserved as U};
    let plays = [[[N, N, U], [K, N, U], [K, U, U]], [[K, N, U], [U, U, U], [K, K, K]]];
    let analysis = analyse(plays.iter().enumerate().map(|(who, plays)| {
        let play =
            |p: Person, (repeat, shown): (_, &[_; 3])| p.trial("quay", "a", repeat).shows(shown);
        (0..).zip(plays).fold(person(who), play).finishes()
    }));
    assert!(analysis.learning.is_empty());
    let knowledge = &analysis.knowledge[0];
    let curve = knowledge.curve.iter().map(|(play, it)| (*play, it.n, it.mean));
    assert_eq!(Vec::from_iter(curve), [(1, 2, 0.25), (2, 1, 0.5), (3, 2, 1.0)]);
    assert!((knowledge.slope.result().unwrap().estimate - 0.375).abs() < 1e-12);
}
