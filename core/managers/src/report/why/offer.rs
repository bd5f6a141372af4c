//! Why a choice is not on offer, and what could put it there.

use std::rc::Rc;
use std::slice;

use plotwright_pddl::did_you_mean;
use plotwright_pddl::model::{Model, ObjectId, Schema, SchemaId, Step};
use plotwright_planner::{Verdict, true_facts};
use plotwright_story::{Outcome, Package, Playthrough, Stage, Story};
use serde::{Deserialize, Serialize};

use super::Explainer;
use super::need::{Attempt, Cause, Need};
use crate::report::note::{Note, Places, count, some_of};

const MOST_TOLD: usize = 8;

/// One of the player's actions, whether or not it can ever happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Askable {
    pub name: String,
    /// Each parameter's name, and the objects that it may be.
    pub parameters: Vec<(String, Vec<String>)>,
}

pub fn askable(story: &Story) -> Vec<Askable> {
    let (model, mut found) = (&story.model, Vec::new());
    for schema in model.schemas.iter().filter(|_| story.saga.is_none()) {
        let variables = &schema.variables[..schema.arity];
        let mut ranges: Vec<_> = variables.iter().map(|it| model.range_of(it)).collect();
        if let Some(player) = story.cast.player {
            let Some(actors) = ranges.first_mut().filter(|it| it.contains(&player)) else {
                continue;
            };
            *actors = vec![player];
        }
        let parameters = variables.iter().zip(ranges).map(|(variable, range)| {
            let names = range.iter().map(|it| model.objects[it.index()].name.clone());
            (variable.name.clone(), names.collect())
        });
        let action = Askable { name: schema.name.clone(), parameters: parameters.collect() };
        if !found.contains(&action) {
            found.push(action);
        }
    }
    found
}

/// Answers for an action written `(name arg arg)`. An argument that is left out, or is a
/// `?variable`, stands for whichever object comes nearest to fitting.
pub fn why_not(
    package: &Package,
    stage: &mut Stage,
    playthrough: &Playthrough,
    action: &str,
) -> Result<Vec<Note>, String> {
    let story = stage.story().clone();
    if story.saga.is_some() {
        let why = "in an ensemble story the reader only answers questions; Backstage shows what each character plans";
        return Err(why.to_owned());
    }
    let causes = read(&story, action)?;
    if playthrough.outcome(stage) != Outcome::OnTrack {
        return Ok(vec![Note::new(0, "The story is over, so nothing is on offer.")]);
    }
    let state = stage.insight(playthrough.now()).state;
    let facts = true_facts(&state).map(|id| &story.task.facts[id.index()]);
    let facts = facts.chain(&story.task.constants);
    let init = facts.filter(|it| story.model.predicates[it.predicate.index()].stratum.is_none());
    let from_now = Model { init: init.cloned().collect(), ..story.model.clone() };
    let explainer = Explainer::new(story.clone(), &from_now, Rc::new(Places::new(package)), 1);
    let mut explainer = explainer.ok_or("the world is too large to explain")?;
    explainer.origin = ("now", None);

    let mut attempts = Vec::new();
    for cause in &causes {
        attempts.extend(explainer.attempt(cause, 0).map(|attempt| (cause, attempt)));
    }
    if let Some((cause, attempt)) = attempts.into_iter().min_by_key(|(_, attempt)| attempt.cost) {
        let offered = playthrough.page(stage).choices;
        let name = explainer.name(cause, &attempt);
        if offered.iter().any(|choice| choice.action == name.trim_matches('`')) {
            explainer.say(0, format!("{name} is on offer now."), cause.location);
        } else {
            explainer.unmet(cause, attempt, stage.manager_name());
        }
    }
    Ok(explainer.finish())
}

impl Explainer {
    fn unmet(&mut self, cause: &Cause, attempt: Attempt, manager: &str) {
        let (name, at, now) = (self.name(cause, &attempt), cause.location, self.prover.start());
        if let Some(whose) = self.not_the_players(cause, &attempt) {
            return self.say(0, format!("{name} is never on offer: it is {whose} action."), at);
        }
        let unmet: Vec<&Need> =
            attempt.needs.iter().filter(|it| !self.prover.is_met(it, &now)).collect();
        if unmet.is_empty() {
            return self.say(
                0,
                format!("{name} is possible now, but `{manager}` withholds it."),
                at,
            );
        }
        self.say(0, format!("{name} is not on offer."), at);
        let mut is_each_reachable = true;
        for &need in unmet.iter().take(MOST_TOLD) {
            let verdict = self.prover.reach(slice::from_ref(need), &now);
            is_each_reachable &= matches!(verdict, Verdict::Solved(_));
            let (told, fate) = (self.tell(need), verdict == Verdict::Unsolvable);
            let fate = if fate { "can never be from here" } else { "is not so now" };
            self.say(1, format!("It needs {told}, which {fate}."), at);
            match verdict {
                Verdict::Unsolvable => self.trace(need, at, 2),
                verdict => self.way(&verdict, "To make it so", 2),
            }
        }
        if let Some(more) = unmet.len().checked_sub(MOST_TOLD).filter(|&more| more > 0) {
            self.say(1, format!("It has {more} more unmet needs."), at);
        }
        if is_each_reachable {
            match self.prover.reach(&attempt.needs, &now) {
                Verdict::Unsolvable => self.blockers("It", attempt.needs, at, 1),
                verdict => self.way(&verdict, "To meet all its needs at once", 1),
            }
        }
    }

