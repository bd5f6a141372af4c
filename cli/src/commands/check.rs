use std::collections::BTreeMap;
use std::rc::Rc;

use plotwright_managers::default_manager;
use plotwright_managers::report::{Report, Reporter, why_not};
use plotwright_pddl::{Diagnostic, LineIndex};
use plotwright_story::{Package, Playthrough, Story};
use plotwright_study::{Contents, Study};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::input::{Input, StoryArgs};
use crate::{findings, report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    story: StoryArgs,
    /// Multiplies the work spent on the story report; 0 leaves the report out
    #[arg(long, value_name = "N", default_value_t = 1)]
    effort: u16,
    /// Only say why this choice, written `(name arg arg)`, is not on offer
    #[arg(long, value_name = "ACTION")]
    why: Option<String>,
    /// A choice to make before asking why; give one for each choice
    #[arg(long, value_name = "CHOICE", requires = "why")]
    after: Vec<String>,
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = args.story.read()?;
    if let Some(action) = &args.why {
        return explain(&input, action, &args.after, json);
    }
    let Contents { story, study, mut diagnostics } = plotwright_study::check(&input.package);
    let found = story.clone().map(|it| draw_up(&input.package, it, args.effort, &mut diagnostics));
    for folder in study.iter().flat_map(Study::story_folders).filter(|it| !it.is_empty()) {
        diagnostics.extend(rerun_folder(&input.package, folder));
    }
    let manager = story.as_deref().map(default_manager);
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    if json {
        let study = study.map(
            |study| json!({ "id": study.id, "revision": study.revision, "cells": study.cells() }),
        );
        let diagnostics = located(&input, &diagnostics);
        report::json(
            &json!({ "manager": manager, "study": study, "diagnostics": diagnostics, "report": findings::json(&input, &found)? }),
        )?;
    } else {
        report::diagnostics(&input, &diagnostics);
        let warnings = report::count(diagnostics.len() - errors, "warning");
        report::text(&format!("{}, {warnings}.", report::count(errors, "error")))?;
        if let Some((story, manager)) = story.zip(manager) {
            let actions = |count| report::count(count, "ground action");
            let size = match story.saga.as_ref().map(|saga| &saga.levels) {
                Some(levels) => {
                    let all = levels.iter().map(|level| level.world.task.actions.len()).sum();
                    format!("{} with {}", report::count(levels.len(), "level"), actions(all))
                }
                None => actions(story.task.actions.len()),
            };
            report::text(&format!("{} has {size}, and plays under `{manager}`.", story.title()))?;
        }
        if let Some(study) = study {
            let groups = report::count(study.cells() as usize, "group");
            let Study { id, revision, .. } = &study;
            report::text(&format!(
                "The study `{id}`, at revision {revision}, has {groups} of participants."
            ))?;
        }
        found.map_or(Ok(()), |found| findings::print(&input, &found))?;
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
}

fn draw_up(
    package: &Package,
    story: Rc<Story>,
    effort: u16,
    diagnostics: &mut Vec<Diagnostic>,
) -> Report {
    let mut reporter = Reporter::new(package, story, None, effort);
    while reporter.progress().is_some() {
        reporter.step();
    }
    diagnostics.extend(reporter.diagnostics);
    reporter.report
}

/// What is wrong with the saved playthroughs of one of a study's stories.
fn rerun_folder(package: &Package, folder: &str) -> Vec<Diagnostic> {
    let (inside, mut diagnostics) = (package.folder(folder), Vec::new());
    if inside.source(Package::PLAYTHROUGHS).is_some()
        && let Some(story) = plotwright_managers::check(&inside).value
    {
        draw_up(&inside, Rc::new(story), 0, &mut diagnostics);
    }
    diagnostics.iter_mut().for_each(|it| it.file.insert_str(0, &package.folder_prefix(folder)));
    diagnostics
}

fn explain(input: &Input, action: &str, choices: &[String], json: bool) -> Result {
    let mut stage =
        plotwright_managers::stage(input.load()?, None, 0).map_err(Failure::BadInput)?;
    let mut playthrough = Playthrough::new(&mut stage);
    for choice in choices {
        let chosen = playthrough.choose(&mut stage, &choice.trim().to_lowercase());
        chosen.map_err(|error| Failure::BadInput(error.to_string()))?;
    }
    let notes = why_not(&input.package, &mut stage, &playthrough, action);
    input.check_fault(stage.story())?;
    let notes = notes.map_err(Failure::BadInput)?;
    match json {
        true => report::json(&json!({ "why": findings::json(input, &notes)? })),
        false => report::text(&findings::lines(input, &notes)),
    }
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
