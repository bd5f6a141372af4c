//! What every directing manager does: characters follow the plan, no lever may leave the story
//! unfinishable, and a delay is lifted in time.

use std::hash::Hash;
use std::rc::Rc;

use plotwright_planner::ActionId;
use plotwright_story::direction::{Lever, Steering};
use plotwright_story::panel::Panel;
use plotwright_story::{Actor, Bearing, Insight, Manager, Move, Response, Story, Turn};

use super::region::Region;
use crate::guide::{Course, Guide};

/// Picks levers.
pub(crate) trait Policy {
    /// What it remembers of one playthrough.
    type Mind: Clone + Eq + Hash;

    const IS_RANDOM: bool = false;
    const EVER_ACTS: bool = true;

    fn begin(&self, seed: u64) -> Self::Mind;

    fn note_choice(&self, _mind: &mut Self::Mind, _choice: Move) {}

    /// Told of each new state, and of the lever that led to it, if one did.
    fn note_state(&self, _mind: &mut Self::Mind, _state: &[u64], _lever: Option<ActionId>) {}

    /// The lever to pull now. It must have passed [`Moment::is_safe`].
    fn decide(&mut self, mind: &mut Self::Mind, moment: &mut Moment) -> Option<ActionId>;

    /// Whether the player may ask for a hint.
    fn offers_hint(&self, _mind: &Self::Mind, _state: &[u64]) -> bool {
        false
    }

    fn panels(&self, _mind: &Self::Mind) -> Vec<Panel> {
        Vec::new()
    }

    fn work(&self) -> u64 {
        0
    }

    fn bytes(_mind: &Self::Mind) -> usize {
        0
    }
}

/// The director's turn.
pub(crate) struct Moment<'a> {
    pub story: &'a Story,
    pub course: &'a Course,
    /// What the player just did. `None` before the first page.
    pub choice: Option<Move>,
    /// The levers that were pulled, or passed over for good. Sorted.
    pub spent: &'a mut Vec<ActionId>,
    guide: &'a mut Guide,
}

impl<'a> Moment<'a> {
    pub fn is_enabled(&self, action: ActionId) -> bool {
        self.story.task.action(action).precondition.holds(&self.course.state)
    }

    /// The levers that are enabled and not spent, in the author's order.
    pub fn available(&self) -> Vec<&'a Lever> {
        let is_available = |it: &&Lever| {
            self.is_enabled(it.action) && self.spent.binary_search(&it.action).is_err()
        };
        self.story.direction.levers.iter().filter(is_available).collect()
    }

    pub fn is_safe(&mut self, action: ActionId) -> bool {
        is_safe(self.guide, self.course, action)
    }

    pub fn spend(&mut self, action: ActionId) {
        if let Err(at) = self.spent.binary_search(&action) {
            self.spent.insert(at, action);
        }
    }
}

