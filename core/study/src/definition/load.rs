//! From a package to its study, its story, or both.

use std::collections::BTreeMap;
use std::rc::Rc;

use plotwright_pddl::{Checked, Diagnostic, Location, Span};
use plotwright_story::{Package, Story};
use sha2::{Digest, Sha256};

use super::{Study, read};

/// What a package holds. Each part is there if the package has it, and it has no errors.
pub struct Contents {
    /// The package's own story, as opposed to those in its sub-folders.
    pub story: Option<Rc<Story>>,
    pub study: Option<Study>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks any package: a story, a study, or a story with a study in its folder.
pub fn check(package: &Package) -> Contents {
    let mut stories = Stories::new(package);
    let is_study = Study::is_in(package);
    let story = (!is_study || holds_story(package)).then(|| stories.get("")).flatten();
    let study = is_study.then(|| stories.study()).flatten();
    Contents { story, study, diagnostics: stories.diagnostics }
}

/// Whether a package has any file of a story of its own.
pub fn holds_story(package: &Package) -> bool {
    let files = [Package::DOMAIN, Package::PROBLEM, Package::SCRIPT];
    files.iter().any(|file| package.source(file).is_some())
}

impl Study {
    pub fn is_in(package: &Package) -> bool {
        package.source(Self::FILE).is_some()
    }

    /// Reads `study.xml`, and checks it and every story that it plays.
    pub fn load(package: &Package) -> Checked<Self> {
        let mut stories = Stories::new(package);
        Checked { value: stories.study(), diagnostics: stories.diagnostics }
    }
}

/// A package's stories, each loaded and reported on once.
pub(super) struct Stories<'p> {
    pub package: &'p Package,
    loaded: BTreeMap<String, Option<Rc<Story>>>,
    diagnostics: Vec<Diagnostic>,
}

impl<'p> Stories<'p> {
    fn new(package: &'p Package) -> Self {
        Self { package, loaded: BTreeMap::new(), diagnostics: Vec::new() }
    }

    pub fn get(&mut self, folder: &str) -> Option<Rc<Story>> {
        let prefix = self.package.folder_prefix(folder);
        let story = self.loaded.entry(prefix.clone()).or_insert_with(|| {
            let checked = plotwright_managers::check(&self.package.folder(folder));
            for mut diagnostic in checked.diagnostics {
                diagnostic.file.insert_str(0, &prefix);
                self.diagnostics.push(diagnostic);
            }
            checked.value.map(Rc::new)
        });
        story.clone()
    }

    fn study(&mut self) -> Option<Study> {
        let Some(source) = self.package.source(Study::FILE) else {
            let at = Location { file: Study::FILE.into(), span: Span::default() };
            let error = Diagnostic::error(&at, "there is no `study.xml`");
            self.diagnostics.push(error.with_hint("put one at the top of the folder"));
            return None;
        };
        let Checked { value, diagnostics } = read::study(source, self);
        self.diagnostics.extend(diagnostics);
        value.map(|study| Study { revision: revision(self.package, &study), ..study })
    }
}

/// Other files in the folder, such as a published copy's, make no difference.
fn revision(package: &Package, study: &Study) -> String {
    let prefix = |folder: &&str| package.folder_prefix(folder).to_lowercase();
    let prefixes: Vec<String> = study.story_folders().iter().map(prefix).collect();
    let is_used = |path: &str| {
        let mut inside = prefixes.iter().filter_map(|prefix| path.strip_prefix(prefix));
        let is_own =
            |it: &str| [Package::SCRIPT, Package::CASES].contains(&it) || it.ends_with(".pddl");
        path == Study::FILE || inside.any(is_own)
    };
    let files = package.files.iter().map(|(path, text)| (path.to_lowercase(), text));
    let files: BTreeMap<String, &String> = files.filter(|(path, _)| is_used(path)).collect();
    let mut hash = Sha256::new();
    for (path, text) in files {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        hash.update(format!("{path}\0{}\0", text.trim()));
    }
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
