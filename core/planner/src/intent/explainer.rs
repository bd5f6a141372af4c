//! Decides whether a step is explained. Two searches find the plans that this rests on: an
//! exhaustive one for short horizons, and a guided one for long ones.

use plotwright_pddl::model::ObjectId;
use rustc_hash::FxHashMap;

use super::chains::{Advance, Chains, Live};
use super::exhaustive::Reason;
use super::guided::Guidance;
use super::scenes::{Bounds, Scene, Scenes, Scope, Step};
use super::{MAX_HORIZON, Motives};
use crate::{FactId, Task};

/// The budget ran out, so the answer is not known. What was learnt on the way is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

pub(super) type Answer = Result<bool, Spent>;

/// Whether a step starts a plan for a goal, looking no further than this many steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Question {
    pub step: u32,
    pub desire: u32,
    pub horizon: u8,
}

pub struct Explainer {
    pub(super) scenes: Scenes,
    pub(super) horizon: u8,
    /// By action.
    pub(super) is_players: Vec<bool>,
    /// By step and goal.
    served: FxHashMap<(u32, u32), Bounds>,
    pub(super) reasons: Vec<Reason>,
    /// By scene and character: a part of `reasons`.
    pub(super) reason_ranges: FxHashMap<(Scene, ObjectId), (u32, u32)>,
    /// Set for the guided search.
    pub(super) guidance: Option<Guidance>,
    pub(super) spare_chains: Vec<Chains>,
    pub(super) work_limit: u64,
}

impl Explainer {
    /// Characters look `horizon` steps ahead. It takes the task that it was made for.
    pub fn new(task: &Task, motives: &Motives, horizon: u8) -> Self {
        Self::scoped(task, motives, horizon, Scope::Anything)
    }

    pub(super) fn scoped(task: &Task, motives: &Motives, horizon: u8, scope: Scope) -> Self {
        let horizon = horizon.min(MAX_HORIZON);
        let is_players = |all: &[ObjectId]| motives.player.is_some_and(|it| all.contains(&it));
        Self {
            scenes: Scenes::new(task, motives, horizon, scope),
            horizon,
            is_players: motives.consent.iter().map(|all| is_players(all)).collect(),
            served: FxHashMap::default(),
            reasons: Vec::new(),
            reason_ranges: FxHashMap::default(),
            guidance: None,
            spare_chains: Vec::new(),
            work_limit: u64::MAX,
        }
    }

    /// The work done so far. It depends on what was asked since [`Self::forget`].
    pub fn work(&self) -> u64 {
        self.scenes.work
    }

    /// Questions fail with [`Spent`] once this much more work is done.
    pub fn allow(&mut self, budget: u64) {
        self.work_limit = self.work().saturating_add(budget);
    }

    pub fn bytes(&self) -> usize {
        self.scenes.bytes()
            + size_of_val(&*self.reasons)
            + self.guidance.as_ref().map_or(0, Guidance::bytes)
            + 24 * (self.served.len() + self.reason_ranges.len())
    }

    /// Frees what it has worked out. Answers stay the same.
    pub fn forget(&mut self) {
        self.scenes.clear();
        self.served.clear();
        self.reasons.clear();
        self.reason_ranges.clear();
    }

    pub(super) fn serves(&mut self, task: &Task, question: Question) -> Answer {
        let Question { step, desire, horizon } = question;
        let action = self.scenes.steps[step as usize].action;
        if self.scenes.closeness(task, desire).of_action(action) > horizon {
            return Ok(false);
        }
        if let Some(known) = self.served.get(&(step, desire)).and_then(|it| it.answer(horizon)) {
            return Ok(known);
        }
        let answer = match self.guidance {
            Some(_) => self.guided(task, question)?,
            None => self.best_plan(task, question, false)?.is_some(),
        };
        self.served.entry((step, desire)).or_default().learn(horizon, answer);
        Ok(answer)
    }

    /// The goal for which a character takes a step, if there is one.
    pub(super) fn motive(
        &mut self,
        task: &Task,
        step: u32,
        character: ObjectId,
        horizon: u8,
    ) -> Result<Option<u32>, Spent> {
        let mut none = Ok(None);
        for want in self.scenes.layout(task, self.scenes.steps[step as usize].from).wants {
            let desire = self.scenes.wants[want as usize].desire;
            if self.scenes.desires[desire as usize].holder == character {
                match self.serves(task, Question { step, desire, horizon }) {
                    Ok(true) => return Ok(Some(desire)),
                    Ok(false) => {}
                    Err(spent) => none = Err(spent),
                }
            }
        }
        none
    }

    /// Whether a step is explained for everyone who consents to it, bar `except`.
    pub(super) fn is_explained(
        &mut self,
        task: &Task,
        step: u32,
        horizon: u8,
        except: Option<ObjectId>,
    ) -> Answer {
        let Step { action, bounds, .. } = self.scenes.steps[step as usize];
        if let Some(known) = bounds.answer(horizon).filter(|_| except.is_none()) {
            return Ok(known);
        }
        let mut answer = true;
        for at in 0..self.scenes.consent[action.index()].len() {
            let character = self.scenes.consent[action.index()][at];
            if Some(character) != except && self.motive(task, step, character, horizon)?.is_none() {
                answer = false;
                break;
            }
        }
        if except.is_none() {
            self.scenes.steps[step as usize].bounds.learn(horizon, answer);
        }
        Ok(answer)
    }

    /// The facts, among those that live chains may end in, that give characters other than the
    /// goal's holder their reasons for a later step.
    fn motivating_facts(
        &mut self,
        task: &Task,
        question: Question,
        is_of_interest: impl Fn(&[FactId]) -> bool,
    ) -> Result<Vec<FactId>, Spent> {
        let Step { from, action, .. } = self.scenes.steps[question.step as usize];
        let holder = self.scenes.desires[question.desire as usize].holder;
        let (mut facts, mut grounds) = (Vec::new(), Vec::new());
        if self.scenes.consent[action.index()].iter().all(|&character| character == holder) {
            return Ok(facts);
        }
        for want in self.scenes.layout(task, from).wants {
            let scenes = &self.scenes;
            let desire = scenes.wants[want as usize].desire;
            let theirs = &scenes.desires[desire as usize];
            if theirs.holder != holder && scenes.consent[action.index()].contains(&theirs.holder) {
                grounds.clear();
                scenes.tracer.grounds(task, &theirs.held, scenes.state(from), &mut grounds);
                if is_of_interest(&grounds) && self.serves(task, Question { desire, ..question })? {
                    facts.extend(&grounds);
                }
            }
        }
        Ok(facts)
    }

    /// The chains after the step at `place` in a plan for `first`, with `room` more steps to go.
    pub(super) fn follow(
        &mut self,
        task: &Task,
        first: Question,
        (chains, live): (&mut Chains, &Live),
        step: u32,
        place: u8,
        room: u8,
    ) -> Result<Live, Spent> {
        let later = Question { step, horizon: first.horizon - place, ..first };
        let motives = match place {
            0 => Vec::new(),
            _ => self.motivating_facts(task, later, |facts| chains.ends_in_any(live, facts))?,
        };
        let advance = Advance { step, desire: first.desire, place, room, motives: &motives };
        Ok(chains.advance(task, &mut self.scenes, live, advance))
    }
}
