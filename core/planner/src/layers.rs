//! Orders a plan into sets of independent actions.

use rustc_hash::FxHashMap;

use crate::{ActionId, Condition, FactId, Literal, Task};

/// Puts each step in the earliest set after every step that it interferes with. The actions of one
/// set can be taken in any order, with the same result.
pub fn layers(task: &Task, steps: &[ActionId]) -> Vec<Vec<ActionId>> {
    // What axioms and derived facts read may change anything, so a step that touches it stands alone.
    let mut automatic = Vec::new();
    task.for_each_automatic_condition(|condition| read_into(condition, &mut automatic));
    automatic.sort_unstable();

    let mut sets: Vec<Vec<ActionId>> = Vec::new();
    // By fact: the first set after all that read it, and after all that change it.
    let mut free_from: FxHashMap<FactId, (usize, usize)> = FxHashMap::default();
    let mut floor = 0;
    for &step in steps {
        let action = task.action(step);
        let mut reads = Vec::new();
        read_into(&action.precondition, &mut reads);
        action.effects.iter().for_each(|effect| read_into(&effect.condition, &mut reads));
        let writes = action.effects.iter().flat_map(|effect| effect.results()).map(Literal::fact);
        let writes: Vec<FactId> = writes.collect();

        let free = |fact: &FactId| free_from.get(fact).copied().unwrap_or_default();
        let after_reads = reads.iter().map(|fact| free(fact).1);
        let after_writes = writes.iter().map(free).map(|(read, written)| read.max(written));
        let mut at = after_reads.chain(after_writes).fold(floor, usize::max);
        if writes.iter().any(|fact| automatic.binary_search(fact).is_ok()) {
            (at, floor) = (sets.len(), sets.len() + 1);
        }
        sets.resize_with(sets.len().max(at + 1), Vec::new);
        sets[at].push(step);
        for fact in reads {
            let (read, _) = free_from.entry(fact).or_default();
            *read = (*read).max(at + 1);
        }
        writes.into_iter().for_each(|fact| free_from.entry(fact).or_default().1 = at + 1);
    }
    sets
}

fn read_into(condition: &Condition, facts: &mut Vec<FactId>) {
    condition.for_each_literal(&mut |literal| facts.push(literal.fact()));
}
