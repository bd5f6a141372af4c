//! The story report and other answers, for a terminal or a script.

use plotwright_managers::report::{Note, Place, Report};
use plotwright_story::Outcome;
use serde::Serialize;
use serde_json::Value;

use crate::failure::Result;
use crate::input::Input;
use crate::report;

pub fn print(input: &Input, found: &Report) -> Result {
    if let Some(shares) = &found.shares {
        report::text(&format!("\nEndings\n  {}", shares.method()))?;
        let percents: Vec<String> = shares.endings.iter().map(|it| it.percent()).collect();
        let width = percents.iter().map(|it| it.chars().count()).max().unwrap_or(0);
        for (ending, percent) in shares.endings.iter().zip(percents) {
            let is_named_dead_end = ending.outcome == Outcome::DeadEnd && ending.place.is_some();
            let kind = if is_named_dead_end { " (dead end)" } else { "" };
            report::text(&format!("  {percent:>width$}  {}{kind}", ending.title))?;
        }
    }
    for (heading, notes) in found.sections().into_iter().filter(|(_, notes)| !notes.is_empty()) {
        report::text(&format!("\n{heading}\n  {}", lines(input, notes).replace('\n', "\n  ")))?;
    }
    if !found.playthroughs.is_empty() {
        report::text("\nSaved playthroughs")?;
    }
    found.playthroughs.iter().try_for_each(|it| {
        report::text(&format!(
            "  {}  {}",
            if it.failure.is_some() { "BROKEN" } else { "passes" },
            it.name
        ))
    })
}

/// Each note, indented under the one that it explains.
pub fn lines(input: &Input, notes: &[Note]) -> String {
    let line = |note: &Note| {
        let indent = "  ".repeat(note.depth);
        let mut line = format!("{indent}{}", note.text);
        if let Some(Place { file, line: number, column, .. }) = &note.place {
            line += &format!("  [{}:{number}:{column}]", input.path_of(file));
        }
        if let Some(choices) = note.choices.as_ref().filter(|it| !it.is_empty()) {
            line += &format!("\n{indent}  > {}", choices.join(" "));
        }
        line
    };
    notes.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// With each place's file as the path that diagnostics give.
pub fn json(input: &Input, answer: &impl Serialize) -> Result<Value> {
    let mut answer = serde_json::to_value(answer)?;
    let mut pending = vec![&mut answer];
    while let Some(value) = pending.pop() {
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(fields) => {
                if let Some(Value::String(file)) = fields.get_mut("file") {
                    *file = input.path_of(file);
                }
                pending.extend(fields.values_mut());
            }
            _ => {}
        }
    }
    Ok(answer)
}
