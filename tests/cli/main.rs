//! The `plotwright` binary, run as a user or a script would run it.

mod analyze;
mod camelot;
mod cases;
mod commands;
mod compare;
mod corpus;
mod export;
mod input;
mod intentions;
mod levels;
mod monitor;
mod pruned_stories;
mod report;
mod stories;
mod studies;
mod support;
mod tutorial;
mod views;
