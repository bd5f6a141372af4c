//! Turns a package into a static site that plays its story, or runs its study.
//!
//! A site is [`Content::files`], together with the [`PLAYER_FILES`] as they are in `dist/`.

use std::fmt;
use std::rc::Rc;

use plotwright_pddl::{Checked, Diagnostic, Location};
use plotwright_story::chart::escape;
use plotwright_story::map::Map;
use plotwright_story::{Package, Page, Playthrough};
use serde::{Deserialize, Serialize};

use crate::Study;

/// The same for every site, and at the same paths as in `dist/`.
pub const PLAYER_FILES: [&str; 11] = [
    "player/base.css",
    "player/icon.svg",
    "player/page.css",
    "player/player.css",
    "player/plotwright-player.js",
    "player/plotwright-player_bg.wasm",
    "player/plotwright-player-worker.js",
    "player/plotwright-player-worker_bg.wasm",
    "player/start.js",
    "player/views.css",
    "player/worker.js",
];

pub const PAGE_FILE: &str = "index.html";
pub const CONTENT_FILE: &str = "plotwright.json";

/// What a study gives up by having no collector.
pub const NEEDS_COLLECTOR: [&str; 4] = [
    "Storing data: it travels in the MTurk form; anyone else has to download it and send it to you.",
    "Balance: conditions come from a hash of each participant's id, so groups differ in size.",
    "Blocking repeats: someone who changes browser, or clears its storage, can take part again.",
    "Resuming with storage blocked: a reload starts the study again, in the same condition.",
];

const PAGE: &str = include_str!("../../../public/player.html");
const GENERATOR: &str = r#"<meta name="generator" content="Plotwright player" />"#;

/// All that the player is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub version: u32,
    /// It ends with a slash.
    pub collector: Option<Address>,
    /// The stories to play.
    pub package: Package,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    /// With its first page written already, the reader need not wait for the planner.
    Story {
        title: String,
        opening: Box<Page>,
        #[serde(default)]
        map: Map,
    },
    Study(Study),
}

impl Content {
    pub const VERSION: u32 = 1;
    /// A published story is played with the seed that the studio and the terminal start with.
    pub const SEED: u32 = 0;

    /// Checks the package: as a study if it has a `study.xml`, and otherwise as a story.
    pub fn of(package: &Package, collector: Option<Address>) -> Checked<Self> {
        if !Study::is_in(package) {
            return Self::of_story(package);
        }
        let Checked { value, diagnostics } = Study::load(package);
        let value = value.map(|study| Self::of_study(study, package, collector));
        Checked { value, diagnostics }
    }

    /// For a study that has been loaded from the package already.
    pub fn of_study(study: Study, package: &Package, collector: Option<Address>) -> Self {
        let mut package = without_playthroughs(package);
        let has_stories = !study.story_folders().is_empty();
        package.files.retain(|name, _| has_stories && !name.eq_ignore_ascii_case(Study::FILE));
        let collector = collector.map(Address::into_folder);
        Self { version: Self::VERSION, collector, package, work: Work::Study(study) }
    }

    fn of_story(package: &Package) -> Checked<Self> {
        let Checked { value, mut diagnostics } = plotwright_managers::check(package);
        let value = value.and_then(|story| {
            let title = story.title().to_owned();
            let mut stage = plotwright_managers::stage(Rc::new(story), None, Self::SEED.into())
                .map_err(|why| diagnostics.push(Diagnostic::error(&Location::default(), why)))
                .ok()?;
            let opening = Playthrough::new(&mut stage).page(&stage);
            let map = Map::of(std::slice::from_ref(&opening));
            let work = Work::Story { title, opening: Box::new(opening), map };
            Some(Self {
                version: Self::VERSION,
                collector: None,
                package: without_playthroughs(package),
                work,
            })
        });
        Checked { value, diagnostics }
    }

    pub fn title(&self) -> &str {
        match &self.work {
            Work::Story { title, .. } => title,
            Work::Study(study) => &study.title,
        }
    }

