//! The story under a manager as Twee 3, for Twine and its default story format, Harlowe.

use std::fmt::Write;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::drawing::Layout;
use crate::{Outcome, Page, Paragraph, Stage, TurnId};

const START: &str = "Start";
/// Where the choices lead that did not fit.
const CUT: &str = "Not exported";
const NAME_CHARS: usize = 40;

/// A page tells of the choice that led to it, so one turn may need several passages.
pub struct Twee {
    /// By turn and prose, breadth first.
    passages: IndexMap<(TurnId, Vec<String>), Passage, FxBuildHasher>,
    /// Every passage before this one has all of its links.
    linked: usize,
    most_passages: usize,
}

struct Passage {
    page: Page,
    /// The passage that each choice leads to, if it fitted.
    links: Vec<Option<usize>>,
}

impl Twee {
    /// Twine's map is slow well before this many.
    pub const USUAL_PASSAGES: usize = 2000;

    pub fn new(stage: &mut Stage, most_passages: usize) -> Self {
        let most_passages = most_passages.max(1);
        let mut twee = Self { passages: IndexMap::default(), linked: 0, most_passages };
        let opening = stage.opening();
        twee.passage(opening, stage.page(None, opening));
        twee
    }

    pub fn passage_count(&self) -> usize {
        self.passages.len()
    }

    /// Follows one more choice. Returns whether there was none left.
    pub fn step(&mut self, stage: &mut Stage) -> bool {
        while let Some((&(turn, _), passage)) = self.passages.get_index(self.linked) {
            let choice = passage.links.len();
            if choice < passage.page.choices.len() {
                let next = stage.respond(turn, choice);
                let link = self.passage(next, stage.page(Some((turn, choice)), next));
                self.passages[self.linked].links.push(link);
                return false;
            }
            self.linked += 1;
        }
        true
    }

    fn passage(&mut self, turn: TurnId, page: Page) -> Option<usize> {
        let key = (turn, page.paragraphs.iter().map(Paragraph::text).collect());
        self.passages.get_index_of(&key).or_else(|| {
            let fits = self.passages.len() < self.most_passages;
            fits.then(|| self.passages.insert_full(key, Passage { page, links: Vec::new() }).0)
        })
    }

    /// What is missing from the file, if the story is too large for it.
    pub fn shortfall(&self) -> Option<String> {
        let links = self.passages.values().flat_map(|passage| &passage.links);
        let (cut, kept) = (links.filter(|link| link.is_none()).count(), self.passages.len());
        (cut > 0).then(|| {
            format!(
                "This story is too large to export whole. The file has the {kept} passages nearest \
                 the start, and {cut} of their links lead to a passage called “{CUT}”."
            )
        })
    }

