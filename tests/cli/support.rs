use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const DOMAIN: &str = "(define (domain ferry)
  (:predicates (at ?x ?p) (has ?x ?y) (path ?a ?b) (coin ?x))
  (:action walk :parameters (?who ?from ?to)
    :precondition (and (= ?who player) (at ?who ?from) (path ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action take :parameters (?who ?thing ?place)
    :precondition (and (= ?who player) (coin ?thing) (at ?who ?place) (at ?thing ?place))
    :effect (and (not (at ?thing ?place)) (has ?who ?thing)))
  (:constants player))";

pub const PROBLEM: &str = "(define (problem crossing) (:domain ferry)
  (:objects quay boat penny)
  (:init (at player quay) (at penny quay) (coin penny) (path quay boat))
  (:goal (and (at player boat) (has player penny))))";

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

/// Runs `plotwright WORDS PATHS`, typing `input`.
pub fn run_with_input(words: &str, paths: &[&Path], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plotwright"));
    command.args(words.split_whitespace()).args(paths);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(words: &str, paths: &[&Path]) -> Run {
    run_with_input(words, paths, "")
}

pub fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files
        .iter()
        .for_each(|(name, content)| std::fs::write(folder.path().join(name), content).unwrap());
    folder
}

pub fn folder(domain: &str, problem: &str) -> TempDir {
    folder_of(&[("domain.pddl", domain.as_bytes()), ("problem.pddl", problem.as_bytes())])
}

/// A folder's entries, in order.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<PathBuf> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries
}
