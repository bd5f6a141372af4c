//! Limits on long runs, and their progress reports.

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::failure::{Failure, Result};

const SMALL_MEGABYTES: u64 = 128;

#[derive(clap::Args)]
pub struct Limits {
    /// Stop after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    max_time: Option<Duration>,
    /// Stop when states take this much memory, with exit status 3 [default: 3/4 of what is free]
    #[arg(long, value_name = "MEGABYTES")]
    max_memory: Option<u64>,
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.parse::<f64>().map_err(|error| error.to_string())?;
    Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string())
}

pub struct Watch<'a> {
    limits: &'a Limits,
    started: Instant,
    next_report: Duration,
    max_memory: Option<u64>,
}

impl Limits {
    pub fn start(&self) -> Watch<'_> {
        Watch {
            limits: self,
            started: Instant::now(),
            next_report: Duration::from_secs(1),
            max_memory: self.max_memory,
        }
    }
}

impl Watch<'_> {
    pub fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn is_over_memory(&mut self, megabytes: u64) -> bool {
        // Most runs are small, and need not spend time asking the system.
        if self.max_memory.is_none() && megabytes >= SMALL_MEGABYTES {
            let mut system = sysinfo::System::new();
            system.refresh_memory();
            let allowed = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
            let free = system.available_memory().min(allowed) >> 20;
            self.max_memory = Some(free / 4 * 3 + SMALL_MEGABYTES);
        }
        self.max_memory.is_some_and(|limit| megabytes >= limit)
    }

    /// Call between steps of work. Reports progress now and then, and fails past a limit.
    pub fn check(&mut self, bytes: usize, progress: impl Fn() -> String) -> Result {
        let elapsed = self.started.elapsed();
        let passed = if self.limits.max_time.is_some_and(|limit| elapsed >= limit) {
            Some("--max-time")
        } else {
            self.is_over_memory(bytes as u64 >> 20).then_some("--max-memory")
        };
        if let Some(limit) = passed {
            return Err(Failure::OutOfBudget(format!("{limit} was reached, with {}.", progress())));
        }
        if elapsed >= self.next_report {
            let mut stderr = std::io::stderr();
            // A log file should not fill up with progress.
            self.next_report =
                if stderr.is_terminal() { elapsed + Duration::from_secs(1) } else { elapsed * 2 };
            let _ = writeln!(stderr, "{} s: {}", elapsed.as_secs(), progress());
        }
        Ok(())
    }
}
