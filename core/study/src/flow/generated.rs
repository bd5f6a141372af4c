//! The scenes of a story that a manager runs.

use std::collections::BTreeSet;

use plotwright_story::cases::Recap;
use plotwright_story::{Move, Page, Passage, Playthrough, Revision, Stage};

use super::prompt::Line;
use super::trial::Scene;
use super::unshown::Unshown;
use super::{TrialPage, sentences};
use crate::definition::{Beat, Generated};

/// The playthrough's present page, with what a study records about it. A flow never calls this, so
/// a participant's page can leave the planner to its worker.
pub fn trial_page(stage: &mut Stage, playthrough: &Playthrough) -> TrialPage {
    // What was revised out of sight may first be shown many pages later.
    let mut unshown = Vec::new();
    let mut shown = TrialPage::default();
    let story = stage.story();
    for (arrival, turn) in playthrough.arrivals().zip(playthrough.turns()) {
        let choice = arrival.map_or(Move::Wait, |(from, at)| stage.observation(from).move_at(at));
        let goal = |world| story.variety.rank(world).goal;
        let mut signs = BTreeSet::new();
        match stage.revision(arrival) {
            Some(Revision::World { before, now }) if goal(before) == goal(now) => {
                unshown.push(Unshown { before: before.clone(), now: now.clone() });
            }
            // All that shows of another goal is that the story survives the choice.
            Some(Revision::World { .. } | Revision::Cancelled(_)) => {
                signs.insert(story.move_text(choice));
            }
            Some(Revision::Withheld(_)) | None => {}
        }
        if unshown.is_empty() && turn != playthrough.now() {
            continue;
        }
        let page = stage.page(arrival, turn);
        let told: BTreeSet<String> = passages(&page).flat_map(|it| it.about.clone()).collect();
        unshown.retain_mut(|revision| {
            let own = &revision.follow(story, choice, stage.observation(turn)) & &told;
            let is_unshown = own.is_empty();
            signs.extend(own);
            is_unshown
        });
        let is_sign = |passage: &Passage| passage.about.iter().any(|it| signs.contains(it));
        let revised = (0..).zip(passages(&page)).filter(|(_, passage)| is_sign(passage));
        let revised = revised.map(|(index, _)| index).collect();
        shown = TrialPage { page, revised, ..TrialPage::default() };
    }
    let last = stage.observation(playthrough.now());
    shown.score = last.ending.and_then(|ending| story.script.endings[ending].score);
    let names = story.attributes.iter().map(|attribute| attribute.name.clone());
    shown.attributes = names.zip(last.standings.iter().copied()).collect();
    if !story.direction.plot_points.is_empty() {
        shown.recap = Some(Recap::of(stage, playthrough));
    }
    shown
}

pub(super) fn scene(story: &Generated, supplied: &TrialPage, turn: usize) -> Scene {
    // Every participant reads a trial in the same way.
    let mut page = Page { asides: Vec::new(), ..supplied.page.clone() };
    if turn >= story.max_turns as usize {
        page.choices.clear();
    }
    let mut lines = Vec::new();
    let mut timed = BTreeSet::new();
    for (index, passage) in passages(&supplied.page).enumerate() {
        let mut targets =
            passage.about.iter().filter(|it| story.targets.iter().any(|target| target.matches(it)));
        let mut is_target = targets.any(|action| timed.insert(action));
        let shows_revision = supplied.revised.contains(&index);
        for text in sentences(&passage.text) {
            lines.push(Line { text, is_target: std::mem::take(&mut is_target), shows_revision });
        }
    }
    let debrief = page.debrief_lines().into_iter();
    lines.extend(debrief.map(|text| Line { text, is_target: false, shows_revision: false }));
    let (score, attributes) = (supplied.score, supplied.attributes.clone());
    Scene { page, lines, prompt: Beat::USUAL_PROMPT.into(), score, attributes }
}

fn passages(page: &Page) -> impl Iterator<Item = &Passage> {
    page.paragraphs.iter().flat_map(|paragraph| &paragraph.passages)
}
