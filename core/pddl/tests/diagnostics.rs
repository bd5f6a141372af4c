//! Runs `fixtures/cases.txt`, whose opening lines explain its format.

mod common;

use plotwright_pddl::Span;

/// The text without its «» marks, and the spans that they marked.
fn unmark(marked: &str) -> (String, Vec<Span>) {
    let (mut text, mut spans, mut start) = (String::new(), Vec::new(), 0);
    for character in marked.chars() {
        match character {
            '«' => start = text.len(),
            '»' => spans.push((start..text.len()).into()),
            _ => text.push(character),
        }
    }
    (text, spans)
}

fn run(case: &str) -> Result<(), String> {
    let mut files = [common::DOMAIN, common::PROBLEM].map(|text| text.replace('\r', ""));
    let mut expected = Vec::new();
    for line in case.lines().skip(1).filter(|line| !line.is_empty()) {
        let (kind, rest) = line.split_once(": ").unwrap();
        if kind == "error" || kind == "warning" {
            let (message, hint) = rest.split_once(" | ").unwrap_or((rest, ""));
            expected.push((kind == "error", message, hint));
            continue;
        }
        let edit = rest.replace("\\n", "\n");
        let (old, new) = edit.split_once(" =>").unwrap();
        let new = new.trim_start_matches(' ');
        let file = &mut files[usize::from(kind == "problem")];
        assert!(old == "*" || file.contains(old), "nothing to replace: {line}");
        *file = if old == "*" { new.into() } else { file.replacen(old, new, 1) };
    }
    let [(domain, in_domain), (problem, in_problem)] = files.map(|file| unmark(&file));
    let places = in_domain.iter().map(|&span| ("domain", span));
    let places = places.chain(in_problem.iter().map(|&span| ("problem", span)));

    let found = common::check(&domain, &problem).diagnostics;
    let agrees = found.iter().map(|found| (&*found.file, found.span)).eq(places)
        && found.len() == expected.len()
        && found.iter().zip(expected).all(|(found, (is_error, message, hint))| {
            found.is_error() == is_error
                && found.message == message
                && found.hint.as_ref().is_some_and(|whole| whole.contains(hint))
        });
    if agrees { Ok(()) } else { Err(format!("# {case}\nfound {found:?}\n")) }
}

#[test]
fn each_mistake_has_its_message_and_place() {
    let cases: Vec<&str> = include_str!("fixtures/cases.txt").split("\n# ").skip(1).collect();
    assert!(!cases.is_empty());
    let failures: Vec<String> = cases.into_iter().filter_map(|case| run(case).err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
