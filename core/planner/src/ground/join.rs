//! Finds every binding under which a clause's atoms are all reachable, each exactly once.

use std::hash::Hasher;

use indexmap::IndexSet;
use plotwright_pddl::model::{Atom, ObjectId, PredicateId, Term, VariableId};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use super::TooLarge;
use super::clause::Clause;
use super::facts::FactTable;
use super::instantiate::Instantiator;
use crate::FactId;

/// A predicate, and the argument positions by which its facts are looked up.
type IndexKeys = IndexSet<(PredicateId, Vec<usize>), FxBuildHasher>;

/// One order in which to bind a clause's variables.
struct JoinPlan<'m> {
    clause: usize,
    /// Matched against the newest fact. Clauses over static facts alone have none.
    trigger: Option<Pattern<'m>>,
    moves: Vec<Move<'m>>,
    /// Atoms whose variables the first so many moves have bound, and so need only be looked up.
    checks: Vec<Vec<Check<'m>>>,
}

struct Pattern<'m> {
    atom: &'m Atom,
    /// By position: whether matching binds the variable there, rather than compares with it.
    binds: Vec<bool>,
}

struct Check<'m> {
    atom: &'m Atom,
    precedes_trigger: bool,
}

enum Move<'m> {
    Match { pattern: Pattern<'m>, index: usize, precedes_trigger: bool },
    Enumerate(VariableId),
}

pub(super) struct Joiner<'c, 'm> {
    clauses: &'c [Clause<'m>],
    plans: Vec<JoinPlan<'m>>,
    keys: IndexKeys,
    /// For each of `keys`, the facts taken up so far, by the hash of those arguments.
    indexes: Vec<FxHashMap<u64, Vec<FactId>>>,
    is_taken_up: Vec<bool>,
}

