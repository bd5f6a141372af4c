use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use plotwright_pddl::Source;
use plotwright_story::cases::{Cases, Entry, Learner, Learnt, Liking, Overview};
use plotwright_story::{Package, RunLog};
use plotwright_study::Study;
use plotwright_study::analysis::{Lesson, Lessons, Settings, teach};
use plotwright_study::report::Report;
use plotwright_study::traces::TraceAnalysis;
use serde::Serialize;

use super::analyze::{Files, Filter, read_data, select};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    /// A folder or a zip
    #[arg(value_name = "STORY")]
    story: PathBuf,
    /// Plays to learn from: whatever `analyze` reads, logs of `simulate`, or other files of cases
    #[arg(value_name = "DATA")]
    data: Vec<PathBuf>,
    /// Write the cases, old and new, to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write them to the story's own cases.xml
    #[arg(long, conflicts_with = "out")]
    write: bool,
    /// Show the case with this number, from 1, step by step
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Say which features of play go with ratings, and what kinds of player there are
    #[arg(long, conflicts_with = "case")]
    analyze: bool,
    /// The study's folder or zip, for its exclusion rules [default: the story's own study]
    #[arg(long, value_name = "STUDY")]
    study: Option<PathBuf>,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Serialize)]
struct Output {
    #[serde(flatten)]
    overview: Overview,
    learnt: Learnt,
    participants_left_out: usize,
    plays_of_other_stories: usize,
    written: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<Vec<Entry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    analysis: Option<TraceAnalysis>,
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = Input::read(std::slice::from_ref(&args.story))?;
    let story = input.load()?;
    let target = if args.write { Some(input.cases_path()?) } else { args.out.clone() };
    if let Some(path) = &args.out {
        protect(path)?;
    }
    let mut cases = Cases::clone(&story.cases);
    let mut learner = Learner::new(&mut cases);

    let (databases, mut files) = read_data(&args.data)?;
    for (name, text) in files.extract_if(.., |_, text| is_xml(text)) {
        learner.merge(&read_cases(&name, &text)?);
    }
    let mut lessons = take_logs(&mut files)?;
    let mut left_out = 0;
    if !databases.is_empty() || !files.is_empty() {
        let study = match &args.study {
            Some(path) => Some(Input::read(std::slice::from_ref(path))?.study()?),
            None => Study::load(&input.package).value,
        };
        let selection = args.filter.selection(args.study.as_ref().and(study.as_ref()), None);
        let (dataset, _) = select(&databases, &files, &selection)?;
        let rules = study.filter(|study| study.id == dataset.study).map(|study| study.exclusions);
        let found = Lessons::of(&dataset, &rules.map(Settings::from).unwrap_or_default());
        left_out = found.left_out;
        lessons.extend(own_plays(found.plays, &args.story));
    }
    let foreign = teach(&mut learner, &story, &lessons);
    let learnt = learner.learnt;

    let tell = |number: usize| {
        let case = number.checked_sub(1).and_then(|index| cases.cases.get(index));
        let held = report::count(cases.cases.len(), "case");
        let missing = || Failure::BadInput(format!("there is no case {number} among {held}"));
        case.map(|case| cases.tell(case)).ok_or_else(missing)
    };
    let case = args.case.map(tell).transpose()?;
    let written = target.filter(|_| !(args.write && learnt.is_nothing()));
    if let Some(path) = &written {
        save(&cases, path)?;
    }
    let output = Output {
        overview: cases.overview(),
        learnt,
        participants_left_out: left_out,
        plays_of_other_stories: foreign,
        written,
        case,
        analysis: args.analyze.then(|| TraceAnalysis::of(&story, &cases)),
    };
    if json { report::json(&output) } else { report::text(&output.text(!args.data.is_empty())) }
}

fn is_xml(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<')
}

fn read_cases(name: &str, text: &str) -> Result<Cases> {
    Cases::read(Source { name, text }).map_err(|error| {
        let line = plotwright_pddl::LineIndex::new(text).position(error.span.start).line;
        Failure::BadInput(format!("{name}:{line}: {}", error.message))
    })
}

