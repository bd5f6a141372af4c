//! Reads a story from a folder, a zip or a pair of files.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use plotwright_pddl::Diagnostic;
use plotwright_story::{Package, Stage, Story};

use crate::failure::{Failure, Result};
use crate::report;

#[derive(clap::Args)]
pub struct StoryArgs {
    /// A folder, a zip, or two paths: DOMAIN PROBLEM
    #[arg(value_name = "STORY", required = true, num_args = 1..=2)]
    paths: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct StageArgs {
    #[command(flatten)]
    story: StoryArgs,
    /// The experience manager [default: the story's own]
    #[arg(long, short)]
    manager: Option<String>,
    /// Decides every random draw
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

/// A package, and where its files came from.
pub struct Input {
    pub package: Package,
    root: PathBuf,
    /// The files that were named one by one.
    paths: BTreeMap<&'static str, PathBuf>,
}

impl StoryArgs {
    pub fn read(&self) -> Result<Input> {
        Input::read(&self.paths)
    }
}

impl StageArgs {
    pub fn load(&self) -> Result<(Input, Stage)> {
        let input = self.story.read()?;
        let stage = plotwright_managers::stage(input.load()?, self.manager.as_deref(), self.seed);
        Ok((input, stage.map_err(Failure::BadInput)?))
    }
}

impl Input {
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let root = paths[0].clone();
        if let [domain, problem] = paths {
            let paths = BTreeMap::from([
                (Package::DOMAIN, domain.clone()),
                (Package::PROBLEM, problem.clone()),
            ]);
            let files =
                [(Package::DOMAIN, read_text(domain)?), (Package::PROBLEM, read_text(problem)?)];
            return Ok(Self { package: Package::from_files(files), root, paths });
        }
        let package = if root.is_dir() {
            read_folder(&root)?
        } else {
            let bytes = read_bytes(&root)?;
            if Package::takes(&root.file_name().unwrap_or_default().to_string_lossy()) {
                return Err(Failure::file(
                    &root,
                    "give the story's folder, or two paths: DOMAIN PROBLEM",
                ));
            }
            Package::from_zip(&bytes).map_err(|error| Failure::file(&root, error.message))?
        };
        Ok(Self { package, root, paths: BTreeMap::new() })
    }

    /// The path to show for one of the package's files.
    pub fn path_of(&self, file: &str) -> String {
        self.paths.get(file).cloned().unwrap_or_else(|| self.root.join(file)).display().to_string()
    }

    /// Loads the story, or prints why it cannot. Warnings are left to `check`.
    pub fn load(&self) -> Result<Rc<Story>> {
        let checked = plotwright_managers::check(&self.package);
        let (errors, warnings): (Vec<Diagnostic>, Vec<Diagnostic>) =
            checked.diagnostics.into_iter().partition(Diagnostic::is_error);
        report::diagnostics(self, &errors);
        if !warnings.is_empty() {
            let warnings = report::count(warnings.len(), "warning");
            report::note(&format!("note: the story has {warnings}; see `plotwright check`"));
        }
        checked.value.map(Rc::new).ok_or(Failure::Reported)
    }

    /// Fails if running the story has shown up a mistake that checking could not.
    pub fn check_fault(&self, story: &Story) -> Result {
        let Some(fault) = story.task.fault() else { return Ok(()) };
        report::diagnostics(self, &[fault]);
        Err(Failure::Reported)
    }
}

fn read_folder(folder: &Path) -> Result<Package> {
    let mut package = Package::default();
    let mut bytes = 0;
    for entry in folder.read_dir().map_err(|error| Failure::file(folder, error))? {
        let path = entry.map_err(|error| Failure::file(folder, error))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if Package::takes(&name) && path.is_file() {
            let text = read_text(&path)?;
            bytes += text.len() as u64;
            if bytes > Package::MAX_BYTES || package.files.len() == Package::MAX_FILES {
                return Err(Failure::file(folder, Package::too_large().message));
            }
            package.files.insert(name.into_owned(), text);
        }
    }
    Ok(package)
}

fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read_bytes(path)?).into_owned())
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Package::MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::file(path, error))?;
    if bytes.len() as u64 > Package::MAX_BYTES {
        return Err(Failure::file(path, Package::too_large().message));
    }
    Ok(bytes)
}
