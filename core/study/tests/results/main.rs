//! From records to results: reading, statistics, analysis and the report.

mod analysis;
mod data;
mod output;
mod stats;
mod support;
mod traces;
