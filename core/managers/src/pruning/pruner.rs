//! Builds the story graph and takes it through the stages, in bounded steps.

use std::rc::Rc;

use plotwright_planner::{GraphCounts, Outlook, Spent, State, StateId};
use plotwright_story::{Actor, Outcome, PruningStage, Story};

use super::cycles::break_cycles;
use super::futures::Futures;
use super::graph::{Edge, Graph, KEPT, NEVER, Node, PrunedGraph, StageCounts};
use super::preferences::{Foresight, Judge, is_local, needs_thought};
use super::thinker::{Thinker, Thought};

/// The work of one step: some milliseconds' worth.
const SLICE: u64 = 2_000_000;
/// Making or judging an edge takes about as long as this much of the planner's work.
const WORK_PER_EDGE: u64 = 16;
/// Endings are told apart by the bits of a word. Any more count as one.
const MAX_ENDINGS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// `None` while the full graph is being built.
    pub stage: Option<PruningStage>,
    /// In the full graph, so far.
    pub states: usize,
    pub edges: usize,
}

/// A stage's walk from the start along the edges that it leaves.
struct Sweep {
    foresight: Foresight,
    met: Vec<StateId>,
    visited: usize,
    edges: usize,
}

pub struct Pruner {
    thinker: Thinker,
    graph: Graph,
    stages: Vec<PruningStage>,
    seed: u64,
    /// This many of the first stages are applied as states are found, and what they remove is
    /// never stored. That is far quicker, but leaves no counts.
    applied_early: usize,
    is_for_play: bool,
    is_explored: bool,
    finishable: usize,
    counts: Vec<StageCounts>,
    sweep: Option<Sweep>,
    /// Doubles whenever one state proves too much for it.
    slice: u64,
}

impl Pruner {
    /// Edge offsets have 32 bits, and a step must fit in what is left.
    pub const MAX_EDGES: usize = 4_000_000_000;

    /// The story must have minds. The seed is for the random control.
    pub fn new(story: Rc<Story>, stages: &[PruningStage], seed: u64) -> Self {
        let thinker = Thinker::new(story.clone());
        let start = thinker.beliefs.start(&story.task, &story.task.starts[0]);
        Self::rooted(thinker, &start, stages, seed)
    }

    fn rooted(thinker: Thinker, root: &[u64], stages: &[PruningStage], seed: u64) -> Self {
        let mut graph = Graph::new(root.len());
        graph.states.insert(root);
        Self {
            thinker,
            graph,
            stages: stages.to_vec(),
            seed,
            applied_early: 0,
            is_for_play: false,
            is_explored: false,
            finishable: 0,
            counts: Vec::new(),
            sweep: None,
            slice: SLICE,
        }
    }

    /// Prunes as much of the graph from `root` as `budget` can find, by the story's own stages.
    /// With `whole_only`, it prunes nothing if that is not all of it.
    pub(super) fn look_ahead(
        mut thinker: Thinker,
        root: &[u64],
        seed: u64,
        budget: u64,
        whole_only: bool,
    ) -> PrunedGraph {
        // What the budget buys must not depend on what was asked before.
        thinker.explainer.forget();
        let stages = thinker.story.script.pruning.stages.clone();
        let mut pruner = Self::rooted(thinker, root, &stages, seed);
        pruner.is_for_play = true;
        pruner.applied_early = stages.iter().take_while(|&&stage| is_local(stage)).count();
        let limit = pruner.work() + budget;
        pruner.thinker.explainer.allow(budget);
        while !pruner.has_expanded_all() && pruner.work() < limit && pruner.expand().is_ok() {}
        if whole_only && !pruner.has_expanded_all() {
            pruner.graph = Graph::new(root.len());
            pruner.stages.clear();
        }
        pruner.end_exploring();
        pruner.finish()
    }

    fn work(&self) -> u64 {
        self.thinker.work()
    }

    fn has_expanded_all(&self) -> bool {
        self.graph.nodes.len() == self.graph.states.len()
    }

    pub fn is_done(&self) -> bool {
        self.is_explored && self.counts.len() == self.stages.len()
    }

