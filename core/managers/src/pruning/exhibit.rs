//! A pruned graph made ready for an author to step through.

use plotwright_planner::StateId;
use plotwright_story::PruningStage;
use plotwright_story::drawing::{Lists, Route};
use serde::{Deserialize, Serialize};

use super::graph::{PrunedEdge, PrunedGraph};

pub(super) const START: StateId = StateId(0);

/// The graph as one stage leaves it. Step 0 is the full graph, and step 1 follows the first stage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub stage: Option<PruningStage>,
    pub states: usize,
    pub edges: usize,
    /// The states that can still be reached, and lead to no ending.
    pub dead_ends: usize,
    pub nearest_dead_end: Option<Route>,
    /// Ends in the nearest edge that the stage removes.
    pub example: Option<Route>,
}

impl Step {
    pub fn title(stage: Option<PruningStage>) -> &'static str {
        stage.map_or("Full graph", PruningStage::title)
    }
}

pub struct Exhibit {
    pub(super) graph: PrunedGraph,
    /// By state: at how many steps, from the first, an ending can be reached from it.
    pub(super) hopes: Vec<u8>,
    pub steps: Vec<Step>,
}

impl Exhibit {
    pub fn new(graph: PrunedGraph) -> Self {
        let mut exhibit = Self { graph, hopes: Vec::new(), steps: Vec::new() };
        exhibit.hopes = exhibit.find_hopes();
        exhibit.steps = (0..exhibit.step_count()).map(|step| exhibit.step(step)).collect();
        exhibit
    }

    fn step_count(&self) -> u8 {
        self.graph.stages.len() as u8 + 1
    }

    fn states(&self) -> impl Iterator<Item = StateId> + use<> {
        (0..self.graph.full.states).map(StateId::new)
    }

    /// At how many steps, from the first, a state can be reached.
    pub(super) fn lasts(&self, state: StateId) -> u8 {
        self.graph.dropped_by(state).map_or(self.step_count(), |stage| stage as u8 + 1)
    }

    fn edge_lasts(&self, edge: PrunedEdge) -> u8 {
        edge.removed_by.map_or(self.step_count(), |stage| stage as u8 + 1)
    }

    /// One walk back from the endings serves all steps: a way lasts as long as its weakest edge,
    /// and the ways that last longest are followed first.
    fn find_hopes(&self) -> Vec<u8> {
        let (mut sources, mut targets) = (Vec::new(), Vec::new());
        for from in self.states() {
            for edge in self.graph.edges(from) {
                sources.push((from, self.edge_lasts(edge)));
                targets.push(edge.to.0);
            }
        }
        let arriving = Lists::grouping(self.graph.full.states, targets.iter().copied());
        let mut hopes = vec![0; self.graph.full.states];
        let mut pending = vec![Vec::new(); self.step_count().into()];
        pending.push(self.states().filter(|&state| self.graph.is_ending(state)).collect());
        for lasts in (1..=self.step_count()).rev() {
            while let Some(state) = pending[usize::from(lasts)].pop() {
                if hopes[state.index()] == 0 {
                    hopes[state.index()] = lasts;
                    let ways_in = arriving.of(state.0).iter().map(|&edge| sources[edge as usize]);
                    for (from, edge_lasts) in ways_in.filter(|(from, _)| hopes[from.index()] == 0) {
                        pending[usize::from(lasts.min(edge_lasts))].push(from);
                    }
                }
            }
        }
        hopes
    }

    fn step(&self, step: u8) -> Step {
        let is_dead_end = |state: StateId| self.hopes[state.index()] <= step;
        let dead_ends =
            self.states().filter(|&it| self.lasts(it) > step && is_dead_end(it)).count();
        let nearest_dead_end = (dead_ends > 0).then(|| self.nearest(step, is_dead_end)).flatten();
        let full = Step {
            states: self.graph.full.states,
            edges: self.graph.full.edges,
            dead_ends,
            nearest_dead_end: nearest_dead_end.map(|(route, _)| route),
            ..Step::default()
        };
        let Some(before) = step.checked_sub(1) else { return full };
        let removed =
            |state| self.graph.edges(state).find(|it| it.removed_by == Some(before.into()));
        let example =
            self.nearest(before, |it| removed(it).is_some()).and_then(|(mut route, at)| {
                route.push(self.graph.thinker.story.action_text(removed(at)?.action));
                Some(route)
            });
        let counts = self.graph.stages[usize::from(before)];
        Step {
            stage: Some(counts.stage),
            states: counts.states,
            edges: counts.edges,
            example,
            ..full
        }
    }

    /// The shortest way to a wanted state, by the edges that are left at a step.
    fn nearest(&self, step: u8, is_wanted: impl Fn(StateId) -> bool) -> Option<(Route, StateId)> {
        let mut is_met = vec![false; self.graph.full.states];
        is_met[START.index()] = true;
        // Each state comes with the place in this list of the one before it, and the action.
        let (mut met, mut at) = (vec![(START, None)], 0);
        while !is_wanted(met.get(at)?.0) {
            for edge in self.graph.edges(met[at].0).filter(|&edge| self.edge_lasts(edge) > step) {
                if !std::mem::replace(&mut is_met[edge.to.index()], true) {
                    met.push((edge.to, Some((at, edge.action))));
                }
            }
            at += 1;
        }
        let back = std::iter::successors(met[at].1, |&(before, _)| met[before].1);
        let mut route: Route =
            back.map(|(_, it)| self.graph.thinker.story.action_text(it)).collect();
        route.reverse();
        Some((route, met[at].0))
    }
}
