//! Numbers the facts that can change, and builds the task over those alone.

use plotwright_pddl::model::{Fact, Model};

use super::facts::FactTable;
use super::instantiate::Instances;
use crate::condition::Fate;
use crate::matcher::Matcher;
use crate::task::{Axiom, Axioms, Derivation, Masks, Rule};
use crate::{Action, Condition, Effect, FactId, State, Task, state};

/// `conditions` are the goal, then the queries.
pub(super) fn assemble(
    model: &Model,
    table: FactTable,
    mut instances: Instances,
    starts: &[&[Fact]],
    conditions: Vec<Condition>,
) -> Task {
    let is_derived = |fact: &Fact| model.predicates[fact.predicate.index()].stratum.is_some();
    let (mut varying, constant) = split_by_change(&table, &instances, starts.len());
    varying.sort_unstable_by_key(|id| {
        (is_derived(&table.facts[id.index()]), &table.facts[id.index()])
    });
    let mut fates: Vec<Fate> = table.is_reached.iter().map(|&holds| Fate::Always(holds)).collect();
    for (index, id) in varying.iter().enumerate() {
        fates[id.index()] = Fate::Varies(FactId::new(index));
    }
    let look_up = |ids: &[FactId]| ids.iter().map(|id| table.facts[id.index()].clone()).collect();
    let (facts, constants): (Vec<Fact>, Vec<Fact>) = (look_up(&varying), look_up(&constant));
    let likelihood = likelihood(model, &table, &varying);

    instances.actions.sort_unstable_by(|a, b| a.step.cmp(&b.step));
    let actions = instances.actions.into_iter().filter_map(|action| {
        let precondition = action.precondition.simplified(&fates)?;
        Some(Action { precondition, effects: simplified(action.effects, &fates), ..action })
    });
    let actions: Vec<Action> = actions.collect();

    let rules = instances.rules.into_iter().filter_map(|rule| {
        let Fate::Varies(head) = fates[rule.head.index()] else { return None };
        Some(Rule { head, body: rule.body.simplified(&fates)?, ..rule })
    });
    let first_derived = facts.partition_point(|fact| !is_derived(fact));

    instances.axioms.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let axioms = instances.axioms.into_iter().filter_map(|(_, axiom)| {
        let (context, effects) =
            (axiom.context.simplified(&fates)?, simplified(axiom.effects, &fates));
        (!effects.is_empty()).then_some(Axiom { context, effects, ..axiom })
    });

    let mut queries: Vec<Condition> = (conditions.into_iter())
        .map(|condition| condition.simplified(&fates).unwrap_or_else(Condition::never))
        .collect();
    let mut task = Task {
        enabled: Matcher::new(actions.iter().map(|action| &action.precondition), &likelihood),
        masks: Masks::new(&actions),
        derivation: Derivation::new(rules.collect(), first_derived, &likelihood).into(),
        axioms: Axioms::new(axioms.collect(), &likelihood).into(),
        goal: queries.remove(0),
        starts: Vec::new(),
        queries,
        actions,
        constants,
        facts: facts.into(),
    };
    for start in starts {
        let mut state: State = vec![0; task.facts.len().div_ceil(64).max(1)].into();
        for id in start.iter().filter_map(|fact| table.find(fact.predicate, &fact.arguments)) {
            if let Fate::Varies(fact) = fates[id.index()] {
                state::insert(&mut state, fact);
            }
        }
        task.settle(&mut state);
        task.starts.push(state);
    }
    task
}

/// Splits the reachable facts into those that can change and those that always hold.
fn split_by_change(
    table: &FactTable,
    instances: &Instances,
    starts: usize,
) -> (Vec<FactId>, Vec<FactId>) {
    let mut lasts: Vec<bool> =
        table.start_count.iter().map(|&count| count as usize == starts).collect();
    let of_actions = instances.actions.iter().flat_map(|action| &action.effects);
    let of_axioms = instances.axioms.iter().flat_map(|(_, axiom)| &axiom.effects);
    for fact in of_actions.chain(of_axioms).flat_map(|effect| &effect.deletes) {
        lasts[fact.index()] = false;
    }
    table.reached.iter().partition(|id| !lasts[id.index()])
}

/// Guesses how often each fact holds, in thousandths, from its predicate's share at the start.
fn likelihood(model: &Model, table: &FactTable, varying: &[FactId]) -> Vec<u32> {
    let mut counts = vec![(0u64, 0u64); model.predicates.len()];
    let predicate = |id: &FactId| table.facts[id.index()].predicate.index();
    for id in varying {
        counts[predicate(id)].0 += u64::from(table.start_count[id.index()] > 0);
        counts[predicate(id)].1 += 1;
    }
    let share = |(holding, all): (u64, u64)| (1000 * (holding + 1) / (all + 1)) as u32;
    varying.iter().map(|id| share(counts[predicate(id)])).collect()
}

/// Renumbers effects, drops those that do nothing, and merges the unconditional ones.
fn simplified(mut effects: Vec<Effect>, fates: &[Fate]) -> Vec<Effect> {
    let renumber = |fact: &mut FactId| match fates[fact.index()] {
        Fate::Varies(id) => {
            *fact = id;
            true
        }
        Fate::Always(_) => false,
    };
    effects.retain_mut(|effect| {
        effect.adds.retain_mut(renumber);
        effect.deletes.retain_mut(renumber);
        let Some(condition) = std::mem::take(&mut effect.condition).simplified(fates) else {
            return false;
        };
        effect.condition = condition;
        !(effect.adds.is_empty() && effect.deletes.is_empty())
    });
    effects.sort_by_key(|effect| !effect.condition.is_always_true());
    effects.dedup_by(|next, kept| {
        let same = next.condition == kept.condition;
        if same {
            kept.adds.append(&mut next.adds);
            kept.deletes.append(&mut next.deletes);
        }
        same
    });
    effects
}