    fn not_the_players(&self, cause: &Cause, attempt: &Attempt) -> Option<String> {
        let (story, schema) = (&self.story, cause.schema?);
        let arguments = attempt.binding[..story.model.schemas[schema.index()].arity].into();
        let step = Step { schema, arguments };
        let directors = || Some("the director’s".to_owned());
        match (step.arguments.first(), story.cast.player) {
            _ if story.script.is_directors(&step) => directors(),
            (None, Some(_)) => directors(),
            (Some(&actor), Some(player)) if actor != player => {
                Some(format!("`{}`’s", story.model.objects[actor.index()].name))
            }
            _ => None,
        }
    }

    /// Tells of a search that did not fail, unless the last note says the same.
    fn way(&mut self, verdict: &Verdict, purpose: &str, depth: usize) {
        let Verdict::Solved(plan) = verdict else {
            let text =
                format!("{purpose}: no way was found within the budget, but there may be one.");
            return self.notes.push(Note::new(depth, text));
        };
        let model = &self.story.model;
        let steps = plan.steps.iter().map(|&it| &self.prover.task.action(it).step);
        let place = steps.clone().next_back().map(|it| &model.schemas[it.schema.index()].location);
        let steps: Vec<String> = steps.map(|it| format!("`{}`", model.step_text(it))).collect();
        let steps = format!(": {}.", some_of(&steps, ", then "));
        if !self.notes.last().is_some_and(|last| last.text.ends_with(&steps)) {
            let place = place.and_then(|location| self.places.of(location));
            self.notes.push(Note::new(depth, format!("{purpose}{steps}")).at(place));
        }
    }
}

/// Each action of that name which the arguments fit.
fn read<'m>(story: &'m Story, action: &str) -> Result<Vec<Cause<'m>>, String> {
    let (model, action) = (&story.model, action.to_lowercase().replace(['(', ')'], " "));
    let mut words = action.split_whitespace();
    let name = words.next().ok_or("write the action as `(name arg arg)`")?;
    let unknown = |kind: &str, word: &str, hint: Option<String>| {
        format!("there is no {kind} `{word}`{}", hint.map_or(String::new(), |it| format!("; {it}")))
    };
    let object = |word: &str| match model.object_named(word) {
        None if !word.starts_with('?') => {
            let names = model.objects.iter().map(|it| it.name.as_str());
            Err(unknown("object", word, did_you_mean(word, names)))
        }
        object => Ok(object),
    };
    let arguments: Vec<Option<ObjectId>> = words.map(object).collect::<Result<_, _>>()?;

    let names = model.schemas.iter().map(|it| it.name.as_str());
    let mut refusal = unknown("action", name, did_you_mean(name, names));
    let mut causes = Vec::new();
    for (id, schema) in model.schemas.iter().enumerate().filter(|(_, it)| it.name == name) {
        match fit(story, schema, &arguments) {
            Ok(values) => {
                let mut cause = Cause::action(model, SchemaId::new(id));
                cause.open.iter_mut().zip(values).for_each(|(open, value)| open.1 = value);
                causes.push(cause);
            }
            Err(reason) => refusal = reason,
        }
    }
    if causes.is_empty() { Err(refusal) } else { Ok(causes) }
}

/// The arguments, with the player as the actor if none is named.
fn fit(
    story: &Story,
    schema: &Schema,
    arguments: &[Option<ObjectId>],
) -> Result<Vec<Option<ObjectId>>, String> {
    let (model, Schema { name, arity, variables, .. }) = (&story.model, schema);
    if arguments.len() > *arity {
        return Err(format!("`{name}` takes {}", count(*arity, "argument")));
    }
    let mut values = arguments.to_vec();
    values.resize(*arity, None);
    for (index, (value, variable)) in values.iter_mut().zip(variables).enumerate() {
        let range = model.range_of(variable);
        if let Some(object) = value.filter(|it| !range.contains(it)) {
            let (object, variable) = (&model.objects[object.index()].name, &variable.name);
            return Err(format!("`{object}` has the wrong type for `?{variable}` of `{name}`"));
        }
        *value = value.or(story.cast.player.filter(|it| index == 0 && range.contains(it)));
    }
    Ok(values)
}
