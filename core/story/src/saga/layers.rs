//! When each level could be played, going by `next` alone.

use crate::script::levels::LevelRule;

pub struct Layers {
    /// By level. `None` if no path leads to it.
    pub earliest: Vec<Option<usize>>,
    pub latest: Vec<usize>,
}

impl Layers {
    pub fn of(levels: &[LevelRule]) -> Self {
        let (mut earliest, mut latest) = (vec![None; levels.len()], vec![0; levels.len()]);
        let mut layer = vec![0];
        // No level is played twice, so there are no more layers than levels.
        for depth in 0..levels.len() {
            let mut is_next = vec![false; levels.len()];
            for level in layer {
                earliest[level] = earliest[level].or(Some(depth));
                latest[level] = depth;
                levels[level].next.iter().for_each(|&next| is_next[next] = true);
            }
            layer = (1..levels.len()).filter(|&level| is_next[level]).collect();
        }
        Self { earliest, latest }
    }

    /// Whether one level could be played before another. One that is out of reach is taken to come
    /// after all the rest.
    pub fn may_precede(&self, first: usize, second: usize) -> bool {
        let is_in_time = |layer| layer <= self.latest[second] || self.earliest[second].is_none();
        first != second && self.earliest[first].is_some_and(is_in_time)
    }
}
