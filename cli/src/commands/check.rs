use std::collections::BTreeMap;

use plotwright_managers::default_manager;
use plotwright_pddl::{Diagnostic, LineIndex};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::input::{Input, StoryArgs};
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    story: StoryArgs,
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = args.story.read()?;
    let checked = plotwright_managers::check(&input.package);
    let manager = checked.value.as_ref().map(default_manager);
    if json {
        report::json(
            &json!({ "manager": manager, "diagnostics": located(&input, &checked.diagnostics) }),
        )?;
    } else {
        report::diagnostics(&input, &checked.diagnostics);
        let errors = checked.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
        let warnings = checked.diagnostics.len() - errors;
        report::text(&format!(
            "{}, {}.",
            report::count(errors, "error"),
            report::count(warnings, "warning")
        ))?;
        if let Some((story, manager)) = checked.value.as_ref().zip(manager) {
            let actions = report::count(story.task.actions.len(), "ground action");
            report::text(&format!(
                "{} has {actions}, and plays under `{manager}`.",
                story.title()
            ))?;
        }
    }
    checked.value.map(drop).ok_or(Failure::Reported)
}

fn located(input: &Input, diagnostics: &[Diagnostic]) -> Vec<Value> {
    let mut indexes = BTreeMap::new();
    let locate = |diagnostic: &Diagnostic| {
        let text = input.package.files.get(&diagnostic.file).map_or("", String::as_str);
        let index = indexes.entry(diagnostic.file.clone()).or_insert_with(|| LineIndex::new(text));
        let position = index.position(diagnostic.span.start);
        // Scripts that read only `message` still get the advice.
        let advice = diagnostic.hint.iter().map(|hint| format!(" ({hint})")).collect::<String>();
        json!({
            "file": input.path_of(&diagnostic.file),
            "line": position.line,
            "column": position.column,
            "severity": diagnostic.severity,
            "message": diagnostic.message.clone() + &advice,
            "hint": diagnostic.hint,
        })
    };
    diagnostics.iter().map(locate).collect()
}
