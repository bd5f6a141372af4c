//! Studies: their definition, a participant's way through one, and the analysis of their data.

pub mod record;
pub mod screen;
pub mod wire;
