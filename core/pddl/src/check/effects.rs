//! Effects, and the intentions that effects and the initial state can hold.

use super::Checker;
use super::formulas::{NUMERIC_HINT, parts};
use crate::model::{Atom, Attitude, Effect, Objective, VariableId};
use crate::syntax::{Form, Node, keywords};

/// Whether an effect happens exactly once with its action. Only there can it have a cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occurs {
    Once,
    Conditionally,
}

pub const NO_EFFECT: Effect = Effect::And(Vec::new());

impl<'a> Checker<'a> {
    pub(super) fn effect(&mut self, node: &'a Node<'a>, occurs: Occurs) -> Effect {
        let form = self.operation(node, "an effect");
        form.and_then(|form| self.compound_effect(form, occurs)).unwrap_or(NO_EFFECT)
    }

    // This recurses once for each level of nesting, so all else is kept out of its stack frame.
    fn compound_effect(&mut self, form: Form<'a>, occurs: Occurs) -> Option<Effect> {
        Some(match form.head {
            "and" => {
                Effect::And(parts(form.arguments).map(|node| self.effect(node, occurs)).collect())
            }
            "when" => {
                self.require(":conditional-effects", "when", form.head_span);
                let [condition, effect] = self.operands(form, "(when condition effect)")?;
                let condition = self.formula(condition);
                let effect = Box::new(self.effect(effect, Occurs::Conditionally));
                Effect::When(condition, effect, self.report.location(form.span))
            }
            "forall" => {
                self.require(":conditional-effects", "forall", form.head_span);
                let (variables, body) = self.quantified(form, |checker, body| {
                    checker.effect(body, Occurs::Conditionally)
                })?;
                Effect::Forall(variables, body)
            }
            _ => self.simple_effect(form, occurs)?,
        })
    }

    #[inline(never)]
    fn simple_effect(&mut self, form: Form<'a>, occurs: Occurs) -> Option<Effect> {
        let Form { head, head_span, arguments, .. } = form;
        let is_nested = arguments.iter().any(|node| node.list().is_some());
        match head {
            "not" => {
                let negated = self.negated(form)?;
                return if self.is_attitude(negated) {
                    self.attitude(negated).map(Effect::Abandon)
                } else {
                    self.settable_atom(negated).map(Effect::Delete)
                };
            }
            "increase" if super::costs::adds_to_total(form) => {
                return self.cost(form, occurs).map(Effect::Cost);
            }
            "increase" | "decrease" | "assign" | "scale-up" | "scale-down" if is_nested => {
                self.report.unsupported(head_span, "numeric fluents", head, NUMERIC_HINT);
            }
            "oneof" | "probabilistic" if is_nested => {
                let hint = "write one action for each outcome";
                self.report.unsupported(head_span, "uncertain effects", head, hint);
            }
            _ if self.is_attitude(form) => return self.attitude(form).map(Effect::Adopt),
            _ => return self.settable_atom(form).map(Effect::Add),
        }
        None
    }

    /// What `(not ...)` holds, in an effect or the initial state.
    pub(super) fn negated(&mut self, form: Form<'a>) -> Option<Form<'a>> {
        let [operand] = self.operands(form, "(not (predicate ...))")?;
        if operand.list().is_some_and(<[_]>::is_empty) {
            self.report.expected("a fact", operand, "write `(not (predicate ...))`");
        }
        self.operation(operand, "a fact")
    }

    /// An atom that an effect or the initial state makes true or false.
    pub(super) fn settable_atom(&mut self, form: Form<'a>) -> Option<Atom> {
        let name = form.head;
        if name == "=" || keywords::CONNECTIVES.contains(&name) {
            let hint = "only single facts can be made true or false";
            self.report.malformed(form.head_span, format!("expected a fact, found `{name}`"), hint);
            return None;
        }
        let atom = self.atom(form)?;
        if self.predicates.is_derived(atom.predicate) {
            let message = format!("`{name}` is a derived predicate, so it cannot be set directly");
            self.report.error(form.span, message, "set the facts that its `:derived` rule reads");
        }
        Some(atom)
    }

    /// A domain may also declare `intends` as an ordinary predicate over objects.
    pub(super) fn is_attitude(&self, form: Form) -> bool {
        let is_goal = |node: &Node| node.symbol().is_none_or(|it| self.is_expression_variable(it));
        matches!(form.head, "intends" | "delegated")
            && (form.arguments.iter().any(is_goal) || !self.predicates.is_declared(form.head))
    }

    pub(super) fn is_expression_variable(&self, name: &str) -> bool {
        self.expression_variable(name).is_some()
    }

    fn expression_variable(&self, name: &str) -> Option<VariableId> {
        let expression = self.types.expression?;
        self.scope.find(name).filter(|&variable| self.scope.types_of(variable) == [expression])
    }

    pub(super) fn attitude(&mut self, form: Form<'a>) -> Option<Attitude> {
        let (holder, goal, delegate) = if form.head == "intends" {
            self.require(":intentionality", "intends", form.head_span);
            let [holder, goal] = self.operands(form, "(intends character goal)")?;
            (holder, goal, None)
        } else {
            self.require(":delegation", "delegated", form.head_span);
            let [holder, goal, delegate] = self.operands(form, "(delegated from goal to)")?;
            (holder, goal, Some(delegate))
        };
        let holder = self.term(holder);
        let goal = match goal.symbol().and_then(|name| self.expression_variable(name)) {
            Some(variable) => Objective::Variable(variable),
            None => Objective::Formula(self.formula(goal)),
        };
        let delegate = match delegate {
            Some(node) => Some(self.term(node)?),
            None => None,
        };
        Some(Attitude { holder: holder?, goal, delegate })
    }
}
