//! Studies: their definition, a participant's way through one, and the analysis of their data.

pub mod analysis;
pub mod data;
pub mod definition;
pub mod editor;
pub mod flow;
pub mod publish;
pub mod record;
pub mod recruit;
pub mod report;
pub mod screen;
pub mod simulate;
pub mod stats;
pub mod traces;
pub mod wire;

pub use definition::{Contents, Study, check};
pub use flow::{Flow, FlowError, Stages, Step, TrialPage, trial_page};