    pub fn progress(&self) -> Progress {
        let stage = self.stages.get(self.counts.len()).copied().filter(|_| self.is_explored);
        Progress { stage, states: self.graph.states.len(), edges: self.graph.edges.len() }
    }

    /// The most memory that it has taken, or will take for the graph found so far.
    pub fn bytes(&self) -> usize {
        self.graph.bytes() + self.thinker.explainer.bytes()
    }

    pub fn step(&mut self) {
        let limit = self.work() + SLICE;
        self.thinker.explainer.allow(self.slice);
        let mut is_first = true;
        while !self.is_done() && self.work() < limit {
            let result = match (self.is_explored, self.has_expanded_all()) {
                (true, _) => self.sweep_on(),
                (false, false) => self.expand(),
                (false, true) => return self.end_exploring(),
            };
            if result.is_err() {
                self.slice = self.slice.saturating_mul(if is_first { 2 } else { 1 });
                return;
            }
            is_first = false;
        }
    }

    /// Does whatever is left to do.
    pub fn finish(mut self) -> PrunedGraph {
        while !self.is_done() {
            self.step();
        }
        let graph = self.graph;
        let endings = graph.nodes.iter().filter(|node| node.ending.is_some()).count();
        PrunedGraph {
            distances: Futures::new(&graph).distances_to_endings(),
            full: GraphCounts { states: graph.states.len(), edges: graph.edges.len(), endings },
            finishable: self.finishable,
            stages: self.counts,
            thinker: self.thinker,
            graph,
        }
    }

    /// Gives the next state its edges.
    fn expand(&mut self) -> Result<(), Spent> {
        let (story, graph) = (self.thinker.story.clone(), &mut self.graph);
        let (id, first) = (StateId::new(graph.nodes.len()), graph.edges.len());
        let state = State::from(graph.states.get(id));
        let world = self.thinker.world(&state);
        let ending = story.task.goal.holds(world).then(|| ending_of(&story, world));
        if ending.is_none() {
            story.task.for_each_enabled(world, |action| {
                graph.edges.push(Edge {
                    action,
                    to: id,
                    thought: Thought::NONE,
                    is_players: story.cast.actor(action) == Actor::Player,
                    is_explained: true,
                    plan_length: u8::MAX,
                    removed_by: KEPT,
                });
            });
        }
        graph.edges[first..].sort_unstable_by_key(|edge| edge.action);
        self.thinker.edge_work += WORK_PER_EDGE + (graph.edges.len() - first) as u64 * 4;

        let is_weighed = self.is_for_play;
        if is_weighed {
            weigh(&mut self.thinker, &state, &mut graph.edges[first..])
                .inspect_err(|_| graph.edges.truncate(first))?;
            let (thinker, foresight) = (&self.thinker, &Foresight::default());
            for stages in (1..=self.applied_early).map(|count| &self.stages[..count]) {
                let judge =
                    Judge { thinker, stages, foresight, seed: self.seed, state: id, words: &state };
                judge.prune(&mut graph.edges[first..]);
            }
            graph.edges.extract_if(first.., |edge| !edge.is_kept()).for_each(drop);
        }
        let mut after = state.clone();
        for edge in &mut graph.edges[first..] {
            self.thinker.beliefs.apply_into(&story.task, edge.action, &state, &mut after);
            edge.to = graph.states.insert(&after).0;
            self.thinker.edge_work += 2 * WORK_PER_EDGE + after.len() as u64 + story.task.upkeep();
        }
        graph.nodes.push(Node { end: graph.edges.len() as u32, ending, is_weighed, lasted: 0 });
        Ok(())
    }

    fn end_exploring(&mut self) {
        let graph = &mut self.graph;
        self.is_explored = true;
        graph.reachable = (0..graph.nodes.len()).map(StateId::new).collect();
        if !self.is_for_play {
            let distances = Futures::new(graph).distances_to_endings();
            self.finishable = distances.iter().filter(|&&steps| steps != NEVER).count();
        }
        let (states, edges) = (graph.nodes.len(), graph.edges.len());
        let done = self.stages.iter().take(self.applied_early);
        self.counts = done.map(|&stage| StageCounts { stage, states, edges }).collect();
        graph.nodes.iter_mut().for_each(|node| node.lasted = self.counts.len() as u8);
    }

