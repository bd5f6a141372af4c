//! Lists the files of the static site, for `src/site.rs` to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("Cargo sets it"));
    let dist = folder("CARGO_MANIFEST_DIR").with_file_name("dist");
    // Cargo takes a missing folder to have changed, and would compile the crate afresh each time.
    // In a read-only checkout that is the only harm done.
    let _ = fs::create_dir(&dist);
    println!("cargo::rerun-if-changed=../dist");

    let mut entries = Vec::new();
    if dist.is_dir() {
        list(&dist, "", &mut entries)?;
    }
    entries.sort();
    fs::write(folder("OUT_DIR").join("site.rs"), format!("&[{}]", entries.join(",\n")))
}

fn list(folder: &Path, prefix: &str, entries: &mut Vec<String>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            continue;
        }
        let name = format!("{prefix}{name}");
        if path.is_dir() {
            list(&path, &format!("{name}/"), entries)?;
        } else {
            entries.push(format!("({name:?}, include_bytes!({path:?}))"));
        }
    }
    Ok(())
}
