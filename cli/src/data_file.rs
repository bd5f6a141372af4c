//! Tells which files hold a study's data.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use plotwright_pddl::Source;
use plotwright_study::data::Pool;
use plotwright_study::record::Origin;

use crate::failure::{Failure, Result};

const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";

pub fn is_database(path: &Path) -> bool {
    let mut header = [0; SQLITE_HEADER.len()];
    // Reading from a pipe would use up what it holds.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header == *SQLITE_HEADER
}

/// Fails if writing here would destroy a database, or records of an origin that `is_precious`.
pub fn protect(path: &Path, is_precious: impl Fn(Origin) -> bool) -> Result {
    if is_database(path) || origins(path).into_iter().any(is_precious) {
        return Err(Failure::file(path, "this file holds data, so it is not written over"));
    }
    Ok(())
}

fn origins(path: &Path) -> BTreeSet<Origin> {
    let bytes = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
    let mut pool = Pool::default();
    pool.add_file(Source { name: "", text: &String::from_utf8_lossy(&bytes) });
    pool.kinds().into_iter().map(|(_, origin)| origin).collect()
}
