//! A project's cases are saved apart from its other files, since they can be megabytes long and
//! the rest are saved at every keystroke.

use leptos::prelude::*;
use plotwright_story::Package;

use super::{Library, Part, Project};

/// Only the cases, or only the rest.
pub(super) fn part_of(package: &Package, cases: bool) -> Package {
    Package::from_files(package.files.iter().filter(|(name, _)| Package::is_cases(name) == cases))
}

impl Library {
    pub(super) fn with_cases(self, id: &str, mut package: Package) -> Package {
        let cases: Option<Package> = self.store.read(&Part::Cases.key(id));
        package.files.extend(cases.unwrap_or_default().files);
        package
    }

    pub(super) fn write_cases(self, id: &str, package: &Package) {
        let (key, cases) = (Part::Cases.key(id), part_of(package, true));
        if !cases.files.is_empty() {
            self.store.write(&key, &cases);
        } else if self.has_cases(id) {
            self.store.remove(&key);
        }
    }

    pub(super) fn has_cases(self, id: &str) -> bool {
        !self.store.keys(&Part::Cases.key(id)).is_empty()
    }
}

impl Project {
    /// Every file of cases.
    pub fn cases(self) -> Package {
        part_of(&self.files.read(), true)
    }

    /// Replaces every file of cases. The play under way keeps those that it began with.
    pub fn set_cases(self, cases: Package) {
        let (id, before) = (self.id.get_value(), untrack(|| self.cases()));
        let length = |package: &Package| package.files.values().map(String::len).sum::<usize>();
        self.before_edit(length(&before).saturating_sub(length(&cases)));
        if self.earlier_cases.read_untracked().as_ref() == Some(&cases) {
            self.forget_earlier_cases();
        } else if self.earlier_cases.read_untracked().is_none()
            && !self.route.read_untracked().choices.is_empty()
        {
            self.save(Part::EarlierCases, &before);
            self.earlier_cases.set(Some(before));
        }
        self.files.update(|package| replace_cases(package, cases));
        self.library.write_cases(&id, &self.files.read_untracked());
        self.library.note_edit(&id);
    }

    /// With the cases that the play under way began with, since others would change its past.
    pub fn as_played(self, mut package: Package) -> Package {
        if let Some(cases) = self.earlier_cases.get_untracked() {
            replace_cases(&mut package, cases);
        }
        package
    }

    pub(super) fn forget_earlier_cases(self) {
        if self.earlier_cases.read_untracked().is_some() {
            self.earlier_cases.set(None);
            self.library.store.remove(&Part::EarlierCases.key(&self.id.read_value()));
        }
    }
}

fn replace_cases(package: &mut Package, cases: Package) {
    package.files.retain(|name, _| !Package::is_cases(name));
    package.files.extend(cases.files);
}
