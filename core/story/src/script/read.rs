//! From `story.xml` to a [`Script`].

use plotwright_pddl::model::{Model, Predicate, PredicateId, Query, SchemaId};
use plotwright_pddl::{Checked, Diagnostic, Location, Source, check_query, syntax};

use super::condition::MAX_WORK;
use super::pattern::{Scope, unknown};
use super::{
    ActionRule, Condition, EndingRule, FactRule, ObjectRule, Pattern, Pronoun, Script, Template,
    VOCABULARY, Variant, usual_title,
};
use crate::Outcome;
use crate::xml::{Document, Element, MAX_DIAGNOSTICS, Text};

impl Script {
    /// Without a model there is no script, but the file's own mistakes are still reported.
    pub fn read(source: Source, model: Option<&Model>) -> Checked<Script> {
        let document = match Document::parse(source) {
            Ok(document) => document,
            Err(error) => return Checked { value: None, diagnostics: vec![error] },
        };
        let diagnostics = document.check(VOCABULARY);
        let mut reader = Reader { model, script: Script::default(), diagnostics };
        reader.story(document.root());
        let Reader { script, mut diagnostics, .. } = reader;
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        let sound = model.is_some() && !diagnostics.iter().any(Diagnostic::is_error);
        Checked { value: sound.then_some(script), diagnostics }
    }
}

/// Skips whatever the vocabulary does not allow, which has been reported already.
struct Reader<'m> {
    model: Option<&'m Model>,
    script: Script,
    diagnostics: Vec<Diagnostic>,
}