    /// The files that are this site's own, as paths and text. The page comes first.
    pub fn files(&self) -> [(&'static str, String); 2] {
        let origin = self.collector.as_ref().and_then(Address::origin).unwrap_or_default();
        let page = PAGE
            .replacen("connect-src 'self'", format!("connect-src 'self' {origin}").trim_end(), 1)
            .replacen("<title>Plotwright", &format!("<title>{}", escape(self.title())), 1);
        let content = serde_json::to_string(self).expect("content is plain data");
        [(PAGE_FILE, page), (CONTENT_FILE, content)]
    }
}

/// Whether this is the text of a [`PAGE_FILE`] that was published here.
pub fn is_published_page(html: &str) -> bool {
    html.contains(GENERATOR)
}

/// A web address that is safe to put in a page and in its security policy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address(String);

impl Address {
    /// For a collector that serves the site itself, this many folders above it.
    pub fn above(folders: usize) -> Self {
        Self(format!("./{}", "../".repeat(folders)))
    }

    pub fn is_secure(&self) -> bool {
        self.0.starts_with("https://")
    }

    fn into_folder(self) -> Self {
        Self(format!("{}/", self.0.trim_end_matches('/')))
    }

    fn origin(&self) -> Option<&str> {
        let host = self.0.find("://")? + 3;
        Some(&self.0[..self.0[host..].find('/').map_or(self.0.len(), |path| host + path)])
    }
}

impl std::str::FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or_default();
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (scheme, authority) = (scheme.to_ascii_lowercase(), authority.to_ascii_lowercase());
        let (host, port) = authority.split_once(':').unwrap_or((&authority, "0"));
        let is_of = |text: &str, others: &str| {
            text.chars().all(|it| it.is_ascii_alphanumeric() || others.contains(it))
        };
        if scheme != "https" && !(scheme == "http" && matches!(host, "localhost" | "127.0.0.1")) {
            Err("it must start with https://, or be http://localhost or http://127.0.0.1")
        } else if rest.contains(['?', '#']) {
            Err("it cannot have a query or a fragment")
        } else if host.is_empty() || !is_of(host, "-.") || port.parse::<u16>().is_err() {
            Err("its host must be a name in ASCII or an IPv4 address, with an optional port")
        } else if !is_of(path, "/-._~%+@&=,:!$()") {
            Err("spaces, quotes and other scripts in its path must be percent-encoded")
        } else {
            Ok(Self(format!("{scheme}://{authority}{path}")))
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// An author's saved playthroughs would give the story away.
fn without_playthroughs(package: &Package) -> Package {
    let mut package = package.clone();
    let is_saved =
        |path: &str| path.to_lowercase().rsplit('/').next() == Some(Package::PLAYTHROUGHS);
    package.files.retain(|path, _| !is_saved(path));
    package
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(collector: Option<Address>) -> (Content, String) {
        let study = r#"<study id="s" title="&lt;/title>&lt;b>"><consent><p>Yes?</p></consent>
            <block><trial id="t"><p>It rains.</p></trial></block></study>"#;
        let checked = Content::of(&Package::from_files([("Study.XML", study)]), collector);
        let [(_, page), (_, json)] = checked.value.expect("the study is sound").files();
        (serde_json::from_str(&json).unwrap(), page)
    }

    #[test]
    fn the_page_has_the_title_as_text_and_may_reach_the_collector_alone() {
        let (content, page) = site(Some("HTTPS://Lab.example:8443/data".parse().unwrap()));
        assert!(
            is_published_page(&page) && page.contains("<title>&lt;/title&gt;&lt;b&gt;</title>")
        );
        assert!(page.contains("connect-src 'self' https://lab.example:8443;"));
        assert_eq!(content.collector.unwrap().to_string(), "https://lab.example:8443/data/");
        assert!(content.package.files.is_empty());
        for collector in [None, Some(Address::above(2))] {
            assert!(site(collector).1.contains("connect-src 'self';"));
        }
    }

    #[test]
    fn addresses_that_are_unsafe_or_could_change_the_policy_are_refused() {
        let bad = [
            "lab.example",
            "http://lab.example",
            "http://localhost.example",
            "http://localhost:1@lab.example",
            "https://",
            "https://*",
            "https://a; script-src *",
            "https://a/\"><b>",
            "https://a/?b",
        ];
        for text in bad {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
        assert!("http://127.0.0.1:8080".parse::<Address>().is_ok());
    }
}
