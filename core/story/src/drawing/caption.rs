//! The few words of a page that stand for it in a drawing.

use super::{Caption, Telling, Text, facts};
use crate::{Page, Passage, Role, Story};

const HINT_CHARS: usize = 100;
const PREVIEW_CHARS: usize = 320;

pub(super) fn title(page: &Page) -> &str {
    page.ending.as_ref().map(|ending| &ending.title).or(page.heading.as_ref()).map_or("", |it| it)
}

pub(super) fn telling(page: &Page, mut intern: impl FnMut(&str) -> Text) -> Telling {
    Telling { hint: intern(&hint(page)), preview: intern(&preview(page)) }
}

/// A state is told by what has changed, where anything has.
pub(super) fn of_state(
    story: &Story,
    page: &Page,
    untitled: String,
    [before, after]: [&[u64]; 2],
) -> Caption {
    let changes = facts::changes(story, before, after).into_iter().map(|change| change.sentence);
    let changes = changes.collect::<Vec<_>>().join(" ");
    Caption {
        title: Some(title(page)).filter(|it| !it.is_empty()).map_or(untitled, String::from),
        hint: if changes.is_empty() { hint(page) } else { clip(&changes, HINT_CHARS) },
        preview: preview(page),
    }
}

fn hint(page: &Page) -> String {
    clip(news(page).map_or("", |passage| &passage.text), HINT_CHARS)
}

fn preview(page: &Page) -> String {
    let prose: Vec<_> = page.paragraphs.iter().map(|paragraph| paragraph.text()).collect();
    clip(&prose.join("\n"), PREVIEW_CHARS)
}

/// The edge into a node already says what the player did, so what others did comes first.
fn news(page: &Page) -> Option<&Passage> {
    let happened = page.paragraphs.iter().filter(|paragraph| paragraph.role == Role::Happened);
    let by_others = happened
        .flat_map(|paragraph| &paragraph.passages)
        .find(|passage| passage.about.iter().any(|action| page.events.contains(action)));
    by_others.or_else(|| page.paragraphs.iter().flat_map(|paragraph| &paragraph.passages).next())
}

/// Cuts long text short, between words where it has any.
fn clip(text: &str, most_chars: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(most_chars) else { return text.into() };
    let end = text[..end].rfind(char::is_whitespace).unwrap_or(end);
    format!("{}…", text[..end].trim_end())
}
