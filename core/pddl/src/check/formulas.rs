//! Conditions: preconditions, goals and the like.

use super::Checker;
use super::report::{count, describe};
use crate::Span;
use crate::model::{Formula, Query, VariableId};
use crate::syntax::{Form, Node};

pub const NUMERIC_HINT: &str = "numbers serve only as action costs; use predicates for amounts";

impl<'a> Checker<'a> {
    /// The one formula that `nodes` should be, with the variables of the current scope.
    pub(super) fn query(&mut self, nodes: &'a [Node<'a>], whole: Span) -> Query {
        match nodes {
            [] => self.report.malformed(whole, "expected a condition", "write `(predicate ...)`"),
            [_] => {}
            [first, ..] if first.symbol().is_some() => {}
            [_, extra, ..] => {
                let message = format!("expected one condition, but {} follows", describe(extra));
                self.report.malformed(extra.span, message, "put all the parts in one `(and ...)`");
            }
        }
        let formula = self.formulas(nodes).into_iter().next().unwrap_or_default();
        Query { variables: self.scope.take(), formula, location: self.report.location(whole) }
    }

    pub(super) fn formula(&mut self, node: &'a Node<'a>) -> Formula {
        self.operation(node, "a condition").and_then(|form| self.compound(form)).unwrap_or_default()
    }

    fn formulas(&mut self, nodes: &'a [Node<'a>]) -> Vec<Formula> {
        parts(nodes).map(|node| self.formula(node)).collect()
    }

    /// A condition or effect as a form. `()` is an empty one, and no mistake.
    pub(super) fn operation(&mut self, node: &'a Node<'a>, what: &str) -> Option<Form<'a>> {
        let form = node.form();
        match (node.symbol(), node.list()) {
            (Some(name), _) if self.is_expression_variable(name) => {
                let hint = "use it only as the goal of `intends` or `delegated`";
                self.report.unsupported(node.span, "expressions outside intentions", name, hint);
            }
            (Some(name), _) => {
                self.report.expected(what, node, format!("put it in parentheses: `({name} ...)`"));
            }
            (_, Some([_, ..])) if form.is_none() => {
                let hint = "remove the outer parentheses, or start the list with `and`";
                self.report.expected(what, node, hint);
            }
            _ => {}
        }
        form
    }

    // This recurses once for each level of nesting, so all else is kept out of its stack frame.
    fn compound(&mut self, form: Form<'a>) -> Option<Formula> {
        let span = form.head_span;
        Some(match form.head {
            "and" => Formula::And(self.formulas(form.arguments)),
            "or" => {
                self.require(":disjunctive-preconditions", "or", span);
                Formula::Or(self.formulas(form.arguments))
            }
            "not" => {
                let [operand] = self.operands(form, "(not condition)")?;
                let operand = self.formula(operand);
                if matches!(operand, Formula::Atom(_)) {
                    self.require(":negative-preconditions", "not", span);
                }
                Formula::Not(Box::new(operand))
            }
            "imply" => {
                self.require(":disjunctive-preconditions", "imply", span);
                let [premise, conclusion] = self.operands(form, "(imply premise conclusion)")?;
                let premise = Formula::Not(Box::new(self.formula(premise)));
                Formula::Or(vec![premise, self.formula(conclusion)])
            }
            "exists" => {
                self.require(":existential-preconditions", "exists", span);
                let (variables, body) = self.quantified(form, Self::formula)?;
                Formula::Exists(variables, body)
            }
            "forall" => {
                self.require(":universal-preconditions", "forall", span);
                let (variables, body) = self.quantified(form, Self::formula)?;
                Formula::Forall(variables, body)
            }
            _ => self.literal(form)?,
        })
    }

    #[inline(never)]
    fn literal(&mut self, form: Form<'a>) -> Option<Formula> {
        let Form { head, head_span, arguments, .. } = form;
        let is_nested = arguments.iter().any(|node| node.list().is_some());
        match head {
            "=" if !is_nested => {
                self.require(":equality", "=", head_span);
                let [left, right] = self.operands(form, "(= one other)")?;
                let (left, right) = (self.term(left), self.term(right));
                return Some(Formula::Equal(left?, right?));
            }
            "=" | "<" | ">" | "<=" | ">=" => {
                self.report.unsupported(head_span, "numeric fluents", head, NUMERIC_HINT);
            }
            "preference" if is_nested => {
                self.report.unsupported(
                    head_span,
                    "preferences",
                    head,
                    "make it a plain condition",
                );
            }
            "when" => {
                let hint = "in a condition, write `(imply premise conclusion)`";
                self.report.malformed(head_span, "`when` is allowed only in effects", hint);
            }
            _ if self.is_attitude(form) => {
                let hint = "intentions belong in `:init` and in effects";
                self.report.unsupported(head_span, "conditions on intentions", head, hint);
            }
            _ => return self.atom(form).map(Formula::Atom),
        }
        None
    }

    pub(super) fn quantified<T>(
        &mut self,
        form: Form<'a>,
        check_body: impl FnOnce(&mut Self, &'a Node<'a>) -> T,
    ) -> Option<(Vec<VariableId>, Box<T>)> {
        let usage = match form.head {
            "exists" => "(exists (?name - type) body)",
            _ => "(forall (?name - type) body)",
        };
        let [variables, body] = self.operands(form, usage)?;
        let variables = self.bind_list(variables);
        let body = check_body(self, body);
        self.scope.unbind(&variables);
        Some((variables, Box::new(body)))
    }

    /// The arguments of a form that takes a fixed number of them.
    #[inline(never)]
    pub(super) fn operands<const N: usize>(
        &mut self,
        form: Form<'a>,
        usage: &str,
    ) -> Option<&'a [Node<'a>; N]> {
        let given = form.arguments.len();
        if given == N {
            return form.arguments.first_chunk();
        }
        let message = format!("`{}` takes {}, but has {given} here", form.head, count(N, "part"));
        let all_lists = form.arguments.iter().all(|node| node.list().is_some());
        let advice = if given > N && all_lists { "; join several with `(and ...)`" } else { "" };
        self.report.malformed(form.head_span, message, format!("write `{usage}`{advice}"));
        // Surplus parts that are lists leave the first ones worth checking.
        form.arguments.first_chunk().filter(|_| all_lists)
    }
}

/// The parts of a conjunction or the like. A run of bare words is one mistake, so it is one part.
pub fn parts<'a>(nodes: &'a [Node<'a>]) -> impl Iterator<Item = &'a Node<'a>> {
    nodes.chunk_by(|one, next| one.symbol().is_some() && next.symbol().is_some()).map(|run| &run[0])
}
