//! Reads a story from a folder, a zip or a pair of files.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use plotwright_pddl::{Checked, Diagnostic};
use plotwright_story::{Latitude, Package, Stage, Story};
use plotwright_study::Study;
use plotwright_study::definition::holds_story;
use walkdir::{DirEntry, WalkDir};

use crate::failure::{Failure, Result};
use crate::report;

const MAX_DEPTH: usize = 16;
/// Of any kind, so that links cannot make a walk endless.
const MAX_ENTRIES: usize = 200_000;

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

    /// Where the story's cases are saved.
    pub fn cases_path(&self) -> Result<PathBuf> {
        if !self.root.is_dir() {
            return Err(Failure::file(&self.root, "cases can only be saved in a story's folder"));
        }
        Ok(self.root.join(self.package.source(Package::CASES).map_or(Package::CASES, |it| it.name)))
    }

    /// Loads the story, or prints why it cannot. Warnings are left to `check`.
    pub fn load(&self) -> Result<Rc<Story>> {
        if Study::is_in(&self.package) && !holds_story(&self.package) {
            return Err(Failure::file(&self.root, self.advice_on_study()));
        }
        self.accept(plotwright_managers::check(&self.package), "story").map(Rc::new)
    }

    /// The same, for a command that searches a story's one world.
    pub fn load_world(&self) -> Result<Rc<Story>> {
        let story = self.load()?;
        refuse_levels(&story).map(|()| story)
    }

    /// The same, with its characters' goals and beliefs.
    pub fn load_with_minds(&self) -> Result<Rc<Story>> {
        let varied = self.load_world()?.varied(Latitude { minds: true, ..Latitude::default() });
        let (value, error) = match varied {
            Ok(story) => (Some(story), None),
            Err(error) => (None, Some(error)),
        };
        self.accept(Checked { value, diagnostics: error.into_iter().collect() }, "story")
    }

    /// Loads the study, or prints why it cannot.
    pub fn study(&self) -> Result<Study> {
        self.accept(Study::load(&self.package), "study")
    }

    fn accept<T>(&self, checked: Checked<T>, noun: &str) -> Result<T> {
        let (errors, warnings): (Vec<Diagnostic>, Vec<Diagnostic>) =
            checked.diagnostics.into_iter().partition(Diagnostic::is_error);
        report::diagnostics(self, &errors);
        if !warnings.is_empty() {
            let warnings = report::count(warnings.len(), "warning");
            report::note(&format!("note: the {noun} has {warnings}; see `plotwright check`"));
        }
        checked.value.ok_or(Failure::Reported)
    }

    fn advice_on_study(&self) -> String {
        let files = self.package.files.keys().filter_map(|path| path.rsplit_once('/'));
        let mut stories = files.filter(|(_, file)| file.eq_ignore_ascii_case(Package::DOMAIN));
        let advice = match stories.next() {
            Some((folder, _)) if self.root.is_dir() => {
                format!("give one of its stories, such as {}", self.path_of(folder))
            }
            Some((folder, _)) => format!("unzip it, and give one of its stories, such as {folder}"),
            None => {
                "use `plotwright check`, `plotwright rehearse` or `plotwright publish`".to_owned()
            }
        };
        format!("this is a study, and this command needs a story; {advice}")
    }

    /// Fails if running the story has shown up a mistake that checking could not.
    pub fn check_fault(&self, story: &Story) -> Result {
        let Some(fault) = story.task.fault() else { return Ok(()) };
        report::diagnostics(self, &[fault]);
        Err(Failure::Reported)
    }
}

pub fn refuse_levels(story: &Story) -> Result {
    let message = "a story with levels has no one world or goal to search, since each character \
                   plans alone in each level; `plotwright play --backstage` shows their plans, and \
                   `plotwright graph --export FILE` draws the reader's choices";
    if story.saga.is_some() { Err(Failure::BadInput(message.to_owned())) } else { Ok(()) }
}

/// Only an XML file can refer to a sub-folder, so those beside a bare PDDL pair are left alone.
fn read_folder(folder: &Path) -> Result<Package> {
    let top = read_tree(folder, 1, Package::takes)?;
    let may_refer = Study::is_in(&top) || top.source(Package::SCRIPT).is_some();
    if may_refer { read_tree(folder, MAX_DEPTH, Package::takes) } else { Ok(top) }
}

pub fn read_tree(folder: &Path, depth: usize, takes: fn(&str) -> bool) -> Result<Package> {
    let mut package = Package::default();
    let mut bytes = 0;
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).into_iter();
    let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for (seen, entry) in walk.filter_entry(is_shown).enumerate() {
        if seen == MAX_ENTRIES {
            let message = format!("the folder holds more than {MAX_ENTRIES} files and folders");
            return Err(Failure::file(folder, message));
        }
        let entry = match entry {
            Ok(entry) => entry,
            // A link that loops or leads nowhere holds no part of the story.
            Err(error) if error.depth() > 0 && error.path().is_some_and(Path::is_symlink) => {
                continue;
            }
            Err(error) => return Err(Failure::BadInput(error.to_string())),
        };
        let steps = entry.path().strip_prefix(folder).into_iter().flatten();
        let name = steps.map(OsStr::to_string_lossy).collect::<Vec<_>>().join("/");
        if takes(&name) && entry.file_type().is_file() {
            let text = read_text(entry.path())?;
            bytes += text.len() as u64;
            if bytes > Package::MAX_BYTES || package.files.len() == Package::MAX_FILES {
                return Err(Failure::file(folder, Package::too_large().message));
            }
            package.files.insert(name, text);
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
