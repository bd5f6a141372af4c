//! Saying what a `when` clause does, for no objects in particular.

use plotwright_pddl::model::{Fact, Formula, Model, Object, ObjectId, SchemaId, Variable};

use super::Writer;
use super::english::{join, list};
use super::lexicon::{self, Class, is};
use crate::Script;
use crate::script::ObjectRule;

/// Tells of a model in which each schema's variables are objects too: "the cutter", "the knife".
pub struct ClauseTeller {
    model: Model,
    writer: Writer,
    /// By schema: the objects that stand for its variables.
    stand_ins: Vec<Vec<ObjectId>>,
}

impl ClauseTeller {
    pub fn new(authored: &Model, script: &Script, player: Option<ObjectId>) -> Self {
        let (mut model, mut names) = (authored.clone(), Script::default());
        names.objects.clone_from(&script.objects);
        let stand_ins = authored.schemas.iter().map(|schema| {
            let objects = schema.variables.iter().map(|variable| {
                let (id, name) = (ObjectId::new(model.objects.len()), noun(authored, variable));
                model.objects.push(Object { name: name.clone(), types: variable.types.clone() });
                names.objects.insert(id, ObjectRule { name: Some(name), ..ObjectRule::default() });
                id
            });
            objects.collect()
        });
        let stand_ins = stand_ins.collect();
        Self { writer: Writer::new(&model, &names, player), model, stand_ins }
    }

    /// With no full stop.
    pub fn clause(&self, schema: SchemaId, condition: &Formula, works: bool) -> String {
        let (clause, objects) =
            (&self.writer.clauses[schema.index()], &self.stand_ins[schema.index()]);
        let deed = join(&[clause.verb.clone(), clause.complement(&self.writer.nouns, objects)]);
        let does_more = self.writer.outlines[schema.index()].changes.iter().any(|c| c.certain);
        let result = match (works, does_more) {
            (true, false) => "works",
            (false, false) => "no longer works",
            (true, true) => "has a further effect",
            (false, true) => "no longer has a further effect",
        };
        match self.condition(condition, true, objects) {
            Some(words) if words.is_empty() => format!("Trying to {deed} {result}"),
            Some(words) => format!("Trying to {deed} {result} when {words}"),
            None => format!("Trying to {deed} {result} in one case"),
        }
    }

    /// `None` if it is too intricate for plain words.
    fn condition(&self, formula: &Formula, holds: bool, objects: &[ObjectId]) -> Option<String> {
        match formula {
            Formula::Atom(atom) => {
                let arguments = atom.terms.iter().map(|term| term.resolve(objects)).collect();
                let fact = Fact { predicate: atom.predicate, arguments };
                Some(self.writer.claim(&self.model, &fact, holds))
            }
            Formula::Equal(left, right) => {
                let [left, right] = [left, right].map(|it| self.writer.name(it.resolve(objects)));
                Some(format!("{left} {} {right}", if holds { "is" } else { "is not" }))
            }
            Formula::Not(inner) => self.condition(inner, !holds, objects),
            Formula::And(parts) | Formula::Or(parts) => {
                let is_flat = |part: &Formula| !matches!(part, Formula::And(_) | Formula::Or(_));
                let words = parts
                    .iter()
                    .map(|part| self.condition(part, holds, objects).filter(|_| is_flat(part)));
                let link = if matches!(formula, Formula::And(_)) == holds { "and" } else { "or" };
                Some(list(&words.collect::<Option<Vec<String>>>()?, link))
            }
            Formula::Exists(..) | Formula::Forall(..) => None,
        }
    }
}

/// A variable's own name if that is a noun, and otherwise its type's.
fn noun(model: &Model, variable: &Variable) -> String {
    let name = lexicon::parts(&variable.name).join(" ");
    let is_noun = name.chars().count() > 2
        && !is(&name, Class::Preposition)
        && !["who", "whom", "what", "where", "here", "there"].contains(&name.as_str());
    match variable.types.first().filter(|_| !is_noun) {
        Some(id) => lexicon::parts(&model.types[id.index()].name).join(" "),
        None => name,
    }
}
