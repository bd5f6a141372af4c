//! Which of one state's edges each stage removes.

use plotwright_planner::{Reason, StateId};
use plotwright_story::{PruningStage, Standing, Story};

use super::futures::Futures;
use super::graph::{Edge, Graph};
use super::thinker::Thinker;

/// What a stage needs to know of the rest of the graph, by state.
#[derive(Default)]
pub(super) struct Foresight {
    endings: Vec<u64>,
    /// How many attributes have been observed.
    observed: Vec<u8>,
    /// The fewest edges to a state with an edge that observes another.
    to_observation: Vec<u32>,
}

impl Foresight {
    pub fn new(stage: PruningStage, story: &Story, graph: &Graph) -> Self {
        let has_ties = || {
            graph
                .reachable
                .iter()
                .any(|&it| graph.kept(it).filter(|edge| edge.is_open()).nth(1).is_some())
        };
        let endings =
            || Self { endings: Futures::new(graph).reachable_endings(), ..Self::default() };
        match stage {
            PruningStage::DeadEnds => endings(),
            PruningStage::UniqueEndings if has_ties() => endings(),
            PruningStage::PlayerKnowledge if !story.attributes.is_empty() && has_ties() => {
                let count = |state: usize| {
                    let state = graph.states.get(StateId::new(state));
                    let attributes = story.attributes.iter();
                    attributes.filter(|it| it.standing(state) != Standing::Unobserved).count() as u8
                };
                let observed: Vec<u8> = (0..graph.states.len()).map(count).collect();
                let reveals = |state: &StateId| {
                    graph
                        .kept(*state)
                        .any(|edge| observed[edge.to.index()] > observed[state.index()])
                };
                let to_observation =
                    Futures::new(graph).distances(graph.reachable.iter().copied().filter(reveals));
                Self { observed, to_observation, ..Self::default() }
            }
            _ => Self::default(),
        }
    }
}

/// Whether a stage judges a state by that state alone.
pub(super) fn is_local(stage: PruningStage) -> bool {
    use PruningStage::*;
    matches!(stage, Intentionality | ShorterPlan | LazyNpc | GoalPriority | Arbitrary | Random)
}

/// Whether a stage asks what characters have in mind.
pub(super) fn needs_thought(stage: PruningStage) -> bool {
    use PruningStage::*;
    matches!(stage, Intentionality | ShorterPlan | LazyNpc | GoalPriority | Cycles)
}

pub(super) struct Judge<'a> {
    pub thinker: &'a Thinker,
    /// The stage at work is the last.
    pub stages: &'a [PruningStage],
    pub foresight: &'a Foresight,
    pub seed: u64,
    pub state: StateId,
    pub words: &'a [u64],
}

