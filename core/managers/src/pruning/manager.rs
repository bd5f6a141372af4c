//! `pruned`: in each round, each character takes the one edge that pruning left them.

use std::rc::Rc;

use plotwright_planner::{ActionId, Planner, State, StateId};
use plotwright_story::panel::Panel;
use plotwright_story::{
    Actor, Bearing, Insight, Manager, Move, PruningStage, Response, Revision, Story, Turn,
};

use super::graph::{Edge, PrunedGraph};
use super::panels::{self, Deed};
use super::pruner::Pruner;
use super::rescue;
use super::thinker::Thinker;
use super::turns::Next;
use crate::worlds::Worlds;

/// For finding the whole graph, once. It is what a reader waits for before the first page.
const WHOLE_BUDGET: u64 = 60_000_000;
/// For each look-ahead in a world too large for that.
const LOOK_AHEAD_BUDGET: u64 = 3_000_000;
/// A look-ahead that cannot weigh even its first state gets this many times as much.
const SECOND_TRY_FACTOR: u64 = 20;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Situation {
    /// The world, then the characters' beliefs.
    pub state: State,
    /// The others that the player could not tell from it, if dead ends are to be rescued.
    worlds: Option<Worlds>,
    are_all_worlds: bool,
}

/// What is known of a state's future in the pruned graph.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fortune {
    Ending(u32),
    Unknown,
    DeadEnd,
}

pub(crate) struct Pruned {
    pub(super) story: Rc<Story>,
    /// Has no nodes if the graph is too large.
    pub(super) whole: PrunedGraph,
    /// The last look-ahead. Only a turn that made it may rely on it.
    nearby: Option<PrunedGraph>,
    is_nearby_fresh: bool,
    planner: Planner,
    /// What characters did in the last round that was worked out, seen or not.
    deeds: Vec<Deed>,
}

impl Pruned {
    pub fn new(story: Rc<Story>) -> Self {
        Self::within(story, WHOLE_BUDGET)
    }

    /// With too small a budget for the whole graph, it looks ahead at each turn.
    pub fn within(story: Rc<Story>, budget: u64) -> Self {
        let thinker = Thinker::new(story.clone());
        let start = thinker.beliefs.start(&story.task, &story.task.starts[0]);
        let whole = Pruner::look_ahead(thinker, &start, 0, budget, true);
        Self {
            whole,
            nearby: None,
            is_nearby_fresh: false,
            planner: Planner::new(&story.task),
            deeds: Vec::new(),
            story,
        }
    }

    pub(super) fn after(&mut self, state: &[u64], choice: Move) -> State {
        let Some(action) = choice.action() else { return state.into() };
        let thinker = &mut self.whole.thinker;
        thinker.after(state, self.story.resolve(thinker.world(state), action))
    }

    /// A pruned graph that has the state's edges. `None` if they are too hard to work out.
    pub(super) fn chart(&mut self, state: &[u64]) -> Option<(&PrunedGraph, StateId)> {
        let place = |graph: &PrunedGraph| {
            let id = graph.find(state).filter(|id| id.index() < graph.graph.nodes.len());
            id.filter(|&id| graph.dropped_by(id).is_none())
        };
        if let Some(id) = place(&self.whole) {
            return Some((&self.whole, id));
        }
        self.is_nearby_fresh &= self.nearby.as_ref().and_then(place).is_some();
        for budget in [LOOK_AHEAD_BUDGET, LOOK_AHEAD_BUDGET * SECOND_TRY_FACTOR] {
            if !self.is_nearby_fresh {
                let thinker = self
                    .nearby
                    .take()
                    .map_or_else(|| Thinker::new(self.story.clone()), |it| it.thinker);
                let nearby =
                    self.nearby.insert(Pruner::look_ahead(thinker, state, 0, budget, false));
                self.is_nearby_fresh = place(nearby).is_some();
            }
        }
        self.nearby.as_ref().and_then(|nearby| Some((nearby, place(nearby)?)))
    }

    /// The next look-ahead starts afresh, so that no answer depends on earlier questions.
    pub(super) fn begin(&mut self) {
        self.is_nearby_fresh = false;
    }

    /// A quick test that is false only for a dead end.
    pub(super) fn may_finish(&mut self, state: &[u64]) -> bool {
        self.planner.may_reach_goal(self.whole.thinker.world(state))
    }

    pub(super) fn fortune(&mut self, state: &[u64], next: Next) -> Fortune {
        if !self.may_finish(state) {
            return Fortune::DeadEnd;
        }
        let Some((chart, id)) = self.chart(state) else { return Fortune::Unknown };
        if chart.graph.frontier().next().is_none() && !chart.can_finish_in_turns(id, next) {
            return Fortune::DeadEnd;
        }
        chart.steps_to_ending(id).map_or(Fortune::Unknown, Fortune::Ending)
    }

    /// What an actor does in a state, if anything.
    pub(super) fn action_of(&mut self, actor: Actor, state: &[u64]) -> Option<ActionId> {
        let story = self.story.clone();
        let (chart, id) = self.chart(state)?;
        let own = chart
            .graph
            .kept(id)
            .map(|edge| edge.action)
            .filter(|&it| story.cast.actor(it) == actor);
        let own: Vec<ActionId> = own.collect();
        // A look-ahead cannot see every dead end, but this test sees many.
        let is_exact = chart.graph.frontier().next().is_none();
        let shuns_dead_ends = story.script.pruning.stages.contains(&PruningStage::DeadEnds);
        own.into_iter().find(|&action| {
            is_exact || !shuns_dead_ends || {
                let after = self.whole.thinker.after(state, action);
                self.may_finish(&after)
            }
        })
    }

