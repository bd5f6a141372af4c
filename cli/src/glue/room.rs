//! One playthrough, shared among the requests, sockets and seats that take part in it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use plotwright_glue::platform::{Greeting, Init, Refusal, Relay, Role};
use tokio::sync::watch;

use super::logbook::Logbook;

pub struct Room {
    pub name: String,
    contents: Mutex<(Relay, Logbook)>,
    /// Wakes those who wait. Its value tells whether the room is closed.
    bell: watch::Sender<bool>,
    has_story: AtomicBool,
}

impl Room {
    pub fn new(name: &str, logbook: Logbook) -> Self {
        let contents = Mutex::new((Relay::default(), logbook));
        let (bell, has_story) = Default::default();
        Self { name: name.into(), contents, bell, has_story }
    }

    /// Gives `act` the relay and the time; then logs what it did, and wakes those who wait.
    pub fn with<T>(&self, act: impl FnOnce(&mut Relay, &str) -> T) -> T {
        let mut contents = self.contents.lock().unwrap_or_else(PoisonError::into_inner);
        let (relay, logbook) = &mut *contents;
        let now = chrono::Local::now().format("%Y-%m-%dT%H:%M:%S%.6f").to_string();
        let before = relay.event_count();
        let result = act(relay, &now);
        if relay.event_count() > before {
            logbook.keep_up(relay);
            self.bell.send_modify(|_| {});
        }
        result
    }

    /// Tries `act` now and after each change, until it has a result or the room is closed.
    pub async fn when<T>(
        &self,
        mut act: impl FnMut(&mut Relay, &str) -> Option<T>,
    ) -> Result<T, Refusal> {
        let mut bell = self.bell.subscribe();
        while !*bell.borrow_and_update() {
            if let Some(result) = self.with(&mut act) {
                return Ok(result);
            }
            // The sender is this room's own, so it cannot have gone.
            _ = bell.changed().await;
        }
        Err(Refusal::Invalid("the playthrough has ended".into()))
    }

    pub async fn greet(&self, from: Role, init: Init) -> Result<Init, Refusal> {
        // The capability check may have a large domain to read.
        let greet = || self.with(|relay, now| relay.greet(from, init, now));
        match tokio::task::block_in_place(greet)? {
            Greeting::Reply(reply) => Ok(*reply),
            Greeting::Held => self.when(|relay, _| relay.held_reply(from)).await?,
        }
    }

    /// True for the first of our stories that asks to be the environment.
    pub fn admit_story(&self) -> bool {
        !self.has_story.swap(true, Ordering::Relaxed)
    }

    pub fn close(&self) {
        self.bell.send_replace(true);
    }
}
