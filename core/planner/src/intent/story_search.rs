//! Searches for a plan that reaches the author's goal with every step explained.

use plotwright_pddl::model::ObjectId;

use super::agenda::{Agenda, Estimate, Lead};
use super::explainer::{Explainer, Spent};
use super::guided::Guidance;
use super::scenes::Scope;
use super::{Explanation, Motives, Outlook};
use crate::search::{Aim, Heuristic};
use crate::{ActionId, Plan, State, StateId, StateSet, Task, Verdict};

/// The effort first spent on explaining a step. Steps that take more wait for a later pass.
const FIRST_EFFORT: u32 = 64;

/// Past this effort or size, the search starts again with characters who think of any plan at all.
const MAX_DIRECT_EFFORT: u32 = 256;
const MAX_DIRECT_NODES: usize = 20_000;
/// A step that seems roundabout for its character counts as this many more.
const DETOUR_COST: u32 = 9;

struct Node {
    /// The node before, and the action from it.
    origin: Option<(u32, ActionId)>,
    /// The steps so far, with their detours.
    taken: u32,
    explanations: Vec<Explanation>,
}

pub struct IntentionalSearch<'a> {
    task: &'a Task,
    motives: &'a Motives,
    outlook: &'a mut dyn Outlook,
    start: State,
    explainer: Explainer,
    heuristic: Heuristic,
    /// One for each node.
    states: StateSet,
    nodes: Vec<Node>,
    expanded: u64,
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
        motives: &'a Motives,
        outlook: &'a mut dyn Outlook,
        start: &[u64],
        horizon: u8,
    ) -> Self {
        let (explainer, heuristic) = equipment(task, motives, horizon, Scope::Direct);
        let mut search = Self {
            task,
            motives,
            states: StateSet::new(outlook.width()),
            outlook,
            start: start.into(),
            explainer,
            heuristic,
            nodes: Vec::new(),
            expanded: 0,
            agenda: Agenda::default(),
            put_off: Vec::new(),
            effort: FIRST_EFFORT,
            patience: FIRST_EFFORT,
        };
        search.begin();
        search
    }

    fn begin(&mut self) {
        let start = self.start.clone();
        if let Some(estimate) = Estimate::of(&mut self.heuristic, &start[..self.task.width()]) {
            self.expand(
                &start,
                Node { origin: None, taken: 0, explanations: Vec::new() },
                &estimate,
            );
        }
    }

    fn begin_again_with_any_plan(&mut self) {
        let work = self.work();
        (self.explainer, self.heuristic) =
            equipment(self.task, self.motives, self.explainer.horizon, Scope::Anything);
        self.heuristic.work = work;
        self.states = StateSet::new(self.start.len());
        (self.nodes, self.agenda, self.put_off) = Default::default();
        (self.effort, self.patience) = (FIRST_EFFORT, FIRST_EFFORT);
        self.begin();
    }

    pub fn expanded(&self) -> u64 {
        self.expanded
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
            let is_direct = self.explainer.scenes.scope == Scope::Direct;
            match self.agenda.pop() {
                _ if is_direct
                    && (self.effort > MAX_DIRECT_EFFORT || self.nodes.len() > MAX_DIRECT_NODES) =>
                {
                    self.begin_again_with_any_plan()
                }
                Some(lead) => self.follow(lead),
                None if is_direct && self.put_off.is_empty() => self.begin_again_with_any_plan(),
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
            let taken = self.nodes[lead.parent as usize].taken + 1;
            self.agenda.push(taken, left, Lead { estimate: None, ..lead });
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
        let Some(steps) = self.as_believed(&before, action) else { return };
        let detours =
            steps.iter().filter(|&&(who, step)| !self.explainer.seems_direct(task, step, who));
        let taken =
            self.nodes[lead.parent as usize].taken + 1 + DETOUR_COST * detours.count() as u32;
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
        match self.explain(&steps) {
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

    /// The action as a step in the scene of each who needs a reason. `None` if one has none.
    fn as_believed(&mut self, state: &[u64], action: ActionId) -> Option<Vec<(ObjectId, u32)>> {
        let (task, scenes) = (self.task, &mut self.explainer.scenes);
        let mut believed: State = vec![0; task.width()].into();
        let consent = scenes.consent[action.index()].clone();
        let step = |&character: &ObjectId| {
            self.outlook.believed_into(task, character, state, &mut believed);
            let scene = scenes.admit(&believed);
            Some((character, scenes.step(task, scene, action)?))
        };
        consent.iter().map(step).collect()
    }

    fn explain(&mut self, steps: &[(ObjectId, u32)]) -> Result<Option<Vec<Explanation>>, Spent> {
        let (explainer, mut explanations) = (&mut self.explainer, Vec::new());
        for &(character, step) in steps {
            explainer.guidance().refuel(self.effort);
            let Some(desire) = explainer.motive(self.task, step, character, explainer.horizon)?
            else {
                return Ok(None);
            };
            explanations.push(explainer.guidance().found[&(step, desire)].clone());
        }
        Ok(Some(explanations))
    }

    fn expand(&mut self, state: &[u64], node: Node, estimate: &Estimate) {
        let parent = self.states.insert(state).0.0;
        for action in self.task.enabled(&state[..self.task.width()]) {
            let lead = Lead { parent, step: action.0, estimate: None };
            self.agenda.push(node.taken + 1, estimate.after(action), lead);
        }
        self.nodes.push(node);
        self.expanded += 1;
    }
}

fn equipment(task: &Task, motives: &Motives, horizon: u8, scope: Scope) -> (Explainer, Heuristic) {
    let mut explainer = Explainer::scoped(task, motives, horizon, scope);
    let provisos = explainer.scenes.provisos(task, None);
    let heuristic = Estimate::heuristic(task, Aim { goal: &task.goal, provisos: &provisos });
    explainer.guidance = Some(Guidance::new(provisos));
    (explainer, heuristic)
}
