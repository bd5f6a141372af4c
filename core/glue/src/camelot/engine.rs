//! The line protocol: the engine's answers, and what the player does in it.

use plotwright_pddl::model::{Fact, ObjectId};

use super::catalogue::Call;
use super::mapping::Substitution;
use super::{Job, Output, Request, Wrapper};
use crate::wire::excerpt;

impl Wrapper {
    pub(super) fn send(&mut self, request: Request) {
        if let ("SetPosition", [who, place]) = (&*request.call.name, &request.call.arguments[..])
            && who == self.ledger.name(self.player)
        {
            self.landing = self.ledger.entity(place).ok();
        }
        self.outputs.push(Output::Engine(format!("start {}", request.call.text)));
        self.running.push(request);
    }

    pub(super) fn engine_line(&mut self, line: &str) -> Result<(), String> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            "" | "started" => Ok(()),
            "succeeded" => match self.finish(rest) {
                Some(request) if request.is_observed => self.observe(&request.call),
                _ => Ok(()),
            },
            "failed" | "error" => {
                if let Some(request) = self.finish(rest) {
                    self.abandon(&request);
                }
                Err(line.into())
            }
            "input" => self.input(line).map_err(|why| format!("{}: {why}", excerpt(line))),
            _ if word.to_lowercase().starts_with("exception") => Err(line.into()),
            _ => Err(format!("the engine's line `{}` was not understood", excerpt(line))),
        }
    }

    /// Takes the running command that an answer repeats. A reason may follow it.
    fn finish(&mut self, answer: &str) -> Option<Request> {
        let answer = answer.trim_start().trim_start_matches('"');
        let found = self.running.iter().position(|request| answer.starts_with(&request.call.text));
        found.map(|index| self.running.remove(index))
    }

    fn input(&mut self, line: &str) -> Result<(), String> {
        match line.split_whitespace().collect::<Vec<_>>()[1..] {
            ["Quit"] => self.is_over = true,
            ["Key", "Pause"] => self.interpose(None, vec![self.command("ShowMenu", &[])?]),
            ["Selected", "Quit"] => self.interpose(None, vec![self.command("Quit", &[])?]),
            ["Selected", "Start"] => {
                let mut jobs = self.resumption()?;
                jobs.push(self.command("SetCameraFocus", &[self.ledger.name(self.player)])?);
                self.interpose(None, jobs);
            }
            ["Selected", "Resume"] | ["Close", "Menu"] => self.interpose(None, self.resumption()?),
            ["Selected", link] => self.answer(link)?,
            ["exited", who, "position", place] => {
                let at = self.ledger.fact("at", &[who, place])?;
                self.landing.take_if(|landing| *at.arguments == [self.player, *landing]);
                self.record(None, vec![(at, false)])?;
            }
            ["arrived", who, "position", place] => {
                let at = self.ledger.fact("at", &[who, place])?;
                // Being put at an exit must not send the player straight back through it.
                let was_put = self.landing.is_some_and(|spot| *at.arguments == [self.player, spot]);
                self.arrive(at, who, place)?;
                if !was_put {
                    self.respond(line)?;
                }
            }
            _ => self.respond(line)?,
        }
        Ok(())
    }

    fn resumption(&self) -> Result<Vec<Job>, String> {
        Ok(vec![self.command("HideMenu", &[])?, self.command("EnableInput", &[])?])
    }

    fn arrive(&mut self, at: Fact, who: &str, place: &str) -> Result<(), String> {
        let mut outcome = vec![(at, true)];
        let room = place.split('.').next().unwrap_or(place);
        if self.ledger.is_a(self.ledger.entity(room)?, "location") {
            let now = self.ledger.fact("in", &[who, room])?;
            if !self.ledger.holds(&now) {
                let before = self.ledger.true_facts().filter(|fact| {
                    fact.predicate == now.predicate && fact.arguments[0] == now.arguments[0]
                });
                outcome.extend(before.map(|fact| (fact.clone(), false)));
                outcome.push((now, true));
            }
        }
        self.record(None, outcome)
    }

    /// Runs the response that a fact has bound to this line, if one has.
    fn respond(&mut self, line: &str) -> Result<(), String> {
        let Some(fact) = self.bindings.get(&line.to_lowercase()) else { return Ok(()) };
        let literal = self.ledger.literal(fact, true);
        let values = Substitution::for_fact(&literal.arguments, self.ledger.name(self.player));
        let batch = self.new_batch();
        let response = &self.setting.predicates[&literal.predicate].response;
        for (index, template) in response.iter().enumerate() {
            let call = template.call(&self.setting.catalogue, &values)?;
            // Once under way it runs to its end, so as not to leave the screen faded out.
            let guards = batch.filter(|_| index == 0);
            let request = Request { call, waits: template.waits(), guards, is_observed: true };
            self.jobs.push_back((batch, Job::Send(request)));
        }
        Ok(())
    }

    /// Records the effects of the action that a finished command is named after, if there is one.
    fn observe(&mut self, call: &Call) -> Result<(), String> {
        let model = self.ledger.model();
        let Ok(id) = self.ledger.schema(&call.name) else { return Ok(()) };
        let schema = &model.schemas[id.index()];
        let parameters = &schema.variables[..schema.arity];
        let mapped = self.setting.actions.get(&schema.name).into_iter().flat_map(|it| &it.commands);
        let template = mapped.into_iter().find(|it| it.name.eq_ignore_ascii_case(&call.name));

        let mut known: Vec<Option<ObjectId>> = vec![None; schema.arity];
        for (index, argument) in call.arguments.iter().enumerate() {
            let Ok(entity) = self.ledger.entity(argument) else { continue };
            // The action's mapping says which parameter this is; failing that, its type does.
            let named = template.and_then(|it| it.arguments.get(index)?.strip_prefix('?'));
            let named = parameters.iter().position(|it| Some(it.name.as_str()) == named);
            let fits = |&place: &usize| {
                let mut kinds = parameters[place].types.iter();
                known[place].is_none() && kinds.any(|&kind| self.ledger.is_member(entity, kind))
            };
            if let Some(place) = named.or_else(|| (0..schema.arity).find(fits)) {
                known[place] = Some(entity);
            }
        }
        let outcome = self.ledger.observed(id, &known);
        self.record(None, outcome.map_err(|why| format!("{}: {why}", call.text))?)
    }
}
