//! The graph of reachable states, explored breadth first in bounded steps.

mod edges;
mod mutexes;
mod packer;

use std::ops::Range;

use self::edges::Edges;
use self::packer::Packer;
use crate::state::hash;
use crate::{State, StateId, StateSet, Task};

/// Each thread expands states until it holds about this many words of successors.
const WORDS_PER_BATCH: usize = 1 << 13;
/// Below this many edges in a batch, starting threads costs more than it saves.
const MIN_SHARED_BATCH: usize = 2048;
const MAX_THREADS: usize = 64;

/// Any action may be taken in any state, endings are not expanded, and every enabled action is an
/// edge. States are numbered in the order found, whatever the number of threads.
pub struct StateGraph<'t> {
    task: &'t Task,
    packer: Packer,
    states: StateSet,
    expanded: usize,
    edge_count: usize,
    endings: Vec<StateId>,
    /// Edges matter only as ways to endings, and take most of the memory. So they are kept only
    /// from the batch with the first ending on, and the earlier ones are worked out again later.
    edges: Option<Edges>,
    earlier_edges: Edges,
    expansions: Vec<Expansion>,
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
    /// By edge: the packed target, its hash, and its id if it was known when the batch began.
    targets: Vec<u64>,
    hashes: Vec<u64>,
    ids: Vec<Option<StateId>>,
}

impl<'t> StateGraph<'t> {
    /// Ids and edge offsets have 32 bits, and a batch must fit in what is left.
    pub const MAX_SIZE: usize = 4_000_000_000;

    pub fn new<'a>(task: &'t Task, roots: impl IntoIterator<Item = &'a [u64]>) -> Self {
        let roots: Vec<&[u64]> = roots.into_iter().collect();
        let packer = Packer::new(task, &roots);
        let mut states = StateSet::new(packer.width);
        roots.iter().for_each(|root| _ = states.insert(&packer.pack(root)));
        let (endings, expansions) = Default::default();
        Self {
            task,
            packer,
            states,
            expanded: 0,
            edge_count: 0,
            endings,
            edges: None,
            earlier_edges: Edges::from_state(0),
            expansions,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.expanded == self.states.len() && self.lacking_edges().is_empty()
    }

    /// The states whose edges are needed, but were not kept.
    fn lacking_edges(&self) -> Range<usize> {
        self.earlier_edges.sources().end
            ..self.edges.as_ref().map_or(0, |edges| edges.sources().start)
    }

    /// What has been found so far.
    pub fn counts(&self) -> GraphCounts {
        GraphCounts {
            states: self.states.len(),
            edges: self.edge_count,
            endings: self.endings.len(),
        }
    }

    /// How many of the states found have been expanded.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// Whether another step could number more states or edges than ids can tell apart.
    pub fn is_full(&self) -> bool {
        self.states.len() > Self::MAX_SIZE
            || (self.edges.is_some() && self.edge_count > Self::MAX_SIZE)
    }

    /// The most memory that it has taken, or that [`Self::count_finishable`] will take.
    pub fn bytes(&self) -> usize {
        if self.edges.is_none() {
            return self.states.bytes();
        }
        let one_way = 4 * (self.states.len() + self.edge_count);
        (self.states.bytes() + one_way).max(2 * one_way)
    }

    pub fn state(&self, id: StateId) -> State {
        let mut state: State = vec![0; self.task.width()].into();
        self.packer.unpack(self.task, self.states.get(id), &mut state);
        state
    }

    /// Expands the next batch of states, on up to `threads` threads.
    pub fn step(&mut self, threads: usize) {
        if self.expanded < self.states.len() {
            let expansions = self.expand_batch(self.expanded..self.states.len(), threads);
            expansions.iter().for_each(|expansion| self.record(expansion));
            self.expansions = expansions;
        } else if !self.is_complete() {
            self.expansions = self.expand_batch(self.lacking_edges(), threads);
            for known in &self.expansions {
                self.earlier_edges.extend(&known.degrees, known.ids.iter().flatten().copied());
            }
        }
    }

    /// Expands the next state, unless `is_hopeful` rules it out.
    pub(crate) fn step_pruned(&mut self, is_hopeful: impl FnMut(&[u64]) -> bool) {
        self.edges.get_or_insert_with(|| Edges::from_state(self.expanded));
        let mut expansion = self.expansions.pop().unwrap_or_default();
        self.expand(self.expanded..self.expanded + 1, is_hopeful, &mut expansion);
        self.record(&expansion);
        self.expansions.push(expansion);
    }

