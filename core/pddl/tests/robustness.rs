//! Damaged, oddly saved and oversized files.

mod common;

use common::{DOMAIN, PROBLEM, check};
use plotwright_pddl::syntax::{MAX_FILE_BYTES, MAX_NESTING};
use plotwright_pddl::{LineIndex, Location, TokenKind, check_query, highlight};

fn errors(domain: &str, problem: &str) -> Vec<String> {
    let diagnostics = check(domain, problem).diagnostics.into_iter();
    diagnostics.filter(|found| found.is_error()).map(|found| found.message).collect()
}

#[test]
fn one_wrong_parenthesis_is_one_error() {
    for (text, is_domain) in [(DOMAIN, true), (PROBLEM, false)] {
        for (span, _) in highlight(text).into_iter().filter(|(_, kind)| *kind == TokenKind::Paren) {
            for copies in [0, 2] {
                let mut damaged = text.to_string();
                damaged.replace_range(
                    span.range(),
                    &format!("{} ", text[span.range()].repeat(copies)),
                );
                let found =
                    if is_domain { errors(&damaged, PROBLEM) } else { errors(DOMAIN, &damaged) };
                let at = LineIndex::new(text).position(span.start);
                assert_eq!(found.len(), 1, "{copies} copies at {at:?}: {found:?}");
            }
        }
    }
}

fn mutate(text: &str, random: &mut fastrand::Rng) -> String {
    const SCRAPS: &str = "( ) (( )) () - ? ; \n \r \u{feff} é 𝄞 -é :effect (:action (:init (define \
        (and (not (forall (when (either (= (intends expression 1e999 (:derived (increase";
    let scraps: Vec<&str> = SCRAPS.split(' ').collect();
    let mut text = text.to_string();
    for _ in 0..random.usize(..6) {
        let start = text.floor_char_boundary(random.usize(..=text.len()));
        let longest = random.choice([1, 8, 60, 2000]).unwrap();
        let end = text.floor_char_boundary(start + random.usize(..=longest));
        match random.u8(..4) {
            0 => text.replace_range(start..end, ""),
            1 => {
                let copy = text[start..end].to_string();
                text.insert_str(text.floor_char_boundary(random.usize(..=text.len())), &copy);
            }
            _ => text.insert_str(start, &format!("{} ", random.choice(&scraps).unwrap())),
        }
    }
    text
}

#[test]
fn mutations_neither_panic_nor_point_outside_the_text() {
    let model = check(DOMAIN, PROBLEM).value.unwrap();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..3000 {
        let domain = mutate(DOMAIN, &mut random);
        check(&domain, &mutate(PROBLEM, &mut random));

        let tokens = highlight(&domain);
        assert!(
            tokens
                .iter()
                .all(|(span, _)| domain.get(span.range()).is_some_and(|it| !it.is_empty()))
        );
        assert!(tokens.is_sorted_by(|(one, _), (next, _)| one.end <= next.start));

        let query = mutate("(forall (?p - person) (or (tired ?p) (at ?p quay)))", &mut random);
        let at = Location { file: "story.xml".into(), span: (0..query.len()).into() };
        for found in check_query(&model, &query, &at, &[]).diagnostics {
            assert!(query.get(found.span.range()).is_some());
        }
    }
}

#[test]
fn every_prefix_of_a_file_is_an_error() {
    for end in 0..DOMAIN.trim_end().len() {
        assert!(check(&DOMAIN[..end], PROBLEM).value.is_none());
    }
}

#[test]
fn files_read_the_same_however_they_are_saved() {
    let summary = |domain: &str, problem: &str| {
        let checked = check(domain, problem);
        let model = format!("{:?}", checked.value.unwrap());
        let without_spans = model.split("Span {").map(|part| part.split_once('}').unwrap().1);
        (without_spans.collect::<String>(), checked.diagnostics)
    };
    let variants: [fn(&str) -> String; 7] = [
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " ; (заметка\n\n"),
        |text| text.replace("  ", "\t").replace(' ', "\u{a0}"),
        |text| format!("{}\u{1a}", text.trim_end()),
        |text| text.to_uppercase(),
    ];
    for variant in variants {
        assert_eq!(summary(&variant(DOMAIN), &variant(PROBLEM)), summary(DOMAIN, PROBLEM));
    }
}

#[test]
fn nesting_up_to_the_limit_fits_half_a_browser_stack() {
    let nested = |opening: &str, depth: usize| {
        format!("{}(foggy){}", opening.repeat(depth), ")".repeat(depth))
    };
    let run = move || {
        for (field, opening) in [
            (":precondition", "(and "),
            (":precondition", "(exists () "),
            (":effect", "(and "),
            (":effect", "(when () "),
            (":effect", "(forall () "),
        ] {
            let domain = |depth| {
                let action = format!("(:action deep {field} {}) (:axiom", nested(opening, depth));
                DOMAIN.replace("(:axiom", &action)
            };
            assert_eq!(errors(&domain(MAX_NESTING - 3), PROBLEM), [""; 0]);
            for depth in [MAX_NESTING - 2, 100_000] {
                let found = errors(&domain(depth), PROBLEM);
                assert_eq!(found, ["parentheses are nested more than 200 deep"]);
            }
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(run).unwrap().join().unwrap();
}

#[test]
fn limits_are_named() {
    let chain: String = (0..5000).map(|index| format!("t{index} - t{} ", index + 1)).collect();
    for (domain, message) in [
        (" ".repeat(MAX_FILE_BYTES + 1), "the file is larger than 16 MB"),
        ("x".repeat(1001), "this name is longer than 1000 bytes"),
        ("(\0d\0e\0".into(), "the file is not plain text: it holds a NUL character"),
        (
            DOMAIN.replace("(:types", &format!("(:types {chain}")),
            "type `t0` has 100 or more ancestors",
        ),
    ] {
        assert_eq!(errors(&domain, PROBLEM), [message]);
    }
}

#[test]
fn a_flood_of_errors_leaves_room_for_the_other_file() {
    let found =
        errors(&(DOMAIN.to_string() + &")".repeat(5000)), &PROBLEM.replace(":goal", ":gaol"));
    assert_eq!(
        found[100..],
        ["more than 100 errors: the rest are not shown", "unknown section `:gaol`"]
    );
}
