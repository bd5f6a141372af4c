//! The graph of reachable states, explored breadth first in bounded steps.

use crate::{StateId, StateSet, Task};

/// States are expanded this many at a time; a batch is what threads share out.
const BATCH: usize = 1 << 14;

/// Any action may be taken in any state, endings are not expanded, and every enabled action is an
/// edge. States are numbered in the order found, whatever the number of threads.
pub struct StateGraph<'t> {
    task: &'t Task,
    pub(crate) states: StateSet,
    /// For each expanded state, where its edges end in `targets`.
    edge_ends: Vec<u32>,
    targets: Vec<StateId>,
    endings: Vec<StateId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphCounts {
    pub states: usize,
    pub edges: usize,
    pub endings: usize,
}

/// The edges out of a run of states, before the new states among their targets have ids.
#[derive(Default)]
struct Expansion {
    /// For each state, its number of edges, or `None` at an ending.
    degrees: Vec<Option<u32>>,
    targets: Vec<u64>,
}

impl<'t> StateGraph<'t> {
    /// Ids and edge offsets have 32 bits, and a batch must fit in what is left.
    pub const MAX_EDGES: usize = 3_000_000_000;

    pub fn new<'a>(task: &'t Task, roots: impl IntoIterator<Item = &'a [u64]>) -> Self {
        let mut states = StateSet::new(task.width());
        for root in roots {
            states.insert(root);
        }
        Self { task, states, edge_ends: Vec::new(), targets: Vec::new(), endings: Vec::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.edge_ends.len() == self.states.len()
    }

    /// What has been found so far.
    pub fn counts(&self) -> GraphCounts {
        GraphCounts {
            states: self.states.len(),
            edges: self.targets.len(),
            endings: self.endings.len(),
        }
    }

    /// The memory taken, with what [`Self::distances`] will add.
    pub fn bytes(&self) -> usize {
        self.states.bytes() + 16 * self.states.len() + 8 * self.targets.len()
    }

    /// Expands the next batch of states, on up to `threads` threads.
    pub fn step(&mut self, threads: usize) {
        let first = self.edge_ends.len();
        // Wide states get smaller batches, to bound the successors held at once.
        let count = (self.states.len() - first).min(BATCH.div_ceil(self.task.width()));
        let expand = |from: usize, count: usize| self.expand(from..from + count, |_| true);
        let expansions = if threads <= 1 || count < 256 {
            vec![expand(first, count)]
        } else {
            let share = count.div_ceil(threads.min(64));
            std::thread::scope(|scope| {
                let starts = (0..count).step_by(share);
                let spawn =
                    |at: usize| scope.spawn(move || expand(first + at, share.min(count - at)));
                let handles: Vec<_> = starts.map(spawn).collect();
                handles
                    .into_iter()
                    .map(|handle| handle.join().expect("expansion cannot panic"))
                    .collect()
            })
        };
        expansions.iter().for_each(|expansion| self.record(expansion));
    }

    /// Expands the next state, unless `is_hopeful` rules it out.
    pub(crate) fn step_pruned(&mut self, is_hopeful: impl FnMut(&[u64]) -> bool) {
        let next = self.edge_ends.len();
        let expansion = self.expand(next..next + 1, is_hopeful);
        self.record(&expansion);
    }

    fn expand(
        &self,
        range: std::ops::Range<usize>,
        mut is_hopeful: impl FnMut(&[u64]) -> bool,
    ) -> Expansion {
        let mut expansion = Expansion::default();
        for state in range.map(|id| self.states.get(StateId::new(id))) {
            if self.task.goal.holds(state) {
                expansion.degrees.push(None);
                continue;
            }
            let mut degree = 0;
            if is_hopeful(state) {
                self.task.for_each_enabled(state, |action| {
                    let at = expansion.targets.len();
                    expansion.targets.resize(at + state.len(), 0);
                    self.task.apply_into(action, state, &mut expansion.targets[at..]);
                    degree += 1;
                });
            }
            expansion.degrees.push(Some(degree));
        }
        expansion
    }

    fn record(&mut self, expansion: &Expansion) {
        let mut end = self.targets.len() as u32;
        for degree in &expansion.degrees {
            if degree.is_none() {
                self.endings.push(StateId::new(self.edge_ends.len()));
            }
            end += degree.unwrap_or(0);
            self.edge_ends.push(end);
        }
        let targets = expansion.targets.chunks_exact(self.task.width());
        self.targets.extend(targets.map(|state| self.states.insert(state).0));
    }

    /// For each state, the fewest actions to an ending along the edges found, or `u32::MAX`.
    pub(crate) fn distances(&self) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.states.len()];
        if self.endings.is_empty() {
            return distances;
        }
        // Reverse the edges by counting sort: afterwards `starts[s]..starts[s + 1]` lead into `s`.
        let mut starts = vec![0u32; self.states.len() + 1];
        self.targets.iter().for_each(|target| starts[target.index()] += 1);
        (1..starts.len()).for_each(|state| starts[state] += starts[state - 1]);
        let mut sources = vec![StateId(0); self.targets.len()];
        let mut begin = 0;
        for (source, &end) in self.edge_ends.iter().enumerate() {
            for target in &self.targets[begin..end as usize] {
                starts[target.index()] -= 1;
                sources[starts[target.index()] as usize] = StateId::new(source);
            }
            begin = end as usize;
        }

        let mut queue = self.endings.clone();
        queue.iter().for_each(|ending| distances[ending.index()] = 0);
        let mut next = 0;
        while let Some(state) = queue.get(next).map(|id| id.index()) {
            next += 1;
            for &source in &sources[starts[state] as usize..starts[state + 1] as usize] {
                if distances[source.index()] == u32::MAX {
                    distances[source.index()] = distances[state] + 1;
                    queue.push(source);
                }
            }
        }
        distances
    }

    /// The number of states from which some sequence of actions reaches an ending.
    pub fn count_finishable(&self) -> usize {
        self.distances().iter().filter(|&&distance| distance != u32::MAX).count()
    }
}
