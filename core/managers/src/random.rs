//! `random`, the control for `pruned`: in each round, each character does anything that they can,
//! short of what plainly makes the story unfinishable.

use std::rc::Rc;

use fastrand::Rng;
use plotwright_story::{Bearing, Insight, Manager, Move, Response, Story, Turn};

use crate::guide::{Budgets, Course, Guide};

pub(crate) struct RandomCharacters {
    story: Rc<Story>,
    guide: Guide,
}

/// A world, and the seed of the next round.
type Memory = (Course, u64);

impl RandomCharacters {
    pub fn new(story: Rc<Story>) -> Self {
        Self {
            guide: Guide::new(story.clone(), &story.task.starts[..1], Budgets::default()),
            story,
        }
    }

    fn play_round(&mut self, mut course: Course, seed: u64) -> Response<Memory> {
        let (story, mut rng, mut events) = (&self.story, Rng::with_seed(seed), Vec::new());
        for &actor in &story.cast.others {
            if course.is_dead_end() || story.task.goal.holds(&course.state) {
                break;
            }
            let mut options = story.options(&course.state, actor);
            while !options.is_empty() {
                let action = options.swap_remove(rng.u32(..options.len() as u32) as usize);
                let next = self.guide.follow(&course, Move::Act(action));
                if !next.is_dead_end() {
                    events.extend(
                        story.witnesses(action, &course.state, &next.state).then_some(action),
                    );
                    course = next;
                    break;
                }
            }
        }
        let observation = story.observe(&course.state, events, course.is_dead_end());
        let turn =
            Turn { observation, steps_left: course.steps_left(), memory: (course, rng.u64(..)) };
        Response { turn, revision: None }
    }
}

impl Manager for RandomCharacters {
    type Memory = Memory;

    const IS_RANDOM: bool = true;

    fn open(&mut self, seed: u64) -> Response<Memory> {
        let course = self.guide.assess(self.story.task.starts[0].clone());
        self.play_round(course, seed)
    }

    fn respond(&mut self, turn: &Turn<Memory>, choice: Move) -> Response<Memory> {
        let course = self.guide.follow(&turn.memory.0, choice);
        self.play_round(course, turn.memory.1)
    }

    fn bearings(&mut self, turn: &Turn<Memory>) -> Vec<Bearing> {
        self.guide.bearings(&turn.memory.0, &turn.observation.choices)
    }

    fn insight(&mut self, turn: &Turn<Memory>) -> Insight {
        self.guide.insight(&turn.memory.0)
    }

    fn work(&self) -> u64 {
        self.guide.work()
    }
}
