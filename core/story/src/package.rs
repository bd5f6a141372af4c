//! A story's files, wherever they came from.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use plotwright_pddl::{Diagnostic, Location, Source, Span};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Package {
    /// Text by path, with `/` between folders.
    pub files: BTreeMap<String, String>,
}

impl Package {
    pub const DOMAIN: &str = "domain.pddl";
    pub const PROBLEM: &str = "problem.pddl";
    pub const SCRIPT: &str = "story.xml";
    pub const PLAYTHROUGHS: &str = "playthroughs.xml";
    pub const CASES: &str = "cases.xml";
    /// The most text that a package may hold.
    pub const MAX_BYTES: u64 = 64 << 20;
    pub const MAX_FILES: usize = 5000;

    pub fn from_files(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        Self { files: files.into_iter().map(|(name, text)| (name.into(), text.into())).collect() }
    }

    /// Whether a file of this name can be part of a story.
    pub fn takes(path: &str) -> bool {
        let is_hidden = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
        let path = path.to_lowercase();
        !is_hidden && (path.ends_with(".pddl") || path.ends_with(".xml"))
    }

    /// Whether this is the cases of a story, in whichever folder.
    pub fn is_cases(path: &str) -> bool {
        path.rsplit('/').next().is_some_and(|name| name.eq_ignore_ascii_case(Self::CASES))
    }

    /// Reads a zip of a story's files, or of the folder that holds them.
    pub fn from_zip(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let refuse = |message: String| Diagnostic::error(&Location::default(), message);
        let unreadable =
            |error: &dyn std::fmt::Display| refuse(format!("the zip cannot be read: {error}"));
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|e| unreadable(&e))?;
        let mut files = BTreeMap::new();
        let mut room = Self::MAX_BYTES;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(|e| unreadable(&e))?;
            let name = entry.name().map_err(|e| unreadable(&e))?.replace('\\', "/");
            let name = name.trim_start_matches("./");
            if !Self::takes(name) {
                continue;
            }
            let mut content = Vec::new();
            entry.take(room + 1).read_to_end(&mut content).map_err(|e| unreadable(&e))?;
            if content.len() as u64 > room || files.len() == Self::MAX_FILES {
                return Err(Self::too_large());
            }
            room -= content.len() as u64;
            files.insert(name.to_owned(), String::from_utf8_lossy(&content).into_owned());
        }
        Ok(Self { files }.unwrapped())
    }

    /// Without the folders that hold every one of its files.
    pub fn unwrapped(self) -> Self {
        let mut files = self.files;
        while let Some(folder) = common_folder(&files) {
            files =
                files.into_iter().map(|(name, text)| (name[folder..].to_owned(), text)).collect();
        }
        Self { files }
    }

    pub fn to_zip(&self) -> Vec<u8> {
        zip_files(self.files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())))
    }

    pub fn too_large() -> Diagnostic {
        let (megabytes, files) = (Self::MAX_BYTES >> 20, Self::MAX_FILES);
        let message = format!(
            "the story is too large: the limits are {megabytes} MB of text and {files} files"
        );
        Diagnostic::error(&Location::default(), message)
    }

    /// The file at `path`, in whatever letter case it was saved.
    pub fn source(&self, path: &str) -> Option<Source<'_>> {
        let any_case = || self.files.iter().find(|(name, _)| name.eq_ignore_ascii_case(path));
        let (name, text) = self.files.get_key_value(path).or_else(any_case)?;
        Some(Source { name, text })
    }

    /// The files under a folder, in whatever letter case it was saved. An empty name gives all.
    pub fn folder(&self, name: &str) -> Self {
        let prefix = self.folder_prefix(name);
        let inside = |(path, text): (&String, &String)| {
            Some((path.strip_prefix(&prefix)?.to_owned(), text.clone()))
        };
        Self { files: self.files.iter().filter_map(inside).collect() }
    }

    /// What the paths of a folder's files start with, as it was saved.
    pub fn folder_prefix(&self, name: &str) -> String {
        let prefix = if name.is_empty() { String::new() } else { format!("{name}/") };
        let starts = || self.files.keys().filter_map(|path| path.get(..prefix.len()));
        let exact = starts().find(|start| *start == prefix);
        let saved = exact.or_else(|| starts().find(|start| start.eq_ignore_ascii_case(&prefix)));
        saved.map_or(prefix.clone(), str::to_owned)
    }

    pub(crate) fn require(&self, path: &str) -> Result<Source<'_>, Diagnostic> {
        self.source(path).ok_or_else(|| {
            let at = Location { file: path.into(), span: Span::default() };
            let names: Vec<&str> = self.files.keys().take(8).map(String::as_str).collect();
            let found = if names.is_empty() { "neither".to_owned() } else { names.join(", ") };
            Diagnostic::error(&at, format!("the story has no `{path}`")).with_hint(format!(
                "a story needs `{}` and `{}`; this one has {found}",
                Self::DOMAIN,
                Self::PROBLEM
            ))
        })
    }
}

/// The paths must all differ.
pub fn zip_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    const IN_MEMORY: &str = "files with distinct names can be zipped in memory";
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::DEFAULT).expect(IN_MEMORY);
        zip.write_all(bytes).expect(IN_MEMORY);
    }
    zip.finish().expect(IN_MEMORY).into_inner()
}

/// The length of the first folder's name and slash, if every file is in that folder.
fn common_folder(files: &BTreeMap<String, String>) -> Option<usize> {
    let first = files.keys().next()?;
    let folder = &first[..=first.find('/')?];
    files.keys().all(|name| name.starts_with(folder)).then_some(folder.len())
}

/// Hosts turn bytes that are not UTF-8 into U+FFFD. That is harmless in a PDDL comment, and
/// anywhere else would silently change a name or the prose.
pub fn check_encoding(source: Source, comment_mark: Option<char>) -> Result<(), Diagnostic> {
    if !source.text.contains('\u{FFFD}') && !source.text.contains('\0') {
        return Ok(());
    }
    let mut offset = 0;
    for line in source.text.split_inclusive(['\n', '\r']) {
        let content = comment_mark.and_then(|mark| line.split(mark).next()).unwrap_or(line);
        if let Some((at, found)) = content.match_indices(['\u{FFFD}', '\0']).next() {
            let span = (offset + at..offset + at + found.len()).into();
            let at = Location { file: source.name.into(), span };
            return Err(Diagnostic::error(&at, "this file is not UTF-8 text")
                .with_hint("save it again with the encoding UTF-8"));
        }
        offset += line.len();
    }
    Ok(())
}
