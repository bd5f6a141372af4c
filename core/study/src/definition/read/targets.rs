//! Checks that scripted stories can be finished, and compared, in every condition.

use std::collections::{BTreeMap, BTreeSet};

use plotwright_story::xml::Element;

use super::Reader;
use crate::definition::{Assign, Beat, When, shown};

/// The estimate of a sentence's syllables is often out by one.
const SYLLABLE_SLACK: u32 = 1;

impl Reader {
    /// `felt` are the factors that the story mentions.
    pub(super) fn review_paths(
        &mut self,
        trial: Element,
        beats: &[When<Beat>],
        felt: &BTreeSet<usize>,
        is_timed: bool,
    ) {
        let at = trial.location();
        let is_idle = |it: &&usize| self.design[**it].assign == Assign::Lists && !felt.contains(it);
        if let Some(&idle) = self.varied.iter().find(is_idle) {
            let message =
                format!("this story is the same at every level of `{}`", self.design[idle].id);
            self.warn(
                &at,
                message,
                "mark what differs with `if`, or put it in a block with factors=\"\"",
            );
        }
        let conditions = felt.iter().fold(vec![Vec::new()], |so_far, &factor| {
            let with =
                |level| so_far.iter().map(move |it| [it, std::slice::from_ref(level)].concat());
            self.design[factor].levels.iter().flat_map(with).collect::<Vec<Vec<String>>>()
        });
        for levels in conditions {
            let when = if levels.is_empty() {
                String::new()
            } else {
                format!(" for `{}`", levels.join(" "))
            };
            let fault = match targets_on_paths(beats, &levels) {
                None => {
                    let message = format!("a <choice> in this story has no option{when}");
                    return self.error(&at, message, "add an <option>");
                }
                Some((0, _)) if is_timed => "no target",
                Some((_, 2..)) if is_timed => "several targets",
                Some(_) => continue,
            };
            let message = format!("a path through this story has {fault}{when}");
            self.warn(&at, message, "give each path one <target> in each condition");
        }
    }

    pub(super) fn review_lengths(&mut self) {
        let mut counts = BTreeMap::<u32, usize>::new();
        for &(_, length) in &self.targets {
            *counts.entry(length).or_default() += 1;
        }
        let Some((usual, _)) = counts.into_iter().max_by_key(|&(_, count)| count) else { return };
        for (at, length) in std::mem::take(&mut self.targets) {
            if length.abs_diff(usual) > SYLLABLE_SLACK {
                let message =
                    format!("this target has about {length} syllables, and others have {usual}");
                let hint = "longer sentences take longer to read, so match them; if the count is \
                            wrong, give it with `syllables`";
                self.warn(&at, message, hint);
            }
        }
    }
}

/// The fewest and the most on any path, or `None` if a path meets a fork with no branch.
fn targets_on_paths(beats: &[When<Beat>], levels: &[String]) -> Option<(u32, u32)> {
    shown(beats, levels).try_fold((0, 0), |(fewest, most), beat| {
        let added = match beat {
            Beat::Prose(_) => (0, 0),
            Beat::Target(_) => (1, 1),
            Beat::Fork { branches, .. } => {
                let each = shown(branches, levels).map(|it| targets_on_paths(&it.beats, levels));
                let each = each.collect::<Option<Vec<_>>>()?;
                each.into_iter().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?
            }
        };
        Some((fewest + added.0, most + added.1))
    })
}
