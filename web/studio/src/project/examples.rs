//! The examples and templates that the build script embeds.

use plotwright_story::Package;

pub struct Example {
    /// Its folder's name.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub manager: Option<&'static str>,
    files: &'static [(&'static str, &'static str)],
}

pub const EXAMPLES: &[Example] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));
pub const TEMPLATES: &[Example] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

impl Example {
    pub fn package(&self) -> Package {
        Package::from_files(self.files.iter().copied())
    }

    pub fn has_study(&self) -> bool {
        self.files.iter().any(|(name, _)| *name == plotwright_study::Study::FILE)
    }
}
