//! A story packed into the fragment of a URL, which a browser sends to no server.
//!
//! The fragment is `[embed/]OPENING/VERSION.DATA`, where the data is JSON, compressed with zlib
//! and written in URL-safe Base64.

use std::fmt;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use crate::Package;

const VERSION: u32 = 1;
const EMBED: &str = "embed/";
/// The longest data that a link may carry.
pub const MAX_CHARS: usize = 250_000;
/// The most that the data may unpack to.
pub const MAX_BYTES: usize = 4 << 20;
const MAX_PATH_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Player,
    Graph,
    Editor,
}

impl Opening {
    pub const ALL: [Self; 3] = [Self::Player, Self::Graph, Self::Editor];

    fn prefix(self) -> &'static str {
        match self {
            Self::Player => "play/",
            Self::Graph => "graph/",
            Self::Editor => "edit/",
        }
    }
}

/// What a link carries.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shared {
    #[serde(flatten)]
    pub package: Package,
    /// `None` for the story's own.
    pub manager: Option<String>,
    pub choices: Vec<String>,
}

/// A link whose story is still packed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub opening: Opening,
    /// Whether it is for a frame in another page.
    pub is_embedded: bool,
    packed: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    TooLarge,
    Damaged,
    Version(u32),
    Path(String),
}

impl Link {
    /// Refuses whatever [`Link::unpack`] would.
    pub fn pack(shared: &Shared, opening: Opening) -> Result<Self, LinkError> {
        check_paths(&shared.package)?;
        let json = serde_json::to_vec(shared).expect("a story is plain data");
        if json.len() > MAX_BYTES {
            return Err(LinkError::TooLarge);
        }
        let mut compressed = Vec::new();
        ZlibEncoder::new(&json[..], Compression::best())
            .read_to_end(&mut compressed)
            .expect("memory can be read");
        let data = URL_SAFE_NO_PAD.encode(compressed);
        if data.len() > MAX_CHARS {
            return Err(LinkError::TooLong);
        }
        Ok(Self { opening, is_embedded: false, packed: format!("{VERSION}.{data}") })
    }

    /// `None` if the fragment, with or without its `#`, is not meant as a link to a story.
    pub fn parse(fragment: &str) -> Option<Self> {
        let fragment = fragment.trim_start_matches('#');
        let rest = fragment.strip_prefix(EMBED).unwrap_or(fragment);
        Opening::ALL.into_iter().find_map(|opening| {
            let packed = rest.strip_prefix(opening.prefix())?.to_owned();
            Some(Self { opening, is_embedded: fragment.starts_with(EMBED), packed })
        })
    }

    /// The same story, opened in another way.
    pub fn to(&self, opening: Opening, is_embedded: bool) -> Self {
        Self { opening, is_embedded, packed: self.packed.clone() }
    }

    pub fn unpack(&self) -> Result<Shared, LinkError> {
        let (version, data) = self.packed.split_once('.').ok_or(LinkError::Damaged)?;
        match version.parse().map_err(|_| LinkError::Damaged)? {
            VERSION => {}
            other => return Err(LinkError::Version(other)),
        }
        if data.len() > MAX_CHARS {
            return Err(LinkError::TooLong);
        }
        let compressed = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Damaged)?;
        let mut json = Vec::new();
        let mut decoder = ZlibDecoder::new(&compressed[..]).take(MAX_BYTES as u64 + 1);
        decoder.read_to_end(&mut json).map_err(|_| LinkError::Damaged)?;
        if json.len() > MAX_BYTES {
            return Err(LinkError::TooLarge);
        }
        let shared: Shared = serde_json::from_slice(&json).map_err(|_| LinkError::Damaged)?;
        check_paths(&shared.package)?;
        Ok(shared)
    }
}

