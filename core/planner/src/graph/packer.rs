//! Stores a state in as few bits as its mutex groups allow. Derived facts are left out.

use super::mutexes::mutex_groups;
use crate::{FactId, Task, state, true_facts};

/// A packed state is the exclusive or of the codes of its facts. So a successor's comes from its
/// parent's and the few facts that changed.
pub(super) struct Packer {
    /// The number of words in a packed state.
    pub width: usize,
    /// By fact: a word's index, and bits in it.
    codes: Vec<(u32, u64)>,
    fields: Vec<Field>,
}

/// Holds 0 if none of its facts does, and otherwise one more than that fact's index.
struct Field {
    word: usize,
    shift: u32,
    mask: u64,
    facts: Vec<FactId>,
}

impl Packer {
    pub fn new(task: &Task, roots: &[&[u64]]) -> Self {
        let basic = task.derivation.first_derived;
        let mut groups = if basic > 64 { mutex_groups(task, roots) } else { Vec::new() };
        let mut is_grouped = vec![false; basic];
        groups.iter().flatten().for_each(|fact| is_grouped[fact.index()] = true);
        groups.extend(
            (0..basic).filter(|&fact| !is_grouped[fact]).map(|fact| vec![FactId::new(fact)]),
        );

        // First fit, and the groups come largest first.
        let (mut used, mut first_with_room) = (vec![0], 0);
        let (mut codes, mut fields) = (vec![(0, 0); task.facts.len()], Vec::new());
        for facts in groups {
            let bits = facts.len().ilog2() + 1;
            first_with_room +=
                used[first_with_room..].iter().take_while(|&&used| used == 64).count();
            let word = (first_with_room..used.len())
                .find(|&word| used[word] + bits <= 64)
                .unwrap_or(used.len());
            used.resize(used.len().max(word + 1), 0);
            let shift = used[word];
            used[word] += bits;
            (1..)
                .zip(&facts)
                .for_each(|(value, fact)| codes[fact.index()] = (word as u32, value << shift));
            fields.push(Field { word, shift, mask: (1 << bits) - 1, facts });
        }
        Self { width: used.len(), codes, fields }
    }

    pub fn pack(&self, state: &[u64]) -> Vec<u64> {
        let mut packed = vec![0; self.width];
        true_facts(state).for_each(|fact| self.toggle(fact.index(), &mut packed));
        packed
    }

    /// Turns `packed` from standing for `before` to standing for `after`.
    #[inline]
    pub fn update(&self, before: &[u64], after: &[u64], packed: &mut [u64]) {
        for (word, (before, after)) in before.iter().zip(after).enumerate() {
            let mut changed = before ^ after;
            while changed != 0 {
                self.toggle(word * 64 + changed.trailing_zeros() as usize, packed);
                changed &= changed - 1;
            }
        }
    }

    #[inline]
    fn toggle(&self, fact: usize, packed: &mut [u64]) {
        let (word, bits) = self.codes[fact];
        packed[word as usize] ^= bits;
    }

    pub fn unpack(&self, task: &Task, packed: &[u64], state: &mut [u64]) {
        state.fill(0);
        for field in &self.fields {
            let value = (packed[field.word] >> field.shift & field.mask) as usize;
            if let Some(&fact) = field.facts.get(value.wrapping_sub(1)) {
                state::insert(state, fact);
            }
        }
        if !task.derivation.is_empty() {
            task.derivation.update(state);
        }
    }
}
