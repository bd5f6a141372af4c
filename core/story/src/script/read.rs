//! From `story.xml` to a [`Script`].

use plotwright_pddl::model::{Fact, Model, Predicate, PredicateId, Query, SchemaId};
use plotwright_pddl::{Checked, Diagnostic, Location, Source, check_query, syntax};

use super::condition::MAX_WORK;
use super::files::Files;
use super::names::{Names, resolve};
use super::notes::is_directors;
use super::pattern::Scope;
use super::worlds::Imported;
use super::{
    ActionRule, Condition, EndingRule, FactRule, ObjectRule, Pronoun, Script, Template, VOCABULARY,
    Variant, usual_title,
};
use crate::map::icons;
use crate::xml::{Document, Element, MAX_DIAGNOSTICS, Text};
use crate::{Outcome, Package};

impl Script {
    /// Without a model there is no script, but the file's own mistakes are still reported.
    /// The model gains the predicates of the package's other files that the script names.
    pub fn read(source: Source, model: Option<&mut Model>, package: &Package) -> Checked<Self> {
        match Document::parse(source) {
            Ok(document) => Self::of(&document, model, package),
            Err(error) => Checked { value: None, diagnostics: vec![error] },
        }
    }

    pub(crate) fn of(
        document: &Document,
        mut model: Option<&mut Model>,
        package: &Package,
    ) -> Checked<Self> {
        let mut files = Files { package, model: model.as_deref_mut(), diagnostics: Vec::new() };
        let Imported { libraries, starts } = Imported::read(document.root(), &mut files);
        let of_files = files.diagnostics;

        let model = model.as_deref();
        let names = &model.map(|model| Names::new(model, &libraries)).unwrap_or_default();
        let diagnostics = document.check(VOCABULARY);
        let mut reader =
            Reader { model, names, script: Script::default(), diagnostics, shown: Vec::new() };
        reader.story(document.root());
        reader.worlds(document.root(), starts);
        reader.minds(document.root());
        reader.pruning(document.root());
        reader.drama(document.root());
        reader.conduct(document.root());
        reader.attributes(document.root());
        reader.levels(document.root());
        reader.warn_of_unseen();
        let Reader { script, mut diagnostics, .. } = reader;

        diagnostics.extend(of_files);
        diagnostics.sort_by(|a, b| (&a.file, a.span).cmp(&(&b.file, b.span)));
        diagnostics.dedup();
        let sound = model.is_some() && !diagnostics.iter().any(Diagnostic::is_error);
        Checked { value: sound.then_some(Script { libraries, ..script }), diagnostics }
    }
}

/// Skips whatever the vocabulary does not allow, which has been reported already.
pub struct Reader<'m> {
    pub model: Option<&'m Model>,
    pub names: &'m Names<'m>,
    pub script: Script,
    pub diagnostics: Vec<Diagnostic>,
    /// The predicates that prose expects the player to see, and where.
    shown: Vec<(PredicateId, Location)>,
}

impl<'m> Reader<'m> {
    pub fn scope(&self) -> Scope<'m> {
        Scope { model: self.model, names: self.names, variables: Vec::new() }
    }

    pub fn error(&mut self, at: &Location, message: String, hint: &str) {
        self.diagnostics.push(Diagnostic::error(at, message).with_hint(hint));
    }

    pub fn report<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|error| self.diagnostics.push(error)).ok()
    }

    /// Warnings stop early, so that they never crowd out an error.
    pub fn warn(&mut self, at: &Location, message: String, hint: &str) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS / 2 {
            self.diagnostics.push(Diagnostic::warning(at, message).with_hint(hint));
        }
    }

    /// Reads the prose of the story, or of one of its levels.
    pub fn story(&mut self, story: Element) {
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
                "fixed" => self.fixed(element),
                "perception" => self.perception(element),
                _ => {}
            }
        }
        self.script.openings = self.variants(story, "opening", &self.scope());
        self.script.closings = self.variants(story, "closing", &self.scope());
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
            icon: icons::NAMES.into_iter().find(|it| element.has("icon", it)).map(str::to_owned),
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
        if self.model.is_none() {
            return;
        }
        let is_seen = element.attribute("seen").map(|_| element.has("seen", "always"));
        let found = resolve("predicate", name, &rule.pattern, &is, &self.names.predicates);
        for predicate in self.report(found).into_iter().flatten().map(PredicateId::new) {
            if let Some(is_seen) = is_seen {
                let rules = self.script.visibility.entry(predicate).or_default();
                rules.push((rule.pattern.clone(), is_seen));
            }
            // An empty element silences a fact, unless it is there to say who knows of it.
            let is_setting = is_seen.is_some() || element.attribute("believed").is_some();
            if is_setting && element.children().next().is_none() {
                continue;
            }
            if !rule.texts.is_empty() || !rule.describes() {
                self.shown.push((predicate, is.location()));
            }
            self.script.facts.entry(predicate).or_default().push(rule.clone());
        }
    }

    fn action(&mut self, element: Element) {
        let Some(is) = element.attribute("is") else { return };
        let mut scope = self.scope();
        let Some((name, pattern)) = scope.declare(&is, &mut self.diagnostics) else { return };
        let rule = ActionRule {
            by_director: is_directors(element),
            choices: self.variants(element, "choice", &scope),
            texts: self.variants(element, "text", &scope),
            failures: self.variants(element, "failure", &scope),
            questions: self.variants(element, "question", &scope),
            refusals: self.variants(element, "refusal", &scope),
            pattern,
        };
        if self.model.is_none() {
            return;
        }
        let found = resolve("action", name, &rule.pattern, &is, &self.names.actions);
        for index in self.report(found).unwrap_or_default() {
            let schema = (index != self.names.wait).then(|| SchemaId::new(index));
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
        let score = element.attribute("score").and_then(|text| self.report(text.number()));
        self.script.endings.push(EndingRule {
            score,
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
        self.shown.extend(condition.predicates().into_iter().map(|it| (it, text.location())));
        Some(condition)
    }

    /// A player who moves between places sees only facts about something present.
    fn warn_of_unseen(&mut self) {
        let Some(model) = self.model else { return };
        let has_places = self.script.presence.is_some() || model.predicate_named("at", 2).is_some();
        if !has_places || self.script.player_in(model).is_none() {
            return;
        }
        for (predicate, at) in std::mem::take(&mut self.shown) {
            let Predicate { name, arity, .. } = &model.predicates[predicate.index()];
            let fact = Fact { predicate, arguments: [].into() };
            if *arity == 0 && self.script.visibility(&fact) != Some(true) {
                let message =
                    format!("the player can never see `({name})`, which has no arguments");
                self.warn(&at, message, &format!("add <fact is=\"({name})\" seen=\"always\"/>"));
            }
        }
    }

    pub fn query(&mut self, text: &Text, scope: &Scope) -> Option<Query> {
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
    pub fn adopt(&mut self, diagnostics: Vec<Diagnostic>, text: &Text) {
        for diagnostic in diagnostics {
            if diagnostic.is_error() || self.diagnostics.len() < MAX_DIAGNOSTICS / 2 {
                let span = text.locate(diagnostic.span.range()).span;
                self.diagnostics.push(Diagnostic { span, ..diagnostic });
            }
        }
    }
}

/// An attribute's value, unless it is blank.
pub fn words(element: Element, attribute: &str) -> Option<String> {
    element.attribute(attribute).map(|text| text.collapsed()).filter(|words| !words.is_empty())
}
