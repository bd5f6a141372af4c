//! Ensemble stories: levels, each a task of its own, joined by a record of what has happened.
//!
//! Every level's task is in the ids of the story's one model, so one script and one writer serve
//! them all.

mod advice;
mod characters;
mod chronicle;
mod draft;
mod goals;
mod layers;
mod level;
mod reader;
mod world;

use std::rc::Rc;

use plotwright_pddl::model::{Fact, Model, ObjectId, Predicate, PredicateId};
use plotwright_pddl::{Diagnostic, LineIndex};
use plotwright_planner::Grounder;
use rustc_hash::FxHashSet;

pub use self::chronicle::{Chapter, Event, Method, Setback, What};
use self::draft::Drafter;
use self::layers::Layers;
pub use self::level::{
    Agent, Army, Battle, Decider, Deed, EnsembleRules, Fate, Goal, Level, Needs, Saga, Side,
    Trigger, Troops, World,
};
pub use self::reader::Reading;
use self::world::Finisher;
use crate::script::levels::{LevelRule, Milestone};
use crate::script::predicates_in;
use crate::script::settings::Setting;
use crate::{Script, Story, Variety};

/// The predicates that the manager writes.
#[derive(Clone, Copy)]
pub(crate) struct FateNames {
    dead: PredicateId,
    slain: PredicateId,
    won_duel: PredicateId,
    retreated: PredicateId,
}

impl FateNames {
    /// Adds those that the model lacks.
    pub fn declare(model: &mut Model) -> Self {
        let names = [("dead", 1), ("slain", 2), ("won-duel", 2), ("retreated", 1)];
        let [dead, slain, won_duel, retreated] = names.map(|(name, arity)| {
            model.predicate_named(name, arity).unwrap_or_else(|| {
                model.predicates.push(Predicate { name: name.into(), arity, stratum: None });
                PredicateId::new(model.predicates.len() - 1)
            })
        });
        Self { dead, slain, won_duel, retreated }
    }
}

fn fact(predicate: PredicateId, arguments: &[ObjectId]) -> Fact {
    Fact { predicate, arguments: arguments.into() }
}

impl Story {
    pub(crate) fn of_levels(
        mut model: Model,
        script: Script,
        settings: &[Rc<Setting>],
    ) -> Result<Self, Diagnostic> {
        let names = FateNames::declare(&mut model);
        let everyone = characters::all(&model, &script, settings);
        let layers = Layers::of(&script.levels);
        let drafts = Drafter::new(&model, &script, names, &everyone).all(settings, &layers)?;

        let mut characters: Vec<ObjectId> =
            drafts.iter().flat_map(|it| it.agents.clone()).collect();
        characters.sort_unstable();
        characters.dedup();
        let stored = drafts.iter().flat_map(|draft| &draft.stored).filter(|it| it.1.is_some());
        let record: Vec<Fact> = stored.map(|it| it.0.clone()).collect();
        let (on_record, task) = reader::ground_root(&mut model, &script, &characters, record)?;
        let variety = Variety::authored(&task);
        let story = Self::assemble(model, script, task, variety, LineIndex::new(""))?;

        let mut finisher = Finisher {
            story: &story,
            names,
            everyone: &everyone,
            record: Grounder::new(&on_record, &story.task),
            attainable: FxHashSet::default(),
            warnings: Vec::new(),
        };
        let levels = story.script.levels.iter().zip(drafts);
        let levels = levels.map(|(rule, draft)| finisher.level(rule, draft));
        let levels: Vec<Level> = levels.collect::<Result<_, _>>()?;
        let warnings = finisher.advice(&levels, &layers);
        let (rules, armies) = (story.script.conduct.rules, story.script.conduct.armies.clone());
        Ok(Self { saga: Some(Saga { rules, levels, armies, characters, warnings }), ..story })
    }

    /// A story with no levels as a single one, which stores whatever its endings ask about.
    pub(crate) fn as_one_level(&self) -> Result<Self, Diagnostic> {
        let (model, mut script) = (self.model.clone(), self.script.clone());
        let asked =
            self.script.record_queries().into_iter().flat_map(|it| predicates_in(&it.formula));
        let milestones = asked.map(|predicate| Milestone::all(&model, predicate)).collect();
        let mut level = LevelRule { name: "story".into(), milestones, ..LevelRule::default() };
        level.script.title = Some(self.title().to_owned());
        script.levels.push(level);
        script.direction = Default::default();
        let setting = Rc::new(Setting { model: model.clone(), first_schema: 0 });
        Ok(Self { cases: self.cases.clone(), ..Self::of_levels(model, script, &[setting])? })
    }
}