    /// Expands as many of the first of `pending` as make a batch.
    fn expand_batch(&mut self, pending: Range<usize>, threads: usize) -> Vec<Expansion> {
        let degree = self.edge_count.checked_div(self.expanded).unwrap_or(self.task.actions.len());
        // Alone, a batch should fit in the cache; shared, it should be worth starting threads for.
        let words = if threads > 1 { 8 * WORDS_PER_BATCH } else { WORDS_PER_BATCH };
        let per_thread = words.div_ceil((degree + 1) * self.packer.width);
        let threads = threads.clamp(1, MAX_THREADS);
        let count = pending.len().min(per_thread * threads);
        let share =
            if count * (degree + 1) < MIN_SHARED_BATCH { count } else { count.div_ceil(threads) };

        let mut expansions = std::mem::take(&mut self.expansions);
        expansions.resize_with(count.div_ceil(share), Expansion::default);
        let expand = |(index, expansion): (usize, &mut Expansion)| {
            let first = pending.start + index * share;
            self.expand(first..(first + share).min(pending.start + count), |_| true, expansion);
        };
        let mut shares = expansions.iter_mut().enumerate();
        let own = shares.next();
        if shares.len() == 0 {
            own.into_iter().for_each(expand);
        } else {
            std::thread::scope(|scope| {
                shares.for_each(|share| _ = scope.spawn(|| expand(share)));
                own.into_iter().for_each(expand);
            });
        }
        expansions
    }

    fn expand(
        &self,
        range: Range<usize>,
        mut is_hopeful: impl FnMut(&[u64]) -> bool,
        out: &mut Expansion,
    ) {
        let (task, width) = (self.task, self.packer.width);
        out.degrees.clear();
        out.targets.clear();
        let mut scratch = vec![0; 2 * task.width()];
        let (state, after) = scratch.split_at_mut(task.width());
        for packed in range.map(|id| self.states.get(StateId::new(id))) {
            self.packer.unpack(task, packed, state);
            let is_ending = task.goal.holds(state);
            let first = out.targets.len();
            if !is_ending && is_hopeful(state) {
                task.for_each_enabled(state, |action| {
                    task.apply_underived(action, state, after);
                    let at = out.targets.len();
                    out.targets.extend(packed.iter().copied());
                    self.packer.update(state, after, &mut out.targets[at..]);
                });
            }
            out.degrees.push((!is_ending).then(|| ((out.targets.len() - first) / width) as u32));
        }
        out.hashes.clear();
        out.hashes.extend(out.targets.chunks_exact(width).map(hash));
        self.states.find_all(&out.targets, &out.hashes, &mut out.ids);
    }

    fn record(&mut self, expansion: &Expansion) {
        if expansion.degrees.contains(&None) {
            self.edges.get_or_insert_with(|| Edges::from_state(self.expanded));
        }
        let endings =
            (self.expanded..).zip(&expansion.degrees).filter(|(_, degree)| degree.is_none());
        self.endings.extend(endings.map(|(id, _)| StateId::new(id)));
        self.expanded += expansion.degrees.len();
        self.edge_count += expansion.ids.len();

        let states = &mut self.states;
        let ids = expansion.ids.iter().enumerate().map(|(edge, id)| {
            id.unwrap_or_else(|| {
                if let Some(&soon) = expansion.hashes.get(edge + 16) {
                    states.touch(soon);
                }
                let target = &expansion.targets[edge * self.packer.width..][..self.packer.width];
                states.insert_hashed(target, expansion.hashes[edge]).0
            })
        });
        match &mut self.edges {
            Some(edges) => edges.extend(&expansion.degrees, ids),
            None => ids.for_each(drop),
        }
    }

    fn take_edges(&mut self) -> Vec<Edges> {
        let earlier = std::mem::replace(&mut self.earlier_edges, Edges::from_state(0));
        [earlier].into_iter().chain(self.edges.take()).collect()
    }

    /// Visits each state from which the edges found lead to an ending, with the fewest actions
    /// that it takes. It uses up the edges.
    pub(crate) fn for_each_finishable(&mut self, mut visit: impl FnMut(State, u32)) {
        let edges = self.take_edges();
        edges::walk_back(edges, self.states.len(), &self.endings, |id, steps| {
            visit(self.state(id), steps)
        });
    }

    /// In a complete graph, the number of states from which some sequence of actions reaches an ending.
    pub fn count_finishable(mut self) -> usize {
        let (edges, states) = (self.take_edges(), self.states.len());
        drop(self.states);
        let mut count = 0;
        edges::walk_back(edges, states, &self.endings, |_, _| count += 1);
        count
    }
}
