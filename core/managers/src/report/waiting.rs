//! Whether `wait="always"` would help. A plan may need the player to pass a turn when they cannot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use plotwright_story::{Outcome, Package, Playthrough, Stage};
use rustc_hash::FxHashMap;

use super::note::{Note, count, some_of};

/// In the planner's units, at an effort of 1.
const BUDGET: u64 = 50_000_000;
const WORK_PER_CHOICE: u64 = 5000;

/// The same story, with a way to wait on every page.
pub fn patient_stage(package: &Package, manager: Option<&str>) -> Option<Stage> {
    let mut story = crate::check(package).value?;
    story.script.always_wait = true;
    crate::stage(Rc::new(story), manager, 0).ok()
}

/// Tells of a page from which no choices finish the story, and whether they would on `patient`.
pub fn advise(choices: Vec<String>, patient: Option<&mut Stage>, effort: u64) -> Vec<Note> {
    let when = match choices.len() {
        0 => "From the first page".to_owned(),
        made => format!("After {}", count(made, "choice")),
    };
    let rescue = patient.and_then(|stage| finish(stage, &choices, BUDGET * effort));
    let text = format!("{when}, there is still a plan, but no choices can finish the story.");
    let advice = rescue.filter(|rest| rest.iter().any(|it| it == "(wait)")).map(|rest| {
        let steps: Vec<String> = rest.iter().map(|it| format!("`{it}`")).collect();
        let steps = some_of(&steps, ", then ");
        Note::new(1, format!("`wait=\"always\"` on `<story>` would help: {steps} finishes it."))
    });
    [Note::new(0, text).after(choices)].into_iter().chain(advice).collect()
}

/// Further choices that finish the story, trying first those that leave the least to do.
fn finish(stage: &mut Stage, choices: &[String], budget: u64) -> Option<Vec<String>> {
    let playthrough = Playthrough::replay(stage, choices);
    if playthrough.past().len() < choices.len() {
        return None;
    }
    let (limit, mut tried) = (stage.work() + budget, 0);
    let mut parents = FxHashMap::from_iter([(playthrough.now(), None)]);
    let mut open = BinaryHeap::from([Reverse((0, playthrough.now()))]);
    while let Some(Reverse((_, turn))) = open.pop() {
        if stage.observation(turn).outcome == Outcome::Finished {
            let back = std::iter::successors(parents[&turn], |(turn, _)| parents[turn]);
            let mut rest: Vec<_> = back.map(|(turn, it)| stage.choice_text(turn, it)).collect();
            rest.reverse();
            return Some(rest);
        }
        for choice in 0..stage.observation(turn).choices.len() {
            tried += WORK_PER_CHOICE;
            if stage.work() + tried > limit {
                return None;
            }
            let next = stage.respond(turn, choice);
            parents.entry(next).or_insert_with(|| {
                open.push(Reverse((stage.steps_left(next).unwrap_or(u32::MAX), next)));
                Some((turn, choice))
            });
        }
    }
    None
}
