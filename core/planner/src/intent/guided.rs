//! Looks for one plan within a long horizon, led by a heuristic, and gives up after some effort.

use plotwright_pddl::model::ObjectId;
use rustc_hash::FxHashMap;

use super::agenda::{Agenda, Estimate, Lead};
use super::chains::{Chains, Live};
use super::explainer::{Answer, Explainer, Question, Spent};
use super::scenes::{Scene, Scope, Step};
use super::{Desire, Explanation};
use crate::search::{Aim, Heuristic};
use crate::{ActionId, Condition, Task};

/// A question and those nested in it may together take this many times the effort of one.
const NESTED_SHARE: u32 = 8;

pub(super) struct Guidance {
    /// By action: what its characters must want.
    provisos: Vec<Condition>,
    heuristics: FxHashMap<u32, Heuristic>,
    estimates: FxHashMap<(Scene, u32), Option<Estimate>>,
    /// The most leads that one search may follow up.
    effort: u32,
    fuel: u32,
    /// The questions given up on, and at what effort.
    abandoned: FxHashMap<Question, u32>,
    /// By step and goal: the plan that was found within the nearest horizon.
    pub found: FxHashMap<(u32, u32), Explanation>,
}

impl Guidance {
    pub fn new(provisos: Vec<Condition>) -> Self {
        let (heuristics, estimates, abandoned, found) = Default::default();
        Self { provisos, heuristics, estimates, effort: 0, fuel: 0, abandoned, found }
    }

    pub fn bytes(&self) -> usize {
        96 * (self.estimates.len() + self.found.len()) + 16 * self.abandoned.len()
    }

    /// Readies it for a question from outside.
    pub fn refuel(&mut self, effort: u32) {
        (self.effort, self.fuel) = (effort, effort.saturating_mul(NESTED_SHARE));
    }
}

struct Node {
    parent: Option<u32>,
    step: u32,
    taken: u8,
    /// The estimate of the steps to come.
    left: u32,
    live: Live,
}

/// One question's search, which starts again whenever a plan turns out to have a step that the
/// character has no reason for. That is rare, and far cheaper than asking at each step.
struct Quest {
    question: Question,
    effort: u32,
    /// Steps without a reason, and the furthest horizon at which that was so.
    barred: FxHashMap<u32, u8>,
    /// False once anything is passed over without proof.
    is_exact: bool,
}

impl Explainer {
    pub(super) fn guidance(&mut self) -> &mut Guidance {
        self.guidance.as_mut().expect("only guided explainers search this way")
    }

    pub(super) fn guided(&mut self, task: &Task, question: Question) -> Answer {
        let guidance = self.guidance();
        let effort = guidance.effort;
        if guidance.abandoned.get(&question).is_some_and(|&tried| tried >= effort) {
            return Err(Spent);
        }
        let mut quest = Quest { question, effort, barred: FxHashMap::default(), is_exact: true };
        while let Some((steps, explanation)) = self.candidate(task, &mut quest) {
            if self.has_reasons_throughout(task, &mut quest, &steps) {
                self.guidance().found.insert((question.step, question.desire), explanation);
                return Ok(true);
            }
        }
        if quest.is_exact {
            return Ok(false);
        }
        self.guidance().abandoned.insert(question, effort);
        Err(Spent)
    }

    fn estimate(&mut self, task: &Task, scene: Scene, desire: u32) -> Option<Estimate> {
        let Guidance { provisos, heuristics, estimates, .. } = self.guidance.as_mut()?;
        let scenes = &mut self.scenes;
        let estimate = estimates.entry((scene, desire)).or_insert_with(|| {
            let heuristic = heuristics.entry(desire).or_insert_with(|| {
                let Desire { holder, condition: goal, .. } = &scenes.desires[desire as usize];
                let own =
                    (scenes.scope == Scope::Direct).then(|| scenes.provisos(task, Some(*holder)));
                Estimate::heuristic(task, Aim { goal, provisos: own.as_ref().unwrap_or(provisos) })
            });
            let estimate = Estimate::of(heuristic, scenes.state(scene));
            scenes.work += std::mem::take(&mut heuristic.work);
            estimate
        });
        estimate.clone()
    }

    /// Whether a step seems to bring one of a character's goals nearer. If not, it may still be
    /// explained, but only as the start of a roundabout plan.
    pub(super) fn seems_direct(&mut self, task: &Task, step: u32, character: ObjectId) -> bool {
        let Step { from, action, .. } = self.scenes.steps[step as usize];
        let to = self.scenes.after(task, step);
        self.scenes.layout(task, from).wants.any(|want| {
            let desire = self.scenes.wants[want as usize].desire;
            self.scenes.desires[desire as usize].holder == character
                && self.scenes.closeness(task, desire).of_action(action) <= self.horizon
                && self.estimate(task, from, desire).is_some_and(|before| {
                    let after = self.estimate(task, to, desire);
                    after.is_some_and(|it| it.steps().min(before.after(action)) < before.steps())
                })
        })
    }

    /// Whether a plan may have a later step with this action.
    fn may_count_on(
        &mut self,
        task: &Task,
        first: Question,
        (scene, action): (Scene, ActionId),
    ) -> bool {
        let wants = self.scenes.layout(task, scene).wants;
        let scenes = &self.scenes;
        let (consent, holder) =
            (&scenes.consent[action.index()], scenes.desires[first.desire as usize].holder);
        let start = scenes.state(scenes.steps[first.step as usize].from);
        scenes.scope == Scope::Anything
            || consent.contains(&holder)
            || wants
                .map(|want| &scenes.desires[scenes.wants[want as usize].desire as usize])
                .any(|theirs| consent.contains(&theirs.holder) && !theirs.held.holds(start))
    }

