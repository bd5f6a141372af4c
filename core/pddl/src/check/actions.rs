//! `:action` and `:axiom`.

use super::Checker;
use super::effects::{NO_EFFECT, Occurs};
use super::outline::{Fields, Outline};
use crate::model::{Axiom, Formula, Schema, Term};
use crate::syntax::{Form, Node, keywords};

impl<'a> Checker<'a> {
    pub(super) fn actions(&mut self, domain: &Outline<'a>) {
        let mut names = rustc_hash::FxHashSet::default();
        self.each(domain, &[":action", ":special-action"], |checker, section| {
            let schema = checker.action(section);
            if !schema.name.is_empty() && !names.insert(schema.name.clone()) {
                let message = format!("action `{}` is defined twice", schema.name);
                checker.report.error(schema.location.span, message, "rename or remove one of them");
            }
            checker.model.schemas.push(schema);
        });
    }

    fn action(&mut self, section: Form<'a>) -> Schema {
        let named = section.arguments.split_first().and_then(|(first, rest)| {
            Some((first.symbol().filter(|name| !name.starts_with(':'))?, first.span, rest))
        });
        let (name, span, body) = named.unwrap_or_else(|| {
            let hint = "write `(:action name :parameters (...) ...)`";
            self.report.malformed(section.head_span, "the action has no name", hint);
            ("", section.head_span, section.arguments)
        });
        self.check_name(name, span, "an action");

        let fields = Fields::read(body, keywords::ACTION_FIELDS, &mut self.report);
        if let Some(span) = fields.keyword_span(":consent") {
            self.report.warning(span, "`:consent` is ignored", "did you mean `:agents`?");
        }
        if let Some(span) = fields.keyword_span(":agents") {
            self.require(":intentionality", ":agents", span);
        }
        let arity = fields.get(":parameters").map_or(0, |node| self.bind_list(node).len());
        let precondition = self.optional_formula(fields.get(":precondition"));
        let effect = fields.get(":effect").map_or(NO_EFFECT, |it| self.effect(it, Occurs::Once));
        let agents = fields.get(":agents").and_then(|node| self.agents(node));
        let (variables, location) = (self.scope.take(), self.report.location(span));
        Schema { name: name.into(), variables, arity, precondition, effect, agents, location }
    }

    fn agents(&mut self, node: &'a Node<'a>) -> Option<Vec<Term>> {
        if node.list().is_none() {
            self.report.expected("a list of agents", node, "write `:agents (?one ?other)`");
        }
        self.terms(node.list()?)
    }

    pub(super) fn axiom(&mut self, section: Form<'a>) {
        self.require(":domain-axioms", ":axiom", section.head_span);
        let fields = Fields::read(section.arguments, keywords::AXIOM_FIELDS, &mut self.report);
        let arity = fields.get(":vars").map_or(0, |node| self.bind_list(node).len());
        let context = self.optional_formula(fields.get(":context"));
        let implies = fields.get(":implies").map(|node| self.effect(node, Occurs::Conditionally));
        if implies.is_none() {
            let hint = "write `(:axiom :vars (...) :context condition :implies effect)`";
            self.report.warning(section.head_span, "the axiom has no `:implies`", hint);
        }
        let implies = implies.unwrap_or(NO_EFFECT);
        let (variables, location) = (self.scope.take(), self.report.location(section.head_span));
        self.model.axioms.push(Axiom { variables, arity, context, implies, location });
    }

    fn optional_formula(&mut self, node: Option<&'a Node<'a>>) -> Formula {
        node.map(|node| self.formula(node)).unwrap_or_default()
    }
}
