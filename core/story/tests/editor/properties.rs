use std::fs;

use fastrand::Rng;
use plotwright_pddl::editor::Kind;
use plotwright_pddl::{Source, highlight};
use plotwright_story::Story;
use plotwright_story::editor::Analysis;

use super::*;

fn examples() -> Vec<Package> {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../stories")).unwrap();
    let mut folders: Vec<_> = folders.map(|folder| folder.unwrap().path()).collect();
    // Troy has folders of its own, and too many names to rename one by one.
    folders.retain(|folder| !folder.ends_with("troy"));
    folders.sort();
    let read = |folder: &std::path::PathBuf| {
        let files = [Package::DOMAIN, Package::PROBLEM, Package::SCRIPT]
            .map(|name| Some((name, fs::read_to_string(folder.join(name)).ok()?)));
        Some(Package::from_files(files.into_iter().collect::<Option<Vec<_>>>()?))
    };
    folders.iter().filter_map(read).chain([ferry()]).collect()
}

/// PDDL's tokens and comments, or XML's nodes but for the gaps between elements.
fn content(name: &str, text: &str) -> Vec<String> {
    if name.ends_with(".pddl") {
        return highlight(text).iter().map(|(span, _)| text[span.range()].to_owned()).collect();
    }
    let document = roxmltree::Document::parse(text).unwrap();
    let is_gap = |node: &roxmltree::Node| {
        node.is_text()
            && node.text().unwrap().trim().is_empty()
            && node.parent().unwrap().children().any(|it| it.is_element())
    };
    let describe = |node: roxmltree::Node| {
        let text = node.text().filter(|_| !node.is_element());
        format!("{:?} {:?} {text:?}", node.tag_name(), node.attributes().collect::<Vec<_>>())
    };
    document.descendants().filter(|node| !is_gap(node)).map(describe).collect()
}

#[test]
fn formatting_keeps_every_token_and_comment_and_is_idempotent() {
    const PDDL: &[&str] =
        &["", "", " ", "\n", "\t", "\r\n\r\n\r\n", "\r", " ; é (\n", "\u{200b}", "\n;;  \n"];
    const XML: &[&str] = &["", " ", "\n\n\n", "\r\n\t", "<!-- é <a> -->", "\n<!--\n-->\n"];
    let mut random = Rng::with_seed(5);
    for package in examples() {
        for (name, original) in package.files.iter().cycle().take(30) {
            let is_pddl = name.ends_with(".pddl");
            let pieces = if is_pddl {
                content(name, original)
            } else {
                original.split_inclusive(">\n").map(|it| it.trim().into()).collect()
            };
            let mut text = String::from(if random.bool() { "\u{feff}" } else { "" });
            let is_dense = random.bool();
            for piece in pieces {
                text += &piece;
                text += if piece.starts_with(';') { "\n" } else { " " };
                if !is_dense {
                    text += random.choice(if is_pddl { PDDL } else { XML }).unwrap();
                }
            }
            let once = language().format(Source { name, text: &text }).unwrap().apply(name, &text);
            assert_eq!(content(name, &once), content(name, &text));
            assert_eq!(
                language().format(Source { name, text: &once }).unwrap().edits,
                [],
                "{once}"
            );
        }
    }
}

/// The checker is the oracle: it would notice a mention that was missed, or wrongly taken.
#[test]
fn renaming_any_name_in_the_examples_leaves_them_as_sound_as_they_were() {
    let language = language();
    for package in examples() {
        let index = Analysis::new(&language, &package).index;
        let problems = |package: &Package| Story::proofread(package).len();
        let expected = problems(&package);
        // Without a `player` attribute, the player is known by name.
        let declared = index.words.iter().filter(|it| it.declares.is_some() && it.name != "player");
        for word in declared.filter(|word| index.can_rename(word).is_ok()) {
            let renamed = applied(&package, &index.rename(word, "brand-new").unwrap());
            let found = Story::proofread(&renamed);
            // What is seen is worked out from predicates such as `at`, so warnings may change.
            let is_same = found.len() == expected || word.kind == Kind::Predicate;
            assert!(is_same && found.iter().all(|it| !it.is_error()), "{}: {found:?}", word.name);
        }
    }
}

#[test]
fn every_question_can_be_asked_of_damaged_text() {
    const JUNK: &[&str] =
        &["", "(", ")", "<", ">", "\"", "{", "}", "?", "@", "-", "é", ";", "</", "()"];
    let (language, mut random) = (language(), Rng::with_seed(9));
    for _ in 0..1500 {
        let mut package = ferry();
        let (file, text) = package.files.iter_mut().nth(random.usize(..3)).unwrap();
        let mut offset = 0;
        for _ in 0..random.usize(1..4) {
            offset = text.floor_char_boundary(random.usize(..=text.len()));
            let reach = random.choice([0, 3, 20, 1000]).unwrap();
            text.replace_range(
                offset..text.floor_char_boundary(offset + reach),
                random.choice(JUNK).unwrap(),
            );
        }
        let (file, offset) = (file.clone(), offset as u32);
        if let Some((start, _)) = language.complete(&package, &file, offset) {
            assert!(start <= offset && package.files[&file].is_char_boundary(start as usize));
        }
        let analysis = Analysis::new(&language, &package);
        analysis.explain(&file, offset);
        analysis.outline(&file);
        analysis.snippets(&file);
        let mut changes: Vec<_> =
            Story::proofread(&package).iter().flat_map(|it| analysis.fixes(it)).collect();
        changes.extend(
            analysis
                .index
                .word_at(&file, offset)
                .and_then(|it| analysis.index.rename(it, "z").ok()),
        );
        changes.extend(language.format(package.source(&file).unwrap()));
        changes.iter().for_each(|change| drop(applied(&package, change)));
    }
}
