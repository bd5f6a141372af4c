//! The directing managers in continuous time. The director decides after each of the player's
//! actions, and its lever stands as an instruction until the next.

use plotwright_planner::ActionId;
use plotwright_story::{Actor, Move};

use super::frame::{Directed, Policy, Standing};
use crate::live::Prompter;

pub(crate) struct LiveDirected<P: Policy> {
    frame: Directed<P>,
    now: Standing<P::Mind>,
    chosen: Option<ActionId>,
}

impl<P: Policy> LiveDirected<P> {
    pub fn new(mut frame: Directed<P>, seed: u64) -> Self {
        let mut now = frame.at_start(seed);
        Self { chosen: frame.decide(&mut now, None), frame, now }
    }
}

impl<P: Policy> Prompter for LiveDirected<P> {
    fn world(&self) -> &[u64] {
        &self.now.course.state
    }

    fn follow(&mut self, action: ActionId) {
        let Self { frame, now, chosen } = self;
        if frame.story.direction.lever(action).is_some() {
            chosen.take_if(|lever| *lever == action);
            frame.pull(now, action, &mut Vec::new());
        } else if frame.story.cast.actor(action) == Actor::Player {
            frame.note_choice(now, Move::Act(action));
            *chosen = frame.decide(now, Some(Move::Act(action)));
        } else {
            now.course = frame.guide.follow(&now.course, Move::Act(action));
            frame.policy.note_state(&mut now.mind, &now.course.state, None);
        }
    }

    fn wishes(&mut self) -> Vec<ActionId> {
        let Self { frame, now, chosen } = self;
        // Others may have acted since it was chosen.
        let still_safe = chosen.filter(|&lever| frame.is_possible(&now.course, lever));
        let lever = still_safe.or_else(|| frame.overdue(now));
        let free =
            frame.story.cast.others.iter().filter(|&&it| it != Actor::Director || lever.is_none());
        let plain = free.filter_map(|&actor| frame.plain_step(&now.course, actor));
        lever.into_iter().chain(plain.map(|(action, _)| action)).collect()
    }

    fn is_dead_end(&mut self) -> bool {
        self.now.course.is_dead_end()
    }
}
