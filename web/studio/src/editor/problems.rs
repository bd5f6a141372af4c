//! The list of errors and warnings under the editor.

use std::time::Duration;

use leptos::prelude::*;
use plotwright_pddl::editor::Change;
use plotwright_pddl::{Diagnostic, LineIndex};
use plotwright_story::editor::Analysis;
use plotwright_study::editor::language;

use super::assistant::{Assistant, Deed};
use super::proofreading::Findings;

/// The rest are still marked in the editor.
const MOST_LISTED: usize = 100;
/// Fixes wait for a pause in the typing, so that they cost a keystroke nothing.
const FIX_PAUSE: Duration = Duration::from_millis(250);

/// A diagnostic, placed as the editor counts.
#[derive(Clone, PartialEq)]
pub struct Problem {
    pub diagnostic: Diagnostic,
    pub line: u32,
    pub from: u32,
    pub to: u32,
}

/// Errors come first.
pub fn locate(report: &Findings) -> Vec<Problem> {
    let mut diagnostics = report.diagnostics.clone();
    diagnostics.sort_by(|a, b| a.file.cmp(&b.file));
    let mut problems = Vec::new();
    for in_file in diagnostics.chunk_by(|a, b| a.file == b.file) {
        let text = report.package.files.get(&in_file[0].file).map_or("", String::as_str);
        let index = LineIndex::new(text);
        problems.extend(in_file.iter().map(|diagnostic| Problem {
            line: index.position(diagnostic.span.start).line,
            from: index.utf16_offset(diagnostic.span.start),
            to: index.utf16_offset(diagnostic.span.end),
            diagnostic: diagnostic.clone(),
        }));
    }
    problems.sort_by_key(|problem| problem.diagnostic.severity);
    problems
}

fn summary(problems: &[Problem]) -> String {
    let errors = problems.iter().filter(|problem| problem.diagnostic.is_error()).count();
    let counts = [(errors, "error"), (problems.len() - errors, "warning")];
    let parts: Vec<_> = counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
        .collect();
    if parts.is_empty() { "No problems".to_owned() } else { parts.join(", ") }
}

/// Messages put names in backticks.
pub fn with_code(message: &str) -> impl IntoView + use<> {
    let part = |(index, text): (usize, String)| {
        if index % 2 == 1 { view! { <code>{text}</code> }.into_any() } else { text.into_any() }
    };
    message.split('`').map(str::to_owned).enumerate().map(part).collect_view()
}

/// The fixes for each listed problem. There are none while the files are ahead of the report.
fn fixes(assistant: Assistant, report: Memo<Option<Findings>>) -> RwSignal<Vec<Vec<Change>>> {
    let fixes = RwSignal::new(Vec::new());
    let find = move || {
        let (language, files) = (language(), assistant.files.read_untracked());
        let problems = assistant.problems.get_untracked().unwrap_or_default();
        let is_current = report.read_untracked().as_ref().is_some_and(|it| it.package == *files);
        if is_current && !problems.is_empty() {
            let analysis = Analysis::new(&language, &files);
            let listed = problems.iter().take(MOST_LISTED);
            fixes.set(listed.map(|problem| analysis.fixes(&problem.diagnostic)).collect());
        }
    };
    Effect::new(move || {
        assistant.files.track();
        report.track();
        fixes.set(Vec::new());
        let timer = set_timeout_with_handle(find, FIX_PAUSE);
        on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
    });
    fixes
}

#[component]
pub fn Problems(
    assistant: Assistant,
    /// `None` until the first check.
    report: Memo<Option<Findings>>,
) -> impl IntoView {
    let (problems, fixes) = (assistant.problems, fixes(assistant, report));
    let fix = move |fix: Change| {
        let title = with_code(&fix.title);
        view! { <button class="button fix" on:click=move |_| assistant.perform(Deed::Apply(fix.clone()))>{title}</button> }
    };
    let row = move |(at, problem): (usize, Problem)| {
        let Diagnostic { file, message, hint, span, .. } = problem.diagnostic.clone();
        let severity = if problem.diagnostic.is_error() { "error" } else { "warning" };
        let place = format!("{file}:{}", problem.line);
        view! {
            <li>
                <button class="problem" on:click=move |_| assistant.perform(Deed::Visit(file.clone(), span.start))>
                    <span class=format!("severity {severity}")>{severity}</span>
                    <span>{with_code(&message)}{hint.map(|hint| view! { <small>{with_code(&hint)}</small> })}</span>
                    <code class="place">{place}</code>
                </button>
                <div class="fixes">{move || fixes.read().get(at).cloned().into_iter().flatten().map(fix).collect_view()}</div>
            </li>
        }
    };
    let rows = move || {
        problems.get().into_iter().flatten().take(MOST_LISTED).enumerate().map(row).collect_view()
    };
    view! {
        <details class="drawer problems" open>
            <summary>
                <span role="status">
                    {move || problems.read().as_deref().map_or("Not checked yet".into(), summary)}
                </span>
            </summary>
            <ul>{rows}</ul>
        </details>
    }
}
