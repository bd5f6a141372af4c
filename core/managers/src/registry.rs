//! The managers by name.

use std::rc::Rc;

use plotwright_pddl::{Checked, Diagnostic, suggest};
use plotwright_story::{Package, Stage, Story};

use crate::accommodate::Accommodate;

pub struct Entry {
    pub name: &'static str,
    /// One sentence for a picker or for help.
    pub summary: &'static str,
    build: fn(Rc<Story>, &'static str) -> Stage,
}

pub const MANAGERS: &[Entry] = &[Entry {
    name: "accommodate",
    summary: "Characters follow a plan, and make a new one when the player breaks it.",
    build: |story, name| Stage::new(story.clone(), name, Accommodate::new(story)),
}];

fn find(name: &str) -> Result<&'static Entry, (String, String)> {
    MANAGERS.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = MANAGERS.iter().map(|entry| entry.name);
        let hint = match suggest(name, names.clone()) {
            Some(close) => format!("did you mean `{close}`?"),
            None => format!("the managers are {}", names.collect::<Vec<_>>().join(", ")),
        };
        (format!("there is no manager called `{name}`"), hint)
    })
}

/// Loads a story, and checks that it names a manager that exists.
pub fn check(package: &Package) -> Checked<Story> {
    let mut checked = Story::load(package);
    if let Some((name, at)) = checked.value.as_ref().and_then(|story| story.script.manager.as_ref())
        && let Err((message, hint)) = find(name)
    {
        checked.diagnostics.push(Diagnostic::error(at, message).with_hint(hint));
        checked.value = None;
    }
    checked
}

/// The manager that the story names, or else the strongest that leaves its rules alone.
pub fn default_manager(story: &Story) -> &'static str {
    let named = story.script.manager.as_ref().and_then(|(name, _)| find(name).ok());
    named.map_or("accommodate", |entry| entry.name)
}

/// Puts a story under a manager: the one given, or else its default.
pub fn stage(story: Rc<Story>, manager: Option<&str>, seed: u64) -> Result<Stage, String> {
    let name = manager.unwrap_or_else(|| default_manager(&story));
    let entry = find(name).map_err(|(message, hint)| format!("{message}; {hint}"))?;
    let mut stage = (entry.build)(story, entry.name);
    stage.seed = seed;
    Ok(stage)
}
