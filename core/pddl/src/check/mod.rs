//! Syntax trees to a [`Model`]. Each step reports what is wrong, puts something harmless in its
//! place and goes on, so that one mistake neither hides the next nor causes it.

mod actions;
mod costs;
mod derived;
mod effects;
mod formulas;
mod objects;
mod outline;
mod predicates;
mod problem;
mod report;
mod requirements;
mod scope;
mod types;

use crate::model::{Model, Query};
use crate::{Checked, Location, Source, Span};
use outline::{Outline, Role};
use report::Report;

type IndexMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;

/// The part of the text being checked, which decides what it may name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Part {
    #[default]
    Domain,
    Init,
    Goal,
    Query,
}

#[derive(Default)]
struct Checker<'a> {
    report: Report,
    part: Part,
    /// A file that could not be read may have declared any name.
    lacks_domain: bool,
    lacks_problem: bool,
    needs_goal: bool,
    requirements: requirements::Requirements,
    types: types::Types<'a>,
    objects: objects::Objects<'a>,
    predicates: predicates::Predicates<'a>,
    costs: costs::Costs<'a>,
    scope: scope::Scope<'a>,
    /// The tables above fill in its types, objects, predicates and functions at the end.
    model: Model,
}

/// Checks a domain and a problem against each other.
pub fn check(domain: Source, problem: Source) -> Checked<Model> {
    check_each(domain, &[problem], true).remove(0)
}

/// Checks each problem against a domain, which is parsed only once.
pub fn check_each(domain: Source, problems: &[Source], needs_goal: bool) -> Vec<Checked<Model>> {
    let mut report = Report::default();
    let first = report.parse(domain);
    let first =
        first.as_ref().and_then(|tree| outline::definition(tree, Role::Domain, &mut report));
    let each = problems.iter().map(|&problem| {
        let mut report = report.clone();
        let second = report.parse(problem);
        let second =
            second.as_ref().and_then(|tree| outline::definition(tree, Role::Problem, &mut report));
        let (domain, problem) = outline::assign_roles(first.clone(), second, &mut report);

        let (lacks_domain, lacks_problem) = (domain.is_none(), problem.is_none());
        let mut checker =
            Checker { report, lacks_domain, lacks_problem, needs_goal, ..Checker::default() };
        checker.check(&domain.unwrap_or_default(), &problem.unwrap_or_default());
        checker.finish()
    });
    each.collect()
}

/// Checks a formula, such as one in an XML attribute, against a checked model.
///
/// The `free` variables, named without `?`, come first in the result and have type `object`.
/// `at` is where `text` stands in its file.
pub fn check_query(model: &Model, text: &str, at: &Location, free: &[String]) -> Checked<Query> {
    let mut report = Report::default();
    let tree = report.parse(Source { name: &at.file, text });
    let free: Vec<String> = free.iter().map(|name| format!("?{}", name.to_lowercase())).collect();
    let mut checker = Checker {
        report,
        part: Part::Query,
        types: types::Types::of(model),
        objects: objects::Objects::of(model),
        predicates: predicates::Predicates::of(model),
        ..Checker::default()
    };
    for name in &free {
        checker.scope.bind(name, vec![types::OBJECT]);
    }
    let whole = (0..text.len()).into();
    let query = tree.as_ref().map(|tree| checker.query(&tree.roots, whole)).unwrap_or_default();

    let mut checked = checker.report.finish(Query { location: at.clone(), ..query });
    let shift = |offset: u32| at.span.start.saturating_add(offset).min(at.span.end);
    for diagnostic in &mut checked.diagnostics {
        let Span { start, end } = diagnostic.span;
        diagnostic.span = Span { start: shift(start), end: shift(end) };
    }
    checked
}

impl<'a> Checker<'a> {
    fn check(&mut self, domain: &Outline<'a>, problem: &Outline<'a>) {
        self.model.domain_name = domain.name.into();
        self.model.problem_name = problem.name.into();

        self.each(domain, &[":requirements"], Self::claim_requirements);
        self.each(problem, &[":requirements"], Self::claim_requirements);
        self.each(domain, &[":types"], Self::declare_types);
        self.find_ancestors();
        self.each(domain, &[":constants"], Self::declare_objects);
        self.each(problem, &[":objects"], Self::declare_objects);
        self.types.sort_members();
        self.declare_predicates(domain);
        self.each(domain, &[":functions"], Self::declare_functions);
        self.each(domain, &[":derived"], Self::mark_derived);

        // The initial state comes before the actions, which may name its labels.
        self.part = Part::Init;
        self.initial_state(problem);
        self.part = Part::Domain;
        self.actions(domain);
        self.each(domain, &[":axiom"], Self::axiom);
        self.each(domain, &[":derived"], Self::derived_rule);
        self.stratify(domain);
        self.part = Part::Goal;
        self.each(problem, &[":domain"], Self::domain_reference);
        self.each(problem, &[":metric"], Self::metric);
        self.goal(problem);
    }

    fn each(
        &mut self,
        outline: &Outline<'a>,
        keywords: &[&str],
        mut visit: impl FnMut(&mut Self, crate::syntax::Form<'a>),
    ) {
        self.report.file = outline.file;
        outline.sections(keywords).for_each(|section| visit(self, section));
    }

    fn finish(mut self) -> Checked<Model> {
        self.reconcile_undeclared_predicates();
        self.warn_of_unclaimed_requirements();
        self.warn_of_unused_costs();
        if self.lacks_domain || self.lacks_problem {
            self.report.drop_warnings();
        }
        self.report.finish(Model {
            types: self.types.into_model(),
            objects: self.objects.into_model(),
            predicates: self.predicates.into_model(),
            functions: self.costs.into_model(),
            ..self.model
        })
    }
}
