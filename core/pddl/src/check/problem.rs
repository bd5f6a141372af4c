//! The initial state and the goal.

use super::Checker;
use super::formulas::parts;
use super::outline::Outline;
use crate::model::{Fact, ObjectId, Term};
use crate::syntax::{Form, Node, number};

const GOAL_HINT: &str = "write `(:goal condition)`, to say when the story has ended";

pub fn objects_of(terms: &[Term]) -> Option<Vec<ObjectId>> {
    let object = |term: &Term| match *term {
        Term::Object(object) => Some(object),
        Term::Variable(_) => None,
    };
    terms.iter().map(object).collect()
}

impl<'a> Checker<'a> {
    pub(super) fn domain_reference(&mut self, section: Form<'a>) {
        let Some([node]) = self.operands(section, "(:domain name)") else { return };
        let actual = &self.model.domain_name;
        match node.symbol() {
            None => self.report.expected("the domain's name", node, "write `(:domain name)`"),
            Some(name) if name != actual && !actual.is_empty() => {
                let message = format!("the problem is for domain `{name}`, not `{actual}`");
                let hint = format!("write `(:domain {actual})` if these files belong together");
                self.report.warning(node.span, message, hint);
            }
            Some(_) => {}
        }
    }

    /// Reads every `:init` section, and keeps each fact once, in the order written.
    pub(super) fn initial_state(&mut self, problem: &Outline<'a>) {
        self.each(problem, &[":init"], Self::initial_facts);
        let mut seen = rustc_hash::FxHashSet::default();
        self.model.init.retain(|fact| seen.insert(fact.clone()));
    }

    fn initial_facts(&mut self, list: Form<'a>) {
        for node in parts(list.arguments) {
            match self.operation(node, "a fact") {
                Some(form) if form.head == "and" => self.initial_facts(form),
                Some(form) => self.initial_fact(form),
                None => {}
            }
        }
    }

    #[inline(never)]
    fn initial_fact(&mut self, form: Form<'a>) {
        let is_time = |node: &Node| node.symbol().and_then(number).is_some();
        match (form.head, form.arguments) {
            ("=", _) => {
                let value = self.function_value(form);
                self.model.function_values.extend(value);
            }
            ("at", [time, fact]) if is_time(time) && fact.list().is_some() => {
                let hint = "make the change the effect of an action";
                self.report.unsupported(form.head_span, "timed initial literals", "at", hint);
            }
            // EM-Glue writes `(not open chest)`.
            ("not", [first, rest @ ..]) if first.symbol().is_some() => {
                let head = first.symbol().unwrap_or_default();
                self.settable_atom(Form { head, head_span: first.span, arguments: rest, ..form });
            }
            // Whatever is not listed is false already, but a slip in it is still worth a report.
            ("not", _) => match self.negated(form) {
                Some(negated) if self.is_attitude(negated) => drop(self.attitude(negated)),
                Some(negated) => drop(self.settable_atom(negated)),
                None => {}
            },
            _ if self.is_attitude(form) => {
                let attitude = self.attitude(form);
                self.model.intentions.extend(attitude);
            }
            _ => {
                let fact = self.settable_atom(form).and_then(|atom| {
                    let arguments = objects_of(&atom.terms)?.into();
                    Some(Fact { predicate: atom.predicate, arguments })
                });
                self.model.init.extend(fact);
            }
        }
        if !self.scope.take().is_empty() {
            let features = "quantifiers in initial intentions";
            self.report.unsupported(form.head_span, features, form.head, "name the objects");
        }
    }

    pub(super) fn goal(&mut self, problem: &Outline<'a>) {
        let mut found = false;
        self.each(problem, &[":goal"], |checker, section| {
            if std::mem::replace(&mut found, true) {
                let hint = "put all the parts in one `(:goal (and ...))`";
                checker.report.error(section.head_span, "the problem has a second `:goal`", hint);
            }
            if section.arguments.is_empty() {
                let message = "the goal is empty, so it holds from the start";
                checker.report.warning(section.span, message, GOAL_HINT);
                checker.model.goal.location = checker.report.location(section.span);
            } else {
                checker.model.goal = checker.query(section.arguments, section.span);
            }
        });
        if !found && self.needs_goal && !self.lacks_problem {
            self.report.error(problem.header, "the problem has no `:goal`", GOAL_HINT);
        }
    }
}
