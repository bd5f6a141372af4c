//! Solves the game: which page to show at every fork.
//!
//! Aims are met in order, each choosing only among the pages that are best for those before it:
//! the chance of reaching the goal; of reaching a fallback goal, the earlier the better; and of
//! doing so under the authored rules. What is left goes to the quickest progress. That last step is
//! needed for correctness too: stalling for ever keeps every chance open, and never finishes.

use std::collections::VecDeque;

use plotwright_story::{Rank, Story};

use super::game::{Game, key};
use crate::worlds::{Atlas, PageKey, Traced};

/// Chances are iterated until none moves by more than this share.
const PRECISION: f64 = 1e-12;
/// Chances this close count as equal.
const TOLERANCE: f64 = 1e-9;
/// The most choices and pages to weigh for each aim.
const MAX_UPDATES: u64 = 60_000_000;

pub(super) struct Policy {
    game: Game,
    /// By fork: an index into the game's pages, or `None` at a dead end.
    picks: Vec<Option<usize>>,
    /// By scene: the chance of reaching the authored goal.
    chances: Vec<f64>,
    /// False if the chances were still moving when their budget ran out.
    pub has_converged: bool,
}

struct Solver<'g> {
    game: &'g Game,
    /// By page: whether it is best for every aim so far.
    is_candidate: Vec<bool>,
    /// By fork, the scenes that lead to it; and by scene, the forks and pages that do.
    scenes_before: Vec<Vec<u32>>,
    forks_before: Vec<Vec<(u32, u32)>>,
    has_converged: bool,
}

impl Policy {
    pub fn solve(game: Game, story: &Story, atlas: &Atlas) -> Self {
        let nearest = |worlds: &[_]| {
            let standing = |&world| {
                let state = atlas.state(world);
                (
                    story.variety.rank(state),
                    atlas.guide.distances().and_then(|distances| distances.of(state)),
                )
            };
            worlds.iter().map(standing).min().unwrap_or_default()
        };
        let standings: Vec<(Rank, Option<u32>)> =
            game.scenes.iter().map(|worlds| nearest(worlds)).collect();
        let ranks = || standings.iter().map(|(rank, _)| *rank);

        let mut solver = Solver::new(&game);
        let chances = solver.aim(ranks().map(|rank| f64::from(rank.goal == 0)));
        if ranks().any(|rank| rank.goal > 0) {
            solver.aim(ranks().map(|rank| 1.0 / f64::from(1 + rank.goal)));
        }
        if ranks().any(|rank| rank.changes > 0) {
            solver.aim(ranks().map(|rank| 1.0 / f64::from(1 + rank.changes)));
        }

        let turns = solver.turns_to_finish();
        let progress = |&page: &usize| {
            let scene = game.pages[page].1 as usize;
            (turns[scene], standings[scene])
        };
        let pick = |pages: &std::ops::Range<usize>| {
            pages.clone().filter(|&page| solver.is_candidate[page]).min_by_key(progress)
        };
        let (picks, has_converged) =
            (game.fork_pages.iter().map(pick).collect(), solver.has_converged);
        Self { game, picks, chances, has_converged }
    }

    /// The page to show when these are the worlds just after the player's choice.
    pub fn page_after(&self, worlds: &[Traced]) -> Option<PageKey> {
        self.picks[self.game.forks.get_index_of(&key(worlds))?].map(|page| self.game.pages[page].0)
    }

    pub fn chance(&self, worlds: &[Traced]) -> Option<f64> {
        self.game.scenes.get_index_of(&key(worlds)).map(|scene| self.chances[scene])
    }
}

impl<'g> Solver<'g> {
    fn new(game: &'g Game) -> Self {
        let mut scenes_before = vec![Vec::new(); game.forks.len()];
        for (scene, choices) in (0..).zip(&game.scene_choices) {
            game.choices[choices.clone()]
                .iter()
                .for_each(|&(_, fork)| scenes_before[fork as usize].push(scene));
        }
        let mut forks_before = vec![Vec::new(); game.scenes.len()];
        for (fork, pages) in (0..).zip(&game.fork_pages) {
            pages.clone().for_each(|page| {
                forks_before[game.pages[page].1 as usize].push((fork, page as u32))
            });
        }
        Self {
            game,
            is_candidate: vec![true; game.pages.len()],
            scenes_before,
            forks_before,
            has_converged: true,
        }
    }

    fn finished_scenes(&self) -> impl Iterator<Item = usize> + use<'g> {
        let game = self.game;
        (0..game.scenes.len()).filter(|&scene| game.scene_choices[scene].is_empty())
    }

    /// Finds each scene's greatest expected reward by value iteration, given the reward for
    /// finishing in each scene, and keeps only the pages that achieve it.
    fn aim(&mut self, rewards: impl Iterator<Item = f64>) -> Vec<f64> {
        let game = self.game;
        let rewards: Vec<f64> = rewards.collect();
        let (mut scenes, mut forks) = (vec![0.0; game.scenes.len()], vec![0.0; game.forks.len()]);
        let mut is_stale = vec![false; game.scenes.len()];
        self.finished_scenes().for_each(|scene| is_stale[scene] = true);
        let (mut updates, mut is_moving) = (0, true);
        while std::mem::take(&mut is_moving) {
            // Scenes were found from the start, so going backwards carries values furthest.
            for scene in (0..scenes.len()).rev() {
                if !std::mem::take(&mut is_stale[scene]) {
                    continue;
                }
                let choices = &game.choices[game.scene_choices[scene].clone()];
                let expected =
                    choices.iter().map(|&(chance, fork)| chance * forks[fork as usize]).sum();
                let value = if choices.is_empty() { rewards[scene] } else { expected };
                updates += choices.len() as u64;
                if value <= scenes[scene] * (1.0 + PRECISION) {
                    continue;
                }
                scenes[scene] = value;
                updates += self.forks_before[scene].len() as u64;
                for &(fork, page) in &self.forks_before[scene] {
                    if self.is_candidate[page as usize] && value > forks[fork as usize] {
                        forks[fork as usize] = value;
                        self.scenes_before[fork as usize]
                            .iter()
                            .for_each(|&before| is_stale[before as usize] = true);
                        is_moving = true;
                    }
                }
            }
            updates += scenes.len() as u64 / 8;
            if updates > MAX_UPDATES {
                self.has_converged = false;
                break;
            }
        }
        for (pages, best) in game.fork_pages.iter().zip(forks) {
            for page in pages.clone() {
                self.is_candidate[page] &=
                    scenes[game.pages[page].1 as usize] >= best * (1.0 - TOLERANCE);
            }
        }
        scenes
    }

    /// For each scene, the fewest choices that can finish the story by candidate pages.
    fn turns_to_finish(&self) -> Vec<u32> {
        let mut turns = vec![u32::MAX; self.game.scenes.len()];
        let mut is_reached = vec![false; self.game.forks.len()];
        let mut queue: VecDeque<usize> = self.finished_scenes().collect();
        queue.iter().for_each(|&scene| turns[scene] = 0);
        while let Some(scene) = queue.pop_front() {
            for &(fork, page) in &self.forks_before[scene] {
                if self.is_candidate[page as usize]
                    && !std::mem::replace(&mut is_reached[fork as usize], true)
                {
                    for &before in &self.scenes_before[fork as usize] {
                        if turns[before as usize] == u32::MAX {
                            turns[before as usize] = turns[scene] + 1;
                            queue.push_back(before as usize);
                        }
                    }
                }
            }
        }
        turns
    }
}
