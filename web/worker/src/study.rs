//! Publishes, simulates and analyses studies, keeping the last records that it gathered.

use std::collections::{BTreeMap, BTreeSet};

use plotwright_pddl::{Checked, Diagnostic, LineIndex};
use plotwright_protocol::study::{
    Data, Export, Findings, Holdings, Reply, Request, Section, Source, Version,
};
use plotwright_story::Package;
use plotwright_study::Study;
use plotwright_study::analysis::{Analysis, HeatMap, Lessons, Replay, Settings, tidy_csv};
use plotwright_study::data::{self, Dataset, Pool, Selection};
use plotwright_study::publish::Content;
use plotwright_study::record::{Origin, Record};
use plotwright_study::report::{Block, Report};
use plotwright_study::simulate::{Population, Simulation, simulate};

use crate::cases;

const SLICE_MS: f64 = 100.0;
/// How many simulated participants a study's length is the median of.
const ESTIMATORS: u32 = 5;

#[derive(Default)]
pub struct Analyst {
    /// The package and source that the rest is of.
    subject: Option<(Package, Source)>,
    simulating: Option<(Simulation, Vec<Record>)>,
    gathered: Option<Gathered>,
}

struct Gathered {
    dataset: Dataset,
    holdings: Holdings,
    /// The package's study, if the records are of it.
    study: Option<Study>,
}

impl Analyst {
    pub fn answer(&mut self, request: Request, now: &dyn Fn() -> f64) -> Result<Reply, String> {
        match &request {
            Request::Estimate(package) => estimate(package),
            Request::Publish { package, collector } => {
                let content = sound(Content::of(package, collector.clone()))?;
                Ok(Reply::Files(content.files().map(|(name, text)| (name.into(), text)).into()))
            }
            Request::Analyse(data) => self.with(data, now, |it| Ok(it.findings(&data.settings))),
            Request::Map { data, story } => self.with(data, now, |it| it.map(data, story)),
            Request::Replay { data, pseudonym } => self.with(data, now, |it| {
                let record = it.dataset.record(pseudonym).ok_or("there is no such participant")?;
                Ok(Reply::Replay(sections(&Report::of_replay(&Replay::of(record)))))
            }),
            Request::Learn(data) => self.with(data, now, |it| {
                let lessons = Lessons::of(&it.dataset, &data.settings);
                cases::learn(&data.package, &lessons).map(Reply::CasesChanged)
            }),
            Request::ListCases { file: (name, text), page } => {
                cases::list(name, text, *page).map(Box::new).map(Reply::Cases)
            }
            Request::ChangeCases { file: (name, text), change } => {
                cases::change(name, text, change).map(Reply::CasesChanged)
            }
            Request::Export { data, what } => {
                self.with(data, now, |it| Ok(Reply::Files(it.export(*what, &data.settings))))
            }
        }
    }

    /// Answers from the records, or else does a slice of the work of simulating them.
    fn with(
        &mut self,
        Data { package, source, .. }: &Data,
        now: &dyn Fn() -> f64,
        answer: impl FnOnce(&Gathered) -> Result<Reply, String>,
    ) -> Result<Reply, String> {
        if self.subject.as_ref().is_none_or(|it| (&it.0, &it.1) != (package, source)) {
            *self = Self { subject: Some((package.clone(), source.clone())), ..Self::default() };
        }
        if let Some(gathered) = &self.gathered {
            return answer(gathered);
        }
        let gathered = match source {
            Source::Files(files, selection) => read(files, selection, Study::load(package).value)?,
            Source::Simulated(population) => {
                let study = || sound(Study::load(package));
                let (mut simulation, mut records) = match self.simulating.take() {
                    Some(under_way) => under_way,
                    None => (Simulation::new(&study()?, package, population)?, Vec::new()),
                };
                let deadline = now() + SLICE_MS;
                while let Some(record) = simulation.next() {
                    records.push(record?);
                    if now() >= deadline {
                        let done = records.len() as f64 / f64::from(population.participants);
                        self.simulating = Some((simulation, records));
                        return Ok(Reply::Working(done));
                    }
                }
                let mut pool = Pool::default();
                records.into_iter().for_each(|record| pool.add(record));
                let dataset = sound(pool.select(&Selection::default()))?;
                Gathered { dataset, holdings: Holdings::default(), study: Some(study()?) }
            }
        };
        answer(self.gathered.insert(gathered))
    }
}

impl Gathered {
    fn findings(&self, settings: &Settings) -> Reply {
        let analysis = Analysis::of(&self.dataset, settings);
        let report = Report::of(&analysis);
        let events = self.dataset.records.iter().flat_map(|record| &record.events);
        let stories = analysis.paths.into_iter();
        Reply::Findings(Box::new(Findings {
            study: analysis.study,
            origin: analysis.origin,
            sections: sections(&report),
            title: report.title,
            warning: report.warning.map(str::to_owned),
            participants: analysis.participants,
            stories: stories.map(|it| Version { item: it.item, condition: it.condition }).collect(),
            has_payees: !self.dataset.payees.is_empty(),
            has_plays: events.flat_map(|event| &event.trial).any(|trial| trial.play.is_some()),
            holdings: self.holdings.clone(),
        }))
    }

