//! An environment's side of EM-Glue over HTTP, as any platform speaks it.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use plotwright_glue::dialect::Written;
use plotwright_glue::wire::handshake;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::{Agent, Error};

use super::Event;
use crate::report;

const POLL: Duration = Duration::from_millis(50);
const TIMEOUT: Duration = Duration::from_secs(30);
const HANDSHAKE: &str = "inizialization_env";

pub enum Post {
    World { world: Written, additional_data: String },
    Message(String),
    Error(String),
}

pub struct Platform {
    agent: Agent,
    url: String,
}

#[derive(Deserialize)]
struct Links {
    add_message_url: String,
    get_message_url: String,
}

#[derive(Deserialize)]
struct Message {
    text: String,
}

fn parse<T: DeserializeOwned>(body: &str) -> Result<T, Error> {
    serde_json::from_str(body).map_err(|error| Error::Io(error.into()))
}

impl Platform {
    pub fn new(url: &str) -> Self {
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        let agent = config.timeout_global(Some(TIMEOUT)).build().into();
        Self { agent, url: url.trim_end_matches('/').into() }
    }

    /// Shakes hands, and then relays messages until nothing more can be posted.
    pub fn serve(&self, posts: &Receiver<Post>, events: &Sender<Event>) {
        let mut unsent = VecDeque::new();
        match self.shake_hands(posts, events, &mut unsent) {
            Ok(Some(links)) => self.relay(&links, posts, events, unsent),
            Ok(None) => {}
            Err(error) => {
                let advice = match error {
                    Error::StatusCode(404) => "it may have an environment already",
                    _ => "start `plotwright glue`, or give its address with --platform",
                };
                let why = format!("cannot join the platform at {} ({error}); {advice}", self.url);
                events.send(Event::Refused(why)).ok();
            }
        }
    }

    fn shake_hands(
        &self,
        posts: &Receiver<Post>,
        events: &Sender<Event>,
        unsent: &mut VecDeque<Post>,
    ) -> Result<Option<Links>, Error> {
        let lacks_manager = || self.get::<String>("protocol_phase").map(|phase| phase == "PHASE_1");
        if lacks_manager()? {
            report::note("Waiting for a manager to join the platform.");
            while lacks_manager()? {
                std::thread::sleep(POLL);
            }
        }
        let hello = json!({ "text": format!("{}Camelot", handshake::HELLO) });
        self.post(HANDSHAKE, &hello, Some(TIMEOUT))?;
        events.send(Event::Greeted).ok();
        for post in posts {
            let Post::World { world, additional_data } = post else {
                unsent.push_back(post);
                continue;
            };
            let body = json!({
                "text": handshake::WORLD,
                "domain": world.domain,
                "problem": world.problem,
                "additional_data": additional_data,
            });
            // The reply is held back until the manager has read the world.
            let links = parse(&self.post(HANDSHAKE, &body, None)?)?;
            events.send(Event::Linked).ok();
            return Ok(Some(links));
        }
        Ok(None)
    }

    fn relay(
        &self,
        links: &Links,
        posts: &Receiver<Post>,
        events: &Sender<Event>,
        mut unsent: VecDeque<Post>,
    ) {
        let mut was_reachable = true;
        loop {
            match posts.recv_timeout(POLL) {
                Ok(post) => unsent.extend([post].into_iter().chain(posts.try_iter())),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return drop(self.flush(links, &mut unsent)),
            }
            let polled = self.flush(links, &mut unsent);
            let polled = polled.and_then(|()| self.get::<Vec<Message>>(&links.get_message_url));
            if let Some(error) = polled.as_ref().err().filter(|_| was_reachable) {
                report::note(&format!("warning: lost the platform ({error}); trying again"));
            }
            was_reachable = polled.is_ok();
            for Message { text } in polled.into_iter().flatten() {
                events.send(Event::Manager(text)).ok();
            }
        }
    }

    /// Posts in order, and keeps what could not be delivered.
    fn flush(&self, links: &Links, unsent: &mut VecDeque<Post>) -> Result<(), Error> {
        while let Some(post) = unsent.front() {
            let sent = match post {
                Post::Message(text) => {
                    let body = json!({ "text": text, "to_user_role": "EM" });
                    self.post(&links.add_message_url, &body, Some(TIMEOUT)).map(drop)
                }
                Post::Error(text) => {
                    let body = json!({ "text": text, "error_type": "" });
                    self.post("add_error_message", &body, Some(TIMEOUT)).map(drop)
                }
                Post::World { .. } => Ok(()),
            };
            match sent {
                Err(Error::StatusCode(status @ 400..500)) => {
                    report::note(&format!("warning: the platform refused a message ({status})"));
                }
                other => other?,
            }
            unsent.pop_front();
        }
        Ok(())
    }

    fn address(&self, path: &str) -> String {
        format!("{}/{}", self.url, path.replace('/', ""))
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        parse(&self.agent.get(self.address(path)).call()?.body_mut().read_to_string()?)
    }

    fn post(&self, path: &str, body: &Value, limit: Option<Duration>) -> Result<String, Error> {
        let request = self.agent.post(self.address(path)).config().timeout_global(limit).build();
        request.content_type("application/json").send(body.to_string())?.body_mut().read_to_string()
    }
}
