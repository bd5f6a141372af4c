//! Causal links: which step of a plan supplies what a later step, or the goal, needs.

use rustc_hash::FxHashMap;

use crate::{ActionId, Literal, State, Task, true_facts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CausalLink {
    /// The step that makes the literal true, or `None` if it holds from the start.
    pub from: Option<usize>,
    pub literal: Literal,
    /// The step that needs it, or `None` for the goal.
    pub to: Option<usize>,
}

/// The links of a valid plan. A step needs its precondition, and the conditions of its effects
/// that fire. What a step's axioms and derived facts change is credited to the step.
pub fn causal_links(task: &Task, start: &[u64], steps: &[ActionId]) -> Vec<CausalLink> {
    let mut links = Vec::new();
    let mut last_change = FxHashMap::default();
    let mut state = State::from(start);
    for index in 0..=steps.len() {
        let mut needs = Vec::new();
        let action = steps.get(index).map(|&id| task.action(id));
        action.map_or(&task.goal, |action| &action.precondition).support(&state, &mut needs);
        let effects = action.into_iter().flat_map(|action| &action.effects);
        for effect in effects.filter(|effect| effect.condition.holds(&state)) {
            effect.condition.support(&state, &mut needs);
        }
        needs.sort_unstable();
        needs.dedup();
        links.extend(needs.into_iter().map(|literal| CausalLink {
            from: last_change.get(&literal.fact()).copied(),
            literal,
            to: action.map(|_| index),
        }));

        if let Some(&step) = steps.get(index) {
            let after = task.apply(step, &state);
            let changed: State = state.iter().zip(&after).map(|(a, b)| a ^ b).collect();
            last_change.extend(true_facts(&changed).map(|fact| (fact, index)));
            state = after;
        }
    }
    links
}
