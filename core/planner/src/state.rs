//! Packed states: one bit for each fact that can change.

use plotwright_pddl::id_type;

use crate::FactId;

/// An owned state. Functions take `&[u64]`, so that states in a [`crate::StateSet`] need no copy.
pub type State = Box<[u64]>;

id_type!(
    /// A state's place in a [`crate::StateSet`]. Anything else known of it lives in side tables.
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
    set_bits(state.iter().copied())
}

#[inline]
pub(crate) fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = FactId> {
    words.enumerate().flat_map(|(word, bits)| {
        let nonzero = |bits: u64| (bits != 0).then_some(bits);
        std::iter::successors(nonzero(bits), move |bits| nonzero(bits & (bits - 1)))
            .map(move |bits| FactId(word as u32 * 64 + bits.trailing_zeros()))
    })
}

/// A multiplicative hash with every bit of the input folded into the high ones.
#[inline]
pub(crate) fn hash(state: &[u64]) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(ODD);
    mix(state.iter().fold(ODD, |hash, word| mix(hash ^ word)))
}
