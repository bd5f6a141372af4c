use std::collections::BTreeMap;

use plotwright_managers::default_manager;
use plotwright_pddl::{Diagnostic, LineIndex};
use plotwright_study::{Contents, Study};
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
    let Contents { story, study, diagnostics } = plotwright_study::check(&input.package);
    let manager = story.as_deref().map(default_manager);
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    if json {
        let study = study.map(
            |study| json!({ "id": study.id, "revision": study.revision, "cells": study.cells() }),
        );
        let diagnostics = located(&input, &diagnostics);
        report::json(&json!({ "manager": manager, "study": study, "diagnostics": diagnostics }))?;
    } else {
        report::diagnostics(&input, &diagnostics);
        let warnings = report::count(diagnostics.len() - errors, "warning");
        report::text(&format!("{}, {warnings}.", report::count(errors, "error")))?;
        if let Some((story, manager)) = story.zip(manager) {
            let actions = report::count(story.task.actions.len(), "ground action");
            report::text(&format!(
                "{} has {actions}, and plays under `{manager}`.",
                story.title()
            ))?;
        }
        if let Some(study) = study {
            let groups = report::count(study.cells() as usize, "group");
            let Study { id, revision, .. } = &study;
            report::text(&format!(
                "The study `{id}`, at revision {revision}, has {groups} of participants."
            ))?;
        }
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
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
