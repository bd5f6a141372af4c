//! Actions' effects as changes to whole words of a state, side by side in memory.

use super::{Action, ActionId, Effect};
use crate::{FactId, Literal};

/// If the `guard` bits of one word are as in `wanted`, then some bits of a word change.
#[derive(Clone, Copy)]
struct Mask {
    guard_word: u32,
    word: u32,
    guard: u64,
    wanted: u64,
    clear: u64,
    set: u64,
}

pub(crate) struct Masks {
    /// By action: its part of `masks`, or `None` if a condition spans words or has a disjunction.
    ranges: Vec<Option<(u32, u32)>>,
    masks: Vec<Mask>,
}

impl Masks {
    pub fn new(actions: &[Action]) -> Self {
        let mut masks = Vec::new();
        let mut scratch = Vec::new();
        let mut range = |action: &Action| {
            scratch.clear();
            action.effects.iter().try_for_each(|effect| add_masks(effect, &mut scratch))?;
            // Deletes come before adds.
            scratch.sort_by_key(|mask| (mask.set != 0, mask.guard != 0, mask.word));
            scratch.dedup_by(|next, kept| {
                let same = (next.word, next.guard_word, next.guard, next.wanted)
                    == (kept.word, kept.guard_word, kept.guard, kept.wanted);
                if same {
                    (kept.clear, kept.set) = (kept.clear | next.clear, kept.set | next.set);
                }
                same
            });
            let start = masks.len() as u32;
            masks.extend_from_slice(&scratch);
            Some((start, masks.len() as u32))
        };
        Self { ranges: actions.iter().map(&mut range).collect(), masks }
    }

    /// Returns false, having done nothing, if the action has no masks.
    #[inline]
    pub fn apply(&self, action: ActionId, before: &[u64], after: &mut [u64]) -> bool {
        let Some((start, end)) = self.ranges[action.index()] else { return false };
        match (before, &mut *after) {
            ([before], [after]) => *after = *before,
            _ => after.copy_from_slice(before),
        }
        for mask in &self.masks[start as usize..end as usize] {
            let fires = u64::from(before[mask.guard_word as usize] & mask.guard == mask.wanted)
                .wrapping_neg();
            let word = &mut after[mask.word as usize];
            *word = *word & !(mask.clear & fires) | mask.set & fires;
        }
        true
    }
}

fn add_masks(effect: &Effect, masks: &mut Vec<Mask>) -> Option<()> {
    let place = |fact: FactId| (fact.0 / 64, 1u64 << (fact.0 % 64));
    let bits = |literal: &Literal| place(literal.fact());
    let literals = &effect.condition.literals;
    let guard_word = literals.first().map_or(0, |literal| bits(literal).0);
    if !effect.condition.disjunctions.is_empty()
        || literals.iter().any(|literal| bits(literal).0 != guard_word)
    {
        return None;
    }
    let guard = literals.iter().fold(0, |guard, literal| guard | bits(literal).1);
    let wanted = literals
        .iter()
        .filter(|literal| literal.is_positive())
        .fold(0, |wanted, literal| wanted | bits(literal).1);
    masks.extend(effect.results().map(|result| {
        let (word, bit) = bits(&result);
        let (clear, set) = if result.is_positive() { (0, bit) } else { (bit, 0) };
        Mask { guard_word, word, guard, wanted, clear, set }
    }));
    Some(())
}
