//! The Camelot wrapper, against a stand-in engine.

mod conversations;
mod folder;
mod play;
mod recorded;

use std::collections::VecDeque;
use std::path::Path;

use plotwright_glue::camelot::{Files, Output, Wrapper, takes};
use plotwright_glue::dialect::Written;
use plotwright_glue::wire::{EnvMessage, Update};

fn read(folder: &Path) -> Files {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let name =
        |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    let paths = paths.filter(|path| takes(&name(path)));
    paths.map(|path| (name(&path), std::fs::read_to_string(path).unwrap())).collect()
}

fn example() -> Files {
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/camelot-example"))
}

fn edited(file: &str, from: &str, to: &str) -> Files {
    let mut files = example();
    assert!(files[file].contains(from), "{file} lacks {from}");
    files.insert(file.into(), files[file].replace(from, to));
    files
}

/// What the wrapper did.
#[derive(Debug, Default, PartialEq)]
struct Trace {
    commands: Vec<String>,
    messages: Vec<EnvMessage>,
    errors: Vec<String>,
}

impl Trace {
    /// Every fact reported, in order.
    fn facts(&self) -> Vec<String> {
        let updates = self.messages.iter().flat_map(|message| match message {
            EnvMessage::Changes(updates) => &updates[..],
            EnvMessage::PlayerModel(_) => &[],
        });
        let text = |update: &Update| match update {
            Update::New(fact) | Update::Changed(fact) => Some(fact.to_string()),
            Update::NewEntity { .. } => None,
        };
        updates.filter_map(text).collect()
    }
}

struct Game {
    wrapper: Wrapper,
    world: Option<(Written, String)>,
    /// The engine does not answer commands that start with this.
    ignores: Option<&'static str>,
}

impl Game {
    fn open(files: &Files) -> (Self, Trace) {
        let mut game =
            Self { wrapper: Wrapper::new(files, 0).unwrap(), world: None, ignores: None };
        let trace = game.settle();
        (game, trace)
    }

    fn example() -> Self {
        Self::open(&example()).0
    }

    fn engine(&mut self, line: &str) -> Trace {
        self.wrapper.hear_engine(line);
        self.settle()
    }

    fn manager(&mut self, messages: &[&str]) -> Trace {
        messages.iter().for_each(|message| self.wrapper.hear_manager(message));
        self.settle()
    }

    /// Acknowledges commands until no more come.
    fn settle(&mut self) -> Trace {
        let mut trace = Trace::default();
        let mut outputs = VecDeque::from(self.wrapper.take_outputs());
        while let Some(output) = outputs.pop_front() {
            match output {
                Output::Engine(line) => {
                    let command = line.strip_prefix("start ").unwrap();
                    if !self.ignores.is_some_and(|start| command.starts_with(start)) {
                        self.wrapper.hear_engine(&format!("started {command}"));
                        self.wrapper.hear_engine(&format!("succeeded {command}\r\n"));
                    }
                    trace.commands.push(command.into());
                }
                Output::World { world, additional_data } => {
                    self.world = Some((world, additional_data));
                }
                Output::Manager(message) => trace.messages.push(message),
                Output::Error(error) => trace.errors.push(error),
            }
            outputs.extend(self.wrapper.take_outputs());
        }
        trace
    }
}
