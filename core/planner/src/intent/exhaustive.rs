//! Tries every plan within a short horizon, to find the shortest and the one that leaves most to
//! the player.

use plotwright_pddl::model::ObjectId;

use super::Explanation;
use super::chains::{Chains, Live};
use super::explainer::{Answer, Explainer, Question, Spent};
use super::scenes::Scene;
use crate::{ActionId, Task};

/// A way for a character to reach a goal, by its first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reason {
    pub action: ActionId,
    pub desire: u32,
    /// Of the shortest plan.
    pub length: u8,
    /// The most that any plan of that length has.
    pub player_steps: u8,
}

struct Trial {
    question: Question,
    length: u8,
    /// Whether to go on for a plan in which the player does more.
    is_choosy: bool,
    chains: Chains,
    plan: Vec<ActionId>,
    best: Option<(u8, Explanation)>,
}

impl Explainer {
    /// The plans that a character who believes in this world can think of: those that start with a
    /// step of theirs, and those that start with one of the player's. In the order of actions.
    pub fn reasons(
        &mut self,
        task: &Task,
        believed: &[u64],
        character: ObjectId,
    ) -> Result<&[Reason], Spent> {
        let scene = self.scenes.admit(believed);
        let (start, end) = match self.reason_ranges.get(&(scene, character)) {
            Some(&range) => range,
            None => {
                let start = self.reasons.len();
                self.find_reasons(task, scene, character)
                    .inspect_err(|_| self.reasons.truncate(start))?;
                let range = (start as u32, self.reasons.len() as u32);
                self.reason_ranges.insert((scene, character), range);
                range
            }
        };
        Ok(&self.reasons[start as usize..end as usize])
    }

    /// The plan behind one of [`Self::reasons`].
    pub fn explain(
        &mut self,
        task: &Task,
        believed: &[u64],
        reason: Reason,
    ) -> Result<Option<Explanation>, Spent> {
        let scene = self.scenes.admit(believed);
        let Some(step) = self.scenes.step(task, scene, reason.action) else { return Ok(None) };
        let question = Question { step, desire: reason.desire, horizon: self.horizon };
        Ok(self.best_plan(task, question, true)?.map(|(_, explanation)| explanation))
    }

    fn find_reasons(
        &mut self,
        task: &Task,
        scene: Scene,
        character: ObjectId,
    ) -> Result<(), Spent> {
        let (layout, horizon) = (self.scenes.layout(task, scene), self.horizon);
        for step in layout.steps {
            let action = self.scenes.steps[step as usize].action;
            let is_own = self.scenes.consent[action.index()].contains(&character);
            if !is_own && !self.is_players[action.index()] {
                continue;
            }
            for want in layout.wants.clone() {
                let desire = self.scenes.wants[want as usize].desire;
                if self.scenes.desires[desire as usize].holder == character
                    && let Some((player_steps, found)) =
                        self.best_plan(task, Question { step, desire, horizon }, true)?
                    && (!self.is_players[action.index()]
                        || self.is_explained(task, step, horizon, None)?)
                {
                    let length = found.plan.len() as u8;
                    self.reasons.push(Reason { action, desire, length, player_steps });
                }
            }
        }
        Ok(())
    }

    /// A shortest plan, and the number of the player's steps in it.
    pub(super) fn best_plan(
        &mut self,
        task: &Task,
        question: Question,
        is_choosy: bool,
    ) -> Result<Option<(u8, Explanation)>, Spent> {
        let Question { step, desire, horizon } = question;
        let action = self.scenes.steps[step as usize].action;
        let least = self.scenes.closeness(task, desire).of_action(action);
        if least > horizon {
            return Ok(None);
        }
        let after = self.scenes.after(task, step);
        if !self.may_reach(task, after, desire, horizon - 1)? {
            return Ok(None);
        }
        let chains = self.spare_chains.pop().unwrap_or_default();
        let mut trial =
            Trial { question, length: least, is_choosy, chains, plan: Vec::new(), best: None };
        while trial.best.is_none() && trial.length <= horizon {
            self.extend(task, &mut trial, &(0..0), step)?;
            trial.length += 1;
        }
        self.spare_chains.push(trial.chains);
        Ok(trial.best)
    }

    /// Tries a step as the next of the plan, and then everything that could follow it.
    fn extend(
        &mut self,
        task: &Task,
        trial: &mut Trial,
        live: &Live,
        step: u32,
    ) -> Result<(), Spent> {
        let Question { desire, horizon, .. } = trial.question;
        let place = trial.plan.len() as u8;
        let room = trial.length - place - 1;
        let action = self.scenes.steps[step as usize].action;
        self.scenes.work += 3;
        if room == 0 && self.scenes.closeness(task, desire).of_action(action) > 1 {
            return Ok(());
        }
        let after = self.scenes.after(task, step);
        let is_met = self.scenes.is_met(after, desire);
        if is_met != (room == 0)
            || !self.may_reach(task, after, desire, room)?
            || (place > 0 && !self.is_explained(task, step, horizon - place, None)?)
        {
            return Ok(());
        }
        let live =
            self.follow(task, trial.question, (&mut trial.chains, live), step, place, room)?;
        if live.is_empty() {
            return Ok(());
        }
        trial.plan.push(action);
        let player_steps = trial.plan.iter().filter(|it| self.is_players[it.index()]).count() as u8;
        let may_improve = |trial: &Trial| {
            trial.best.as_ref().is_none_or(|best| trial.is_choosy && best.0 < player_steps + room)
        };
        if !is_met {
            for next in self.scenes.layout(task, after).steps {
                if may_improve(trial) {
                    trial.chains.back_to(&live);
                    self.extend(task, trial, &live, next)?;
                }
            }
        } else if may_improve(trial)
            && let Some(link) = trial.chains.completed(task, &self.scenes, &live, after, desire)
        {
            let (plan, path) = (trial.plan.clone(), trial.chains.path(link));
            trial.best = Some((player_steps, Explanation { desire: desire as usize, plan, path }));
        }
        trial.plan.pop();
        Ok(())
    }

    /// False only if no plan of so many steps, explained or not, meets the goal while it is held.
    fn may_reach(&mut self, task: &Task, scene: Scene, desire: u32, steps: u8) -> Answer {
        if self.scenes.work > self.work_limit {
            return Err(Spent);
        }
        let is_met = self.scenes.is_met(scene, desire);
        if is_met || steps == 0 {
            return Ok(is_met);
        }
        let Some(want) = self.scenes.want(task, scene, desire) else { return Ok(false) };
        if let Some(known) = self.scenes.wants[want].bounds.answer(steps) {
            return Ok(known);
        }
        let mut answer = false;
        for step in self.scenes.layout(task, scene).steps {
            self.scenes.work += 2;
            let action = self.scenes.steps[step as usize].action;
            // A shortest plan has no step that cannot lead to the goal.
            if self.scenes.closeness(task, desire).of_action(action) <= steps {
                let after = self.scenes.after(task, step);
                if self.may_reach(task, after, desire, steps - 1)? {
                    answer = true;
                    break;
                }
            }
        }
        self.scenes.wants[want].bounds.learn(steps, answer);
        Ok(answer)
    }
}
