//! Stores each state once, and numbers them in order of arrival.
//!
//! The table is our own because large graphs need two things that general tables do not offer:
//! lookups in batches, whose cache misses overlap, and growth that never needs the whole table twice.

use crate::StateId;
use crate::state::hash;

/// A table is split into this many once it is large, and each part then grows by itself.
const SHARDS: usize = 256;
const SPLIT_AT: usize = 1 << 16;
/// A shard with fewer slots is kept half empty, for speed. Beyond that, memory matters more.
const ROOMY_SLOTS: usize = 1 << 19;
/// How many lookups ahead to ask for memory.
const LOOKAHEAD: usize = 12;

#[derive(Clone)]
pub struct StateSet {
    width: usize,
    words: Vec<u64>,
    len: usize,
    shards: Vec<Shard>,
}

/// Open addressing with linear probing. A slot is 0, or the high half of a state's hash above one
/// more than its id. That half also gives the slot's place, so growing reads no state.
#[derive(Clone)]
struct Shard {
    slots: Vec<u64>,
    len: usize,
}

const TAG: u64 = !0 << 32;

/// Asks for a word to be brought into the cache, without waiting for it.
#[inline]
fn prefetch(word: &u64) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(word).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(*word);
}

impl Shard {
    fn with_slots(slots: usize) -> Self {
        Self { slots: vec![0; slots], len: 0 }
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The first id with this hash that `accepts` takes, or else the free slot where it would go.
    #[inline]
    fn probe(&self, hash: u64, accepts: impl Fn(StateId) -> bool) -> Result<StateId, usize> {
        let mut at = self.home(hash);
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                return Err(at);
            }
            if (slot ^ hash) & TAG == 0 && accepts(StateId(slot as u32 - 1)) {
                return Ok(StateId(slot as u32 - 1));
            }
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
    }

    #[inline]
    fn fill(&mut self, at: usize, hash: u64, id: StateId) {
        self.slots[at] = hash & TAG | u64::from(id.0 + 1);
        self.len += 1;
        let quarters = if self.slots.len() < ROOMY_SLOTS { 2 } else { 3 };
        if self.len * 4 > self.slots.len() * quarters {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.slots.len();
        let mut grown =
            Self::with_slots(if size < ROOMY_SLOTS / 2 { size * 2 } else { size + size / 2 });
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            if let Err(at) = grown.probe(slot, |_| false) {
                grown.slots[at] = slot;
            }
        }
        self.slots = grown.slots;
    }
}

impl StateSet {
    /// `width` is the number of words in a state.
    pub fn new(width: usize) -> Self {
        Self { width, words: Vec::new(), len: 0, shards: vec![Shard::with_slots(16)] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn get(&self, id: StateId) -> &[u64] {
        &self.words[id.index() * self.width..][..self.width]
    }

    /// The bits just below the tag pick the shard.
    #[inline]
    fn shard_of(&self, hash: u64) -> usize {
        (hash >> 24) as usize & (self.shards.len() - 1)
    }

    #[inline(always)]
    fn probe(&self, state: &[u64], hash: u64) -> Result<StateId, usize> {
        // States are a few words long, where a plain loop beats a call to `memcmp`.
        self.shards[self.shard_of(hash)]
            .probe(hash, |id| self.get(id).iter().zip(state).all(|(a, b)| a == b))
    }

    #[inline]
    pub fn find(&self, state: &[u64]) -> Option<StateId> {
        self.probe(state, hash(state)).ok()
    }

    /// Starts the load of the slot for a hash, so that it is in the cache when it is needed.
    #[inline]
    pub(crate) fn touch(&self, hash: u64) {
        let shard = &self.shards[self.shard_of(hash)];
        prefetch(&shard.slots[shard.home(hash)]);
    }

    /// Looks up many states, which lie end to end, and replaces `ids` with the results.
    pub(crate) fn find_all(&self, states: &[u64], hashes: &[u64], ids: &mut Vec<Option<StateId>>) {
        ids.clear();
        let hash_ahead = |at: usize| hashes.get(at).copied().filter(|_| self.shards.len() > 1);
        for (at, (state, &hash)) in states.chunks_exact(self.width).zip(hashes).enumerate() {
            // First the slot is fetched, and a while later the state that it names.
            hash_ahead(at + 2 * LOOKAHEAD).into_iter().for_each(|hash| self.touch(hash));
            if let Some(hash) = hash_ahead(at + LOOKAHEAD) {
                let shard = &self.shards[self.shard_of(hash)];
                let slot = shard.slots[shard.home(hash)];
                let id = if (slot ^ hash) & TAG == 0 { (slot as u32).saturating_sub(1) } else { 0 };
                prefetch(&self.words[id as usize * self.width]);
            }
            ids.push(self.probe(state, hash).ok());
        }
    }

    /// Returns the state's id, and whether it is new.
    #[inline]
    pub fn insert(&mut self, state: &[u64]) -> (StateId, bool) {
        self.insert_hashed(state, hash(state))
    }

    #[inline]
    pub(crate) fn insert_hashed(&mut self, state: &[u64], hash: u64) -> (StateId, bool) {
        let at = match self.probe(state, hash) {
            Ok(id) => return (id, false),
            Err(at) => at,
        };
        let (id, shard) = (StateId::new(self.len), self.shard_of(hash));
        self.shards[shard].fill(at, hash, id);
        self.words.extend(state.iter().copied());
        self.len += 1;
        if self.len == SPLIT_AT {
            self.split();
        }
        (id, true)
    }

    #[cold]
    fn split(&mut self) {
        // Shards of different sizes grow at different times, which keeps the total smooth.
        self.shards = (0..SHARDS)
            .map(|shard| Shard::with_slots((4 * SPLIT_AT / SHARDS) * (SHARDS + shard) / SHARDS))
            .collect();
        for id in (0..self.len).map(StateId::new) {
            let hash = hash(self.get(id));
            let shard = self.shard_of(hash);
            if let Err(at) = self.shards[shard].probe(hash, |_| false) {
                self.shards[shard].fill(at, hash, id);
            }
        }
    }

    /// The memory that the states and their index take.
    pub fn bytes(&self) -> usize {
        (self.words.len() + self.shards.iter().map(|shard| shard.slots.len()).sum::<usize>())
            * size_of::<u64>()
    }
}