impl<'m> Reader<'m> {
    fn scope(&self) -> Scope<'m> {
        Scope { model: self.model, variables: Vec::new() }
    }

    fn report<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|error| self.diagnostics.push(error)).ok()
    }

    /// Warnings stop early, so that they never crowd out an error.
    fn warn(&mut self, at: &Location, message: String, hint: &str) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS / 2 {
            self.diagnostics.push(Diagnostic::warning(at, message).with_hint(hint));
        }
    }

    fn story(&mut self, story: Element) {
        self.script.title = words(story, "title");
        self.script.author = words(story, "author");
        self.script.always_wait = story.has("wait", "always");
        self.script.authored_only = story.has("describe", "authored");
        self.script.manager = story
            .attribute("manager")
            .map(|name| (name.collapsed().to_lowercase(), name.location()));
        if let Some(player) = story.attribute("player") {
            self.script.player = self.report(self.scope().object(player.as_str().trim(), &player));
        }
        for element in story.children() {
            if self.diagnostics.len() >= MAX_DIAGNOSTICS {
                let error = Diagnostic::error(&element.location(), "too many mistakes to read on");
                self.diagnostics.push(error);
                return;
            }
            match element.name() {
                "summary" if self.script.summary.is_some() => {
                    let message = "the story already has a <summary>".to_string();
                    self.warn(&element.location(), message, "only the first is used");
                }
                "summary" => self.script.summary = Some(element.text().collapsed()),
                "object" => self.object(element),
                "fact" => self.fact(element),
                "action" => self.action(element),
                "ending" => self.ending(element, Outcome::Finished),
                "dead-end" => self.ending(element, Outcome::DeadEnd),
                _ => {}
            }
        }
        self.script.openings = self.variants(story, "opening", &self.scope());
    }

    fn object(&mut self, element: Element) {
        let flag = |name| element.attribute(name).map(|_| element.has(name, "yes"));
        let pronouns = [
            ("he", Pronoun::He),
            ("she", Pronoun::She),
            ("it", Pronoun::It),
            ("they", Pronoun::They),
        ];
        let pronoun = pronouns.into_iter().find(|(word, _)| element.has("pronoun", word));
        let rule = ObjectRule {
            name: words(element, "name"),
            pronoun: pronoun.map(|(_, pronoun)| pronoun),
            plural: flag("plural"),
            proper: flag("proper"),
            texts: self.variants(element, "text", &self.scope()),
        };
        let Some(id) = element.attribute("id").filter(|_| self.model.is_some()) else { return };
        let name = id.as_str().trim();
        let Some(object) = self.report(self.scope().object(name, &id)) else { return };
        if self.script.objects.insert(object, rule).is_some() {
            let error =
                Diagnostic::error(&id.location(), format!("`{name}` already has an <object>"));
            self.diagnostics.push(error.with_hint("merge the two"));
        }
    }

    fn fact(&mut self, element: Element) {
        let Some(is) = element.attribute("is") else { return };
        let mut scope = self.scope();
        let Some((name, pattern)) = scope.declare(&is, &mut self.diagnostics) else { return };
        let rule = FactRule {
            texts: self.variants(element, "text", &scope),
            begins: self.variants(element, "begins", &scope),
            ends: self.variants(element, "ends", &scope),
            pattern,
        };
        let Some(model) = self.model else { return };
        let known = model.predicates.iter().map(|known| (known.name.as_str(), known.arity));
        let found = self.report(resolve("predicate", name, &rule.pattern, &is, known));
        for index in found.unwrap_or_default() {
            if !rule.texts.is_empty() || !rule.describes() {
                self.check_visible(PredicateId::new(index), &is.location());
            }
            self.script.facts.entry(PredicateId::new(index)).or_default().push(rule.clone());
        }
    }

    fn action(&mut self, element: Element) {
        let Some(is) = element.attribute("is") else { return };
        let mut scope = self.scope();
        let Some((name, pattern)) = scope.declare(&is, &mut self.diagnostics) else { return };
        let rule = ActionRule {
            by_director: element.has("by", "director"),
            choices: self.variants(element, "choice", &scope),
            texts: self.variants(element, "text", &scope),
            pattern,
        };
        let Some(model) = self.model else { return };
        let schemas = model.schemas.iter().map(|schema| (schema.name.as_str(), schema.arity));
        let found = resolve("action", name, &rule.pattern, &is, schemas.chain([("wait", 0)]));
        for index in self.report(found).unwrap_or_default() {
            let schema = (index < model.schemas.len()).then(|| SchemaId::new(index));
            self.script.actions.entry(schema).or_default().push(rule.clone());
        }
    }

    fn ending(&mut self, element: Element, outcome: Outcome) {
        let rival = self.script.endings.iter().rfind(|rule| rule.outcome == outcome);
        if rival.is_some_and(|rule| rule.condition.is_none()) && self.model.is_some() {
            self.unreachable(element);
        }
        let scope = self.scope();
        // A faulty condition is still a condition, so the next ending is not called unreachable.
        let condition = element.attribute("if").map(|t| self.query(&t, &scope).unwrap_or_default());
        self.script.endings.push(EndingRule {
            title: words(element, "title").unwrap_or_else(|| usual_title(outcome).to_string()),
            outcome,
            condition,
            location: element.location(),
            text: Template::read(&element.text(), &scope, &mut self.diagnostics),
        });
    }

    fn unreachable(&mut self, element: Element) {
        let message = format!("this <{}> is never used", element.name());
        let hint = "an earlier one has no condition, and the first match wins";
        self.warn(&element.location(), message, hint);
    }

    /// Reads the children with one name.
    fn variants(&mut self, parent: Element, name: &str, scope: &Scope) -> Vec<Variant> {
        let mut variants = Vec::new();
        let mut settled = false;
        for element in parent.children().filter(|child| child.name() == name) {
            if self.diagnostics.len() >= MAX_DIAGNOSTICS {
                break;
            }
            if settled {
                self.unreachable(element);
            }
            let (now, before) = (element.attribute("if"), element.attribute("was"));
            settled |= now.is_none() && before.is_none();
            let text = element.text();
            if name == "choice" && text.as_str().trim().is_empty() {
                let error = Diagnostic::error(&element.location(), "a <choice> cannot be empty");
                let hint = "to withhold a choice, give the action a precondition";
                self.diagnostics.push(error.with_hint(hint));
            }
            variants.push(Variant {
                now: now.and_then(|text| self.condition(&text, scope)),
                before: before.and_then(|text| self.condition(&text, scope)),
                template: Template::read(&text, scope, &mut self.diagnostics),
                position: element.location().span.start,
            });
        }
        variants
    }

    fn condition(&mut self, text: &Text, scope: &Scope) -> Option<Condition> {
        let query = self.query(text, scope)?;
        let condition = Condition::new(self.model?, query, scope.variables.len());
        if condition.work() > MAX_WORK {
            let message = format!("this condition could test more than {MAX_WORK} facts");
            let hint = "use fewer quantified variables, or narrower types";
            self.diagnostics.push(Diagnostic::error(&text.location(), message).with_hint(hint));
        }
        for predicate in condition.predicates() {
            self.check_visible(predicate, &text.location());
        }
        Some(condition)
    }

    /// A player who moves between places sees only facts about something present.
    fn check_visible(&mut self, predicate: PredicateId, at: &Location) {
        let Some(model) = self.model else { return };
        let Predicate { name, arity: 0, .. } = &model.predicates[predicate.index()] else { return };
        let has_player = self.script.player.is_some()
            || model.predicate_named("player", 1).is_some()
            || model.object_named("player").is_some();
        if has_player && model.predicate_named("at", 2).is_some() {
            let message = format!("the player can never see `({name})`, which has no arguments");
            self.warn(at, message, "give it a first argument that is present, such as the player");
        }
    }

    fn query(&mut self, text: &Text, scope: &Scope) -> Option<Query> {
        let Some(model) = self.model else {
            let at = text.location();
            let (_, mistakes) = syntax::parse(Source { name: &at.file, text: text.as_str() });
            self.adopt(mistakes, text);
            return None;
        };
        // Checked as a text of its own, since entities and line ends shift offsets in the file.
        let alone = Location { span: (0..text.as_str().len()).into(), ..text.location() };
        let checked = check_query(model, text.as_str(), &alone, &scope.variables);
        self.adopt(checked.diagnostics, text);
        checked.value.map(|query| Query { location: text.location(), ..query })
    }

    /// Reports diagnostics whose spans are within a text.
    fn adopt(&mut self, diagnostics: Vec<Diagnostic>, text: &Text) {
        for diagnostic in diagnostics {
            if diagnostic.is_error() || self.diagnostics.len() < MAX_DIAGNOSTICS / 2 {
                let span = text.locate(diagnostic.span.range()).span;
                self.diagnostics.push(Diagnostic { span, ..diagnostic });
            }
        }
    }
}

