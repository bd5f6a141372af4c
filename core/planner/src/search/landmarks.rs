//! Landmarks: literals that every plan must make true at some point. A path that has passed more
//! of them is usually nearer the goal, even where the relaxed plan does not show it.

use std::collections::VecDeque;

use super::relaxed::{Proposition, RelaxedTask};
use crate::Literal;

/// In set elements handled. Past it, the goal's own literals serve as the landmarks.
const MAX_WORK: u64 = 30_000_000;

pub(super) struct Landmarks {
    list: Vec<Landmark>,
    /// For each state, one bit for each landmark that the path to it has passed.
    passed: Vec<u64>,
    width: usize,
    pub work: u64,
}

struct Landmark {
    literal: Literal,
    is_goal: bool,
    /// The landmarks that can first become true only while this one holds.
    enables: Vec<usize>,
}

impl Landmarks {
    pub fn new(relaxed: &RelaxedTask, start: &[u64]) -> Self {
        let mut work = 0;
        let goals = relaxed.needs.get(relaxed.goal_operator);
        let before = necessities(relaxed, start, &mut work);
        let found = before.as_ref().and_then(|before| before[RelaxedTask::GOAL as usize].clone());
        let mut propositions: Vec<Proposition> =
            found.into_iter().flatten().chain(goals.iter().copied()).collect();
        propositions.retain(|&proposition| relaxed.literal(proposition).is_some());
        propositions.sort_unstable();
        propositions.dedup();

        let landmark = |proposition: &Proposition| {
            let is_goal = goals.binary_search(proposition).is_ok();
            Some(Landmark { literal: relaxed.literal(*proposition)?, is_goal, enables: Vec::new() })
        };
        let mut list: Vec<Landmark> = propositions.iter().filter_map(landmark).collect();
        // For each landmark, the needs that all the operators which could first give it share.
        let mut shared: Vec<Option<Vec<Proposition>>> = vec![None; list.len()];
        for (before, operator) in before
            .iter()
            .flat_map(|before| (0..relaxed.actions.len() as u32).map(move |index| (before, index)))
        {
            let needs = relaxed.needs.get(operator);
            for result in relaxed.results.get(operator) {
                let comes_first = |&need: &Proposition| {
                    before[need as usize]
                        .as_ref()
                        .is_some_and(|set| set.binary_search(result).is_err())
                };
                if let Ok(index) = propositions.binary_search(result)
                    && needs.iter().all(comes_first)
                {
                    shared[index]
                        .get_or_insert_with(|| needs.to_vec())
                        .retain(|need| needs.binary_search(need).is_ok());
                }
            }
        }
        for (index, needs) in shared.iter().enumerate() {
            for enabler in
                needs.iter().flatten().filter_map(|need| propositions.binary_search(need).ok())
            {
                list[enabler].enables.push(index);
            }
        }
        Self { width: list.len().div_ceil(64).max(1), list, passed: Vec::new(), work: work / 4 }
    }

    /// Takes note of the next new state, given its parent's number, and counts the landmarks still
    /// ahead of it: those not passed, and those needed again.
    pub fn count(&mut self, parent: Option<usize>, state: &[u64]) -> u32 {
        let at = self.passed.len();
        match parent {
            Some(parent) => {
                self.passed.extend_from_within(parent * self.width..(parent + 1) * self.width)
            }
            None => self.passed.resize(at + self.width, 0),
        }
        let passed = &mut self.passed[at..];
        for (index, landmark) in self.list.iter().enumerate() {
            passed[index / 64] |= u64::from(landmark.literal.holds(state)) << (index % 64);
        }
        self.work += self.list.len() as u64;
        let is_ahead = |index: usize| passed[index / 64] >> (index % 64) & 1 == 0;
        let is_needed = |(index, landmark): &(usize, &Landmark)| {
            !landmark.literal.holds(state)
                && (landmark.is_goal
                    || is_ahead(*index)
                    || landmark.enables.iter().any(|&later| is_ahead(later)))
        };
        self.list.iter().enumerate().filter(is_needed).count() as u32
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.passed.as_slice())
    }
}

/// For each reachable proposition, the sorted set of those that are false at the start and that
/// every relaxed way to it passes (Zhu and Givan 2003). `None` if that is too much work.
fn necessities(
    relaxed: &RelaxedTask,
    start: &[u64],
    work: &mut u64,
) -> Option<Vec<Option<Vec<Proposition>>>> {
    let mut before: Vec<Option<Vec<Proposition>>> = vec![None; relaxed.proposition_count];
    let mut unmet: Vec<u32> = (0..relaxed.actions.len() as u32)
        .map(|index| relaxed.needs.get(index).len() as u32)
        .collect();
    let (mut is_counted, mut is_queued) = (vec![false; before.len()], vec![false; before.len()]);
    let mut queue = VecDeque::new();
    relaxed.for_each_holding(start, |proposition| {
        before[proposition as usize] = Some(Vec::new());
        queue.push_back(proposition);
    });
    while let Some(proposition) = queue.pop_front() {
        is_queued[proposition as usize] = false;
        let is_first_time = !std::mem::replace(&mut is_counted[proposition as usize], true);
        for &operator in relaxed.users.get(proposition) {
            unmet[operator as usize] -= u32::from(is_first_time);
            if unmet[operator as usize] > 0 {
                continue;
            }
            let needs = relaxed.needs.get(operator);
            for &result in relaxed.results.get(operator) {
                let set_of =
                    |&need: &Proposition| before[need as usize].as_deref().unwrap_or_default();
                let is_passed = |other: &Proposition| {
                    *other == result
                        || needs.iter().any(|need| set_of(need).binary_search(other).is_ok())
                };
                let narrowed = match &before[result as usize] {
                    Some(known) if known.iter().all(is_passed) => {
                        *work += known.len() as u64 + 1;
                        continue;
                    }
                    Some(known) => known.iter().copied().filter(is_passed).collect(),
                    None => {
                        let mut all: Vec<Proposition> =
                            needs.iter().flat_map(set_of).copied().chain([result]).collect();
                        all.sort_unstable();
                        all.dedup();
                        all
                    }
                };
                *work += 2 * narrowed.len() as u64;
                before[result as usize] = Some(narrowed);
                if !std::mem::replace(&mut is_queued[result as usize], true) {
                    queue.push_back(result);
                }
            }
        }
        if *work > MAX_WORK {
            return None;
        }
    }
    Some(before)
}
