//! The wrapper that makes the Camelot engine, which has no symbolic state, an environment.
//!
//! A host passes on the engine's lines and the manager's messages, and delivers the [`Output`]s.
//! Everything for the engine goes through one queue of jobs, so that it happens in order.

mod catalogue;
mod conversation;
mod engine;
mod mapping;
mod orders;
mod setting;
mod startup;
mod yarn;

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use plotwright_pddl::model::{Fact, ObjectId};

use self::catalogue::Call;
use self::conversation::Conversation;
use self::mapping::Substitution;
use self::setting::Setting;
pub use self::setting::{Files, takes};
use crate::dialect::{self, Written};
use crate::ledger::{Ledger, Outcome};
use crate::wire::{Command, Encounter, EnvMessage, Update};

#[derive(Clone, Debug)]
pub enum Output {
    /// A line for the engine.
    Engine(String),
    /// The handshake's message 6.
    World {
        world: Written,
        additional_data: String,
    },
    Manager(EnvMessage),
    /// For the platform's error route.
    Error(String),
}

/// Jobs that stand or fall together, such as those of one action.
type Batch = u64;

#[derive(Clone)]
struct Request {
    call: Call,
    waits: bool,
    /// The jobs to drop if it fails.
    guards: Option<Batch>,
    /// Whether it stands for the PDDL action of the same name, if there is one.
    is_observed: bool,
}

enum Job {
    Send(Request),
    Publish,
    /// `depth` counts the encounters that it is within.
    Order {
        command: Command,
        depth: usize,
    },
    /// Records an action that the engine has played. `created` is a name and a type.
    Commit {
        created: Option<(String, String)>,
        outcome: Outcome,
    },
    /// Holds up the queue until the player answers.
    Listen(Conversation),
}

pub struct Wrapper {
    setting: Setting,
    ledger: Ledger,
    warnings: Vec<String>,
    player: ObjectId,
    rng: Rng,
    jobs: VecDeque<(Option<Batch>, Job)>,
    batches: Batch,
    /// Sent, and not yet finished.
    running: Vec<Request>,
    /// The fact whose response each input line calls for, by the line in lower case.
    bindings: BTreeMap<String, Fact>,
    /// Where the player was last put by a command, until they walk off.
    landing: Option<ObjectId>,
    outputs: Vec<Output>,
    is_over: bool,
}

impl Wrapper {
    /// Checks the files, and starts to build their world. The seed decides characters' looks and
    /// the numbers in new items' names.
    pub fn new(files: &Files, seed: u64) -> Result<Self, String> {
        let (mut ledger, warnings) = setting::read_world(files)?;
        let setting = Setting::read(files)?;
        let [player] = startup::entities_of(&ledger, "player")[..] else {
            return Err("the problem needs exactly one object of type `player`".into());
        };
        startup::furnish(&mut ledger, &setting.catalogue)?;
        setting.check(&ledger)?;
        let mut rng = Rng::with_seed(seed);
        let calls = startup::build(&ledger, &setting, &mut rng)?;
        let mut wrapper = Self {
            setting,
            ledger,
            warnings,
            player,
            rng,
            jobs: calls.into_iter().map(|call| (None, Job::Send(Request::new(call)))).collect(),
            batches: 0,
            running: Vec::new(),
            bindings: BTreeMap::new(),
            landing: None,
            outputs: Vec::new(),
            is_over: false,
        };
        wrapper.jobs.push_back((None, Job::Publish));
        for fact in wrapper.ledger.true_facts().cloned().collect::<Vec<_>>() {
            wrapper.bind(&fact, true)?;
        }
        let menu = wrapper.command("ShowMenu", &[])?;
        wrapper.jobs.push_back((None, menu));
        wrapper.advance(Ok(()));
        Ok(wrapper)
    }

