//! Searches for a plan that reaches the author's goal with every step explained.

use plotwright_pddl::model::ObjectId;

use super::agenda::{Agenda, Estimate, Lead};
use super::explainer::{Explainer, Spent};
use super::guided::Guidance;
use super::{Explanation, Motives, Outlook};
use crate::search::{Aim, Heuristic};
use crate::{ActionId, Plan, State, StateId, StateSet, Task, Verdict};

/// The effort first spent on explaining a step. Steps that take more wait for a later pass.
const FIRST_EFFORT: u32 = 64;

struct Node {
    /// The node before, and the action from it.
    origin: Option<(u32, ActionId)>,
    taken: u32,
    explanations: Vec<Explanation>,
}

pub struct IntentionalSearch<'a> {
    task: &'a Task,
    outlook: &'a mut dyn Outlook,
    explainer: Explainer,
    heuristic: Heuristic,
    /// One for each node.
    states: StateSet,
    nodes: Vec<Node>,
    agenda: Agenda,
    /// The leads whose steps could not be explained, or ruled out, with the present effort.
    put_off: Vec<Lead>,
    effort: u32,
    /// Leads left to try before the effort is raised.
    patience: u32,
}

impl<'a> IntentionalSearch<'a> {
    /// `start` is a state of the outlook's. Characters look `horizon` steps ahead.
    pub fn new(
        task: &'a Task,
        motives: &Motives,
        outlook: &'a mut dyn Outlook,
        start: &[u64],
        horizon: u8,
    ) -> Self {
        let mut explainer = Explainer::new(task, motives, horizon);
        let provisos = explainer.scenes.provisos(task);
        let heuristic = Estimate::heuristic(task, Aim { goal: &task.goal, provisos: &provisos });
        explainer.guidance = Some(Guidance::new(provisos));
        let mut search = Self {
            task,
            states: StateSet::new(outlook.width()),
            outlook,
            explainer,
            heuristic,
            nodes: Vec::new(),
            agenda: Agenda::default(),
            put_off: Vec::new(),
            effort: FIRST_EFFORT,
            patience: FIRST_EFFORT,
        };
        if let Some(estimate) = Estimate::of(&mut search.heuristic, &start[..task.width()]) {
            search.expand(
                start,
                Node { origin: None, taken: 0, explanations: Vec::new() },
                &estimate,
            );
        }
        search
    }

    pub fn expanded(&self) -> u64 {
        self.nodes.len() as u64
    }

    pub fn bytes(&self) -> usize {
        self.explainer.bytes() + self.states.bytes() + self.agenda.bytes() + 256 * self.nodes.len()
    }

    fn work(&self) -> u64 {
        self.explainer.work() + self.heuristic.work
    }

    /// Searches until there is an answer or `budget` more work is done.
    pub fn run(&mut self, budget: u64) -> Verdict {
        let limit = self.work().saturating_add(budget);
        while self.work() < limit {
            let last =
                self.nodes.len().checked_sub(1).map(|last| self.states.get(StateId::new(last)));
            if last.is_some_and(|state| self.task.goal.holds(state)) {
                let steps: Vec<ActionId> =
                    self.story().iter().map(|&(action, ..)| action).collect();
                let cost = steps.iter().fold(0.0, |sum, &step| sum + self.task.action(step).cost);
                return Verdict::Solved(Plan { steps, cost });
            }
            match self.agenda.pop() {
                Some(lead) => self.follow(lead),
                None if self.put_off.is_empty() => return Verdict::Unsolvable,
                None => self.patience = 0,
            }
            if self.patience == 0 {
                self.try_harder();
            }
        }
        Verdict::OutOfBudget
    }

    /// Once solved: each step, the state before it, and a reason for each who needs one.
    pub fn story(&self) -> Vec<(ActionId, &[u64], &[Explanation])> {
        let mut story = Vec::new();
        let mut node = self.nodes.last();
        while let Some(Node { origin: Some((parent, action)), explanations, .. }) = node {
            story.push((*action, self.states.get(StateId(*parent)), &explanations[..]));
            node = self.nodes.get(*parent as usize);
        }
        story.reverse();
        story
    }

    fn try_harder(&mut self) {
        self.effort = self.effort.saturating_mul(2);
        self.patience = self.effort;
        for lead in std::mem::take(&mut self.put_off) {
            let left = lead.estimate.as_ref().map_or(0, Estimate::steps);
            self.agenda.push(self.nodes[lead.parent as usize].taken + 1, left, lead);
        }
    }

    fn follow(&mut self, lead: Lead) {
        let (task, action) = (self.task, ActionId(lead.step));
        let before = State::from(self.states.get(StateId(lead.parent)));
        let mut after = before.clone();
        self.outlook.apply_into(task, action, &before, &mut after);
        self.heuristic.work += 20;
        if self.states.find(&after).is_some() {
            return;
        }
        let taken = self.nodes[lead.parent as usize].taken + 1;
        let Some(estimate) = &lead.estimate else {
            if let Some(estimate) = Estimate::of(&mut self.heuristic, &after[..task.width()]) {
                self.agenda.push(
                    taken,
                    estimate.steps(),
                    Lead { estimate: Some(estimate), ..lead },
                );
            }
            return;
        };
        match self.explain(&before, action) {
            Ok(Some(explanations)) => {
                let node = Node { origin: Some((lead.parent, action)), taken, explanations };
                self.expand(&after, node, estimate);
            }
            Ok(None) => {}
            Err(Spent) => {
                self.patience -= 1;
                self.put_off.push(lead);
            }
        }
    }

    fn explain(
        &mut self,
        state: &[u64],
        action: ActionId,
    ) -> Result<Option<Vec<Explanation>>, Spent> {
        let consent = self.explainer.scenes.consent[action.index()].clone();
        consent
            .iter()
            .map(|&character| self.explain_for(character, state, action).transpose())
            .collect::<Option<Result<_, _>>>()
            .transpose()
    }

    fn explain_for(
        &mut self,
        character: ObjectId,
        state: &[u64],
        action: ActionId,
    ) -> Result<Option<Explanation>, Spent> {
        let (task, explainer) = (self.task, &mut self.explainer);
        let mut believed: State = vec![0; task.width()].into();
        self.outlook.believed_into(task, character, state, &mut believed);
        let scene = explainer.scenes.admit(&believed);
        let Some(step) = explainer.scenes.step(task, scene, action) else { return Ok(None) };
        explainer.guidance().refuel(self.effort);
        let desire = explainer.motive(task, step, character, explainer.horizon)?;
        Ok(desire.map(|desire| explainer.guidance().found[&(step, desire)].clone()))
    }

    fn expand(&mut self, state: &[u64], node: Node, estimate: &Estimate) {
        let parent = self.states.insert(state).0.0;
        for action in self.task.enabled(&state[..self.task.width()]) {
            let lead = Lead { parent, step: action.0, estimate: None };
            self.agenda.push(node.taken + 1, estimate.after(action), lead);
        }
        self.nodes.push(node);
    }
}
