//! Tidy CSV for other statistical software. Each column is defined once, with its codebook entry.

use std::collections::BTreeSet;

use plotwright_story::Standing;
use plotwright_story::spreadsheet::{rows_to_csv, text_cell, to_csv};
use serde::Serialize;

use super::questions::{answers, overall_condition};
use super::replay::response;
use super::screening::Screening;
use super::{Analysis, Participant, Settings};
use crate::data::{Dataset, name_of};
use crate::record::{Answer, Event, Record, Timing, Trial, Value, What};

/// One row as it is built: each cell, with its column's name and meaning.
#[derive(Clone, Default)]
struct Row {
    cells: Vec<String>,
    /// Kept for a table's first row only.
    columns: Option<Vec<[String; 2]>>,
}

impl Row {
    fn put(&mut self, name: &str, meaning: &str, value: Option<impl ToString>) {
        self.cells.push(value.map(|value| value.to_string()).unwrap_or_default());
        if let Some(columns) = &mut self.columns {
            columns.push([name, meaning].map(text_cell));
        }
    }

    fn text(&mut self, name: &str, meaning: &str, text: Option<impl AsRef<str>>) {
        self.put(name, meaning, text.map(|text| text_cell(text.as_ref())));
    }

    fn variant(&mut self, name: &str, meaning: &str, variant: Option<impl Serialize>) {
        self.put(name, meaning, variant.map(name_of));
    }

    /// Spelled as R reads it.
    fn flag(&mut self, name: &str, meaning: &str, flag: Option<bool>) {
        self.put(name, meaning, flag.map(|flag| if flag { "TRUE" } else { "FALSE" }));
    }

    fn trial(&mut self, trial: Option<&Trial>, otherwise: &str) {
        let from_one = |count: u32| u64::from(count) + 1;
        self.put("trial", "Place in the order presented, from 1", trial.map(|t| from_one(t.index)));
        self.text("item", "The story", trial.map(|trial| &trial.item));
        let condition = trial.map_or(otherwise, |trial| &trial.condition);
        self.text("condition", "The trial's, or else the participant's", Some(condition));
        self.put(
            "play",
            "Of this story in this condition, from 1",
            trial.map(|t| from_one(t.repeat)),
        );
        let is_practice = trial.is_some_and(|trial| trial.is_practice);
        self.flag("practice", "Whether this is a practice trial", Some(is_practice));
    }

    fn timing(&mut self, timing: &Timing) {
        let ms = |ms: f64| Some(format!("{ms:.3}"));
        self.put("ms", "Milliseconds from showing the screen to the response", ms(timing.ms));
        self.put("hidden_ms", "The part of ms with the page hidden", ms(timing.hidden_ms));
        self.put("blurred_ms", "The part of ms with the page out of focus", ms(timing.blurred_ms));
        let reloaded = Some(timing.is_after_reload);
        self.flag(
            "after_reload",
            "Whether the screen may have been seen before a reload",
            reloaded,
        );
    }

    fn answer(&mut self, answer: &Answer) {
        self.text("question", "The question's id", Some(&answer.question));
        let kinds = "comprehension, attention, likert, preference, choice or text";
        self.variant("kind", kinds, Some(answer.kind));
        self.text("text", "The question as shown", Some(&answer.text));
        self.text(
            "about",
            "The situation, plot point or director's action that it was asked about",
            answer.about.as_ref(),
        );
        let option = match answer.value {
            Value::Option(index) => index.checked_add(1),
            _ => None,
        };
        self.put("value", "The option's number from 1; on a scale, from low to high", option);
        self.text("response", "The option or the text given; empty if skipped", response(answer));
        self.flag("correct", "For a comprehension question or attention check", answer.is_correct);
    }
}

struct Table {
    file: &'static str,
    columns: Vec<[String; 2]>,
    rows: Vec<Vec<String>>,
}

impl Table {
    fn add(&mut self, person: &Person, fill: impl FnOnce(&mut Row)) {
        let mut row = Row { cells: Vec::new(), columns: self.rows.is_empty().then(Vec::new) };
        person.identify(&mut row);
        fill(&mut row);
        self.columns.extend(row.columns.unwrap_or_default());
        self.rows.push(row.cells);
    }
}

struct Person<'a> {
    record: &'a Record,
    summary: Participant,
    condition: String,
    factors: &'a BTreeSet<&'a String>,
}

