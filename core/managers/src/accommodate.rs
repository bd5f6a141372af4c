//! `accommodate`: the characters work towards the goal in one fixed world, whatever the player does.

use std::rc::Rc;

use plotwright_story::{Manager, Move, Story, Turn};

use crate::guide::{Budgets, Course, Guide, Prospect};

pub(crate) struct Accommodate {
    story: Rc<Story>,
    guide: Guide,
}

impl Accommodate {
    pub fn new(story: Rc<Story>) -> Self {
        let guide = Guide::new(story.clone(), &story.task.starts[..1], Budgets::default());
        Self { story, guide }
    }

    fn play_round(&self, mut course: Course) -> Turn<Course> {
        let events = self.guide.round(&mut course);
        Turn {
            observation: self.story.observe(
                &course.state,
                events,
                course.prospect == Prospect::DeadEnd,
            ),
            is_proved: course.prospect != Prospect::Unknown,
            memory: course,
        }
    }
}

impl Manager for Accommodate {
    type Memory = Course;

    fn open(&mut self, _seed: u64) -> Turn<Course> {
        let course = self.guide.assess(self.story.task.starts[0].clone());
        self.play_round(course)
    }

    fn respond(&mut self, turn: &Turn<Course>, choice: Move) -> Turn<Course> {
        let course = self.guide.follow(&turn.memory, choice);
        self.play_round(course)
    }
}
