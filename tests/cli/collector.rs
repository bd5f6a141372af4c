//! `plotwright serve`, with real sockets and real databases.
#![cfg(unix)]

mod collector_api;
mod collector_crowd;
mod collector_harness;
mod collector_serving;

use std::time::Duration;

use crate::collector_crowd::Crowd;
use crate::collector_harness::Postgres;

fn binary() -> &'static str {
    env!("CARGO_BIN_EXE_plotwright")
}

fn kill_mid_run(database: &str, instances: usize) {
    Crowd { database, instances, uploads: 5, pace: Duration::ZERO, kills: 4 }.run();
}

#[test]
fn a_killed_collector_loses_and_doubles_nothing() {
    kill_mid_run("plotwright.db", 1);
}

#[test]
fn nor_do_two_on_postgresql() {
    if let Some(postgres) = Postgres::start() {
        kill_mid_run(&postgres.url, 2);
    }
}
