//! Writes a playthrough's log as it goes, so that the process may be stopped at any moment.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use plotwright_glue::platform::log::Header;
use plotwright_glue::platform::{Phase, Relay};

use crate::report;

pub struct Logbook {
    playthrough: String,
    /// `None` if no log is kept.
    folder: Option<PathBuf>,
    file: Option<File>,
    events_written: usize,
}

impl Logbook {
    pub fn new(playthrough: &str, folder: Option<PathBuf>) -> Self {
        Self { playthrough: playthrough.into(), folder, file: None, events_written: 0 }
    }

    /// A log begins once both sides have come. Play goes on even if it cannot be written.
    pub fn keep_up(&mut self, relay: &Relay) {
        if relay.phase() >= Phase::SharingWorld
            && let Err(error) = self.write(relay)
        {
            let folder = self.folder.take().unwrap_or_default();
            let (name, folder) = (&self.playthrough, folder.display());
            report::note(&format!("warning: the log of `{name}` stops here: {folder}: {error}"));
        }
    }

    fn write(&mut self, relay: &Relay) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let mut lines = String::new();
        let file = match &mut self.file {
            Some(file) => file,
            none => {
                let time = chrono::Local::now().format("%Y%m%d-%H%M%S-%6f");
                let path = folder.join(format!("{time}-{}.jsonl", self.playthrough));
                fs::create_dir_all(folder)?;
                let file = File::create_new(&path)?;
                report::note(&format!("Logging `{}` to {}", self.playthrough, path.display()));
                lines = serde_json::to_string(&Header::new(&self.playthrough))? + "\n";
                none.insert(file)
            }
        };
        for event in relay.events_after(self.events_written) {
            lines += &(serde_json::to_string(&event)? + "\n");
        }
        self.events_written = relay.event_count();
        file.write_all(lines.as_bytes())
    }
}
