//! `plotwright camelot`: connects the wrapper to the engine's pipes and to a platform.

mod platform;

use std::io::{BufRead, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use plotwright_glue::camelot::{self, Output, Wrapper};

use self::platform::{Platform, Post};
use crate::failure::{Failure, Result};
use crate::{input, report};

const MAX_DEPTH: usize = 4;
const MAX_LINE_BYTES: u64 = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    /// The folder with the PDDL, catalogues, mapping files, encounters and conversations
    folder: PathBuf,
    /// The EM-Glue platform
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080")]
    platform: String,
    /// Decides characters' looks, and the numbers in new items' names
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Take a command to have failed if the engine has not finished it in this time
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..))]
    patience: u32,
    /// Only check the folder
    #[arg(long)]
    check: bool,
}

enum Event {
    /// The platform has accepted us as its environment.
    Greeted,
    /// The handshake is over.
    Linked,
    Refused(String),
    Manager(String),
    Engine(String),
    EngineGone,
}

pub fn run(args: &Args) -> Result {
    let files = input::read_tree(&args.folder, MAX_DEPTH, camelot::takes)?.files;
    let mut wrapper =
        Wrapper::new(&files, args.seed).map_err(|why| Failure::file(&args.folder, why))?;
    wrapper.warnings().iter().for_each(|warning| report::note(&format!("warning: {warning}")));
    if args.check {
        return report::text("No errors found.");
    }
    let (events, inbox) = mpsc::channel();
    let (posts, outbox) = mpsc::channel();
    let platform = Platform::new(&args.platform);
    let platform_events = events.clone();
    let client = thread::spawn(move || platform.serve(&outbox, &platform_events));
    thread::spawn(move || read_engine(&events));

    let patience = Duration::from_secs(args.patience.into());
    let mut last_command = Instant::now();
    let (mut is_greeted, mut is_linked) = (false, false);
    while !wrapper.is_over() {
        let event = match is_greeted && wrapper.is_waiting() {
            true => inbox.recv_timeout(patience.saturating_sub(last_command.elapsed())),
            false => inbox.recv().map_err(RecvTimeoutError::from),
        };
        match event {
            Ok(Event::Greeted) => is_greeted = true,
            Ok(Event::Linked) => is_linked = true,
            Ok(Event::Refused(why)) => return Err(Failure::BadInput(why)),
            Ok(Event::Manager(text)) => wrapper.hear_manager(&text),
            Ok(Event::Engine(line)) => wrapper.hear_engine(&line),
            Err(RecvTimeoutError::Timeout) => wrapper.give_up(),
            Ok(Event::EngineGone) | Err(RecvTimeoutError::Disconnected) => break,
        }
        if is_greeted {
            for output in wrapper.take_outputs() {
                if let Output::Engine(_) = output {
                    last_command = Instant::now();
                }
                deliver(output, &posts)?;
            }
        }
    }
    // Let the last messages go out, unless the client is still waiting for a manager.
    drop(posts);
    if is_linked {
        client.join().ok();
    }
    Ok(())
}

fn deliver(output: Output, posts: &Sender<Post>) -> Result {
    let post = match output {
        Output::Engine(line) => return report::text(&line),
        Output::World { world, additional_data } => {
            for part in &world.left_out {
                report::note(&format!("note: the manager is not told of {part}"));
            }
            Post::World { world, additional_data }
        }
        Output::Manager(message) => Post::Message(message.to_string()),
        Output::Error(text) => {
            report::note(&format!("warning: {text}"));
            Post::Error(text)
        }
    };
    // If the client has stopped, its reason is on the way.
    posts.send(post).ok();
    Ok(())
}

fn read_engine(events: &Sender<Event>) {
    let mut input = std::io::stdin().lock();
    let mut line = Vec::new();
    while let Ok(1..) = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok();
        }
        events.send(Event::Engine(String::from_utf8_lossy(&line).into_owned())).ok();
        line.clear();
    }
    events.send(Event::EngineGone).ok();
}
