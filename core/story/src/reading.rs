//! How long each page took to read, and the table of it that people download.

use serde::{Deserialize, Serialize};

use crate::spreadsheet::{self, text_cell};

/// The version of the CSV's columns.
const FORMAT: u32 = 1;

const COLUMNS: [&str; 12] = [
    "format",
    "playthrough",
    "page",
    "heading",
    "words",
    "arrived_by",
    "action",
    "choice",
    "reading_ms",
    "hidden_ms",
    "was_hidden",
    "blurred_ms",
];

/// How a page came to be shown. Only the first two are sure to be a first reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    Start,
    Choice,
    Undo,
    /// From a node of the graph.
    Jump,
    /// After an edit or a reload.
    Replay,
}

impl Arrival {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Choice => "choice",
            Self::Undo => "undo",
            Self::Jump => "jump",
            Self::Replay => "replay",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    /// From the frame that showed the text to the event that answered it, absences included.
    pub ms: f64,
    /// The part of it in which the text could not be seen.
    pub hidden_ms: f64,
    /// The part of it in which the text could be seen, but something else had the focus.
    pub blurred_ms: f64,
    /// The text may have been seen once already, before a reload.
    pub is_after_reload: bool,
}

/// A time in which the page was hidden, or else had lost the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Absence {
    pub is_hidden: bool,
    pub from: f64,
    pub to: f64,
}

/// A page's clock is no finer than this, so further digits are only noise.
pub fn to_tenths(ms: f64) -> f64 {
    (ms * 10.0).round() / 10.0
}

impl Timing {
    /// All times are in milliseconds on one clock. The absences must not overlap.
    pub fn between(onset: f64, response: f64, absences: &[Absence]) -> Self {
        let overlap = |from: f64, to: f64| (to.min(response) - from.max(onset)).max(0.0);
        let away = |is_hidden: bool| {
            let spans = absences.iter().filter(|span| span.is_hidden == is_hidden);
            to_tenths(spans.fold(0.0, |sum, span| sum + overlap(span.from, span.to)))
        };
        Self {
            ms: to_tenths(overlap(onset, response)),
            hidden_ms: away(true),
            blurred_ms: away(false),
            is_after_reload: false,
        }
    }

    pub fn was_hidden(self) -> bool {
        self.hidden_ms > 0.0
    }
}

/// One page, read and left by a choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// From 1; a restart begins the next.
    pub playthrough: u32,
    /// From 1 within the playthrough.
    pub page: usize,
    pub heading: Option<String>,
    pub words: usize,
    pub arrived_by: Arrival,
    pub chose: crate::Choice,
    pub timing: Timing,
}

/// One row for each reading.
pub fn to_csv(readings: &[Reading]) -> Vec<u8> {
    let row = |reading: &Reading| {
        [
            FORMAT.to_string(),
            reading.playthrough.to_string(),
            reading.page.to_string(),
            text_cell(reading.heading.as_deref().unwrap_or_default()),
            reading.words.to_string(),
            reading.arrived_by.name().to_owned(),
            text_cell(&reading.chose.action),
            text_cell(&reading.chose.text),
            format!("{:.1}", reading.timing.ms),
            format!("{:.1}", reading.timing.hidden_ms),
            reading.timing.was_hidden().to_string(),
            format!("{:.1}", reading.timing.blurred_ms),
        ]
    };
    spreadsheet::to_csv(COLUMNS, readings.iter().map(row))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(heading: &str, choice: &str) -> Vec<csv::StringRecord> {
        let reading = Reading {
            playthrough: 2,
            page: 3,
            heading: Some(heading.into()),
            words: 40,
            arrived_by: Arrival::Choice,
            chose: crate::Choice { action: "(go ada hall)".into(), text: choice.into() },
            timing: Timing {
                ms: 1234.56,
                hidden_ms: 200.0,
                blurred_ms: 7.0,
                is_after_reload: false,
            },
        };
        let bytes = to_csv(&[reading]);
        let mut reader = csv::Reader::from_reader(bytes.as_slice());
        assert_eq!(reader.headers().unwrap(), COLUMNS.as_slice());
        reader.records().map(Result::unwrap).collect()
    }

    #[test]
    fn awkward_text_survives_a_round_trip() {
        let (heading, choice) = ("Зал, \"большой\"", "Go\non");
        let text = ["1", "2", "3", heading, "40", "choice", "(go ada hall)", choice];
        assert_eq!(
            rows(heading, choice),
            [[&text[..], &["1234.6", "200.0", "true", "7.0"]].concat()]
        );
    }

    #[test]
    fn formulas_stay_text() {
        for formula in ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1"] {
            let row = &rows(formula, formula)[0];
            assert_eq!([&row[3], &row[7]], [format!("'{formula}").as_str(); 2]);
        }
    }

    #[test]
    fn only_time_away_between_onset_and_response_counts() {
        let absences = [
            (true, 0.0, 50.0),
            (true, 90.0, 110.0),
            (false, 110.0, 112.5),
            (true, 150.0, 170.0),
            (true, 195.0, f64::INFINITY),
        ]
        .map(|(is_hidden, from, to)| Absence { is_hidden, from, to });
        let Timing { ms, hidden_ms, blurred_ms, .. } = Timing::between(100.0, 200.04, &absences);
        assert_eq!((ms, hidden_ms, blurred_ms), (100.0, 35.0, 2.5));
        assert_eq!(Timing::between(100.0, 90.0, &absences), Timing::default());
    }
}
