//! Reads the elements that say which other worlds there are, and what is seen of each.

use plotwright_pddl::model::{Atom, Fact, Formula, Model, SchemaId};
use plotwright_pddl::{Diagnostic, Location, check_query};
use rustc_hash::FxHashSet;

use super::files::Files;
use super::pattern::unknown;
use super::read::{Reader, words};
use super::{Fallback, Library, Start};
use crate::minds::fact_of;
use crate::variety::clauses;
use crate::xml::{Element, Text};

/// The most that a story may have of each.
const LIMITS: [(&str, usize); 3] = [("start", 100), ("library", 16), ("fallback", 16)];

/// The children with one name, as far as its limit.
fn within_limit<'d>(story: Element<'d>, name: &'d str) -> impl Iterator<Item = Element<'d>> {
    let limit = LIMITS.iter().find(|limit| limit.0 == name).map_or(0, |limit| limit.1);
    story.children().filter(move |child| child.name() == name).take(limit)
}

/// What the story's other files hold.
pub struct Imported {
    pub libraries: Vec<Library>,
    /// By `<start>`: the facts of its file, if it names a sound one.
    pub starts: Vec<Option<Vec<Fact>>>,
}

impl Imported {
    pub fn read(story: Element, files: &mut Files) -> Self {
        let libraries = within_limit(story, "library").filter_map(|element| {
            files.library(&element.attribute("file")?, words(element, "name"))
        });
        let libraries: Vec<Library> = libraries.collect();
        files.check_strata(&libraries);
        let starts = within_limit(story, "start").map(|it| files.start(&it.attribute("file")?));
        Self { libraries, starts: starts.collect() }
    }
}