    fn step(&mut self, situation: &Situation, choice: Move) -> Response<Situation> {
        let story = self.story.clone();
        let width = story.task.width();
        self.begin();
        let mut state = self.after(&situation.state, choice);
        let (mut revision, mut may_be_rescued) = (None, false);
        if let Some(worlds) = &situation.worlds
            && self.fortune(&state, Next::Others) == Fortune::DeadEnd
        {
            match self.rescue(worlds, &situation.state, choice) {
                Ok(now) => {
                    state = self.after(&now, choice);
                    let [before, now] = [&situation.state, &now].map(|it| it[..width].into());
                    revision = Some(Revision::World { before, now });
                }
                Err(is_proved) => may_be_rescued = !(is_proved && situation.are_all_worlds),
            }
        }

        let mut events = Vec::new();
        self.deeds.clear();
        for &actor in &story.cast.others {
            if let Some(action) = self.action_of(actor, &state) {
                let after = self.whole.thinker.after(&state, action);
                events.extend(
                    story.witnesses(action, &state[..width], &after[..width]).then_some(action),
                );
                self.deeds.push((action, std::mem::replace(&mut state, after)));
            }
        }
        let fortune = self.fortune(&state, Next::Player);
        let observation =
            story.observe(&state[..width], events, fortune == Fortune::DeadEnd && !may_be_rescued);
        let (worlds, are_all_worlds) = match &situation.worlds {
            Some(worlds) => {
                let (worlds, are_all) = rescue::narrow(self, worlds, choice, &observation, &state);
                (Some(worlds), are_all && situation.are_all_worlds)
            }
            None => (None, true),
        };
        let steps_left = if let Fortune::Ending(steps) = fortune { Some(steps) } else { None };
        let memory = Situation { state, worlds, are_all_worlds };
        Response { turn: Turn { observation, steps_left, memory }, revision }
    }

    fn plan(&mut self, state: &[u64]) -> Option<Vec<ActionId>> {
        let (chart, mut id) = self.chart(state)?;
        let mut plan = Vec::new();
        for left in (0..chart.steps_to_ending(id)?).rev() {
            let is_closer = |edge: &&Edge| chart.steps_to_ending(edge.to) == Some(left);
            let edge = chart.graph.kept(id).find(is_closer)?;
            plan.push(edge.action);
            id = edge.to;
        }
        Some(plan)
    }
}

impl Manager for Pruned {
    type Memory = Situation;

    fn open(&mut self, _seed: u64) -> Response<Situation> {
        let (story, beliefs) = (&self.story, &mut self.whole.thinker.beliefs);
        let roots: Vec<State> =
            story.variety.roots.iter().map(|root| beliefs.start(&story.task, root)).collect();
        let worlds = story
            .script
            .pruning
            .rescue
            .then(|| Worlds::new(roots.iter().map(|root| &**root), None));
        let situation = Situation {
            state: roots[0].clone(),
            worlds,
            are_all_worlds: story.variety.is_complete,
        };
        self.step(&situation, Move::Wait)
    }

    fn respond(&mut self, turn: &Turn<Situation>, choice: Move) -> Response<Situation> {
        self.step(&turn.memory, choice)
    }

    fn bearings(&mut self, turn: &Turn<Situation>) -> Vec<Bearing> {
        let state = &turn.memory.state;
        self.begin();
        let now = self.fortune(state, Next::Player);
        let bearing = |&choice: &Move| {
            let after = self.after(state, choice);
            match self.fortune(&after, Next::Others) {
                Fortune::DeadEnd => Bearing::Fatal,
                next if next < now => Bearing::Constituent,
                next if next == now => Bearing::Consistent,
                _ => Bearing::Exceptional,
            }
        };
        turn.observation.choices.iter().map(bearing).collect()
    }

    fn insight(&mut self, turn: &Turn<Situation>) -> Insight {
        let Situation { state, worlds, are_all_worlds } = &turn.memory;
        let width = self.story.task.width();
        self.begin();
        let mut worlds: Vec<State> = match worlds {
            Some(worlds) => worlds.states().map(|it| it[..width].into()).collect(),
            None => vec![state[..width].into()],
        };
        worlds.dedup();
        Insight {
            state: state[..width].into(),
            plan: self.plan(state),
            worlds,
            has_all_worlds: *are_all_worlds,
            is_exact: *are_all_worlds
                && self.chart(state).is_some_and(|it| it.0.graph.frontier().next().is_none()),
            chance: None,
        }
    }

    fn panels(
        &mut self,
        turn: &Turn<Situation>,
        way_in: Option<(&Turn<Situation>, Move)>,
    ) -> Vec<Panel> {
        // A turn does not keep what was done out of sight, so the round is played again.
        match way_in {
            Some((before, choice)) => self.respond(before, choice),
            None => self.open(0),
        };
        panels::minds(&mut self.whole.thinker, &turn.memory.state, Some(&self.deeds))
    }

    fn work(&self) -> u64 {
        let thinkers = self.nearby.iter().chain([&self.whole]).map(|graph| &graph.thinker);
        self.planner.work() + thinkers.map(Thinker::work).sum::<u64>()
    }

    fn bytes(situation: &Situation) -> usize {
        situation.worlds.as_ref().map_or(0, Worlds::bytes)
    }
}
