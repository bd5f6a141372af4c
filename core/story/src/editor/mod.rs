//! What an editor asks about a package: its PDDL, its XML, and the PDDL inside the XML.

mod complete;
mod dialect;
mod explain;
mod format;
mod names;
mod stages;
mod tags;

use plotwright_pddl::editor::{
    Change, Completion, Edit, Explanation, Heading, Index, STAND_IN, Snippet, Walker,
};
use plotwright_pddl::{Diagnostic, Location, Source, Span};

use crate::Package;
pub use dialect::{Dialect, Holds, STORY};
pub use stages::with_pruning_stages;
use tags::{Tag, Tags};

/// What the crates after this one add to the language.
#[derive(Clone, Default)]
pub struct Language {
    pub dialects: Vec<&'static Dialect>,
    /// Each one's name and summary.
    pub managers: Vec<(&'static str, &'static str)>,
}

impl Language {
    fn dialect(&self, file: &str) -> Option<&'static Dialect> {
        let name = file.rsplit('/').next()?;
        self.dialects.iter().copied().find(|it| it.file.eq_ignore_ascii_case(name))
    }

    /// Where the word at the cursor starts, and what could take its place.
    pub fn complete(
        &self,
        package: &Package,
        file: &str,
        offset: u32,
    ) -> Option<(u32, Vec<Completion>)> {
        let mut package = package.clone();
        let text = package.files.get_mut(file).filter(|it| it.is_char_boundary(offset as usize))?;
        text.insert_str(offset as usize, STAND_IN);
        let analysis = Analysis::new(self, &package);
        let inside = offset + STAND_IN.len() as u32;
        let found = match analysis.index.word_at(file, inside) {
            Some(word) => (word.at.span.start, analysis.index.completions(word)),
            None => analysis.complete_xml(file, inside)?,
        };
        Some(found).filter(|(start, found)| *start <= offset && !found.is_empty())
    }

    /// The edits that lay a file out, each of white space alone.
    pub fn format(&self, source: Source) -> Result<Change, String> {
        let formatted = match is_pddl(source.name) {
            true => plotwright_pddl::editor::format(source.text)?,
            false => format::format(source)?,
        };
        Ok(Change {
            title: format!("Format {}", source.name),
            edits: format::edits(source, &formatted),
        })
    }
}

/// A package, indexed.
pub struct Analysis<'a> {
    /// Answers what is asked about names.
    pub index: Index<'a>,
    language: &'a Language,
    package: &'a Package,
    documents: Vec<(&'a str, &'static Dialect, Tags<'a>)>,
}

impl<'a> Analysis<'a> {
    pub fn new(language: &'a Language, package: &'a Package) -> Self {
        let (mut index, mut documents) = (Index::default(), Vec::new());
        for (name, text) in &package.files {
            let walker = Walker::new(&mut index, Source { name, text }, &story_of(package, name));
            if is_pddl(name) {
                walker.pddl();
            } else if let Some(dialect) = language.dialect(name) {
                let tags = Tags::read(text);
                names::collect(&tags, dialect, walker);
                documents.push((name.as_str(), dialect, tags));
            }
        }
        Self { index, language, package, documents }
    }

    pub fn explain(&self, file: &str, offset: u32) -> Option<Explanation> {
        match self.index.word_at(file, offset) {
            Some(word) => self.index.explain(word),
            None => self.explain_xml(file, offset),
        }
    }

    pub fn outline(&self, file: &str) -> Vec<Heading> {
        match self.document(file) {
            Some((_, tags)) => explain::outline(tags),
            None => self.index.outline(file),
        }
    }

    /// The likeliest comes first. The diagnostic must be of this package.
    pub fn fixes(&self, diagnostic: &Diagnostic) -> Vec<Change> {
        let mut fixes = self.index.fixes(diagnostic);
        // An element's name is written twice.
        if let Some((_, tags)) = self.document(&diagnostic.file)
            && let Some(tag) = tags.all.iter().find(|tag| tag.name_span == diagnostic.span)
            && let (Some(close), [Change { edits, .. }]) = (tag.close, &mut fixes[..])
        {
            let mut second = edits[0].clone();
            second.at.span = Span { start: close.start + 2, ..close };
            edits.push(second);
        }
        fixes
    }

    /// New parts for the story that a file belongs to. Those for the file itself come first.
    pub fn snippets(&self, file: &str) -> Vec<Snippet> {
        let story = story_of(self.package, file);
        let mut snippets = self.index.snippets(&story);
        for (name, dialect, tags) in &self.documents {
            for &(title, parent, template) in dialect.snippets {
                let holder = tags.all.iter().rfind(|tag| tag.name == parent && tag.close.is_some());
                let Some(&Tag { depth, close: Some(close), .. }) = holder else { continue };
                if story_of(self.package, name) == story {
                    let next = catch_all(tags, template).map_or(close, |tag| tag.span);
                    let end = tags.text[..next.range().start].trim_end().len();
                    let at = Location { file: (*name).into(), span: Span::from(end..end) };
                    let indent = format!("\n{}", "\t".repeat(depth + 1));
                    let text = format!("\n{indent}{}", template.replace('\n', &indent));
                    snippets.push(Snippet { title, edit: Edit { at, text } });
                }
            }
        }
        snippets.sort_by_key(|snippet| *snippet.edit.at.file != *file);
        snippets
    }

    fn document(&self, file: &str) -> Option<(&'static Dialect, &Tags<'a>)> {
        let (_, dialect, tags) = self.documents.iter().find(|(name, ..)| *name == file)?;
        Some((dialect, tags))
    }
}

/// The first match wins, so a template with a condition must come before its like without one.
fn catch_all<'t, 'a>(tags: &'t Tags<'a>, template: &str) -> Option<&'t Tag<'a>> {
    let has_if = |tag: &Tag| tag.attributes.iter().any(|pair| pair.name == "if");
    let new = Tags::read(template).all.into_iter().next().filter(has_if)?;
    tags.all.iter().find(|tag| tag.name == new.name && !has_if(tag))
}

fn is_pddl(file: &str) -> bool {
    file.to_lowercase().ends_with(".pddl")
}

/// The folder of the story that a file belongs to, in lower case and with its last slash. That is
/// the nearest with a script or a domain, but a level's domain does not make a story of its own.
fn story_of(package: &Package, file: &str) -> String {
    let folders = || file.rmatch_indices('/').map(|(at, _)| &file[..=at]).chain([""]);
    let inside = |folder: &str, name: &str| package.source(&format!("{folder}{name}"));
    let script = folders().find_map(|folder| Some((folder, inside(folder, Package::SCRIPT)?)));
    let folder = match script {
        Some((folder, script)) if script.text.contains("<level") => Some(folder),
        _ => folders().find(|folder| inside(folder, Package::DOMAIN).is_some()),
    };
    folder.unwrap_or_default().to_lowercase()
}
