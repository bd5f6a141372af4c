//! Lays XML out. Only the white space between elements changes: prose is never touched.

use std::sync::Arc;

use plotwright_pddl::editor::{Edit, is_blank, line_end};
use plotwright_pddl::{Location, Source};

use super::tags::Tags;
use crate::xml::Document;
use crate::xml::lexer::{Lexeme, lex};

pub fn format(source: Source) -> Result<String, String> {
    Document::parse(source).map_err(|mistake| format!("Fix this first: {}.", mistake.message))?;
    let text = source.text.trim_start_matches('\u{feff}');
    let (tags, line_end) = (Tags::read(text), line_end(text));
    let is_gap = |text: &str| text.trim_ascii().is_empty();
    // Only the gaps in an element that holds elements, and no prose, are free to change.
    let mut is_layout = vec![false; tags.all.len()];
    tags.all.iter().filter_map(|tag| tag.parent).for_each(|parent| is_layout[parent] = true);
    for (at, tag) in tags.all.iter().enumerate() {
        is_layout[at] &= tag.prose.iter().all(|prose| is_gap(&text[prose.range()]))
            && tag.parent.is_none_or(|parent| is_layout[parent]);
    }

    let mark = &source.text[..source.text.len() - text.len()];
    let (mut output, mut gap, mut open, mut opened) = (String::new(), "", Vec::new(), 0);
    let mut is_in_tag = false;
    for (lexeme, range) in lex(text) {
        let word = &text[range];
        if !is_in_tag && open.last().is_none_or(|&tag: &usize| is_layout[tag]) {
            if lexeme == Lexeme::Text {
                gap = word;
                continue;
            }
            let written = std::mem::take(&mut gap).matches('\n').count();
            if lexeme == Lexeme::Comment && written == 0 && !output.is_empty() {
                output.push(' ');
            } else if !output.is_empty() {
                output += &line_end.repeat(written.clamp(1, 2));
                output +=
                    &"  ".repeat(open.len().saturating_sub(usize::from(lexeme == Lexeme::Close)));
            }
        }
        output += word;
        match lexeme {
            Lexeme::Open => {
                open.push(opened);
                opened += 1;
            }
            Lexeme::Close | Lexeme::EmptyEnd => drop(open.pop()),
            _ => {}
        }
        is_in_tag = matches!(lexeme, Lexeme::Open | Lexeme::Close)
            || (is_in_tag && !matches!(lexeme, Lexeme::End | Lexeme::EmptyEnd));
    }
    Ok(format!("{mark}{output}{line_end}"))
}

/// One edit for each gap that differs, so that the cursor stays by its word. The two texts must
/// differ in their gaps alone.
pub fn edits(Source { name, text }: Source, formatted: &str) -> Vec<Edit> {
    let gap = |text: &str| text.len() - text.trim_start_matches(is_blank).len();
    let (file, mut edits) = (Arc::<str>::from(name), Vec::new());
    let (mut old, mut new) = (text, formatted);
    loop {
        let (old_gap, old_rest) = old.split_at(gap(old));
        let (new_gap, new_rest) = new.split_at(gap(new));
        if old_gap != new_gap {
            let start = text.len() - old.len();
            let at = Location { file: file.clone(), span: (start..start + old_gap.len()).into() };
            edits.push(Edit { at, text: new_gap.to_owned() });
        }
        let Some(next) = old_rest.chars().next() else { return edits };
        (old, new) = (&old_rest[next.len_utf8()..], &new_rest[next.len_utf8()..]);
    }
}
