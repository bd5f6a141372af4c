//! Turns a checked model into a ground [`Task`].
//!
//! Facts are taken up one at a time, as if nothing were ever deleted. Each is joined with those
//! before it to find the actions, rules and axioms that it enables, whose effects are new facts in
//! turn. So the work follows what is reachable, not the number of combinations of objects.

mod assemble;
mod clause;
mod facts;
mod instantiate;
mod join;
mod late;
mod narrow;

use plotwright_pddl::model::{Fact, Model, Query};
use plotwright_pddl::{Diagnostic, Location};

use self::clause::clauses;
use self::facts::FactTable;
use self::instantiate::Instantiator;
use self::join::Joiner;
pub use self::late::{Grounder, ground_each};
use crate::Task;

const MAX_GROUND_ACTIONS: usize = 2_000_000;
const MAX_FACTS: usize = 2_000_000;
/// Literals in conditions and effects, all together.
const MAX_SIZE: u64 = 20_000_000;
/// Combinations of objects tried.
const MAX_STEPS: u64 = 200_000_000;

/// What a task must cover besides the model's own initial state and goal.
#[derive(Default)]
pub struct Extras<'a> {
    pub starts: &'a [Vec<Fact>],
    pub queries: &'a [&'a Query],
}

/// Grounding went past one of its limits.
struct TooLarge;

#[derive(Default)]
struct Meter {
    steps: u64,
    size: u64,
    facts: usize,
}

impl Meter {
    #[inline]
    fn step(&mut self) -> Result<(), TooLarge> {
        self.steps += 1;
        let fits = self.steps <= MAX_STEPS && self.size <= MAX_SIZE && self.facts <= MAX_FACTS;
        if fits { Ok(()) } else { Err(TooLarge) }
    }
}

pub fn ground(model: &Model, extras: &Extras) -> Result<Task, Diagnostic> {
    let starts: Vec<&[Fact]> =
        std::iter::once(&model.init).chain(extras.starts).map(Vec::as_slice).collect();
    let mut clauses = clauses(model);
    let mut instantiator = Instantiator::new(model, FactTable::new(model, &starts));
    narrow::narrow(&mut clauses, &instantiator.facts);
    let mut joiner = Joiner::new(&clauses, &instantiator.facts);
    joiner.run(&mut instantiator).map_err(|clause| too_large(clauses[clause].location))?;

    let mut conditions = Vec::new();
    for query in std::iter::once(&model.goal).chain(extras.queries.iter().copied()) {
        let closed = instantiator.query_each(query, &[[]]);
        conditions.extend(closed.map_err(|_| too_large(&query.location))?);
    }
    let task =
        assemble::assemble(model, instantiator.facts, instantiator.instances, &starts, conditions);
    task.fault().map_or(Ok(task), Err)
}

fn too_large(at: &Location) -> Diagnostic {
    let message = format!(
        "the world is too large: there are too many ways to fill in the variables here (the limits \
         are {MAX_GROUND_ACTIONS} actions, {MAX_FACTS} facts, {MAX_SIZE} literals and \
         {MAX_STEPS} combinations tried)"
    );
    Diagnostic::error(at, message)
        .with_hint("use fewer variables or narrower types, or split this into smaller steps")
}
