//! The facts that must be free to differ in a character's mind, even if they never do in the world.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Fact, Model, ObjectId, Schema, Term};

use crate::Script;
use crate::script::{News, Tell};

/// The most facts that one `<tells>` may be able to tell.
const MAX_CLAIMS: usize = 100_000;

/// The start without its covered facts, and with all that anyone believes or can be told.
pub fn doubtful_start(model: &Model, script: &Script) -> Result<Vec<Fact>, Diagnostic> {
    let mut start: Vec<Fact> = script.first_beliefs.iter().map(|it| it.1.clone()).collect();
    for (id, tells) in &script.tells {
        // The actions of libraries are not always in the model.
        let Some(schema) = model.schemas.get(id.index()) else { continue };
        for tell in tells {
            start.extend(claims(model, schema, tell)?);
        }
    }
    // Those that hold at the real start must be missing here, or they would pass for constants.
    let real: rustc_hash::FxHashSet<&Fact> = model.init.iter().collect();
    start.retain(|fact| script.is_believed(fact) && !real.contains(fact));
    start.extend(model.init.iter().filter(|fact| !script.is_believed(fact)).cloned());
    Ok(start)
}

fn claims(model: &Model, schema: &Schema, tell: &Tell) -> Result<Vec<Fact>, Diagnostic> {
    let News::That(atom, true) = &tell.news else { return Ok(Vec::new()) };
    let mut lists: Vec<Vec<ObjectId>> = vec![Vec::new()];
    for &term in &atom.terms {
        let range = match (term, tell.pattern.position(term)) {
            (Term::Variable(_), Some(at)) => model.range_of(&schema.variables[at]),
            _ => vec![term.resolve(&[])],
        };
        if lists.len().saturating_mul(range.len()) > MAX_CLAIMS {
            let message = format!("this could tell more than {MAX_CLAIMS} different facts");
            let hint = "use fewer variables, or give the action's parameters narrower types";
            return Err(Diagnostic::error(&tell.location, message).with_hint(hint));
        }
        let longer =
            lists.iter().flat_map(|list| range.iter().map(move |&it| [list, &[it][..]].concat()));
        lists = longer.collect();
    }
    let fact = |list: Vec<ObjectId>| Fact { predicate: atom.predicate, arguments: list.into() };
    Ok(lists.into_iter().map(fact).collect())
}
