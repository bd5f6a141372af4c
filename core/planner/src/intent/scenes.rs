//! The worlds that characters imagine. Each is stored once, without the facts that no goal can
//! depend on, so that what is worked out for it serves every state that looks the same.

use std::cell::OnceCell;
use std::ops::Range;

use plotwright_pddl::model::ObjectId;

use super::causes::Tracer;
use super::closeness::{Closeness, Makers};
use super::{Desire, Motives};
use crate::search::{Aim, Relevance};
use crate::{ActionId, Condition, State, StateId, StateSet, Task};

pub(super) type Scene = StateId;

/// Which plans characters think of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Anything,
    /// Only those that never seem to lose ground, and in which others act because the character
    /// got them to want something of use. Those are the most believable, and far fewer.
    Direct,
}

const UNSET: u32 = u32::MAX;

/// An action in a scene, for which each consenting character has a goal that it might serve.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: Scene,
    pub action: ActionId,
    to: u32,
    /// What is known of its being explained for everyone.
    pub bounds: Bounds,
}

/// What is known of a question that more steps can only turn from no to yes.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub no_below: u8,
    pub yes_from: u8,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { no_below: 1, yes_from: u8::MAX }
    }
}

impl Bounds {
    #[inline]
    pub fn answer(self, steps: u8) -> Option<bool> {
        if steps < self.no_below { Some(false) } else { (steps >= self.yes_from).then_some(true) }
    }

    #[inline]
    pub fn learn(&mut self, steps: u8, answer: bool) {
        match answer {
            true => self.yes_from = self.yes_from.min(steps),
            false => self.no_below = self.no_below.max(steps + 1),
        }
    }
}

/// A goal that its holder has in a scene, and that is not met there.
#[derive(Clone, Copy)]
pub(super) struct Want {
    pub desire: u32,
    /// What is known of its being in reach.
    pub bounds: Bounds,
}

#[derive(Clone)]
pub(super) struct Layout {
    pub steps: Range<u32>,
    pub wants: Range<u32>,
}

pub(super) struct Scenes {
    pub desires: Vec<Desire>,
    /// By action: those who need a reason for it.
    pub consent: Vec<Box<[ObjectId]>>,
    pub tracer: Tracer,
    pub makers: Makers,
    pub scope: Scope,
    closeness: Vec<OnceCell<Closeness>>,
    relevance: Relevance,
    horizon: u8,
    states: StateSet,
    layouts: Vec<Option<Layout>>,
    pub steps: Vec<Step>,
    pub wants: Vec<Want>,
    scratch: State,
    pub work: u64,
}

impl Scenes {
    pub fn new(task: &Task, motives: &Motives, horizon: u8, scope: Scope) -> Self {
        let desires = motives.desires.clone();
        let is_free = |it: ObjectId| {
            Some(it) == motives.player && desires.iter().all(|desire| desire.holder != it)
        };
        let bound = |all: &[ObjectId]| all.iter().copied().filter(|&it| !is_free(it)).collect();
        // Not `Condition::any`, which would drop every option beside one that always holds.
        let wanted = desires.iter().flat_map(|it| [it.condition.clone(), it.held.clone()]);
        let goal = Condition { literals: Vec::new(), disjunctions: vec![wanted.collect()] };
        Self {
            consent: motives.consent.iter().map(|all| bound(all)).collect(),
            tracer: Tracer::new(task),
            makers: Makers::new(task),
            closeness: desires.iter().map(|_| OnceCell::new()).collect(),
            relevance: Relevance::new(task, Aim { goal: &goal, provisos: &[] }),
            horizon,
            scope,
            states: StateSet::new(task.width()),
            layouts: Vec::new(),
            steps: Vec::new(),
            wants: Vec::new(),
            scratch: vec![0; task.width()].into(),
            work: 0,
            desires,
        }
    }

    pub fn clear(&mut self) {
        self.states = StateSet::new(self.scratch.len());
        self.layouts.clear();
        self.steps.clear();
        self.wants.clear();
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes()
            + size_of_val(&*self.layouts)
            + size_of_val(&*self.steps)
            + size_of_val(&*self.wants)
    }

    #[inline]
    pub fn closeness(&self, task: &Task, desire: u32) -> &Closeness {
        let new = || Closeness::new(task, self, &self.desires[desire as usize]);
        self.closeness[desire as usize].get_or_init(new)
    }