impl Judge<'_> {
    /// Edges are judged against those there were when the stage began.
    pub fn prune(&self, edges: &mut [Edge]) {
        let number = self.stages.len() as u8 - 1;
        let stage = self.stages[usize::from(number)];
        if matches!(stage, PruningStage::Arbitrary | PruningStage::Random) {
            return self.keep_one_each(edges, stage == PruningStage::Random);
        }
        for at in 0..edges.len() {
            if edges[at].is_open() && self.removes(stage, &edges[at], edges) {
                edges[at].removed_by = number;
            }
        }
    }

    /// The same character's edges, the one given among them.
    fn rivals<'e>(&'e self, edge: &Edge, edges: &'e [Edge]) -> impl Iterator<Item = &'e Edge> {
        let cast = &self.thinker.story.cast;
        let actor = cast.actor(edge.action);
        edges.iter().filter(move |it| self.was_there(it) && cast.actor(it.action) == actor)
    }

    fn was_there(&self, edge: &Edge) -> bool {
        usize::from(edge.removed_by) >= self.stages.len() - 1
    }

    fn removes(&self, stage: PruningStage, edge: &Edge, edges: &[Edge]) -> bool {
        let Foresight { endings, observed, to_observation } = self.foresight;
        let is_outdone = |merit: &dyn Fn(&Edge) -> i64| {
            self.rivals(edge, edges).any(|it| merit(it) > merit(edge))
        };
        match stage {
            PruningStage::Intentionality => !edge.is_explained,
            PruningStage::ShorterPlan | PruningStage::LazyNpc => {
                self.reasons(edge).next().is_some()
                    && self.good_reasons(edge, edges).next().is_none()
            }
            PruningStage::GoalPriority => {
                let desires = &self.thinker.story.motives().desires;
                let priority = |edge: &Edge| {
                    self.good_reasons(edge, edges)
                        .map(|it| desires[it.desire as usize].priority)
                        .max()
                };
                priority(edge)
                    .is_some_and(|own| self.rivals(edge, edges).any(|it| priority(it) > Some(own)))
            }
            PruningStage::UniqueEndings if !endings.is_empty() => {
                is_outdone(&|edge| endings[edge.to.index()].count_ones().into())
            }
            PruningStage::PlayerKnowledge if !observed.is_empty() => is_outdone(&|edge| {
                let reveals = observed[edge.to.index()] > observed[self.state.index()];
                if reveals { 1 } else { -i64::from(to_observation[edge.to.index()]) }
            }),
            PruningStage::DeadEnds => endings[edge.to.index()] == 0,
            _ => false,
        }
    }

    fn reasons(&self, edge: &Edge) -> impl Iterator<Item = &Reason> + use<'_> {
        let action = edge.action;
        self.thinker.reasons(edge.thought).iter().filter(move |reason| reason.action == action)
    }

    /// The reasons for an edge that no other plan for the same goal beats, by the stages so far.
    /// That plan may start with another of the character's edges, or with one of the player's.
    fn good_reasons<'e>(
        &'e self,
        edge: &Edge,
        edges: &'e [Edge],
    ) -> impl Iterator<Item = &'e Reason> + use<'e> {
        let [shorter, lazy] = [PruningStage::ShorterPlan, PruningStage::LazyNpc]
            .map(|stage| self.stages.iter().position(|&it| it == stage));
        let all = self.thinker.reasons(edge.thought);
        let is_possible = |reason: &Reason| {
            edges.iter().any(|it| it.action == reason.action && self.was_there(it))
        };
        self.reasons(edge).filter(move |own| {
            !all.iter().any(|rival| {
                let is_shorter = shorter.is_some() && rival.length < own.length;
                // Waiting on a roundabout plan of the player's would leave characters idle for ever.
                let is_lazier = lazy.is_some()
                    && rival.player_steps > own.player_steps
                    && rival.length <= own.length;
                rival.desire == own.desire && (is_shorter || is_lazier) && is_possible(rival)
            })
        })
    }

    /// An action that needs several characters is the one action of each of them.
    fn keep_one_each(&self, edges: &mut [Edge], at_random: bool) {
        let mut order: Vec<usize> = (0..edges.len()).filter(|&at| edges[at].is_open()).collect();
        if at_random {
            let seed = self
                .words
                .iter()
                .fold(self.seed, |seed, word| fastrand::Rng::with_seed(seed ^ word).u64(..));
            let mut rng = fastrand::Rng::with_seed(seed);
            order.sort_by_cached_key(|_| rng.u64(..));
        }
        let consent = &self.thinker.story.motives().consent;
        for (place, &at) in order.iter().enumerate() {
            let own = &consent[edges[at].action.index()];
            let clashes = |&earlier: &usize| {
                let theirs = &consent[edges[earlier].action.index()];
                edges[earlier].is_kept()
                    && (own.iter().any(|it| theirs.contains(it))
                        || (own.is_empty() && theirs.is_empty()))
            };
            if order[..place].iter().any(clashes) {
                edges[at].removed_by = self.stages.len() as u8 - 1;
            }
        }
    }
}
