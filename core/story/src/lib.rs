//! Story packages, perception, prose and playthroughs.
//!
//! A [`Package`] of files loads as a [`Story`]. A [`Manager`] and a story make a [`Stage`], on which
//! a [`Playthrough`] yields one [`Page`] after another.

mod attribute;
pub mod backstage;
pub mod cases;
mod cast;
pub mod chart;
pub mod choice_graph;
pub mod console;
pub mod coverage;
pub mod direction;
pub mod drawing;
pub mod editor;
pub mod export;
mod legend;
pub mod link;
mod log;
mod manager;
pub mod map;
mod minds;
mod package;
mod page;
pub mod panel;
mod perception;
mod playthrough;
mod prose;
pub mod reading;
mod rules;
pub mod saga;
pub mod script;
pub mod spreadsheet;
mod stage;
mod story;
mod telling;
mod variety;
pub mod xml;

pub use attribute::{Attribute, Standing};
pub use cast::{Actor, Cast};
pub use choice_graph::ChoiceGraph;
pub use legend::{Figure, Mention};
pub use log::{PageLog, RunLog};
pub use manager::{Bearing, Insight, Manager, Response, Revision, Turn};
pub use minds::{Belief, Beliefs, Minds};
pub use package::{Package, check_encoding, zip_files};
pub use page::{Choice, Debrief, Ending, Outcome, Page, Paragraph, Passage, Remark, Role, Score};
pub use perception::{Perception, Presence};
pub use playthrough::{NotOnOffer, Playthrough};
pub use prose::{Scene, Writer};
pub use rules::{Move, Observation};
pub use script::{EndingRule, PruningRules, PruningStage, Script};
pub use stage::{Stage, TurnId};
pub use story::Story;
pub use variety::{Latitude, Rank, Switch, Variety};
pub use xml::highlight_xml;
