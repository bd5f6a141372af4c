//! The other PDDL files that `story.xml` names.

use plotwright_pddl::model::{DerivedRule, Fact, Formula, Model};
use plotwright_pddl::{Diagnostic, Source, check, did_you_mean};

use super::Library;
use super::import::{Import, Mismatch};
use crate::Package;
use crate::package::check_encoding;
use crate::xml::Text;

pub struct Files<'a> {
    pub package: &'a Package,
    /// Gains the predicates that only the other files have.
    pub model: Option<&'a mut Model>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Files<'a> {
    pub fn library(&mut self, file: &Text, name: Option<String>) -> Option<Library> {
        let (mut other, import) = self.read(file, Package::DOMAIN)?;
        import.rules(&mut other);
        let Model { schemas, rules, axioms, .. } = other;
        let name = name.unwrap_or_else(|| file.collapsed());
        Some(Library { name, schemas, rules, axioms, location: file.location() })
    }

    pub fn start(&mut self, file: &Text) -> Option<Vec<Fact>> {
        let (other, import) = self.read(file, Package::PROBLEM)?;
        if let Some(name) = import.changed_type(&other) {
            let message = format!("the type `{name}` has other objects");
            self.refuse(file, (message, "give each object the same type in both problems"));
            return None;
        }
        Some(other.init.iter().map(|fact| import.fact(fact)).collect())
    }

    /// All domains' derived predicates are worked out in one order, which must suit each of them.
    pub fn check_strata(&mut self, libraries: &[Library]) {
        let Some(model) = self.model.as_deref() else { return };
        let mut rules = model.rules.iter().chain(libraries.iter().flat_map(|it| &it.rules));
        if let Some(rule) = rules.find(|rule| !is_stratified(model, rule)) {
            let name = &model.predicates[rule.head.predicate.index()].name;
            let message =
                format!("the domain and its libraries derive `{name}` in different orders");
            let hint = "give the derived predicates of the library names of their own";
            self.diagnostics.push(Diagnostic::error(&rule.location, message).with_hint(hint));
        }
    }

    /// Checks the story with a file in the place of one of its own two.
    fn read(&mut self, file: &Text, replaced: &str) -> Option<(Model, Import)> {
        let source = self.find(file).map_err(|error| self.diagnostics.push(error)).ok()?;
        // Without a sound story, its own mistakes would be reported again.
        self.model.as_ref()?;
        let [domain, problem] = [Package::DOMAIN, Package::PROBLEM]
            .map(|path| if path == replaced { Some(source) } else { self.package.source(path) });
        let checked = check(domain?, problem?);
        for mut diagnostic in checked.diagnostics {
            if diagnostic.file != source.name {
                if !diagnostic.is_error() {
                    continue;
                }
                diagnostic.message += &format!(", when read with `{}`", source.name);
            }
            self.diagnostics.push(diagnostic);
        }
        let other = checked.value?;
        let import = Import::new(self.model.as_deref_mut()?, &other);
        Some((other, import.map_err(|mismatch| self.refuse(file, mismatch)).ok()?))
    }

    fn find(&self, file: &Text) -> Result<Source<'a>, Diagnostic> {
        let path = file.as_str().trim().replace('\\', "/");
        let path = path.trim_start_matches("./");
        let source = self.package.source(path).ok_or_else(|| {
            let hint = did_you_mean(path, self.package.files.keys().map(String::as_str));
            let usual = "put it in the story's folder, with a name that ends in `.pddl`";
            Diagnostic::error(&file.location(), format!("the story has no file `{path}`"))
                .with_hint(hint.unwrap_or_else(|| usual.to_string()))
        })?;
        check_encoding(source, Some(';')).map(|()| source)
    }

    fn refuse(&mut self, file: &Text, (message, hint): Mismatch) {
        let (at, name) = (file.location(), file.collapsed());
        self.diagnostics
            .push(Diagnostic::error(&at, format!("in `{name}`, {message}")).with_hint(hint));
    }
}

/// Whether a rule reads no later stratum than its own, and negates only earlier ones.
fn is_stratified(model: &Model, rule: &DerivedRule) -> bool {
    let own = model.predicates[rule.head.predicate.index()].stratum;
    let mut pending = vec![(&rule.body, false)];
    while let Some((formula, negated)) = pending.pop() {
        match formula {
            Formula::Atom(atom) => {
                let read = model.predicates[atom.predicate.index()].stratum;
                if read > own || (negated && read == own) {
                    return false;
                }
            }
            Formula::Equal(..) => {}
            Formula::Not(inner) => pending.push((inner, !negated)),
            Formula::And(parts) | Formula::Or(parts) => {
                pending.extend(parts.iter().map(|part| (part, negated)));
            }
            Formula::Exists(_, inner) | Formula::Forall(_, inner) => pending.push((inner, negated)),
        }
    }
    true
}