    pub fn write(&self, title: &str) -> String {
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        let title = if title.is_empty() { "Untitled" } else { &title };
        let mut out = format!(
            ":: StoryTitle\n{}\n\n:: StoryData\n{{\n  \"ifid\": \"{}\",\n  \"format\": \"Harlowe\",\n  \
             \"format-version\": \"3.3.9\",\n  \"start\": \"{START}\",\n  \
             \"tag-colors\": {{\"ending\": \"green\", \"dead-end\": \"red\"}},\n  \"zoom\": 1\n}}\n",
            guard_header(title),
            ifid(title),
        );
        let cut = self.passages.len();
        let links = self.passages.values().zip(0..).flat_map(|(passage, from)| {
            passage.links.iter().flatten().map(move |&to| (from, to as u32))
        });
        let layout = Layout::of(cut, &links.collect::<Vec<_>>());
        // Twine opens on the top left of its map, so every column starts at the top.
        let mut rows = vec![0; cut];
        for (row, &passage) in layout.layers.iter().flat_map(|layer| layer.iter().enumerate()) {
            rows[passage as usize] = row;
        }
        let place = |layer: usize, row: usize| {
            let [x, y] = [100 + 200 * layer, 100 + 150 * row];
            format!(r#"{{"position":"{x},{y}","size":"100,100"}}"#)
        };
        for (index, ((_, prose), Passage { page, links })) in self.passages.iter().enumerate() {
            let tags = match page.ending.as_ref().map(|ending| ending.outcome) {
                Some(Outcome::Finished) => " [ending]",
                Some(Outcome::DeadEnd) => " [dead-end]",
                _ => "",
            };
            let place = place(layout.layer[index] as usize, rows[index]);
            let heading = page.heading.iter().map(|it| format!("### {}", escape(it)));
            let prose = prose.iter().map(|it| guard_header(&escape(it)));
            let ending = page.ending.iter().map(|it| format!("### {}", escape(&it.title)));
            let debrief = page.debrief_lines();
            let ending = ending.chain(debrief.iter().map(|it| guard_header(&escape(it))));
            let links = page.choices.iter().zip(links).map(|(choice, link)| {
                let target = link.map_or_else(|| CUT.to_owned(), |to| self.name(to));
                format!("[[{}->{target}]]", escape(&choice.text))
            });
            let links = Some(links.collect::<Vec<_>>().join("\n")).filter(|it| !it.is_empty());
            let body: Vec<String> = heading.chain(prose).chain(ending).chain(links).collect();
            _ = writeln!(out, "\n:: {}{tags} {place}\n{}", self.name(index), body.join("\n\n"));
        }
        if self.shortfall().is_some() {
            _ = writeln!(
                out,
                "\n:: {CUT} {}\nThe story goes on, but it was too large to export whole.\n\n\
                 [[Start again->{START}]]",
                place(layout.layers.len() + 1, 0)
            );
        }
        out
    }

    /// Twine's links have no escapes, so a name is only letters, digits and single spaces. Its
    /// number keeps it apart from the rest, and from the names that Twine reserves.
    fn name(&self, index: usize) -> String {
        if index == 0 {
            return START.into();
        }
        let page = &self.passages[index].page;
        let title = page.ending.as_ref().map(|ending| &ending.title).or(page.heading.as_ref());
        let plain = title.map_or("Page", String::as_str).chars().filter(|c| !"'’".contains(*c));
        let plain: String = plain.take(NAME_CHARS).collect();
        let number = index.to_string();
        let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.chain([number.as_str()]).collect::<Vec<_>>().join(" ")
    }
}

/// Keeps a line from being taken for a passage's header, as Twine itself does.
fn guard_header(line: &str) -> String {
    if line.starts_with("::") { format!("\\{line}") } else { line.to_owned() }
}

/// One line in which neither Twine nor Harlowe finds markup. Character references are plain text
/// to both, even in a link's label.
fn escape(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut out = String::with_capacity(text.len());
    let (mut previous, last_colon) = (None, text.rfind(':'));
    for (at, letter) in text.char_indices() {
        let is_markup = match letter {
            '&' | '<' | '>' | '[' | ']' | '{' | '}' | '|' | '\\' | '`' => true,
            '$' | '_' | '*' | '^' | '~' | '=' | '#' => true,
            // A macro is `(name:`, and a numbered list starts with `0.`.
            '(' => last_colon > Some(at),
            '0' => at == 0,
            '\'' | '/' | '-' => previous == Some(letter),
            _ => letter.is_control(),
        };
        match is_markup {
            true => _ = write!(out, "&#{};", u32::from(letter)),
            false => out.push(letter),
        }
        previous = Some(letter);
    }
    out
}

/// A version 4 UUID. Its bits are the title's FNV-1a hash, so that a story keeps its identity
/// from one export to the next.
fn ifid(title: &str) -> String {
    const BASIS: u128 = 0x6c62272e_07bb0142_62b82175_6295c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    // Going round twice lets the last letters reach all of the bits.
    let bytes = title.bytes().chain(title.bytes());
    let hash = bytes.fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    let hex = format!("{:032X}", (hash & !(0xf << 76 | 0x3 << 62)) | 0x4 << 76 | 0x2 << 62);
    [&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-")
}
