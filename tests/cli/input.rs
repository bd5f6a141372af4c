//! Stories as people really save them.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::support::{DOMAIN, PROBLEM, folder, folder_of, run};

const PLAN: &str = "(take player penny quay)\n(walk player quay boat)\n";

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_pair_a_folder_and_a_zip_are_the_same_story() {
    let story = folder(DOMAIN, PROBLEM);
    assert_eq!(
        run("plan", &[&story.path().join("domain.pddl"), &story.path().join("problem.pddl")])
            .stdout,
        PLAN
    );

    let zip = zip_of(&[
        ("My story/domain.pddl", DOMAIN.as_bytes()),
        ("My story/problem.pddl", PROBLEM.as_bytes()),
        ("__MACOSX/My story/._domain.pddl", b"\0\x05"),
    ]);
    assert_eq!(
        run("plan", &[&folder_of(&[("story.zip", &zip)]).path().join("story.zip")]).stdout,
        PLAN
    );
}

#[test]
fn letter_case_marks_line_ends_and_latin_comments_change_nothing() {
    let domain = format!("\u{FEFF}{}", DOMAIN.to_uppercase().replace('\n', "\r\n\r\n"));
    let problem = [b"; by Ren\xE9e\n", PROBLEM.as_bytes()].concat();
    let story = folder_of(&[("Domain.PDDL", domain.as_bytes()), ("PROBLEM.pddl", &problem)]);
    assert_eq!(run("plan", &[story.path()]).stdout, PLAN);
}

#[test]
fn what_cannot_be_read_is_named() {
    let utf16: Vec<u8> = "\u{FEFF}(define)".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bomb = zip_of(&[("domain.pddl", &vec![b' '; 65 << 20])]);
    let story =
        folder_of(&[("domain.pddl", &utf16), ("notes.zip", b"not a zip"), ("bomb.zip", &bomb)]);
    for (path, cause) in [
        ("", "not UTF-8"),
        ("", "no `problem.pddl`"),
        ("domain.pddl", "two paths"),
        ("notes.zip", "the zip cannot be read"),
        ("bomb.zip", "too large"),
        ("missing", "missing"),
    ] {
        let refused = run("check", &[&story.path().join(path)]);
        assert_eq!(refused.status, 2);
        assert!(refused.stderr.contains(cause), "{}", refused.stderr);
    }
}
