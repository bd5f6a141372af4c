//! What a story's case base can learn from a study.
//!
//! It all comes from the records and none from a replay, since a director that has learnt
//! something would no longer answer the same choices in the same way.

use std::collections::{BTreeMap, BTreeSet};

use plotwright_story::cases::{Learner, Ratings, Recap, Scale};
use plotwright_story::{Move, Outcome, PageLog, RunLog, Story};

use super::Settings;
use crate::data::Dataset;
use crate::record::{Event, Origin, Value, What, rating_id};

/// One play, with nothing that says whose it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub log: RunLog,
    /// The milliseconds spent on its pages, if they were timed.
    pub ms: u64,
    pub rated: Option<(Recap, Ratings)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lessons {
    /// By the story's folder in the study.
    pub plays: BTreeMap<String, Vec<Lesson>>,
    /// Participants who withdrew or are excluded.
    pub left_out: usize,
}

impl Lessons {
    pub fn of(dataset: &Dataset, settings: &Settings) -> Self {
        let mut lessons = Self::default();
        for record in &dataset.records {
            if settings.exclusion(record).is_some() {
                lessons.left_out += 1;
                continue;
            }
            let mut trials: BTreeMap<u32, (_, Vec<&Event>)> = BTreeMap::new();
            for event in &record.events {
                let Some((index, play)) =
                    event.trial.as_ref().and_then(|it| Some((it.index, it.play.as_ref()?)))
                else {
                    continue;
                };
                trials.entry(index).or_insert((play, Vec::new())).1.push(event);
            }
            for (play, events) in trials.into_values() {
                let lesson = Lesson::of(&events, play.seed, dataset.origin);
                lessons.plays.entry(play.folder.clone()).or_default().push(lesson);
            }
        }
        lessons
    }
}

impl Lesson {
    fn of(events: &[&Event], seed: u32, origin: Origin) -> Self {
        let (version, seed) = (RunLog::VERSION, seed.into());
        let mut log = RunLog { version, seed, outcome: Outcome::OnTrack, pages: Vec::new() };
        let (mut ms, mut read_ms, mut answers, mut recap) = (0.0, None, Vec::new(), None);
        for event in events {
            match &event.what {
                What::Read { timing, .. } => {
                    ms += timing.ms;
                    read_ms = Some(timing.ms);
                }
                What::Chose { action, offered, timing, .. } => {
                    // A whole page is read and answered in one span of time.
                    ms += if read_ms.take() == Some(timing.ms) { 0.0 } else { timing.ms };
                    let (choices, chose) = (offered.clone(), Some(action.clone()));
                    log.pages.push(PageLog {
                        events: Vec::new(),
                        facts: Vec::new(),
                        choices,
                        chose,
                    });
                }
                What::Answered { answers: given, .. } => {
                    let is_rating = |id: &str| Scale::ALL.iter().any(|&it| rating_id(it) == id);
                    let given = given.iter().filter(|answer| is_rating(&answer.question));
                    answers.extend(given.map(|answer| match answer.value {
                        Value::Option(index @ 0..5) => Some(index as u8 + 1),
                        _ => None,
                    }));
                }
                What::TrialEnded { outcome, recap: rated, .. } => {
                    (log.outcome, recap) = (*outcome, rated.as_deref());
                }
                _ => {}
            }
        }
        let rated = recap.and_then(|recap| {
            let (seconds, is_simulated) = (Some(ms / 1000.0), origin == Origin::Simulated);
            Some((recap.clone(), Ratings { seconds, is_simulated, ..recap.ratings(&answers)? }))
        });
        Self { log, ms: ms as u64, rated }
    }
}

/// Learns from the plays that are of this story, and gives the number that are not. A story may
/// have been edited since, so it is enough that it has most of a play's choices.
pub fn teach(learner: &mut Learner, story: &Story, lessons: &[Lesson]) -> usize {
    let actions = story.task.actions.iter().map(|action| story.model.step_text(&action.step));
    let known: BTreeSet<String> = actions.chain([story.move_text(Move::Wait)]).collect();
    let mut foreign = 0;
    for Lesson { log, ms, rated } in lessons {
        let choices = log.pages.iter().filter_map(|page| page.chose.as_ref());
        if 2 * choices.clone().filter(|it| known.contains(*it)).count() < choices.count() {
            foreign += 1;
            continue;
        }
        // Older records do not name the actions that were passed over.
        if log.pages.iter().any(|page| !page.choices.is_empty()) {
            learner.count(log, *ms);
        }
        if let Some((recap, ratings)) = rated {
            learner.rate(recap, ratings);
        }
    }
    foreign
}
