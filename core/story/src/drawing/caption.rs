//! The few words of a page that stand for it in a drawing.

use crate::{Page, Passage, Role};

const HINT_CHARS: usize = 100;
const PREVIEW_CHARS: usize = 320;

pub(super) struct Caption {
    pub title: String,
    pub hint: String,
    pub preview: String,
}

impl Caption {
    pub fn of(page: &Page) -> Self {
        let title = page.ending.as_ref().map(|ending| &ending.title).or(page.heading.as_ref());
        let prose: Vec<_> = page.paragraphs.iter().map(|paragraph| paragraph.text()).collect();
        Self {
            title: title.cloned().unwrap_or_default(),
            hint: news(page).map_or_else(String::new, |passage| clip(&passage.text, HINT_CHARS)),
            preview: clip(&prose.join("\n"), PREVIEW_CHARS),
        }
    }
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
