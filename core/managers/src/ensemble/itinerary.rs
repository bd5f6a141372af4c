//! Which level comes next. The levels of one layer happen at the same time in the story.

use plotwright_story::saga::{Level, Needs};

#[derive(Clone, Copy)]
struct Candidate {
    level: usize,
    fired: usize,
    parent: Option<usize>,
}

pub(super) struct Stop {
    pub level: usize,
    pub layer: u32,
    pub parent: Option<usize>,
    /// The levels that it displaced.
    pub excluded: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Itinerary {
    layer: u32,
    current: Vec<Candidate>,
    next: Vec<Candidate>,
    pub played: Vec<usize>,
}

/// The number of a level's triggers that fire, if that is enough for it.
fn qualification(level: &Level, record: &[u64]) -> Option<usize> {
    let (fired, silent): (Vec<_>, Vec<_>) =
        level.triggers.iter().partition(|it| it.condition.holds(record));
    let is_enough = match level.needs {
        Needs::Any => true,
        Needs::All => silent.is_empty(),
        Needs::Important => silent.iter().all(|trigger| !trigger.is_important),
    };
    (level.triggers.is_empty() || (is_enough && !fired.is_empty())).then_some(fired.len())
}

impl Itinerary {
    pub fn new() -> Self {
        let first = Candidate { level: 0, fired: 0, parent: None };
        Self { layer: 0, current: vec![first], next: Vec::new(), played: Vec::new() }
    }

    /// Adds the successors that qualify to the next layer, and returns them.
    pub fn qualify(&mut self, levels: &[Level], ended: usize, record: &[u64]) -> Vec<usize> {
        let mut qualified = Vec::new();
        for &level in levels[ended].next.iter().filter(|level| !self.played.contains(level)) {
            let Some(fired) = qualification(&levels[level], record) else { continue };
            match self.next.iter_mut().find(|it| it.level == level) {
                Some(known) => known.fired = fired,
                None => self.next.push(Candidate { level, fired, parent: Some(ended) }),
            }
            qualified.push(level);
        }
        qualified
    }

    pub fn advance(&mut self, levels: &[Level]) -> Option<Stop> {
        if self.current.is_empty() {
            self.current = std::mem::take(&mut self.next);
            self.layer += 1;
        }
        // Of equals, `max_by_key` takes the last, and the first in the file is wanted.
        self.current.sort_by_key(|it| std::cmp::Reverse(it.level));
        let mut pick = *self.current.iter().max_by_key(|it| it.fired)?;
        let priority = |level: usize, group| {
            levels[level].groups.iter().find(|it| it.0 == group).map(|it| it.1)
        };
        let mut passed_over = Vec::new();
        loop {
            let best_of = |&(group, _): &(usize, i32)| {
                self.current.iter().max_by_key(|it| priority(it.level, group))
            };
            // The winner of one group may lose in another, and groups may contradict each other.
            passed_over.push(pick.level);
            let mut winners = levels[pick.level].groups.iter().filter_map(best_of);
            let Some(&winner) = winners.find(|it| !passed_over.contains(&it.level)) else { break };
            pick = winner;
        }
        let is_rival =
            |level| levels[pick.level].groups.iter().any(|it| priority(level, it.0).is_some());
        let leaving =
            self.current.extract_if(.., |it| it.level == pick.level || is_rival(it.level));
        let excluded = leaving.map(|it| it.level).filter(|&level| level != pick.level).collect();
        self.next.retain(|it| it.level != pick.level);
        self.played.push(pick.level);
        Some(Stop { level: pick.level, layer: self.layer, parent: pick.parent, excluded })
    }
}