impl Person<'_> {
    fn identify(&self, row: &mut Row) {
        let header = &self.record.header;
        row.put("format", "The version of this file's layout", Some(Analysis::VERSION));
        row.text("study", "The study's id", Some(&header.study));
        row.variant("origin", "participant, pilot or simulated", Some(header.origin));
        row.text("participant", "A pseudonym", Some(&header.pseudonym));
        for &factor in self.factors {
            let meaning = "The participant's level of this factor";
            row.text(&format!("factor_{factor}"), meaning, header.factors.get(factor));
        }
        let reasons = "Empty if analysed, or no_consent, withdrew, unfinished, attention or \
                       comprehension";
        row.variant("participant_excluded", reasons, self.summary.exclusion);
    }

    fn describe(&self, row: &mut Row) {
        let Participant { exit, comprehension, minutes, .. } = self.summary;
        let revision = Some(&self.record.header.revision);
        row.text("revision", "A hash of the files that the study was published from", revision);
        row.variant("exit", "finished, failed_check, no_consent or withdrew; empty if none", exit);
        row.put("comprehension", "The share right, practice included", comprehension);
        row.put("minutes", "From first event to last", Some(format!("{minutes:.2}")));
        let loads = self.record.events.iter().filter_map(|event| match event.what {
            What::Loaded { frame_ms, has_touch } => Some((frame_ms, has_touch)),
            _ => None,
        });
        let (reloads, first) = (loads.clone().skip(1).count(), loads.clone().next());
        row.put("reloads", "How often the page was loaded again", Some(reloads));
        row.put("frame_ms", "The screen's frame length in milliseconds", first.map(|load| load.0));
        row.flag("touch", "Whether the device has a touch screen", first.map(|load| load.1));
    }

    fn place(&self, row: &mut Row, event: &Event) {
        row.trial(event.trial.as_ref(), &self.condition);
    }
}

/// File names and contents. Excluded rows are kept and marked; a table with no rows is left out.
pub fn tidy_csv(dataset: &Dataset, settings: &Settings) -> Vec<(&'static str, Vec<u8>)> {
    let screening = Screening::of(dataset, settings);
    let factors = dataset.records.iter().flat_map(|record| record.header.factors.keys()).collect();
    let mut tables = [
        "participants.csv",
        "readings.csv",
        "choices.csv",
        "trials.csv",
        "attributes.csv",
        "answers.csv",
    ]
    .map(|file| Table { file, columns: Vec::new(), rows: Vec::new() });
    for record in &dataset.records {
        let (summary, condition) = (Participant::of(record, settings), overall_condition(record));
        let person = Person { record, summary, condition, factors: &factors };
        add_rows(&mut tables, &person, &screening);
    }
    let codebook = tables.iter().flat_map(|table| {
        let entry = |[name, meaning]: [String; 2]| [table.file.to_owned(), name, meaning];
        table.columns.iter().cloned().map(entry)
    });
    let codebook = ("codebook.csv", to_csv(["file", "column", "meaning"], codebook));
    let filled = tables.into_iter().filter(|table| !table.rows.is_empty());
    let write = |Table { file, columns, rows }| {
        (file, rows_to_csv(columns.into_iter().map(|[name, _]| name), rows))
    };
    filled.map(write).chain([codebook]).collect()
}

fn add_rows(tables: &mut [Table; 6], person: &Person, screening: &Screening) {
    let [participants, readings, choices, trials, standings, given] = tables;
    participants.add(person, |row| person.describe(row));
    let (mut trial, mut position) = (None, 0);
    for event in &person.record.events {
        if event.trial.is_some() && event.trial.as_ref() != trial {
            (trial, position) = (event.trial.as_ref(), 0);
        }
        match &event.what {
            What::Read { text, is_target, shows_revision, timing } => readings.add(person, |row| {
                position += 1;
                person.place(row, event);
                row.put("position", "Of the sentence or page in its trial, from 1", Some(position));
                row.text("text", "What was read", Some(text));
                row.put("characters", "Its length", Some(text.chars().count()));
                row.put(
                    "words",
                    "Its length, split at spaces",
                    Some(text.split_whitespace().count()),
                );
                row.flag("target", "Whether the author marked it to be timed", Some(*is_target));
                let meaning = "Whether it first shows the result of a revision or intervention";
                row.flag("shows_revision", meaning, Some(*shows_revision));
                row.timing(timing);
                let reasons =
                    "Empty if usable, or hidden, reloaded, blurred, implausible or outlier";
                row.variant("time_excluded", reasons, screening.time_exclusion(timing, *is_target));
            }),
            What::Chose { options, chosen, action, timing, .. } => choices.add(person, |row| {
                person.place(row, event);
                row.put("position", "Of the last sentence or page read", Some(position));
                row.put("options", "How many there were", Some(options.len()));
                row.put("chosen", "The option's number, from 1", chosen.checked_add(1));
                row.text("text", "The option as shown", options.get(*chosen));
                row.text("action", "The option's name", Some(action));
                row.timing(timing);
            }),
            What::TrialEnded { outcome, ending, score, attributes, .. } => {
                trials.add(person, |row| {
                    person.place(row, event);
                    row.variant("outcome", "finished, on_track or dead_end", Some(outcome));
                    row.text("ending", "The ending reached", ending.as_ref());
                    row.put("score", "The story's score, if it has one", *score);
                    let share = Standing::share_known(attributes.iter().map(|it| it.1));
                    row.put("share_known", "Of the knowledge attributes that were observed", share);
                });
                for (name, standing) in attributes {
                    standings.add(person, |row| {
                        person.place(row, event);
                        row.text("attribute", "The knowledge attribute's name", Some(name));
                        row.variant("standing", "known, not_known or unobserved", Some(standing));
                    });
                }
            }
            _ => {}
        }
    }
    for (event, answer) in answers(person.record) {
        let What::Answered { timing, .. } = &event.what else { continue };
        given.add(person, |row| {
            person.place(row, event);
            row.answer(answer);
            row.timing(timing);
        });
    }
}
