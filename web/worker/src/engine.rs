//! Answers requests, keeping the last story and its turns so that the next answer is quick.

use std::rc::Rc;

use plotwright_managers::monitor::Monitor;
use plotwright_managers::{MANAGERS, default_manager};
use plotwright_protocol::cases::Finished;
use plotwright_protocol::{Features, Played, Reply, Request, Roster, Setup, drama};
use plotwright_story::backstage::Backstage;
use plotwright_story::cases::Recap;
use plotwright_story::map::Mapper;
use plotwright_story::{Outcome, Package, Playthrough, RunLog, Stage, Story};
use plotwright_study::definition::{Contents, holds_story};

use crate::compare::Comparer;
use crate::drama::Dramaturge;
use crate::graph::Grapher;
use crate::levels;
use crate::pruning::Gardener;
use crate::report::Examiner;
use crate::study::Analyst;

#[derive(Default)]
pub struct Engine {
    checked: Option<(Package, Rc<Story>)>,
    staged: Option<Staged>,
    comparer: Comparer,
    gardener: Gardener,
    examiner: Examiner,
    analyst: Analyst,
}

struct Staged {
    setup: Setup,
    story: Rc<Story>,
    stage: Stage,
    dramaturge: Dramaturge,
    grapher: Grapher,
    mapper: Mapper,
    monitor: Option<Monitor>,
}

impl Engine {
    /// `now` is in milliseconds. It decides how work is sliced, and never its result.
    pub fn answer(&mut self, request: Request, now: impl Fn() -> f64) -> Reply {
        match request {
            Request::Check(package) => Ok(self.check(package)),
            Request::Compare(request) => self.comparer.answer(request, &now).map(Reply::Compared),
            Request::Levels(request) => self.stage(request.setup).and_then(|it| {
                levels::answer(&mut it.stage, &mut it.monitor, request.question, &now)
                    .map(Reply::Levels)
            }),
            Request::Drama(drama::Request { setup, choices }) => self
                .stage(setup)
                .map(|it| Reply::Drama(it.dramaturge.answer(&it.story, &mut it.stage, &choices))),
            Request::Pruning(request) => self.gardener.answer(request, &now).map(Reply::Pruning),
            Request::Report(request) => self.examiner.answer(request, &now).map(Reply::Report),
            Request::Study(request) => self.analyst.answer(request, &now).map(Reply::Study),
            Request::Play { setup, choices } => self.stage(setup).map(|it| it.play(&choices)),
            Request::Backstage { setup, choices } => {
                self.stage(setup).map(|it| it.backstage(&choices))
            }
            Request::Grow { setup, choices, lens } => {
                self.stage(setup).map(|it| it.grapher.grow(&mut it.stage, choices, lens, &now))
            }
            Request::Graph { setup, question } => {
                let answer = |it: &mut Staged| it.grapher.answer(&mut it.stage, question, &now);
                self.stage(setup).map(answer).map(Reply::Graph)
            }
        }
        .unwrap_or_else(Reply::Refused)
    }

    fn check(&mut self, package: Package) -> Reply {
        let Contents { story, study, diagnostics } = plotwright_study::check(&package);
        // A study with no story of its own is shown by the first that it plays.
        let first_played = || {
            let folder =
                *study.as_ref().filter(|_| !holds_story(&package))?.story_folders().first()?;
            plotwright_managers::check(&package.folder(folder)).value.map(Rc::new)
        };
        self.checked = story.or_else(first_played).map(|story| (package, story));
        let story = self.checked.as_ref().map(|(_, story)| story);
        let roster = Roster {
            managers: MANAGERS
                .iter()
                .filter(|it| story.is_none_or(|story| (it.misfit)(story).is_none()))
                .map(|it| (it.name.into(), it.summary.into()))
                .collect(),
            own: story.map(|story| default_manager(story).into()),
            is_own_named: story.is_some_and(|story| story.script.manager.is_some()),
            features: self.checked.as_ref().map(|(package, story)| Features {
                levels: story.saga.is_some(),
                goals: !(story.script.goals.is_empty() && story.model.intentions.is_empty()),
                drama: !story.direction.is_empty(),
                cases: !story.direction.plot_points.is_empty()
                    || package.files.keys().any(|it| Package::is_cases(it)),
            }),
        };
        Reply::Checked {
            diagnostics,
            is_sound: story.is_some(),
            study: study.map(Box::new),
            roster,
        }
    }

