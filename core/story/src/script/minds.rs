//! Reads what characters want, what they believe and what they are told.

use plotwright_pddl::Location;
use plotwright_pddl::model::{
    Atom, Fact, Formula, Model, ObjectId, PredicateId, Query, SchemaId, Term,
};

use super::names::{Overloads, resolve};
use super::pattern::Scope;
use super::read::Reader;
use super::{Pattern, Script};
use crate::xml::{Element, MAX_DIAGNOSTICS, Text};

const MAX_GOALS: usize = 1_000;

/// A character's `<goal>`.
#[derive(Clone, Debug)]
pub struct Goal {
    pub holder: ObjectId,
    pub query: Query,
    /// The holder has the goal only while believing this.
    pub condition: Option<Query>,
    /// Higher comes first.
    pub priority: i32,
    /// What follows "wants".
    pub words: Option<String>,
    /// Whether it only ranks and words a goal that an `intends` gives.
    pub is_dormant: bool,
}

/// What an action tells someone. Its variables are those of the pattern.
#[derive(Clone, Debug)]
pub(crate) struct Tell {
    pub pattern: Pattern,
    pub hearer: Term,
    pub news: News,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub(crate) enum News {
    /// The truth about an object.
    About(Term),
    /// That a fact holds, or does not, whatever the truth.
    That(Atom, bool),
}

impl Script {
    /// Whether characters can be wrong about a fact.
    pub fn is_believed(&self, fact: &Fact) -> bool {
        let mut rules = self.believed.get(&fact.predicate).into_iter().flatten();
        rules.find(|rule| rule.0.bind(&fact.arguments).is_some()).is_some_and(|rule| rule.1)
    }
}

impl<'m> Reader<'m> {
    pub fn minds(&mut self, story: Element) {
        let named = |name| story.children().filter(move |child| child.name() == name);
        let mut goals =
            named("object").flat_map(Element::children).filter(|it| it.name() == "goal");
        if let Some(extra) = goals.nth(MAX_GOALS) {
            let message = format!("a story may have at most {MAX_GOALS} <goal> elements");
            return self.error(&extra.location(), message, "give the rest with `intends`");
        }
        // What beliefs cover comes first, since the rest is checked against it.
        for element in named("fact").chain(named("object")).chain(named("action")) {
            match element.name() {
                _ if self.diagnostics.len() >= MAX_DIAGNOSTICS => break,
                "fact" => self.coverage(element),
                "object" => self.mind(element),
                _ => self.tells(element),
            }
        }
    }

    /// An element's `is`, and all that it fits. Its mistakes were reported along with its prose.
    pub fn subject(
        &self,
        element: Element,
        known: &Overloads,
    ) -> Option<(Scope<'m>, Pattern, Vec<usize>)> {
        let (is, mut scope) = (element.attribute("is")?, self.scope());
        let (name, pattern) = scope.declare(&is, &mut Vec::new())?;
        let found = resolve("", name, &pattern, &is, known).unwrap_or_default();
        Some((scope, pattern, found))
    }

    fn coverage(&mut self, element: Element) {
        let (Some(text), Some(model)) = (element.attribute("believed"), self.model) else { return };
        let Some((_, pattern, found)) = self.subject(element, &self.names.predicates) else {
            return;
        };
        for index in found {
            let predicate = &model.predicates[index];
            if predicate.stratum.is_some() {
                let message =
                    format!("`{}` is derived, so it follows from other beliefs", predicate.name);
                let hint = "put `believed` on the facts that its `:derived` rule reads";
                self.error(&text.location(), message, hint);
            }
            let rules = self.script.believed.entry(PredicateId::new(index)).or_default();
            rules.push((pattern.clone(), element.has("believed", "yes")));
        }
    }

    fn mind(&mut self, object: Element) {
        let id = object.attribute("id");
        let holder = id.and_then(|id| self.scope().object(id.as_str().trim(), &id).ok());
        let Some(holder) = holder else { return };
        for element in object.children() {
            match element.name() {
                _ if self.diagnostics.len() >= MAX_DIAGNOSTICS => break,
                "goal" => self.goal(element, holder),
                "believes" => self.believes(element, holder),
                _ => {}
            }
        }
    }

    pub fn priority(&mut self, element: Element) -> i32 {
        element.attribute("priority").map_or(0, |text| {
            text.as_str().trim().parse().unwrap_or_else(|_| {
                let message = "`priority` must be a whole number".to_string();
                self.error(&text.location(), message, "higher comes first, and the usual is 0");
                0
            })
        })
    }

