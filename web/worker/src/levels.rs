//! Answers questions about an ensemble story, and carries its simulated runs forward in slices.

use plotwright_managers::monitor::{LevelMap, Monitor, NO_LEVELS, Timeline};
use plotwright_protocol::levels::{Answer, Question, Reply};
use plotwright_story::{Playthrough, Stage};

/// No page waits behind this work, so its slices can be long.
const SLICE_MS: f64 = 250.0;

/// `monitor` is kept for as long as the stage is.
pub fn answer(
    stage: &mut Stage,
    monitor: &mut Option<Monitor>,
    question: Question,
    now: &dyn Fn() -> f64,
) -> Result<Reply, String> {
    let story = stage.story().clone();
    match question {
        Question::Course { choices, level } => {
            let saga = story.saga.as_ref().ok_or(NO_LEVELS)?;
            let turn = Playthrough::replay(stage, &choices).now();
            let chronicle = stage.chronicle(turn);
            let map = Box::new(LevelMap::of(saga, chronicle));
            let level = level.filter(|&it| it < saga.levels.len()).or(map.path.last().copied());
            let timeline = Timeline::of(&story, saga, chronicle, level.unwrap_or(0));
            Ok(Reply { progress: None, answer: Answer::Course(map, timeline) })
        }
        Question::Monitor { runs } => {
            let deadline = now() + SLICE_MS;
            let kept = monitor.take().filter(|it| it.report.runs <= runs);
            let monitor =
                monitor.insert(kept.or_else(|| Monitor::new(story, stage.seed)).ok_or(NO_LEVELS)?);
            while monitor.report.runs < runs && now() < deadline {
                monitor.run(now);
            }
            let report = monitor.report.clone();
            let progress = (report.runs < runs).then(|| report.runs as f64 / runs as f64);
            Ok(Reply { progress, answer: Answer::Monitor(report) })
        }
    }
}
