//! Derived predicates, and the order in which their rules can be evaluated.

use super::Checker;
use super::outline::Outline;
use crate::model::{Atom, DerivedRule, Formula, PredicateId, Term};
use crate::syntax::Form;

const USAGE: &str = "(:derived (name ?a - type) condition)";

/// A rule's body reads this predicate, negated or not.
type Dependency = (PredicateId, bool);

impl<'a> Checker<'a> {
    /// Runs before any effect is checked, since none may set a derived predicate.
    pub(super) fn mark_derived(&mut self, section: Form<'a>) {
        let Some(head) = section.arguments.first().and_then(|node| node.form()) else { return };
        let names = head.arguments.iter().filter_map(|node| node.symbol());
        let arity = names.filter(|name| name.starts_with('?')).count();
        let key = (head.head, arity);
        if !self.predicates.is_declared(head.head) || self.predicates.table.contains_key(&key) {
            self.predicates.table.entry(key).or_default().stratum = Some(0);
        }
    }

    pub(super) fn derived_rule(&mut self, section: Form<'a>) {
        self.require(":derived-predicates", ":derived", section.head_span);
        let Some([head, body]) = self.operands(section, USAGE) else { return };
        let Some(head) = head.form() else {
            return self.report.expected("a predicate", head, format!("write `{USAGE}`"));
        };
        let terms: Vec<_> = self.bind_all(head.arguments).into_iter().map(Term::Variable).collect();
        let is_name = self.check_name(head.head, head.head_span, "a predicate");
        let predicate = self.predicate(head, terms.len()).filter(|_| is_name);
        let body = self.formula(body);
        let (variables, location) = (self.scope.take(), self.report.location(head.head_span));
        if let Some(predicate) = predicate {
            let head = Atom { predicate, terms };
            self.model.rules.push(DerivedRule { head, variables, body, location });
        }
    }

    pub(super) fn stratify(&mut self, domain: &Outline) {
        self.report.file = domain.file;
        let mut reads = vec![Vec::new(); self.predicates.table.len()];
        let mut spans = vec![None; reads.len()];
        for rule in &self.model.rules {
            let head = rule.head.predicate.index();
            collect_dependencies(&rule.body, false, &mut reads[head]);
            spans[head].get_or_insert(rule.location.span);
        }
        for component in components(&reads) {
            let mut stratum = 0;
            let mut conflict = None;
            for &member in &component {
                for &(read, negated) in &reads[member] {
                    if component.binary_search(&read.index()).is_ok() {
                        conflict = conflict.or(negated.then_some((member, read)));
                    } else if let Some(below) = self.predicates.table[read.index()].stratum {
                        stratum = stratum.max(below + u32::from(negated));
                    }
                }
            }
            for &member in component.iter().filter(|&&member| spans[member].is_some()) {
                self.predicates.table[member].stratum = Some(stratum);
            }
            if let Some((member, read)) = conflict {
                let name = self.predicates.name(PredicateId::new(member));
                let negated = self.predicates.name(read);
                let message = match name == negated {
                    true => format!("`{name}` is derived from its own negation"),
                    false => {
                        format!("`{name}` negates `{negated}`, which is derived from `{name}`")
                    }
                };
                let hint = "rules must be stratified: a cycle of rules cannot pass through `not`";
                self.report.error(spans[member].unwrap_or_default(), message, hint);
            }
        }
    }
}

fn collect_dependencies(formula: &Formula, negated: bool, into: &mut Vec<Dependency>) {
    match formula {
        Formula::Atom(atom) => into.push((atom.predicate, negated)),
        Formula::Equal(..) => {}
        Formula::Not(inner) => collect_dependencies(inner, !negated, into),
        Formula::And(parts) | Formula::Or(parts) => {
            parts.iter().for_each(|part| collect_dependencies(part, negated, into));
        }
        Formula::Exists(_, body) | Formula::Forall(_, body) => {
            collect_dependencies(body, negated, into);
        }
    }
}

/// The strongly connected components, each sorted and after all those that it reads.
///
/// This is Tarjan's algorithm without recursion, since a chain of rules can be of any length.
fn components(reads: &[Vec<Dependency>]) -> Vec<Vec<usize>> {
    const UNSEEN: usize = 0;
    const PLACED: usize = usize::MAX;
    // The lowest height in `pending` that each predicate is known to reach.
    let mut lowest = vec![UNSEEN; reads.len()];
    let mut pending = Vec::new();
    let mut components = Vec::new();
    let mut path = Vec::new();
    for root in 0..reads.len() {
        let mut unseen = Some(root).filter(|&root| lowest[root] == UNSEEN);
        loop {
            if let Some(node) = unseen.take() {
                pending.push(node);
                lowest[node] = pending.len();
                path.push((node, pending.len(), 0));
            }
            let Some((node, height, next)) = path.last_mut() else { break };
            match reads[*node].get(*next).map(|(read, _)| read.index()) {
                Some(read) if lowest[read] == UNSEEN => unseen = Some(read),
                Some(read) => {
                    lowest[*node] = lowest[*node].min(lowest[read]);
                    *next += 1;
                }
                None => {
                    if lowest[*node] == *height {
                        let mut component: Vec<usize> = pending.drain(*height - 1..).collect();
                        component.iter().for_each(|&member| lowest[member] = PLACED);
                        component.sort();
                        components.push(component);
                    }
                    path.pop();
                }
            }
        }
    }
    components
}