    fn begin_sweep(&mut self) -> Result<Sweep, Spent> {
        let (number, graph) = (self.counts.len(), &mut self.graph);
        let stage = self.stages[number];
        if stage == PruningStage::Cycles {
            for at in 0..graph.reachable.len() {
                weigh_once(&mut self.thinker, graph, graph.reachable[at])?;
            }
            break_cycles(&self.thinker.story, graph, number as u8);
        }
        let met: Vec<StateId> = graph.reachable.first().copied().into_iter().collect();
        met.iter().for_each(|root| graph.nodes[root.index()].lasted += 1);
        let foresight = Foresight::new(stage, &self.thinker.story, graph);
        Ok(Sweep { foresight, met, visited: 0, edges: 0 })
    }

    /// Applies the present stage to one more state.
    fn sweep_on(&mut self) -> Result<(), Spent> {
        let Some(sweep) = &mut self.sweep else {
            self.sweep = Some(self.begin_sweep()?);
            return Ok(());
        };
        let (number, graph) = (self.counts.len(), &mut self.graph);
        let stage = self.stages[number];
        let Some(&state) = sweep.met.get(sweep.visited) else {
            self.counts.push(StageCounts { stage, states: sweep.met.len(), edges: sweep.edges });
            graph.reachable = std::mem::take(&mut sweep.met);
            self.sweep = None;
            return Ok(());
        };
        let range = graph.range(state);
        if graph.edges[range.clone()].iter().any(Edge::is_open) {
            if needs_thought(stage) {
                weigh_once(&mut self.thinker, graph, state)?;
            }
            let judge = Judge {
                thinker: &self.thinker,
                stages: &self.stages[..=number],
                foresight: &sweep.foresight,
                seed: self.seed,
                state,
                words: graph.states.get(state),
            };
            judge.prune(&mut graph.edges[range.clone()]);
        }
        self.thinker.edge_work += WORK_PER_EDGE + range.len() as u64 * 4;
        for edge in graph.edges[range].iter().filter(|edge| edge.is_kept()) {
            sweep.edges += 1;
            if let Some(node) = graph.nodes.get_mut(edge.to.index())
                && usize::from(node.lasted) == number
            {
                node.lasted += 1;
                sweep.met.push(edge.to);
            }
        }
        sweep.visited += 1;
        Ok(())
    }
}

fn weigh_once(thinker: &mut Thinker, graph: &mut Graph, state: StateId) -> Result<(), Spent> {
    if !graph.nodes[state.index()].is_weighed {
        let range = graph.range(state);
        weigh(thinker, graph.states.get(state), &mut graph.edges[range])?;
        graph.nodes[state.index()].is_weighed = true;
    }
    Ok(())
}

/// Notes on each character's edge what they have in mind.
fn weigh(thinker: &mut Thinker, state: &[u64], edges: &mut [Edge]) -> Result<(), Spent> {
    thinker.turn_to_next();
    for edge in edges.iter_mut().filter(|edge| edge.is_open()) {
        (edge.thought, edge.is_explained) = thinker.weigh(state, edge.action)?;
        let own = thinker.reasons(edge.thought).iter().filter(|it| it.action == edge.action);
        edge.plan_length = own.map(|reason| reason.length).min().unwrap_or(u8::MAX);
    }
    Ok(())
}

/// The author's named ending; or with none, which alternative of the goal holds.
fn ending_of(story: &Story, world: &[u64]) -> u8 {
    let alternative =
        || story.task.goal.disjunctions.first()?.iter().position(|it| it.holds(world));
    let index = match story.ending(world, Outcome::Finished) {
        Some(named) => named,
        None => story.script.endings.len() + alternative().unwrap_or(0),
    };
    index.min(MAX_ENDINGS - 1) as u8
}
