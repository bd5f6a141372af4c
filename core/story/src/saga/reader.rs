//! The story's own task: the record as its facts, and the reader's moves as its actions.

use std::rc::Rc;

use plotwright_pddl::model::{
    Effect, Fact, Formula, Model, ObjectId, Predicate, Query, Schema, Type, TypeId, Variable,
};
use plotwright_pddl::{Diagnostic, Location};
use plotwright_planner::{ActionId, Extras, Task, ground};

use super::Chapter;
use crate::{Move, Observation, Outcome, Script, Story};

/// What the reader of an ensemble story can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Yes,
    No,
    ReadOn,
    /// One character, or everyone.
    Follow(Option<ObjectId>),
}

/// The task's actions are numbered in this order, with one `read-as` for each character.
const MOVES: [&str; 5] = ["answer-yes", "answer-no", "read-on", "read-all", "read-as"];
const PLAIN: [Reading; 4] = [Reading::Yes, Reading::No, Reading::ReadOn, Reading::Follow(None)];

/// Adds the reader's moves to the model. Gives the task, and the model that it was ground from.
pub(super) fn ground_root(
    model: &mut Model,
    script: &Script,
    characters: &[ObjectId],
    record: Vec<Fact>,
) -> Result<(Model, Task), Diagnostic> {
    let who = Variable { name: "who".into(), types: vec![TypeId::new(model.types.len())] };
    model.types.push(Type { name: "ensemble-character".into(), members: characters.to_vec() });
    let schemas = MOVES.map(|name| {
        let variables = Vec::from_iter((name == "read-as").then(|| who.clone()));
        Schema {
            name: name.into(),
            arity: variables.len(),
            variables,
            precondition: Formula::default(),
            effect: Effect::And(Vec::new()),
            agents: None,
            location: Location::default(),
        }
    });
    // What a level derives, the record merely stores.
    let plain = |predicate: &Predicate| Predicate { stratum: None, ..predicate.clone() };
    let root = Model {
        types: model.types.clone(),
        objects: model.objects.clone(),
        predicates: model.predicates.iter().map(plain).collect(),
        schemas: schemas.to_vec(),
        goal: Query { formula: Formula::Or(Vec::new()), ..Query::default() },
        ..Model::default()
    };
    let endings = script.ending_queries();
    let mut task =
        ground(&root, &Extras { starts: &[record], queries: &Vec::from_iter(&endings) })?;
    task.starts.truncate(1);
    task.actions.iter_mut().for_each(|it| it.step.schema.0 += model.schemas.len() as u32);
    model.schemas.extend(schemas);
    Ok((root, task))
}

impl Story {
    /// What a move means, in an ensemble story.
    pub fn reading(&self, choice: Move) -> Option<Reading> {
        let (characters, index) = (&self.saga.as_ref()?.characters, choice.action()?.index());
        let follow = || Some(Reading::Follow(Some(*characters.get(index - PLAIN.len())?)));
        PLAIN.get(index).copied().or_else(follow)
    }

    /// To follow an object that is no character is to follow everyone.
    pub fn move_for(&self, reading: Reading) -> Move {
        let characters = self.saga.as_ref().map_or(&[][..], |saga| &saga.characters);
        let index = match reading {
            Reading::Follow(Some(who)) => {
                characters.binary_search(&who).ok().map(|it| PLAIN.len() + it)
            }
            plain => PLAIN.iter().position(|&it| it == plain),
        };
        Move::Act(ActionId::new(index.unwrap_or(PLAIN.len() - 1)))
    }

    /// What the reader has in front of them with a chapter, given the record so far.
    pub fn observe_chapter(
        &self,
        chapter: impl Into<Rc<Chapter>>,
        record: &[u64],
        is_over: bool,
    ) -> Observation {
        let chapter: Rc<Chapter> = chapter.into();
        let choices: &[Reading] = match chapter.question {
            _ if is_over => &[],
            Some(_) => &[Reading::Yes, Reading::No],
            None => &[Reading::ReadOn],
        };
        let characters = self.saga.iter().flat_map(|saga| &saga.characters);
        let vantages =
            characters.copied().map(Some).chain([None]).filter(|&it| it != chapter.vantage);
        let outcome = if is_over { Outcome::Finished } else { Outcome::OnTrack };
        let judged = self.attributes.iter().filter(|_| is_over);
        let presence = self.perception.presence(record);
        Observation {
            events: Vec::new(),
            seen: self.perception.seen(&presence, record),
            presence,
            choices: choices.iter().map(|&it| self.move_for(it)).collect(),
            outcome,
            ending: self.ending(record, outcome),
            standings: judged.map(|attribute| attribute.standing(record)).collect(),
            is_cancelled: false,
            asides: vantages.map(|it| self.move_for(Reading::Follow(it))).collect(),
            chapter: Some(chapter),
        }
    }
}
