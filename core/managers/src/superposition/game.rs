//! The whole story as a game between the manager and the player, over sets of worlds.

use std::ops::Range;

use indexmap::IndexSet;
use plotwright_story::Story;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{PlayerModel, chances};
use crate::worlds::{Atlas, Branch, PageKey, Traced, World};

pub(super) type WorldSets = IndexSet<Box<[World]>, FxBuildHasher>;

/// At a *scene* the player chooses; at the *fork* that follows, the manager picks the next scene.
/// Each is named by its set of worlds. Fork 0 is the start, and the empty fork is a dead end.
#[derive(Default)]
pub(super) struct Game {
    pub scenes: WorldSets,
    pub forks: WorldSets,
    /// By scene: its part of `choices`. A finished story has none.
    pub scene_choices: Vec<Range<usize>>,
    /// Each choice's chance, and the fork that it leads to.
    pub choices: Vec<(f64, u32)>,
    /// By fork: its part of `pages`.
    pub fork_pages: Vec<Range<usize>>,
    /// Each page, and the scene that it leads to.
    pub pages: Vec<(PageKey, u32)>,
}

pub(super) fn key(worlds: &[Traced]) -> Box<[World]> {
    let mut key: Box<[World]> = worlds.iter().map(|traced| traced.world).collect();
    key.sort_unstable();
    key
}

fn untraced(worlds: &[World]) -> impl Iterator<Item = Traced> {
    worlds.iter().map(|&world| Traced { world, origin: 0 })
}

impl Game {
    /// `None` if that takes more than `budget` of the atlas's work, which must be a new atlas.
    pub fn explore(
        story: &Story,
        atlas: &mut Atlas,
        model: &dyn PlayerModel,
        budget: u64,
    ) -> Option<Self> {
        if !atlas.is_charted() || !story.variety.is_complete {
            return None;
        }
        let mut game = Self::default();
        let mut chances_by_look = FxHashMap::default();
        game.forks.insert(key(&atlas.trace(&story.variety.roots)));
        while let Some(fork) = game.forks.get_index(game.fork_pages.len()) {
            let branches = atlas.round(&untraced(fork).collect::<Vec<_>>(), |_, _| true);
            let first = game.pages.len();
            for branch in undominated(branches, &mut atlas.work) {
                let (scene, is_new) = game.scenes.insert_full(key(&branch.worlds));
                game.pages.push((branch.page, scene as u32));
                if is_new {
                    let page = atlas.appearance(branch.page.look);
                    let chances = chances_by_look
                        .entry(branch.page.look)
                        .or_insert_with(|| chances(model, story, page));
                    let first = game.choices.len();
                    for (choice, &chance) in page.choices.clone().into_iter().zip(&*chances) {
                        let after = atlas.choose(branch.worlds.iter().copied(), choice);
                        game.choices.push((chance, game.forks.insert_full(key(&after)).0 as u32));
                        atlas.work += WORK_PER_SET;
                    }
                    game.scene_choices.push(first..game.choices.len());
                }
            }
            game.fork_pages.push(first..game.pages.len());
            // Every fork found must be expanded too, so a hopeless attempt shows early.
            let is_hopeless =
                (atlas.work / game.fork_pages.len() as u64) * game.forks.len() as u64 > 4 * budget;
            if atlas.work > budget || is_hopeless || atlas.has_thinned {
                return None;
            }
        }
        Some(game)
    }
}

/// Storing one set takes about as long as handling this many worlds.
const WORK_PER_SET: u64 = 8;

/// More worlds behind the same look can only help, so a page that offers fewer is never needed.
fn undominated(mut branches: Vec<Branch>, work: &mut u64) -> Vec<Branch> {
    branches.sort_by_key(|branch| (branch.page.look, std::cmp::Reverse(branch.worlds.len())));
    let mut kept: Vec<Branch> = Vec::new();
    for branch in branches {
        *work += WORK_PER_SET;
        let mut rivals = kept.iter().rev().take_while(|rival| rival.page.look == branch.page.look);
        let covers = |rival: &Branch| {
            *work += 1;
            branch.worlds.iter().all(|traced| rival.worlds.binary_search(traced).is_ok())
        };
        if !rivals.any(covers) {
            kept.push(branch);
        }
    }
    kept
}
