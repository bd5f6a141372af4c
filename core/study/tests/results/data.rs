use plotwright_pddl::{Checked, LineIndex, Source};
use plotwright_study::data::*;
use plotwright_study::record::*;

use crate::support::*;

fn record(name: &str) -> Record {
    person(name).trial("quay", "same", 0).reads("潮, \"тихо\"\n", true, timed(1e3 / 3.0)).finishes()
}

fn read_texts(texts: &[&str]) -> Checked<Dataset> {
    read(texts.iter().map(|text| Source { name: "data", text }))
}

fn json(record: &Record) -> String {
    serde_json::to_string(record).unwrap()
}

fn batch(rows: &[(&str, String)]) -> String {
    let row =
        |(name, data): &(&str, String)| format!("WORKER-{name},TASK-{name},\"a\nb\",{data}\n");
    let header = "\"WorkerId\",\"AssignmentId\",\"Title\",\"Answer.data\",\"Approve\"\n";
    header.to_owned() + &rows.iter().map(row).collect::<String>()
}

fn lines_blamed(text: &str) -> Vec<u32> {
    let line = |start| LineIndex::new(text).position(start).line;
    read_texts(&[text]).diagnostics.iter().map(|warning| line(warning.span.start)).collect()
}

#[test]
fn every_format_gives_the_same_records_however_it_is_saved() {
    let records = [record("a"), record("b")];
    let expected = dataset(records.clone());
    let exported = export(&records);
    assert!(!exported.contains("WORKER") && !exported.contains("TASK"));
    let csv = batch(&[("a", encode(&records[0])), ("b", encode(&records[1]))]);
    let pretty = records.each_ref().map(|record| serde_json::to_string_pretty(record).unwrap());
    let forms = [
        vec![exported],
        pretty.to_vec(),
        vec![serde_json::to_string(&records).unwrap()],
        vec![serde_json::to_string_pretty(&records).unwrap(), "[ ]".into()],
        vec![csv.replace(',', ";")],
        vec![csv.replace(',', "\t")],
        vec![format!("Batch 1,,\n\n{}\n,,,\n", csv.replace("Answer.data", " ANSWER.DATA"))],
        vec![csv.repeat(2)],
    ];
    for (form, line_end) in forms.iter().flat_map(|f| ["\n", "\r\n", "\r"].map(|end| (f, end))) {
        let texts: Vec<_> =
            form.iter().map(|t| format!("\u{feff}{t}\n\n").replace('\n', line_end)).collect();
        let checked = read_texts(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(checked.diagnostics, [], "{texts:?}");
        assert_eq!(checked.value.unwrap().records, expected.records);
    }
}

#[test]
fn a_long_record_is_split_to_fit_spreadsheet_cells() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: String = (0..90_000).map(|_| rng.alphanumeric()).collect();
    let long = person("a").reads(&noise, false, timed(1.0)).finishes();
    let (names, values): (Vec<_>, Vec<_>) = form_fields(&long).into_iter().unzip();
    assert_eq!(names[..3], ["data", "data2", "data3"]);
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    assert!(
        values.iter().all(|v| v.len() < 32_767 && v.starts_with("pw") && v.chars().all(is_safe))
    );
    let (short, gaps) = (encode(&record("b")), ",{}".repeat(names.len() - 1));
    let csv = format!("Answer.{}\n{}\n{short}{gaps}", names.join(",Answer."), values.join(","));
    assert_eq!(read_texts(&[&csv]).value.unwrap(), dataset([long, record("b")]));
}

#[test]
fn damage_is_never_misread() {
    let (whole, text) = (record("a"), encode(&record("a")));
    for at in 0..text.len() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        for damaged in [before.to_owned(), format!("{before}A{after}"), format!("{before}é")] {
            assert!(decode(&damaged).ok().is_none_or(|record| record == whole), "{at}");
        }
    }
}

