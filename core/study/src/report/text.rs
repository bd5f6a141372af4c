//! A report as plain text, without its charts and details.

use super::{Block, Report, Table};

impl Report {
    pub fn to_text(&self) -> String {
        let mut parts: Vec<String> = self.warning.map(str::to_uppercase).into_iter().collect();
        parts.push(format!("# {}", plain(&self.title)));
        for section in &self.sections {
            let blocks: Vec<_> = section.blocks.iter().filter_map(Block::to_text).collect();
            if !blocks.is_empty() {
                parts.push(format!("## {}", plain(&section.title)));
                parts.extend(blocks);
            }
        }
        parts.join("\n\n")
    }
}

impl Block {
    fn to_text(&self) -> Option<String> {
        Some(match self {
            Self::Figures(figures) => {
                let figures = figures.iter().map(|(value, label)| format!("{value} {label}"));
                figures.collect::<Vec<_>>().join(", ")
            }
            Self::Heading(text) => format!("### {}", plain(text)),
            Self::Prose(text) | Self::Note(text) => plain(text),
            Self::Table(table) => table.to_text(),
            Self::Charts(_) | Self::Details(..) => return None,
        })
    }
}

impl Table {
    /// A longer cell pushes the rest of its row along, and no other.
    const MAX_WIDTH: usize = 90;

    fn to_text(&self) -> String {
        let rows = || [&self.columns].into_iter().chain(&self.rows);
        let widest = |at: usize| rows().map(|row| row[at].chars().count()).max().unwrap_or(0);
        let widths: Vec<_> =
            (0..self.columns.len()).map(|at| widest(at).min(Self::MAX_WIDTH)).collect();
        let cell = |(at, cell): (usize, &String)| match (plain(cell), widths[at]) {
            (cell, width) if at < self.text_columns => format!("{cell:<width$}"),
            (cell, width) => format!("{cell:>width$}"),
        };
        let line = |row: &Vec<String>| Vec::from_iter(row.iter().enumerate().map(cell)).join("  ");
        rows().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// A participant's text must not be able to command the terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}
