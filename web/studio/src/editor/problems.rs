//! The list of errors and warnings under the editor.

use leptos::prelude::*;
use plotwright_pddl::{Diagnostic, LineIndex};

use crate::session::Report;

/// The rest are still marked in the editor.
const MOST_LISTED: usize = 100;

/// A diagnostic, placed as the editor counts.
#[derive(Clone, PartialEq)]
pub struct Problem {
    pub diagnostic: Diagnostic,
    pub line: u32,
    pub from: u32,
    pub to: u32,
}

/// Errors come first.
pub fn locate(report: &Report) -> Vec<Problem> {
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
fn with_code(message: &str) -> impl IntoView + use<> {
    let part = |(index, text): (usize, String)| {
        if index % 2 == 1 { view! { <code>{text}</code> }.into_any() } else { text.into_any() }
    };
    message.split('`').map(str::to_owned).enumerate().map(part).collect_view()
}

#[component]
pub fn Problems(
    /// `None` until the first check.
    problems: Memo<Option<Vec<Problem>>>,
    #[prop(into)] on_pick: Callback<(Problem,)>,
) -> impl IntoView {
    let row = move |problem: Problem| {
        let Diagnostic { file, message, hint, .. } = problem.diagnostic.clone();
        let severity = if problem.diagnostic.is_error() { "error" } else { "warning" };
        let place = format!("{file}:{}", problem.line);
        view! {
            <li>
                <button class="problem" on:click=move |_| on_pick.run((problem.clone(),))>
                    <span class=format!("severity {severity}")>{severity}</span>
                    <span>{with_code(&message)}{hint.map(|hint| view! { <small>{with_code(&hint)}</small> })}</span>
                    <code class="place">{place}</code>
                </button>
            </li>
        }
    };
    let rows =
        move || problems.get().into_iter().flatten().take(MOST_LISTED).map(row).collect_view();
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