/// Whether the story is proved to be finishable after a lever, or the lever changes nothing.
fn is_safe(guide: &mut Guide, course: &Course, lever: ActionId) -> bool {
    let after = guide.follow(course, Move::Act(lever));
    after.steps_left().is_some() || after.state == course.state
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Standing<Mind> {
    pub(super) course: Course,
    spent: Vec<ActionId>,
    /// The restore of each delay in force, and the turns until it is due.
    delays: Vec<(ActionId, u32)>,
    /// In the last round.
    pulled: Vec<ActionId>,
    pub(super) mind: Mind,
}

pub(crate) struct Directed<P> {
    pub(super) story: Rc<Story>,
    pub(super) guide: Guide,
    pub(super) policy: P,
}

impl<P: Policy> Directed<P> {
    pub fn new(story: Rc<Story>, policy: P) -> Self {
        // The story may rest on restores and encounters, since `overdue` sees to those.
        let is_sure =
            |it: &Lever| P::EVER_ACTS && matches!(it.kind, Steering::Restore | Steering::Encounter);
        let unsure = story.direction.levers.iter().filter(|it| !is_sure(it)).map(|it| it.action);
        Self { guide: Guide::without(story.clone(), &unsure.collect::<Vec<_>>()), story, policy }
    }

    pub(super) fn at_start(&mut self, seed: u64) -> Standing<P::Mind> {
        let course = self.guide.assess(self.story.task.starts[0].clone());
        let (spent, delays, pulled) = Default::default();
        let mut mind = self.policy.begin(seed);
        self.policy.note_state(&mut mind, &course.state, None);
        Standing { course, spent, delays, pulled, mind }
    }

    pub(super) fn note_choice(&mut self, now: &mut Standing<P::Mind>, choice: Move) {
        now.course = self.guide.follow(&now.course, choice);
        now.pulled.clear();
        now.delays.iter_mut().for_each(|(_, turns)| *turns = turns.saturating_sub(1));
        self.policy.note_choice(&mut now.mind, choice);
        self.policy.note_state(&mut now.mind, &now.course.state, None);
    }

    fn may_act(&self, course: &Course) -> bool {
        P::EVER_ACTS && !course.is_dead_end() && !self.story.task.goal.holds(&course.state)
    }

    /// The policy's lever, after the player's choice or at the start.
    pub(super) fn decide(
        &mut self,
        now: &mut Standing<P::Mind>,
        choice: Option<Move>,
    ) -> Option<ActionId> {
        let Standing { course, spent, mind, .. } = now;
        self.may_act(course).then_some(())?;
        self.policy.decide(
            mind,
            &mut Moment { story: &self.story, course, choice, spent, guide: &mut self.guide },
        )
    }

    /// The actor's next step of the plan, unless that is a lever.
    pub(super) fn plain_step(&self, course: &Course, actor: Actor) -> Option<(ActionId, Course)> {
        self.guide.advance_by(course, actor, |action| self.story.direction.lever(action).is_none())
    }

    pub(super) fn is_possible(&mut self, course: &Course, lever: ActionId) -> bool {
        self.story.task.action(lever).precondition.holds(&course.state)
            && is_safe(&mut self.guide, course, lever)
    }

    fn play_round(
        &mut self,
        mut now: Standing<P::Mind>,
        choice: Option<Move>,
    ) -> Response<Standing<P::Mind>> {
        let story = self.story.clone();
        let mut events = Vec::new();
        if let Some(lever) = self.decide(&mut now, choice) {
            self.pull(&mut now, lever, &mut events);
        }
        // Each pull shortens the plan or ends a delay, but the bound makes that plain.
        for _ in 0..story.direction.levers.len() {
            let Some(lever) = self.overdue(&now) else { break };
            self.pull(&mut now, lever, &mut events);
        }
        for &actor in &story.cast.others {
            if let Some((action, next)) = self.plain_step(&now.course, actor) {
                events.extend(
                    story.witnesses(action, &now.course.state, &next.state).then_some(action),
                );
                now.course = next;
                self.policy.note_state(&mut now.mind, &now.course.state, None);
            }
        }

        let mut observation = story.observe(&now.course.state, events, now.course.is_dead_end());
        let asks = |choice: &Move| choice.action().is_some_and(|it| story.direction.asks_hint(it));
        if observation.choices.iter().any(asks)
            && !self.policy.offers_hint(&now.mind, &now.course.state)
        {
            observation.choices.retain(|choice| !asks(choice));
            observation.choices.extend(observation.choices.is_empty().then_some(Move::Wait));
        }
        let turn = Turn { observation, steps_left: now.course.steps_left(), memory: now };
        Response { turn, revision: None }
    }

    pub(super) fn pull(
        &mut self,
        now: &mut Standing<P::Mind>,
        action: ActionId,
        events: &mut Vec<ActionId>,
    ) {
        let next = self.guide.follow(&now.course, Move::Act(action));
        events
            .extend(self.story.witnesses(action, &now.course.state, &next.state).then_some(action));
        now.course = next;
        now.pulled.push(action);
        if let Err(at) = now.spent.binary_search(&action) {
            now.spent.insert(at, action);
        }
        now.delays.retain(|&(restore, _)| restore != action);
        let lever = self.story.direction.lever(action);
        now.delays.extend(lever.and_then(|it| Some((it.until?, it.turns))));
        self.policy.note_state(&mut now.mind, &now.course.state, Some(action));
    }

    /// A restore whose time has come, or else the lever without which the player cannot advance.
    pub(super) fn overdue(&mut self, now: &Standing<P::Mind>) -> Option<ActionId> {
        let (story, course) = (&self.story.clone(), &now.course);
        self.may_act(course).then_some(())?;
        let mut is_possible = |restore| self.is_possible(course, restore);
        let mut delays = now.delays.iter();
        if let Some(&(restore, _)) =
            delays.find(|&&(restore, turns)| turns == 0 && is_possible(restore))
        {
            return Some(restore);
        }
        let oldest = now.delays.iter().map(|delay| delay.0).find(|&restore| is_possible(restore));
        let is_lever = |action| story.direction.lever(action).is_some();
        let needed =
            self.guide.advance_by(course, Actor::Director, is_lever).map(|(action, _)| action);
        needed.or(oldest).filter(|_| Region::around(story, &course.state).is_closed)
    }
}

impl<P: Policy> Manager for Directed<P> {
    type Memory = Standing<P::Mind>;

    const IS_RANDOM: bool = P::IS_RANDOM;

    fn open(&mut self, seed: u64) -> Response<Self::Memory> {
        let now = self.at_start(seed);
        self.play_round(now, None)
    }

    fn respond(&mut self, turn: &Turn<Self::Memory>, choice: Move) -> Response<Self::Memory> {
        let mut now = turn.memory.clone();
        self.note_choice(&mut now, choice);
        self.play_round(now, Some(choice))
    }

    fn bearings(&mut self, turn: &Turn<Self::Memory>) -> Vec<Bearing> {
        self.guide.bearings(&turn.memory.course, &turn.observation.choices)
    }

    fn insight(&mut self, turn: &Turn<Self::Memory>) -> Insight {
        self.guide.insight(&turn.memory.course)
    }

    fn panels(
        &mut self,
        turn: &Turn<Self::Memory>,
        _: Option<(&Turn<Self::Memory>, Move)>,
    ) -> Vec<Panel> {
        self.policy.panels(&turn.memory.mind)
    }

    fn pulled(memory: &Self::Memory) -> &[ActionId] {
        &memory.pulled
    }

    fn work(&self) -> u64 {
        self.guide.work() + self.policy.work()
    }

    fn bytes(memory: &Self::Memory) -> usize {
        4 * (memory.spent.len() + memory.course.steps_left().unwrap_or(0) as usize)
            + P::bytes(&memory.mind)
    }
}
