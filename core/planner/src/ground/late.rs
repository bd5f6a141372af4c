//! Grounds a formula over a task that is finished already.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Model, ObjectId, Query};

use super::facts::FactTable;
use super::instantiate::Instantiator;
use super::too_large;
use crate::condition::Fate;
use crate::{Condition, FactId, Task};

/// The query under each binding of its free variables; `None` where it can never hold.
pub fn ground_each(
    model: &Model,
    task: &Task,
    query: &Query,
    bindings: &[impl AsRef<[ObjectId]>],
) -> Result<Vec<Option<Condition>>, Diagnostic> {
    // Changeable facts come first, so that they keep their ids.
    let possible = [&task.facts[..], &task.constants].concat();
    let table = FactTable::new(model, &[&possible, &task.constants]);
    let mut instantiator = Instantiator::new(model, table);
    let conditions =
        instantiator.query_each(query, bindings).map_err(|_| too_large(&query.location))?;
    let fates = (0..instantiator.facts.facts.len()).map(|id| match id < task.facts.len() {
        true => Fate::Varies(FactId::new(id)),
        false => Fate::Always(id < possible.len()),
    });
    let fates: Vec<Fate> = fates.collect();
    Ok(conditions.into_iter().map(|condition| condition.simplified(&fates)).collect())
}