/// The files may later be zipped and unzipped, so none may point outside the story's folder.
fn check_paths(package: &Package) -> Result<(), LinkError> {
    if package.files.len() > Package::MAX_FILES {
        return Err(LinkError::TooLarge);
    }
    let is_plain = |path: &str| {
        Package::takes(path)
            && path.len() <= MAX_PATH_BYTES
            && !path.split('/').any(str::is_empty)
            && !path.contains(|c: char| c.is_control() || matches!(c, '\\' | ':'))
    };
    match package.files.keys().find(|path| !is_plain(path)) {
        Some(path) => Err(LinkError::Path(path.chars().take(80).collect())),
        None => Ok(()),
    }
}

/// The fragment, with its `#`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let embed = if self.is_embedded { EMBED } else { "" };
        write!(f, "#{embed}{}{}", self.opening.prefix(), self.packed)
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "a link can be at most {MAX_CHARS} characters long"),
            Self::TooLarge => {
                let (megabytes, files) = (MAX_BYTES >> 20, Package::MAX_FILES);
                write!(f, "a link can hold at most {megabytes} MB of text and {files} files")
            }
            Self::Damaged => write!(f, "the link is damaged, or was cut short on its way"),
            Self::Version(version) => {
                write!(f, "the link is in format {version}, and this release reads {VERSION}")
            }
            Self::Path(path) => write!(f, "a link cannot hold a file named `{path}`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn story(path: &str, text: &str) -> Shared {
        Shared { package: Package::from_files([(path, text)]), ..Shared::default() }
    }

    /// Packs without the checks, as another program might.
    fn unchecked(shared: &Shared) -> Link {
        let (json, mut bytes) = (serde_json::to_vec(shared).unwrap(), Vec::new());
        ZlibEncoder::new(&json[..], Compression::best()).read_to_end(&mut bytes).unwrap();
        Link::parse(&format!("play/1.{}", URL_SAFE_NO_PAD.encode(bytes))).unwrap()
    }

    #[test]
    fn any_story_survives_and_no_damage_gives_another() {
        let mut random = fastrand::Rng::with_seed(5);
        for round in 0..60 {
            let mut text = || (0..random.usize(..40)).map(|_| random.char(..)).collect::<String>();
            let (manager, choices) = (Some(text()), vec![text(), text()]);
            let shared = Shared { manager, choices, ..story("глава/story.xml", &text()) };
            let opening = Opening::ALL[round % 3];
            let link = Link::pack(&shared, opening).unwrap().to(opening, round % 2 == 0);
            let fragment = link.to_string();
            assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || "#/.-_".contains(c)));
            assert_eq!(Link::parse(&fragment).as_ref(), Some(&link));
            assert_eq!(link.unpack().as_ref(), Ok(&shared));

            let at = random.usize(fragment.find('.').unwrap() + 1..fragment.len());
            let changed = format!("{}A{}", &fragment[..at], &fragment[at + 1..]);
            for damaged in [&fragment[..at], &changed] {
                let result = Link::parse(damaged).unwrap().unpack();
                assert!(result == Err(LinkError::Damaged) || result.as_ref() == Ok(&shared));
            }
        }
    }

    #[test]
    fn both_ends_refuse_what_is_past_the_limits() {
        let mut random = fastrand::Rng::with_seed(5);
        let noise: String = (0..MAX_CHARS * 2).map(|_| random.alphanumeric()).collect();
        let mut cases = vec![
            (story("domain.pddl", &noise), LinkError::TooLong),
            (story("domain.pddl", &" ".repeat(MAX_BYTES)), LinkError::TooLarge),
        ];
        for path in ["../a.xml", "/a.xml", "a\\b.xml", "c:a.xml", "page.html"] {
            cases.push((story(path, ""), LinkError::Path(path.to_owned())));
        }
        for (shared, error) in cases {
            assert_eq!(Link::pack(&shared, Opening::Player), Err(error.clone()));
            assert_eq!(unchecked(&shared).unpack(), Err(error));
        }
    }

    #[test]
    fn other_fragments_and_versions_are_told_apart() {
        assert_eq!(Link::parse("#write"), None);
        assert_eq!(Link::parse("#edit/2.abc").unwrap().unpack(), Err(LinkError::Version(2)));
        assert_eq!(Link::parse("#edit/").unwrap().unpack(), Err(LinkError::Damaged));
    }
}