    /// A plan with a chain from its first step, in which the steps of others are explained.
    fn candidate(&mut self, task: &Task, quest: &mut Quest) -> Option<(Vec<u32>, Explanation)> {
        let Question { step, desire, horizon } = quest.question;
        let holder = self.scenes.desires[desire as usize].holder;
        let (mut agenda, mut chains) = (Agenda::default(), Chains::default());
        let (mut nodes, mut visited) = (Vec::<Node>::new(), FxHashMap::default());
        agenda.push(1, 0, Lead { parent: u32::MAX, step, estimate: None });
        while let Some(Lead { parent, step, estimate }) = agenda.pop() {
            let (place, live) =
                nodes.get(parent as usize).map_or((0, 0..0), |it| (it.taken, it.live.clone()));
            let (taken, ahead) = (place + 1, horizon - place);
            // A plan that looks too long may still do, since the estimate can be too high.
            let rank = |left: u32| if left < ahead.into() { left } else { 2 * left + 2 };
            let after = self.scenes.after(task, step);
            let Some(estimate) = estimate else {
                if quest.effort == 0 || self.guidance().fuel == 0 {
                    quest.is_exact = false;
                    return None;
                }
                quest.effort -= 1;
                self.guidance().fuel -= 1;
                let goes_on = self.scenes.is_met(after, desire)
                    || (taken < horizon && self.scenes.want(task, after, desire).is_some());
                let estimate = goes_on.then(|| self.estimate(task, after, desire)).flatten();
                let is_promising = |it: &Estimate| {
                    it.steps() <= ahead.into()
                        && nodes.get(parent as usize).is_none_or(|node| it.steps() <= node.left)
                };
                let is_choosy = self.scenes.scope == Scope::Direct;
                if let Some(estimate) = estimate.filter(|it| !is_choosy || is_promising(it)) {
                    let left = rank(estimate.steps());
                    agenda.push(
                        taken.into(),
                        left,
                        Lead { parent, step, estimate: Some(estimate) },
                    );
                }
                continue;
            };

            let live =
                self.follow(task, quest.question, (&mut chains, &live), step, place, ahead - 1);
            let Some(live) = quest.settle(live).filter(|live| !live.is_empty()) else { continue };
            let key = (after, chains.signature(&live));
            if visited.get(&key).is_some_and(|&earlier| earlier <= taken) {
                continue;
            }
            if place > 0 {
                let is_explained = self.is_explained(task, step, ahead, Some(holder));
                if quest.settle(is_explained) != Some(true) {
                    continue;
                }
            }
            visited.insert(key, taken);
            let id = nodes.len() as u32;
            nodes.push(Node {
                parent: (place > 0).then_some(parent),
                step,
                taken,
                left: estimate.steps(),
                live: live.clone(),
            });

            if self.scenes.is_met(after, desire) {
                let Some(link) = chains.completed(task, &self.scenes, &live, after, desire) else {
                    continue;
                };
                let back = std::iter::successors(Some(id), |&node| nodes[node as usize].parent);
                let mut steps: Vec<u32> = back.map(|node| nodes[node as usize].step).collect();
                steps.reverse();
                let plan = steps.iter().map(|&it| self.scenes.steps[it as usize].action).collect();
                return Some((
                    steps,
                    Explanation { desire: desire as usize, plan, path: chains.path(link) },
                ));
            }
            for step in self.scenes.layout(task, after).steps {
                let action = self.scenes.steps[step as usize].action;
                if self.scenes.closeness(task, desire).of_action(action) < ahead
                    && self.may_count_on(task, quest.question, (after, action))
                    && quest.barred.get(&step).is_none_or(|&within| within < ahead - 1)
                {
                    let left = rank(estimate.after(action) + 1);
                    agenda.push(
                        taken.into(),
                        left.saturating_sub(1),
                        Lead { parent: id, step, estimate: None },
                    );
                }
            }
        }
        None
    }

    /// Whether the character has a reason for each later step of theirs. If not, bars one.
    fn has_reasons_throughout(&mut self, task: &Task, quest: &mut Quest, steps: &[u32]) -> bool {
        let holder = self.scenes.desires[quest.question.desire as usize].holder;
        for (place, &step) in (0..).zip(steps).skip(1) {
            let horizon = quest.question.horizon - place;
            let action = self.scenes.steps[step as usize].action;
            let question = Question { step, horizon, ..quest.question };
            if self.scenes.consent[action.index()].contains(&holder)
                && self.starts_chain(task, question, &steps[place as usize..]) != Ok(true)
                && quest.settle(self.motive(task, step, holder, horizon)).flatten().is_none()
            {
                quest.barred.insert(step, horizon);
                return false;
            }
        }
        true
    }

    fn starts_chain(&mut self, task: &Task, question: Question, steps: &[u32]) -> Answer {
        let (mut chains, mut live, mut end) = (Chains::default(), 0..0, Scene::default());
        for (place, &step) in (0..).zip(steps) {
            let room = steps.len() as u8 - place - 1;
            live = self.follow(task, question, (&mut chains, &live), step, place, room)?;
            end = self.scenes.after(task, step);
        }
        Ok(chains.completed(task, &self.scenes, &live, end, question.desire).is_some())
    }
}

impl Quest {
    fn settle<T>(&mut self, result: Result<T, Spent>) -> Option<T> {
        self.is_exact &= result.is_ok();
        result.ok()
    }
}