    fn goal(&mut self, element: Element, holder: ObjectId) {
        let scope = self.scope();
        let query = element.attribute("is").and_then(|text| self.query(&text, &scope));
        let (condition, is_dormant) = (element.attribute("if"), element.has("dormant", "yes"));
        if let Some(text) = condition.as_ref().filter(|_| is_dormant) {
            let message = "a dormant <goal> cannot have an `if`".to_string();
            let hint = "it is held when an `intends` gives it; remove `dormant` or `if`";
            self.error(&text.location(), message, hint);
        }
        let condition = condition.and_then(|text| self.query(&text, &scope));
        let priority = self.priority(element);
        let text = element.text();
        if text.as_str().contains(['{', '}']) {
            let message = "a <goal> takes no placeholders".to_string();
            let hint = "write the plain words that follow \"wants\", such as `the bandit caught`";
            self.error(&text.location(), message, hint);
        }
        let words = Some(text.collapsed().trim_end_matches('.').to_string());
        let words = words.filter(|words| !words.is_empty());
        let goal = |query| Goal { holder, query, condition, priority, words, is_dormant };
        self.script.goals.extend(query.map(goal));
    }

    fn believes(&mut self, element: Element, holder: ObjectId) {
        let (Some(text), Some(model)) = (element.attribute("that"), self.model) else { return };
        if self.script.player_in(model) == Some(holder) {
            let message = "the story keeps no beliefs for the player".to_string();
            return self.error(&element.location(), message, "tell the reader in the <opening>");
        }
        for fact in self.facts(model, &text) {
            if !self.script.is_believed(&fact) {
                return self.uncovered(model, fact.predicate, &text);
            }
            self.script.first_beliefs.push((holder, fact));
        }
    }

    fn uncovered(&mut self, model: &Model, predicate: PredicateId, text: &Text) {
        let predicate = &model.predicates[predicate.index()];
        let variables: String = (1..=predicate.arity).map(|at| format!(" ?x{at}")).collect();
        let message =
            format!("beliefs do not cover this `{}` fact, so all know the truth", predicate.name);
        let hint = match predicate.stratum {
            Some(_) => "it is derived; name the facts that its `:derived` rule reads".to_string(),
            None => format!("add <fact is=\"({}{variables})\" believed=\"yes\"/>", predicate.name),
        };
        self.error(&text.location(), message, &hint);
    }

    fn tells(&mut self, action: Element) {
        for element in action.children().filter(|child| child.name() == "tells") {
            let Some((scope, pattern, found)) = self.subject(action, &self.names.actions) else {
                return;
            };
            if self.diagnostics.len() >= MAX_DIAGNOSTICS {
                return;
            }
            let hearer = element.attribute("who").and_then(|text| self.term(&text, &scope));
            let (Some(news), Some(hearer)) = (self.news(element, &scope), hearer) else { continue };
            let tell = Tell { pattern, hearer, news, location: element.location() };
            let schemas = found.iter().filter(|&&index| index != self.names.wait);
            if schemas.clone().next().is_none() && !found.is_empty() {
                let message = "the built-in wait tells nobody anything".to_string();
                self.error(&tell.location, message, "put the <tells> in an action of the domain");
            }
            for &index in schemas {
                self.script.tells.entry(SchemaId::new(index)).or_default().push(tell.clone());
            }
        }
    }

    fn news(&mut self, element: Element, scope: &Scope) -> Option<News> {
        match (element.attribute("about"), element.attribute("that")) {
            (Some(text), None) => {
                if self.model.is_some() && !self.script.believed.values().flatten().any(|it| it.1) {
                    let message = "beliefs cover no facts, so there is nothing to tell".to_string();
                    let hint = "add, for example, <fact is=\"(at ?who ?where)\" believed=\"yes\"/>";
                    self.error(&element.location(), message, hint);
                }
                self.term(&text, scope).map(News::About)
            }
            (None, Some(text)) => self.claim(&text, scope),
            _ => {
                let message = "a <tells> needs either `about` or `that`".to_string();
                let hint = "`about` tells the truth about an object, and `that` tells one fact";
                self.error(&element.location(), message, hint);
                None
            }
        }
    }

    fn claim(&mut self, text: &Text, scope: &Scope) -> Option<News> {
        let (formula, holds) = match self.query(text, scope)?.formula {
            Formula::Not(inner) => (*inner, false),
            formula => (formula, true),
        };
        let Formula::Atom(atom) = formula else {
            let message = "expected one fact, or `(not ...)` around one".to_string();
            self.error(&text.location(), message, "write a <tells> for each fact");
            return None;
        };
        let rules = self.script.believed.get(&atom.predicate);
        if !rules.is_some_and(|rules| rules.iter().any(|rule| rule.1)) {
            self.uncovered(self.model?, atom.predicate, text);
        }
        Some(News::That(atom, holds))
    }

    /// A variable of the pattern, or an object.
    pub fn term(&mut self, text: &Text, scope: &Scope) -> Option<Term> {
        let word = text.as_str().trim();
        self.report(match word.starts_with('?') {
            true => scope.variable(word, text),
            false => scope.object(word, text).map(Term::Object),
        })
    }
}
