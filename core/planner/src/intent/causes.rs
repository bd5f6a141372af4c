//! Which facts a step relies on, and for which of its results.

use crate::{ActionId, Condition, Effect, FactId, Literal, State, Task, state, true_facts};

/// Facts stand for whichever of their literals holds. Derived facts never appear: what supports
/// them does.
#[derive(Default)]
pub(super) struct Causes {
    /// Needed for the step to be taken at all.
    pub needs: Vec<FactId>,
    /// A result, and a fact that only that result needs.
    pub extras: Vec<(FactId, FactId)>,
}

pub(super) struct Tracer {
    /// By derived fact, counted from the first: its rules.
    rules: Vec<Vec<usize>>,
}

impl Tracer {
    pub fn new(task: &Task) -> Self {
        let first = task.derivation.first_derived;
        let mut rules = vec![Vec::new(); task.facts.len() - first];
        for (index, rule) in task.derivation.rules.iter().enumerate() {
            rules[rule.head.index() - first].push(index);
        }
        Self { rules }
    }

    pub fn bodies<'t>(&self, task: &'t Task, fact: FactId) -> impl Iterator<Item = &'t Condition> {
        let rules =
            fact.index().checked_sub(task.derivation.first_derived).map(|at| &self.rules[at]);
        rules.into_iter().flatten().map(|&rule| &task.derivation.rules[rule].body)
    }

    /// Adds the facts that make a condition hold in `state`, through every alternative that does.
    pub fn grounds(
        &self,
        task: &Task,
        condition: &Condition,
        state: &[u64],
        out: &mut Vec<FactId>,
    ) {
        let first = out.len();
        collect(condition, true, state, out);
        if self.rules.is_empty() {
            return;
        }
        let is_derived = |fact: &FactId| fact.index() >= task.derivation.first_derived;
        let mut at = first;
        while let Some(&fact) = out.get(at) {
            if is_derived(&fact) && !out[first..at].contains(&fact) {
                let holds = state::contains(state, fact);
                for body in self.bodies(task, fact).filter(|body| body.holds(state) == holds) {
                    collect(body, holds, state, out);
                }
            }
            at += 1;
        }
        out.extract_if(first.., |fact| is_derived(fact)).for_each(drop);
    }

    pub fn trace(&self, task: &Task, action: ActionId, before: &[u64], causes: &mut Causes) {
        let Causes { needs, extras } = causes;
        needs.clear();
        extras.clear();
        let effects = &task.action(action).effects;
        self.grounds(task, &task.action(action).precondition, before, needs);
        self.note_conditions(task, effects, before, needs, extras);
        if task.axioms.list.is_empty() {
            return;
        }

        let mut state = State::from(before);
        task.apply_directly(action, before, &mut state);
        if !task.derivation.is_empty() {
            task.derivation.update(&mut state);
        }
        task.axioms.run(&mut state, &task.derivation, |axiom, earlier, later| {
            let (mut context, mut own) = (Vec::new(), Vec::new());
            self.grounds(task, &axiom.context, earlier, &mut context);
            self.note_conditions(task, &axiom.effects, earlier, &mut Vec::new(), &mut own);
            let changed: State = earlier.iter().zip(later).map(|(a, b)| a ^ b).collect();
            own.extend(
                true_facts(&changed).flat_map(|it| context.iter().map(move |&need| (it, need))),
            );
            for (result, need) in own {
                if state::contains(earlier, need) == state::contains(before, need) {
                    extras.push((result, need));
                } else {
                    // The step itself supplied this, so the need passes to what that took.
                    let passed = extras.iter().filter(|extra| extra.0 == need);
                    let passed: Vec<_> = passed.map(|extra| (result, extra.1)).collect();
                    extras.extend(passed);
                }
            }
            extras.sort_unstable();
            extras.dedup();
        });
    }

    /// Notes the conditions of the effects that fire. `scratch` is left as it was.
    fn note_conditions(
        &self,
        task: &Task,
        effects: &[Effect],
        state: &[u64],
        scratch: &mut Vec<FactId>,
        extras: &mut Vec<(FactId, FactId)>,
    ) {
        let first = scratch.len();
        for effect in effects {
            if !effect.condition.is_always_true() && effect.condition.holds(state) {
                self.grounds(task, &effect.condition, state, scratch);
                for result in effect.results().map(Literal::fact) {
                    extras.extend(scratch[first..].iter().map(|&need| (result, need)));
                }
                scratch.truncate(first);
            }
        }
    }
}

/// The facts that account for a condition's holding, or for its failing.
fn collect(condition: &Condition, holds: bool, state: &[u64], out: &mut Vec<FactId>) {
    let telling = condition.literals.iter().filter(|literal| literal.holds(state) == holds);
    out.extend(telling.map(|literal| literal.fact()));
    for options in &condition.disjunctions {
        if holds || !options.iter().any(|option| option.holds(state)) {
            let telling = options.iter().filter(|option| option.holds(state) == holds);
            telling.for_each(|option| collect(option, holds, state, out));
        }
    }
}
