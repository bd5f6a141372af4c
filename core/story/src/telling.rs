//! Puts observations into words, for the player and for logs.

use plotwright_pddl::model::{Fact, ObjectId, Step};
use plotwright_planner::{ActionId, Literal, true_facts};

use crate::coverage::Wording;
use crate::saga::What;
use crate::{Move, Observation, Page, Scene, Story};

impl Story {
    /// The page for an observation. `previous` is the one before it, and what the player chose there.
    pub fn page(&self, previous: Option<(&Observation, Move)>, observation: &Observation) -> Page {
        let page = self.write(previous, observation).0;
        Page { legend: self.legend(&page), ..page }
    }

    /// The same page without its legend, and where its words came from.
    pub fn write(
        &self,
        previous: Option<(&Observation, Move)>,
        observation: &Observation,
    ) -> (Page, Vec<Wording>) {
        let step = |action: ActionId| self.task.action(action).step.clone();
        let present = |seen: &Observation| seen.presence.objects().collect::<Vec<ObjectId>>();
        let facts = |seen: &Observation| self.facts_seen(seen).cloned().collect::<Vec<Fact>>();
        let before = previous.map(|(before, _)| facts(before));
        let chose = previous.map(|(_, choice)| choice.action().map(step));
        let events: Vec<Step> = observation.events.iter().copied().map(step).collect();
        let choices: Vec<_> =
            observation.choices.iter().map(|choice| choice.action().map(step)).collect();
        let scene = Scene {
            before: before.as_deref(),
            present_before: &previous.map(|(before, _)| present(before)).unwrap_or_default(),
            chose: chose.as_ref().map(Option::as_ref),
            is_cancelled: observation.is_cancelled,
            events: &events,
            facts: &facts(observation),
            present: &present(observation),
            is_all_present: self.perception.is_all_present(),
            choices: &choices,
            outcome: observation.outcome,
            ending: observation.ending,
            standings: &observation.standings,
        };
        match self.saga.as_ref().zip(observation.chapter.as_deref()) {
            Some(told) => {
                let record = previous.map_or(&self.task.starts[0], |(before, _)| &before.seen);
                self.write_chapter(told, observation, &scene, record)
            }
            None => self.writer.write(&self.model, &self.script, &scene),
        }
    }

    /// The actions of others that were witnessed, as `(name arg arg)`.
    pub fn events_seen(&self, observation: &Observation) -> Vec<String> {
        let Some((saga, chapter)) = self.saga.as_ref().zip(observation.chapter.as_deref()) else {
            return observation.events.iter().map(|&action| self.action_text(action)).collect();
        };
        let shown = chapter.events.iter().filter(|event| chapter.shows(saga, event));
        let steps = shown.filter_map(|event| match event.what {
            What::Acted { action } => {
                Some(&saga.levels[event.level].world.task.action(action).step)
            }
            _ => None,
        });
        steps.map(|step| self.model.step_text(step)).collect()
    }

    /// The facts seen to hold, whether or not they can change.
    pub fn facts_seen<'a>(
        &'a self,
        observation: &'a Observation,
    ) -> impl Iterator<Item = &'a Fact> {
        let changeable = true_facts(&observation.seen).map(|id| &self.task.facts[id.index()]);
        let is_seen = |fact: &&Fact| self.perception.sees(&observation.presence, fact);
        changeable.chain(self.task.constants.iter().filter(is_seen))
    }

    /// As `(name arg arg)`.
    pub fn action_text(&self, action: ActionId) -> String {
        self.model.step_text(&self.task.action(action).step)
    }

    /// As `(name arg arg)`.
    pub fn move_text(&self, choice: Move) -> String {
        choice.action().map_or_else(|| "(wait)".to_owned(), |action| self.action_text(action))
    }

    /// An object's name as a heading, such as "The guard".
    pub fn tell_name(&self, object: ObjectId) -> String {
        crate::prose::capital(&self.writer.name(object))
    }

    /// One plain sentence, for the author.
    pub fn tell_action(&self, action: ActionId) -> String {
        self.writer.tell_step(&self.model, &self.script, &self.task.action(action).step)
    }

    /// One plain sentence, for the author.
    pub fn tell_literal(&self, literal: Literal) -> String {
        if let Some(switch) = self.variety.switch(literal.fact()) {
            let words = if literal.is_positive() { &switch.description } else { &switch.otherwise };
            return format!("{words}.");
        }
        self.tell_fact(&self.task.facts[literal.fact().index()], literal.is_positive())
    }

    /// One plain sentence, for the author. The task need not have the fact.
    pub fn tell_fact(&self, fact: &Fact, holds: bool) -> String {
        self.tell_intention(fact, holds)
            .unwrap_or_else(|| self.writer.tell_fact(&self.model, &self.script, fact, holds))
    }
}
