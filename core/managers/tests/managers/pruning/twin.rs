//! One random story, as the product has it and as the independent checker has it.

use std::rc::Rc;

use plotwright_managers::pruning::{PrunedGraph, Pruner};
use plotwright_pddl::model::{Fact, Model, ObjectId};
use plotwright_planner::{ActionId, Outlook, State, true_facts};
use plotwright_story::{Beliefs, Latitude, PruningStage, Story};
use plotwright_testkit::intent::{Act, Goal, Judge, World, act, claim};
use plotwright_testkit::motivated::{Motivated, motivated_world};

use crate::support::story;

pub const HORIZON: usize = 4;

/// `settings` are the attributes of `<pruning>`.
pub fn minded(source: &Motivated, settings: &str) -> Rc<Story> {
    let script = format!("><pruning {settings}/>{}", source.script);
    let latitude = Latitude { minds: true, ..Latitude::default() };
    story(&source.domain, &source.problem, &script).varied(latitude).unwrap()
}

/// `None` if it has more than `limit` states.
pub fn pruned(story: &Rc<Story>, stages: &[PruningStage], limit: usize) -> Option<PrunedGraph> {
    let mut pruner = Pruner::new(story.clone(), stages, 1);
    while !pruner.is_done() && pruner.progress().states <= limit {
        pruner.step();
    }
    (pruner.progress().states <= limit).then(|| pruner.finish())
}

/// The random stories whose graphs are small, with those graphs under the default stages.
pub fn small_stories(seeds: u64) -> impl Iterator<Item = (Motivated, Rc<Story>, PrunedGraph)> {
    (0..seeds).filter_map(|seed| {
        println!("seed {seed}");
        let source = motivated_world(seed);
        let story = minded(&source, "");
        pruned(&story, &PruningStage::ALL, 4000).map(|graph| (source, story, graph))
    })
}

/// A state of each kind.
pub type Pair = (State, World);

pub struct Twin<'m> {
    pub story: Rc<Story>,
    pub judge: Judge<'m>,
    model: &'m Model,
    beliefs: Beliefs,
    has_beliefs: bool,
}

impl<'m> Twin<'m> {
    pub fn new(source: &Motivated, model: &'m Model, story: &Rc<Story>) -> Self {
        let mut judge = Judge::new(model, &[], HORIZON);
        judge.rules.given.extend(source.given.iter().map(|[who, wanted, held]| Goal {
            holder: model.object_named(who).unwrap(),
            wanted: Rc::new(claim(model, wanted)),
            held: claim(model, held),
        }));
        let desires = &story.minds.as_ref().unwrap().motives.desires;
        judge.excused = story.cast.player.filter(|&you| desires.iter().all(|it| it.holder != you));
        let (beliefs, has_beliefs) = (Beliefs::new(story), source.has_beliefs);
        Self { story: story.clone(), judge, model, beliefs, has_beliefs }
    }

    pub fn start(&mut self) -> Pair {
        let task = &self.story.task;
        (self.beliefs.start(task, &task.starts[0]), self.judge.rules.start())
    }

    pub fn act(&self, action: ActionId) -> Act {
        act(self.model, &self.text(action))
    }

    pub fn text(&self, action: ActionId) -> String {
        self.story.model.step_text(&self.story.task.action(action).step)
    }

    pub fn after(&mut self, (state, world): &Pair, action: ActionId) -> Pair {
        let mut after = state.clone();
        self.beliefs.apply_into(&self.story.task, action, state, &mut after);
        (after, self.judge.rules.after(world, &self.act(action)).unwrap())
    }

    /// Where things are believed to be is the one thing taken on the product's word.
    pub fn believed(&mut self, (state, world): &Pair, who: ObjectId) -> Pair {
        let task = &self.story.task;
        let mut words: State = vec![0; task.width()].into();
        self.beliefs.believed_into(task, who, state, &mut words);
        let mut world = world.clone();
        if self.has_beliefs {
            let is_at = |fact: &Fact| Some(fact.predicate) == self.model.predicate_named("at", 2);
            let facts = true_facts(&words).map(|id| &task.facts[id.index()]).chain(&task.constants);
            world.facts.retain(|fact| !is_at(fact));
            world.facts.extend(facts.filter(|fact| is_at(fact)).cloned());
            world = self.judge.rules.settled(world);
        }
        (words, world)
    }

    pub fn is_explained(&mut self, pair: &Pair, action: ActionId) -> bool {
        let act = self.act(action);
        self.judge.needing_reasons(&act).into_iter().all(|who| {
            let (_, believed) = self.believed(pair, who);
            !self.judge.goals_served(&believed, &act, who, HORIZON).is_empty()
        })
    }
}
