//! Packed states: one bit for each fact that can change.

use std::hash::Hasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use plotwright_pddl::id_type;
use rustc_hash::FxHasher;

use crate::FactId;

/// An owned state. Functions take `&[u64]`, so that states in a [`StateSet`] need no copy.
pub type State = Box<[u64]>;

id_type!(
    /// A state's place in a [`StateSet`]. Anything else known of it lives in side tables.
    StateId
);

#[inline]
pub(crate) fn contains(state: &[u64], fact: FactId) -> bool {
    state[fact.index() / 64] >> (fact.0 % 64) & 1 == 1
}

#[inline]
pub(crate) fn insert(state: &mut [u64], fact: FactId) {
    state[fact.index() / 64] |= 1 << (fact.0 % 64);
}

#[inline]
pub(crate) fn remove(state: &mut [u64], fact: FactId) {
    state[fact.index() / 64] &= !(1 << (fact.0 % 64));
}

/// The facts that hold in a state, in order.
#[inline]
pub fn true_facts(state: &[u64]) -> impl Iterator<Item = FactId> {
    state.iter().enumerate().flat_map(|(word, &bits)| {
        let nonzero = |bits: u64| (bits != 0).then_some(bits);
        std::iter::successors(nonzero(bits), move |bits| nonzero(bits & (bits - 1)))
            .map(move |bits| FactId(word as u32 * 64 + bits.trailing_zeros()))
    })
}

/// Stores each state once, side by side in one allocation, and numbers them in order of arrival.
#[derive(Clone)]
pub struct StateSet {
    width: usize,
    words: Vec<u64>,
    table: HashTable<StateId>,
}

impl StateSet {
    /// `width` is the number of words in a state.
    pub fn new(width: usize) -> Self {
        Self { width, words: Vec::new(), table: HashTable::new() }
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    pub fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    #[inline]
    pub fn get(&self, id: StateId) -> &[u64] {
        slot(&self.words, self.width, id)
    }

    #[inline]
    pub fn find(&self, state: &[u64]) -> Option<StateId> {
        self.table.find(hash(state), |&id| same(self.get(id), state)).copied()
    }

    /// Returns the state's id, and whether it is new.
    #[inline]
    pub fn insert(&mut self, state: &[u64]) -> (StateId, bool) {
        let next = StateId::new(self.len());
        let stored = |&id: &StateId| slot(&self.words, self.width, id);
        match self.table.entry(hash(state), |id| same(stored(id), state), |id| hash(stored(id))) {
            Entry::Occupied(entry) => (*entry.get(), false),
            Entry::Vacant(entry) => {
                entry.insert(next);
                self.words.extend_from_slice(state);
                (next, true)
            }
        }
    }

    /// The memory that the states and their index take.
    pub fn bytes(&self) -> usize {
        self.words.len() * size_of::<u64>() + self.table.allocation_size()
    }
}

#[inline]
fn slot(words: &[u64], width: usize, id: StateId) -> &[u64] {
    &words[id.index() * width..][..width]
}

/// States are a few words long, where a plain loop beats a call to `memcmp`.
#[inline]
fn same(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

#[inline]
fn hash(state: &[u64]) -> u64 {
    let mut hasher = FxHasher::default();
    // A multiplicative hash carries only upwards, so fold each word's high bits down first.
    state.iter().for_each(|word| hasher.write_u64(word ^ word >> 29));
    hasher.finish()
}
