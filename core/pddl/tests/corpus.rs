//! Published domains and problems, as their authors wrote them.

use std::fs;
use std::path::{Path, PathBuf};

use plotwright_pddl::{Source, check};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "pddl") {
            files.push(path);
        }
    }
    files.sort();
    files
}

#[test]
fn every_pair_in_the_corpus_loads() {
    let Some(root) = std::env::var_os("PLOTWRIGHT_CORPUS").map(PathBuf::from) else {
        return println!("skipped: PLOTWRIGHT_CORPUS is not set");
    };
    let root = if root.join("corpus").is_dir() { root.join("corpus") } else { root };
    let mut failures = Vec::new();
    for collection in ["gme", "robertson", "glaive", "ipc", "em-glue"] {
        let files: Vec<(PathBuf, String)> = files_under(&root.join(collection))
            .into_iter()
            .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
            .collect();
        let defining =
            |header| files.iter().filter(move |(_, text)| text.to_lowercase().contains(header));
        let mut pairs = 0;
        for (domain_path, domain) in defining("(domain ") {
            let siblings =
                defining("(problem ").filter(|(path, _)| path.parent() == domain_path.parent());
            for (problem_path, problem) in siblings {
                let checked = check(
                    Source { name: &domain_path.to_string_lossy(), text: domain },
                    Source { name: &problem_path.to_string_lossy(), text: problem },
                );
                pairs += 1;
                for found in &checked.diagnostics {
                    println!("{}: {} ({:?})", found.file, found.message, found.hint);
                }
                let is_noise = |found: &&plotwright_pddl::Diagnostic| {
                    found.is_error()
                        || collection == "ipc" && !found.message.contains("without the requirement")
                };
                failures.extend(checked.diagnostics.iter().filter(is_noise).cloned());
            }
        }
        println!("{collection}: {pairs} pairs");
        assert!(pairs > 0, "no pairs in {collection}");
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
