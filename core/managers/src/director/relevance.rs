//! Which levers can make a difference only through certain actions. Where none of those is in
//! reach, pulling such a lever is no better than doing nothing, so the search may skip it.

use plotwright_planner::{ActionId, Condition, Literal};
use plotwright_story::Story;
use plotwright_story::direction::{Lever, Steering};
use rustc_hash::{FxHashMap, FxHashSet};

/// One bit for each of the first 128 levers. Any others are always tried, and their hints are
/// given only to a player who is lost or asks.
pub(super) type LeverSet = u128;

pub(super) fn only(lever: usize) -> LeverSet {
    LeverSet::checked_shl(1, lever as u32).unwrap_or(0)
}

#[derive(Default)]
pub(super) struct Relevance {
    /// The levers that do nothing but hint at actions, or block them.
    pub narrow: LeverSet,
    hinted_by: FxHashMap<ActionId, LeverSet>,
    blocked_by: FxHashMap<ActionId, LeverSet>,
}

impl Relevance {
    pub fn new(story: &Story) -> Self {
        let task = &story.task;
        let mut readers: FxHashMap<Literal, Vec<ActionId>> = FxHashMap::default();
        // Read by more than preconditions.
        let mut weighty = FxHashSet::default();
        let mut weigh =
            |it: &Condition| it.for_each_literal(&mut |literal| _ = weighty.insert(literal.fact()));
        story.direction.plot_points.iter().for_each(|point| weigh(&point.condition));
        weigh(&task.goal);
        task.for_each_automatic_condition(&mut weigh);
        for (id, action) in (0..).map(ActionId).zip(&task.actions) {
            action.precondition.for_each_literal(&mut |it| readers.entry(it).or_default().push(id));
            action.effects.iter().for_each(|effect| weigh(&effect.condition));
        }

        let results =
            |action: ActionId| task.action(action).effects.iter().flat_map(|it| it.results());
        let readers = |literal: Literal| readers.get(&literal).into_iter().flatten().copied();
        let only_undoes = |other: ActionId, lever: &Lever| {
            story.direction.lever(other).is_some_and(|it| it.points_to.is_empty())
                && results(other).all(|it| results(lever.action).any(|own| own == it.negated()))
        };
        let mut relevance = Self::default();
        for (index, lever) in story.direction.levers.iter().enumerate() {
            for &action in &lever.points_to {
                *relevance.hinted_by.entry(action).or_default() |= only(index);
            }
            let is_narrow = lever.kind != Steering::Restore
                && results(lever.action).all(|it| {
                    !weighty.contains(&it.fact())
                        && readers(it).all(|other| only_undoes(other, lever))
                });
            if is_narrow {
                relevance.narrow |= only(index);
                for action in results(lever.action).flat_map(|it| readers(it.negated())) {
                    *relevance.blocked_by.entry(action).or_default() |= only(index);
                }
            }
        }
        relevance
    }

    pub fn hinted_by(&self, action: ActionId) -> LeverSet {
        self.hinted_by.get(&action).copied().unwrap_or(0)
    }

    /// The levers that bear on an action.
    pub fn of(&self, action: ActionId) -> LeverSet {
        self.hinted_by(action) | self.blocked_by.get(&action).copied().unwrap_or(0)
    }
}
