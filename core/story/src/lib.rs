//! Story packages, perception, prose and playthroughs.

pub mod drawing;
mod page;

pub use page::{Choice, Ending, Outcome, Page, Paragraph, Passage, Role};
