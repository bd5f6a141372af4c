//! What can still come of each state, worked out backwards along the edges that are left.

use plotwright_planner::StateId;

use super::graph::{Graph, NEVER};

/// The edges that are left, reversed.
pub(super) struct Futures<'g> {
    graph: &'g Graph,
    /// `starts[s]..starts[s + 1]` are the sources of the edges into `s`.
    starts: Vec<u32>,
    sources: Vec<StateId>,
}

impl<'g> Futures<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        let mut starts = vec![0u32; graph.states.len() + 1];
        for &state in &graph.reachable {
            graph.kept(state).for_each(|edge| starts[edge.to.index()] += 1);
        }
        (1..starts.len()).for_each(|state| starts[state] += starts[state - 1]);
        let mut sources = vec![StateId(0); starts[graph.states.len()] as usize];
        for &state in &graph.reachable {
            for edge in graph.kept(state) {
                starts[edge.to.index()] -= 1;
                sources[starts[edge.to.index()] as usize] = state;
            }
        }
        Self { graph, starts, sources }
    }

    fn before(&self, state: StateId) -> &[StateId] {
        &self.sources[self.starts[state.index()] as usize..self.starts[state.index() + 1] as usize]
    }

    fn endings(&self) -> impl Iterator<Item = (StateId, u8)> {
        let ending = |&state: &StateId| Some((state, self.graph.nodes[state.index()].ending?));
        self.graph.reachable.iter().filter_map(ending)
    }

    /// By state: the fewest edges to one of `targets`.
    pub fn distances(&self, targets: impl Iterator<Item = StateId>) -> Vec<u32> {
        let mut distances = vec![NEVER; self.graph.states.len()];
        let mut queue: Vec<StateId> = targets.collect();
        queue.iter().for_each(|target| distances[target.index()] = 0);
        let mut next = 0;
        while let Some(&state) = queue.get(next) {
            for &source in self.before(state) {
                if distances[source.index()] == NEVER {
                    distances[source.index()] = distances[state.index()] + 1;
                    queue.push(source);
                }
            }
            next += 1;
        }
        distances
    }

    pub fn distances_to_endings(&self) -> Vec<u32> {
        self.distances(self.endings().map(|(state, _)| state))
    }

    /// By state: a bit for each ending that may be reached. Past a look-ahead, any may.
    pub fn reachable_endings(&self) -> Vec<u64> {
        let mut endings = vec![0; self.graph.states.len()];
        let known = self.endings().map(|(state, ending)| (state, 1 << ending));
        let mut pending = std::collections::VecDeque::new();
        for (state, bits) in self.graph.frontier().map(|state| (state, !0)).chain(known) {
            endings[state.index()] = bits;
            pending.push_back(state);
        }
        while let Some(state) = pending.pop_front() {
            let bits: u64 = endings[state.index()];
            for &source in self.before(state) {
                if bits & !endings[source.index()] != 0 {
                    endings[source.index()] |= bits;
                    pending.push_back(source);
                }
            }
        }
        endings
    }
}
