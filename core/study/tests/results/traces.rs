use plotwright_story::cases::{Case, CaseAction, Cases, Rated};
use plotwright_story::direction::Feature;
use plotwright_story::{Package, Story};
use plotwright_study::report::Report;
use plotwright_study::stats::Undefined;
use plotwright_study::traces::{Distances, TraceAnalysis, cluster};

type Rows = Vec<Vec<f64>>;

#[test]
fn correlations_and_clusters_agree_with_scipy_and_scikit_learn() {
    for line in include_str!("cluster_answers.jsonl").lines() {
        let (points, ratings, r, p, labels, figures): (Rows, Rows, f64, f64, Vec<usize>, [f64; 3]) =
            serde_json::from_str(line).unwrap();
        let distances = Distances::euclidean(&points);
        let agreement = distances.agreement(&Distances::euclidean(&ratings)).unwrap();
        assert!((agreement.r - r).abs() < 1e-9, "{agreement:?} against {r}");
        // Both are estimates from shuffles, so they agree to within three standard errors.
        let margin = 0.01 + 3.0 * (p * (1.0 - p) / 200.0).sqrt();
        assert!((agreement.p - p).abs() < margin, "{agreement:?} against {p}");
        assert_eq!(cluster(&distances, 4)[labels.iter().max().unwrap() - 1], labels);
        let found = distances.partition(&labels);
        for (own, theirs) in
            [found.within, found.between, found.silhouette].into_iter().zip(figures)
        {
            assert!((own - theirs).abs() < 1e-9, "{found:?} against {figures:?}");
        }
    }
}

/// Those who knock love the bell, and those who wait hate it. Their pace says nothing.
fn analyse(people: usize, simulated: usize) -> TraceAnalysis {
    let story = Story::load(&Package::from_files([
        (
            Package::DOMAIN,
            "(define (domain d) (:predicates (rung)) (:action knock :effect (rung)))",
        ),
        (Package::PROBLEM, "(define (problem p) (:domain d) (:init) (:goal (rung)))"),
        (Package::SCRIPT, "<story><plot-point name='Bell' is='(rung)'/></story>"),
    ]));
    let case = |index: usize| {
        let rating = [1.0, -1.0][index % 2];
        Case {
            trace: vec![index as u32 % 2; 4],
            points: vec![Rated { what: 0, turn: 4, rating: Some(rating) }],
            overall: rating / 2.0,
            seconds: (index < 12).then_some([8.0, 40.0][index / 2 % 2]),
            is_simulated: index >= people,
            ..Case::default()
        }
    };
    let action = |text: &str| CaseAction { text: text.into(), ..CaseAction::default() };
    let cases = Cases {
        actions: vec![action("(knock)"), action("(wait)")],
        points: vec!["Bell".into()],
        cases: (0..people + simulated).map(case).collect(),
        ..Cases::default()
    };
    TraceAnalysis::of(&story.value.unwrap(), &cases)
}

#[test]
fn the_features_that_go_with_ratings_are_found_and_no_others() {
    let analysis = analyse(20, 0);
    let group = |feature| analysis.groups.iter().find(|it| it.feature == feature).unwrap();
    let actions = group(Some(Feature::Actions));
    let agreement = actions.agreement.result().unwrap();
    assert!(agreement.r > 0.999_999 && agreement.p == 0.005);
    assert_eq!(actions.partitions.len(), 1, "there are only two ways to play");
    let marks: Vec<_> =
        actions.clusters.iter().map(|it| (&*it.feature, it.mean, it.ratings[0])).collect();
    assert_eq!(marks, [("share of using", 1.0, 0.5), ("share of no-effect", 1.0, -0.5)]);

    let time = group(None);
    assert!(time.cases == 12 && time.agreement.result().unwrap().p > 0.5);
    assert_eq!(Vec::from_iter(time.clusters.iter().map(|it| it.mean)), [2.0, 10.0]);
    assert_eq!(group(Some(Feature::Director)).agreement.result(), Err(Undefined::NoVariance));
    assert_eq!(group(Some(Feature::Experience)).agreement.result(), Err(Undefined::TooFew));
    assert!(Report::of_traces(&analysis).to_text().contains("alike in actions (r = 1.00)"));
}

#[test]
fn simulated_cases_are_labelled_until_people_replace_them_and_many_are_sampled() {
    let told = |people, simulated| {
        let analysis = analyse(people, simulated);
        let report = Report::of_traces(&analysis);
        (analysis.analysed, report.warning.is_some(), report.sections.len())
    };
    assert_eq!([told(0, 0), told(2, 0), told(3, 0)], [(0, false, 0), (2, false, 0), (3, false, 2)]);
    assert_eq!([told(9, 5), told(10, 5)], [(14, true, 2), (10, false, 2)]);
    assert_eq!(told(0, 1001), (300, true, 2));
}