#[test]
fn what_is_unreadable_is_placed_and_the_rest_is_kept() {
    let newer = json(&Record { version: 2, ..record("c") });
    let text = format!(
        "{}\r\n\r\n{{\"version\":1,\r\n{newer}\r\n{}",
        json(&record("a")),
        json(&record("b"))
    );
    let checked = read_texts(&[&text]);
    assert_eq!(lines_blamed(&text), [3, 4]);
    assert!(checked.diagnostics[1].message.contains("version 2"));
    assert_eq!(checked.value.unwrap().records.len(), 2);

    let array =
        format!("[\n{},\n7,\n{},\n{{\"version\":1,", json(&record("a")), json(&record("b")));
    assert_eq!(lines_blamed(&array), [3, 5]);
    assert_eq!(read_texts(&[&array]).value.unwrap().records.len(), 2);

    let csv = batch(&[("a", encode(&record("a"))), ("b", encode(&record("b"))[..80].into())]);
    assert_eq!(lines_blamed(&csv.replace('\n', "\r\n")), [4]);
    let list = payment_list(&read_texts(&[&csv]).value.unwrap().payees, |_| None);
    assert!(String::from_utf8(list).unwrap().contains("WORKER-b,TASK-b,,unreadable"));
    assert!(read_texts(&["", "name,age\n"]).value.is_none());
}

#[test]
fn the_fullest_copy_wins_and_conflicts_are_reported() {
    let (whole, start) = (json(&record("a")), json(&person("a").record));
    let other = json(&person("a").chooses("Swim").record);
    let mut again = person("a").chooses("Swim").record;
    again.header.pseudonym = "z".into();
    for (copy, conflicts) in [(&start, 0), (&whole, 0), (&other, 1), (&json(&again), 1)] {
        for texts in [[&whole[..], copy], [copy, &whole]] {
            let checked = read_texts(&texts);
            assert_eq!(checked.diagnostics.len(), conflicts);
            assert_eq!(checked.value.unwrap(), dataset([record("a")]));
        }
    }
}

#[test]
fn withdrawal_erases_every_copy_but_not_the_debt() {
    let withdrawn = person("a").chooses("Swim").exits(Exit::Withdrew);
    let data = dataset([record("a"), withdrawn, person("=b").record]);
    let events = &data.record("a").unwrap().events;
    assert_eq!(Vec::from_iter(events.iter().map(|e| &e.what)), [&What::Exited(Exit::Withdrew)]);
    let list = String::from_utf8(payment_list(&data.payees, |exit| Some(format!("={exit:?}"))));
    assert_eq!(
        list.unwrap().lines().skip(1).collect::<Vec<_>>(),
        ["1,mturk,WORKER-=b,TASK-=b,,unfinished,", "1,mturk,WORKER-a,TASK-a,,withdrew,'=Withdrew"]
    );
}

#[test]
fn origins_and_studies_never_mix_and_revisions_are_reported() {
    let pool_with = |change: fn(&mut Header)| {
        let (mut pool, mut other) = (Pool::default(), record("b"));
        change(&mut other.header);
        [record("a"), other].into_iter().for_each(|record| pool.add(record));
        pool
    };
    let count = |pool: &Pool, selection| Some(pool.select(&selection).value?.records.len());
    let any = Selection::default;

    let pool = pool_with(|header| header.origin = Origin::Pilot);
    assert_eq!(count(&pool, any()), None);
    assert_eq!(count(&pool, Selection { origin: Some(Origin::Pilot), ..any() }), Some(1));
    let pool = pool_with(|header| header.study = "other".into());
    assert_eq!(count(&pool, any()), None);
    assert_eq!(count(&pool, Selection { study: Some("other".into()), ..any() }), Some(1));
    let pool = pool_with(|header| header.revision = "r2".into());
    assert!(pool.select(&any()).diagnostics[0].message.contains("r1, r2"));
    assert_eq!(count(&pool, any()), Some(2));
    assert_eq!(count(&pool, Selection { revision: Some("r2".into()), ..any() }), Some(1));
}
