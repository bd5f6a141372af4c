//! Story packages, perception, prose and playthroughs.

mod page;

pub use page::{Choice, Ending, Outcome, Page, Paragraph, Passage, Role};