    fn map(&self, data: &Data, story: &Version) -> Result<Reply, String> {
        let mut all = Analysis::of(&self.dataset, &data.settings).paths.into_iter();
        let paths = all.find(|it| it.item == story.item && it.condition == story.condition);
        let paths = paths.ok_or("nobody who is analysed made a choice in this story")?;
        let package = self.study.is_some().then_some(&data.package);
        Ok(Reply::Map(Box::new(HeatMap::of(&paths, package))))
    }

    fn export(&self, what: Export, settings: &Settings) -> Vec<(String, String)> {
        let dataset = &self.dataset;
        let code = |exit| Some(self.study.as_ref()?.completion(exit).code.clone());
        let files = match what {
            Export::Tables => tidy_csv(dataset, settings),
            Export::Report => {
                vec![("report.html", Report::of(&Analysis::of(dataset, settings)).to_html().into())]
            }
            Export::Records => vec![("records.jsonl", data::export(&dataset.records).into())],
            Export::Payments => vec![("payments.csv", data::payment_list(&dataset.payees, code))],
        };
        let text = |bytes| String::from_utf8(bytes).expect("every export is text");
        files.into_iter().map(|(name, bytes)| (name.to_owned(), text(bytes))).collect()
    }
}

fn read(
    files: &[(String, String)],
    selection: &Selection,
    study: Option<Study>,
) -> Result<Gathered, String> {
    let mut pool = Pool::default();
    files.iter().for_each(|(name, text)| pool.add_file(plotwright_pddl::Source { name, text }));
    let kinds: Vec<(String, Origin)> =
        pool.kinds().into_iter().map(|(study, origin)| (study.to_owned(), origin)).collect();
    // Origins are in order, so this is the open study's participants if there are any.
    let is_open = |id: &String| study.as_ref().is_some_and(|study| study.id == *id);
    let mut selection = selection.clone();
    if selection.study.is_none() {
        let likeliest = kinds.iter().find(|kind| is_open(&kind.0)).or(kinds.first());
        (selection.study, selection.origin) = likeliest.cloned().unzip();
    }

    let Checked { value, diagnostics } = pool.select(&selection);
    let problems = describe(files, diagnostics);
    let dataset = value.ok_or_else(|| problems.join("\n"))?;
    let any_revision = Selection { revision: None, ..selection.clone() };
    let whole = selection.revision.and_then(|_| pool.select(&any_revision).value);
    let records = &whole.as_ref().unwrap_or(&dataset).records;
    let revisions: BTreeSet<_> = records.iter().map(|it| it.header.revision.clone()).collect();
    let holdings = Holdings { kinds, revisions: Vec::from_iter(revisions), problems };
    Ok(Gathered { study: study.filter(|study| study.id == dataset.study), dataset, holdings })
}

fn describe(files: &[(String, String)], diagnostics: Vec<Diagnostic>) -> Vec<String> {
    let mut indexes = BTreeMap::new();
    let line = |Diagnostic { file, span, message, hint, .. }| {
        let place = files.iter().find(|(name, _)| *name == file).map(|(name, text)| {
            let index = indexes.entry(name).or_insert_with(|| LineIndex::new(text));
            format!("{name}:{}: ", index.position(span.start).line)
        });
        let hint = hint.map(|hint| format!("; {hint}"));
        format!("{}{message}{}", place.unwrap_or_default(), hint.unwrap_or_default())
    };
    diagnostics.into_iter().map(line).collect()
}

pub fn sections(report: &Report) -> Vec<Section> {
    let html = |blocks: &[Block]| blocks.iter().map(Block::to_html).collect();
    let sections = report.sections.iter();
    sections.map(|it| Section { title: it.title.clone(), html: html(&it.blocks) }).collect()
}

fn estimate(package: &Package) -> Result<Reply, String> {
    let diligent = Population {
        participants: ESTIMATORS,
        inattention: 0.0,
        drop_out: 0.0,
        ..Population::default()
    };
    let records = simulate(&sound(Study::load(package))?, package, &diligent)?;
    let length = |Record { events, .. }: &Record| {
        let ms = events.first().zip(events.last()).map_or(0.0, |(first, last)| last.at - first.at);
        let trials = events.iter().rev().find_map(|event| event.trial.as_ref());
        (trials.map_or(0, |last| last.index as usize + 1), ms / 60_000.0)
    };
    let mut lengths: Vec<_> = records.iter().map(length).collect();
    lengths.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (trials, minutes) = lengths[lengths.len() / 2];
    Ok(Reply::Estimate { trials, minutes })
}

fn sound<T>(Checked { value, diagnostics }: Checked<T>) -> Result<T, String> {
    let first_error = || diagnostics.into_iter().find(Diagnostic::is_error).map(|it| it.message);
    value.ok_or_else(|| first_error().unwrap_or_default())
}
