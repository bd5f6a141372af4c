use plotwright_study::stats::*;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    test: String,
    inputs: Vec<Vec<f64>>,
    answers: Vec<f64>,
}

fn answer(Case { test, inputs, .. }: &Case) -> Result<Vec<f64>> {
    let (a, b) = (&inputs[0], &inputs[inputs.len() - 1]);
    let pairs: Vec<_> = a.iter().zip(b).map(|(&a, &b)| [a, b]).collect();
    let all = |t: TTest| vec![t.estimate, t.interval[0], t.interval[1], t.t, t.df, t.p, t.d];
    Ok(match test.as_str() {
        "welch" => all(welch_t(Summary::of(a)?, Summary::of(b)?)?),
        "welch_of_summaries" => {
            let [a, b] = [a, b].map(|s| Summary { n: s[0] as usize, mean: s[1], sd: Some(s[2]) });
            welch_t(a, b).map(|t| vec![t.interval[0], t.interval[1], t.t, t.p])?
        }
        "paired" => all(paired_t(&pairs)?),
        "one_sample" => all(one_sample_t(a)?),
        "summary" => {
            let s = Summary::of(a)?;
            [[s.mean, s.sd.unwrap(), s.standard_error().unwrap()], Spread::of(a)?.quartiles]
                .concat()
        }
        "slope" => vec![slope(&pairs)?],
        "pearson" => pearson(&pairs).map(|c| vec![c.r, c.p])?,
        "mann_whitney" => mann_whitney(a, b).map(|m| vec![m.u, m.z, m.p, m.r])?,
        "benjamini_hochberg" => benjamini_hochberg(a),
        "binomial" => {
            let [both, more] = [false, true].map(|one| binomial(a[0] as u64, a[1] as u64, one));
            vec![both?.p, more?.p, both?.interval[0], both?.interval[1]]
        }
        other => panic!("no test is named {other}"),
    })
}

#[test]
fn every_statistic_agrees_with_scipy() {
    for (line, text) in (1..).zip(include_str!("scipy_answers.jsonl").lines()) {
        let case: Case = serde_json::from_str(text).unwrap();
        let ours = answer(&case).unwrap();
        assert_eq!(ours.len(), case.answers.len());
        for (ours, theirs) in ours.iter().zip(&case.answers) {
            assert!((ours - theirs).abs() < 1e-6, "line {line}, {}: {ours}, {theirs}", case.test);
        }
    }
}

/// Garcia 2019, the four preference questions.
#[test]
fn published_preferences() {
    let ps = [16, 13, 18, 16].map(|wins| binomial(wins, 20 - wins, true).unwrap().p);
    let adjusted: Vec<_> = benjamini_hochberg(&ps).iter().map(|p| format!("{p:.3}")).collect();
    assert_eq!([&adjusted[0], &adjusted[1], &adjusted[3]], ["0.008", "0.132", "0.008"]);
    assert!(benjamini_hochberg(&ps)[2] < 0.001);
}

/// Robertson 2017, 6.4 and 6.5. The sample sizes are inferred from the rounded figures given
/// there, so the degrees of freedom can only come close.
#[test]
fn published_reading_times() {
    let sample = |n, mean, sd| Summary { n, mean, sd: Some(sd) };
    for (slow, fast, expected) in [
        (sample(328, 2302.0, 1315.0), sample(258, 2058.0, 1143.0), (578.0, "t = 2.40, p = 0.017")),
        (sample(138, 2908.0, 1829.0), sample(139, 2328.0, 1200.0), (235.0, "t = 3.12, p = 0.002")),
    ] {
        let TTest { t, df, p, .. } = welch_t(slow, fast).unwrap();
        assert_eq!(format!("t = {t:.2}, p = {p:.3}"), expected.1);
        assert!((df - expected.0).abs() < 1.5, "{df}");
    }
}

#[test]
fn degenerate_data_gives_a_reason() {
    use Undefined::*;
    assert_eq!(one_sample_t(&[]), Err(TooFew));
    assert_eq!(one_sample_t(&[4.0]), Err(TooFew));
    assert_eq!(one_sample_t(&[0.1; 3]), Err(NoVariance));
    assert_eq!(one_sample_t(&[1e308, -1e308]), Err(OutOfRange));
    assert_eq!(paired_t(&[[1000.3, 1000.2], [2000.4, 2000.3]]), Err(NoVariance));
    assert_eq!(mann_whitney(&[], &[1.0]), Err(TooFew));
    assert_eq!(mann_whitney(&[3.0; 4], &[3.0]), Err(NoVariance));
    assert_eq!(binomial(0, 0, false), Err(TooFew));
    assert_eq!(slope(&[[1.0, 2.0]]), Err(TooFew));
    assert_eq!(slope(&[[1.0, 2.0], [1.0, 3.0]]), Err(NoVariance));
    assert_eq!(pearson(&[[1.0, 5.0], [2.0, 5.0], [3.0, 5.0]]), Err(NoVariance));
    assert_eq!(pearson(&[[1.0, 2.0], [2.0, 4.0], [3.0, 6.0]]).unwrap().p, 0.0);
}

#[test]
fn no_input_gives_nan() {
    let mut rng = fastrand::Rng::with_seed(1);
    let values = [0.0, 0.0, 1.0, 1.0, 0.1, -3.0, 1e-200, 1e150, 1e308, f64::NAN];
    let tests = ["welch", "paired", "one_sample", "slope", "pearson", "mann_whitney"];
    for test in tests.iter().cycle().take(6000) {
        let mut sample = || (0..rng.usize(..5)).map(|_| rng.choice(values).unwrap()).collect();
        let case =
            Case { test: test.to_string(), inputs: vec![sample(), sample()], answers: vec![] };
        let ours = answer(&case).unwrap_or_default();
        assert!(ours.iter().all(|value| value.is_finite()), "{test} {:?}: {ours:?}", case.inputs);
    }
}
