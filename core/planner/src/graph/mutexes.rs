//! Finds groups of facts of which at most one ever holds, such as the places where someone is.
//!
//! A group starts as all the facts of one predicate that share an argument. While some action adds
//! a member without giving one up, the group takes in the family of a fact that the action does give
//! up. Every group is checked against the ground actions, so a wrong guess costs only time.

use plotwright_pddl::model::{ObjectId, PredicateId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Condition, Effect, FactId, Literal, Task};

/// How many families a group may join together.
const MAX_FAMILIES: usize = 5;
/// How many guesses to try from one family.
const MAX_GUESSES: u32 = 24;

/// The facts of a predicate that have one object in one position, or with `None` all of them.
type Family = (PredicateId, Option<(usize, ObjectId)>);

/// An effect, with the precondition and the other effects of its action or axiom.
#[derive(Clone, Copy)]
struct Change<'t> {
    precondition: &'t Condition,
    effect: &'t Effect,
    siblings: &'t [Effect],
}

struct Finder<'t> {
    task: &'t Task,
    roots: &'t [&'t [u64]],
    families: FxHashMap<Family, Vec<FactId>>,
    /// By fact.
    adders: Vec<Vec<Change<'t>>>,
    is_member: Vec<bool>,
    guesses: u32,
}

/// Disjoint groups of two or more facts, for the states reachable from `roots`.
pub(super) fn mutex_groups(task: &Task, roots: &[&[u64]]) -> Vec<Vec<FactId>> {
    let mut finder = Finder::new(task, roots);
    let mut seeds: Vec<Family> = finder.families.keys().copied().collect();
    seeds.sort_unstable();
    let mut groups = Vec::new();
    let mut used = FxHashSet::default();
    for seed in seeds {
        let mut families = vec![seed];
        finder.guesses = 0;
        if !used.contains(&seed) && finder.complete(&mut families) {
            groups.push(finder.members(&families));
            used.extend(families);
        }
    }

    // Greedy cover: a group is taken once no other has more facts left.
    let mut is_taken = vec![false; task.facts.len()];
    let mut queue: std::collections::BinaryHeap<_> =
        groups.into_iter().map(|group| (group.len(), group)).collect();
    let mut disjoint = Vec::new();
    while let Some((size, mut group)) = queue.pop() {
        group.retain(|fact| !is_taken[fact.index()]);
        if group.len() == size && size > 1 {
            group.iter().for_each(|fact| is_taken[fact.index()] = true);
            disjoint.push(group);
        } else if group.len() > 1 {
            queue.push((group.len(), group));
        }
    }
    disjoint
}

