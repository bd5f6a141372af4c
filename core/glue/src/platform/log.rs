//! A playthrough's log, in JSON Lines: a header, then each [`Event`] in order.

use std::collections::BTreeSet;

use plotwright_story::Page;
use serde::{Deserialize, Serialize};

use super::{Event, Message, Role};
use crate::wire::{EnvMessage, Literal, STYLES, Update};

const FORMAT: &str = "plotwright-glue-log";
const VERSION: u32 = 1;
pub const MAX_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    playthrough: String,
}

impl Header {
    pub fn new(playthrough: &str) -> Self {
        Self { format: FORMAT.into(), version: VERSION, playthrough: playthrough.into() }
    }
}

/// A log, to be stepped through.
#[derive(Debug, Default)]
pub struct Replay {
    pub playthrough: String,
    /// The first is the start.
    pub steps: Vec<Step>,
    /// Whether the last line was cut off, as by a power cut.
    pub is_cut_short: bool,
}

#[derive(Debug, Default)]
pub struct Step {
    pub title: String,
    pub details: Vec<String>,
    /// Each fact that was set, and its value.
    changes: Vec<(String, bool)>,
    page: Option<Box<Page>>,
}

impl Replay {
    pub fn read(text: &str) -> Result<Self, String> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();
        let header = lines.next().and_then(|(_, line)| serde_json::from_str::<Header>(line).ok());
        let header = header.filter(|header| header.format == FORMAT);
        let header = header.ok_or("it is not a log from `plotwright glue`")?;
        if header.version != VERSION {
            return Err(format!(
                "it is of version {}, and needs a newer Plotwright",
                header.version
            ));
        }
        let steps = vec![Step::titled("The start")];
        let mut replay = Self { playthrough: header.playthrough, steps, is_cut_short: false };
        while let Some((number, line)) = lines.next() {
            match serde_json::from_str(line) {
                Ok(event) => replay.follow(event),
                Err(error) if error.is_eof() && lines.peek().is_none() => {
                    replay.is_cut_short = true
                }
                Err(error) => return Err(format!("line {number} is damaged ({error})")),
            }
        }
        Ok(replay)
    }

    fn follow(&mut self, event: Event) {
        let told = |title: String, detail| Step { details: vec![detail], ..Step::titled(title) };
        match event {
            Event::World(world) => match world.ledger() {
                Ok(ledger) => {
                    let facts = ledger.true_facts().map(|fact| change(&ledger.literal(fact, true)));
                    self.steps[0].changes = facts.collect();
                }
                Err(why) => self.steps[0].details.push(why),
            },
            Event::Message { message, .. } => {
                if ![message.from_user, message.to_user].contains(&Role::Platform.user()) {
                    self.steps.push(Step::of(message));
                }
            }
            Event::Error(fault) => self.steps.push(told("An error".into(), fault.text)),
            Event::Acknowledged(word) => {
                let title = format!("Message {} failed", word.id_message);
                self.steps.extend(word.failure.map(|failure| told(title, failure)));
            }
            Event::Page(page) => {
                let last = self.steps.len() - 1;
                self.steps[last].page = Some(page);
            }
        }
    }

    /// The facts that hold after a step, in alphabetical order.
    pub fn facts(&self, step: usize) -> Vec<String> {
        let mut facts = BTreeSet::new();
        for (fact, holds) in self.steps.iter().take(step + 1).flat_map(|step| &step.changes) {
            _ = if *holds { facts.insert(fact) } else { facts.remove(fact) };
        }
        facts.into_iter().cloned().collect()
    }

    /// The page in front of the player after a step, if the log has pages.
    pub fn page(&self, step: usize) -> Option<&Page> {
        self.steps.iter().take(step + 1).rev().find_map(|step| step.page.as_deref())
    }
}

fn change(literal: &Literal) -> (String, bool) {
    (Literal { holds: true, ..literal.clone() }.to_string().to_lowercase(), literal.holds)
}

impl Step {
    fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    fn of(message: Message) -> Self {
        let Message { text, id_message: id, from_user, player_action, .. } = message;
        if from_user == Role::Manager.user() {
            let title = format!("Message {id}, from the manager");
            return Self { details: vec![text], ..Self::titled(title) };
        }
        let mut step = Self::titled(format!("Message {id}, from the environment"));
        step.details.extend(player_action.map(|action| format!("The player: {action}")));
        match EnvMessage::parse(&text) {
            Ok(EnvMessage::Changes(updates)) => updates.iter().for_each(|it| step.note(it)),
            Ok(EnvMessage::PlayerModel(amounts)) => {
                let moved = STYLES.iter().zip(amounts).filter(|(_, amount)| *amount != 0);
                step.details.extend(moved.map(|(style, amount)| format!("{style} {amount:+}")));
            }
            Err(_) => step.details.push(text),
        }
        step
    }

    fn note(&mut self, update: &Update) {
        self.details.push(match update {
            Update::NewEntity { name, kind } => format!("New: {name} - {kind}"),
            Update::New(literal) | Update::Changed(literal) => {
                self.changes.push(change(literal));
                literal.to_string()
            }
        });
    }
}
