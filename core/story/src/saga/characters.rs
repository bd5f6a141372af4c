//! Which objects are characters, and which facts about them can change.

use std::collections::BTreeSet;
use std::rc::Rc;

use plotwright_pddl::model::{Atom, Effect, Model, ObjectId, Schema, Term, TypeId};

use crate::Script;
use crate::script::settings::Setting;

/// The objects of type `character`, and any that can have a goal or have a character's traits.
pub fn all(model: &Model, script: &Script, settings: &[Rc<Setting>]) -> BTreeSet<ObjectId> {
    let typed = model.types.iter().find(|it| it.name == "character");
    let mut all: BTreeSet<ObjectId> = typed.iter().flat_map(|it| it.members.clone()).collect();
    let intentions = settings.iter().flat_map(|it| &it.model.intentions);
    all.extend(intentions.map(|it| it.holder.resolve(&[])));
    for script in script.levels.iter().map(|level| &level.script).chain([script]) {
        all.extend(script.goals.iter().map(|goal| goal.holder));
        all.extend(script.conduct.traits.keys());
        for (&predicate, rules) in &script.conduct.inspirations {
            for rule in rules {
                match (rule.who, rule.pattern.position(rule.who)) {
                    (Term::Object(who), _) => all.extend([who]),
                    // Where there is a type for characters, it says who a variable can stand for.
                    (_, Some(place)) if typed.is_none() => {
                        for schema in &model.schemas {
                            let atoms = changed_by(&schema.effect).into_iter();
                            for atom in atoms.filter(|atom| atom.predicate == predicate) {
                                all.extend(typed_range(model, schema, atom.terms[place]));
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    all
}

/// An untyped variable says nothing of what it stands for, so it gives none.
fn typed_range(model: &Model, schema: &Schema, term: Term) -> Vec<ObjectId> {
    match term {
        Term::Object(object) => vec![object],
        Term::Variable(id) if schema.variables[id.index()].types == [TypeId(0)] => Vec::new(),
        Term::Variable(id) => model.range_of(&schema.variables[id.index()]),
    }
}

/// The atoms that an effect adds or deletes.
pub fn changed_by(effect: &Effect) -> Vec<&Atom> {
    let (mut found, mut pending) = (Vec::new(), vec![effect]);
    while let Some(effect) = pending.pop() {
        match effect {
            Effect::Add(atom) | Effect::Delete(atom) => found.push(atom),
            Effect::And(parts) => pending.extend(parts),
            Effect::When(_, inner, _) | Effect::Forall(_, inner) => pending.push(inner),
            Effect::Cost(_) | Effect::Adopt(_) | Effect::Abandon(_) => {}
        }
    }
    found
}
