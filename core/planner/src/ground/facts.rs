//! The facts that grounding has met so far.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use plotwright_pddl::model::{Effect, Fact, Model, ObjectId, PredicateId};
use rustc_hash::FxBuildHasher;

use crate::FactId;

/// Ids here are provisional: the finished task renumbers the facts that can change.
pub(super) struct FactTable {
    pub facts: Vec<Fact>,
    table: HashTable<FactId>,
    pub is_reached: Vec<bool>,
    /// The facts that can hold, in the order found.
    pub reached: Vec<FactId>,
    /// By fact: in how many of the initial states it holds.
    pub start_count: Vec<u32>,
    /// By predicate: whether every state agrees on it.
    is_static: Vec<bool>,
}

impl FactTable {
    pub fn new(model: &Model, starts: &[&[Fact]]) -> Self {
        let mut table = Self {
            facts: Vec::new(),
            table: HashTable::new(),
            is_reached: Vec::new(),
            reached: Vec::new(),
            start_count: Vec::new(),
            is_static: model.predicates.iter().map(|p| p.stratum.is_none()).collect(),
        };
        for start in starts {
            let mut ids: Vec<FactId> =
                start.iter().map(|fact| table.intern(fact.predicate, &fact.arguments)).collect();
            ids.sort_unstable();
            ids.dedup();
            for id in ids {
                table.reach(id);
                table.start_count[id.index()] += 1;
            }
        }
        for (fact, &count) in table.facts.iter().zip(&table.start_count) {
            table.is_static[fact.predicate.index()] &= count as usize == starts.len();
        }
        let effects = model.schemas.iter().map(|schema| &schema.effect);
        for effect in effects.chain(model.axioms.iter().map(|axiom| &axiom.implies)) {
            table.note_changes(effect);
        }
        table
    }

    fn note_changes(&mut self, effect: &Effect) {
        match effect {
            Effect::Add(atom) | Effect::Delete(atom) => {
                self.is_static[atom.predicate.index()] = false
            }
            Effect::And(parts) => parts.iter().for_each(|part| self.note_changes(part)),
            Effect::When(_, inner, _) | Effect::Forall(_, inner) => self.note_changes(inner),
            Effect::Cost(_) | Effect::Adopt(_) | Effect::Abandon(_) => {}
        }
    }

    pub fn predicate_count(&self) -> usize {
        self.is_static.len()
    }

    pub fn is_static(&self, predicate: PredicateId) -> bool {
        self.is_static[predicate.index()]
    }

    pub fn find(&self, predicate: PredicateId, arguments: &[ObjectId]) -> Option<FactId> {
        let same = |id: &FactId| {
            let fact = &self.facts[id.index()];
            fact.predicate == predicate && *fact.arguments == *arguments
        };
        self.table.find(hash(predicate, arguments), same).copied()
    }

    pub fn intern(&mut self, predicate: PredicateId, arguments: &[ObjectId]) -> FactId {
        self.find(predicate, arguments).unwrap_or_else(|| {
            let id = FactId::new(self.facts.len());
            self.facts.push(Fact { predicate, arguments: arguments.into() });
            self.is_reached.push(false);
            self.start_count.push(0);
            self.table.insert_unique(hash(predicate, arguments), id, |id| {
                let fact = &self.facts[id.index()];
                hash(fact.predicate, &fact.arguments)
            });
            id
        })
    }

    pub fn reach(&mut self, fact: FactId) {
        if !std::mem::replace(&mut self.is_reached[fact.index()], true) {
            self.reached.push(fact);
        }
    }
}

fn hash(predicate: PredicateId, arguments: &[ObjectId]) -> u64 {
    FxBuildHasher.hash_one((predicate, arguments))
}
