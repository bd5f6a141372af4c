//! Embeds every story and study in stories/ as an example, and those in stories/templates/ as
//! templates.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../stories");
    let stories = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../../stories");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("examples.rs"), examples(&stories)?)?;
    fs::write(out.join("templates.rs"), examples(&stories.join("templates"))?)
}

fn examples(parent: &Path) -> io::Result<String> {
    let entries = fs::read_dir(parent)?.map(|entry| Ok(entry?.path()));
    let mut folders = entries.collect::<io::Result<Vec<_>>>()?;
    let has_world =
        |folder: &Path| ["domain.pddl", "story.xml"].iter().any(|it| folder.join(it).exists());
    folders.retain(|folder| has_world(folder) || folder.join("study.xml").exists());
    // The studio opens on the first.
    folders.sort_by_key(|it| (!it.ends_with("tutorial"), !has_world(it), it.clone()));

    let examples = folders.iter().map(|folder| example(folder)).collect::<io::Result<Vec<_>>>()?;
    Ok(format!("&[{}]", examples.join(",")))
}

fn example(folder: &Path) -> io::Result<String> {
    let name = folder.file_name().unwrap().to_string_lossy();
    let read = |file| fs::read_to_string(folder.join(file));
    let xml = read("story.xml").or_else(|_| read("study.xml")).unwrap_or_default();
    // An example that is being edited must not stop the build.
    let document = roxmltree::Document::parse(&xml).ok();
    let attribute = |name| document.as_ref()?.root_element().attribute(name);
    let (title, manager) = (attribute("title").unwrap_or(&name), attribute("manager"));
    let summary = document.as_ref().and_then(summary).unwrap_or_default();
    let files = files(folder, "")?;
    Ok(format!(
        "Example {{ name: {name:?}, title: {title:?}, summary: {summary:?}, \
         manager: {manager:?}, files: &[{files}] }}"
    ))
}

/// A study has no `<summary>`, so the first sentence of its opening comment stands in.
fn summary(document: &roxmltree::Document) -> Option<String> {
    let text = match document.descendants().find(|node| node.has_tag_name("summary")) {
        Some(summary) => summary.text()?,
        None => {
            let comment = document.root().children().find(|node| node.is_comment())?;
            comment.text()?.split_inclusive(['.', '?']).next()?
        }
    };
    Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn files(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut code = String::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_name().unwrap().to_string_lossy());
        if path.is_dir() {
            code += &files(&path, &format!("{name}/"))?;
        } else if name.ends_with(".pddl") || name.ends_with(".xml") {
            code += &format!("({name:?}, include_str!({path:?})),");
        }
    }
    Ok(code)
}
