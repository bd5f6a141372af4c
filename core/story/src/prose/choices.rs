//! The links at the foot of a page.

use plotwright_pddl::model::{SchemaId, Step};
use rustc_hash::FxHashMap;

use super::CHOICES;
use super::english::{capital, join};
use super::lexicon;
use super::sheet::Sheet;
use crate::Choice;
use crate::coverage::Wording;
use crate::script::Form;

impl Sheet<'_> {
    /// No two read the same.
    pub fn choices(&self) -> Vec<Choice> {
        let steps = self.scene.choices;
        let mut choices: Vec<Choice> = steps
            .iter()
            .map(Option::as_ref)
            .map(|step| Choice { action: self.step_text(step), text: self.command(step) })
            .collect();
        for clash in clashes(&choices) {
            let rivals: Vec<&Step> =
                clash.iter().filter_map(|&index| steps[index].as_ref()).collect();
            let Some(first) = rivals.first() else { continue };
            let schemas_differ = rivals.iter().any(|step| step.schema != first.schema);
            let differ = differing_arguments(&rivals);
            for index in clash {
                let Some(step) = &steps[index] else { continue };
                let name = &self.model.schemas[step.schema.index()].name;
                let name = schemas_differ.then(|| lexicon::parts(name).join(" "));
                let arguments = step.arguments.iter().zip(&differ[&step.schema].1);
                let arguments = arguments.filter(|(_, differs)| **differs);
                let names =
                    arguments.map(|(&object, _)| self.writer.nouns.of(object).form(Form::Bare));
                let details: Vec<String> = name.into_iter().chain(names).collect();
                choices[index].text += &format!(" ({})", details.join(", "));
            }
        }
        // Two objects can have one name.
        for index in clashes(&choices).into_iter().flatten() {
            let Choice { action, text } = &mut choices[index];
            *text = format!("{text} {action}");
        }
        choices
    }

    fn command(&self, step: Option<&Step>) -> String {
        if let Some(prose) = self.action_prose(step, CHOICES) {
            return prose.paragraphs.join(" ");
        }
        let Some(step) = step else { return "Wait".to_string() };
        self.note(Wording::GeneratedChoice(step.schema));
        let nouns = &self.writer.nouns;
        let clause = &self.writer.clauses[step.schema.index()];
        let subject = clause.subject.map(|term| nouns.of(term.resolve(&step.arguments)));
        let order =
            subject.filter(|noun| !noun.is_you()).map(|noun| format!("have {}", noun.name()));
        let complement = clause.complement(nouns, &step.arguments);
        capital(&join(&[order.unwrap_or_default(), clause.verb.clone(), complement]))
    }
}

/// The groups of choices that read the same.
fn clashes(choices: &[Choice]) -> Vec<Vec<usize>> {
    let mut groups: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (index, choice) in choices.iter().enumerate() {
        groups.entry(&choice.text).or_default().push(index);
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

/// For each schema, its first step, and whether each argument differs among its steps.
fn differing_arguments<'s>(steps: &[&'s Step]) -> FxHashMap<SchemaId, (&'s Step, Vec<bool>)> {
    let mut schemas = FxHashMap::default();
    for &step in steps {
        let (first, differ) =
            schemas.entry(step.schema).or_insert_with(|| (step, vec![false; step.arguments.len()]));
        for (index, differs) in differ.iter_mut().enumerate() {
            *differs |= step.arguments[index] != first.arguments[index];
        }
    }
    schemas
}
