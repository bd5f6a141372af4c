use std::collections::BTreeMap;

use plotwright_study::analysis::{Analysis, Replay, Settings, tidy_csv};
use plotwright_study::data::Dataset;
use plotwright_study::record::{Answer, Origin, QuestionKind, Record, Timing, Value};
use plotwright_study::report::Report;

use crate::support::*;

const MARKUP: &str = "=<img src=x>\u{1b}";

/// Meets every design, and has [`MARKUP`] wherever there can be text.
fn record(who: usize, mut number: impl FnMut() -> f64) -> Record {
    let mut p = person(format!("{MARKUP}{who}"));
    p.record.header.study = MARKUP.into();
    p.record.header.factors.insert(MARKUP.into(), MARKUP.into());
    for (condition, repeat) in [(MARKUP, 0), (MARKUP, 1), ("b", 0)] {
        p = p.trial(MARKUP, condition, repeat).reads(MARKUP, true, timed(number()));
        p = p.chooses(MARKUP).scores(number());
        for kind in [QuestionKind::Likert, QuestionKind::Preference, QuestionKind::Choice] {
            let about = Some(format!("{MARKUP}{repeat}"));
            p = p.answers(Answer {
                about,
                ..answer(kind, MARKUP, &[MARKUP, "b"], number() as usize % 3)
            });
        }
    }
    let value = Value::Text(MARKUP.into());
    p.answers(Answer { value, ..answer(QuestionKind::Text, MARKUP, &[], 0) }).finishes()
}

fn sample() -> Dataset {
    let mut rng = fastrand::Rng::with_seed(1);
    dataset((0..8).map(|who| record(who, || 500.0 + 900.0 * rng.f64())))
}

fn report(data: &Dataset) -> Report {
    Report::of(&Analysis::of(data, &Settings::default()))
}

fn tables(data: &Dataset) -> BTreeMap<&str, Vec<BTreeMap<String, String>>> {
    let parse = |bytes: Vec<u8>| {
        csv::Reader::from_reader(&bytes[..]).deserialize().map(Result::unwrap).collect()
    };
    tidy_csv(data, &Settings::default()).into_iter().map(|(name, csv)| (name, parse(csv))).collect()
}

#[test]
fn text_stays_text_in_pages_terminals_and_spreadsheets() {
    let data = sample();
    assert_eq!(report(&data).sections.len(), 8);
    for report in [report(&data), Report::of_replay(&Replay::of(&data.records[0]))] {
        let html = report.to_html();
        assert!(html.contains("&lt;img") && !html.contains("<img") && !html.contains("<script"));
        assert!(!report.to_text().contains('\u{1b}'));
    }
    let tables = tables(&data);
    let cells = tables.values().flatten().flatten().flat_map(|(name, cell)| [name, cell]);
    assert!(cells.into_iter().all(|cell| !cell.starts_with('=') && !cell.contains("WORKER")));
}

#[test]
fn only_real_data_goes_unlabelled() {
    for (origin, label) in [(Origin::Simulated, "Simulated"), (Origin::Pilot, "Pilot")] {
        let html = report(&Dataset { origin, ..sample() }).to_html();
        assert!(html.contains(&format!("{label} data.")));
        assert_eq!(
            html.matches("<svg").count(),
            html.matches(&format!("<title>{label}: ")).count()
        );
    }
    assert_eq!(report(&Dataset { origin: Origin::Participant, ..sample() }).warning, None);
}

#[test]
fn the_codebook_explains_every_column_and_excluded_rows_are_marked() {
    let data = sample();
    let mut all = tables(&data);
    let codebook = all.remove("codebook.csv").unwrap();
    let mut explained: Vec<_> = codebook.iter().map(|e| (&e["file"][..], &e["column"])).collect();
    explained.sort();
    let columns = all.iter().flat_map(|(&file, rows)| rows[0].keys().map(move |name| (file, name)));
    assert_eq!(Vec::from_iter(columns), explained);
    assert_eq!([all["readings.csv"].len(), all["answers.csv"].len()], [8 * 3, 8 * 10]);

    let hidden = Timing { hidden_ms: 1.0, ..timed(700.25) };
    let data = dataset([person("a").trial("quay", "same", 0).target(hidden).record]);
    let row = &tables(&data)["readings.csv"][0];
    let cells = ["ms", "factor_list", "time_excluded", "participant_excluded"].map(|c| &row[c]);
    assert_eq!(cells, ["700.250", "A", "hidden", "unfinished"]);
}

#[test]
fn thin_or_absurd_data_still_makes_a_report() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..100 {
        let numbers = [500.0, 501.0, 0.0, -1.0, 1e308, -1e308];
        let (people, variety) = (rng.usize(1..4), rng.usize(1..=numbers.len()));
        let data = dataset((0..people).map(|who| record(who, || numbers[rng.usize(..variety)])));
        let html = report(&data).to_html();
        assert!(!html.contains("NaN"));
    }
    let alone = report(&dataset([record(0, || 500.0)])).to_text();
    assert!(alone.contains("not tested, because there are too few observations"));
}
