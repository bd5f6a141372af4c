//! Greedy best-first search with lazy evaluation, in which several orders take turns.
//!
//! No one estimate suits every domain, so there is a queue for the relaxed plan's length, one for
//! the landmarks ahead and one for novelty. Two more hold only the actions of relaxed plans, and get
//! extra turns after each improvement.

use super::Verdict;
use super::heuristic::Heuristic;
use super::landmarks::Landmarks;
use super::novelty::Novelty;
use super::queue::BucketQueue;
use super::space::{Space, WORK_PER_SUCCESSOR};
use crate::{ActionId, StateId};

const BOOST: i64 = 1000;
/// The first queues are those of preferred actions.
const PREFERRED: usize = 2;
/// In the novelty queue's keys, landmarks ahead count for less than this.
const NOVELTY_WEIGHT: u32 = 1024;

/// Successors of one state, each made and evaluated only when its turn comes.
#[derive(Clone, Copy)]
struct Pending {
    parent: StateId,
    /// A part of the search's `actions`.
    next: usize,
    end: usize,
}

pub(super) struct Greedy {
    queues: [BucketQueue<Pending>; 5],
    /// By queue. The one that has had the fewest goes next.
    turns: [i64; 5],
    /// The enabled actions of every state expanded, the preferred ones first.
    actions: Vec<ActionId>,
    is_tried: Vec<bool>,
    enabled: Vec<ActionId>,
    landmarks: Landmarks,
    novelty: Novelty,
    /// The least estimates so far.
    best: [u32; 2],
    work_before: u64,
}

impl Greedy {
    pub fn new(space: &Space, heuristic: &Heuristic) -> Self {
        Self {
            queues: Default::default(),
            turns: [0; 5],
            actions: Vec::new(),
            is_tried: Vec::new(),
            enabled: Vec::new(),
            landmarks: Landmarks::new(&heuristic.relaxed, space.states.get(Space::START)),
            novelty: Novelty::default(),
            best: [u32::MAX; 2],
            work_before: heuristic.work,
        }
    }

    pub fn step(&mut self, space: &mut Space, heuristic: &mut Heuristic) -> Option<Verdict> {
        let (parent, state) = if std::mem::replace(&mut space.has_started, true) {
            let Some((parent, action)) = self.next() else { return Some(Verdict::Unsolvable) };
            heuristic.work += WORK_PER_SUCCESSOR + space.task.width() as u64;
            let (state, is_new) = space.successor(parent, action);
            (Some(parent.index()), is_new.then_some(state)?)
        } else {
            (None, Space::START)
        };
        if space.is_goal(state) {
            return Some(Verdict::Solved(space.shortened(
                space.plan_to(state),
                heuristic.work - self.work_before,
                &mut heuristic.work,
            )));
        }

        let facts = space.states.get(state);
        let ahead = self.landmarks.count(parent, facts);
        heuristic.work += std::mem::take(&mut self.landmarks.work);
        let length = heuristic.relaxed_plan_length(facts)?;
        let novelty =
            self.novelty.note(ahead, facts) * NOVELTY_WEIGHT + ahead.min(NOVELTY_WEIGHT - 1);
        if length < self.best[0] || ahead < self.best[1] {
            self.best = [length.min(self.best[0]), ahead.min(self.best[1])];
            self.turns[..PREFERRED].iter_mut().for_each(|turns| *turns -= BOOST);
        }

        space.expand(state, &mut self.enabled);
        heuristic.work += self.enabled.len() as u64;
        let is_preferred =
            |action: &&ActionId| heuristic.relaxed_plan.binary_search(action).is_ok();
        let next = self.actions.len();
        self.actions.extend(self.enabled.iter().filter(is_preferred));
        let preferred_end = self.actions.len();
        self.actions.extend(self.enabled.iter().filter(|action| !is_preferred(action)));
        self.is_tried.resize(self.actions.len(), false);
        for (index, key) in [length, ahead, length, ahead, novelty].into_iter().enumerate() {
            let end = if index < PREFERRED { preferred_end } else { self.actions.len() };
            if end > next {
                self.queues[index].push(key, Pending { parent: state, next, end });
            }
        }
        None
    }

    fn next(&mut self) -> Option<(StateId, ActionId)> {
        loop {
            let open = (0..self.queues.len()).filter(|&index| self.queues[index].len() > 0);
            let index = open.min_by_key(|&index| self.turns[index])?;
            let pending = self.queues[index].first_mut()?;
            let untried = (pending.next..pending.end).find(|&at| !self.is_tried[at]);
            let Some(at) = untried else {
                self.queues[index].pop();
                continue;
            };
            (pending.next, self.is_tried[at]) = (at + 1, true);
            self.turns[index] += 1;
            return Some((pending.parent, self.actions[at]));
        }
    }

    pub fn bytes(&self) -> usize {
        let pending: usize = self.queues.iter().map(BucketQueue::len).sum();
        pending * size_of::<Pending>()
            + 5 * self.actions.len()
            + self.landmarks.bytes()
            + self.novelty.bytes()
    }
}
