//! One playthrough: its handshake, its messages and its errors.

use std::collections::{BTreeMap, VecDeque};

use plotwright_story::Page;

use super::{
    Acknowledgement, Capabilities, Event, Fault, Init, Message, NewFault, Phase, Post, Refusal,
    Role, World, capabilities,
};
use crate::wire::{excerpt, handshake};

/// What each message and error is taken to need besides its text.
const OVERHEAD: usize = 256;
const MAX_CAPABILITY_BYTES: usize = 4096;

/// Methods that record anything take the time, as it is to be written.
#[derive(Default)]
pub struct Relay {
    phase: Phase,
    manager: Capabilities,
    environment: Capabilities,
    /// Messages 5 and 6, each of which is held for the other.
    is_world_requested: bool,
    world: Option<World>,
    mismatch: Option<String>,
    /// Each with the id of the one that it answers.
    messages: Vec<(Message, Option<usize>)>,
    /// Indices into `messages`, for the manager and for the environment.
    unsent: [VecDeque<usize>; 2],
    acknowledged: BTreeMap<usize, Acknowledgement>,
    faults: Vec<Fault>,
    faults_sent: usize,
    journal: Vec<Entry>,
    bytes: usize,
}

enum Entry {
    World,
    Message(usize),
    Fault(usize),
    Acknowledged(usize),
    Page(Box<Page>),
}

/// The answer to a step of the handshake.
#[derive(Debug)]
pub enum Greeting {
    Reply(Box<Init>),
    /// Ask [`Relay::held_reply`] after each change, until it has one.
    Held,
}

impl Relay {
    /// The most that one playthrough's messages and errors may add up to.
    pub const MAX_BYTES: usize = 64 << 20;

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// Why the handshake cannot go on, if it cannot.
    pub fn mismatch(&self) -> Option<&str> {
        self.mismatch.as_deref()
    }

    /// Ends the handshake, and gives both sides the reason.
    pub fn refuse(&mut self, reason: String, now: &str) {
        let fault = NewFault {
            text: reason.clone(),
            error_type: Some("mismatch".into()),
            source_message_id: None,
        };
        // With no room for the error, the clients are still told.
        _ = self.report(fault, now);
        self.mismatch = Some(reason);
    }

    fn check_match(&self) -> Result<(), Refusal> {
        self.mismatch.clone().map_or(Ok(()), |reason| Err(Refusal::Mismatch(reason)))
    }

    pub fn greet(&mut self, from: Role, init: Init, now: &str) -> Result<Greeting, Refusal> {
        self.check_match()?;
        let reply = |init| Ok(Greeting::Reply(Box::new(init)));
        match (from, self.phase) {
            (Role::Manager, Phase::AwaitingManager) => {
                self.manager = self.welcome(from, init, handshake::MANAGER_WELCOME, now)?;
                self.phase = Phase::AwaitingEnvironment;
                reply(Init::saying(handshake::MANAGER_WELCOME))
            }
            (Role::Environment, Phase::AwaitingEnvironment) => {
                self.environment = self.welcome(from, init, handshake::ENVIRONMENT_WELCOME, now)?;
                self.phase = Phase::SharingWorld;
                reply(Init::saying(handshake::ENVIRONMENT_WELCOME))
            }
            (Role::Manager, Phase::SharingWorld) => {
                expect(&init.text, handshake::REQUEST_WORLD)?;
                self.is_world_requested = true;
                self.share_world(now);
                Ok(Greeting::Held)
            }
            (Role::Environment, Phase::SharingWorld) => {
                self.take_world(init, now)?;
                Ok(Greeting::Held)
            }
            (Role::Manager, Phase::SharingLinks) => {
                expect(&init.text, handshake::REQUEST_LINKS)?;
                self.note(from, Role::Platform, handshake::REQUEST_LINKS, now);
                self.note(Role::Platform, Role::Environment, handshake::ENVIRONMENT_LINKS, now);
                self.note(Role::Platform, from, handshake::MANAGER_LINKS, now);
                self.phase = Phase::Done;
                reply(Init::saying(handshake::MANAGER_LINKS).with_links(from))
            }
            _ => Err(Refusal::OutOfTurn),
        }
    }

    fn welcome(
        &mut self,
        from: Role,
        init: Init,
        reply: &str,
        now: &str,
    ) -> Result<Capabilities, Refusal> {
        if !init.text.starts_with(handshake::HELLO) {
            return Err(unexpected_start(&init.text, handshake::HELLO));
        }
        let Capabilities { offers, needs } = &init.capabilities;
        if offers.iter().chain(needs).any(|list| list.len() > MAX_CAPABILITY_BYTES) {
            let limit = format!("`offers` and `needs` hold {MAX_CAPABILITY_BYTES} bytes at most");
            return Err(Refusal::Invalid(limit));
        }
        self.spend(init.text.len())?;
        self.note(from, Role::Platform, &init.text, now);
        self.note(Role::Platform, from, reply, now);
        Ok(init.capabilities)
    }

