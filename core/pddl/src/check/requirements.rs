//! `:requirements`. Every supported feature works unclaimed, but stricter planners insist.

use super::Checker;
use super::report::Place;
use crate::Span;
use crate::syntax::Form;

/// Each requirement, and those that claiming it also claims.
const KNOWN: &[(&str, &[&str])] = &[
    (":strips", &[]),
    (":typing", &[]),
    (":equality", &[]),
    (":negative-preconditions", &[]),
    (":disjunctive-preconditions", &[":negative-preconditions"]),
    (":existential-preconditions", &[]),
    (":universal-preconditions", &[]),
    (":quantified-preconditions", &[":existential-preconditions", ":universal-preconditions"]),
    (":conditional-effects", &[]),
    (
        ":adl",
        &[
            ":typing",
            ":equality",
            ":disjunctive-preconditions",
            ":quantified-preconditions",
            ":conditional-effects",
        ],
    ),
    (":derived-predicates", &[]),
    (":action-costs", &[]),
    (":domain-axioms", &[]),
    (":intentionality", &[]),
    (":expression-variables", &[]),
    (":delegation", &[]),
    // Claiming the rest is harmless; using them is an error.
    (":fluents", &[":action-costs"]),
    (":numeric-fluents", &[":action-costs"]),
    (":object-fluents", &[]),
    (":durative-actions", &[]),
    (":duration-inequalities", &[]),
    (":continuous-effects", &[]),
    (":timed-initial-literals", &[]),
    (":preferences", &[]),
    (":constraints", &[]),
    (":time", &[]),
    (":non-deterministic", &[]),
    (":probabilistic-effects", &[]),
];

#[derive(Default)]
pub struct Requirements {
    claimed: rustc_hash::FxHashSet<&'static str>,
    first_uses: super::IndexMap<&'static str, (Place, &'static str)>,
}

impl Requirements {
    /// Returns whether there is such a requirement.
    fn claim(&mut self, word: &str) -> bool {
        let Some(&(name, implied)) = KNOWN.iter().find(|(name, _)| *name == word) else {
            return false;
        };
        self.claimed.insert(name);
        implied.iter().all(|implied| self.claim(implied))
    }
}

impl Checker<'_> {
    pub(super) fn claim_requirements(&mut self, section: Form) {
        for node in section.arguments {
            let Some(word) = node.symbol() else {
                self.report.expected("a requirement", node, "write one such as `:typing`");
                continue;
            };
            if !self.requirements.claim(word) {
                let known = KNOWN.iter().map(|&(name, _)| name);
                let hint = self.report.hint(word, known, "it has no effect; remove it");
                self.report.warning(node.span, format!("unknown requirement `{word}`"), hint);
            }
        }
    }

    /// Notes that `word`, at `span`, needs the requirement.
    pub(super) fn require(&mut self, requirement: &'static str, word: &'static str, span: Span) {
        let used = (self.report.place(span), word);
        let first = self.requirements.first_uses.entry(requirement).or_insert(used);
        *first = used.min(*first);
    }

    pub(super) fn warn_of_unclaimed_requirements(&mut self) {
        for (requirement, &(place, word)) in &self.requirements.first_uses {
            if !self.requirements.claimed.contains(requirement) {
                let span = self.report.visit(place);
                let message = format!("`{word}` is used without the requirement `{requirement}`");
                let hint = format!("add `{requirement}` to `:requirements`, for other planners");
                self.report.warning(span, message, hint);
            }
        }
    }
}
