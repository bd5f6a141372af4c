//! Checks the guarantee: that one single world explains every page of a playthrough.
//!
//! It knows the default rules of play and the text of the pages, and nothing of any manager.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use plotwright_pddl::model::{Effect, Fact, Formula, Model, ObjectId, Step};

use crate::reference::{Facts, Reference};

/// A page as logged, with everything written `(name arg arg)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shown {
    pub events: Vec<String>,
    pub facts: BTreeSet<String>,
    /// Empty on a closing page.
    pub choices: BTreeSet<String>,
    pub is_finished: bool,
    pub chose: Option<String>,
}

/// A model's index, and a state's.
type World = (usize, usize);
type Worlds = Rc<Vec<World>>;

pub struct Checker<'m> {
    models: &'m [Model],
    ids: BTreeMap<(usize, Facts), usize>,
    states: Vec<Known>,
    /// The worlds that remain, by those that remained before, the choice made and the page.
    narrowed: HashMap<(Worlds, Option<String>, Shown), Worlds>,
}

struct Known {
    facts: Facts,
    is_goal: bool,
    present: BTreeSet<ObjectId>,
    seen: BTreeSet<String>,
    moves: Option<Rc<Vec<Move>>>,
}

struct Move {
    /// `None` for the director.
    actor: Option<ObjectId>,
    is_players: bool,
    text: String,
    to: usize,
}

/// The model with each combination of its `when` clauses switched off.
pub fn with_clauses_switched(model: &Model) -> Vec<Model> {
    fn switch(effect: &mut Effect, off: &mut impl FnMut() -> bool) {
        match effect {
            Effect::And(parts) => parts.iter_mut().for_each(|part| switch(part, off)),
            Effect::Forall(_, inner) => switch(inner, off),
            Effect::When(condition, inner, _) => {
                if off() {
                    *condition = Formula::Or(Vec::new());
                }
                switch(inner, off);
            }
            _ => {}
        }
    }
    let mut models = Vec::new();
    for mask in 0u32.. {
        let (mut model, mut clauses) = (model.clone(), 0);
        for schema in &mut model.schemas {
            switch(&mut schema.effect, &mut || {
                clauses += 1;
                mask >> (clauses - 1) & 1 == 1
            });
        }
        if mask >> clauses != 0 {
            break;
        }
        models.push(model);
    }
    models
}

fn player(model: &Model) -> Option<ObjectId> {
    let is_mark =
        |fact: &&Fact| model.fact_text(fact).starts_with("(player ") && fact.arguments.len() == 1;
    model.init.iter().find(is_mark).map(|fact| fact.arguments[0]).or(model.object_named("player"))
}

impl<'m> Checker<'m> {
    /// Each model is one initial state under one set of rules.
    pub fn new(models: &'m [Model]) -> Self {
        Self { models, ids: BTreeMap::new(), states: Vec::new(), narrowed: HashMap::new() }
    }

    /// The index of the first page that no world explains, together with those before it.
    pub fn contradiction(&mut self, pages: &[Shown]) -> Option<usize> {
        let starts =
            (0..self.models.len()).map(|m| (m, self.intern(m, Reference(&self.models[m]).start())));
        let mut worlds: Worlds = Rc::new(starts.collect());
        let mut chose = None;
        for (index, page) in pages.iter().enumerate() {
            let key = (worlds.clone(), chose, Shown { chose: None, ..page.clone() });
            if !self.narrowed.contains_key(&key) {
                let next = self.narrow(&worlds, key.1.as_deref(), page);
                self.narrowed.insert(key.clone(), Rc::new(next));
            }
            worlds = self.narrowed[&key].clone();
            if worlds.is_empty() {
                return Some(index);
            }
            chose = page.chose.clone();
        }
        None
    }

