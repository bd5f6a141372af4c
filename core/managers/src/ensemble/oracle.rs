//! The one source of chance in a run.

use fastrand::Rng;

/// It draws nothing as a `usize`, which would give other numbers on wasm.
#[derive(Clone)]
pub(super) struct Oracle(Rng);

impl Oracle {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    /// Whether the first wins a draw in proportion to their tokens. With none, it is even.
    pub fn favours(&mut self, first: u32, second: u32) -> bool {
        match u64::from(first) + u64::from(second) {
            0 => self.0.bool(),
            all => self.0.u64(..all) < first.into(),
        }
    }

    pub fn happens(&mut self, percentage: u32) -> bool {
        self.0.u32(..100) < percentage
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        match options {
            [] | [_] => options.first().copied(),
            _ => Some(options[self.0.u32(..options.len() as u32) as usize]),
        }
    }

    /// An index, in proportion to the counts. Some must be above zero.
    pub fn pick_weighted(&mut self, counts: impl Iterator<Item = u32> + Clone) -> usize {
        let mut lot = self.0.u64(..counts.clone().map(u64::from).sum::<u64>());
        let is_drawn = |count: u32| lot.checked_sub(count.into()).map(|rest| lot = rest).is_none();
        counts.clone().position(is_drawn).unwrap_or(0)
    }
}
