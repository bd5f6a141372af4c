//! Judging from two pages whether an action has failed, and saying so.

use plotwright_pddl::model::{Fact, ObjectId, Step, Term};

use super::english::sentence;
use super::outline::Change;
use super::sheet::Sheet;
use super::{Scene, Writer};
use crate::script::Form;

/// A `forall` is followed over this many facts. Past that, nothing is called a failure.
const MAX_FACTS: usize = 10_000;

/// What the pages show of one thing that an action would do.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    None,
    /// It happened, or may have.
    For,
    Against,
}

impl Sheet<'_> {
    /// Whether the page shows that something the step would do did not happen, and nothing shows
    /// that any of it did. The conditions of its `when` clauses may be unseen, so they are ignored.
    pub fn has_failed(&self, steps: &[Option<&Step>], index: usize) -> bool {
        let Some(step) = steps[index] else { return false };
        if self.model.schemas[step.schema.index()].name == "wait" {
            return false;
        }
        let mut is_contradicted = false;
        for change in &self.writer.outlines[step.schema.index()].changes {
            let Some(facts) = self.facts_of(change, step) else { return false };
            for fact in facts {
                match self.evidence(&fact, change, steps, index) {
                    Evidence::For => return false,
                    Evidence::Against => is_contradicted = true,
                    Evidence::None => {}
                }
            }
        }
        is_contradicted
    }

    fn evidence(
        &self,
        fact: &Fact,
        change: &Change,
        steps: &[Option<&Step>],
        index: usize,
    ) -> Evidence {
        let Scene { present, present_before, .. } = *self.scene;
        let (predicate, arguments) = (fact.predicate, &*fact.arguments);
        let is_so = |holds: bool| holds == change.adds;
        let now = (self.sees(fact, present))
            .then(|| is_so(self.sight.now.contains(predicate, arguments)));
        let before = (self.scene.before.is_some() && self.sees(fact, present_before))
            .then(|| is_so(self.sight.before.contains(predicate, arguments)));
        let undoing = |steps: &[Option<&Step>], only_certain: bool| {
            steps.iter().flatten().any(|step| {
                let mut changes = self.writer.outlines[step.schema.index()].changes.iter();
                changes.any(|other| {
                    (other.certain || !only_certain)
                        && other.explains(fact, !change.adds, &step.arguments)
                })
            })
        };
        match (before, now) {
            // A fact that an action both deletes and adds holds.
            _ if !change.adds && undoing(&steps[index..=index], true) => Evidence::None,
            (None, None) => Evidence::None,
            (_, Some(false)) if !undoing(&steps[index + 1..], false) => Evidence::Against,
            (Some(true), _) if !undoing(&steps[..index], false) => Evidence::None,
            _ => Evidence::For,
        }
    }

    /// The facts that an effect is about, for every value of its quantified variables.
    fn facts_of(&self, change: &Change, step: &Step) -> Option<Vec<Fact>> {
        let variables = &self.model.schemas[step.schema.index()].variables;
        let mut first = step.arguments.to_vec();
        first.resize(variables.len(), ObjectId::default());
        let mut bindings = vec![first];
        for (index, variable) in variables.iter().enumerate().skip(step.arguments.len()) {
            let is_it = |term: &Term| matches!(term, Term::Variable(id) if id.index() == index);
            if !change.atom.terms.iter().any(is_it) {
                continue;
            }
            let range = self.model.range_of(variable);
            if bindings.len() * range.len() > MAX_FACTS {
                return None;
            }
            let each = bindings.iter().flat_map(|binding| {
                range.iter().map(|&object| {
                    let mut binding = binding.clone();
                    binding[index] = object;
                    binding
                })
            });
            bindings = each.collect();
        }
        let facts = bindings.iter().map(|binding| Fact {
            predicate: change.atom.predicate,
            arguments: change.atom.terms.iter().map(|term| term.resolve(binding)).collect(),
        });
        Some(facts.collect())
    }
}

impl Writer {
    pub(super) fn narrate_failure(&self, step: &Step, chosen: bool) -> String {
        let clause = &self.clauses[step.schema.index()];
        let subject = self.doer(step, chosen);
        let deed = clause.complement(&self.nouns, &step.arguments);
        let attempt = sentence(&[
            subject.form(Form::Definite),
            subject.agree("try"),
            format!("to {}", clause.verb),
            deed,
        ]);
        format!("{}, but it does not work.", attempt.strip_suffix('.').unwrap_or(&attempt))
    }
}
