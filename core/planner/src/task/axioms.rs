//! Glaive-style axioms: effects that happen by themselves until none changes anything.

use std::sync::OnceLock;

use plotwright_pddl::{Diagnostic, Location};

use super::{Derivation, Effect, apply_effects};
use crate::Condition;
use crate::matcher::Matcher;

/// Axioms that count in binary can run for ever without repeating a state.
const MAX_PASSES: u32 = 100_000;

pub(crate) struct Axiom {
    pub context: Condition,
    pub effects: Vec<Effect>,
    pub location: Location,
}

pub(crate) struct Axioms {
    pub list: Vec<Axiom>,
    matcher: Matcher,
    /// The first axiom that was seen never to settle.
    restless: OnceLock<usize>,
}

impl Axioms {
    pub fn new(list: Vec<Axiom>, likelihood: &[u32]) -> Self {
        let matcher = Matcher::new(list.iter().map(|axiom| &axiom.context), likelihood);
        Self { list, matcher, restless: OnceLock::new() }
    }

    /// `watch` is told of each axiom that changes the state, with the states around it.
    pub fn run(
        &self,
        state: &mut [u64],
        derivation: &Derivation,
        mut watch: impl FnMut(&Axiom, &[u64], &[u64]),
    ) {
        // Brent's cycle detection: compare with the state at the last power of two.
        let mut landmark = Vec::new();
        for pass in 1.. {
            let Some(fired) = self.pass(state, derivation, &mut watch) else { return };
            if *state == *landmark || pass == MAX_PASSES || self.restless.get().is_some() {
                self.restless.get_or_init(|| fired);
                return;
            }
            if u32::is_power_of_two(pass) {
                landmark = state.to_vec();
            }
        }
    }

    /// Fires the axioms that hold, in order. Returns the last one that changed the state.
    fn pass(
        &self,
        state: &mut [u64],
        derivation: &Derivation,
        watch: &mut impl FnMut(&Axiom, &[u64], &[u64]),
    ) -> Option<usize> {
        let mut ready = Vec::new();
        self.matcher.for_each_match(state, |i| &self.list[i].context, |i| ready.push(i));
        ready.sort_unstable();
        let mut fired = None;
        let mut before = Vec::new();
        for index in ready {
            let axiom = &self.list[index];
            if axiom.context.holds(state) {
                state[..].clone_into(&mut before);
                apply_effects(&axiom.effects, &before, state);
                if *state != *before {
                    derivation.update(state);
                    watch(axiom, &before, state);
                    fired = Some(index);
                }
            }
        }
        fired
    }

    pub fn fault(&self) -> Option<Diagnostic> {
        let axiom = &self.list[*self.restless.get()?];
        let message = "this `:axiom` never settles: what it changes keeps being changed back";
        let hint =
            "make its `:context` false once it has fired, and see that no other axiom undoes it";
        Some(Diagnostic::error(&axiom.location, message).with_hint(hint))
    }
}
