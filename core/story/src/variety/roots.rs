//! The worlds in which a story may begin.

use indexmap::IndexSet;
use plotwright_planner::{FactId, State, Task};
use rustc_hash::FxBuildHasher;

use super::Variety;

/// The starts, before any clause or goal is switched.
pub struct Bases<'a> {
    pub under_domain: &'a [State],
    pub under_libraries: &'a [State],
    /// The switches that may be combined with the domain's own rules.
    pub clauses: Vec<FactId>,
}

impl Variety {
    /// Takes those with the fewest changes, whatever their goal, so that every goal has its share.
    pub(super) fn find_roots(&mut self, task: &Task, bases: Bases) {
        let fallbacks = self.switches.iter().filter(|switch| switch.rank.goal > 0);
        let goals: Vec<Option<FactId>> =
            [None].into_iter().chain(fallbacks.map(|switch| Some(switch.fact))).collect();
        let mut sets = subsets(bases.clauses.len()).map(|set| (bases.under_domain, set));
        let unchanged = sets.next().into_iter();
        let rule_sets = unchanged.chain([(bases.under_libraries, Vec::new())]).chain(sets);

        let mut roots = IndexSet::<State, FxBuildHasher>::default();
        'all: for (starts, off) in rule_sets {
            for &goal in &goals {
                for start in starts {
                    let switches = off.iter().map(|&clause| bases.clauses[clause]).chain(goal);
                    roots.insert(task.assuming(start, switches));
                    if roots.len() > Self::MAX_ROOTS {
                        break 'all;
                    }
                }
            }
        }
        self.is_complete = roots.len() <= Self::MAX_ROOTS;
        let mut roots: Vec<State> = roots.into_iter().take(Self::MAX_ROOTS).collect();
        roots.sort_by_key(|root| self.rank(root));
        self.roots = roots;
    }
}

/// The subsets of `0..count`, the smallest first.
fn subsets(count: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some(Vec::new()), move |set: &Vec<usize>| {
        let size = set.len();
        match (0..size).rfind(|&at| set[at] + size - at < count) {
            Some(at) => Some(set[..at].iter().copied().chain(set[at] + 1..).take(size).collect()),
            None => (size < count).then(|| (0..=size).collect()),
        }
    })
}
