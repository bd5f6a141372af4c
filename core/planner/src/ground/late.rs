//! Grounds a formula over a task that is finished already.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Fact, Model, ObjectId, Query};

use super::facts::FactTable;
use super::instantiate::Instantiator;
use super::too_large;
use crate::condition::Fate;
use crate::{Condition, FactId, Task};

/// Grounds many formulas over one task, indexing its facts only once.
pub struct Grounder<'m> {
    instantiator: Instantiator<'m>,
    fates: Vec<Fate>,
}

impl<'m> Grounder<'m> {
    pub fn new(model: &'m Model, task: &Task) -> Self {
        // Changeable facts come first, so that they keep their ids.
        let possible = [&task.facts[..], &task.constants].concat();
        let table = FactTable::new(model, &[&possible, &task.constants]);
        let changeable = (0..task.facts.len()).map(|id| Fate::Varies(FactId::new(id)));
        let fates = changeable.chain(task.constants.iter().map(|_| Fate::Always(true))).collect();
        Self { instantiator: Instantiator::new(model, table), fates }
    }

    /// The query under each binding of its free variables; `None` where it can never hold.
    pub fn each(
        &mut self,
        query: &Query,
        bindings: &[impl AsRef<[ObjectId]>],
    ) -> Result<Vec<Option<Condition>>, Diagnostic> {
        let conditions = self.instantiator.query_each(query, bindings);
        let conditions = conditions.map_err(|_| too_large(&query.location))?;
        self.fates.resize(self.instantiator.facts.facts.len(), Fate::Always(false));
        Ok(conditions.into_iter().map(|condition| condition.simplified(&self.fates)).collect())
    }

    /// The same, under one binding.
    pub fn one(
        &mut self,
        query: &Query,
        binding: &[ObjectId],
    ) -> Result<Option<Condition>, Diagnostic> {
        Ok(self.each(query, &[binding])?.remove(0))
    }

    /// The fact's id, if it can change.
    pub fn find(&self, fact: &Fact) -> Option<FactId> {
        let id = self.instantiator.facts.find(fact.predicate, &fact.arguments)?;
        matches!(self.fates.get(id.index()), Some(Fate::Varies(_))).then_some(id)
    }
}

/// See [`Grounder::each`].
pub fn ground_each(
    model: &Model,
    task: &Task,
    query: &Query,
    bindings: &[impl AsRef<[ObjectId]>],
) -> Result<Vec<Option<Condition>>, Diagnostic> {
    Grounder::new(model, task).each(query, bindings)
}