    fn take_world(&mut self, init: Init, now: &str) -> Result<(), Refusal> {
        let start = init.text.get(..handshake::WORLD.len());
        if !start.is_some_and(|start| start.eq_ignore_ascii_case(handshake::WORLD)) {
            return Err(unexpected_start(&init.text, handshake::WORLD));
        }
        let (Some(domain), Some(problem)) = (init.domain, init.problem) else {
            return Err(Refusal::Invalid(
                "Invalid message, expecting a domain and a problem".into(),
            ));
        };
        let additional_data = init.additional_data.unwrap_or_default();
        self.spend(domain.len() + problem.len() + additional_data.len())?;
        let world = World { domain, problem, additional_data };
        match capabilities::check(&self.manager, &self.environment, &world) {
            Ok(()) => {
                self.world = Some(world);
                self.share_world(now);
            }
            Err(reason) => self.refuse(reason, now),
        }
        self.check_match()
    }

    fn share_world(&mut self, now: &str) {
        if self.is_world_requested && self.world.is_some() {
            self.note(Role::Manager, Role::Platform, handshake::REQUEST_WORLD, now);
            self.note(Role::Environment, Role::Platform, handshake::WORLD, now);
            self.note(Role::Platform, Role::Manager, handshake::WORLD, now);
            self.journal.push(Entry::World);
            self.phase = Phase::SharingLinks;
        }
    }

    /// The reply to message 5 or 6, once there is one.
    pub fn held_reply(&self, to: Role) -> Option<Result<Init, Refusal>> {
        let reply = match to {
            _ if self.mismatch.is_some() => Init::default(),
            Role::Manager if self.phase >= Phase::SharingLinks => {
                Init::saying(handshake::WORLD).with_world(self.world.clone()?)
            }
            Role::Environment if self.phase == Phase::Done => {
                Init::saying(handshake::ENVIRONMENT_LINKS).with_links(to)
            }
            _ => return None,
        };
        Some(self.check_match().map(|()| reply))
    }

