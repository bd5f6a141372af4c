//! A graph's edges in four bytes each, and the search backwards from its endings.

use std::ops::Range;

use crate::StateId;

/// The edges out of a run of states.
pub(super) struct Edges {
    first_source: usize,
    /// For each state, where its edges end in `targets`.
    ends: Vec<u32>,
    targets: Vec<StateId>,
}

impl Edges {
    pub fn from_state(first_source: usize) -> Self {
        Self { first_source, ends: Vec::new(), targets: Vec::new() }
    }

    pub fn sources(&self) -> Range<usize> {
        self.first_source..self.first_source + self.ends.len()
    }

    pub fn extend(&mut self, degrees: &[Option<u32>], targets: impl Iterator<Item = StateId>) {
        let mut end = self.targets.len() as u32;
        self.ends.extend(degrees.iter().map(|degree| {
            end += degree.unwrap_or(0);
            end
        }));
        self.targets.extend(targets);
    }
}

/// Visits each state that leads to one of `endings`, nearest first, with its distance.
pub(super) fn walk_back(
    parts: Vec<Edges>,
    states: usize,
    endings: &[StateId],
    mut visit: impl FnMut(StateId, u32),
) {
    if endings.is_empty() {
        return;
    }
    // Reverse the edges by counting sort: afterwards `starts[s]..starts[s + 1]` lead into `s`.
    let mut starts = vec![0u32; states + 1];
    parts.iter().flat_map(|part| &part.targets).for_each(|target| starts[target.index()] += 1);
    (1..starts.len()).for_each(|state| starts[state] += starts[state - 1]);
    let mut sources = vec![0u32; starts[states] as usize];
    for part in parts {
        let mut begin = 0;
        for (source, &end) in part.sources().zip(&part.ends) {
            for target in &part.targets[begin..end as usize] {
                starts[target.index()] -= 1;
                sources[starts[target.index()] as usize] = source as u32;
            }
            begin = end as usize;
        }
    }

    let mut met = vec![0u64; states.div_ceil(64)];
    let mut is_new = |state: u32| {
        let (word, bit) = (&mut met[state as usize / 64], 1 << (state % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let mut layer: Vec<u32> =
        endings.iter().map(|ending| ending.0).filter(|&ending| is_new(ending)).collect();
    let (mut next, mut distance) = (Vec::new(), 0);
    while !layer.is_empty() {
        for state in layer.drain(..) {
            visit(StateId(state), distance);
            let before =
                &sources[starts[state as usize] as usize..starts[state as usize + 1] as usize];
            next.extend(before.iter().copied().filter(|&source| is_new(source)));
        }
        std::mem::swap(&mut layer, &mut next);
        distance += 1;
    }
}