impl<'c, 'm> Joiner<'c, 'm> {
    pub fn new(clauses: &'c [Clause<'m>], facts: &FactTable) -> Self {
        let mut keys = IndexKeys::default();
        let mut plans = Vec::new();
        for (index, clause) in clauses.iter().enumerate() {
            let atoms: Vec<&Atom> = clause.body.atoms().collect();
            let mut triggers: Vec<Option<usize>> = (0..atoms.len())
                .filter(|&i| !facts.is_static(atoms[i].predicate))
                .map(Some)
                .collect();
            if triggers.is_empty() {
                triggers.push(None);
            }
            for trigger in triggers {
                plans.push(JoinPlan::new(index, clause, &atoms, trigger, &mut keys));
            }
        }
        let indexes = vec![FxHashMap::default(); keys.len()];
        Self { clauses, plans, keys, indexes, is_taken_up: Vec::new() }
    }

    /// Runs until no new fact is reachable. Past a limit, returns the clause that cost the most.
    pub fn run(&mut self, out: &mut Instantiator<'m>) -> Result<(), usize> {
        let mut indexes_of = vec![Vec::new(); out.facts.predicate_count()];
        let mut plans_of = indexes_of.clone();
        self.keys.iter().enumerate().for_each(|(index, key)| indexes_of[key.0.index()].push(index));
        let mut untriggered = Vec::new();
        for (index, plan) in self.plans.iter().enumerate() {
            match &plan.trigger {
                Some(pattern) => plans_of[pattern.atom.predicate.index()].push(index),
                None => untriggered.push(index),
            }
        }

        let predicate = |facts: &FactTable, id: FactId| facts.facts[id.index()].predicate;
        for &id in &out.facts.reached {
            if out.facts.is_static(predicate(&out.facts, id)) {
                self.take_up(id, &out.facts, &indexes_of);
            }
        }
        let mut spent = vec![0; self.clauses.len()];
        self.run_plans(&untriggered, None, out, &mut spent)?;
        let mut next = 0;
        while let Some(&id) = out.facts.reached.get(next) {
            next += 1;
            let predicate = predicate(&out.facts, id);
            if !out.facts.is_static(predicate) {
                self.take_up(id, &out.facts, &indexes_of);
                self.run_plans(&plans_of[predicate.index()], Some(id), out, &mut spent)?;
            }
        }
        Ok(())
    }

    fn take_up(&mut self, id: FactId, facts: &FactTable, indexes_of: &[Vec<usize>]) {
        let fact = &facts.facts[id.index()];
        self.is_taken_up.resize(facts.facts.len(), false);
        self.is_taken_up[id.index()] = true;
        for &index in &indexes_of[fact.predicate.index()] {
            let key = hash(self.keys[index].1.iter().map(|&position| fact.arguments[position]));
            self.indexes[index].entry(key).or_default().push(id);
        }
    }

    fn run_plans(
        &self,
        plans: &[usize],
        newest: Option<FactId>,
        out: &mut Instantiator<'m>,
        spent: &mut [u64],
    ) -> Result<(), usize> {
        let mut binding = Vec::new();
        for plan in plans.iter().map(|&index| &self.plans[index]) {
            let clause = &self.clauses[plan.clause];
            binding.resize(clause.ranges.len(), ObjectId(0));
            if let (Some(pattern), Some(id)) = (&plan.trigger, newest)
                && !pattern.unify(&out.facts.facts[id.index()].arguments, clause, &mut binding)
            {
                continue;
            }
            let before = out.meter.steps;
            let result = self.extend(plan, 0, newest, &mut binding, out);
            spent[plan.clause] += out.meter.steps - before;
            result.map_err(|_| (0..spent.len()).max_by_key(|&i| spent[i]).unwrap_or_default())?;
        }
        Ok(())
    }

    /// Where several atoms match the newest fact, only the first of them reports the binding.
    fn extend(
        &self,
        plan: &JoinPlan<'m>,
        depth: usize,
        newest: Option<FactId>,
        binding: &mut [ObjectId],
        out: &mut Instantiator<'m>,
    ) -> Result<(), TooLarge> {
        for check in &plan.checks[depth] {
            out.meter.step()?;
            let found = out.find(check.atom, binding);
            let is_known = found.is_some_and(|id| self.is_taken_up.get(id.index()) == Some(&true));
            if !is_known || (check.precedes_trigger && found == newest) {
                return Ok(());
            }
        }
        let clause = &self.clauses[plan.clause];
        match plan.moves.get(depth) {
            None => out.instance(clause, binding)?,
            Some(Move::Enumerate(variable)) => {
                for &object in &clause.ranges[variable.index()] {
                    out.meter.step()?;
                    binding[variable.index()] = object;
                    self.extend(plan, depth + 1, newest, binding, out)?;
                }
            }
            Some(Move::Match { pattern, index, precedes_trigger }) => {
                let positions = self.keys[*index].1.iter();
                let key = hash(positions.map(|&at| pattern.atom.terms[at].resolve(binding)));
                for &id in self.indexes[*index].get(&key).into_iter().flatten() {
                    out.meter.step()?;
                    if !(*precedes_trigger && Some(id) == newest)
                        && pattern.unify(&out.facts.facts[id.index()].arguments, clause, binding)
                    {
                        self.extend(plan, depth + 1, newest, binding, out)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl<'m> JoinPlan<'m> {
    fn new(
        index: usize,
        clause: &Clause<'m>,
        atoms: &[&'m Atom],
        trigger: Option<usize>,
        keys: &mut IndexKeys,
    ) -> Self {
        let mut bound = vec![false; clause.ranges.len()];
        let mut plan = Self {
            clause: index,
            trigger: trigger.map(|at| Pattern::new(atoms[at], &mut bound)),
            moves: Vec::new(),
            checks: Vec::new(),
        };
        let precedes_trigger = |at: usize| trigger.is_some_and(|trigger| at < trigger);
        let mut left: Vec<usize> = (0..atoms.len()).filter(|&at| Some(at) != trigger).collect();
        loop {
            let is_bound = |term: &Term| !matches!(term, Term::Variable(v) if !bound[v.index()]);
            let unbound = |at: usize| atoms[at].terms.iter().filter(|term| !is_bound(term)).count();
            let ready = left.extract_if(.., |at| unbound(*at) == 0);
            let check = |at| Check { atom: atoms[at], precedes_trigger: precedes_trigger(at) };
            plan.checks.push(ready.map(check).collect());

            // An atom that shares no variable with those before it would make a cross product.
            let rank = |&at: &usize| (unbound(at) == atoms[at].terms.len(), unbound(at));
            if let Some(at) = left.iter().copied().min_by_key(rank) {
                left.retain(|&other| other != at);
                let terms = &atoms[at].terms;
                let known = (0..terms.len()).filter(|&i| is_bound(&terms[i])).collect();
                let (index, _) = keys.insert_full((atoms[at].predicate, known));
                let pattern = Pattern::new(atoms[at], &mut bound);
                plan.moves.push(Move::Match {
                    pattern,
                    index,
                    precedes_trigger: precedes_trigger(at),
                });
            } else if let Some(&variable) = clause.body.variables.iter().find(|v| !bound[v.index()])
            {
                bound[variable.index()] = true;
                plan.moves.push(Move::Enumerate(variable));
            } else {
                return plan;
            }
        }
    }
}

impl<'m> Pattern<'m> {
    fn new(atom: &'m Atom, bound: &mut [bool]) -> Self {
        let binds = atom.terms.iter().map(|term| match term {
            Term::Variable(variable) => !std::mem::replace(&mut bound[variable.index()], true),
            Term::Object(_) => false,
        });
        Self { atom, binds: binds.collect() }
    }

    fn unify(&self, arguments: &[ObjectId], clause: &Clause, binding: &mut [ObjectId]) -> bool {
        let slots = self.atom.terms.iter().zip(&self.binds).zip(arguments);
        slots.into_iter().all(|((&term, &binds), &object)| match term {
            Term::Variable(variable) if binds => {
                binding[variable.index()] = object;
                clause.ranges[variable.index()].binary_search(&object).is_ok()
            }
            _ => term.resolve(binding) == object,
        })
    }
}

/// Collisions are harmless, since each candidate is unified afterwards.
fn hash(objects: impl Iterator<Item = ObjectId>) -> u64 {
    let mut hasher = FxHasher::default();
    objects.for_each(|object| hasher.write_u32(object.0));
    hasher.finish()
}
