use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use plotwright_pddl::{Diagnostic, LineIndex, Severity, Source};
use plotwright_study::Study;
use plotwright_study::analysis::{Analysis, Replay, Settings, tidy_csv};
use plotwright_study::data::{self, Dataset, Pool, Selection};
use plotwright_study::record::Origin;
use plotwright_study::report::Report;
use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::{data_file, report, serve};

const EXTENSIONS: [&str; 5] = ["json", "jsonl", "csv", "tsv", "txt"];

// Which of the records to take. The command must have a `--study` too.
#[derive(clap::Args)]
pub(super) struct Filter {
    /// Take only the records of the study with this id
    #[arg(long, conflicts_with = "study")]
    id: Option<String>,
    /// Take only records of this origin: participant, pilot or simulated
    #[arg(long, value_parser = |name: &str| serde_json::from_value::<Origin>(name.into()))]
    origin: Option<Origin>,
}

impl Filter {
    /// `named` is the study that `--study` gave.
    pub(super) fn selection(&self, named: Option<&Study>, revision: Option<String>) -> Selection {
        let study = named.map(|study| study.id.clone()).or(self.id.clone());
        Selection { study, origin: self.origin, revision }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// A collector's SQLite file, exports, participants' downloads, Mechanical Turk's results, or folders of them
    #[arg(value_name = "DATA", required = true)]
    data: Vec<PathBuf>,
    /// Write the report, with its figures, as HTML
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write tidy CSV files and their codebook
    #[arg(long, value_name = "DIR")]
    csv: Option<PathBuf>,
    /// Write the list of everyone who is owed, with their platform ids
    #[arg(long, value_name = "FILE")]
    payments: Option<PathBuf>,
    /// Show one participant's replay instead of the results
    #[arg(long, value_name = "PSEUDONYM")]
    participant: Option<String>,
    /// The study's folder or zip, for its exclusion rules and completion codes
    #[arg(long, value_name = "STUDY")]
    study: Option<PathBuf>,
    #[command(flatten)]
    filter: Filter,
    /// Take only records of this revision of the study
    #[arg(long, value_name = "HASH")]
    revision: Option<String>,
    /// The condition predicted to be preferred, which makes its tests one-sided
    #[arg(long, value_name = "CONDITION")]
    expect: Option<String>,
    #[command(flatten)]
    rules: Rules,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Exclusions")]
struct Rules {
    /// The least share of comprehension questions to get right [default: 0.5]
    #[arg(long, value_name = "SHARE", value_parser = |text: &str| number(text, 1.0))]
    min_comprehension: Option<f64>,
    /// How many attention checks may be failed [default: 0]
    #[arg(long, value_name = "N")]
    max_failed_checks: Option<u32>,
    /// Drop target times this many standard deviations from the mean [default: 3]
    #[arg(long, value_name = "K", value_parser = |text: &str| number(text, 100.0))]
    max_deviations: Option<f64>,
    /// Drop times shorter than this [default: 10]
    #[arg(long, value_name = "MS", value_parser = |text: &str| number(text, 60_000.0))]
    min_ms: Option<f64>,
    /// Also drop times during which the page was out of focus
    #[arg(long)]
    drop_blurred: bool,
    /// Turn rules off
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    keep: Vec<Kept>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kept {
    Unfinished,
    FailedChecks,
    Hidden,
    Reloaded,
    Outliers,
}

fn number(text: &str, most: f64) -> std::result::Result<f64, String> {
    let number = text.parse().ok().filter(|number| (0.0..=most).contains(number));
    number.ok_or_else(|| format!("give a number from 0 to {most}"))
}

/// A diagnostic, placed by line.
#[derive(Serialize)]
pub(super) struct Problem {
    file: Option<String>,
    line: Option<u32>,
    message: String,
}

#[derive(Serialize)]
struct Output<'a, T> {
    #[serde(flatten)]
    result: T,
    warnings: &'a [Problem],
}

pub fn run(args: &Args, json: bool) -> Result {
    let study = args.study.clone().map(|path| Input::read(&[path])?.study()).transpose()?;
    let (databases, files) = read_data(&args.data)?;
    let selection = args.filter.selection(study.as_ref(), args.revision.clone());
    let (dataset, warnings) = select(&databases, &files, &selection)?;
    let warnings = &warnings;

    let settings = args.settings(study.as_ref());
    let (document, as_json) = match &args.participant {
        Some(pseudonym) => {
            let unknown = || Failure::BadInput(format!("there is no participant `{pseudonym}`"));
            let result = Replay::of(dataset.record(pseudonym).ok_or_else(unknown)?);
            (Report::of_replay(&result), serde_json::to_string(&Output { result, warnings })?)
        }
        None => {
            let result = Analysis::of(&dataset, &settings);
            check_expectation(&result)?;
            (Report::of(&result), serde_json::to_string(&Output { result, warnings })?)
        }
    };

    let mut outputs = Vec::new();
    outputs.extend(args.report.clone().map(|path| (path, document.to_html().into_bytes())));
    outputs.extend(args.payments.clone().map(|path| (path, payments(&dataset, study.as_ref()))));
    if let Some(folder) = &args.csv {
        fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
        let tables = tidy_csv(&dataset, &settings).into_iter();
        outputs.extend(tables.map(|(name, bytes)| (folder.join(name), bytes)));
    }
    write_files(&outputs)?;
    report::text(&if json { as_json } else { document.to_text() })
}

impl Args {
    fn settings(&self, study: Option<&Study>) -> Settings {
        let own: Settings = study.map(|study| study.exclusions.into()).unwrap_or_default();
        let rules = &self.rules;
        let drops = |what| !rules.keep.contains(&what);
        Settings {
            drops_unfinished: drops(Kept::Unfinished),
            max_failed_checks: (rules.max_failed_checks.or(own.max_failed_checks))
                .filter(|_| drops(Kept::FailedChecks)),
            min_comprehension: rules.min_comprehension.unwrap_or(own.min_comprehension),
            drops_hidden: drops(Kept::Hidden),
            drops_reloaded: drops(Kept::Reloaded),
            drops_blurred: rules.drop_blurred,
            min_ms: rules.min_ms.unwrap_or(own.min_ms),
            outlier_sds: rules.max_deviations.or(own.outlier_sds).filter(|_| drops(Kept::Outliers)),
            expected: self.expect.clone(),
        }
    }
}

fn check_expectation(analysis: &Analysis) -> Result {
    match &analysis.settings.expected {
        Some(name) if !analysis.preferences.iter().any(|preference| preference.is_one_sided) => {
            Err(Failure::BadInput(format!("--expect: no preference question offers `{name}`")))
        }
        _ => Ok(()),
    }
}

fn payments(dataset: &Dataset, study: Option<&Study>) -> Vec<u8> {
    if dataset.payees.len() < dataset.records.len() {
        report::note(
            "warning: the payment list lacks those whose records have no platform id. \
             Exports never do; give the collector's SQLite file, or ask it for its own list",
        );
    }
    if study.is_none() {
        report::note("note: give --study to have completion codes in the payment list");
    }
    data::payment_list(&dataset.payees, |exit| Some(study?.completion(exit).code.clone()))
}

/// Text by path.
pub(super) type Files = BTreeMap<String, String>;

/// The databases among the paths, and the text of the rest.
pub(super) fn read_data(paths: &[PathBuf]) -> Result<(Vec<PathBuf>, Files)> {
    let (databases, others): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| data_file::is_database(path));
    Ok((databases, read_files(&others)?))
}

/// The records asked for, with the warnings, which have been printed.
pub(super) fn select(
    databases: &[PathBuf],
    files: &Files,
    selection: &Selection,
) -> Result<(Dataset, Vec<Problem>)> {
    let mut pool = Pool::default();
    for path in databases {
        serve::read_database(path)?.into_iter().for_each(|record| pool.add(record));
    }
    files.iter().for_each(|(name, text)| pool.add_file(Source { name, text }));
    let checked = pool.select(selection);
    let warnings = print_problems(files, checked.diagnostics);
    if checked.value.is_none() && pool.kinds().len() > 1 {
        report::note("  help: choose with --id and --origin");
    }
    Ok((checked.value.ok_or(Failure::Reported)?, warnings))
}

fn read_files(given: &[PathBuf]) -> Result<Files> {
    let mut paths = Vec::new();
    for path in given {
        if path.is_dir() {
            for entry in path.read_dir().map_err(|error| Failure::file(path, error))? {
                let entry = entry.map_err(|error| Failure::file(path, error))?;
                paths.extend(Some(entry.path()).filter(|path| may_hold_data(path)));
            }
        } else {
            paths.push(path.clone());
        }
    }
    let (mut files, mut room) = (Files::new(), data::MAX_BYTES);
    for path in paths {
        let size = path.metadata().map_err(|error| Failure::file(&path, error))?.len();
        let too_much = format!("the data may come to at most {} MB", data::MAX_BYTES >> 20);
        room = room.checked_sub(size).ok_or_else(|| Failure::file(&path, too_much))?;
        let bytes = fs::read(&path).map_err(|error| Failure::file(&path, error))?;
        files.insert(path.display().to_string(), String::from_utf8_lossy(&bytes).into_owned());
    }
    Ok(files)
}

fn may_hold_data(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = path.extension().unwrap_or_default();
    !is_hidden && path.is_file() && EXTENSIONS.iter().any(|e| extension.eq_ignore_ascii_case(e))
}

/// Writes nothing if that would replace a file that holds records.
fn write_files(outputs: &[(PathBuf, Vec<u8>)]) -> Result {
    outputs.iter().try_for_each(|(path, _)| data_file::protect(path, |_| true))?;
    let write = |(path, bytes): &(PathBuf, Vec<u8>)| {
        fs::write(path, bytes).map_err(|error| Failure::file(path, error))
    };
    outputs.iter().try_for_each(write)
}

/// Quotes no line, since one can be very long and can hold a platform id.
fn print_problems(files: &Files, diagnostics: Vec<Diagnostic>) -> Vec<Problem> {
    let mut indexes = BTreeMap::new();
    let print = |Diagnostic { file, span, severity, message, hint }| {
        let line = files.get_key_value::<str>(&file).map(|(name, text)| {
            indexes.entry(name).or_insert_with(|| LineIndex::new(text)).position(span.start).line
        });
        let place = line.map(|line| format!("{file}:{line}: ")).unwrap_or_default();
        let level = if severity == Severity::Error { "error" } else { "warning" };
        let hint = hint.map(|hint| format!("\n  help: {hint}")).unwrap_or_default();
        report::note(&format!("{level}: {place}{}{hint}", message.replace(char::is_control, " ")));
        Problem { file: line.map(|_| file), line, message }
    };
    diagnostics.into_iter().map(print).collect()
}