    #[inline]
    pub fn state(&self, scene: Scene) -> &[u64] {
        self.states.get(scene)
    }

    pub fn admit(&mut self, world: &[u64]) -> Scene {
        self.scratch.copy_from_slice(world);
        self.admit_scratch()
    }

    fn admit_scratch(&mut self) -> Scene {
        self.relevance.forget_the_rest(&mut self.scratch);
        let (scene, is_new) = self.states.insert(&self.scratch);
        if is_new {
            self.layouts.push(None);
        }
        scene
    }

    #[inline]
    pub fn after(&mut self, task: &Task, step: u32) -> Scene {
        let Step { from, action, to, .. } = self.steps[step as usize];
        if to != UNSET {
            return StateId(to);
        }
        self.work += 10 + self.scratch.len() as u64 + task.upkeep();
        task.apply_into(action, self.states.get(from), &mut self.scratch);
        let scene = self.admit_scratch();
        self.steps[step as usize].to = scene.0;
        scene
    }

    #[inline]
    pub fn is_met(&self, scene: Scene, desire: u32) -> bool {
        self.desires[desire as usize].condition.holds(self.state(scene))
    }

    /// The place in `wants` of a goal that is held and not met.
    #[inline]
    pub fn want(&mut self, task: &Task, scene: Scene, desire: u32) -> Option<usize> {
        let mut wants = self.layout(task, scene).wants.map(|at| at as usize);
        wants.find(|&at| self.wants[at].desire == desire)
    }

    pub fn step(&mut self, task: &Task, scene: Scene, action: ActionId) -> Option<u32> {
        self.layout(task, scene).steps.find(|&step| self.steps[step as usize].action == action)
    }

    #[inline]
    pub fn layout(&mut self, task: &Task, scene: Scene) -> Layout {
        match &self.layouts[scene.index()] {
            Some(layout) => layout.clone(),
            None => self.lay_out(task, scene),
        }
    }

    fn lay_out(&mut self, task: &Task, scene: Scene) -> Layout {
        let state = self.states.get(scene);
        let (first_step, first_want) = (self.steps.len(), self.wants.len());
        for (desire, it) in (0..).zip(&self.desires) {
            if it.held.holds(state) && !it.condition.holds(state) {
                self.wants.push(Want { desire, bounds: Bounds::default() });
            }
        }
        let mut steps = std::mem::take(&mut self.steps);
        let mut work = 10 + self.desires.len();
        task.for_each_enabled(state, |action| {
            let has_motive = |&character: &ObjectId| {
                self.wants[first_want..].iter().any(|want| {
                    self.desires[want.desire as usize].holder == character
                        && self.closeness(task, want.desire).of_action(action) <= self.horizon
                })
            };
            work += 4;
            if self.relevance.actions[action.index()]
                && self.consent[action.index()].iter().all(has_motive)
            {
                steps.push(Step { from: scene, action, to: UNSET, bounds: Bounds::default() });
            }
        });
        steps[first_step..].sort_unstable_by_key(|step| step.action);
        self.steps = steps;
        self.work += work as u64;
        let layout = Layout {
            steps: first_step as u32..self.steps.len() as u32,
            wants: first_want as u32..self.wants.len() as u32,
        };
        self.layouts[scene.index()] = Some(layout.clone());
        layout
    }

    /// By action: that each consenting character has some goal that it might serve. One who is
    /// self-reliant counts neither on what just happens, nor on goals that others always have.
    pub fn provisos(&self, task: &Task, self_reliant: Option<ObjectId>) -> Vec<Condition> {
        let proviso = |(action, consent): (ActionId, &[ObjectId])| {
            let is_others = self_reliant.is_some_and(|it| !consent.contains(&it));
            if is_others && consent.is_empty() {
                return Condition::never();
            }
            let mut proviso = Condition::default();
            for &character in consent {
                let served = (0..).zip(&self.desires).filter(|(desire, it)| {
                    it.holder == character
                        && !(is_others && it.held.is_always_true())
                        && self.closeness(task, *desire).of_action(action) <= self.horizon
                });
                if !proviso.require_any(served.map(|(_, it)| it.held.clone()).collect()) {
                    return Condition::never();
                }
            }
            proviso
        };
        (0..).map(ActionId).zip(self.consent.iter().map(|it| &**it)).map(proviso).collect()
    }
}
