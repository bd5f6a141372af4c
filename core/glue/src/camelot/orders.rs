//! What the manager asks for: actions and encounters.

use super::mapping::Substitution;
use super::setting::{Cue, INSTANTIATE};
use super::{Job, Output, Request, Wrapper};
use crate::wire::{Command, EnvMessage};

/// How many encounters may start one within another.
const MAX_DEPTH: usize = 8;

impl Wrapper {
    pub(super) fn obey(&mut self, command: &Command, depth: usize) -> Result<(), String> {
        let result = match command {
            // The original environment answers an action that cannot be taken with no changes.
            Command::Act { name, arguments } => self.act(name, arguments).inspect_err(|_| {
                self.outputs.push(Output::Manager(EnvMessage::Changes(Vec::new())));
            }),
            Command::StartEncounter(name) => self.start_encounter(name, depth),
            Command::StartConversation { character, conversation } => {
                self.start_conversation(character, conversation)
            }
        };
        result.map_err(|why| format!("{}: {why}", crate::wire::excerpt(&command.to_string())))
    }

    /// Checks an action, has the engine play it, and then records its effects.
    fn act(&mut self, name: &str, arguments: &[String]) -> Result<(), String> {
        let id = self.ledger.schema(name)?;
        let mut trial = self.ledger.clone();
        let mut arguments = arguments.to_vec();
        let (mut created, mut item) = (None, None);
        let schema = self.ledger.model().schemas[id.index()].clone();
        if let (Some(first), Some(parameter)) = (arguments.first_mut(), schema.variables.first())
            && schema.name.starts_with(INSTANTIATE)
        {
            let kind = self.setting.catalogue.item(first)?.to_owned();
            *first = self.fresh_name(&kind);
            let type_name = &self.ledger.model().types[parameter.types[0].index()].name;
            trial.add_entity(first, type_name)?;
            (created, item) = (Some((first.clone(), type_name.clone())), Some(kind));
        }
        let step = trial.step(name, &arguments)?;
        let batch = self.new_batch();
        let templates = &self.setting.action(name)?.commands;
        let outcome = trial.outcome(&step)?;

        let mut names: Vec<&str> = step.arguments.iter().map(|&id| trial.name(id)).collect();
        let new_name = item.as_deref().map(|kind| std::mem::replace(&mut names[0], kind));
        let values = Substitution::for_action(&schema, &names, new_name);
        let mut jobs = Vec::new();
        for template in templates {
            let call = template.call(&self.setting.catalogue, &values)?;
            let waits = template.waits();
            jobs.push(Job::Send(Request { waits, guards: batch, ..Request::new(call) }));
        }
        // Once the command of the action's own name is done, the rest is only decoration.
        let own = templates.iter().position(|template| template.name.eq_ignore_ascii_case(name));
        jobs.insert(own.map_or(jobs.len(), |own| own + 1), Job::Commit { created, outcome });
        self.interpose(batch, jobs);
        Ok(())
    }

    /// The kind and a number from 0 to 100, or the next that is free.
    fn fresh_name(&mut self, kind: &str) -> String {
        let mut number = self.rng.u32(0..=100);
        while self.ledger.knows(&format!("{kind}{number}")) {
            number += 1;
        }
        format!("{kind}{number}")
    }

    fn start_encounter(&mut self, name: &str, depth: usize) -> Result<(), String> {
        if depth == MAX_DEPTH {
            return Err(format!("encounters start each other more than {MAX_DEPTH} deep"));
        }
        let job = |cue: &Cue| match cue {
            Cue::Order(command) => Ok(Job::Order { command: command.clone(), depth: depth + 1 }),
            Cue::Engine { name, arguments } => self.staged(name, arguments),
        };
        let jobs = self.setting.encounter(name)?.cues.iter().map(job).collect::<Result<_, _>>()?;
        self.interpose(None, jobs);
        Ok(())
    }

    /// An encounter's own command, with entities spelt as the engine was told them.
    fn staged(&self, name: &str, arguments: &[String]) -> Result<Job, String> {
        let parameters = &self.setting.catalogue.signature(name)?.parameters;
        let mut spelt: Vec<&str> = arguments.iter().map(String::as_str).collect();
        for (argument, parameter) in spelt.iter_mut().zip(parameters) {
            // These name things of the engine's, which an entity may be named after.
            let is_literal =
                name.starts_with("Create") || matches!(&*parameter.kind, "String" | "Icon");
            if !is_literal && self.ledger.knows(argument) {
                *argument = self.ledger.name(self.ledger.entity(argument)?);
            }
        }
        let call = self.setting.catalogue.call(name, &spelt)?;
        Ok(Job::Send(Request { is_observed: true, ..Request::new(call) }))
    }
}
