//! Plays the saved playthroughs again, a choice at a time.

use std::collections::VecDeque;
use std::rc::Rc;

use plotwright_pddl::{Diagnostic, did_you_mean};
use plotwright_story::{Outcome, Playthrough, Stage, Story};
use serde::{Deserialize, Serialize};

use super::note::{Place, Places, count};
use super::saved::Saved;

/// How a saved playthrough went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replayed {
    pub name: String,
    /// `None` for the story's own.
    pub manager: Option<String>,
    /// Those that could be made.
    pub choices: Vec<String>,
    /// `None` if it went as expected.
    pub failure: Option<String>,
    pub place: Option<Place>,
}

/// The story under each manager asked for so far, since setting one up can take seconds.
pub(super) struct Stages {
    pub story: Rc<Story>,
    made: Vec<(Option<String>, Stage)>,
}

impl Stages {
    pub fn new(story: Rc<Story>) -> Self {
        Self { story, made: Vec::new() }
    }

    /// See [`plotwright_planner::Task::fault`].
    pub fn fault(&self) -> Option<Diagnostic> {
        self.made.iter().find_map(|(_, stage)| stage.story().task.fault())
    }

    pub fn under(&mut self, manager: Option<&str>) -> Result<&mut Stage, String> {
        let manager = manager.map(str::to_lowercase);
        let found = self.made.iter().position(|(name, _)| *name == manager);
        if found.is_none() {
            let stage = crate::stage(self.story.clone(), manager.as_deref(), 0)?;
            self.made.push((manager, stage));
        }
        let index = found.unwrap_or(self.made.len() - 1);
        Ok(&mut self.made[index].1)
    }
}

#[derive(Default)]
pub(super) struct Rerun {
    waiting: VecDeque<Saved>,
    /// Of the first that is waiting.
    playthrough: Option<Playthrough>,
}

impl Rerun {
    pub fn new(saved: Vec<Saved>) -> Self {
        Self { waiting: saved.into(), playthrough: None }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Makes one choice. If that settles a playthrough, says how it went and what is wrong.
    pub fn step(
        &mut self,
        stages: &mut Stages,
        places: &Places,
    ) -> Option<(Replayed, Option<Diagnostic>)> {
        let saved = self.waiting.front()?;
        let error = match stages.under(saved.manager.as_deref()) {
            Err(refusal) => Some(Diagnostic::error(&saved.location, refusal)),
            Ok(stage) => {
                let playthrough = self.playthrough.get_or_insert_with(|| Playthrough::new(stage));
                match saved.choices.get(playthrough.past().len()) {
                    Some((choice, _)) if playthrough.choose(stage, choice).is_ok() => return None,
                    _ => judge(saved, playthrough, stage),
                }
            }
        };
        let made = self.playthrough.take().map_or(0, |it| it.past().len());
        let Saved { name, manager, choices, location, .. } = self.waiting.pop_front()?;
        let replayed = Replayed {
            choices: choices.into_iter().take(made).map(|(choice, _)| choice).collect(),
            failure: error.as_ref().map(|error| error.message.clone()),
            place: places
                .at(&location.file, error.as_ref().map_or(location.span, |it| it.span).start),
            name,
            manager,
        };
        let error = error.map(|error| Diagnostic {
            message: format!("the playthrough “{}” is broken: {}", replayed.name, error.message),
            ..error
        });
        Some((replayed, error))
    }
}

/// What is wrong with a playthrough that has gone as far as it can.
fn judge(saved: &Saved, playthrough: &Playthrough, stage: &Stage) -> Option<Diagnostic> {
    const ADVICE: &str = "if the story was meant to change, edit or remove this playthrough";
    let (page, outcome) = (playthrough.page(stage), playthrough.outcome(stage));
    let title = page.ending.as_ref().map(|ending| ending.title.as_str());
    let made = count(playthrough.past().len(), "choice");
    if let Some((choice, at)) = saved.choices.get(playthrough.past().len()) {
        let message = match outcome {
            Outcome::OnTrack => format!("`{choice}` is not on offer after {made}"),
            _ => format!("it comes to {} after only {made}", describe(outcome, title)),
        };
        let hint = did_you_mean(choice, page.choices.iter().map(|it| it.action.as_str()));
        return Some(Diagnostic::error(at, message).with_hint(hint.unwrap_or(ADVICE.into())));
    }
    let expected = saved.ending.as_deref();
    (outcome != saved.outcome || (expected.is_some() && expected != title)).then(|| {
        let (found, expected) = (describe(outcome, title), describe(saved.outcome, expected));
        Diagnostic::error(
            &saved.location,
            format!("it should come to {expected}, but comes to {found}"),
        )
        .with_hint(ADVICE)
    })
}

fn describe(outcome: Outcome, title: Option<&str>) -> String {
    match (outcome, title) {
        (Outcome::OnTrack, _) => "a page with choices".to_owned(),
        (Outcome::Finished, None) => "an ending".to_owned(),
        (Outcome::DeadEnd, None) => "a dead end".to_owned(),
        (Outcome::Finished, Some(title)) => format!("the ending “{title}”"),
        (Outcome::DeadEnd, Some(title)) => format!("the dead end “{title}”"),
    }
}
