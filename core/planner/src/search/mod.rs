//! Heuristic search for a plan, in bounded steps.

mod greedy;
mod heuristic;
mod landmarks;
mod lmcut;
mod novelty;
mod optimal;
mod queue;
mod relaxed;
mod relevance;
mod space;
mod stubborn;

use self::greedy::Greedy;
pub(crate) use self::heuristic::Heuristic;
use self::optimal::Optimal;
pub(crate) use self::relaxed::RelaxedTask;
pub(crate) use self::relevance::{Aim, Relevance};
use crate::{ActionId, Condition, Envelope, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Any plan, quickly.
    Any,
    /// A plan of least cost.
    Optimal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub steps: Vec<ActionId>,
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved(Plan),
    /// Proved: no sequence of actions reaches the goal.
    Unsolvable,
    /// Nothing is proved either way. The search can go on with a further budget.
    OutOfBudget,
}

/// What can be worked out once for a task, and serves every search on it.
pub struct Planner {
    relevance: Relevance,
    heuristic: Heuristic,
}

impl Planner {
    pub fn new(task: &Task) -> Self {
        Self::without(task, &[])
    }

    /// One whose plans have none of these actions.
    pub fn without(task: &Task, barred: &[ActionId]) -> Self {
        let length = barred.iter().max().map_or(0, |last| last.index() + 1);
        let mut provisos = vec![Condition::default(); length];
        barred.iter().for_each(|action| provisos[action.index()] = Condition::never());
        let aim = Aim { goal: &task.goal, provisos: &provisos };
        let relevance = Relevance::new(task, aim);
        let heuristic = Heuristic::new(RelaxedTask::new(task, aim, &relevance));
        Self { relevance, heuristic }
    }

    /// The work done by all searches so far. A unit takes a few nanoseconds.
    pub fn work(&self) -> u64 {
        self.heuristic.work
    }

    /// A quick test that is false only if the goal certainly cannot be reached.
    pub fn may_reach_goal(&mut self, state: &[u64]) -> bool {
        self.heuristic.reaches_goal(state)
    }

    /// The same test, for all the states in an envelope at once.
    pub fn may_reach_goal_within(&mut self, envelope: &Envelope) -> bool {
        self.heuristic.reaches_goal_within(envelope)
    }

    /// Starts a search on the task that this planner was made for.
    pub fn search<'a>(&'a mut self, task: &'a Task, start: &[u64], mode: Mode) -> Search<'a> {
        let space = space::Space::new(task, &self.relevance, start);
        let strategy = match mode {
            Mode::Any => Strategy::Greedy(Box::new(Greedy::new(&space, &self.heuristic))),
            Mode::Optimal => {
                Strategy::Optimal(Box::new(Optimal::new(task, &self.relevance, &self.heuristic)))
            }
        };
        Search { space, heuristic: &mut self.heuristic, strategy }
    }
}

pub struct Search<'a> {
    space: space::Space<'a>,
    heuristic: &'a mut Heuristic,
    strategy: Strategy,
}

enum Strategy {
    Greedy(Box<Greedy>),
    Optimal(Box<Optimal>),
}

impl Search<'_> {
    /// Searches until there is an answer or `budget` more work is done.
    pub fn run(&mut self, budget: u64) -> Verdict {
        let limit = self.heuristic.work.saturating_add(budget);
        while self.heuristic.work < limit {
            let verdict = match &mut self.strategy {
                Strategy::Greedy(greedy) => greedy.step(&mut self.space, self.heuristic),
                Strategy::Optimal(optimal) => optimal.step(&mut self.space, self.heuristic),
            };
            if let Some(verdict) = verdict {
                return verdict;
            }
        }
        Verdict::OutOfBudget
    }

    pub fn expanded(&self) -> u64 {
        self.space.expanded
    }

    /// The memory that the search has taken.
    pub fn bytes(&self) -> usize {
        self.space.bytes()
            + match &self.strategy {
                Strategy::Greedy(greedy) => greedy.bytes(),
                Strategy::Optimal(optimal) => optimal.bytes(),
            }
    }
}