    fn stage(&mut self, setup: Setup) -> Result<&mut Staged, String> {
        if let Some(staged) = self.staged.take_if(|staged| staged.setup == setup) {
            return Ok(self.staged.insert(staged));
        }
        if self.checked.as_ref().is_none_or(|(package, _)| *package != setup.package) {
            self.check(setup.package.clone());
        }
        let (_, story) = self.checked.as_ref().ok_or("The story has errors.")?;
        let story = story.clone();
        let stage =
            plotwright_managers::stage(story.clone(), setup.manager.as_deref(), setup.seed.into())?;
        let (dramaturge, grapher, mapper, monitor) = Default::default();
        Ok(self.staged.insert(Staged { setup, story, stage, dramaturge, grapher, mapper, monitor }))
    }
}

impl Staged {
    fn play(&mut self, choices: &[String]) -> Reply {
        let playthrough = Playthrough::replay(&mut self.stage, choices);
        let can_be_rated = playthrough.outcome(&self.stage) != Outcome::OnTrack
            && !playthrough.past().is_empty()
            && !self.stage.story().direction.plot_points.is_empty();
        let finished = can_be_rated.then(|| {
            let recap = Recap::of(&mut self.stage, &playthrough);
            Box::new(Finished { recap, log: RunLog::of(&playthrough, &self.stage) })
        });
        Reply::Played(Played {
            finished,
            title: self.story.title().to_owned(),
            manager: self.stage.manager_name().to_owned(),
            choices: playthrough.choices(&self.stage),
            page: playthrough.page(&self.stage),
            map: Box::new(self.mapper.map(&self.stage, &playthrough)),
        })
    }

    fn backstage(&mut self, choices: &[String]) -> Reply {
        let playthrough = Playthrough::replay(&mut self.stage, choices);
        Reply::Backstage(Backstage::of(&playthrough, &mut self.stage))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::graph::SLICE_MS;

    /// Four lamps to light in any order, which makes sixteen states.
    fn lamps() -> Setup {
        let domain = "(define (domain lamps) (:types person lamp) (:predicates (lit ?l - lamp))
            (:action light :parameters (?p - person ?l - lamp)
              :precondition (not (lit ?l)) :effect (lit ?l)))";
        let problem =
            "(define (problem dusk) (:domain lamps) (:objects player - person a b c d - lamp)
            (:init) (:goal (forall (?l - lamp) (lit ?l))))";
        Package::from_files([(Package::DOMAIN, domain), (Package::PROBLEM, problem)]).into()
    }

    fn grow(engine: &mut Engine, now: impl Fn() -> f64) -> (usize, bool, bool) {
        let request =
            Request::Grow { setup: lamps(), choices: Vec::new(), lens: Default::default() };
        match engine.answer(request, now) {
            Reply::Grown { nodes, is_done, drawing } => (nodes, is_done, drawing.is_some()),
            _ => panic!("the lamps can be graphed"),
        }
    }

    #[test]
    fn slicing_does_not_change_the_graph_and_it_is_drawn_once_done() {
        let (nodes, is_done, _) = grow(&mut Engine::default(), || 0.0);
        assert!(is_done && nodes >= 16);

        let (mut engine, time) = (Engine::default(), Cell::new(0.0));
        let slow_clock = || time.replace(time.get() + SLICE_MS / 2.0);
        let mut slices = std::iter::repeat_with(|| grow(&mut engine, slow_clock));
        assert!(matches!(slices.next(), Some((_, false, true))));
        assert_eq!(slices.find(|&(_, is_done, _)| is_done), Some((nodes, true, true)));
        assert_eq!(slices.next(), Some((nodes, true, false)));
    }

    #[test]
    fn a_fresh_worker_follows_the_choices_that_exist() {
        let choices = ["(light player a)", "(light player a)", "(light player b)"];
        let request = Request::Play { setup: lamps(), choices: choices.map(String::from).into() };
        let Reply::Played(played) = Engine::default().answer(request, || 0.0) else {
            panic!("the lamps can be played");
        };
        assert_eq!(played.choices, choices[..1]);
        assert_eq!(played.page.choices.len(), 3);
    }
}
