//! `accommodate`, and the two control conditions built on it. All three keep to one fixed world, in
//! which the characters work towards the goal whatever the player does.

use std::rc::Rc;

use plotwright_story::{Bearing, Insight, Manager, Move, Outcome, Response, Revision, Story, Turn};

use crate::guide::{Budgets, Course, Guide};

/// What to do about a choice that would leave the story unfinishable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnFatal {
    Allow,
    /// Offer it, but cancel its outcome, whatever the player knows.
    Intervene,
    /// Do not offer it.
    Remove,
}

pub(crate) struct Accommodate {
    story: Rc<Story>,
    guide: Guide,
    on_fatal: OnFatal,
}

impl Accommodate {
    pub fn new(story: Rc<Story>, on_fatal: OnFatal) -> Self {
        let guide = Guide::new(story.clone(), &story.task.starts[..1], Budgets::default());
        Self { story, guide, on_fatal }
    }

    fn play_round(&mut self, mut course: Course) -> Response<Course> {
        let mut observation = self.guide.next_page(&mut course);
        let mut revision = None;
        if self.on_fatal == OnFatal::Remove && observation.outcome == Outcome::OnTrack {
            let is_fatal = |choice: &mut Move| self.guide.follow(&course, *choice).is_dead_end();
            let fatal: Vec<Move> = observation.choices.extract_if(.., is_fatal).collect();
            if observation.choices.is_empty() {
                observation.choices.push(Move::Wait);
            }
            revision = (!fatal.is_empty()).then_some(Revision::Withheld(fatal));
        }
        Response {
            turn: Turn { observation, steps_left: course.steps_left(), memory: course },
            revision,
        }
    }
}

impl Manager for Accommodate {
    type Memory = Course;

    fn open(&mut self, _seed: u64) -> Response<Course> {
        let course = self.guide.assess(self.story.task.starts[0].clone());
        self.play_round(course)
    }

    fn respond(&mut self, turn: &Turn<Course>, choice: Move) -> Response<Course> {
        let course = self.guide.follow(&turn.memory, choice);
        if self.on_fatal == OnFatal::Intervene && course.is_dead_end() {
            let mut response = self.play_round(turn.memory.clone());
            response.turn.observation.is_cancelled = true;
            response.revision = choice.action().map(Revision::Cancelled);
            return response;
        }
        self.play_round(course)
    }

    fn bearings(&mut self, turn: &Turn<Course>) -> Vec<Bearing> {
        self.guide.bearings(&turn.memory, &turn.observation.choices)
    }

    fn work(&self) -> u64 {
        self.guide.work()
    }

    fn insight(&mut self, turn: &Turn<Course>) -> Insight {
        self.guide.insight(&turn.memory)
    }
}
