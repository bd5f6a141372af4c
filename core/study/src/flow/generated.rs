//! The scenes of a story that a manager runs.

use std::collections::BTreeSet;

use plotwright_planner::{State, true_facts};
use plotwright_story::{Page, Passage, Playthrough, Revision, Stage};

use super::prompt::Line;
use super::trial::Scene;
use super::{TrialPage, sentences};
use crate::definition::{Beat, Generated};

/// The playthrough's present page, with what a study records about it. A flow never calls this, so
/// a participant's page can leave the planner to its worker.
pub fn trial_page(stage: &mut Stage, playthrough: &Playthrough) -> TrialPage {
    // What was revised out of sight may first be shown many pages later.
    let mut unshown = BTreeSet::new();
    let mut shown = TrialPage::default();
    for (arrival, turn) in playthrough.arrivals().zip(playthrough.turns()) {
        let chosen = arrival.map(|(turn, choice)| stage.choice_text(turn, choice));
        let mut at_once = None;
        match stage.revision(arrival) {
            Some(Revision::Cancelled(_)) => at_once = chosen,
            Some(Revision::World { before, now }) => {
                let story = stage.story();
                let facts = |state: &State| true_facts(state).collect::<BTreeSet<_>>();
                for &fact in facts(before).symmetric_difference(&facts(now)) {
                    if story.variety.switch(fact).is_some() {
                        at_once.clone_from(&chosen);
                    } else {
                        unshown.insert(story.model.fact_text(&story.task.facts[fact.index()]));
                    }
                }
            }
            Some(Revision::Withheld(_)) | None => {}
        }
        if unshown.is_empty() && turn != playthrough.now() {
            continue;
        }
        let page = stage.page(arrival, turn);
        let is_new = |about: &String| unshown.contains(about) || at_once.as_ref() == Some(about);
        let revised = (0..).zip(passages(&page)).filter(|(_, it)| it.about.iter().any(is_new));
        let revised = revised.map(|(index, _)| index).collect();
        for about in passages(&page).flat_map(|passage| &passage.about) {
            unshown.remove(about);
        }
        shown = TrialPage { page, revised, score: None };
    }
    let ending = stage.observation(playthrough.now()).ending;
    shown.score = ending.and_then(|ending| stage.story().script.endings[ending].score);
    shown
}

pub(super) fn scene(story: &Generated, supplied: &TrialPage, turn: usize) -> Scene {
    let mut page = supplied.page.clone();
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
    Scene { page, lines, prompt: Beat::USUAL_PROMPT.into(), score: supplied.score }
}

fn passages(page: &Page) -> impl Iterator<Item = &Passage> {
    page.paragraphs.iter().flat_map(|paragraph| &paragraph.passages)
}
