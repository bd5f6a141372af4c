//! The graph of a story's levels, with the way that one playthrough took.

use std::rc::Rc;

use plotwright_story::drawing::{Diagram, Point, Spacing};
use plotwright_story::saga::{Event, Level, Saga, What};
use serde::{Deserialize, Serialize};

const CARD: Point = [124.0, 50.0];
const SPACING: Spacing = Spacing { is_downward: true, between_ranks: 38.0, passage: 22.0 };

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelMap {
    pub titles: Vec<String>,
    /// The levels played so far, in order.
    pub path: Vec<usize>,
    /// For each of a report's branches, whether the playthrough took it.
    pub is_taken: Vec<bool>,
    /// A box for each level, and a track for each branch.
    pub diagram: Diagram,
}

impl LevelMap {
    pub fn of(saga: &Saga, chronicle: &[Rc<Event>]) -> Self {
        let levels = saga.levels.iter().enumerate();
        let branches =
            levels.flat_map(|(from, level)| level.next.iter().map(move |&to| (from, to)));
        let branches: Vec<_> = branches.collect();
        let arrival = |event: &Rc<Event>| match event.what {
            What::LevelBegan { parent, .. } => Some((parent, event.level)),
            _ => None,
        };
        let arrivals: Vec<_> = chronicle.iter().filter_map(arrival).collect();
        let boxes: Vec<_> = ranks(&saga.levels).into_iter().map(|rank| (rank, CARD)).collect();
        Self {
            titles: saga.levels.iter().map(|level| level.title.clone()).collect(),
            path: arrivals.iter().map(|it| it.1).collect(),
            is_taken: branches.iter().map(|it| arrivals.contains(&(Some(it.0), it.1))).collect(),
            diagram: Diagram::of(&boxes, &branches, &SPACING),
        }
    }
}

/// Puts each level after all that lead to it. A loop is broken at its first level in the file.
fn ranks(levels: &[Level]) -> Vec<usize> {
    let mut waits = vec![0; levels.len()];
    levels.iter().flat_map(|level| &level.next).for_each(|&to| waits[to] += 1);
    let mut ranks = vec![0; levels.len()];
    let mut left: Vec<usize> = (0..levels.len()).collect();
    while !left.is_empty() {
        let from = left.remove(left.iter().position(|&it| it == 0 || waits[it] == 0).unwrap_or(0));
        for &to in levels[from].next.iter().filter(|to| left.binary_search(to).is_ok()) {
            waits[to] -= 1;
            ranks[to] = ranks[to].max(ranks[from] + 1);
        }
    }
    ranks
}