/// Removes the files that are logs of `simulate`, and gives their plays.
fn take_logs(files: &mut Files) -> Result<Vec<Lesson>> {
    let is_log = |text: &str| lines(text).next().is_some_and(|(_, line)| parse_log(line).is_ok());
    let mut lessons = Vec::new();
    for (name, text) in files.extract_if(.., |_, text| is_log(text)) {
        for (number, line) in lines(&text) {
            let log = parse_log(line).map_err(|why| format!("{name}:{number}: {why}"));
            lessons.push(Lesson { log: log.map_err(Failure::BadInput)?, ms: 0, rated: None });
        }
    }
    Ok(lessons)
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines()).filter(|it| !it.1.trim().is_empty())
}

fn parse_log(line: &str) -> std::result::Result<RunLog, String> {
    serde_json::from_str(line).map_err(|_| "this line is not the log of a run".to_owned())
}

/// A study may play several stories with the same actions, which only their folders tell apart.
fn own_plays(plays: BTreeMap<String, Vec<Lesson>>, story: &Path) -> Vec<Lesson> {
    let story = story.canonicalize().unwrap_or_else(|_| story.to_owned());
    let folders = plays.keys().filter(|folder| story.ends_with(folder));
    let own = folders.max_by_key(|folder| folder.len()).cloned();
    let is_own = |folder: &String| own.as_ref().is_none_or(|own| own == folder);
    plays.into_iter().filter(|it| is_own(&it.0)).flat_map(|it| it.1).collect()
}

/// Only a file of cases is written over.
fn protect(path: &Path) -> Result {
    let bytes = if path.is_file() { fs::read(path)? } else { Vec::new() };
    Cases::read(Source { name: "", text: &String::from_utf8_lossy(&bytes) })
        .map(drop)
        .map_err(|_| Failure::file(path, "this is not a file of cases, so it is not written over"))
}

/// The old file stays whole until the new one is.
pub fn save(cases: &Cases, path: &Path) -> Result {
    let text = cases.to_file().map_err(|why| Failure::file(path, why))?;
    let write = || {
        if !path.is_file() || path.is_symlink() {
            return fs::write(path, text);
        }
        let draft = path.with_added_extension("new");
        fs::write(&draft, text).and_then(|()| fs::rename(&draft, path))
    };
    write().map_err(|error| Failure::file(path, error))
}

impl Output {
    fn text(&self, has_data: bool) -> String {
        let mut lines = Vec::from_iter(has_data.then(|| self.learnt.sentence()));
        for (count, noun, why) in [
            (self.participants_left_out, "participant", "withdrawn or excluded"),
            (self.plays_of_other_stories, "play", "of another story"),
        ] {
            let count = (count > 0).then(|| report::count(count, noun));
            lines.extend(count.map(|count| format!("Left out {count}: {why}.")));
        }
        lines.push(self.overview.sentence());
        match (&self.case, self.analysis.as_ref().map(Report::of_traces)) {
            (_, Some(report)) if report.sections.is_empty() => {
                lines.push("An analysis takes at least three cases.".into())
            }
            (_, Some(report)) => {
                lines.extend(format!("\n{}", report.to_text()).lines().map(String::from))
            }
            (Some(entries), _) => lines.extend(entries.iter().map(entry_line)),
            (None, _) => {
                lines.extend(table("Plot point", &self.overview.points));
                lines.extend(table("Director's action", &self.overview.deeds));
            }
        }
        lines.extend(match &self.written {
            Some(path) => vec![String::new(), format!("Wrote {}.", path.display())],
            None if self.learnt.is_nothing() => Vec::new(),
            None => {
                let advice = format!("add --write to keep this in {}", Package::CASES);
                vec![String::new(), format!("Nothing was saved: {advice}, or --out FILE.")]
            }
        });
        Vec::from_iter(lines.iter().map(|line| line.replace(char::is_control, ""))).join("\n")
    }
}

fn entry_line(entry: &Entry) -> String {
    let (kind, name, rating) = match entry {
        Entry::Choice(name) => ("chose", name, None),
        Entry::Point(name, rating) => ("plot point", name, *rating),
        Entry::Deed(name, rating) => ("director", name, *rating),
    };
    let rating = rating.map(|rating| format!("{rating:+.2}")).unwrap_or_default();
    format!("{kind:>10}  {rating:>5}  {name}")
}

fn table(title: &str, likings: &[Liking]) -> Vec<String> {
    let head = [String::new(), format!(" Mean  Ratings  {title}")];
    let row = |Liking { name, ratings, mean }: &Liking| format!("{mean:+.2}  {ratings:>7}  {name}");
    head.into_iter().filter(|_| !likings.is_empty()).chain(likings.iter().map(row)).collect()
}
