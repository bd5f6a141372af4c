//! Carries a story report forward a slice at a time, and says why a choice is not on offer.

use std::rc::Rc;

use plotwright_managers::report::{Note, Reporter, askable, why_not};
use plotwright_protocol::Setup;
use plotwright_protocol::report::{Answer, Question, Reply, Request};
use plotwright_story::{Playthrough, Stage, Story};

/// No page waits behind this work, so its slices can be long.
const SLICE_MS: f64 = 150.0;

#[derive(Default)]
pub struct Examiner {
    reporter: Option<(Setup, u16, Reporter)>,
    stage: Option<(Setup, Stage)>,
}

impl Examiner {
    pub fn answer(&mut self, request: Request, now: &dyn Fn() -> f64) -> Result<Reply, String> {
        match request.question {
            Question::Report { effort } => self.report(request.setup, effort, now),
            Question::Why { choices, action } => self.why(request.setup, &choices, action),
        }
    }

    fn report(
        &mut self,
        setup: Setup,
        effort: u16,
        now: &dyn Fn() -> f64,
    ) -> Result<Reply, String> {
        let deadline = now() + SLICE_MS;
        let reporter = match self.reporter.take().filter(|it| it.0 == setup && it.1 == effort) {
            Some((.., reporter)) => reporter,
            None => Reporter::new(&setup.package, load(&setup)?, setup.manager.clone(), effort),
        };
        let (.., reporter) = self.reporter.insert((setup, effort, reporter));
        while reporter.progress().is_some() && now() < deadline {
            reporter.step();
        }
        let answer =
            Answer::Report(Box::new(reporter.report.clone()), reporter.diagnostics.clone());
        let progress = reporter.progress();
        // The worker may be kept for long, and the pages that were read take much memory.
        self.reporter.take_if(|_| progress.is_none());
        Ok(Reply { progress, answer })
    }

    fn why(
        &mut self,
        setup: Setup,
        choices: &[String],
        action: Option<String>,
    ) -> Result<Reply, String> {
        let stage = match self.stage.take().filter(|(last, _)| *last == setup) {
            Some((_, stage)) => stage,
            None => plotwright_managers::stage(
                load(&setup)?,
                setup.manager.as_deref(),
                setup.seed.into(),
            )?,
        };
        let (setup, stage) = self.stage.insert((setup, stage));
        let playthrough = Playthrough::replay(stage, choices);
        let notes =
            action.map_or(Ok(Vec::new()), |it| why_not(&setup.package, stage, &playthrough, &it));
        let notes = notes.unwrap_or_else(|text| vec![Note { text, ..Note::default() }]);
        Ok(Reply { progress: None, answer: Answer::Why(askable(stage.story()), notes) })
    }
}

fn load(setup: &Setup) -> Result<Rc<Story>, String> {
    let story = plotwright_managers::check(&setup.package).value;
    Ok(Rc::new(story.ok_or("There is no story at the top of this project to report on.")?))
}
