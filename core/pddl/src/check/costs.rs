//! Action costs: the only use of numbers.

use rustc_hash::FxHashMap;

use super::effects::Occurs;
use super::formulas::NUMERIC_HINT;
use super::report::{Place, describe};
use super::{Checker, IndexMap};
use crate::model::{Cost, Function, FunctionId, FunctionValue, Term};
use crate::syntax::{Form, Node, number};

const TOTAL: &str = "total-cost";

#[derive(Default)]
pub struct Costs<'a> {
    /// The argument count of each function but `total-cost`.
    functions: IndexMap<&'a str, usize>,
    values: FxHashMap<(FunctionId, Vec<Term>), f64>,
    first_increase: Option<Place>,
    has_metric: bool,
}

impl Costs<'_> {
    pub fn into_model(self) -> Vec<Function> {
        let finish = |(name, arity): (&str, usize)| Function { name: name.into(), arity };
        self.functions.into_iter().map(finish).collect()
    }
}

fn is_total(node: &Node) -> bool {
    let call = node.form().filter(|form| form.arguments.is_empty());
    node.symbol().or(call.map(|form| form.head)) == Some(TOTAL)
}

/// Whether the form's first argument is `(total-cost)`.
pub fn adds_to_total(form: Form) -> bool {
    form.arguments.first().is_some_and(is_total)
}

impl<'a> Checker<'a> {
    pub(super) fn declare_functions(&mut self, section: Form<'a>) {
        let mut nodes = section.arguments.iter();
        while let Some(node) = nodes.next() {
            if let Some(form) = node.form() {
                let arity = self.signature(form).len();
                if form.head != TOTAL && self.check_name(form.head, form.head_span, "a function") {
                    self.costs.functions.insert(form.head, arity);
                }
            } else if let Some(kind) = (node.symbol() == Some("-")).then(|| nodes.next()).flatten()
            {
                if kind.symbol() != Some("number") {
                    let name = kind.symbol().unwrap_or("either");
                    self.report.unsupported(kind.span, "object fluents", name, "use a predicate");
                }
            } else {
                self.report.expected("a function", node, "declare it as `(name ?a) - number`");
            }
        }
    }

    /// `(increase (total-cost) amount)`.
    pub(super) fn cost(&mut self, form: Form<'a>, occurs: Occurs) -> Option<Cost> {
        self.require(":action-costs", "increase", form.head_span);
        self.costs.first_increase.get_or_insert(self.report.place(form.head_span));
        if occurs == Occurs::Conditionally {
            let hint = "put the cost in an action's effect, outside any `when` or `forall`";
            self.report.unsupported(form.head_span, "conditional costs", form.head, hint);
        }
        let [_, amount] = self.operands(form, "(increase (total-cost) amount)")?;
        match amount.form() {
            Some(call) => self.call(call).map(|(function, terms)| Cost::Function(function, terms)),
            None => self.amount(amount).map(Cost::Constant),
        }
    }

    fn call(&mut self, form: Form<'a>) -> Option<(FunctionId, Vec<Term>)> {
        let name = form.head;
        let Some((index, _, &arity)) = self.costs.functions.get_full(name) else {
            if matches!(name, "+" | "-" | "*" | "/" | TOTAL) {
                let hint = "a cost is a number, or one function whose values `:init` gives";
                self.report.unsupported(form.head_span, "computed costs", name, hint);
            } else if !self.lacks_domain {
                let names = self.costs.functions.keys().copied().chain([TOTAL]);
                let hint = self.report.hint(name, names, "declare it in `(:functions ...)`");
                self.report.error(form.head_span, format!("unknown function `{name}`"), hint);
            }
            return None;
        };
        if form.arguments.len() != arity {
            self.wrong_argument_count(form, arity, form.arguments.len());
        }
        Some((FunctionId::new(index), self.terms(form.arguments)?))
    }

    fn amount(&mut self, node: &Node) -> Option<f64> {
        let value = node.symbol().and_then(number);
        match value {
            None => self.report.expected("a number", node, "write one such as `2` or `0.5`"),
            Some(value) if value < 0.0 => {
                let message = format!("the cost {} is negative", describe(node));
                self.report.error(node.span, message, "costs must be zero or more");
            }
            Some(_) => {}
        }
        value
    }

    /// `(= (function object ...) number)` in the initial state.
    pub(super) fn function_value(&mut self, form: Form<'a>) -> Option<FunctionValue> {
        const USAGE: &str = "(= (function object ...) number)";
        let [target, amount] = self.operands(form, USAGE)?;
        if is_total(target) {
            self.amount(amount);
            return None;
        }
        let Some(call) = target.form() else {
            self.report.expected("a function", target, format!("write `{USAGE}`"));
            return None;
        };
        let (resolved, value) = (self.call(call), self.amount(amount)?);
        let (function, terms) = resolved?;
        let arguments = super::problem::objects_of(&terms)?;
        match self.costs.values.insert((function, terms), value) {
            None => return Some(FunctionValue { function, arguments, value }),
            Some(earlier) if earlier == value => {}
            Some(earlier) => {
                let message = format!("`{}` already has the value {earlier} here", call.head);
                self.report.error(form.span, message, "remove one of the two");
            }
        }
        None
    }

    pub(super) fn metric(&mut self, section: Form<'a>) {
        self.costs.has_metric = true;
        match section.arguments {
            [aim, measure] if aim.symbol() == Some("minimize") && is_total(measure) => {
                self.model.has_costs = true;
            }
            _ => {
                let message = "metrics other than `minimize (total-cost)` are not supported";
                self.report.malformed(section.span, message, NUMERIC_HINT);
            }
        }
    }

    pub(super) fn warn_of_unused_costs(&mut self) {
        if let Some(place) = self.costs.first_increase.filter(|_| !self.costs.has_metric) {
            let span = self.report.visit(place);
            let message = "`total-cost` is ignored, and every action costs 1";
            self.report.warning(
                span,
                message,
                "add `(:metric minimize (total-cost))` to the problem",
            );
        }
    }
}