impl Reader<'_> {
    pub fn worlds(&mut self, story: Element, start_files: Vec<Option<Vec<Fact>>>) {
        for (name, limit) in LIMITS {
            if let Some(extra) = story.children().filter(|it| it.name() == name).nth(limit) {
                let message = format!("a story may have at most {limit} <{name}> elements");
                self.error(&extra.location(), message, "keep those that differ the most");
            }
        }
        for (element, facts) in within_limit(story, "start").zip(start_files) {
            let start = self.start(element, facts);
            self.script.starts.extend(start);
        }
        for element in within_limit(story, "fallback") {
            let Some(text) = element.attribute("goal") else { continue };
            let name = words(element, "name").unwrap_or_else(|| text.collapsed());
            let goal = self.query(&text, &self.scope());
            self.script.fallbacks.extend(goal.map(|goal| Fallback { name, goal }));
        }
    }

    fn start(&mut self, element: Element, from_file: Option<Vec<Fact>>) -> Option<Start> {
        let [file, with, without] = ["file", "with", "without"].map(|it| element.attribute(it));
        let parts = [("", &file), ("with ", &with), ("without ", &without)];
        let parts =
            parts.map(|(word, text)| text.as_ref().map(|it| word.to_owned() + &it.collapsed()));
        let usual_name = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if usual_name.is_empty() {
            let hint = "give it a `file`, or facts to start `with` or `without`";
            self.error(&element.location(), "this <start> changes nothing".into(), hint);
        }
        let model = self.model?;
        let mut facts = if file.is_some() { from_file? } else { model.init.clone() };
        if let Some(text) = without {
            let mut removed: FxHashSet<Fact> = self.facts(model, &text).into_iter().collect();
            facts.retain(|fact| !removed.remove(fact));
            if let Some(fact) = removed.iter().min() {
                let message = format!("`{}` does not hold at the start", model.fact_text(fact));
                self.error(&text.location(), message, "list only facts of the problem's `:init`");
            }
        }
        facts.extend(with.map(|text| self.facts(model, &text)).unwrap_or_default());
        let name = words(element, "name").unwrap_or(usual_name);
        Some(Start { name, facts, location: element.location() })
    }

    /// A list of facts, as in a problem's `:init`.
    pub fn facts(&mut self, model: &Model, text: &Text) -> Vec<Fact> {
        self.atoms(model, text, &[]).iter().map(|atom| fact_of(atom, &[])).collect()
    }

    /// The same, with variables.
    pub fn atoms(&mut self, model: &Model, text: &Text, variables: &[String]) -> Vec<Atom> {
        const OPENING: &str = "(and ";
        let list = format!("{OPENING}{}\n)", text.as_str());
        let alone = Location { span: (0..list.len()).into(), ..text.location() };
        let mut checked = check_query(model, &list, &alone, variables);
        let shift = |at: u32| (at as usize).saturating_sub(OPENING.len()).min(text.as_str().len());
        for Diagnostic { span, .. } in &mut checked.diagnostics {
            *span = (shift(span.start)..shift(span.end)).into();
        }
        self.adopt(checked.diagnostics, text);
        let (mut facts, mut pending) =
            (Vec::new(), Vec::from_iter(checked.value.map(|q| q.formula)));
        while let Some(formula) = pending.pop() {
            let (message, hint) = match formula {
                Formula::And(parts) => {
                    pending.extend(parts.into_iter().rev());
                    continue;
                }
                Formula::Atom(atom) => {
                    let predicate = &model.predicates[atom.predicate.index()];
                    if predicate.stratum.is_none() {
                        facts.push(atom);
                        continue;
                    }
                    let message = format!("`{}` is derived, so it cannot be set", predicate.name);
                    (message, "set the facts that its `:derived` rule reads")
                }
                _ => (
                    "expected a list of plain facts".to_string(),
                    "write them like `(at key hall) (locked door)`; false ones go in `without`",
                ),
            };
            self.error(&text.location(), message, hint);
            break;
        }
        facts
    }

    pub fn fixed(&mut self, element: Element) {
        let (action, when) = (element.attribute("action"), element.attribute("when"));
        if let (None, Some(when)) = (&action, &when) {
            let hint = "write <fixed action=\"...\" when=\"...\"/>";
            return self.error(&when.location(), "`when` needs an `action`".into(), hint);
        }
        let Some(model) = self.model else { return };
        let mut schemas: Vec<usize> = (0..model.schemas.len()).collect();
        if let Some(text) = &action {
            let name = text.as_str().trim();
            let named = self.names.actions.get(name.to_lowercase().as_str()).into_iter().flatten();
            schemas = named.map(|it| it.0).filter(|&index| index < model.schemas.len()).collect();
            if schemas.is_empty() {
                let names = model.schemas.iter().map(|schema| schema.name.as_str());
                let advice = "name an action of the domain; a library's clauses are always fixed";
                return self.diagnostics.push(unknown("action", name, text, names, advice));
            }
        }
        let all = schemas.into_iter().flat_map(|index| {
            (0..clauses(&model.schemas[index].effect).len())
                .map(move |at| (SchemaId::new(index), at))
        });
        let mut all: Vec<(SchemaId, usize)> = all.collect();
        let count = all.iter().map(|clause| clause.1 + 1).max().unwrap_or(0);
        if let Some(action) = action.filter(|_| count == 0) {
            let message = format!("`{}` has no `when` clause", action.collapsed());
            let hint = "only `when` clauses can be switched off, so remove this <fixed>";
            return self.error(&action.location(), message, hint);
        }
        if let Some(when) = when {
            let number = when.as_str().trim().parse::<usize>().ok();
            all.retain(|clause| Some(clause.1 + 1) == number);
            if all.is_empty() {
                let message = format!("the action has no `when` clause `{}`", when.collapsed());
                let hint = format!("count its clauses in the order written, from 1 to {count}");
                self.error(&when.location(), message, &hint);
            }
        }
        self.script.fixed.extend(all);
    }

    pub fn perception(&mut self, element: Element) {
        let Some(text) = element.attribute("present") else { return };
        if self.script.presence.is_some() {
            let message = "the story already has a <perception>".to_string();
            return self.error(&element.location(), message, "join the two rules with `or`");
        }
        if self.model.is_some_and(|model| self.script.player_in(model).is_none()) {
            let message = "there is no player to perceive anything".to_string();
            self.error(&element.location(), message, "name one, as in <story player=\"wren\">");
        }
        let mut scope = self.scope();
        scope.variables = vec!["observer".to_string(), "thing".to_string()];
        self.script.presence = self.query(&text, &scope);
    }
}
