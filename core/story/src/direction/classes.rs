//! The class of an action that the author has not classed, from its effects and arguments.

use plotwright_pddl::model::{Model, ObjectId, PredicateId};
use plotwright_planner::{Action, Task};

use super::ActionClass;
use crate::script::Pronoun;
use crate::{Actor, Cast, Script};

pub struct Classifier<'t> {
    task: &'t Task,
    player: Option<ObjectId>,
    at: Option<PredicateId>,
    has: Option<PredicateId>,
    /// By object: whether it is someone other than the player.
    is_someone: Vec<bool>,
}

impl<'t> Classifier<'t> {
    pub fn new(model: &Model, script: &Script, task: &'t Task, cast: &Cast) -> Self {
        let player = cast.player;
        let is_someone = model.objects.iter().enumerate().map(|(index, object)| {
            let id = ObjectId::new(index);
            let pronoun = script.objects.get(&id).and_then(|rule| rule.pronoun);
            // In a domain without types, everything has the player's.
            let is_peer = player.is_some_and(|it| model.objects[it.index()].types == object.types)
                && model.types.len() > 1;
            let acts = cast.others.binary_search(&Actor::Character(id)).is_ok();
            Some(id) != player
                && (acts || is_peer || matches!(pronoun, Some(Pronoun::He | Pronoun::She)))
        });
        let [at, has] = ["at", "has"].map(|name| model.predicate_named(name, 2));
        Self { task, player, at, has, is_someone: is_someone.collect() }
    }

    pub fn destination(&self, action: &Action) -> Option<ObjectId> {
        self.gained(action, self.at?)
    }

    pub fn class(&self, action: &Action) -> ActionClass {
        if self.destination(action).is_some() {
            ActionClass::Movement
        } else if action.step.arguments.iter().any(|it| self.is_someone[it.index()]) {
            ActionClass::Conversation
        } else if self.has.is_some_and(|has| self.gained(action, has).is_some()) {
            ActionClass::Taking
        } else if action.effects.iter().any(|effect| effect.results().next().is_some()) {
            ActionClass::Using
        } else {
            ActionClass::NoEffect
        }
    }

    /// The `?x` of a `(predicate player ?x)` that the action adds.
    fn gained(&self, action: &Action, predicate: PredicateId) -> Option<ObjectId> {
        let adds = action.effects.iter().flat_map(|effect| &effect.adds);
        let mut facts = adds.map(|fact| &self.task.facts[fact.index()]);
        let found =
            facts.find(|it| it.predicate == predicate && Some(it.arguments[0]) == self.player);
        found.map(|fact| fact.arguments[1])
    }
}
