//! Checks each keystroke at once, in the page. The worker's fuller check follows.

use plotwright_pddl::Diagnostic;
use plotwright_story::{Package, Story};

use crate::session::Report;

/// Longer stories are left to the worker, so that typing never stalls.
const MOST_BYTES: usize = 256 << 10;

/// Diagnostics, with the files that their spans refer to.
#[derive(Clone, PartialEq)]
pub struct Findings {
    pub package: Package,
    pub diagnostics: Vec<Diagnostic>,
}

/// The best that is known of the files, given the worker's last report.
pub fn current(report: &Report, files: &Package) -> Findings {
    let written = files.files.iter().filter(|(name, _)| !Package::is_cases(name));
    let is_quick = || written.map(|(_, text)| text.len()).sum::<usize>() <= MOST_BYTES;
    if report.package == *files || files.source(Package::DOMAIN).is_none() || !is_quick() {
        return Findings {
            package: report.package.clone(),
            diagnostics: report.diagnostics.clone(),
        };
    }
    let mut current = Findings { package: files.clone(), diagnostics: Story::proofread(files) };
    // Only the worker checks a study, so its word stands, with the text that it was about.
    for (name, text) in &report.package.files {
        if name.contains('/') || (name.ends_with(".xml") && name != Package::SCRIPT) {
            current.diagnostics.retain(|it| it.file != *name);
            current
                .diagnostics
                .extend(report.diagnostics.iter().filter(|it| it.file == *name).cloned());
            current.package.files.insert(name.clone(), text.clone());
        }
    }
    current
}
