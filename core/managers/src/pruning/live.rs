//! `pruned` in continuous time, where anyone may act next, just as in the graph.

use std::rc::Rc;

use plotwright_planner::{ActionId, State};
use plotwright_story::{Move, Story};

use super::Pruned;
use crate::live::Prompter;

pub(crate) struct LivePruned {
    manager: Pruned,
    state: State,
}

impl LivePruned {
    pub fn new(story: Rc<Story>) -> Self {
        let manager = Pruned::new(story.clone());
        Self {
            state: manager.whole.thinker.beliefs.start(&story.task, &story.task.starts[0]),
            manager,
        }
    }
}

impl Prompter for LivePruned {
    fn world(&self) -> &[u64] {
        self.manager.whole.thinker.world(&self.state)
    }

    fn follow(&mut self, action: ActionId) {
        self.state = self.manager.after(&self.state, Move::Act(action));
        self.manager.begin();
    }

    fn wishes(&mut self) -> Vec<ActionId> {
        let story = self.manager.story.clone();
        story
            .cast
            .others
            .iter()
            .filter_map(|&actor| self.manager.action_of(actor, &self.state))
            .collect()
    }

    fn is_dead_end(&mut self) -> bool {
        // Off the pruned graph a character may yet be reported to do anything, so only this is proof.
        !self.manager.may_finish(&self.state)
    }
}
