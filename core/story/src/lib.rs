//! Story packages, perception, prose and playthroughs.

pub mod drawing;
mod page;
mod prose;
pub mod script;
pub mod xml;

pub use page::{Choice, Ending, Outcome, Page, Paragraph, Passage, Role};
pub use prose::{Scene, Writer};
pub use script::{EndingRule, Script};
pub use xml::highlight_xml;