    /// What looks wrong in the PDDL, but does not stop play.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn hear_engine(&mut self, line: &str) {
        let result = self.engine_line(line.trim_start_matches('\u{feff}').trim());
        self.advance(result);
    }

    pub fn hear_manager(&mut self, text: &str) {
        let order = Command::parse(text).map(|command| Job::Order { command, depth: 0 });
        let result = order.map(|order| self.jobs.push_back((None, order)));
        self.advance(result);
    }

    /// Whether the engine owes an answer.
    pub fn is_waiting(&self) -> bool {
        !self.running.is_empty()
    }

    /// Takes the commands that the engine has not answered to have failed.
    pub fn give_up(&mut self) {
        for request in std::mem::take(&mut self.running) {
            self.abandon(&request);
            let message = format!("the engine did not finish {}", request.call.text);
            self.outputs.push(Output::Error(message));
        }
        self.advance(Ok(()));
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Whether the engine has said that it is closing.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Reports what went wrong, if anything did, and runs jobs until one has to wait.
    fn advance(&mut self, mut result: Result<(), String>) {
        loop {
            self.outputs.extend(result.err().map(Output::Error));
            let running = &self.running;
            let is_ready = |(batch, job): &mut (Option<Batch>, Job)| match job {
                _ if running.iter().any(|request| request.waits) => false,
                Job::Commit { .. } => running.iter().all(|request| request.guards != *batch),
                Job::Listen(_) => false,
                _ => true,
            };
            let Some((_, job)) = self.jobs.pop_front_if(is_ready) else { return };
            result = self.run(job);
        }
    }

    fn run(&mut self, job: Job) -> Result<(), String> {
        match job {
            Job::Send(request) => self.send(request),
            Job::Publish => self.publish(),
            Job::Order { command, depth } => self.obey(&command, depth)?,
            Job::Commit { created, outcome } => {
                let created = created.map(|(name, kind)| self.ledger.add_entity(&name, &kind));
                self.record(created.transpose()?, outcome)?;
            }
            Job::Listen(_) => unreachable!("only an answer takes it off the queue"),
        }
        Ok(())
    }

    fn publish(&mut self) {
        let world = dialect::write(&self.ledger, |schema| {
            self.setting.actions.contains_key(&schema.name) || Command::is_special(&schema.name)
        });
        let offer = |scene: &setting::Scene| Encounter {
            preconditions: self.ledger.respelt(&scene.offer.preconditions),
            ..scene.offer.clone()
        };
        let offers: Vec<Encounter> = self.setting.encounters.iter().map(offer).collect();
        self.outputs.push(Output::World { world, additional_data: Encounter::write_all(&offers) });
    }

    /// Changes the state, and tells the manager.
    fn record(&mut self, created: Option<Update>, outcome: Outcome) -> Result<(), String> {
        let mut updates = Vec::from_iter(created);
        for (fact, holds) in &outcome {
            let update = self.ledger.set(fact.clone(), *holds);
            updates.extend(dialect::carries(self.ledger.model(), fact.predicate).then_some(update));
        }
        self.outputs.push(Output::Manager(EnvMessage::Changes(updates)));
        outcome.iter().try_for_each(|(fact, holds)| self.bind(fact, *holds))
    }

    /// Offers the player what a fact allows while it holds, if its predicate is mapped.
    fn bind(&mut self, fact: &Fact, holds: bool) -> Result<(), String> {
        let literal = self.ledger.literal(fact, holds);
        let Some(mapping) = self.setting.predicates.get(&literal.predicate) else { return Ok(()) };
        let values = Substitution::for_fact(&literal.arguments, self.ledger.name(self.player));
        let line = mapping.input(literal.arguments.first().map_or("", String::as_str));
        let line = line.map(|line| values.fill(line).to_lowercase());
        let is_bound = line.as_ref().is_some_and(|line| self.bindings.get(line) == Some(fact));
        if holds && !is_bound {
            self.bindings.extend(line.map(|line| (line, fact.clone())));
            for template in &mapping.declaration {
                let call = template.call(&self.setting.catalogue, &values)?;
                let request = Request { waits: template.waits(), ..Request::new(call) };
                self.jobs.push_back((None, Job::Send(request)));
            }
        } else if let Some(line) = line.filter(|_| is_bound && !holds) {
            self.bindings.remove(&line);
        }
        Ok(())
    }

    fn command(&self, name: &str, arguments: &[&str]) -> Result<Job, String> {
        Ok(Job::Send(Request::new(self.setting.catalogue.call(name, arguments)?)))
    }

    /// Puts jobs, in order, ahead of all others.
    fn interpose(&mut self, batch: Option<Batch>, jobs: Vec<Job>) {
        jobs.into_iter().rev().for_each(|job| self.jobs.push_front((batch, job)));
    }

    fn new_batch(&mut self) -> Option<Batch> {
        self.batches += 1;
        Some(self.batches)
    }

    fn abandon(&mut self, failed: &Request) {
        if failed.guards.is_some() {
            self.jobs.retain(|(batch, _)| *batch != failed.guards);
        }
    }
}

impl Request {
    fn new(call: Call) -> Self {
        Self { call, waits: true, guards: None, is_observed: false }
    }
}
