//! Results as a document, which a file, the terminal and the studio all show.
//!
//! A host that draws its own page can show each [`Block`] with [`Block::to_html`], inside an
//! element of class `report` and with `public/report.css`, and draw the charts at its own width.

mod html;
mod people;
mod questions;
mod text;
mod traces;
mod trials;
mod wording;

use plotwright_story::chart::Chart;

use crate::analysis::{Analysis, Replay};
use crate::record::Origin;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub title: String,
    /// Says that the data is not from participants. It must be shown above everything else.
    pub warning: Option<&'static str>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: String,
    pub blocks: Vec<Block>,
}

/// Every string is plain text.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// Headline numbers, each with its label.
    Figures(Vec<(String, &'static str)>),
    Heading(String),
    /// Sentences that are ready for a paper.
    Prose(String),
    Note(String),
    Table(Table),
    /// Charts that may stand side by side, each with a caption.
    Charts(Vec<(Chart, String)>),
    /// Folded away under a title.
    Details(String, Vec<Block>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<String>,
    /// How many columns hold words. The rest hold numbers.
    pub text_columns: usize,
    pub rows: Vec<Vec<String>>,
}

impl Report {
    pub fn of(analysis: &Analysis) -> Self {
        let origin = analysis.origin;
        let mut sections = vec![
            section("Recruitment", people::recruitment(analysis)),
            section("Exclusions", people::exclusions(analysis)),
            section("Reading times", analysis.reading.iter().flat_map(trials::reading)),
            section("Ratings", questions::ratings(&analysis.ratings)),
            section("Preferences", questions::preferences(&analysis.preferences)),
            section("Other questions", analysis.choices.iter().map(questions::choice)),
            section("Repeated plays", trials::learning(&analysis.learning, &analysis.knowledge)),
            section("Paths", analysis.paths.iter().map(trials::paths)),
        ];
        sections.retain(|section| !section.blocks.is_empty());
        // A figure that is copied out of the report must still say what it shows.
        if let Some(label) = label(origin) {
            for block in sections.iter_mut().flat_map(|section| &mut section.blocks) {
                block.label_charts(label);
            }
        }
        Self { title: format!("Results of {}", analysis.study), warning: warning(origin), sections }
    }

    pub fn of_replay(replay: &Replay) -> Self {
        Self {
            title: format!("Participant {} ({})", replay.pseudonym, replay.group),
            warning: warning(replay.origin),
            sections: replay.scenes.iter().map(|s| section(&s.title, [people::scene(s)])).collect(),
        }
    }
}

impl Block {
    fn table<'a, R: IntoIterator<Item = String>>(
        words: impl IntoIterator<Item = &'a str>,
        numbers: impl IntoIterator<Item = &'a str>,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        let mut columns: Vec<_> = words.into_iter().map(str::to_owned).collect();
        let text_columns = columns.len();
        columns.extend(numbers.into_iter().map(str::to_owned));
        let rows = rows.into_iter().map(Vec::from_iter).collect();
        Self::Table(Table { columns, text_columns, rows })
    }

    fn label_charts(&mut self, label: &str) {
        match self {
            Self::Charts(charts) => {
                for (chart, _) in charts {
                    chart.title = format!("{label}: {}", chart.title);
                }
            }
            Self::Details(_, blocks) => blocks.iter_mut().for_each(|b| b.label_charts(label)),
            _ => {}
        }
    }
}

fn section(title: &str, blocks: impl IntoIterator<Item = Block>) -> Section {
    Section { title: title.to_owned(), blocks: blocks.into_iter().collect() }
}

fn label(origin: Origin) -> Option<&'static str> {
    match origin {
        Origin::Participant => None,
        Origin::Pilot => Some("Pilot"),
        Origin::Simulated => Some("Simulated"),
    }
}

fn warning(origin: Origin) -> Option<&'static str> {
    match origin {
        Origin::Participant => None,
        Origin::Pilot => Some("Pilot data. These are trial runs, not the study's results."),
        Origin::Simulated => Some("Simulated data. No person took part; these are not findings."),
    }
}
