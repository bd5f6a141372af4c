//! A priority queue for small integer keys.

use std::collections::{BTreeMap, VecDeque};

/// Keys below this have a bucket of their own; the rare larger ones share a tree.
const DIRECT_KEYS: usize = 1 << 12;

/// Lowest key first, and first in, first out among equals.
pub(super) struct BucketQueue<T> {
    buckets: Vec<VecDeque<T>>,
    overflow: BTreeMap<u32, VecDeque<T>>,
    /// No bucket below this one holds anything.
    lowest: usize,
    len: usize,
}

impl<T> Default for BucketQueue<T> {
    fn default() -> Self {
        Self { buckets: Vec::new(), overflow: BTreeMap::new(), lowest: 0, len: 0 }
    }
}

impl<T> BucketQueue<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn push(&mut self, key: u32, item: T) {
        self.len += 1;
        let index = key as usize;
        if index >= DIRECT_KEYS {
            return self.overflow.entry(key).or_default().push_back(item);
        }
        if index >= self.buckets.len() {
            self.buckets.resize_with(index + 1, VecDeque::new);
        }
        self.buckets[index].push_back(item);
        self.lowest = self.lowest.min(index);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u32, T)> {
        self.len = self.len.checked_sub(1)?;
        while let Some(bucket) = self.buckets.get_mut(self.lowest) {
            if let Some(item) = bucket.pop_front() {
                return Some((self.lowest as u32, item));
            }
            self.lowest += 1;
        }
        let mut entry = self.overflow.first_entry()?;
        let popped = (*entry.key(), entry.get_mut().pop_front()?);
        if entry.get().is_empty() {
            entry.remove();
        }
        Some(popped)
    }

    pub fn first_mut(&mut self) -> Option<&mut T> {
        self.lowest +=
            self.buckets.iter().skip(self.lowest).take_while(|bucket| bucket.is_empty()).count();
        self.buckets.get_mut(self.lowest).or_else(|| self.overflow.values_mut().next())?.front_mut()
    }

    pub fn clear(&mut self) {
        if self.len > 0 {
            self.buckets.iter_mut().skip(self.lowest).for_each(VecDeque::clear);
            self.overflow.clear();
        }
        (self.lowest, self.len) = (0, 0);
    }
}
