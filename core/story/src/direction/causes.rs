//! Everything that can make a literal true, indexed both ways.

use plotwright_planner::{ActionId, Condition, Effect, Literal, Task};

/// One effect of an action or an axiom, or the rule of a derived fact.
pub(super) struct Cause<'t> {
    pub action: Option<ActionId>,
    pub conditions: Vec<&'t Condition>,
    /// With those of the action's effects that always happen.
    pub results: Vec<Literal>,
}

pub(super) struct Causes<'t> {
    pub all: Vec<Cause<'t>>,
    /// By literal: the causes that make it true.
    givers: Vec<Vec<usize>>,
    /// By literal: the causes whose conditions mention it.
    readers: Vec<Vec<usize>>,
}

impl<'t> Cause<'t> {
    fn each(
        action: Option<ActionId>,
        context: &'t Condition,
        effects: &'t [Effect],
    ) -> impl Iterator<Item = Self> {
        let (sure, unsure): (Vec<_>, Vec<_>) =
            effects.iter().partition(|effect| effect.condition.is_always_true());
        let sure: Vec<Literal> = sure.into_iter().flat_map(Effect::results).collect();
        let plain = Self { action, conditions: vec![context], results: sure.clone() };
        let conditional = unsure.into_iter().map(move |effect| Self {
            action,
            conditions: vec![context, &effect.condition],
            results: effect.results().chain(sure.iter().copied()).collect(),
        });
        [plain].into_iter().chain(conditional).map(|mut cause| {
            // A fact that is both deleted and added holds.
            cause.results.sort_unstable_by_key(|it| (it.fact(), !it.is_positive()));
            cause.results.dedup_by_key(|it| it.fact());
            cause
        })
    }

    pub fn demands(&self, literal: Literal) -> bool {
        self.conditions.iter().any(|condition| condition.literals.contains(&literal))
    }
}

impl<'t> Causes<'t> {
    pub fn of(task: &'t Task) -> Self {
        let actions = task.actions.iter().enumerate().flat_map(|(index, action)| {
            Cause::each(Some(ActionId::new(index)), &action.precondition, &action.effects)
        });
        let axioms =
            task.axioms().flat_map(|(context, effects)| Cause::each(None, context, effects));
        let rules = task.derivations().map(|(head, body)| Cause {
            action: None,
            conditions: vec![body],
            results: vec![Literal::new(head, true)],
        });
        let all: Vec<Cause> = actions.chain(axioms).chain(rules).collect();
        let mut givers = vec![Vec::new(); 2 * task.facts.len()];
        let mut readers = givers.clone();
        for (index, cause) in all.iter().enumerate() {
            cause.results.iter().for_each(|literal| givers[literal.index()].push(index));
            for condition in &cause.conditions {
                condition.for_each_literal(&mut |literal| readers[literal.index()].push(index));
            }
        }
        Self { all, givers, readers }
    }

    pub fn giving(&self, literal: Literal) -> &[usize] {
        &self.givers[literal.index()]
    }

    pub fn reading(&self, literal: Literal) -> &[usize] {
        &self.readers[literal.index()]
    }

    /// The causes that are an action's effects. The first is what it always does.
    pub fn of_action(&self, action: ActionId) -> std::ops::Range<usize> {
        let before = |end: usize| {
            self.all.partition_point(|it| it.action.is_some_and(|it| it.index() < end))
        };
        before(action.index())..before(action.index() + 1)
    }
}

/// Whether a condition can hold, given which literals can.
pub(super) fn is_possible(condition: &Condition, can: &impl Fn(Literal) -> bool) -> bool {
    condition.literals.iter().all(|&literal| can(literal))
        && (condition.disjunctions.iter()).all(|any| any.iter().any(|it| is_possible(it, can)))
}
