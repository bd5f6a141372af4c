//! A model's names, for looking up many of them.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Model, ObjectId};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::pattern::unknown;
use super::{Library, Pattern};
use crate::xml::Text;

/// By name: the index and argument count of each that has it.
pub type Overloads<'m> = indexmap::IndexMap<&'m str, Vec<(usize, usize)>, FxBuildHasher>;

#[derive(Default)]
pub struct Names<'m> {
    pub objects: FxHashMap<&'m str, ObjectId>,
    pub predicates: Overloads<'m>,
    /// The domain's, then the libraries', then the built-in wait.
    pub actions: Overloads<'m>,
    /// The index of the built-in wait.
    pub wait: usize,
}

impl<'m> Names<'m> {
    pub fn new(model: &'m Model, libraries: &'m [Library]) -> Self {
        let objects = model.objects.iter().enumerate();
        let schemas = model.schemas.iter().chain(libraries.iter().flat_map(|it| &it.schemas));
        Self {
            objects: objects.map(|(index, it)| (&*it.name, ObjectId::new(index))).collect(),
            predicates: overloads(model.predicates.iter().map(|it| (&*it.name, it.arity))),
            wait: schemas.clone().count(),
            actions: overloads(schemas.map(|it| (&*it.name, it.arity)).chain([("wait", 0)])),
        }
    }
}

fn overloads<'m>(known: impl Iterator<Item = (&'m str, usize)>) -> Overloads<'m> {
    let mut overloads = Overloads::default();
    for (index, (name, arity)) in known.enumerate() {
        overloads.entry(name).or_default().push((index, arity));
    }
    overloads
}

/// The indices of the known names and argument counts that a pattern fits.
pub fn resolve(
    kind: &str,
    name: &str,
    pattern: &Pattern,
    text: &Text,
    known: &Overloads,
) -> Result<Vec<usize>, Diagnostic> {
    let Some(named) = known.get(name.to_lowercase().as_str()) else {
        return Err(unknown(kind, name, text, known.keys().copied(), "declare it in the domain"));
    };
    let fitting = named.iter().filter(|(_, arity)| *arity == pattern.arity());
    let indices: Vec<usize> = fitting.map(|&(index, _)| index).collect();
    if indices.is_empty() {
        let arity = named[0].1;
        let plural = if arity == 1 { "" } else { "s" };
        let message = format!("`{name}` takes {arity} argument{plural}, not {}", pattern.arity());
        let hint = "give every argument, in the domain's order; a variable matches anything";
        return Err(Diagnostic::error(&text.location(), message).with_hint(hint));
    }
    Ok(indices)
}
