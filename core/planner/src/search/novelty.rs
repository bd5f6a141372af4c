//! How new a state is among those that made the same progress (Lipovetzky and Geffner 2017).

use rustc_hash::FxHashMap;

use crate::true_facts;

/// Pairs of facts are tracked only while their tables fit in this many words.
const MAX_PAIR_WORDS: usize = 8 << 20;
/// And only for states of at most this many words.
const MAX_PAIR_WIDTH: usize = 64;

#[derive(Default)]
pub(super) struct Novelty {
    tables: FxHashMap<u32, Table>,
    pair_words: usize,
}

struct Table {
    facts: Vec<u64>,
    /// For each fact, the facts seen together with it. Empty if pairs are not tracked.
    pairs: Vec<u64>,
}

impl Novelty {
    /// 0 if the state has a fact not seen at this progress, 1 if it has such a pair, and else 2.
    pub fn note(&mut self, progress: u32, state: &[u64]) -> u32 {
        let width = state.len();
        let table = self.tables.entry(progress).or_insert_with(|| {
            let words = 64 * width * width;
            let has_room = width <= MAX_PAIR_WIDTH && self.pair_words + words <= MAX_PAIR_WORDS;
            let pairs = vec![0; if has_room { words } else { 0 }];
            self.pair_words += pairs.len();
            Table { facts: vec![0; width], pairs }
        });
        let has_new_fact = absorb(&mut table.facts, state);
        let mut has_new_pair = false;
        if !table.pairs.is_empty() {
            true_facts(state).for_each(|fact| {
                has_new_pair |= absorb(&mut table.pairs[fact.index() * width..], state)
            });
        }
        if has_new_fact { 0 } else { 2 - u32::from(has_new_pair) }
    }

    pub fn bytes(&self) -> usize {
        self.pair_words * size_of::<u64>()
    }
}

/// Adds a state's facts to those seen. Returns whether any was new.
#[inline]
fn absorb(seen: &mut [u64], state: &[u64]) -> bool {
    let mut new = 0;
    for (seen, word) in seen.iter_mut().zip(state) {
        new |= word & !*seen;
        *seen |= word;
    }
    new != 0
}
