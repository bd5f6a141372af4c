//! Embeds every story and study in stories/ as an example.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../stories");
    let stories = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../../stories");
    let entries = fs::read_dir(stories)?.map(|entry| Ok(entry?.path()));
    let mut folders = entries.collect::<io::Result<Vec<_>>>()?;
    folders.retain(|folder| ["domain.pddl", "study.xml"].iter().any(|it| folder.join(it).exists()));
    // The studio opens on the first.
    folders.sort_by_key(|folder| (!folder.ends_with("tutorial"), folder.clone()));

    let examples = folders.iter().map(|folder| example(folder)).collect::<io::Result<Vec<_>>>()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("examples.rs"), format!("&[{}]", examples.join(",")))
}

fn example(folder: &Path) -> io::Result<String> {
    let name = folder.file_name().unwrap().to_string_lossy();
    let titled = ["story.xml", "study.xml"].iter().find_map(|file| title(&folder.join(file)));
    let title = titled.unwrap_or_else(|| name.to_string());
    let files = files(folder, "")?;
    Ok(format!("Example {{ name: {name:?}, title: {title:?}, files: &[{files}] }}"))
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

fn title(file: &Path) -> Option<String> {
    let xml = fs::read_to_string(file).ok()?;
    Some(roxmltree::Document::parse(&xml).ok()?.root_element().attribute("title")?.to_owned())
}