/// An attribute's value, unless it is blank.
fn words(element: Element, attribute: &str) -> Option<String> {
    element.attribute(attribute).map(|text| text.collapsed()).filter(|words| !words.is_empty())
}

/// The indices of the known names and argument counts that a pattern fits.
fn resolve<'k>(
    kind: &str,
    name: &str,
    pattern: &Pattern,
    text: &Text,
    known: impl Iterator<Item = (&'k str, usize)> + Clone,
) -> Result<Vec<usize>, Diagnostic> {
    let lower = name.to_lowercase();
    let named = known.clone().enumerate().filter(|(_, known)| known.0 == lower);
    let fitting = named.clone().filter(|(_, known)| known.1 == pattern.arity());
    let indices: Vec<usize> = fitting.map(|(index, _)| index).collect();
    match named.map(|(_, known)| known.1).next() {
        _ if !indices.is_empty() => Ok(indices),
        Some(arity) => {
            let plural = if arity == 1 { "" } else { "s" };
            let message =
                format!("`{name}` takes {arity} argument{plural}, not {}", pattern.arity());
            let hint = "give every argument, in the domain's order; a variable matches anything";
            Err(Diagnostic::error(&text.location(), message).with_hint(hint))
        }
        None => {
            Err(unknown(kind, name, text, known.map(|known| known.0), "declare it in the domain"))
        }
    }
}
