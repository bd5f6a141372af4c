//! What an editor asks of the text.

use plotwright_pddl::{LineIndex, Position, TokenKind, highlight, suggest};

#[test]
fn half_written_text_is_highlighted() {
    use TokenKind::*;
    let words = [
        ("(define", Keyword),
        ("(domain", Keyword),
        ("ferry)", Definition),
        ("(:types", Keyword),
        ("shore)", Type),
        ("(:predicates", Keyword),
        ("(at", Definition),
        ("?x", Variable),
        ("-", Operator),
        ("(either", Operator),
        ("a", Type),
        ("b)", Type),
        ("(:ACTION", Keyword),
        ("cross", Definition),
        (";(note)\n", Comment),
        (":effect", Keyword),
        ("(AND", Operator),
        ("(at", Predicate),
        ("52nd", Object),
        ("2.5", Number),
    ];
    let text = words.map(|(word, _)| word).join(" ");
    let found = highlight(&text).into_iter().map(|(_, kind)| kind).filter(|&kind| kind != Paren);
    assert_eq!(found.collect::<Vec<_>>(), words.map(|(_, kind)| kind));
}

#[test]
fn positions_agree_with_counting_from_the_start() {
    let mut random = fastrand::Rng::with_seed(3);
    for round in 0..300 {
        let mut text = String::from(["", "\u{feff}"][round % 2]);
        text.extend(
            (0..20).map(|_| random.choice(["a", "é", "語", "𝄞", "\n", "\r\n", "\rb"]).unwrap()),
        );
        let index = LineIndex::new(&text);
        for byte in 0..text.len() + 3 {
            let (before, after) = text.split_at(text.floor_char_boundary(byte));
            assert_eq!(index.utf16_offset(byte as u32), before.encode_utf16().count() as u32);
            if !(before.ends_with('\r') && after.starts_with('\n')) {
                let plain = before.replace('\u{feff}', "").replace("\r\n", "\n");
                let lines: Vec<&str> = plain.split(['\n', '\r']).collect();
                let column = lines[lines.len() - 1].chars().count() as u32 + 1;
                assert_eq!(
                    index.position(byte as u32),
                    Position { line: lines.len() as u32, column }
                );
            }
        }
    }
}

#[test]
fn only_near_names_are_suggested() {
    let names = ["hall", "hallway", "cellar", "x"];
    assert_eq!(suggest("hlal", names), Some("hall"));
    assert_eq!(suggest("halway", names), Some("hallway"));
    assert_eq!(suggest("CELLAR", names), Some("cellar"));
    assert_eq!(suggest("garden", names), None);
    assert_eq!(suggest("y", names), None);
}
