//! Embeds every story in stories/ as an example.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FILES: [&str; 3] = ["domain.pddl", "problem.pddl", "story.xml"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../stories");
    let stories = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../../stories");
    let entries = fs::read_dir(stories)?.map(|entry| Ok(entry?.path()));
    let mut folders = entries.collect::<io::Result<Vec<_>>>()?;
    folders.retain(|folder| folder.join(FILES[0]).exists());
    // The studio opens on the first.
    folders.sort_by_key(|folder| (!folder.ends_with("tutorial"), folder.clone()));

    let examples: Vec<_> = folders.iter().map(|folder| example(folder)).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("examples.rs"), format!("&[{}]", examples.join(",")))
}

fn example(folder: &Path) -> String {
    let name = folder.file_name().unwrap().to_string_lossy();
    let title = title(folder).unwrap_or_else(|| name.to_string());
    let files: Vec<_> = FILES
        .iter()
        .filter(|file| folder.join(file).exists())
        .map(|file| format!("({file:?}, include_str!({:?}))", folder.join(file)))
        .collect();
    format!("Example {{ name: {name:?}, title: {title:?}, files: &[{}] }}", files.join(","))
}

fn title(folder: &Path) -> Option<String> {
    let xml = fs::read_to_string(folder.join("story.xml")).ok()?;
    Some(roxmltree::Document::parse(&xml).ok()?.root_element().attribute("title")?.to_owned())
}