    fn check_done(&self) -> Result<(), Refusal> {
        if self.phase == Phase::Done { Ok(()) } else { Err(Refusal::OutOfTurn) }
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Refusal> {
        if self.bytes + bytes + OVERHEAD > Self::MAX_BYTES {
            let limit = Self::MAX_BYTES >> 20;
            return Err(Refusal::Full(format!("a playthrough holds {limit} MB at most")));
        }
        self.bytes += bytes + OVERHEAD;
        Ok(())
    }

    /// Records a step of the handshake.
    fn note(&mut self, from: Role, to: Role, text: &str, now: &str) {
        let index = self.record(from, to, text.into(), now);
        self.messages[index].0.sent = true;
    }

    fn record(&mut self, from: Role, to: Role, text: String, now: &str) -> usize {
        let index = self.messages.len();
        let message = Message {
            text,
            id_message: index + 1,
            sent: false,
            created: now.into(),
            last_updated: now.into(),
            from_user: from.user(),
            to_user: to.user(),
            player_action: None,
        };
        self.messages.push((message, None));
        self.journal.push(Entry::Message(index));
        index
    }

    pub fn message(&self, id: usize) -> Option<&Message> {
        self.messages.get(id.checked_sub(1)?).map(|(message, _)| message)
    }

    /// An id that is not positive means no message.
    fn reference(&self, id: Option<i64>, complaint: &str) -> Result<Option<usize>, Refusal> {
        let Some(id) = id.filter(|&id| id > 0) else { return Ok(None) };
        let known = usize::try_from(id).ok().filter(|&id| self.message(id).is_some());
        known.map(Some).ok_or_else(|| Refusal::Invalid(complaint.into()))
    }

    fn queue(&mut self, role: Role) -> Option<&mut VecDeque<usize>> {
        (role != Role::Platform).then(|| &mut self.unsent[usize::from(role == Role::Environment)])
    }

    pub fn post(&mut self, from: Role, post: Post, now: &str) -> Result<Message, Refusal> {
        self.check_done()?;
        let to = Role::named(&post.to_user_role)?;
        let answers = self.reference(post.old_message_id, "Invalid old_message_id")?;
        self.spend(post.text.len() + post.player_action.as_ref().map_or(0, String::len))?;
        let index = self.record(from, to, post.text, now);
        self.queue(to).into_iter().for_each(|queue| queue.push_back(index));
        let (message, answered) = &mut self.messages[index];
        (message.player_action, *answered) = (post.player_action, answers);
        Ok(message.clone())
    }

    /// Hands over unsent messages, oldest first.
    pub fn deliver(&mut self, to: Role, most: usize, now: &str) -> Result<Vec<Message>, Refusal> {
        self.check_done()?;
        let Some(queue) = self.queue(to) else { return Ok(Vec::new()) };
        let indices: Vec<usize> = queue.drain(..most.min(queue.len())).collect();
        let send = |index: usize| {
            let (message, _) = &mut self.messages[index];
            (message.sent, message.last_updated) = (true, now.into());
            message.clone()
        };
        Ok(indices.into_iter().map(send).collect())
    }

    /// For a client that has come back: what it has not acknowledged will be sent again.
    pub fn resume(&mut self, role: Role) -> Result<Init, Refusal> {
        self.check_done()?;
        let is_owed = |message: &Message| {
            message.to_user == role.user()
                && message.from_user != Role::Platform.user()
                && !self.is_acknowledged(message.id_message)
        };
        let owed = (0..self.messages.len()).filter(|&index| is_owed(&self.messages[index].0));
        let owed = owed.collect();
        *self.queue(role).ok_or(Refusal::OutOfTurn)? = owed;
        let world = self.world.clone().ok_or(Refusal::OutOfTurn)?;
        Ok(Init::saying("resumed").with_world(world).with_links(role))
    }

    /// Only a message's first acknowledgement counts, so it is safe to repeat one.
    pub fn acknowledge(&mut self, word: Acknowledgement) -> Result<Acknowledgement, Refusal> {
        self.check_done()?;
        let id = word.id_message;
        self.message(id).ok_or_else(|| Refusal::Invalid("Invalid id_message".into()))?;
        if !self.is_acknowledged(id) {
            self.spend(word.failure.as_ref().map_or(0, String::len))?;
            self.journal.push(Entry::Acknowledged(id));
        }
        Ok(self.acknowledged.entry(id).or_insert(word).clone())
    }

    pub fn is_acknowledged(&self, id: usize) -> bool {
        self.acknowledged.contains_key(&id)
    }

    pub fn report(&mut self, fault: NewFault, now: &str) -> Result<Fault, Refusal> {
        self.reference(fault.source_message_id, "Error on Foreign Key")?;
        let error_type = fault.error_type.unwrap_or_default();
        self.spend(fault.text.len() + error_type.len())?;
        let fault = Fault {
            text: fault.text,
            id: self.faults.len() + 1,
            error_type,
            sent: false,
            created: now.into(),
            last_updated: now.into(),
            source_message_id: fault.source_message_id.unwrap_or(-1),
        };
        self.journal.push(Entry::Fault(self.faults.len()));
        self.faults.push(fault.clone());
        Ok(fault)
    }

    pub fn deliver_faults(&mut self, now: &str) -> Result<Vec<Fault>, Refusal> {
        self.check_done()?;
        let first = std::mem::replace(&mut self.faults_sent, self.faults.len());
        let unsent = &mut self.faults[first..];
        unsent.iter_mut().for_each(|fault| (fault.sent, fault.last_updated) = (true, now.into()));
        Ok(unsent.to_vec())
    }

    /// Keeps what the player was shown, for the log.
    pub fn show(&mut self, page: &Page) -> Result<(), Refusal> {
        self.spend(serde_json::to_string(page).map_or(0, |text| text.len()))?;
        self.journal.push(Entry::Page(Box::new(page.clone())));
        Ok(())
    }

    pub fn event_count(&self) -> usize {
        self.journal.len()
    }

    /// What has happened since the first `count` events.
    pub fn events_after(&self, count: usize) -> impl Iterator<Item = Event> {
        self.journal.iter().skip(count).filter_map(|entry| {
            Some(match entry {
                Entry::World => Event::World(self.world.clone()?),
                Entry::Message(index) => {
                    let (message, old_message_id) = self.messages[*index].clone();
                    Event::Message { message, old_message_id }
                }
                Entry::Fault(index) => Event::Error(self.faults[*index].clone()),
                Entry::Acknowledged(id) => Event::Acknowledged(self.acknowledged[id].clone()),
                Entry::Page(page) => Event::Page(page.clone()),
            })
        })
    }
}

fn expect(text: &str, wanted: &str) -> Result<(), Refusal> {
    let complaint = || format!("Invalid message, expecting '{wanted}' got '{}'", excerpt(text));
    text.eq_ignore_ascii_case(wanted).then_some(()).ok_or_else(|| Refusal::Invalid(complaint()))
}

fn unexpected_start(text: &str, wanted: &str) -> Refusal {
    let text = excerpt(text);
    Refusal::Invalid(format!(
        "Invalid message, expecting message starting with'{wanted}' got '{text}'"
    ))
}