impl<'t> Finder<'t> {
    fn new(task: &'t Task, roots: &'t [&'t [u64]]) -> Self {
        let mut families: FxHashMap<Family, Vec<FactId>> = FxHashMap::default();
        for (id, fact) in task.facts[..task.derivation.first_derived].iter().enumerate() {
            for shared in fact.arguments.iter().copied().enumerate().map(Some).chain([None]) {
                families.entry((fact.predicate, shared)).or_default().push(FactId::new(id));
            }
        }
        let mut adders = vec![Vec::new(); task.facts.len()];
        let actions = task.actions.iter().map(|action| (&action.precondition, &action.effects));
        for (precondition, siblings) in
            actions.chain(task.axioms.list.iter().map(|axiom| (&axiom.context, &axiom.effects)))
        {
            for effect in siblings {
                effect.adds.iter().for_each(|fact| {
                    adders[fact.index()].push(Change { precondition, effect, siblings })
                });
            }
        }
        Self { task, roots, families, adders, is_member: vec![false; task.facts.len()], guesses: 0 }
    }

    fn members(&self, families: &[Family]) -> Vec<FactId> {
        let mut members: Vec<FactId> =
            families.iter().flat_map(|family| &self.families[family]).copied().collect();
        members.sort_unstable();
        members.dedup();
        members
    }

    /// Adds families until they make a group. Returns false, with none added, if it cannot.
    fn complete(&mut self, families: &mut Vec<Family>) -> bool {
        self.guesses += 1;
        let members = self.members(families);
        let holding = |root: &[u64]| {
            members.iter().filter(|&&fact| Literal::new(fact, true).holds(root)).count()
        };
        if self.guesses > MAX_GUESSES || self.roots.iter().any(|root| holding(root) > 1) {
            return false;
        }
        members.iter().for_each(|fact| self.is_member[fact.index()] = true);
        let mut changes = members
            .iter()
            .flat_map(|&fact| self.adders[fact.index()].iter().map(move |&change| (fact, change)));
        let threat = changes.find(|&(fact, change)| !self.is_safe(fact, change));
        members.iter().for_each(|fact| self.is_member[fact.index()] = false);
        let Some((_, change)) = threat else { return true };
        if families.len() == MAX_FAMILIES {
            return false;
        }

        let object = families[0].1.map(|(_, object)| object);
        let mut guesses = Vec::new();
        for fact in change
            .needs()
            .filter(|&fact| change.surely_deletes(fact))
            .map(|id| &self.task.facts[id.index()])
        {
            let positions = fact
                .arguments
                .iter()
                .copied()
                .enumerate()
                .filter(|&(_, argument)| Some(argument) == object);
            guesses.extend(
                positions
                    .map(Some)
                    .chain(object.is_none().then_some(None))
                    .map(|shared| (fact.predicate, shared)),
            );
        }
        guesses.retain(|guess| !families.contains(guess));
        guesses.into_iter().any(|guess| {
            families.push(guess);
            self.complete(families) || families.pop().is_none()
        })
    }

    /// Whether adding `fact` leaves at most one member holding, given that at most one did.
    fn is_safe(&self, fact: FactId, change: Change) -> bool {
        let mut needed = change.needs().filter(|need| self.is_member[need.index()]);
        let Some(held) = needed.next() else { return false };
        if needed.any(|other| other != held) {
            return true;
        }
        let adds_another = |sibling: &Effect| {
            let needs_another = |l: &Literal| {
                l.is_positive() && l.fact() != held && self.is_member[l.fact().index()]
            };
            sibling.adds.iter().any(|&add| add != fact && self.is_member[add.index()])
                && !sibling.condition.literals.iter().any(needs_another)
        };
        (held == fact || change.surely_deletes(held)) && !change.siblings.iter().any(adds_another)
    }
}

impl Change<'_> {
    /// Facts that hold whenever the effect happens.
    fn needs(&self) -> impl Iterator<Item = FactId> {
        let literals = self.precondition.literals.iter().chain(&self.effect.condition.literals);
        literals.filter(|literal| literal.is_positive()).map(|literal| literal.fact())
    }

    fn surely_deletes(&self, fact: FactId) -> bool {
        let unconditional =
            self.siblings.first().filter(|sibling| sibling.condition.is_always_true());
        unconditional.into_iter().chain([self.effect]).any(|effect| effect.deletes.contains(&fact))
    }
}

#[cfg(test)]
mod tests {
    use plotwright_testkit::random::{Size, story_world, tangled_task};

    use super::*;
    use crate::{Extras, ground};

    #[test]
    fn no_walk_meets_two_facts_of_one_group() {
        let stories =
            (0..20).map(|seed| story_world(seed, Size { characters: 3, places: 4, things: 3 }));
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), 0);
        for (domain, problem) in (0..1500).map(tangled_task).chain(stories) {
            let task =
                ground(&plotwright_testkit::model(&domain, &problem), &Extras::default()).unwrap();
            let mut state = task.starts[0].clone();
            let groups = mutex_groups(&task, &[&state]);
            found += groups.len();
            for _ in 0..40 {
                let holding = |group: &Vec<FactId>| {
                    group.iter().filter(|&&fact| Literal::new(fact, true).holds(&state)).count()
                };
                assert!(groups.iter().all(|group| holding(group) <= 1), "{domain}\n{problem}");
                let Some(action) = rng.choice(task.enabled(&state)) else { break };
                state = task.apply(action, &state);
            }
        }
        assert!(found > 80);
    }
}
