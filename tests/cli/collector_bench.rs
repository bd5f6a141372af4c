//! Times uploads while 1,000 simulated participants each send one event a second.

mod collector_crowd;
mod collector_harness;

use std::path::PathBuf;
use std::time::Duration;

use crate::collector_crowd::Crowd;
use crate::collector_harness::Postgres;

fn main() {
    measure("SQLite", "plotwright.db", 1);
    if let Some(postgres) = Postgres::start() {
        measure("PostgreSQL, two instances", &postgres.url, 2);
    }
}

/// Cargo puts examples in a folder beside the binary.
fn binary() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().with_file_name("plotwright")
}

fn measure(name: &str, database: &str, instances: usize) {
    let pace = Duration::from_secs(1);
    let mut times = Crowd { database, instances, uploads: 20, pace, kills: 0 }.run();
    times.sort();
    let [median, p99, most] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{name}: {} uploads; median {median:.1?}, 99th percentile {p99:.1?}, longest {most:.1?}",
        times.len()
    );
}
