//! Questions about the drawing that the worker sent last. They go by its numbers.

use plotwright_story::drawing::{Caption, Inspection};
use plotwright_story::export::Format;
use serde::{Deserialize, Serialize};
pub use serde_bytes::ByteBuf;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Captions(Vec<u32>),
    /// A node, as it is to someone who comes by the edge.
    Inspect {
        node: u32,
        edge: Option<u32>,
    },
    Search(String),
    Export(Format),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Captions(Vec<(u32, Caption)>),
    Inspection(Inspection),
    /// Nodes, as little-endian `u32`s.
    Found(ByteBuf),
    File(File),
    /// A slice of the work is done. Ask again.
    NotYet,
    /// The worker no longer has that drawing.
    Gone,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    /// For PNG, the SVG to make it from.
    pub bytes: ByteBuf,
    /// The size of a picture as a bitmap.
    pub pixels: [u32; 2],
    /// What it leaves out.
    pub shortfall: Option<String>,
}
