//! Makes a story out of files that were picked or dropped, whatever they are called.

use std::collections::BTreeMap;

use gloo::file::File;
use gloo::file::futures::{read_as_bytes, read_as_text};
use plotwright_pddl::{TokenKind, highlight};
use plotwright_story::{Package, highlight_xml};
use plotwright_study::Study;

use super::Incoming;

const WHAT_TO_OPEN: &str = "Open a PDDL domain and problem together, with or without a story.xml; a study.xml; or one story’s folder or zip.";

/// Each story, with a name to go by until it has a title: one for each zip, or else just one.
pub async fn stories(incoming: Incoming) -> Result<Vec<(String, Package)>, String> {
    let files = incoming.gather().await?;
    let bytes = files.iter().map(|(_, file)| file.size()).sum::<u64>();
    if bytes > Package::MAX_BYTES || files.len() > Package::MAX_FILES {
        return Err(format!("Could not open that: {}.", Package::too_large().message));
    }
    let Some((first, _)) = files.first() else {
        return Err(format!("That folder has no .pddl or .xml files. {WHAT_TO_OPEN}"));
    };
    if files.iter().all(|(path, _)| has_extension(path, ".zip")) {
        let mut stories = Vec::new();
        for (name, zip) in &files {
            let bytes = read_as_bytes(zip).await.map_err(|error| unreadable(zip, &error))?;
            let package = Package::from_zip(&bytes).map_err(|it| unreadable(zip, &it.message))?;
            stories.push((name.clone(), from_folder(package)?));
        }
        return Ok(stories);
    }
    let mut texts = Vec::new();
    for (path, file) in &files {
        let text = read_as_text(file).await.map_err(|error| unreadable(file, &error))?;
        texts.push((path.clone(), text));
    }
    let is_laid_out = [Package::DOMAIN, Package::PROBLEM].iter().all(|name| {
        texts.iter().any(|(path, text)| path == name && role(path, text) == Some(name))
    });
    let package = if texts.iter().any(|(path, _)| path.contains('/')) {
        texts.retain(|(path, _)| Package::takes(path));
        from_folder(Package::from_files(texts).unwrapped())?
    } else if is_laid_out && texts.iter().any(|(path, _)| path == Package::SCRIPT) {
        // The other files may be the starts and libraries that story.xml names.
        Package::from_files(texts.into_iter().filter(|(path, _)| Package::takes(path)))
    } else {
        arrange(texts)?
    };
    Ok(vec![(first.split('/').next().unwrap_or(first).to_owned(), package)])
}

/// A folder that is laid out as a story or a study is kept whole.
fn from_folder(package: Package) -> Result<Package, String> {
    let has = |name| package.files.contains_key(name);
    // Levels may keep all of their PDDL in folders.
    let has_levels =
        || package.source(Package::SCRIPT).is_some_and(|it| it.text.contains("<level"));
    if has(Package::DOMAIN) && has(Package::PROBLEM) || Study::is_in(&package) || has_levels() {
        Ok(package)
    } else {
        arrange(package.files)
    }
}

fn unreadable(file: &File, reason: &dyn std::fmt::Display) -> String {
    format!("Could not open {}: {reason}.", file.name())
}

/// Renames each file for what it holds, and leaves out those that are no part of a story.
fn arrange(files: impl IntoIterator<Item = (String, String)>) -> Result<Package, String> {
    let mut found = BTreeMap::new();
    for (name, text) in files {
        let Some(role) = role(&name, &text) else { continue };
        if let Some((other, _)) = found.insert(role, (name.clone(), text)) {
            return Err(format!("{other} and {name} would both be the {role}. {WHAT_TO_OPEN}"));
        }
    }
    let is_study_alone = found.keys().eq([&Study::FILE]);
    for (role, kind) in [(Package::DOMAIN, "domain"), (Package::PROBLEM, "problem")] {
        if !found.contains_key(role) && !is_study_alone {
            return Err(format!("No file begins with “(define ({kind}”. {WHAT_TO_OPEN}"));
        }
    }
    Ok(Package::from_files(found.into_iter().map(|(role, (_, text))| (role, text))))
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.to_lowercase().ends_with(extension)
}

/// The name that the file takes in the story.
fn role(name: &str, text: &str) -> Option<&'static str> {
    let named = [Package::PLAYTHROUGHS, Package::CASES];
    if let Some(role) = named.into_iter().find(|role| name.eq_ignore_ascii_case(role)) {
        return Some(role);
    }
    if has_extension(name, ".xml") {
        let mut tokens = highlight_xml(text).into_iter().map(|(span, _)| &text[span.range()]);
        let root = tokens.find(|it| matches!(it.trim_start_matches('<'), "story" | "study"));
        let is_study =
            root.map_or(name.eq_ignore_ascii_case(Study::FILE), |it| it.ends_with("study"));
        return Some(if is_study { Study::FILE } else { Package::SCRIPT });
    }
    let mut words = highlight(text)
        .into_iter()
        .filter(|(_, kind)| !matches!(kind, TokenKind::Comment | TokenKind::Paren))
        .map(|(span, _)| text[span.range()].to_lowercase());
    match words.find(|word| word == "define").and_then(|_| words.next()).as_deref() {
        Some("domain") => Some(Package::DOMAIN),
        Some("problem") => Some(Package::PROBLEM),
        // A file too broken to say what it is can still be opened to be mended.
        _ => {
            [Package::DOMAIN, Package::PROBLEM].into_iter().find(|it| name.eq_ignore_ascii_case(it))
        }
    }
}
