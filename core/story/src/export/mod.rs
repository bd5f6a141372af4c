//! Graphs and stories in the formats of other programs.

mod dot;
mod graphml;
mod svg;
mod twee;

use serde::{Deserialize, Serialize};

pub use dot::dot;
pub use graphml::graphml;
pub use svg::{Picture, picture};
pub use twee::Twee;

use crate::drawing::Kind;

/// Raised when a name or a meaning in DOT or GraphML changes.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Svg,
    /// A host makes it from the SVG.
    Png,
    Dot,
    GraphMl,
    Twee,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Svg, Self::Png, Self::Dot, Self::GraphMl, Self::Twee];

    /// The usual one comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Dot => &["dot", "gv"],
            Self::GraphMl => &["graphml"],
            Self::Twee => &["twee", "tw"],
        }
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        let is_named = |name: &&str| name.eq_ignore_ascii_case(extension);
        Self::ALL.into_iter().find(|format| format.extensions().iter().any(is_named))
    }
}

/// A kind's name in a file, then its fill and its outline in the studio's light colours.
fn style(kind: Kind) -> [&'static str; 3] {
    match kind {
        Kind::Open => ["open", "#fdfcf9", "#a39886"],
        Kind::Frontier => ["unexplored", "#f3efe7", "#a39886"],
        Kind::Collapsed => ["collapsed", "#f3efe7", "#27609c"],
        Kind::Finished => ["ending", "#dfeee1", "#2b6e47"],
        Kind::DeadEnd => ["dead-end", "#fae2e2", "#b3233a"],
    }
}
