//! What characters have in mind in a state: their plans, in the world as each believes it to be.

use std::rc::Rc;

use indexmap::IndexSet;
use plotwright_pddl::model::ObjectId;
use plotwright_planner::{ActionId, Explainer, Explanation, Outlook, Reason, Spent, State};
use plotwright_story::{Actor, Beliefs, Story};
use rustc_hash::FxBuildHasher;

/// The explainer starts afresh past this size, so that huge graphs fit in memory.
const MAX_EXPLAINER_BYTES: usize = 1 << 30;

/// A list of reasons. Few are different, so each is kept once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Thought(u32);

impl Thought {
    pub const NONE: Self = Self(0);
}

pub(super) struct Thinker {
    pub story: Rc<Story>,
    pub beliefs: Beliefs,
    pub explainer: Explainer,
    thoughts: IndexSet<Box<[Reason]>, FxBuildHasher>,
    /// In the state last asked about.
    recent: Vec<(ObjectId, Thought)>,
    believed: State,
    /// Done on graphs, besides the explainer's own.
    pub edge_work: u64,
}

impl Thinker {
    pub fn new(story: Rc<Story>) -> Self {
        Self {
            beliefs: Beliefs::new(&story),
            explainer: Explainer::new(&story.task, story.motives(), story.script.pruning.horizon),
            thoughts: IndexSet::from_iter([Box::default()]),
            recent: Vec::new(),
            believed: vec![0; story.task.width()].into(),
            edge_work: 0,
            story,
        }
    }

    pub fn work(&self) -> u64 {
        self.edge_work + self.explainer.work()
    }

    /// The part of a state that is the world, without the beliefs.
    pub fn world<'s>(&self, state: &'s [u64]) -> &'s [u64] {
        &state[..self.believed.len()]
    }

    pub fn after(&mut self, state: &[u64], action: ActionId) -> State {
        let mut after = State::from(state);
        self.beliefs.apply_into(&self.story.task, action, state, &mut after);
        after
    }

    pub fn reasons(&self, thought: Thought) -> &[Reason] {
        &self.thoughts[thought.0 as usize]
    }

    /// Call before asking about another state.
    pub fn turn_to_next(&mut self) {
        self.recent.clear();
        if self.explainer.bytes() > MAX_EXPLAINER_BYTES {
            self.explainer.forget();
        }
    }

    fn thought(&mut self, state: &[u64], character: ObjectId) -> Result<Thought, Spent> {
        if let Some(&(_, known)) = self.recent.iter().find(|(whose, _)| *whose == character) {
            return Ok(known);
        }
        let task = &self.story.task;
        self.beliefs.believed_into(task, character, state, &mut self.believed);
        let reasons = self.explainer.reasons(task, &self.believed, character)?;
        let known = self.thoughts.get_index_of(reasons);
        let thought =
            Thought(known.unwrap_or_else(|| self.thoughts.insert_full(reasons.into()).0) as u32);
        self.recent.push((character, thought));
        Ok(thought)
    }

    /// The thought of the character whose action it is, and whether all who consent have a reason.
    pub fn weigh(&mut self, state: &[u64], action: ActionId) -> Result<(Thought, bool), Spent> {
        let (mut own, mut is_explained) = (Thought::NONE, true);
        for at in 0..self.story.motives().consent[action.index()].len() {
            let character = self.story.motives().consent[action.index()][at];
            let thought = self.thought(state, character)?;
            is_explained &= self.reasons(thought).iter().any(|reason| reason.action == action);
            if self.story.cast.actor(action) == Actor::Character(character) {
                own = thought;
            }
        }
        Ok((own, is_explained))
    }

    /// For each who consents to an action and has a reason: the best one, and the believed world.
    pub fn explain(
        &mut self,
        state: &[u64],
        action: ActionId,
    ) -> Result<Vec<(Explanation, State)>, Spent> {
        let story = self.story.clone();
        let (motives, mut found) = (story.motives(), Vec::new());
        self.turn_to_next();
        for &character in &motives.consent[action.index()] {
            let thought = self.thought(state, character)?;
            let own = self.reasons(thought).iter().filter(|reason| reason.action == action);
            let rank = |it: &&Reason| {
                (-i64::from(motives.desires[it.desire as usize].priority), it.length)
            };
            if let Some(&reason) = own.min_by_key(rank) {
                let explanation = self.explainer.explain(&story.task, &self.believed, reason)?;
                found.extend(explanation.map(|it| (it, self.believed.clone())));
            }
        }
        Ok(found)
    }
}