    fn narrow(&mut self, worlds: &[World], chose: Option<&str>, page: &Shown) -> Vec<World> {
        // Each entry: a world, how many of the page's events it has shown, and who acted last.
        let mut pending: Vec<(World, usize, Option<Option<ObjectId>>)> = Vec::new();
        for &(model, state) in worlds {
            let moves = self.moves((model, state));
            let taken = moves.iter().find(|m| m.is_players && Some(m.text.as_str()) == chose);
            pending.push(((model, taken.map_or(state, |taken| taken.to)), 0, None));
        }
        let (mut visited, mut explaining) = (BTreeSet::new(), BTreeSet::new());
        while let Some(entry @ (world, shown, last)) = pending.pop() {
            if !visited.insert(entry) {
                continue;
            }
            if shown == page.events.len() && self.looks_like(world, page) {
                explaining.insert(world);
            }
            for next in self.moves(world).iter().filter(|m| !m.is_players && Some(m.actor) > last) {
                let is_present = |state: usize| {
                    next.actor.is_some_and(|a| self.states[state].present.contains(&a))
                };
                if !is_present(world.1) && !is_present(next.to) {
                    pending.push(((world.0, next.to), shown, Some(next.actor)));
                } else if page.events.get(shown) == Some(&next.text) {
                    pending.push(((world.0, next.to), shown + 1, Some(next.actor)));
                }
            }
        }
        explaining.into_iter().collect()
    }

    fn looks_like(&mut self, world: World, page: &Shown) -> bool {
        let known = &self.states[world.1];
        if known.is_goal != page.is_finished || known.seen != page.facts {
            return false;
        }
        let moves = self.moves(world);
        let mut choices: BTreeSet<String> =
            moves.iter().filter(|m| m.is_players).map(|m| m.text.clone()).collect();
        if choices.is_empty() {
            choices.insert("(wait)".to_owned());
        }
        page.choices.is_empty() || page.choices == choices
    }

    /// Everyone's enabled actions. There are none once the goal holds.
    fn moves(&mut self, (index, state): World) -> Rc<Vec<Move>> {
        if self.states[state].moves.is_none() {
            let model = &self.models[index];
            let (reference, facts) = (Reference(model), self.states[state].facts.clone());
            let steps =
                if self.states[state].is_goal { Vec::new() } else { reference.enabled(&facts) };
            let describe = |step: &Step| {
                let actor = step.arguments.first().copied();
                Move {
                    actor,
                    is_players: player(model).is_none() || actor == player(model),
                    text: model.step_text(step),
                    to: self.intern(index, reference.apply(step, &facts).0),
                }
            };
            self.states[state].moves = Some(Rc::new(steps.iter().map(describe).collect()));
        }
        self.states[state].moves.clone().unwrap_or_default()
    }

    fn intern(&mut self, index: usize, facts: Facts) -> usize {
        let model = &self.models[index];
        *self.ids.entry((index, facts.clone())).or_insert_with(|| {
            let (present, sees_all) = presence(model, &facts);
            let is_seen = |fact: &&Fact| {
                sees_all || fact.arguments.first().is_some_and(|first| present.contains(first))
            };
            self.states.push(Known {
                is_goal: Reference(model).satisfies(&model.goal, &facts),
                seen: facts.iter().filter(is_seen).map(|fact| model.fact_text(fact)).collect(),
                present,
                facts,
                moves: None,
            });
            self.states.len() - 1
        })
    }
}

/// What is present, and whether that is so because the story has no places for its player.
fn presence(model: &Model, facts: &Facts) -> (BTreeSet<ObjectId>, bool) {
    let holds = |name: &str, arguments: &[ObjectId]| {
        let predicate = model.predicate_named(name, arguments.len());
        predicate.is_some_and(|predicate| {
            facts.contains(&Fact { predicate, arguments: arguments.into() })
        })
    };
    let objects = || (0..model.objects.len()).map(ObjectId::new);
    let at = model.predicate_named("at", 2);
    let is_placed = |&who: &ObjectId| {
        model.init.iter().any(|f| Some(f.predicate) == at && f.arguments[0] == who)
    };
    let Some(player) = player(model).filter(is_placed) else { return (objects().collect(), true) };

    let mut present = BTreeSet::from([player]);
    let mut grew = true;
    while std::mem::take(&mut grew) {
        for fact in facts {
            let &[x, y] = &*fact.arguments else { continue };
            let revealed = match model.predicates[fact.predicate.index()].name.as_str() {
                "at" if x == player => y,
                "at" | "on" if present.contains(&y) => x,
                "in" if present.contains(&y) && holds("open", &[y]) => x,
                "has" if present.contains(&x) => y,
                _ => continue,
            };
            grew |= present.insert(revealed);
        }
    }
    (present, false)
}
